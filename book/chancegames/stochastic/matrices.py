"""One table of payoffs, solved by itself."""

from collections.abc import Sequence
from fractions import Fraction
from numbers import Rational
from typing import Any, NamedTuple

from chancegames.reals import exact
from chancegames.stochastic.find import matrix_games, simplex
from chancegames.stochastic.find.matrix_games import MAX_SIMPLEX, SCIPY_ENTRIES
from chancegames.stochastic.rules.game import Mixture, Number
from chancegames.stochastic.rules.numbers import dot
from chancegames.stochastic.rules.reading import read_table


class MatrixSolution(NamedTuple):
    """The value to "max", her chance of each row, and the other side's of each column.

    A mixture is a tuple. Where the choices have names it is a dictionary, or a DataFrame's Series.
    """

    value: Number
    rows: Any
    columns: Any


def matrix_game(payoffs: Any) -> MatrixSolution:
    """Solve a table of payoffs to the side that picks the row.

    The answer is in Fractions if every entry is a whole number or a fraction, and else in floats.
    Either way, the two mixtures have been checked against every reply.

    >>> matrix_game([[3, -1], [-2, 1]]).value
    Fraction(1, 7)
    >>> matrix_game({"heads": {"odd": 3, "even": -1}, "tails": {"odd": -2, "even": 1}}).rows
    {'heads': Fraction(3, 7), 'tails': Fraction(4, 7)}
    """
    is_frame = hasattr(payoffs, "to_numpy")
    listed = payoffs.to_numpy() if is_frame else payoffs
    table, names = read_table(listed.tolist() if hasattr(listed, "tolist") else listed, "payoffs")
    value, *mixtures = _solve(table)
    if is_frame:
        import pandas as pd

        for side, labels in enumerate(payoffs.axes):
            if not labels.equals(pd.RangeIndex(len(labels))):
                mixtures[side] = pd.Series(mixtures[side], labels, name="chance")
    rows, columns = (dict(zip(labels, x)) if labels else x for labels, x in zip(names, mixtures))
    return MatrixSolution(value, rows, columns)


def _solve(given: Sequence[Sequence[object]]) -> tuple[Number, Mixture, Mixture]:
    try:
        table = [[exact(entry) for entry in row] for row in given]
    except (TypeError, ValueError) as fault:
        raise type(fault)(f"payoffs must be finite numbers: {fault}") from None
    in_floats = not all(isinstance(entry, Rational) for row in given for entry in row)
    if in_floats and len(table) * len(table[0]) > SCIPY_ENTRIES:
        floats = [[float(entry) for entry in row] for row in table]
        if (found := matrix_games.solve(floats)).met(floats):
            return (found.low + found.high) / 2, found.player, found.house
    if max(len(table), len(table[0])) > MAX_SIMPLEX and not in_floats:
        raise ValueError(
            f"exact payoffs may have at most {MAX_SIMPLEX} rows and columns: give floats instead"
        )
    if min(len(table), len(table[0])) > MAX_SIMPLEX:
        raise ValueError(
            f"the payoffs differ too much in size for floating point, which shows only that the "
            f"value is between {found.low:.12g} and {found.high:.12g}"
        )
    rows, columns = (tuple(Fraction(w, sum(ws)) for w in ws) for ws in simplex.weights(table))
    value = min(dot(rows, column) for column in zip(*table))
    if value != max(dot(columns, row) for row in table):
        raise ArithmeticError("the two mixtures do not prove each other best")
    if in_floats:
        return float(value), tuple(map(float, rows)), tuple(map(float, columns))
    return value, rows, columns
