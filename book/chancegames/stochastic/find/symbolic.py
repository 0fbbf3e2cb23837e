"""The values, as rational functions, of strategies that are best at one point."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import reduce
from typing import Any

import numpy as np
from sympy.polys.matrices import DomainMatrix

from chancegames.stochastic.find import simplex
from chancegames.stochastic.find.chains import Chains, Links, Values
from chancegames.stochastic.find.elimination import Row, TooLargeError
from chancegames.stochastic.rules import symbolic
from chancegames.stochastic.rules.certificate import Certificate, Line, Strategies
from chancegames.stochastic.rules.components import ordered_components
from chancegames.stochastic.rules.game import CHANCE
from chancegames.stochastic.rules.graph import Graph
from chancegames.stochastic.rules.symbolic import FIELD, RING, Function, as_function

MAX_DEGREE = 400


class SymbolicChains(Chains):
    """A component that comes again, under the next strategy, is not solved again."""

    def __init__(self, tick: Callable[[], object]) -> None:
        super().__init__(tick)
        self.known: dict[object, Values] = {}
        self.gcd = lambda *polynomials: reduce(_gcd, sorted(polynomials, key=len))

    def dot(self, weights: Iterable[Function], values: Iterable[Function]) -> Function:
        return symbolic.dot(weights, values)

    def cleared(self, row: Mapping[Any, Function]) -> Row:
        row = {to: as_function(weight) for to, weight in row.items()}
        common = reduce(
            lambda a, b: a * symbolic.cofactors(a, b)[2], {x.denom for x in row.values()}
        )
        return {to: x.numer * common.exquo(x.denom) for to, x in row.items()}

    def divide(self, value: Function, weight: Any) -> Function:
        if weight != 1:
            value = symbolic.ratio(value.numer, value.denom * weight)
        if max(value.numer.degree(), value.denom.degree()) > MAX_DEGREE:
            raise TooLargeError(f"its polynomials have a degree above {MAX_DEGREE}")
        return value

    def component(self, inside: Links, paid: Values, is_closed: bool) -> Values:
        key = tuple((state, paid[state], *links) for state, links in inside.items())
        if key not in self.known:
            self.known[key] = super().component(inside, paid, is_closed)
        return self.known[key]


def _gcd(one: Any, other: Any) -> Any:
    return one if one == RING.one else symbolic.cofactors(one, other)[0]


class Lifting:
    """Turns a certificate at one point into the parts of a claim for the points around it."""

    def __init__(self, graph: Graph, discount: Function, chains: SymbolicChains) -> None:
        self.graph, self.discount, self.chains = graph, discount, chains

    def __call__(self, found: Certificate) -> tuple[Strategies, np.ndarray, np.ndarray]:
        graph = self.graph
        strategies = Strategies(graph, found.strategies.choice)
        values = np.array([x if isinstance(x, float) else FIELD.zero for x in found.high], object)

        def line(state: int) -> Line:
            if graph.is_simultaneous[state]:
                strategies.mixtures[state] = self._mixtures(state, found, values)
            return strategies.links(state)

        def paid(state: int, links: Line) -> Function:
            amounts = [
                graph.reward[state],
                graph.payoff[state],
                *(graph.payment(k) for k, _ in links),
            ]
            return symbolic.dot([1, 1, *(p for _, p in links)], amounts)

        onward = {  # a table needs the value of every entry
            state: graph.links(state) if is_table else [k for k, _ in strategies.links(state)]
            for state, is_table in enumerate(graph.is_simultaneous)
            if not isinstance(values[state], float)
        }
        self._solve(onward, line, paid, values)
        for state in found.strategies.mixtures.keys() - strategies.mixtures.keys():
            strategies.mixtures[state] = found.strategies.mixtures[state]  # where all is infinite
        potentials = [self._potential(side, found, strategies, values) for side in (0, 1)]
        return strategies, values, np.array(potentials, object)

    def _factor(self, state: int) -> Function:
        return 1 if self.graph.turn[state] == CHANCE else self.discount

    def _solve(
        self,
        onward: Mapping[int, Iterable[int]],
        line: Callable[[int], Line],
        paid: Callable[[int, Line], Function],
        values: np.ndarray,
    ) -> None:
        """Fill in the `values` of the states of `onward`, which are 0 until then."""
        target = self.graph.target.tolist()
        for members in ordered_components({s: [target[k] for k in onward[s]] for s in onward}):
            inside, outside, is_closed, among = {}, {}, True, {*members}
            for state in members:
                links, factor = line(state), self._factor(state)
                steps = [(target[k], p if factor == 1 else p * factor) for k, p in links]
                inside[state] = [(to, as_function(w)) for to, w in steps if to in among]
                outside[state] = symbolic.dot(
                    [1, *(w for _, w in steps)],
                    [paid(state, links), *(values[to] for to, _ in steps)],
                )
                is_closed &= factor == 1 and len(inside[state]) == len(steps)
            for state, value in self.chains.component(inside, outside, is_closed).items():
                values[state] = value

    def _mixtures(self, state: int, found: Certificate, values: np.ndarray) -> tuple[Any, Any]:
        """Those that make the other side indifferent within the simplex method's last basis."""
        graph, shape = self.graph, (self.graph.height[state], self.graph.width[state])
        links = np.reshape(graph.links(state), shape).tolist()
        rows, columns = simplex.basis(
            [[found.worth(state, [(k, 1)]) for k in row] for row in links]
        )
        kernel = [
            [
                symbolic.dot([1, self.discount], [graph.payment(k), values[graph.target[k]]])
                for k in (links[i][j] for j in columns)
            ]
            for i in rows
        ]
        mixtures = []
        for table, used, count in ([*zip(*kernel)], rows, shape[0]), (kernel, columns, shape[1]):
            size, domain = len(used), FIELD.to_domain()
            bordered = [[*row, -FIELD.one] for row in table] + [[FIELD.one] * size + [FIELD.zero]]
            right = DomainMatrix([[FIELD.zero]] * size + [[FIELD.one]], (size + 1, 1), domain)
            solved = DomainMatrix(bordered, (size + 1, size + 1), domain).lu_solve(right)
            chances = dict(zip(used, solved.to_list_flat()))
            mixtures.append([chances.get(k, FIELD.zero) for k in range(count)])
        return mixtures[0], mixtures[1]

    def _potential(
        self, side: int, found: Certificate, strategies: Strategies, values: np.ndarray
    ) -> np.ndarray:
        """At each state where it is not 0, follow a level move that attains it."""
        graph, sign, numeric = self.graph, -1 if side else 1, found.evidence[side]
        attaining: dict[int, list[Line]] = {}
        for state in np.flatnonzero(numeric).tolist():
            wanted = numeric[state] + sign * found.high[state]
            attaining[state] = [
                line
                for line, here in zip(
                    *(x.replies(state, side) for x in (strategies, found.strategies))
                )
                if found.worth(state, here) == found.high[state]
                and sum((p * numeric[graph.target[k]] for k, p in here), Fraction(0)) == wanted
            ]
        lines: dict[int, Line] = {}
        while fresh := {  # each must lead towards a state where she stops
            state: line
            for state in attaining.keys() - lines.keys()
            for line in attaining[state]
            if any(to in lines or to not in attaining for to in graph.target[[k for k, _ in line]])
        }:
            lines |= fresh
        potential = np.array([FIELD.zero] * len(values), object)
        onward = {state: [link for link, _ in line] for state, line in lines.items()}
        self._solve(onward, lines.__getitem__, lambda state, _: -sign * values[state], potential)
        return potential
