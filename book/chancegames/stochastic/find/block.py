"""A part of a game, in arrays, in which play may go round in circles.

A cell pays its reward, and then either follows one of its links or leaks away to nothing, which is
what discounting comes to. A strategy gives every cell the chance of its row, or of its column.
The numbers are floats, or Fractions.
"""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Self

import numpy as np

from chancegames.stochastic.rules import components
from chancegames.stochastic.rules.components import starts
from chancegames.stochastic.rules.game import CHANCE, Number
from chancegames.stochastic.rules.graph import Graph
from chancegames.stochastic.rules.numbers import SMALLEST_NORMAL

Pair = tuple[np.ndarray, np.ndarray]  # a strategy for "max" and one for "min"


def spans(begins: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """So many consecutive numbers from each beginning, and at least one."""
    steps = np.ones(counts.sum(), np.intc)
    steps[starts(counts)[:-1]] = begins - np.append(0, begins[:-1] + counts[:-1] - 1)
    return np.cumsum(steps, dtype=np.intc, out=steps)


@dataclass(frozen=True, eq=False)
class Block:
    """A link's `target` is a state of the block, or `size + k` for a way out worth `exits[k]`."""

    height: np.ndarray  # of each state
    width: np.ndarray
    reward: np.ndarray  # of each cell
    gross: np.ndarray  # its reward, if nothing had cancelled and all were positive
    leak: np.ndarray
    count: np.ndarray  # of its links
    target: np.ndarray  # of each link
    weight: np.ndarray
    exits: np.ndarray

    @property
    def size(self) -> int:
        return len(self.height)

    @property
    def is_exact(self) -> bool:
        return self.weight.dtype == object

    def number(self, fraction: Fraction) -> Number:
        return fraction if self.is_exact else float(fraction)

    @cached_property
    def state(self) -> np.ndarray:
        """The state to which each cell belongs."""
        return np.repeat(np.arange(self.size, dtype=np.intc), self.height * self.width)

    @cached_property
    def cells(self) -> np.ndarray:
        """Where each state's cells begin."""
        return starts(self.height * self.width)[:-1]

    @cached_property
    def links(self) -> np.ndarray:
        """Where each cell's links begin."""
        return starts(self.count)[:-1]

    @cached_property
    def lines(self) -> Pair:
        """Each cell's row and its column, both numbered through the whole block."""
        place = np.arange(len(self.state), dtype=np.intc) - self.cells[self.state]
        row, column = np.divmod(place, self.width[self.state])
        return starts(self.height)[self.state] + row, starts(self.width)[self.state] + column

    @cached_property
    def is_table(self) -> np.ndarray:
        """The states at which both sides have a choice."""
        return (self.height > 1) & (self.width > 1)

    @cached_property
    def has_tables(self) -> bool:
        return bool(self.is_table.any())

    def table(self, values: np.ndarray, state: int) -> np.ndarray:
        """A view of one state's cells, in rows."""
        begin, height, width = self.cells[state], self.height[state], self.width[state]
        return values[begin : begin + height * width].reshape(height, width)

    def along(self, values: np.ndarray) -> np.ndarray:
        """For each link, the value of the cell to which it belongs."""
        return np.repeat(values, self.count)

    def best(self, scores: np.ndarray) -> np.ndarray:
        """Each state's first cell with the highest score."""
        top = np.flatnonzero(scores == np.maximum.reduceat(scores, self.cells)[self.state])
        return top[np.diff(self.state[top], prepend=-1) > 0]

    def pure(self, chosen: np.ndarray) -> Pair:
        """The strategies that meet in the chosen cell of each state."""
        rows, columns = (
            (line == line[chosen][self.state]).astype(int).astype(self.weight.dtype)
            for line in self.lines
        )
        return rows, columns

    def under(self, pair: Pair) -> Self:
        """The Markov chain that is left when both sides have announced their strategies."""
        return self._merged(self.state, pair[0] * pair[1], np.ones_like(self.height))

    def left_to(self, side: int, pair: Pair) -> Self:
        """The game of one side, 0 or 1, against the other's strategy, with that side as "max"."""
        left = self._merged(self.lines[side], pair[1 - side], (self.height, self.width)[side])
        return replace(left, reward=-left.reward, exits=-left.exits) if side else left

    def _merged(self, group: np.ndarray, share: np.ndarray, height: np.ndarray) -> Self:
        """Each group of cells becomes one, which is their mixture."""
        cells = np.flatnonzero(share)
        cells = cells[np.argsort(group[cells], kind="stable")]
        part = self.selection(cells)
        begins, share = np.flatnonzero(np.diff(group[cells], prepend=-1)), share[cells]
        if len(begins) < len(cells):
            part = replace(
                part,
                reward=np.add.reduceat(share * part.reward, begins),
                gross=np.add.reduceat(share * part.gross, begins),
                leak=np.add.reduceat(share * part.leak, begins),
                count=np.add.reduceat(part.count, begins),
                weight=np.repeat(share, part.count) * part.weight,
            )
        return replace(part, height=height, width=np.ones_like(height))

    def selection(self, cells: np.ndarray) -> Self:
        """Only these cells, in this order. The caller says how they are shared among states."""
        links = spans(self.links[cells], self.count[cells])
        taken = {name: getattr(self, name)[cells] for name in ("reward", "gross", "leak", "count")}
        return replace(self, target=self.target[links], weight=self.weight[links], **taken)

    def leaking(self, share: Number) -> Self:
        """The block with a further discount at every step."""
        leak = self.leak + share * (1 - self.leak)
        return replace(self, weight=self.weight * (1 - share), leak=leak)

    def stopping(self, cells: np.ndarray) -> Self:
        """The block in which play ends after any of these cells, given as a mask."""
        weight = np.where(self.along(cells), 0, self.weight)
        return replace(self, weight=weight, leak=np.where(cells, 1, self.leak))

    def in_floats(self) -> Self:
        numbers = "reward", "gross", "leak", "weight", "exits"
        return replace(self, **{name: getattr(self, name).astype(float) for name in numbers})

    def distances(
        self, cells: np.ndarray | None = None, exits: np.ndarray | bool = True
    ) -> np.ndarray:
        """The fewest steps to one of these cells or exits, or 0 if there is no way.

        By default that is to leave the block or leak away.
        """
        size, target = self.size, np.minimum(self.target, self.size)
        if exits is not True:
            ignored = np.append(np.zeros(size, bool), np.logical_not(exits))[self.target]
            target[ignored] = self.along(self.state)[ignored]
        target[self.links[self.leak != 0 if cells is None else cells]] = size
        return components.distances(np.append(self.links[self.cells], len(target)), target)

    def heading_out(self, steps: np.ndarray) -> np.ndarray:
        """For each state a cell that may lower its `distances`, and on average does so most."""
        far = np.append(np.where(steps, steps, self.size + 1), np.zeros(len(self.exits), int))
        nearer = np.minimum.reduceat(far[self.target], self.links) < far[self.state]
        weight = self.weight.astype(float)
        for _ in range(2):  # a choice, and the throw that follows it
            mean = np.add.reduceat(weight * far[self.target], self.links)
            far = np.append(np.minimum.reduceat(mean, self.cells), far[self.size :])
        return self.best(np.where(nearer | (self.leak != 0), -mean, -np.inf))

    def end_components(self, allowed: np.ndarray) -> Pair:
        """The `allowed` cells that a lone player can use for ever, and each state's component."""
        allowed = allowed & (self.leak == 0)
        return components.end_components(self.size, self.state, self.count, self.target, allowed)


def cut_out(
    graph: Graph, members: np.ndarray, rank: np.ndarray, discount: Fraction
) -> tuple[Block, np.ndarray]:
    """The block of states with consecutive `rank`, and the state to which each way out leads."""
    size, number = len(members), graph.chance.dtype
    counts = graph.first[members + 1] - graph.first[members]
    links = spans(graph.first[members], counts)
    reached, weight = graph.target[links], graph.chance[links]
    target = rank[reached] - rank[members[0]]
    out = target < 0
    exits, target[out] = np.unique(reached[out], return_inverse=True)
    target[out] += size

    height, width = graph.height[members], graph.width[members]
    state = np.repeat(np.arange(size), height * width)
    reward, leak = graph.reward[members][state], np.zeros(len(state), number)
    gross, count = abs(reward), (counts // (height * width))[state]
    if len(graph.paid):
        paid, begins = weight * graph.paid[links], starts(count)[:-1]
        reward = reward + np.add.reduceat(paid, begins)
        gross += np.add.reduceat(abs(paid), begins)
        if not graph.is_exact:  # so that underflow hides no payment
            gross += SMALLEST_NORMAL * np.logical_or.reduceat(graph.paid[links] != 0, begins)
    if discount != 1:
        moving = graph.turn[members] != CHANCE
        weight[np.repeat(moving, counts)] *= discount if graph.is_exact else float(discount)
        leak[moving[state]] = 1 - discount
    values = np.zeros(len(exits), number)
    return Block(height, width, reward, gross, leak, count, target, weight, values), exits
