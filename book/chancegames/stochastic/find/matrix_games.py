"""Zero-sum matrix games, in floating point: "max" picks a row, and "min" a column."""

from collections.abc import Iterator, Sequence
from math import isfinite
from operator import mul
from typing import NamedTuple

import numpy as np

from chancegames.stochastic.find import simplex
from chancegames.stochastic.rules.game import Number
from chancegames.stochastic.rules.numbers import EPSILON

MAX_SIMPLEX = 100  # rows or columns, for pivots in whole numbers
SCIPY_ENTRIES = 400  # up to which those pivots cost little more than calling SciPy
NEGLIGIBLE = 1e-14  # a chance that may be only the rounding of a tie
MET = 1e-10  # of the mean swing from the value: how near the two guarantees must come

Matrix = Sequence[Sequence[float]]
Mixture = tuple[float, ...]


class MatrixBounds(NamedTuple):
    """Two best mixtures, with what the player's guarantees and what the house's concedes."""

    low: float
    high: float
    player: Mixture
    house: Mixture

    def met(self, payoffs: Sequence[Sequence[Number]]) -> bool:
        """Whether the guarantees agree, judged only by the entries that the mixtures can reach."""
        swings = ([abs(entry - self.low) for entry in row] for row in payoffs)
        stake = _mean(self.player, [_mean(self.house, row) for row in swings])
        rounding = (len(self.player) + len(self.house)) * EPSILON * abs(self.low)
        return self.high - self.low <= MET * stake + rounding


def solve(payoffs: Sequence[Sequence[Number]]) -> MatrixBounds:
    """Solve a matrix game, in floating point.

    `low` and `high` are worked out afresh from the two mixtures, so they enclose the value
    (to rounding) however loosely the linear program was solved.
    """
    rows = [[float(entry) for entry in row] for row in payoffs]
    if not rows or not rows[0] or any(len(row) != len(rows[0]) for row in rows):
        raise ValueError("payoffs must be a rectangular table with at least one entry")
    if not all(isfinite(entry) for row in rows for entry in row):
        raise ValueError("payoffs must be finite numbers")
    columns = list(zip(*rows))
    for player, house in _proposals(rows, columns):
        (low, player), (least, house) = _guarantee(player, columns, 1), _guarantee(house, rows, -1)
        found = MatrixBounds(low, -least, player, house)
        if len(rows) * len(columns) <= SCIPY_ENTRIES or found.met(rows):
            break
    return found


def _proposals(rows: Matrix, columns: Matrix) -> Iterator[tuple[Mixture, Mixture]]:
    """Mixtures to try, the quickest first. A small table's first are as good as floats can be."""
    entries = len(rows) * len(columns)
    if pure := _saddle_point(rows, columns):
        yield pure
    elif entries == 4:
        yield _two_by_two(rows)
    elif entries > SCIPY_ENTRIES:
        yield _uniform(rows), _uniform(columns)
        # HiGHS sees about ten digits below the largest entry. One that is far larger than the rest
        # is most likely a move forbidden, and is as well forbidden by a smaller penalty.
        shifted = np.array(rows) - np.median(rows)
        sizes = np.unique(abs(shifted[shifted != 0]))
        for limit in [np.inf, *(100 * sizes[:-1][sizes[1:] > 100 * sizes[:-1]])[::-1]]:
            yield from _linear_program(shifted.clip(-limit, limit))
    if min(len(rows), len(columns)) <= MAX_SIMPLEX:
        yield _pivoted(rows)


def _uniform(lines: Matrix) -> Mixture:
    return (1 / len(lines),) * len(lines)


def _guarantee(mixture: Mixture, replies: Matrix, sign: int) -> tuple[float, Mixture]:
    """What a mixture is sure of, and the mixture, without any negligible chance that is no use."""
    if any(0 < chance < NEGLIGIBLE for chance in mixture):
        tidy = _normalised(np.where(np.array(mixture) < NEGLIGIBLE, 0, mixture))
        rounding = (len(mixture) + 4) * EPSILON
        least = min(
            sign * _mean(mixture, reply) - rounding * _mean(mixture, [*map(abs, reply)])
            for reply in replies
        )
        if (sure := min(sign * _mean(tidy, reply) for reply in replies)) >= least:
            return sure, tidy
    return min(sign * _mean(mixture, reply) for reply in replies), mixture


def _mean(chances: Mixture, payoffs: Sequence[float]) -> float:
    return sum(map(mul, chances, payoffs))


def _saddle_point(rows: Matrix, columns: Matrix) -> tuple[Mixture, Mixture] | None:
    """The two pure strategies, if the best row minimum is also the least column maximum."""
    worst = [min(row) for row in rows]
    best = [max(column) for column in columns]
    if max(worst) < min(best):
        return None
    row, column = worst.index(max(worst)), best.index(min(best))
    return (
        tuple(float(i == row) for i in range(len(rows))),
        tuple(float(j == column) for j in range(len(columns))),
    )


def _two_by_two(rows: Matrix) -> tuple[Mixture, Mixture]:
    """The indifference equations, which apply because there is no saddle point."""
    (a, b), (c, d) = ([entry / 4 for entry in row] for row in rows)  # so that none overflows
    spread = (a - b) + (d - c)
    return ((d - c) / spread, (a - b) / spread), ((d - b) / spread, (a - c) / spread)


def _pivoted(rows: Matrix) -> tuple[Mixture, Mixture]:
    player, house = simplex.weights(rows)
    total = sum(player)  # the two programs have one optimum, so it serves for both
    return tuple(w / total for w in player), tuple(w / total for w in house)


def _linear_program(payoffs: np.ndarray) -> Iterator[tuple[Mixture, Mixture]]:
    """Rescale the payoffs to lie in [1, 2], and maximise sum(y) subject to payoffs @ y <= 1.

    The house's mixture is proportional to y, and the player's to the dual solution.
    """
    from scipy.optimize import linprog

    payoffs = 1 + (payoffs - payoffs.min()) / np.ptp(payoffs)
    height, width = payoffs.shape
    result = linprog(
        -np.ones(width),
        A_ub=payoffs,
        b_ub=np.ones(height),
        method="highs-ds",
        options={"primal_feasibility_tolerance": 1e-10, "dual_feasibility_tolerance": 1e-10},
    )
    if result.success:
        yield _normalised(-result.ineqlin.marginals), _normalised(result.x)


def _normalised(weights: np.ndarray) -> Mixture:
    weights = np.where(weights > 0, weights, 0.0)
    return tuple((weights / weights.sum()).tolist())
