"""The rules of four games for `stochastic`. Each has its first state as `start`."""

from collections.abc import Iterable
from typing import NamedTuple

from chancegames._arguments import whole

__all__ = ["Goofspiel", "Pig", "PotLuck", "Secretary"]

PigState = tuple[str, int, int, int, bool]
Interview = tuple[int, str]
Hand = tuple[int, ...]
Deal = tuple[Hand, Hand, Hand, int, int]


class Pig:
    """Roll a die as often as you dare: a one loses the pot. The first to `goal` wins.

    A state is the side to play, its score, the other's, the pot, and whether the die is in the
    air. The moves are to roll and to hold, in that order. "max" starts, and a win pays her 1.
    """

    bounds = (0, 1)
    start: PigState = ("max", 0, 0, 0, False)

    def __init__(self, goal: int = 100) -> None:
        self.goal = whole("goal", goal, 1)

    def turn(self, state: PigState) -> str:
        side, mine, _, pot, rolling = state
        if mine + pot >= self.goal:
            return "end"
        return "chance" if rolling else side

    def moves(self, state: PigState) -> list[PigState]:
        side, mine, theirs, pot, _ = state
        other = "min" if side == "max" else "max"
        return [(side, mine, theirs, pot, True), (other, theirs, mine + pot, 0, False)]

    def outcomes(self, state: PigState) -> Iterable[tuple[float, PigState]]:
        side, mine, theirs, pot, _ = state
        yield 1 / 6, ("min" if side == "max" else "max", theirs, mine, 0, False)
        for face in 2, 3, 4, 5, 6:
            yield 1 / 6, (side, mine, theirs, pot + face, False)

    def payoff(self, state: PigState) -> int:
        return 1 if state[0] == "max" else 0

    def words(self, state: PigState) -> str:
        side, mine, theirs, pot, rolling = state
        first, second = (mine, theirs) if side == "max" else (theirs, mine)
        player = "first" if side == "max" else "second"
        return f"{first}–{second}, and the {player} player {'risks' if rolling else 'has'} {pot}"


class Pot(NamedTuple):
    side: str
    pile: int
    tossing: bool


class PotLuck:
    """Take one counter, or gamble on a coin: heads takes four, or all that are left, and tails
    takes none. Whoever takes the last counter wins a dollar from the other.
    """

    bounds = (-1, 1)

    def __init__(self, pile: int = 10) -> None:
        self.start = Pot("max", whole("pile", pile, 1), tossing=False)

    def turn(self, state: Pot) -> str:
        return "end" if state.pile == 0 else "chance" if state.tossing else state.side

    def moves(self, state: Pot) -> dict[str, Pot]:
        return {"take one": _take(1, state), "gamble": state._replace(tossing=True)}

    def outcomes(self, state: Pot) -> dict[str, tuple[float, Pot]]:
        return {"heads": (1 / 2, _take(4, state)), "tails": (1 / 2, _take(0, state))}

    def payoff(self, state: Pot) -> int:
        return 1 if state.side == "min" else -1

    def words(self, state: Pot) -> str:
        return f"{'●' * state.pile} {state.pile} left".strip()


def _take(count: int, state: Pot) -> Pot:
    return Pot("min" if state.side == "max" else "max", max(state.pile - count, 0), False)


class Secretary:
    """See `n` candidates in a random order, and stop at one. Only the best of all will do.

    A state is the number seen and a stage: "waiting" for the next, faced with a "leader" (the best
    so far), or having "hired" that leader. The moves are to hire and to wait, in that order.
    """

    bounds = (0, 1)
    start: Interview = (0, "waiting")

    def __init__(self, n: int) -> None:
        self.n = whole("n", n, 1)

    def turn(self, state: Interview) -> str:
        seen, stage = state
        if stage == "leader":
            return "max"
        return "chance" if stage == "waiting" and seen < self.n else "end"

    def moves(self, state: Interview) -> list[Interview]:
        return [(state[0], "hired"), (state[0], "waiting")]

    def outcomes(self, state: Interview) -> list[tuple[float, Interview]]:
        seen = state[0] + 1
        return [(1 / seen, (seen, "leader")), ((seen - 1) / seen, (seen, "waiting"))]

    def payoff(self, state: Interview) -> float:
        """The chance that the best of those seen is the best of all, if she has been hired."""
        seen, stage = state
        return seen / self.n if stage == "hired" else 0


class Goofspiel:
    """Prizes of 1 to `cards` come up at random, and both sides bid a card for each, at once.

    The higher bid takes the prize from the other side's pocket, and a tie throws it away. A state
    is the two hands, the prizes to come, the prize on offer (or 0) and what "max" has just won.
    """

    def __init__(self, cards: int) -> None:
        self.cards = whole("cards", cards, 1, 13)
        suit = tuple(range(1, self.cards + 1))
        self.start: Deal = (suit, suit, suit, 0, 0)

    def turn(self, state: Deal) -> str:
        _, _, deck, prize, _ = state
        return "both" if prize else "chance" if deck else "end"

    def outcomes(self, state: Deal) -> list[tuple[float, Deal]]:
        mine, theirs, deck, _, _ = state
        return [(1 / len(deck), (mine, theirs, rest, card, 0)) for card, rest in _plays(deck)]

    def choices(self, state: Deal) -> list[list[Deal]]:
        mine, theirs, deck, prize, _ = state
        replies = _plays(theirs)
        return [
            [(kept, left, deck, 0, prize * ((a > b) - (a < b))) for b, left in replies]
            for a, kept in _plays(mine)
        ]

    def reward(self, state: Deal) -> int:
        return state[4]

    def payoff(self, state: Deal) -> int:
        return 0


def _plays(hand: Hand) -> list[tuple[int, Hand]]:
    """Each card, with the hand that playing it leaves."""
    return [(card, hand[:k] + hand[k + 1 :]) for k, card in enumerate(hand)]
