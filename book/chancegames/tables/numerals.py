"""Numbers as text, with no digit that the number does not have."""

from collections.abc import Callable
from functools import partial
from typing import Any

from chancegames._arguments import whole
from chancegames.reals import SYMBOLIC_DIGITS, decimal, exact

MAX_PLACES = 4000


def _to_places(number: Any, places: int) -> Any:
    """`number` as a Fraction. A formula is evaluated well past `places` decimals."""
    whole_digits = int(exact(number)).bit_length() // 3
    return exact(number, whole_digits + whole("places", places, 0, MAX_PLACES) + SYMBOLIC_DIGITS)


def cut(number: Any, places: int = 10) -> str:
    """`number` truncated, not rounded, to `places` decimals."""
    value, places = _to_places(number, places), int(places)
    units, decimals = divmod(int(abs(value) * 10**places), 10**places)
    sign = "-" if value < 0 else ""
    return f"{sign}{units}.{decimals:0{places}}" if places else f"{sign}{units}"


def truncated(places: int) -> Callable[[Any], str]:
    """`cut`, as a format for `show`."""
    return partial(cut, places=places)


def percent(number: Any, places: int = 1) -> str:
    """`number` as a percentage, rounded to `places` decimals."""
    return cut(round(100 * _to_places(number, places), int(places)), places) + "%"


def scientific(number: Any) -> str:
    """`number` rounded to two significant digits, as inline mathematics."""
    mantissa, exponent = f"{decimal(number):.1e}".split("e")
    return rf"${mantissa} \times 10^{{{int(exponent)}}}$"
