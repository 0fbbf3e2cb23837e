"""Real roots of polynomials with whole coefficients, isolated and compared exactly."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache, total_ordering
from itertools import pairwise
from math import floor
from typing import Any

import sympy

from chancegames.stochastic.rules.symbolic import RING, polynomial_at

Polynomial = Any  # an element of RING


@total_ordering
class Root:
    """The real root of an irreducible polynomial with this `index`, from `low` to `high`."""

    def __init__(self, polynomial: Polynomial, index: int, low: Fraction, high: Fraction) -> None:
        self.polynomial, self.index, self.low, self.high = polynomial, index, low, high

    @classmethod
    def rational(cls, point: Fraction) -> "Root":
        return cls(point.denominator * RING.gens[0] - point.numerator, 0, point, point)

    @property
    def is_rational(self) -> bool:
        return self.low == self.high

    def bisect(self) -> None:
        if not self.is_rational:
            middle = (self.low + self.high) / 2
            signs = {polynomial_at(self.polynomial, x) > 0 for x in (self.low, middle)}
            self.low, self.high = (middle, self.high) if len(signs) == 1 else (self.low, middle)

    def __eq__(self, other: Any) -> bool:
        return (self.polynomial, self.index) == (other.polynomial, other.index)

    def __lt__(self, other: "Root") -> bool:
        while self != other and not (self.high < other.low or other.high < self.low):
            self.bisect()
            other.bisect()
        return self != other and self.high < other.low

    def is_root_of(self, polynomial: Polynomial) -> bool:
        if (
            polynomial
            and not self.is_rational
            and not _may_have_root(polynomial, self.low, self.high)
        ):
            return False
        return not polynomial.prem(self.polynomial)

    def expression(self, symbol: sympy.Symbol) -> sympy.Expr:
        return sympy.rootof(sympy.Poly(self.polynomial.as_expr(symbol), symbol), self.index)


End = Root | None  # None where an interval goes on for ever


def points_between(left: End, right: End) -> Iterable[Fraction]:
    """Different rational points strictly between two ends, simple ones first."""
    while left and right and 4 * max(r.high - r.low for r in (left, right)) > right.low - left.high:
        left.bisect()
        right.bisect()
    low = left.high if left else right.low - 2 if right else Fraction(-1)
    high = right.low if right else low + 2
    unit = Fraction(2) ** -((1 / (high - low)).__ceil__().bit_length() + 3)
    while True:
        point = floor((low * 3 + high * 4) / 7 / unit) * unit + unit / 3
        if low < point < high:
            yield point
        unit /= 2


def root_free(
    polynomials: Iterable[Polynomial], point: Fraction, left: End, right: End
) -> tuple[End, End]:
    """The widest open interval round `point`, within these ends, in which none has a root.

    Raises ZeroDivisionError if one vanishes at the point itself.
    """
    here = Root.rational(point)
    for polynomial in sorted(polynomials, key=lambda f: f.degree()):
        if left and right and not _may_have_root(polynomial, left.low, right.high):
            continue
        for root in _real_roots(polynomial):
            if root == here:
                raise ZeroDivisionError
            if root < here and (not left or left < root):
                left = _tightened(root)
            elif here < root and (not right or root < right):
                right = _tightened(root)
    return left, right


def _tightened(root: Root) -> Root:
    while root.high - root.low > Fraction(1, 2**12):
        root.bisect()
    return root


def _may_have_root(polynomial: Polynomial, low: Fraction, high: Fraction) -> bool:
    """Descartes' rule of signs, on the open interval. It is quick, and errs only towards True."""
    common = low.denominator * high.denominator
    a, b = int(low * common), int(high * common)
    # Horner's rule for the polynomial at (a + b t) / (common (1 + t)), times its denominator.
    first, *rest = map(int, polynomial.to_dense())
    moved, power = [first], [1]
    for coefficient in rest:
        power = [common * (x + y) for x, y in pairwise([0, *power, 0])]
        products = zip(pairwise([0, *moved, 0]), power)
        moved = [b * x + a * y + coefficient * z for (x, y), z in products]
    return min(moved) < 0 < max(moved)


@lru_cache(10_000)
def _real_roots(polynomial: Polynomial) -> list[Root]:
    return [root for factor, _ in polynomial.factor_list()[1] for root in _isolated(factor)]


@lru_cache(10_000)
def _isolated(irreducible: Polynomial) -> list[Root]:
    dense = [*map(int, irreducible.to_dense())]
    if len(dense) == 2:
        return [Root.rational(Fraction(-dense[1], dense[0]))]
    intervals = sympy.Poly(dense, RING.symbols[0]).intervals(sqf=True)
    return [
        Root(irreducible, index, *(Fraction(int(x.p), int(x.q)) for x in ends))
        for index, ends in enumerate(intervals)
    ]
