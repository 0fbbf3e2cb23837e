"""The result of solving a game for two sides."""

from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from chancegames.stochastic.play.opponent import prices
from chancegames.stochastic.play.profile import StrategyProfile, labels
from chancegames.stochastic.rules.certificate import Certificate
from chancegames.stochastic.rules.game import CHANCE, Game, Number, State

if TYPE_CHECKING:
    import pandas as pd


class Solution(StrategyProfile):
    """A strategy for each side, at every state that can be reached from the start.

    `low` is what the strategy of "max" guarantees from the start against a best reply, and
    `high` is what that of "min" concedes. `value` is midway between them.
    """

    def __init__(self, certificate: Certificate, game: Game) -> None:
        super().__init__(certificate.strategies, certificate.exact)
        self.certificate, self.game = certificate, game
        self.low, self.high = self._bounds(0)
        self.value = self._value(0)

    def __repr__(self) -> str:
        return f"<Solution: value {float(self.value):.10g}, {self.states:,} states>"

    def bounds_at(self, state: State) -> tuple[Number, Number]:
        """The two guarantees from `state`."""
        return self._bounds(self._number(state))

    def value_at(self, state: State) -> Number:
        """What `state` is worth to "max", its own reward included."""
        return self._value(self._number(state))

    def options(self, state: State) -> "pd.Series | pd.DataFrame":
        """What `state` is worth to "max" after each move, if best play follows.

        Where both choose it is a table, with a row for each choice of "max".
        """
        import pandas as pd

        graph, number = self._graph, self._deciding(state)
        lines = ([(link, graph.chance[link]) for link in cell] for cell in graph.cells(number))
        worth = [self._shown(self.certificate.worth(number, line)) for line in lines]
        rows, columns = graph.labels(number)
        if not graph.is_simultaneous[number]:
            moves = columns if self._movers(number) == [1] else rows
            return pd.Series(worth, labels(moves, "move"), name="value")
        table = np.reshape(worth, (len(rows), len(columns)))
        return pd.DataFrame(table, labels(rows, "max"), labels(columns, "min"))

    def _prices(self, number: int, side: int) -> list[Number]:
        return prices(self.certificate, number, side)

    def _bounds(self, number: int) -> tuple[Number, Number]:
        low, high = self.certificate.low[number], self.certificate.high[number]
        least, most = self._shown(low), self._shown(high)
        if least > low:  # as when fractions have been solved in place of floats
            least = float(np.nextafter(least, -np.inf))
        if most < high:
            most = float(np.nextafter(most, np.inf))
        return least, most

    def _value(self, number: int) -> Number:
        return self._shown(self.certificate.value(number))

    def _discount(self, number: int) -> Number:
        return self._factor if self._graph.turn[number] > CHANCE else 1

    @cached_property
    def _factor(self) -> Number:
        return self._as_exact(self.certificate.discount)


class BoundsApartError(ValueError):
    """No strategies were found whose guarantees meet. `solution` holds the best that were."""

    def __init__(self, message: str, solution: Solution) -> None:
        super().__init__(message)
        self.solution, self.low, self.high = solution, solution.low, solution.high
