"""Strongly connected components and end components: questions about links alone.

A small graph is searched in Python, which spares a reader in the page the download of SciPy.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from itertools import groupby
from typing import TYPE_CHECKING, TypeVar

import numpy as np

if TYPE_CHECKING:
    from scipy.sparse import csr_array

SCIPY_LINKS = 10_000  # fewer are searched in less time than it takes to import SciPy

Node = TypeVar("Node", bound=Hashable)


def starts(counts: np.ndarray) -> np.ndarray:
    """Where each run begins, and where the last one ends."""
    return np.concatenate([[0], np.cumsum(counts)], dtype=np.intc, casting="unsafe")


def _adjacency(first: np.ndarray, target: np.ndarray) -> "csr_array":
    from scipy.sparse import csr_array

    size = len(first) - 1
    entries = np.ones(len(target), bool), target.astype(np.intc), first.astype(np.intc)
    return csr_array(entries, (size, size))


def components(first: np.ndarray, target: np.ndarray) -> np.ndarray:
    """A label for each state, shared by those that can reach one another.

    State i links to `target[first[i]:first[i + 1]]`, and no link leads to a higher label.
    """
    if max(len(first), len(target)) > SCIPY_LINKS:
        from scipy.sparse.csgraph import connected_components

        links = _adjacency(first, target)
        links.sum_duplicates()  # SciPy's search does not end if a link is repeated
        links.data = np.broadcast_to(1.0, links.nnz)  # it wants floats, and never reads them
        label = connected_components(links, connection="strong")[1]
        if (np.repeat(label, np.diff(first)) >= label[target]).all():  # SciPy does not promise it
            return label
    return np.array(_tarjan(first.tolist(), target.tolist()), np.intc)


def _tarjan(first: list[int], target: list[int]) -> list[int]:
    """Tarjan's search, with a list in place of recursion."""
    size, labels = len(first) - 1, 0
    label, lowest, waiting = [-1] * size, [0] * size, []
    path = [(-1, 0, iter(range(size)))]
    while path:
        state, place, onward = path[-1]
        for child in onward:
            if not lowest[child]:
                waiting.append(child)
                lowest[child] = len(waiting)
                path.append((child, len(waiting), iter(target[first[child] : first[child + 1]])))
                break
        else:
            path.pop()
            if not place:
                break
            for child in target[first[state] : first[state + 1]]:
                if label[child] < 0 and lowest[child] < lowest[state]:
                    lowest[state] = lowest[child]
            if lowest[state] == place:
                while len(waiting) >= place:
                    label[waiting.pop()] = labels
                labels += 1
    return label


def ordered_components(onward: Mapping[Node, Iterable[Hashable]]) -> Iterator[list[Node]]:
    """The components of a graph given as a dictionary, each after all that it leads to."""
    nodes = [*onward]
    place: dict[Hashable, int] = {node: k for k, node in enumerate(nodes)}
    inner = [[place[to] for to in reached if to in place] for reached in onward.values()]
    target = np.array([to for reached in inner for to in reached], np.intc)
    labels = components(starts(np.array([*map(len, inner)], int)), target).tolist()
    for _, members in groupby(
        sorted(range(len(nodes)), key=labels.__getitem__), labels.__getitem__
    ):
        yield [nodes[k] for k in members]


def distances(first: np.ndarray, target: np.ndarray) -> np.ndarray:
    """The fewest steps from each state to a goal, numbered after them all: 0 if there is no way."""
    size = len(first) - 1
    if len(target) > SCIPY_LINKS:
        from scipy.sparse.csgraph import breadth_first_order

        links = _adjacency(np.append(first, first[-1]), target)
        nearer = breadth_first_order(links.T, size)[1]
        steps = (nearer >= 0).astype(int)
        nearer[nearer < 0] = size
        while (nearer != size).any():  # by doubling
            steps, nearer = steps + steps[nearer], nearer[nearer]
        return steps[:size]
    sources = np.repeat(np.arange(size), np.diff(first))[np.argsort(target)].tolist()
    begins = starts(np.bincount(target, minlength=size + 1)).tolist()
    found, queue = [0] * (size + 1), [size]
    for state in queue:
        for source in sources[begins[state] : begins[state + 1]]:
            if not found[source]:
                found[source] = found[state] + 1
                queue.append(source)
    return np.array(found[:size])


def end_components(
    size: int, owner: np.ndarray, count: np.ndarray, target: np.ndarray, allowed: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The `allowed` moves that a lone player can use again and again, and each state's component.

    Move k is made at the state `owner[k]`, in increasing order, and has the next `count[k]` links.
    """
    move, target = np.repeat(np.arange(len(owner)), count), np.minimum(target, size)
    allowed = allowed.copy()
    while allowed.any():
        move, target = move[allowed[move]], target[allowed[move]]
        label = components(starts(np.bincount(owner[move], minlength=size + 1)), target)
        leaving = np.unique(move[label[owner[move]] != label[target]])
        if not len(leaving):
            return allowed, label[:size]
        if len(leaving) == allowed.sum():
            break
        # A move that may leave its component goes, and so does any that may lead to a dead end.
        into, doomed = move[np.argsort(target)].tolist(), leaving.tolist()
        first = starts(np.bincount(target, minlength=size + 1)).tolist()
        left, owners = np.bincount(owner[allowed]).tolist(), owner.tolist()
        for k in doomed:
            if allowed[k]:
                allowed[k], state = False, owners[k]
                left[state] -= 1
                if not left[state]:
                    doomed += into[first[state] : first[state + 1]]
    return np.zeros_like(allowed), np.arange(size)
