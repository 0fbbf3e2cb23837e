"""The numbers that a solution gives: mpmath's, able to do what Python's own can."""

import operator
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import cache
from typing import Any

import mpmath
from mpmath import libmp

GUARD_DIGITS = 10


def _comparison(test: Callable[[Any, Any], bool]) -> Callable[[Any, Any], Any]:
    """mpmath cannot compare with a Fraction. Clearing the denominator does it exactly."""
    inherited = getattr(mpmath.mpf, f"__{test.__name__}__")

    def compare(self: Any, other: Any) -> Any:
        if not isinstance(other, Fraction | Decimal) or not self.context.isfinite(self):
            return inherited(self, other)
        top, bottom = map(libmp.from_int, other.as_integer_ratio())
        return test(libmp.mpf_cmp(libmp.mpf_mul(self._mpf_, bottom), top), 0)

    return compare


@cache
def kind(digits: int) -> Any:
    """A kind of mpf that prints `digits` digits, and calculates with a few more.

    It has an mpmath context of its own, so the global precision neither affects it nor changes.
    Whatever is calculated from it is that context's mpf, so that class is the one to teach.
    """
    context = mpmath.MPContext()
    context.dps = digits + GUARD_DIGITS
    result, convert = context.mpf, context.mpf.mpf_convert_rhs
    for test in operator.lt, operator.le, operator.gt, operator.ge, operator.eq, operator.ne:
        setattr(result, f"__{test.__name__}__", _comparison(test))
    result.mpf_convert_rhs = staticmethod(
        lambda x: context.convert(x)._mpf_ if isinstance(x, Fraction | Decimal) else convert(x)
    )
    result.__format__ = _format
    result.__reduce__ = lambda self: (_result, (digits, _plain(self)))

    class Number(result, mpmath.mpf):  # type: ignore[misc, valid-type]
        def __str__(self) -> str:
            return context.nstr(self, digits)

        def __repr__(self) -> str:
            return f"mpf('{self}')"

        def __reduce__(self) -> tuple[Any, ...]:
            return number, (digits, _plain(self))

    return Number


def _plain(value: mpmath.mpf) -> tuple[int, ...]:
    """Sign, mantissa, exponent and length in Python's own integers, which load without gmpy2."""
    return tuple(map(int, value._mpf_))


# Pickles call the next two functions by name.


def number(digits: int, value: Any) -> mpmath.mpf:
    return kind(digits)(value)


def _result(digits: int, parts: tuple[int, ...]) -> mpmath.mpf:
    sign, mantissa, exponent, length = map(int, parts)
    return kind(digits).context.make_mpf((sign, libmp.MPZ(mantissa), exponent, length))


def _format(self: Any, specification: str) -> str:
    if not specification:
        return str(self)
    rounds = "." in specification or specification[-1] in "eEfFgG%"
    text = self.context.nstr(self, self.context.dps) if rounds else str(self)
    return format(Decimal(text), specification)
