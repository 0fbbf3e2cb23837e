"""Absorption probabilities of a Markov chain.

Its components are eliminated once. After that, one pass carries any distribution to the ways out.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from fractions import Fraction
from heapq import heapify, heappop, heappush
from math import gcd

import numpy as np

from chancegames.stochastic.find.elimination import (
    REWARD,
    Row,
    TooLargeError,
    bounded,
    eliminate,
    in_integers,
    outflow,
)
from chancegames.stochastic.rules.components import ordered_components
from chancegames.stochastic.rules.game import Number

MAX_ELIMINATED = 30_000  # states of a component with many links to each, in floating point
RESIDUAL_MASS = 1e-17  # the share that may be left in a component that cannot be eliminated
MAX_LINKS_FOLLOWED = 2 * 10**9  # in emptying one


class Absorption:
    """`links[state]` lists a chance and where it leads. Whatever is not a state is a way out.

    An amount that leads to REWARD is no chance. It is paid on each visit, and its mean is found.
    """

    def __init__(self, links: Mapping[int, Iterable[tuple[Number, Hashable]]], exact: bool) -> None:
        self.rows: dict[int, Row] = {}
        for state, pairs in links.items():
            row = self.rows[state] = {}
            for chance, to in pairs:
                row[to] = row.get(to, 0) + chance
        self.exact, self.work = exact, 0
        self.iterated: dict[int, _PowerIteration] = {}
        self.order: list[int] = []  # links lead only to earlier places
        for members in [*ordered_components(self.rows)]:
            self.order += self._eliminate(members)[::-1]
        self.place = {state: k for k, state in enumerate(self.order)}

    def _eliminate(self, members: list[int]) -> list[int]:
        rows = self.rows
        if len(members) == 1 and members[0] not in rows[members[0]]:
            return members
        if self.exact:
            rows |= {state: in_integers(rows[state]) for state in members}
        try:
            # A walk has two links to a state, and is quick to eliminate however long it is.
            surplus = sum(len(rows[state]) for state in members) - 3 * len(members)
            if not self.exact and len(members) > MAX_ELIMINATED and surplus > -len(members) // 2:
                raise TooLargeError("")
            order = eliminate(rows, members, gcd if self.exact else None)
        except TooLargeError:
            if self.exact:
                raise
            self.iterated |= dict.fromkeys(members, _PowerIteration({s: rows[s] for s in members}))
            return members
        for state in order:
            total = Fraction(outflow(rows[state])) if self.exact else outflow(rows[state])
            rows[state] = {to: weight / total for to, weight in rows[state].items() if total}
        return order

    def __call__(self, initial: Row) -> Row:
        """What reaches each way out. What can never leave is lost."""
        mass, place = defaultdict(int, initial), self.place
        heapify(waiting := [-place[state] for state in mass if state in place])
        while waiting:
            state = self.order[-heappop(waiting)]
            if state not in mass:
                continue
            if state in self.iterated:
                amount, row = 1, self.iterated[state].absorb(mass)
            else:
                amount, row = mass.pop(state), self.rows[state]
            self.work += len(row)
            for to, chance in row.items():
                if to not in mass and to in place:
                    heappush(waiting, -place[to])
                mass[to] += amount * chance
        return {to: bounded(Fraction(x)) if self.exact else x for to, x in mass.items()}


class _PowerIteration:
    """A component in which the probability is simply moved on, until next to none is left."""

    def __init__(self, rows: dict[int, Row]) -> None:
        self.size, self.place = len(rows), {state: k for k, state in enumerate(rows)}
        self.source = np.repeat(np.arange(self.size), [*map(len, rows.values())])
        onward = (to for row in rows.values() for to in row)
        self.target = np.array([self.place.setdefault(to, len(self.place)) for to in onward])
        self.chance = np.array([chance for row in rows.values() for chance in row.values()], float)
        self.is_closed = not {*self.place} - {*rows, REWARD}

    def absorb(self, mass: Row) -> Row:
        """Take this component's part out of `mass`, and return where it goes."""
        size, total = self.size, np.zeros(len(self.place))
        for state in [state for state in mass if self.place.get(state, size) < size]:
            total[self.place[state]] = mass.pop(state)
        enough = RESIDUAL_MASS * total.sum()
        for _ in range(MAX_LINKS_FOLLOWED // len(self.target)):
            if self.is_closed or total[:size].sum() <= enough:
                return {to: x for to, x in zip([*self.place][size:], total[size:].tolist()) if x}
            moved = np.bincount(self.target, self.chance * total[self.source], len(total))
            total[:size] = 0
            total += moved
        raise ValueError(f"play stays too long in a circle of {size:,} states to be followed")
