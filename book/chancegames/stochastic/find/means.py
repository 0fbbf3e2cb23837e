"""What a cell is worth, from bounds on where it leads: exactly, or rounded outwards."""

from collections.abc import Sequence
from fractions import Fraction
from operator import mul

from chancegames.stochastic.find.elimination import bounded
from chancegames.stochastic.rules.numbers import EPSILON, SMALLEST_NORMAL, dot


class ExactMean:
    def __init__(self, discount: Fraction) -> None:
        self.factor = discount

    def __call__(
        self,
        chances: Sequence[Fraction],
        values: Sequence[Fraction],
        sign: int,
        reward: Fraction,
        payments: Sequence[Fraction],
        discounted: bool,
    ) -> Fraction:
        mean = dot(chances, values)
        if discounted:
            mean *= self.factor
        if payments:
            mean += dot(chances, payments)
        return bounded(mean + reward if reward else mean)


class RoundedMean:
    """`faint` is whether any chance is so small that it has lost digits."""

    def __init__(self, discount: Fraction, faint: bool) -> None:
        self.factor, self.leak, self.faint = float(discount), float(1 - discount), faint

    def __call__(
        self,
        chances: Sequence[float],
        values: Sequence[float],
        sign: int,
        reward: float,
        payments: Sequence[float],
        discounted: bool,
    ) -> float:
        """Up if `sign` is 1 and down if it is -1, by this sum's rounding and by the check's."""
        top, bottom = max(values), min(values)
        mean = sum(map(mul, chances, values))
        if bottom >= 0 and not (reward or payments or discounted or self.faint):  # the usual case
            swing = top - bottom
            size = mean + 2 * (swing if swing < 2 * mean else 2 * mean)
            bound = mean + sign * ((len(values) + 9) * EPSILON * size + 2 * SMALLEST_NORMAL)
            return top if bound > top else bottom if bound < bottom else bound
        size = abs(mean) if bottom >= 0 or top <= 0 else sum(map(abs, map(mul, chances, values)))
        cap = top if sign > 0 else bottom
        size, paid = EPSILON * size, EPSILON * abs(reward)
        swing = min(2 * size, EPSILON * top - EPSILON * bottom)
        if discounted:
            mean, size = mean * self.factor, size * max(self.factor, SMALLEST_NORMAL)
            swing = min(swing, 2 * size) + 2 * self.leak * size
            cap = cap if sign * cap > 0 else 0.0
        gaining = sign * reward > 0
        if payments:
            mean += sum(map(mul, chances, payments))
            paid += EPSILON * sum(map(abs, map(mul, chances, payments)))
            gaining |= max(payments) > 0 if sign > 0 else min(payments) < 0
        if self.faint:
            swing += sum(SMALLEST_NORMAL * abs(x) for x in (*values, *payments)) * 2 * EPSILON
        bound = mean + reward
        bound += sign * ((len(values) + 9) * (size + 2 * swing + 4 * paid) + 2 * SMALLEST_NORMAL)
        return bound if gaining or sign * bound < sign * cap else cap
