"""Bottomley's forward recursion, run from a guess at v[0] until it fails."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

from chancegames._arguments import whole
from chancegames.reals import exact, typed

MAX_STEPS = 20
MAX_DIGITS = 100


@dataclass(frozen=True)
class Trial:
    """A guess's sequence, up to and including the step at which it left the corridor."""

    values: tuple[Fraction, ...]
    verdict: Literal["low", "high", "undecided"]

    @property
    def step(self) -> int:
        """The index of the last value: the step that failed, unless the verdict is undecided."""
        return len(self.values) - 1


def trial(guess: Any, steps: int = MAX_STEPS) -> Trial:
    """Run the recursion from `guess`, in exact fractions, for at most `steps` steps.

    A guess fails low at the first n with x[n] <= n, and high at the first with
    x[n] >= 1 + x[n-1]. Equality counts as failure, so the recursion never divides by zero.
    The fractions grow exponentially in length, which is why the guess's digits are limited.
    """
    steps = whole("steps", steps, 1, MAX_STEPS)
    try:
        first = typed(guess) if isinstance(guess, str) else exact(guess)
    except (TypeError, ValueError):
        raise ValueError(f"guess must be a decimal or a fraction, not {guess!r}") from None
    if first.denominator > 10**MAX_DIGITS:
        raise ValueError(
            f"guess must have at most {MAX_DIGITS} decimals, or as long a denominator; "
            "certificate.verify checks longer ones"
        )
    x = [first, 2 * first]
    for n in range(1, steps + 1):
        if x[n] <= n:
            return Trial(tuple(x), "low")
        if x[n] >= 1 + x[n - 1]:
            return Trial(tuple(x), "high")
        if n < steps:
            x.append(x[n] * (1 + x[n - 1] - n) / (1 + x[n - 1] - x[n]))
    return Trial(tuple(x), "undecided")
