"""Pure strategies for any number of seats, from which none should gain by changing alone.

Outside a circle this is backward induction. Inside one, the seats take turns to adopt a best reply.
That need not settle, and no pure equilibrium need exist, so several beginnings are tried.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import groupby

import numpy as np

from chancegames._states import named
from chancegames.stochastic.find import bounds, strategies
from chancegames.stochastic.find.block import Block, cut_out
from chancegames.stochastic.find.floats import Floats
from chancegames.stochastic.find.policy_iteration import NoTotalError
from chancegames.stochastic.find.rationals import Rationals, normalised
from chancegames.stochastic.find.stages import ordered
from chancegames.stochastic.rules.components import components
from chancegames.stochastic.rules.graph import Graph
from chancegames.stochastic.rules.numbers import dot
from chancegames.stochastic.rules.progress import Progress, Tick

RANDOM_BEGINNINGS = 30


class Search:
    """`graphs` has each seat's amounts, and `mover` the seat that is free to choose, or else -1."""

    def __init__(self, graphs: list[Graph], mover: np.ndarray, progress: Progress) -> None:
        self.graphs, self.mover, graph = graphs, mover, graphs[0]
        self.choice = np.zeros(len(mover), np.intc)
        self.values = [each.reward + each.payoff for each in graphs]
        self.potentials = np.zeros((len(graphs), 2, len(mover)), object)
        order, together = ordered(graph)
        self.rank = np.full(len(mover), -1, np.intc)
        self.rank[order] = np.arange(len(order))
        label, done = components(graph.first, graph.target), 0
        for _, run in groupby(order.tolist(), label.__getitem__):
            progress(done, len(order))
            members = [*run]
            if together[done]:
                self._component(np.array(members), progress.within(done, len(order), len(members)))
            else:
                self._state(members[0])
            done += len(members)

    def _state(self, state: int) -> None:
        cells, seat = self.graphs[0].cells(state), self.mover[state]

        def worth(seat: int, cell: range) -> Fraction:
            graph, links = self.graphs[seat], slice(cell.start, cell.stop)
            onward = self.values[seat][graph.target[links]]
            onward = onward + graph.paid[links] if len(graph.paid) else onward
            return graph.reward[state] + dot(graph.chance[links], onward)

        if len(cells) > 1:
            own = [worth(seat, cell) for cell in cells]
            self.choice[state] = own.index(max(own))
        for seat, values in enumerate(self.values):
            values[state] = worth(seat, cells[self.choice[state]])

    def _component(self, members: np.ndarray, tick: Tick) -> None:
        blocks = []
        for graph, values in zip(self.graphs, self.values):
            block, exits = cut_out(graph, members, self.rank, Fraction(1))
            blocks.append(replace(block, exits=values[exits]))
        seen: set[bytes] = set()
        for chosen in _beginnings(blocks[0]):
            with suppress(NoTotalError):
                while chosen.tobytes() not in seen:
                    seen.add(chosen.tobytes())
                    if self._is_stable(members, blocks, chosen, tick):
                        self.choice[members] = chosen - blocks[0].cells
                        return
        raise ValueError(
            f"play can come back to {named(self.graphs[0].states[members[0]])}, and no moves were "
            "found there from which no seat gains by changing alone. The seats may need to mix "
            "their moves, or may collect rewards for ever. Put a limit on the circle, or fix a "
            "seat's strategy"
        )

    def _is_stable(
        self, members: np.ndarray, blocks: list[Block], chosen: np.ndarray, tick: Tick
    ) -> bool:
        """Let each seat in turn put a best reply in `chosen`, and say whether none needed to."""
        rationals, stable = Rationals(tick, normalised), True
        for seat, block in enumerate(blocks):
            free = self.mover[members] == seat
            cells = np.union1d(chosen, np.flatnonzero(free[block.state]))
            own = replace(block.selection(cells), height=np.where(free, block.height, 1))
            chain = block.under(block.pure(chosen))
            values = np.array([rationals.chain_values(chain)], object)
            best, potential = bounds.in_fractions(own, values, rationals)
            self.values[seat][members], self.potentials[seat, 0, members] = best, potential
            if chain.gross.any():  # the floor too needs a potential, if rewards cancel in a circle
                mirrored = replace(chain, reward=-chain.reward, exits=-chain.exits)
                floor = bounds.in_fractions(mirrored, -values, rationals)
                self.potentials[seat, 1, members] = floor.evidence
            if (best != values[0, : block.size]).any():
                floats = Floats(tick, block.size)
                plan, *_ = strategies.solve(own, own.exits, own.exits, 0, floats, normalised)
                chosen[:], stable = cells[own.best(plan.strategy)], False
        return stable


def _beginnings(block: Block) -> Iterator[np.ndarray]:
    yield block.cells.astype(int)
    yield block.heading_out(block.distances()).astype(int)
    rng = np.random.default_rng(0)
    for _ in range(RANDOM_BEGINNINGS):
        yield block.cells + rng.integers(block.height)
