"""The Markov chain that fixed strategies leave, and the chances of what happens in it."""

from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import cached_property
from heapq import heappop, heappush
from math import inf
from typing import Any, NamedTuple

from chancegames.stochastic.find.elimination import REWARD, Row
from chancegames.stochastic.play.absorption import Absorption
from chancegames.stochastic.rules.components import ordered_components
from chancegames.stochastic.rules.game import Name, Number

OVER = -1  # where an ending's one step leads

Test = Callable[[int], object]
Amount = Any  # an exact number, or one for each seat
Tally = Any  # whatever is added up, so long as it can be put in order


class Step(NamedTuple):
    chance: Number
    to: int
    paid: Amount  # on the way, with the reward of the state that is left
    name: Name


class Chain:
    """`steps[state]` for each state that play can reach from state 0."""

    def __init__(self, steps_at: Callable[[int], list[Step]], exact: bool) -> None:
        self.exact = exact
        self.one: Number = Fraction(1) if exact else 1.0
        self.steps: dict[int, list[Step]] = {}
        waiting = [0]
        for state in waiting:
            if state != OVER and state not in self.steps:
                self.steps[state] = steps_at(state)
                waiting += (step.to for step in self.steps[state])

    @cached_property
    def components(self) -> list[list[int]]:
        onward = {state: [step.to for step in steps] for state, steps in self.steps.items()}
        return [*ordered_components(onward)]

    @cached_property
    def recurrent(self) -> list[list[int]]:
        """The components that play never leaves. A play that never ends is sure to enter one."""
        return [
            members
            for members in self.components
            if {step.to for state in members for step in self.steps[state]} <= {*members}
        ]

    def chance_of(self, test: Test) -> Number:
        links: dict[int, list[tuple[Number, Hashable]]] = {
            state: [(1, "found")] if test(state) else [step[:2] for step in steps]
            for state, steps in self.steps.items()
        }
        found = Absorption(links, self.exact)({0: self.one}).get("found", 0)
        return min(self.one, self.one * found)

    @cached_property
    def endless(self) -> Number:
        trapped = {state for members in self.recurrent for state in members}
        return self.chance_of(trapped.__contains__) if trapped else 0 * self.one

    def mean_length(self, counted: Test) -> Number:
        if self.recurrent:
            return inf
        links: dict[int, list[tuple[Number, Hashable]]] = {
            state: [(int(bool(counted(state))), REWARD), *(step[:2] for step in steps)]
            for state, steps in self.steps.items()
        }
        return self.one * Absorption(links, self.exact)({0: self.one}).get(REWARD, 0)

    def lengths(self, upto: int, counted: Test) -> tuple[list[Number], Number]:
        """The chance of ending with each count to `upto`, and of ending with a higher one."""
        counts = {state: int(bool(counted(state))) for state in self.steps}
        rows = {s: [(p, to, counts[s]) for p, to, *_ in steps] for s, steps in self.steps.items()}
        tallies = Tallies(rows, self.one, 0, int.__add__)
        chances: list[Number] = [0 * self.one] * (upto + 1)
        while tallies.waiting and tallies.next <= upto:
            count, chance = tallies.take()
            chances[count] += chance
        return chances, max(0 * self.one, 1 - self.endless - sum(chances))


Gains = dict[int, list[tuple[Number, int, Tally]]]  # a chance, where it leads, and what it gains


def until_a_gain(rows: Gains, exact: bool) -> Absorption:
    """Its ways out are OVER, and each pair of a state and a gain with which it is entered."""
    links = {s: [(p, (to, gain) if gain else to) for p, to, gain in rows[s]] for s in rows}
    return Absorption(links, exact)


class Tallies:
    """Play followed forwards, with a running tally that only grows.

    `add(tally, gain)` is the next tally. All the probability that has one tally is moved at once,
    the least tally first.
    """

    def __init__(
        self, rows: Gains, one: Number, first: Tally, add: Callable[[Tally, Tally], Tally]
    ) -> None:
        self.absorption, self.add = until_a_gain(rows, type(one) is Fraction), add
        self.waiting: dict[Tally, Row] = {first: {0: one}}
        self._order = [first]

    @property
    def next(self) -> Tally:
        return self._order[0]

    def take(self) -> tuple[Tally, Number]:
        """The least tally, and the chance that the game is over with it."""
        tally = heappop(self._order)
        out = self.absorption(self.waiting.pop(tally))
        over = out.pop(OVER, 0)
        for (to, gain), chance in out.items():
            if (later := self.add(tally, gain)) not in self.waiting:
                self.waiting[later] = {}
                heappush(self._order, later)
            self.waiting[later][to] = self.waiting[later].get(to, 0) + chance
        return tally, over

    def left(self) -> Number:
        return sum(sum(mass.values()) for mass in self.waiting.values())
