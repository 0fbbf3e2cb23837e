"""The simplex method for a matrix game, in whole numbers, so that no tie is ever misjudged."""

from collections.abc import Sequence
from math import lcm

from chancegames.stochastic.rules.game import Number


def weights(payoffs: Sequence[Sequence[Number]]) -> tuple[list[int], list[int]]:
    """Whole numbers in proportion to a best mixture of the rows, and to one of the columns."""
    rows, columns = _solve(payoffs)
    height, width = len(payoffs), len(payoffs[0])
    return [rows.get(i, 0) for i in range(height)], [columns.get(j, 0) for j in range(width)]


def basis(payoffs: Sequence[Sequence[Number]]) -> tuple[list[int], list[int]]:
    """As many rows as columns, within which each best mixture leaves the other side indifferent."""
    rows, columns = _solve(payoffs)
    return sorted(rows), sorted(columns)


def _solve(payoffs: Sequence[Sequence[Number]]) -> tuple[dict[int, int], dict[int, int]]:
    """The weights of the rows and the columns in the last basis.

    The entries are floats or Fractions. Scaled and shifted to positive integers, they make the
    program: maximise sum(y) subject to payoffs @ y <= 1. The rows' mixture is its dual.
    """
    ratios = [[entry.as_integer_ratio() for entry in row] for row in payoffs]
    scale = lcm(*{below for row in ratios for _, below in row})
    table = [[above * (scale // below) for above, below in row] for row in ratios]
    shift = 1 - min(map(min, table))
    height, width = len(table), len(table[0])
    table = [[entry + shift for entry in row] + [1] for row in table] + [[-1] * width + [0]]
    across, down = list(range(width)), list(range(width, width + height))
    divisor, stalled = 1, False
    while improving := [j for j in range(width) if table[-1][j] < 0]:
        # The steepest column is quickest. After a pivot that gains nothing, Bland's rule of the
        # least label keeps the method from going round in a circle.
        j = min(improving, key=(across if stalled else table[-1]).__getitem__)
        i = _tightest(table, j, down)
        stalled = table[i][-1] == 0
        divisor = _pivot(table, i, j, divisor)
        across[j], down[i] = down[i], across[j]
    rows = {label - width: weight for label, weight in zip(across, table[-1]) if label >= width}
    return rows, {label: row[-1] for label, row in zip(down, table) if label < width}


def _tightest(table: list[list[int]], j: int, labels: list[int]) -> int:
    """The row that first stops column j from growing, with ties to the least label."""
    best, *others = (i for i in range(len(labels)) if table[i][j] > 0)
    for i in others:
        ahead = table[i][-1] * table[best][j] - table[best][-1] * table[i][j]
        if ahead < 0 or (ahead == 0 and labels[i] < labels[best]):
            best = i
    return best


def _pivot(table: list[list[int]], i: int, j: int, divisor: int) -> int:
    """Exchange row i with column j. Every entry stays a whole multiple of 1/pivot."""
    lead, pivot = table[i], table[i][j]
    for k, row in enumerate(table):
        if k != i:
            factor = row[j]
            table[k] = [(a * pivot - factor * b) // divisor for a, b in zip(row, lead)]
            table[k][j] = -factor
    lead[j] = divisor
    return pivot
