"""What one side can do when the other keeps to its strategy, in arrays."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from chancegames.stochastic.rules.certificate import Strategies
from chancegames.stochastic.rules.components import end_components, starts
from chancegames.stochastic.rules.numbers import SMALLEST

CHUNK = 100_000  # links that are worked on together, to save memory


class UnprovedError(Exception):
    def __init__(self, state: int) -> None:
        self.state = int(state)


def require(holds: np.ndarray, states: np.ndarray) -> None:
    if not holds.all():
        raise UnprovedError(states[holds.argmin()])


class Moves(NamedTuple):
    """Each move's state and its number of links. Then those links in order, with their chances."""

    owner: np.ndarray
    length: np.ndarray
    link: np.ndarray
    weight: np.ndarray

    def total(self, terms: np.ndarray) -> np.ndarray:
        """For each move, the sum of a term for each of its links."""
        return np.add.reduceat(terms, starts(self.length)[:-1])

    def only(self, kept: np.ndarray) -> "Moves":
        links = np.repeat(kept, self.length)
        return Moves(self.owner[kept], self.length[kept], self.link[links], self.weight[links])


def replies(strategies: Strategies, side: int, states: np.ndarray) -> Iterator[Moves]:
    """The moves of `side` at those `states`, given as a mask, that are not ends."""
    first = strategies.graph.first
    numbers = np.flatnonzero(states & (np.diff(first) > 0))
    cuts = np.flatnonzero(np.diff(first[numbers] // CHUNK)) + 1
    for chunk in np.split(numbers, cuts) if len(numbers) else ():
        yield _replies(strategies, side, chunk)


def _replies(strategies: Strategies, side: int, states: np.ndarray) -> Moves:
    graph = strategies.graph
    height, width = graph.height[states], graph.width[states]
    mine, theirs = (width, height) if side else (height, width)
    depth = (graph.first[states + 1] - graph.first[states]) // (height * width)

    # The other side's chance of each of its choices.
    offset, choice = starts(theirs)[:-1], strategies.choice[states]
    require((choice >= 0) & (choice < height * width), states)
    share = np.zeros(theirs.sum(), graph.chance.dtype)
    share[offset + (choice // width if side else choice % width)] = 1
    for k in np.flatnonzero(graph.is_simultaneous[states]).tolist():
        mixture = strategies.mixture(int(states[k]), 1 - side)
        if len(mixture) != theirs[k] or not min(mixture) >= 0 or not 0.5 < sum(mixture) < 2:
            raise UnprovedError(states[k])
        total = sum(mixture)
        share[offset[k] : offset[k] + theirs[k]] = [chance / total for chance in mixture]

    # Every cell, with those of one move together. Then only those that the other side may pick.
    at = np.repeat(np.arange(len(states), dtype=np.intc), mine * theirs)
    own, other = np.divmod(_counting(mine * theirs), theirs[at])
    used = np.flatnonzero(share[offset[at] + other])
    at, own, other = at[used], own[used], other[used]
    cell = other * width[at] + own if side else own * width[at] + other
    link = np.repeat(graph.first[states[at]] + cell * depth[at], depth[at]) + _counting(depth[at])
    weight = graph.chance[link]
    if graph.is_simultaneous[states].any():
        weight = weight * np.repeat(share[offset[at] + other], depth[at])
        weight = weight if graph.is_exact else np.maximum(weight, SMALLEST)
    length = np.bincount(starts(mine)[at] + own, depth[at]).astype(np.intc)
    return Moves(np.repeat(states, mine), length, link, weight)


def _counting(counts: np.ndarray) -> np.ndarray:
    """The numbers from 0 up to each count, one run after another."""
    return np.arange(counts.sum(), dtype=np.intc) - np.repeat(starts(counts)[:-1], counts)


def joined(parts: list[Moves]) -> Moves:
    return Moves(*map(np.concatenate, zip(*parts))) if parts else Moves(*np.zeros((4, 0), int))


def repeatable(strategies: Strategies, moves: Moves) -> Moves:
    """Those of the moves that lie in an end component of them."""
    graph, every = strategies.graph, np.ones(len(moves.owner), bool)
    target = graph.target[moves.link]
    return moves.only(end_components(len(graph.turn), moves.owner, moves.length, target, every)[0])
