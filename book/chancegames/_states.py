"""How a state is named in a message, and when two states are the same.

Python holds 1 and True to be equal, and so too namedtuples of different classes. Rules may mean
different things by them, so states are the same only if they are equal and of one shape.
"""

import dataclasses
import reprlib
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from enum import Enum
from functools import cache
from itertools import chain, zip_longest
from numbers import Number
from operator import attrgetter, countOf
from typing import Any

DEPTH = 10  # of parts within parts: a state that nests further is a history, and is not followed

_names = reprlib.Repr()
_names.maxtuple = _names.maxlist = _names.maxset = _names.maxfrozenset = 20
_names.maxstring = _names.maxother = 200


def named(state: Any) -> str:
    """A state as a message shows it: cut short if it is very long."""
    return _names.repr(state)


def same(one: object, other: object) -> bool:
    """Equality, without NumPy's habit of comparing a number with each part of a tuple."""
    try:
        return one is other or (hash(one) == hash(other) and bool(one == other))
    except TypeError:  # no state or name is unhashable
        return False


@cache
def _kind(cls: type) -> tuple[type, type]:
    """A family of types whose values can be equal, and the branch that means one thing by them."""
    if cls.__name__ in ("bool", "bool_"):  # NumPy's too
        return Number, bool
    for family in Number, str:
        if issubclass(cls, family):
            return family, cls if issubclass(cls, Enum) else family
    return tuple if issubclass(cls, tuple) else cls, cls


@cache
def _has_parts(cls: type) -> bool:
    return issubclass(cls, tuple | frozenset) or dataclasses.is_dataclass(cls)


def fields(state: Any) -> Sequence[str]:
    """The names of the parts of a namedtuple or a dataclass. Other states have none."""
    if dataclasses.is_dataclass(state):
        return [field.name for field in dataclasses.fields(state) if field.compare]
    return getattr(state, "_fields", ()) if isinstance(state, tuple) else ()


@cache
def _flat(*types: type) -> Hashable:
    return None if any(map(_has_parts, types[1:])) else tuple(map(_kind, types))


def shape(state: Any, depth: int = DEPTH) -> Hashable:
    """The kinds of a state and of its parts. 1, 1.0 and NumPy's 1 have one shape."""
    cls: Any = type(state)
    if not (depth and _has_parts(cls)):
        return _kind(cls)
    if isinstance(state, frozenset):
        return frozenset((part, shape(part, depth - 1)) for part in state)
    parts = state if isinstance(state, tuple) else [getattr(state, n) for n in fields(state)]
    return _flat(cls, *map(type, parts)) or (cls, *[shape(part, depth - 1) for part in parts])


class Kinds:
    """Watches many states go by, far more quickly than their shapes could be taken."""

    def __init__(self) -> None:
        self.branches: dict[type, type] = {}
        self.places: dict[Any, Kinds] = defaultdict(Kinds)

    def mixed(self, things: Sequence[Any], depth: int = DEPTH) -> bool:
        """Whether some place has now held two kinds of thing that equality could confuse."""
        types: set[Any] = {*map(type, things[:1])}
        if things and countOf(map(type, things), *types) < len(things):  # quicker than a set
            types = set(map(type, things))
        for cls in types:
            family, branch = _kind(cls)
            if self.branches.setdefault(family, branch) is not branch:
                return True
            if depth and _has_parts(cls):
                alike = things if len(types) == 1 else [x for x in things if type(x) is cls]
                for place, parts in enumerate(_columns(alike)):
                    if self.places[cls, place].mixed(parts, depth - 1):
                        return True
        return False


def _columns(alike: Sequence[Any]) -> Iterable[Sequence[Any]]:
    if isinstance(alike[0], tuple):
        return zip_longest(*alike)
    if isinstance(alike[0], frozenset):
        return [[*chain.from_iterable(alike)]]
    return ([*map(attrgetter(name), alike)] for name in fields(alike[0]))
