"""The Showcase Showdown, solved exactly for any number of players and sectors.

Each player in turn spins a wheel, then sticks or adds a second spin. A total above the top
sector is out, and the highest score left wins. A player whose first spin cannot win always
spins again, and one who gains nothing by spinning sticks. So if everybody else is out, the last
player wins without risk.

Seats are counted from 0, as they are in `wins` and `thresholds`. Inside this module a score is
a number of sectors; the caller's scores are those numbers multiplied by `step`.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import TYPE_CHECKING, Any, NamedTuple

from chancegames._arguments import ordered, whole
from chancegames.reals import exact

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["TIES", "Options", "Wheel", "continuous_threshold", "solve"]

TIES = ("earlier", "later", "spinoff")
MAX_PLAYERS = 100
MAX_SECTORS = 10_000
MAX_WORK = 200_000  # players**2 * sectors, which bounds the number of situations

# shares[leaders][best]: the chance that a given one of `leaders` players level on `best` wins.
_Shares = dict[int, list[Fraction]]


class Options(NamedTuple):
    """What each choice is worth after a first spin: the chance of winning, plus any bonus."""

    stick: Fraction
    spin: Fraction


def _sums_above(terms: Sequence[Any]) -> list[Any]:
    """The list whose entry s is the sum of the terms after the s-th."""
    return list(accumulate(reversed(terms[1:]), initial=0))[::-1]


class _Turn:
    """One player's go, solved from the `shares` that leaders will have once it is over.

    A go is counted as sectors**2 equally likely pairs of spins. Facing a given best score, the
    player ends on a higher score y in `ways[y] + extra` of them, where only `extra` depends on
    what she faces. That separation makes the work linear in the number of sectors.
    """

    def __init__(self, shares: _Shares, ties: str, bonus: Fraction, threshold: int | None) -> None:
        self.shares, self.ties, self.bonus = shares, ties, bonus
        self.lead = shares[1]
        self.top = top = len(self.lead) - 1
        self.lead_above = _sums_above(self.lead)
        if threshold is None:
            leads = ((x, self.options(x, 0, 1)) for x in range(1, top + 1))
            threshold = next(x for x, (stick, spin) in leads if stick >= spin)
        self.threshold = threshold
        self.ways = [0] + [
            top * (y >= threshold) + min(y, threshold) - 1 for y in range(1, top + 1)
        ]
        self.ways_above = _sums_above(self.ways)
        self.wins_above = _sums_above([n * chance for n, chance in zip(self.ways, self.lead)])

    def level(self, best: int, leaders: int) -> Fraction:
        """The player's chance if she ends level with the leaders."""
        if self.ties == "earlier" or best == 0:
            return Fraction(0)
        return self.shares[leaders + 1 if self.ties == "spinoff" else 1][best]

    def options(self, first: int, best: int, leaders: int) -> Options:
        if first > best:
            stick, spin = self.lead[first], self.lead_above[first]
        elif first == best:
            stick, spin = self.level(best, leaders), self.lead_above[best]
        else:
            stick, spin = Fraction(0), self.level(best, leaders) + self.lead_above[best]
        if first == self.top:
            return Options(stick + self.bonus, Fraction(0))
        return Options(stick, (spin + self.bonus) / self.top)

    def sticks(self, first: int, best: int, leaders: int) -> bool:
        if first == best and self.ties == "spinoff":
            stick, spin = self.options(first, best, leaders)
            return stick >= spin
        in_front = first > best or (first == best and self.ties == "later")
        return in_front and first >= self.threshold

    def count(self, best: int, leaders: int) -> tuple[int, int, int]:
        """The pairs of spins that end behind or out, those that end level, and `extra`."""
        if best == 0:
            return self.top**2 - self.ways_above[0], 0, 0
        keeps_tie = self.sticks(best, best, leaders)
        level = best - 1 + self.top * keeps_tie
        extra = best - keeps_tie - min(best, self.threshold - 1)
        ahead = self.ways_above[best] + extra * (self.top - best)
        return self.top**2 - ahead - level, level, extra

    def chance(self, best: int, leaders: int) -> Fraction:
        """The player's chance at the start of her go."""
        _, level, extra = self.count(best, leaders)
        ahead = self.wins_above[best] + extra * self.lead_above[best]
        return (ahead + level * self.level(best, leaders)) / self.top**2

    def share_before(self, best: int, leaders: int) -> Fraction:
        """A leader's chance at the start of this go: one step backwards."""
        behind, level, _ = self.count(best, leaders)
        ways = behind * self.shares[leaders][best]
        if self.ties != "later":
            ways += level * self.shares[leaders + (self.ties == "spinoff")][best]
        return ways / self.top**2

    def advance(self, before: dict[tuple[int, int], int]) -> dict[tuple[int, int], int]:
        """The ways to reach each (best, leaders) after this go: one step forwards."""
        after: dict[tuple[int, int], int] = {}
        reached, extras = [0] * (self.top + 1), [0] * (self.top + 1)

        def add(best: int, leaders: int, ways: int) -> None:
            if ways:
                after[best, leaders] = after.get((best, leaders), 0) + ways

        for (best, leaders), ways in before.items():
            behind, level, extra = self.count(best, leaders)
            add(best, leaders, ways * behind)
            add(best, leaders + (self.ties == "spinoff"), ways * level)
            reached[best] += ways
            extras[best] += ways * extra
        below = zip(range(1, self.top + 1), accumulate(reached), accumulate(extras))
        for score, ways, extra in below:
            add(score, 1, ways * self.ways[score] + extra)
        return after


class Wheel:
    """A solved game, as returned by `solve`.

    `wins` holds each seat's chance of winning, and `thresholds` the lowest score that a sole
    leader keeps in each seat but the last. `scores` lists the numbers on the wheel.
    """

    def __init__(self, turns: Sequence[_Turn], step: int) -> None:
        self._turns = turns
        self.players, self.sectors, self.step = len(turns), turns[0].top, step
        self.ties, self.bonus = turns[0].ties, turns[0].bonus
        self.scores = range(step, step * self.sectors + 1, step)
        self.thresholds = tuple(step * turn.threshold for turn in turns[:-1])
        reached, wins = {(0, 1): 1}, []
        for seat, turn in enumerate(turns):
            total = sum(ways * turn.chance(*facing) for facing, ways in reached.items())
            wins.append(Fraction(total, self.sectors ** (2 * seat)))
            reached = turn.advance(reached)
        self.wins = tuple(wins)

    def __repr__(self) -> str:
        return (
            f"<Wheel: {self.players} players, {self.sectors} sectors, "
            f"ties {self.ties!r}, thresholds {self.thresholds}>"
        )

    def chance(self, seat: int, best: int = 0, leaders: int = 1) -> Fraction:
        """The chance of winning at the start of this seat's go.

        `best` is the best score so far, or 0 if there is none. `leaders` is the number of
        players who hold it, which matters only with a spin-off.
        """
        turn, best, leaders = self._facing(seat, best, leaders)
        return turn.chance(best, leaders)

    def options(self, seat: int, first: int, best: int = 0, leaders: int = 1) -> Options:
        """The values of sticking and of spinning again, after a first spin of `first`."""
        turn, best, leaders = self._facing(seat, best, leaders)
        return turn.options(_sector("first", first, self.scores), best, leaders)

    def sticks(self, seat: int, first: int, best: int = 0, leaders: int = 1) -> bool:
        """Whether this seat keeps a first spin of `first`."""
        turn, best, leaders = self._facing(seat, best, leaders)
        sector = _sector("first", first, self.scores)
        if sector == best == turn.top and turn.bonus:  # beaten or not, she keeps the bonus
            return True
        return turn.sticks(sector, best, leaders)

    def frame(self) -> "pd.DataFrame":
        """Each seat's decision on each first spin that gives it a sole lead.

        The index is `seat` and `first`, and the columns are `stick`, `spin` and `sticks`.
        """
        import pandas as pd

        cases = [(seat, first) for seat in range(self.players) for first in self.scores]
        rows = [(*self.options(*case), self.sticks(*case)) for case in cases]
        index = pd.MultiIndex.from_tuples(cases, names=["seat", "first"])
        return pd.DataFrame(rows, index, ["stick", "spin", "sticks"])

    def _facing(self, seat: int, best: int, leaders: int) -> tuple[_Turn, int, int]:
        seat = whole("seat (counted from 0)", seat, 0, self.players - 1)
        if whole("best", best, 0) == 0:
            whole("leaders", leaders, 0, 1)
            return self._turns[seat], 0, 1
        if seat == 0:
            raise ValueError(f"best must be 0 for seat 0, who goes first, not {best}")
        leaders = whole("leaders", leaders, 1, seat)
        best = _sector("best", best, self.scores)
        return self._turns[seat], best, leaders if self.ties == "spinoff" else 1


def _sector(name: str, score: int, scores: range) -> int:
    """A score on the wheel as a number of sectors."""
    score = whole(name, score, scores[0], scores[-1])
    if score not in scores:
        raise ValueError(f"{name} must be a multiple of {scores.step}, not {score}")
    return score // scores.step


def _fixed(
    thresholds: Iterable[int | None] | None, players: int, scores: range
) -> list[int | None]:
    """Each seat's imposed threshold in sectors, or None where the player chooses."""
    if thresholds is None:
        return [None] * players
    thresholds = ordered("thresholds", thresholds, "a list of scores")
    fixed = [None if t is None else _sector("thresholds", t, scores) for t in thresholds]
    if len(fixed) != players - 1:
        raise ValueError(
            f"thresholds needs a score for every seat but the last: {players - 1}, not {len(fixed)}"
        )
    return [*fixed, None]


def _bonus(bonus: Any) -> Fraction:
    try:
        value = exact(bonus)
    except (TypeError, ValueError) as error:
        raise type(error)(f"bonus must be a number from 0 to 1, not {bonus!r}") from None
    if not 0 <= value <= 1:
        raise ValueError(f"bonus is a fraction of the prize, from 0 to 1, not {bonus}")
    return value


def solve(
    players: int = 3,
    sectors: int = 20,
    step: int = 5,
    ties: str = "earlier",
    *,
    bonus: Fraction | float = 0,
    thresholds: Iterable[int | None] | None = None,
) -> Wheel:
    """Solve the game on a wheel marked step, 2*step, ..., sectors*step, in exact fractions.

    `ties` says who wins a tie: the "earlier" player, the "later" one, or one drawn fairly by a
    "spinoff". `bonus` is paid for ending on the top score, as a fraction of the prize for
    winning; players then maximise their expected takings. `thresholds` forces each seat but the
    last to keep a sole lead from the given score. A seat given None, and every decision on a
    spin-off tie, plays the best reply.

    The limits are 100 players, 10,000 sectors, and 200,000 for players**2 * sectors.
    """
    players = whole("players", players, 1, MAX_PLAYERS)
    sectors = whole("sectors", sectors, 1, MAX_SECTORS)
    step = whole("step", step, 1)
    if players**2 * sectors > MAX_WORK:
        raise ValueError(
            f"sectors must be at most {MAX_WORK // players**2:,} with {players} players, "
            f"not {sectors:,}"
        )
    if ties not in TIES:
        raise ValueError(f"ties must be 'earlier', 'later' or 'spinoff', not {ties!r}")
    fixed = _fixed(thresholds, players, range(step, step * sectors + 1, step))
    prize = _bonus(bonus)

    def sizes(seat: int) -> range:
        """How many players may share the lead when this seat's go begins."""
        return range(1, (seat if ties == "spinoff" else 1) + 1)

    shares = {k: [Fraction(1, k)] * (sectors + 1) for k in sizes(players)}
    turns = []
    for seat in reversed(range(players)):
        turn = _Turn(shares, ties, prize, fixed[seat])
        turns.append(turn)
        shares = {k: [turn.share_before(s, k) for s in range(sectors + 1)] for k in sizes(seat)}
    return Wheel(turns[::-1], step)


def continuous_threshold(to_come: int) -> float:
    """The lowest lead worth keeping on a wheel uniform on [0, 1], with `to_come` players left.

    With m players to come it is the root of (2m+1) x**(2m) + x**(2m+1) = 1.
    """
    m = whole("to_come", to_come, 0, 10**6)
    if m == 0:
        return 0.0
    low, high = 0.0, 1.0
    while low < (x := (low + high) / 2) < high:
        if (2 * m + 1 + x) * x ** (2 * m) < 1:
            low = x
        else:
            high = x
    return high
