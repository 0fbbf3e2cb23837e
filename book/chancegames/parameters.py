"""What a chapter does with its parameters: read them, and skip what they rule out."""

from fractions import Fraction
from typing import Any

from chancegames._arguments import whole
from chancegames.reals import exact
from chancegames.reals import typed as read
from chancegames.tables import cut

__all__ = ["applies", "number", "typed", "whole"]

MAX_DECIMALS = 20
SKIPPED = "Skipped, because it holds only for the printed rules"


def number(name: str, value: Any, above: Any, below: Any) -> Fraction | int:
    """`value`, which may be text such as "5/8", exactly. It lies strictly between the limits."""
    try:
        found = read(value) if isinstance(value, str) else exact(value)
    except (TypeError, ValueError):
        raise ValueError(f"{name} must be a decimal or a fraction, not {value!r}") from None
    if not exact(above) < found < exact(below):
        raise ValueError(f"{name} must be above {above:,} and below {below:,}, not {value}")
    if found.denominator > 10**MAX_DECIMALS:
        raise ValueError(f"{name} must have at most {MAX_DECIMALS} decimals, not {value}")
    return int(found) if found.denominator == 1 else found


def typed(name: str, value: Any, above: Any, below: Any) -> str:
    """A `number` as text that Fraction, mpmath and SymPy read alike: a decimal, if it is one."""
    found = number(name, value, above, below)
    if 10**MAX_DECIMALS % found.denominator:
        return str(found)
    return cut(found, MAX_DECIMALS).rstrip("0").rstrip(".")


def applies(as_printed: bool, subject: str) -> bool:
    """Whether to go on with `subject`, which holds only for the printed rules. If not, say so."""
    if not as_printed:
        print(f"{SKIPPED}: {subject}.")
    return as_printed
