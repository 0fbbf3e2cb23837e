"""States that are worth infinity, where all that is paid on the way has one sign.

One side pays, and a state is infinite if the other can force some chance of payments without end.
That is a Büchi game, which is solved on the links alone. The rest of the game is then solved
without the moves that lead to such states.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from chancegames.stochastic.rules.certificate import Certificate, Strategies
from chancegames.stochastic.rules.game import CHANCE, END
from chancegames.stochastic.rules.graph import Graph

OVER = -1  # where a discount may end the game


class Option(NamedTuple):
    state: int
    place: int  # among the state's options
    targets: frozenset[int]
    pays: bool


class InfiniteStates:
    """`states` has each infinite state, with the option by which it is forced."""

    def __init__(self, graph: Graph, discount: Fraction) -> None:
        self.graph = graph
        self.states: dict[int, int] = {}
        amounts = np.append(graph.reward[graph.turn != END], graph.paid)
        self.payer = int((amounts > 0).any())
        if not discount or (self.payer and (amounts < 0).any()):
            return
        # In a table the payer chooses, and the other side picks at random.
        self.collects = (graph.height if self.payer else graph.width) > 1
        self.collects &= ~graph.is_simultaneous
        options = [o for s in range(len(graph.states)) for o in self._options(s, discount != 1)]
        while forced := self._surely_paying(options):
            self.states |= forced
            self.states |= self._attractor(options, True, self._risky)
            options = [o for o in options if o.state not in self.states and not self._risky(o)]
        tables = [s for s in np.flatnonzero(graph.is_simultaneous).tolist() if s not in self.states]
        if any(graph.target[link] in self.states for s in tables for link in graph.links(s)):
            self.states = {}  # no mixture there need be best

    def _options(self, state: int, discounted: bool) -> list[Option]:
        graph = self.graph
        lines = [[*cell] for cell in graph.cells(state)]
        if graph.is_simultaneous[state]:
            table = np.reshape(lines, (graph.height[state], graph.width[state]))
            lines = (table.T if self.payer else table).tolist()
        over = [OVER] * (discounted and int(graph.turn[state]) != CHANCE)
        return [
            Option(
                state,
                place,
                frozenset(graph.target[links].tolist() + over),
                bool(graph.reward[state] or any(map(graph.payment, links))),
            )
            for place, links in enumerate(lines)
        ]

    def _risky(self, option: Option) -> bool:
        return any(to in self.states for to in option.targets)

    def _surely_paying(self, options: list[Option]) -> dict[int, int]:
        """The states from which the collector can make payments without end certain."""
        while True:
            paying = self._attractor(options, True, lambda option: option.pays)
            leaving = {option for option in options if not option.targets <= paying.keys()}
            escaping = self._attractor(options, False, leaving.__contains__)
            inside = paying.keys() - escaping.keys()
            kept = [o for o in options if o.state in inside and o.targets <= inside]
            if len(kept) == len(options):
                return paying
            options = kept

    def _attractor(
        self, options: list[Option], collector: bool, is_goal: Callable[[Option], bool]
    ) -> dict[int, int]:
        """The states from which a side can force some chance of a goal, with its option at each."""
        into: dict[int, list[Option]] = defaultdict(list)
        needed: dict[int, int] = defaultdict(int)
        for option in options:
            own = self.collects[option.state] == collector
            needed[option.state] = 1 if own else needed[option.state] + 1
            for to in option.targets:
                into[to].append(option)
        found, seen, queue = {}, set(), [*filter(is_goal, options)]
        for option in queue:
            if option not in seen:
                seen.add(option)
                needed[option.state] -= 1
                if not needed[option.state] and option.state not in self.states:
                    found[option.state] = option.place
                    queue += into[option.state]
        return found

    def solve(self, solver: Callable[[Graph], Certificate]) -> Certificate:
        """Solve the game with each risky move replaced by a safe one, and put them back."""
        graph, infinite = self.graph, np.zeros(len(self.graph.states), bool)
        infinite[[*self.states]] = True
        source = np.repeat(np.arange(len(infinite)), np.diff(graph.first))
        risky, copied = infinite[graph.target], np.arange(len(source))
        stand_in: dict[tuple[int, int], int] = {}
        for state in np.unique(source[risky & ~infinite[source]]).tolist():
            cells = graph.cells(state)
            safe = next(k for k, cell in enumerate(cells) if not risky[cell].any())
            for k, cell in enumerate(cells):
                if risky[cell].any():
                    copied[cell], stand_in[state, k] = cells[safe], safe
        pruned = replace(
            graph,
            turn=np.where(infinite, END, graph.turn),
            target=np.where(infinite[source], source, graph.target[copied]).astype(np.intc),
            chance=graph.chance[copied],
            paid=graph.paid[copied] if len(graph.paid) else graph.paid,
        )
        found = solver(pruned)
        choice, mixtures = found.strategies.choice, found.strategies.mixtures
        for (state, risky_cell), safe in stand_in.items():
            if choice[state] == risky_cell:
                choice[state] = safe
        one = Fraction(1) if graph.is_exact else 1.0
        for state, place in self.states.items():
            if graph.is_simultaneous[state]:
                height, width = int(graph.height[state]), int(graph.width[state])
                mixtures[state] = [one / height] * height, [one / width] * width
            else:
                choice[state] = place
        found.low[infinite] = found.high[infinite] = np.inf if self.payer else -np.inf
        return replace(found, strategies=Strategies(graph, choice, mixtures))
