"""A reader's strategy, however it was given, as a chance for each gap."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import islice
from math import ulp
from numbers import Rational
from typing import Any

from chancegames._arguments import ordered
from chancegames.reals import exact

MAX_TABLE = 100_000
COIN = Fraction(1, 2)
# A smaller chance is read as this one. No float can tell, and its exact form may fill the memory.
NEGLIGIBLE = 1e-300


@dataclass(frozen=True)
class Strategy:
    """`at(n)` is the chance of the emptier box. It is constant from gap `steady`, if known."""

    at: Callable[[int], Fraction]
    steady: int | None
    rounding: Callable[[int], float] = lambda gap: 0  # how far off a chance may be

    def held_from(self, gap: int) -> "Strategy":
        """The strategy that agrees with this one up to `gap`, and then stops changing."""
        return Strategy(lambda n: self.at(min(n, gap)), gap)


def read(name: str, given: Any) -> Strategy:
    """Accept a constant, a function of the gap, a list from gap 0, or a dict keyed by gap."""
    if callable(given):
        answer = cache(lambda n: _call(name, given, n))
        at = cache(lambda n: _chance(f"{name}({n})", answer(n)) if n else COIN)
        return Strategy(at, None, lambda n: 0 if isinstance(answer(n), Rational) else ulp(1))
    if hasattr(given, "to_dict") and given.ndim == 1:  # a Series says which gap each entry is for
        if not given.index.is_unique:
            raise ValueError(f"{name} must have only one entry for each gap")
        given = given.to_dict()
    if isinstance(given, Mapping):
        entries = {0: COIN, **given}
        if not given or set(entries) != set(range(len(entries))):
            raise ValueError(f"{name} must have an entry for each gap 1, 2, 3, ... up to its last")
        table = [entries[n] for n in range(len(entries))]
    elif isinstance(given, Iterable) and not isinstance(given, str):
        table = list(islice(ordered(name, given, "a chance for each gap"), MAX_TABLE + 1))
    else:
        table = [COIN, _chance(name, given)]
    if not 0 < len(table) <= MAX_TABLE:
        raise ValueError(f"{name} must have from 1 to {MAX_TABLE:,} entries")
    chances = [_chance(f"{name}[{n}]", entry) for n, entry in enumerate(table)]
    if chances[0] != COIN:
        raise ValueError(
            f"{name}[0] must be 1/2, not {table[0]}: a table starts at gap 0, where the boxes are "
            "tied and a coin is tossed. If yours starts at gap 1, put 0.5 in front"
        )
    return Strategy(chances.__getitem__, None).held_from(len(chances) - 1)


def _call(name: str, function: Callable[[int], Any], gap: int) -> Any:
    try:
        return function(gap)
    except (ArithmeticError, LookupError) as error:
        raise ValueError(
            f"{name}({gap}) failed ({error}): a function must answer at every gap. "
            "Pass a table instead, and its last entry will repeat"
        ) from error


def _chance(name: str, value: Any) -> Fraction:
    try:
        if not isinstance(value, str) and 0 < value < NEGLIGIBLE:
            value = NEGLIGIBLE
        chance = Fraction(value) if isinstance(value, str) else exact(value)
    except (TypeError, ValueError, ZeroDivisionError):
        raise ValueError(f"{name} must be a probability, not {value!r}") from None
    if not 0 <= chance <= 1:
        raise ValueError(f"{name} must be a probability from 0 to 1, not {value}")
    return chance
