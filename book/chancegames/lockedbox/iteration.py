"""Value iteration from below and from above, for a matrix game played round after round."""

import random
from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import cycle, islice
from typing import Any

from chancegames._collector import collector_paused
from chancegames.stochastic.find import matrix_games

MAX_ROUNDS = 500
MAX_MATRICES = 100_000
MAX_LARGE_MATRICES = 5_000
LIMITS = f"{MAX_MATRICES:,} matrix games, of which {MAX_LARGE_MATRICES:,} may be larger than 2 by 2"
PATIENCE = 90  # rounds after which bounds that have stopped moving are given up
ROUNDING = 1e-9
NEAR = 300  # the fewest positions just past the cut-off at which a cap is tried
FAR = 200  # rounds past the cut-off to which some plays are followed

# One pair of choices: the mean payout now, and the weight of each position to come.
Cell = tuple[float, tuple[tuple[float, Hashable], ...]]
Table = Sequence[Sequence[Cell]]


@dataclass(frozen=True)
class Solution:
    """Bounds on the value, from a cut-off after `rounds` rounds, and the opening mixtures."""

    low: float
    high: float
    rounds: int
    player: matrix_games.Mixture
    house: matrix_games.Mixture

    @property
    def value(self) -> float:
        """The middle of the bounds."""
        return (self.low + self.high) / 2


class TooLargeError(ValueError):
    """A cut-off game has more positions than the solver will take on."""


def cut_off(
    table: Callable[[Any], Table], cap: Callable[[Any], float], start: Hashable, rounds: int
) -> Solution:
    """Work back from a last round, twice: with nothing paid after it, and with the cap."""
    *layers, last = _layers(table, start, rounds)
    below = dict.fromkeys(last, 0.0)
    above = {position: cap(position) for position in last}
    for layer in reversed(layers):
        lower = {position: _solve(table(position), below) for position in layer}
        upper = {position: _solve(table(position), above) for position in layer}
        below = {position: game.low for position, game in lower.items()}
        above = {position: game.high for position, game in upper.items()}
        for position, needed in above.items():
            _must_cover(cap, position, needed)
    low, high = sorted((below[start], above[start]))  # rounding can cross bounds that have met
    return Solution(low, high, rounds, lower[start].player, upper[start].house)


def _must_cover(cap: Callable[[Any], float], position: Hashable, needed: float) -> None:
    if needed > cap(position) * (1 + ROUNDING) + ROUNDING:
        raise ValueError(
            f"the cap is too low: it is {cap(position):.6g} at {position}, where the house needs "
            f"{needed:.6g}. Pass a higher cap; if none will do, the value may be infinite"
        )


@collector_paused()
def try_cap(
    table: Callable[[Any], Table], cap: Callable[[Any], float], start: Hashable, rounds: int
) -> None:
    """Hold the cap to its promise past the cut-off: all round it, and far out along some plays."""

    @cache
    def onward(position: Hashable) -> list[Hashable]:
        cells = table(position)
        caps = {to: cap(to) for row in cells for _, ways in row for _, to in ways}
        if position not in before:
            payoffs = _payoffs(cells, caps)
            # Far out, one lock is nearly always enough, and no mixture need be found.
            if min(map(max, zip(*payoffs))) > cap(position):
                _must_cover(cap, position, matrix_games.solve(payoffs).high)
        return list(caps)

    *layers, last = _layers(table, start, rounds)
    before = {position for layer in layers for position in layer}
    near, seen = list(last), {*before, *last}
    with suppress(OverflowError):  # amounts beyond floating point end the search
        for position in islice(near, max(NEAR, 2 * len(before))):
            near += (fresh := [to for to in onward(position) if to not in seen])
            seen.update(fresh)
    # Plays that keep to the first way on, or to the last, or to none.
    for habit in [0], [-1], random.Random(0).choices(range(60), k=FAR):
        position = start
        with suppress(OverflowError):
            for step in islice(cycle(habit), rounds + FAR):
                if not (ways := onward(position)):
                    break
                position = ways[step % len(ways)]


def converge(
    table: Callable[[Any], Table], cap: Callable[[Any], float], start: Hashable, width: float
) -> Solution:
    """Move the cut-off back until the bounds are at most `width` apart."""
    found = cut_off(table, cap, start, 1)
    advice = (
        "Pass a larger tolerance, or a number of rounds; if play can be kept going for ever, "
        "they may never meet"
    )
    while (apart := found.high - found.low) > width and found.rounds < MAX_ROUNDS:
        try:
            found = cut_off(table, cap, start, min(found.rounds * 3 // 2 + 1, MAX_ROUNDS))
        except TooLargeError:
            advice = (
                f"A later cut-off would pass the limit of {LIMITS}. Pass a larger tolerance, or "
                "give each position one form, as by sorting the boxes"
            )
            break
        if found.rounds > PATIENCE and abs(found.high - found.low - apart) < apart / 1000:
            break
    if found.high - found.low > width:
        raise ValueError(
            f"the bounds have not met: after {found.rounds} rounds the value is between "
            f"{found.low:.12g} and {found.high:.12g}. {advice}"
        )
    return found


def _layers(table: Callable[[Any], Table], start: Hashable, rounds: int) -> list[list[Hashable]]:
    """The positions that can be reached after 0, 1, ... `rounds` rounds."""
    layers = [[start]]
    tables = large = 0
    for _ in range(rounds):
        reached: dict[Hashable, None] = {}
        for position in layers[-1]:
            cells = table(position)
            tables += 1
            large += min(len(cells), len(cells[0])) > 1 and len(cells) * len(cells[0]) > 4
            if tables > MAX_MATRICES or large > MAX_LARGE_MATRICES:
                raise TooLargeError(
                    f"rounds={rounds} is too many for these rules: the limit is {LIMITS}"
                )
            reached.update((to, None) for row in cells for _, ways in row for _, to in ways)
        layers.append(list(reached))
    return layers


def _solve(cells: Table, worth: Mapping[Hashable, float]) -> matrix_games.MatrixBounds:
    return matrix_games.solve(_payoffs(cells, worth))


def _payoffs(cells: Table, worth: Mapping[Hashable, float]) -> list[list[float]]:
    return [
        [
            payout + sum([weight * worth[to] for weight, to in onward]) if onward else payout
            for payout, onward in row
        ]
        for row in cells
    ]
