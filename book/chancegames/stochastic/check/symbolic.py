"""A certificate in rational functions of a symbol, proved on a whole interval.

The exact check asks only for the signs of some rational functions: the chances, the mixtures, and
each move's margin under the bound and under the potential. So prove the certificate at one point.
It then holds as far as the nearest root of any of their numerators or denominators.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

import numpy as np

from chancegames.stochastic.check import prove
from chancegames.stochastic.check.roots import End, Polynomial, Root, root_free
from chancegames.stochastic.rules.certificate import Certificate, Line, Strategies
from chancegames.stochastic.rules.components import end_components
from chancegames.stochastic.rules.game import CHANCE, END, MIN, Mixture
from chancegames.stochastic.rules.symbolic import Function, all_at, as_function, at, dot, graph_at


@dataclass
class Claim:
    """`values` are both bounds at once. An infinite one is a float."""

    strategies: Strategies
    discount: Function
    values: np.ndarray
    potentials: np.ndarray

    def interval(self, point: Fraction, left: End, right: End) -> tuple[End, End]:
        """Prove the claim round `point`, and say how far. ZeroDivisionError asks for another."""
        polynomials: set[Polynomial] = set()
        for function in map(as_function, {*self._must_keep_their_signs()}):
            polynomials |= {function.numer, function.denom}
        for value in self.values[self.is_finite]:
            polynomials.add(as_function(value).denom)
        varying = (f.primitive()[1] for f in polynomials if f.degree() > 0)
        ends = root_free({f if f.LC > 0 else -f for f in varying}, point, left, right)

        mixtures: dict[int, tuple[Mixture, Mixture]] = {
            state: ([at(p, point) for p in rows], [at(p, point) for p in columns])
            for state, (rows, columns) in self.strategies.mixtures.items()
        }
        graph = graph_at(self.strategies.graph, point)
        strategies = replace(self.strategies, graph=graph, mixtures=mixtures)
        values, potentials = all_at(self.values, point), all_at(self.potentials, point)
        discount = at(self.discount, point)
        prove(Certificate(strategies, discount, values, values, potentials, exact=True))
        return ends

    @cached_property
    def is_finite(self) -> np.ndarray:
        return np.array([not isinstance(value, float) for value in self.values])

    @cached_property
    def margins(self) -> dict[tuple[int, int, int], tuple[Line, Function]]:
        """By side, state and choice: its links, and how far it puts "max" ahead of the value."""
        graph, found = self.strategies.graph, {}
        for state in np.flatnonzero(self.is_finite).tolist():
            factor = 1 if graph.turn[state] == CHANCE else self.discount
            known: dict[tuple[object, ...], Function] = {}
            for side in 0, 1:
                for choice, line in enumerate(self.strategies.replies(state, side) or [[]]):
                    links, chances = [k for k, _ in line], [p for _, p in line]
                    if not self.is_finite[graph.target[links]].all():
                        continue
                    if (key := (*line,)) not in known:
                        onward = self.values[graph.target[links]]
                        amounts = [graph.reward[state], graph.payoff[state], self.values[state]]
                        known[key] = dot(
                            [1, 1, -1, *chances, *(p * factor for p in chances)],
                            [*amounts, *map(graph.payment, links), *onward],
                        )
                    found[side, state, choice] = line, known[key]
        return found

    def best_choices(self, state: int) -> list[int]:
        """Those that are level with the value throughout, where one side chooses."""
        graph = self.strategies.graph
        moves = [(int(graph.turn[state] == MIN), state, k) for k in range(len(graph.links(state)))]
        return [move[2] for move in moves if move in self.margins and not self.margins[move][1]]

    def _must_keep_their_signs(self) -> Iterator[Function]:
        graph = self.strategies.graph
        yield from (*graph.chance, self.discount, 1 - as_function(self.discount))
        amounts = [*graph.reward, *graph.payoff, *graph.paid]
        yield from (as_function(amount).denom for amount in {*amounts})
        if not self.is_finite.all():
            yield from (*graph.reward, *graph.paid)
        for rows, columns in self.strategies.mixtures.values():
            yield from (*rows, *columns)
            if dot(rows, [1] * len(rows)) != 1 or dot(columns, [1] * len(columns)) != 1:
                raise ArithmeticError("a mixture does not add up to 1")
        yield from (margin for _, margin in self.margins.values())
        for side, state, choice in self._repeatable(None):
            line, potential = self.margins[side, state, choice][0], self.potentials[side]
            onward = potential[graph.target[[link for link, _ in line]]]
            yield dot(
                [-1 if side else 1, 1, *(-p for _, p in line)],
                [self.values[state], potential[state], *onward],
            )

    def _repeatable(self, root: Root | None) -> Iterator[tuple[int, int, int]]:
        """The moves in end components of those that are level throughout, or at `root`."""
        graph = self.strategies.graph
        for side in 0, 1:
            level = {
                move: [link for link, _ in line]
                for move, (line, margin) in self.margins.items()
                if move[0] == side
                and graph.turn[move[1]] != END
                and (graph.turn[move[1]] == CHANCE or self.discount == 1)
                and (not margin or (root and root.is_root_of(margin.numer)))
            }
            owner = np.array([state for _, state, _ in level], int)
            count = np.array([*map(len, level.values())], int)
            target = graph.target[[link for links in level.values() for link in links]]
            kept, _ = end_components(len(graph.turn), owner, count, target, count > 0)
            yield from (move for move, is_kept in zip(level, kept) if is_kept)

    def is_continuous_at(self, root: Root) -> bool:
        """Whether the values are sure to hold at an end of their interval.

        While no link vanishes, each pair of strategies has a continuous value, unless it collects
        rewards in a circle that has just come level.
        """
        graph, discount = self.strategies.graph, as_function(self.discount)
        numbers = {*graph.chance, *graph.reward, *graph.payoff, *graph.paid, discount}
        critical = [as_function(x).denom for x in numbers]
        critical += [as_function(x).numer for x in {*graph.chance, 1 - discount, discount} if x]
        critical += [as_function(x).denom for x in self.values[self.is_finite]]
        if not self.is_finite.all():
            critical += [as_function(x).numer for x in {*graph.reward, *graph.paid} if x]
        if any(map(root.is_root_of, {*critical})):
            return False
        if not (any(graph.reward) or any(graph.paid)):
            return True
        return not any(
            graph.reward[move[1]] or any(graph.payment(link) for link, _ in self.margins[move][0])
            for move in {*self._repeatable(root)} - {*self._repeatable(None)}
        )
