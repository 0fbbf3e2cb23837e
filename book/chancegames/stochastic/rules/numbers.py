"""The rules' numbers as fractions, and the limits of floating point."""

import sys
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from math import isqrt, lcm, ulp
from numbers import Rational

import numpy as np

from chancegames._moves import Sum
from chancegames.reals import exact
from chancegames.stochastic.rules.game import Given

EPSILON = sys.float_info.epsilon  # twice the most that one operation can be out by
SMALLEST_NORMAL = sys.float_info.min  # below this, a float has fewer digits
SMALLEST = ulp(0.0)
SUM_TOLERANCE = 1e-9  # how far chances may be from adding up to 1, or one of them below 0
EVIDENT = 10**10  # fewer than one float in a million is so simple a fraction by accident
EVIDENT_INTEGER = 10**13  # and one in five hundred so short a whole number


def literal(number: Given) -> Fraction:
    """The very number that is stored, to its last binary digit."""
    if type(number) is Fraction:
        return number
    if type(number) is Sum:
        return sum(map(literal, number.parts), Fraction(0))
    if hasattr(number, "as_integer_ratio"):
        return Fraction(*number.as_integer_ratio())
    if isinstance(number, Rational) or hasattr(number, "_mpf_"):
        return exact(number)
    return Fraction(float(number))


def evident(number: Given) -> Fraction:
    """The fraction that a number stands for, if there can be no doubt of it."""
    if isinstance(number, Rational):
        return literal(number)
    if type(number) is Sum:
        return sum(map(evident, number.parts), Fraction(0))
    if isinstance(number, float | np.bool_):
        return _evident_float(float(number))
    return _short_decimal(number)


@cache
def _evident_float(number: float) -> Fraction:
    if number.is_integer():
        whole = int(number)
        if not whole or abs(whole // (whole & -whole)) < EVIDENT_INTEGER:  # its odd part
            return Fraction(whole)
    elif abs(number) > 1 / EVIDENT:
        simple = Fraction(number).limit_denominator(isqrt(int(EVIDENT / abs(number))) + 1)
        if float(simple) == number:
            return simple
    return _short_decimal(number)


def _short_decimal(number: Given) -> Fraction:
    if getattr(number, "is_irrational", False):
        raise ValueError(f"{number} is irrational, so no fraction stands for it")
    value = exact(number)
    if type(number).__name__ != "Decimal" and Fraction(f"{float(value):.7e}") != value:
        raise ValueError(f"{number} has been rounded, and does not say what fraction it stands for")
    return value


def dot(weights: Iterable[Fraction | int], values: Iterable[Fraction | int]) -> Fraction:
    """A sum of products of fractions. Cancelling is the slow part, so it is done only once."""
    terms = [
        (w.numerator * x.numerator, w.denominator * x.denominator) for w, x in zip(weights, values)
    ]
    common = lcm(*{below for _, below in terms})
    return Fraction(sum(above * (common // below) for above, below in terms), common)
