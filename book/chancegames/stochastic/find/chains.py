"""The exact values of a Markov chain, in fractions or in rational functions of a symbol."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from chancegames.stochastic.find.elimination import (
    REWARD,
    Row,
    Weight,
    bounded,
    eliminate,
    in_integers,
    outflow,
)
from chancegames.stochastic.find.policy_iteration import NoTotalError
from chancegames.stochastic.rules.numbers import dot

Element = Any  # of the field in hand
Links = dict[int, list[tuple[int, Element]]]  # those that stay among the states listed
Values = dict[int, Element]


class Chains:
    """Works in fractions. To work in another field, a subclass replaces the first four methods."""

    gcd: Callable[..., Weight] = staticmethod(math.gcd)

    def dot(self, weights: Iterable[Element], values: Iterable[Element]) -> Element:
        return dot(weights, values)

    def cleared(self, row: Mapping[Any, Element]) -> Row:
        """The row times a common denominator."""
        return in_integers(row)

    def divide(self, value: Element, weight: Weight) -> Element:
        """Refuses a quotient that is too long."""
        return bounded(value / weight)

    def __init__(self, tick: Callable[[], object]) -> None:
        self.tick = tick

    def component(self, inside: Links, paid: Values, is_closed: bool) -> Values:
        """The values of one component, whose states are `paid` so much at once or outside it."""
        self.tick()
        if not any(inside.values()):
            return {state: self.divide(value, 1) for state, value in paid.items()}
        return self._recurrent(inside, paid) if is_closed else self._transient(inside, paid)

    def _transient(self, inside: Links, paid: Values) -> Values:
        """What each state pays before play leaves them all."""
        one = self.dot([1], [1])
        constants = self.cleared({**paid, REWARD: one})  # whose denominators may be long
        rows: dict[int, Row] = {}
        for state, links in inside.items():
            row: Row = {"out": 1 - self.dot([w for _, w in links], [1] * len(links))}
            for to, weight in links:
                row[to] = row[to] + weight if to in row else weight
            rows[state] = self.cleared(row | {REWARD: one})
            rows[state][REWARD] *= constants[state]

        def tick(row: Row) -> None:
            self.tick()
            self.divide(one, outflow(row))

        values: Row = {REWARD: self.divide(one, constants[REWARD]), "out": 0}
        for state in reversed(eliminate(rows, inside, self.gcd, tick)):
            row = rows[state]
            values[state] = self.divide(
                self.dot(row.values(), [values[to] for to in row]), outflow(row)
            )
        return {state: values[state] for state in inside}

    def _recurrent(self, inside: Links, paid: Values) -> Values:
        """The limit of the mean total in a class that play never leaves: its bias.

        There is a limit if the rewards cancel on average, in each phase of the class's period.
        """
        if not any(paid.values()):
            return paid
        home = next(state for state in paid if paid[state])
        away = {s: [(to, w) for to, w in links if to != home] for s, links in inside.items()}
        depth, queue, period = {home: 0}, [home], 0
        for state in queue:
            for to, _ in inside[state]:
                if to not in depth:
                    depth[to] = depth[state] + 1
                    queue.append(to)
                period = math.gcd(period, depth[state] + 1 - depth[to])
        for phase in {depth[state] % period for state in paid if paid[state]}:
            in_phase = {s: paid[s] * int(depth[s] % period == phase) for s in paid}
            if self._transient(away, in_phase)[home]:
                raise NoTotalError(home)
        relative = self._transient(away, paid)
        time = self._transient(away, dict.fromkeys(paid, self.dot([1], [1])))[home]
        mean = self._transient(away, relative)[home] / time
        return {state: value - mean for state, value in relative.items()}
