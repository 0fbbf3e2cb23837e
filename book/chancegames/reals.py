"""One exact form for every kind of real number that the book uses."""

from decimal import Context, Decimal
from fractions import Fraction
from numbers import Rational
from typing import Any

SYMBOLIC_DIGITS = 60


def exact(number: Any, digits: int = SYMBOLIC_DIGITS) -> Fraction:
    """The value of a Python, NumPy, mpmath or SymPy real number, as a Fraction.

    A float means the decimal that it prints as, so 0.1 is one tenth, and so does an mpf if that
    decimal would give it back. An irrational SymPy expression is evaluated to `digits` digits.
    Anything else raises TypeError, and an infinity or a NaN raises ValueError.
    """
    if isinstance(number, Rational):
        return Fraction(int(number.numerator), int(number.denominator))
    if hasattr(number, "evalf") and not hasattr(number, "_mpf_"):
        number = number.evalf(digits)
    if hasattr(number, "_mpf_"):
        return _binary(number)
    if isinstance(number, float | Decimal) or hasattr(number, "dtype"):
        try:
            return Fraction(str(number))
        except ValueError:
            raise ValueError(f"{number} is not a finite number") from None
    raise TypeError(f"expected a real number, not {type(number).__name__}")


def typed(text: str) -> Fraction:
    """A number as people type it, such as "5/8", "0.625" or "0,625", or else a ValueError."""
    try:
        return Fraction(text.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    except ZeroDivisionError:
        raise ValueError(f"{text} is not a number") from None


def _binary(number: Any) -> Fraction:
    from mpmath import libmp

    raw = number._mpf_
    if raw in (libmp.finf, libmp.fninf, libmp.fnan):
        raise ValueError(f"{number} is not a finite number")
    bits = number._prec if hasattr(number, "evalf") else number.context.prec
    printed = Fraction(Decimal(libmp.to_str(raw, libmp.prec_to_dps(bits))))
    if libmp.from_rational(printed.numerator, printed.denominator, bits, "n") == raw:
        return printed
    return Fraction(*map(int, libmp.to_rational(raw)))


def decimal(number: Any, digits: int = SYMBOLIC_DIGITS) -> Decimal:
    """`number` to `digits` significant digits, in a type that `format` understands."""
    value = exact(number, digits)
    return Context(prec=digits).divide(Decimal(value.numerator), Decimal(value.denominator))
