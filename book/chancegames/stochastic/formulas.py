"""The value of a game as a formula in the one symbol that its rules hold."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from chancegames.stochastic.rules.game import Game, Given, State
from chancegames.stochastic.solution import Solution

if TYPE_CHECKING:
    import pandas as pd
    import sympy
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

PLOTTED_POINTS = 300


class Interval(NamedTuple):
    low: "sympy.Expr"
    high: "sympy.Expr"
    formula: "sympy.Expr"
    changes: Mapping[State, object]


class Formula:
    """`value` holds strictly between the two ends, and changes its form at the `breaks`.

    At a break it is the value there, or nan if that is not known. `ends` has the values at the
    ends themselves, where a chance may vanish, with None for one that has no value.
    `at(x)` is the game solved exactly at one value of the symbol, strategies and all.
    """

    def __init__(
        self,
        symbol: "sympy.Symbol",
        intervals: list[Interval],
        at_breaks: list["sympy.Expr | None"],
        ends: tuple[Any, Any],
        at: Callable[[Given], Solution],
    ) -> None:
        """`at_breaks` has None wherever the two formulas meet in the value."""
        import sympy

        self.symbol, self.ends, self.at, self._intervals = symbol, ends, at, intervals
        self.breaks = tuple(interval.high for interval in intervals[:-1])
        first, last = intervals[0], intervals[-1]
        cases = [(sympy.nan, (symbol < first.low) | (symbol > last.high))]
        for (_, point, formula, _), special in zip(intervals, at_breaks):
            if special is None:
                cases.append((formula, sympy.Le(symbol, point, evaluate=False)))
            else:
                cases.append((formula, sympy.Lt(symbol, point, evaluate=False)))
                cases.append((special, sympy.Eq(symbol, point, evaluate=False)))
        self.value = last.formula
        if self.breaks:
            self.value = sympy.Piecewise(*cases, (last.formula, True), evaluate=False)

    def __repr__(self) -> str:
        first, last = self._intervals[0], self._intervals[-1]
        span = f"{first.low} < {self.symbol} < {last.high}"
        if self.breaks:
            points = ", ".join(f"{float(point):.10g}" for point in self.breaks)
            return f"<Formula for {span}, which changes at {points}>"
        return f"<Formula for {span}: {self.value}>"

    def frame(self) -> "pd.DataFrame":
        """A row for each interval: its ends, its formula, and the moves that changed there."""
        import pandas as pd

        return pd.DataFrame(self._intervals, dtype=object).rename_axis("interval")

    def plot(self, ax: "Axes | None" = None) -> "Figure":
        """The value against the symbol, with the breaks marked."""
        from chancegames import style

        figure, ax = style.new_figure(f"${self.symbol}$", 'Value to "max"', 3.3, ax)
        edges = [float(self._intervals[0].low), *(float(each.high) for each in self._intervals)]
        finite = [x for x in edges if np.isfinite(x)] or [0.0]
        reach = max(finite[-1] - finite[0], abs(finite[0]), abs(finite[-1]), 1)
        edges = np.clip(edges, finite[0] - reach, finite[-1] + reach).tolist()
        for low, high, interval in zip(edges, edges[1:], self._intervals):
            count = 8 + int(PLOTTED_POINTS * (high - low) / (edges[-1] - edges[0]))
            points = low + (high - low) * np.linspace(1e-9, 1 - 1e-9, count)
            ax.plot(points, _heights(interval.formula, self.symbol, points), color=style.PLAYER)
            if interval is not self._intervals[-1]:
                ax.axvline(high, color=style.GREY, lw=1, ls=":")
                ax.plot(high, ax.lines[-2].get_ydata()[-1], "o", color=style.HOUSE, ms=5, zorder=3)
        return figure


def _heights(formula: "sympy.Expr", symbol: "sympy.Symbol", points: np.ndarray) -> list[float]:
    """In fractions, since a polynomial of high degree loses all its digits in floats."""
    import sympy

    above, below = (sympy.Poly(part, symbol) for part in sympy.fraction(sympy.together(formula)))
    return [float(above.eval(x) / below.eval(x)) for x in map(sympy.Rational, points)]


def formula(
    game: Game,
    start: State,
    between: tuple[Given, Given] = (0, 1),
    *,
    discount: Given = 1,
    progress: bool = True,
) -> Formula:
    """The value of a game whose chances or amounts hold a SymPy symbol, as a function of it.

    It is one rational function on each of some intervals, and each is proved throughout its own.

    >>> import sympy
    >>> from chancegames.games import PotLuck
    >>> class Bent(PotLuck):
    ...     def outcomes(self, state):
    ...         (_, four), (_, none) = super().outcomes(state).values()
    ...         return [(p, four), (1 - p, none)]
    >>> p = sympy.Symbol("p")
    >>> formula(Bent(), Bent().start).value
    -p**2/(p - 2)**2
    """
    from chancegames.stochastic.covering import Covering, solution_at  # which imports SymPy

    covering = Covering(game, start, between, discount, progress)
    intervals, at_breaks = covering.intervals()
    rows, at = [*map(Interval._make, intervals)], partial(solution_at, game, start, discount)
    return Formula(covering.symbol, rows, at_breaks, covering.ends(), at)
