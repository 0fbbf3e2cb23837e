"""What `find` proposes, `check` proves and `play` follows: two strategies, and their bounds."""

from dataclasses import dataclass, field
from fractions import Fraction
from math import isinf

import numpy as np

from chancegames.stochastic.rules.game import CHANCE, Mixture, Number
from chancegames.stochastic.rules.graph import Graph

UNDERFLOW = 1e-280  # bounds closer than this to 0 cannot say that the value is not 0

Line = list[tuple[int, Number]]  # the links that play may follow, with their chances


@dataclass
class Strategies:
    """A cell for each state and, where both choose, mixtures of the rows and of the columns."""

    graph: Graph
    choice: np.ndarray
    mixtures: dict[int, tuple[Mixture, Mixture]] = field(default_factory=dict)

    def mixture(self, state: int, side: int) -> Mixture:
        """The chance that a side gives to each of its choices, however few it has."""
        if state in self.mixtures:
            return self.mixtures[state][side]
        height, width = int(self.graph.height[state]), int(self.graph.width[state])
        chosen = divmod(int(self.choice[state]), width)[side]
        return [int(k == chosen) for k in range((height, width)[side])]

    def replies(self, state: int, side: int) -> list[Line]:
        """What follows each choice of `side`, if the other side keeps to its strategy."""
        graph, theirs = self.graph, self.mixture(state, 1 - side)
        cells, width = graph.cells(state), int(graph.width[state])
        rows = [cells[k : k + width] for k in range(0, len(cells), width)]
        return [
            [(link, p * graph.chance[link]) for cell, p in zip(line, theirs) if p for link in cell]
            for line in ([*zip(*rows)] if side else rows)
        ]

    def links(self, state: int) -> Line:
        """What follows if both sides keep to their strategies."""
        graph = self.graph
        if graph.turn[state] == CHANCE:
            return [(link, graph.chance[link]) for link in graph.links(state)]
        lines = zip(self.mixture(state, 0), self.replies(state, 0))
        return [(link, p * q) for p, line in lines if p for link, q in line]


@dataclass
class Certificate:
    """A claim that the strategy of "max" secures `low`, and that of "min" concedes only `high`.

    `evidence` has a row for each side, as the one that replies. In floats it holds the remainders
    that were lost in rounding the bounds outwards, and in fractions a potential. `check` says how.
    """

    strategies: Strategies
    discount: Fraction
    low: np.ndarray
    high: np.ndarray
    evidence: np.ndarray
    exact: bool  # whether the reader asked for fractions, and so meant every digit

    @property
    def graph(self) -> Graph:
        return self.strategies.graph

    def value(self, state: int) -> Number:
        """The middle of the bounds."""
        low, high = self.low[state], self.high[state]
        if low == high:
            return low
        if self.graph.is_exact:
            return Fraction(low + high, 2)
        return 0.0 if -UNDERFLOW < low <= 0 <= high < UNDERFLOW else low / 2 + high / 2

    def factor(self, state: int) -> Fraction | int:
        """The discount on all that follows a state. Chance takes no time."""
        return self.discount if self.graph.turn[state] > CHANCE and self.discount != 1 else 1

    def worth(self, state: int, line: Line) -> Number:
        """The value of a state, if play follows these links from it."""
        graph, factor = self.graph, self.factor(state)
        onward = (p * (graph.payment(k) + factor * self.value(graph.target[k])) for k, p in line)
        return graph.reward[state] + sum(onward)

    def doubt(self, state: int, line: Line) -> Number:
        """How far out `worth` may be. No smaller difference between two moves can be told."""
        graph, doubt = self.graph, 0
        for link, chance in line:
            low, high = self.low[graph.target[link]], self.high[graph.target[link]]
            if low != high:
                doubt += chance * (high - low)
            if not (self.exact or isinf(high)):
                amounts = abs(graph.reward[state]) + abs(graph.payment(link)) + abs(high)
                doubt += chance * 1e-13 * amounts
        return doubt
