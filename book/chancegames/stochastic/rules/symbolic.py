"""Rules that hold a symbol. Their numbers become rational functions of it.

This module imports SymPy, so only `formula` imports it, and only when it is called.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Any

import numpy as np
import sympy
from sympy.polys.euclidtools import dup_inner_gcd
from sympy.polys.fields import FracElement, field

from chancegames._states import named
from chancegames.stochastic.rules.adapters import Adapter, Carrier
from chancegames.stochastic.rules.game import Game, Given, State
from chancegames.stochastic.rules.graph import Graph
from chancegames.stochastic.rules.numbers import evident

FIELD, _ = field("x", sympy.ZZ)
RING = FIELD.ring

Function = Any  # an element of FIELD, or a plain number for a constant


@lru_cache(1000)
def constant(number: Fraction | int) -> FracElement:
    return FIELD.raw_new(RING(number.numerator), RING(number.denominator))


def as_function(number: Function) -> FracElement:
    if isinstance(number, FracElement):
        return number
    return FIELD.raw_new(number, RING.one) if hasattr(number, "ring") else constant(number)


def dot(weights: Iterable[Function], values: Iterable[Function]) -> FracElement:
    """A sum of products. Most come again under the next strategy, so they are remembered."""
    pairs = ((weight, value) for weight, value in zip(weights, values) if weight and value)
    return _dot(tuple((as_function(weight), as_function(value)) for weight, value in pairs))


@lru_cache(20_000)
def _dot(pairs: tuple[tuple[FracElement, FracElement], ...]) -> FracElement:
    """Cancelling is the slow part, so it is done only once."""
    if len(pairs) == 1 and pairs[0][0] == FIELD.one:
        return pairs[0][1]
    sums: dict[Any, Any] = {}
    for weight, value in pairs:
        below = weight.denom * value.denom
        sums[below] = sums.get(below, RING.zero) + weight.numer * value.numer
    above, below = RING.zero, RING.one
    for denominator, numerator in sums.items():
        _, mine, theirs = cofactors(below, denominator) if above else (0, RING.one, RING.one)
        above, below = above * theirs + numerator * mine, denominator * mine
    return ratio(above, below)


def cofactors(one: Any, other: Any) -> tuple[Any, ...]:
    """The greatest common divisor, and each divided by it. SymPy's dense form is the quicker."""
    return tuple(map(RING.from_list, dup_inner_gcd(one.to_dense(), other.to_dense(), sympy.ZZ)))


def ratio(above: Any, below: Any) -> FracElement:
    if below != RING.one:
        _, above, below = cofactors(above, below)
    return FIELD.raw_new(above, below) if below.LC > 0 else FIELD.raw_new(-above, -below)


def polynomial_at(polynomial: Any, point: Fraction) -> Fraction:
    top, bottom, degree = point.numerator, point.denominator, max(polynomial.degree(), 0)
    terms = (int(c) * top**k * bottom ** (degree - k) for (k,), c in polynomial.items())
    return Fraction(sum(terms), bottom**degree)


def at(function: Function, point: Fraction) -> Fraction:
    """Raises ZeroDivisionError at a pole."""
    if not isinstance(function, FracElement):
        return function
    return polynomial_at(function.numer, point) / polynomial_at(function.denom, point)


def all_at(functions: np.ndarray, point: Fraction) -> np.ndarray:
    known = {function: at(function, point) for function in {*functions.flat}}
    return np.array([known[x] for x in functions.flat], object).reshape(functions.shape)


def graph_at(graph: Graph, point: Fraction) -> Graph:
    """The game in fractions, at a point where no chance vanishes."""
    arrays = graph.chance, graph.reward, graph.payoff, graph.paid
    chance, reward, payoff, paid = (all_at(each, point) for each in arrays)
    return replace(graph, chance=chance, reward=reward, payoff=payoff, paid=paid)


class Symbolic(Adapter):
    """Each number carries its function. With a `point`, the rules are those at that point."""

    def __init__(self, game: Game, point: Fraction | None = None) -> None:
        super().__init__(game)
        self.point = point
        self.symbol: sympy.Symbol | None = None
        self._function = lru_cache(None, typed=True)(self._convert)

    def function(self, place: str, given: Given) -> FracElement:
        try:
            return self._function(given)
        except (TypeError, ValueError) as fault:
            raise type(fault)(f"{place}, {fault}") from None

    def _convert(self, given: Given) -> FracElement:
        if not getattr(given, "free_symbols", None):
            try:
                return constant(evident(given))
            except ValueError as fault:
                raise ValueError(f"{fault}. Write a Fraction") from None
        for symbol in sorted(given.free_symbols, key=str):
            self.symbol = self.symbol or symbol
            if symbol != self.symbol:
                raise ValueError(
                    f"there is a second symbol, {symbol}, beside {self.symbol}. A formula is in "
                    "one symbol: give the other a value"
                )
        floats = {x: sympy.Rational(evident(float(x))) for x in given.atoms(sympy.Float)}
        try:
            return FIELD.from_expr(given.xreplace(floats | {self.symbol: FIELD.symbols[0]}))
        except ValueError:
            raise ValueError(
                f"{given} is not a ratio of polynomials in {self.symbol} with rational coefficients"
            ) from None

    def amount(self, state: State, given: Given) -> Given:
        function = self.function(f"at the state {named(state)}", given)
        return Carrier(bool(function), function) if self.point is None else at(function, self.point)

    def chances(self, state: State, given: Sequence[Given]) -> Sequence[Given]:
        functions = [self.function(f"at the state {named(state)}", chance) for chance in given]
        if self.point is not None:
            return [at(function, self.point) for function in functions]
        if (total := dot(functions, [1] * len(functions))) != 1:
            raise ValueError(
                f"the probabilities at {named(state)} must add up to 1, but their sum is "
                f"{self.expression(total)}"
            )
        share = 1 / sum(map(bool, functions))
        return [Carrier(share * bool(function), function) for function in functions]

    def expression(self, function: Function) -> sympy.Expr:
        """In the reader's symbol, and factored."""
        function, symbol = as_function(function), self.symbol or FIELD.symbols[0]
        return sympy.factor(function.numer.as_expr(symbol) / function.denom.as_expr(symbol))
