"""A move that pays, which the searches and the general solver both understand."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import starmap
from math import isfinite
from numbers import Rational
from typing import Any


@dataclass(slots=True, unsafe_hash=True, repr=False)
class Paying:
    amount: Any
    state: Any

    def __repr__(self) -> str:
        return f"paying({self.amount!r}, {self.state!r})"


class Sum(float):
    """Amounts added up in floating point. They are kept, so that 0.1 and 0.2 can make 3/10."""

    parts: tuple[Any, ...]


def _added(first: Any, second: Any) -> Any:
    if not isinstance(total := first + second, float):
        return total
    parts = _parts(first) + _parts(second)
    if isfinite(total):  # rounded once, however many were added
        total = sum(Fraction(x if isinstance(x, Rational) else float(x)) for x in parts)
    found = Sum(total)
    found.parts = parts
    return found


def _parts(amount: Any) -> tuple[Any, ...]:
    return amount.parts if type(amount) is Sum else (amount,)


def paying(amount: Any, state: Any) -> Paying:
    """Go to `state`, and pay "max" `amount` on the way, before the move's discount."""
    if type(state) is not Paying:
        return Paying(amount, state)
    if isinstance(amount, tuple | list):  # one amount for each seat
        return Paying(tuple(starmap(_added, zip(amount, state.amount, strict=True))), state.state)
    return Paying(_added(amount, state.amount), state.state)


def unpacked(entry: Any) -> tuple[Any, Any]:
    """What a move pays, and where it leads."""
    return (entry.amount, entry.state) if type(entry) is Paying else (0, entry)
