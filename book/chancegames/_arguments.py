"""Argument checks shared by the solvers. Every error names the argument at fault."""

import reprlib
from collections.abc import Iterable, Mapping, Set
from fractions import Fraction
from math import inf
from numbers import Integral
from typing import Any

from chancegames.reals import exact


def whole(name: str, value: object, least: int, most: int | None = None) -> int:
    """Return `value` as an int, if it is a whole number from `least` to `most`."""
    if isinstance(value, bool) or not isinstance(value, int | Integral):  # int is the quick test
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    number = int(value)
    if number < least:
        raise ValueError(f"{name} must be at least {least:,}, not {number:,}")
    if most is not None and number > most:
        raise ValueError(f"{name} must be at most {most:,}, not {number:,}")
    return number


def fraction(name: str, value: object) -> Fraction:
    try:
        return exact(value)
    except (TypeError, ValueError):
        raise TypeError(f"{name} must be a finite number, not {value!r}") from None


def real(name: str, value: object, least: float, most: float = inf) -> float:
    """Return `value` as a float, if it is a number from `least` to `most`."""
    number = float(fraction(name, value))
    if not least <= number <= most:
        limits = f"at least {least:g}" if most == inf else f"from {least:g} to {most:g}"
        raise ValueError(f"{name} must be {limits}, not {value}")
    return number


def function(name: str, value: object) -> None:
    if not callable(value):
        raise TypeError(f"{name} must be a function, not {value!r}")


def rules(game: object) -> None:
    """Refuse a `game` that cannot be asked whose turn it is."""
    if isinstance(game, type):
        raise TypeError(f"game must be an object, not a class: write {game.__name__}(...)")
    if not callable(getattr(game, "turn", None)):
        raise TypeError(f"game must have a method turn(state), and {reprlib.repr(game)} has none")


def ordered(name: str, value: Any, meaning: str) -> Iterable[Any]:
    """Return `value`, if it lists things in an order that can be read in only one way."""
    if isinstance(value, Set):
        raise TypeError(f"{name} must be {meaning}, not {value!r}: a set has no order")
    table = hasattr(value, "columns")
    if table or isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        raise TypeError(f"{name} must be {meaning}, not {'a DataFrame' if table else repr(value)}")
    labels: Any = getattr(value, "index", None)
    if getattr(labels, "inferred_type", "") == "integer" and not labels.is_monotonic_increasing:
        raise ValueError(f"{name} is a Series whose index is out of order: sort it, or pass a list")
    return value
