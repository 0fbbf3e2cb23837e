"""Breadth-first search of the states that the rules can reach, within limits on their size."""

import gc
import sys
from array import array
from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import count, islice
from typing import cast

import numpy as np

from chancegames._arguments import rules
from chancegames._collector import collector_paused
from chancegames._moves import Paying
from chancegames._states import Kinds, named, shape
from chancegames.stochastic.rules.game import Game, Given, State
from chancegames.stochastic.rules.graph import Graph
from chancegames.stochastic.rules.numbers import literal
from chancegames.stochastic.rules.policy import Announcer
from chancegames.stochastic.rules.progress import Progress
from chancegames.stochastic.rules.reading import BATCH, Reader
from chancegames.stochastic.rules.runaway import Monitor

MAX_STATES = 2_500_000
LINKS_PER_STATE = 12  # these two allowances keep a refusal within 2 GB
BYTES_PER_STATE = 300


class _MixedKindsError(Exception):
    """Equality alone may have taken two states for one."""


@collector_paused()
def explore(
    game: Game,
    starts: Sequence[State],
    limit: int,
    small: int,
    progress: Progress,
    policies: Mapping[int, Announcer] | None = None,
    number: Callable[[Given], Fraction] = literal,
) -> Graph:
    """Follow the rules outwards from `starts`, of which the first becomes state 0.

    If there are no more than `small` states, the rules' numbers are also kept as they came.
    """
    rules(game)
    for start in starts:
        if type(start) is Paying:
            raise TypeError(f"start must be a state, not {named(start)}: only a move can pay")
        _must_hash(start, "start is")

    def search(by_shape: bool) -> Graph:
        reader = Reader(game, max(limit, MAX_STATES) + 1, small, policies or {}, number)
        return _search(reader, starts, limit, progress, by_shape)

    with suppress(_MixedKindsError):
        return search(by_shape=False)
    return search(by_shape=True)


def _search(
    reader: Reader, starts: Sequence[State], limit: int, progress: Progress, by_shape: bool
) -> Graph:
    numbers: dict[Hashable, int] = defaultdict(count().__next__)  # a new state takes the next
    states: list[State] = []
    for start in starts:
        if numbers[(start, shape(start)) if by_shape else start] == len(states):
            states.append(start)
    target, size, measured, kinds, recent = array("i"), 0, 0, Kinds(), [*starts]
    monitor = Monitor(states, reader, target, patient=limit > MAX_STATES)
    while len(reader.turns) < len(states):
        children = reader.read(states)
        try:
            keys = zip(children, map(shape, children)) if by_shape else children
            target.extend(map(numbers.__getitem__, keys))
        except TypeError:
            parent = states[bisect(reader.first, len(target)) - 1]
            for child in children:
                _must_hash(child, f"from {named(parent)} the game goes to")
            raise
        if fresh := len(numbers) - len(states):
            latest = [*islice(reversed(numbers), fresh)]
            latest.reverse()
            states += [cast(tuple, key)[0] for key in latest] if by_shape else latest
        recent += children
        if len(recent) > BATCH or len(reader.turns) == len(states):
            if not by_shape and kinds.mixed(recent):
                raise _MixedKindsError
            del children, recent[:]
            gc.collect(0)
            progress.found(states)
            monitor.inspect()
            if len(target) > LINKS_PER_STATE * reader.most:
                raise monitor.too_many(f"{len(target):,} links between its states")
        if len(states) > limit:
            raise monitor.too_many(f"{limit:,} states")
        if len(states) > measured + 16:
            size, measured = size + (len(states) - measured) * _bytes(states[-1]), len(states)
            if size > BYTES_PER_STATE * reader.most:
                raise monitor.too_many(f"{size // 10**6:,} MB of states")
    del numbers
    return reader.graph(states, np.frombuffer(target, np.intc))


def _bytes(state: State) -> int:
    """Roughly the memory that a state adds: its own, and that of any long part."""
    parts = map(sys.getsizeof, state[:20]) if isinstance(state, tuple) else ()
    return sys.getsizeof(state) + sum(part for part in parts if part > 100)


def _must_hash(state: object, source: str) -> None:
    try:
        hash(state)
    except TypeError:
        raise TypeError(
            f"{source} {named(state)}, which cannot be hashed. Make states of tuples, "
            "not lists, and of frozensets, not sets"
        ) from None
