"""Policy iteration's arithmetic, in floating point.

When play is slow to end, neighbouring values differ only in their last digits. So a value is kept
as the sum of two floats, and advantages are summed from *differences*, which lose none.
"""

import zlib

import numpy as np

from chancegames.stochastic.find import matrix_games
from chancegames.stochastic.find.block import Block, Pair
from chancegames.stochastic.find.linear import Equations, Solver
from chancegames.stochastic.find.policy_iteration import (
    Evaluation,
    NoTotalError,
    TooSlowError,
    improve,
)
from chancegames.stochastic.find.sweeps import Sweeps
from chancegames.stochastic.rules.components import SCIPY_LINKS
from chancegames.stochastic.rules.game import Mixture, Number
from chancegames.stochastic.rules.numbers import EPSILON, SMALLEST_NORMAL
from chancegames.stochastic.rules.progress import Tick

LEAST_NOISE = 1e-300  # which covers underflow
CANCELLED = 1e-9  # of a correction: a value that it leaves so small may be nothing but its error


def two_sum(values: np.ndarray, step: np.ndarray) -> np.ndarray:
    """Knuth's sum, as the nearest float and the exact remainder."""
    leading, step = values[0], values[1] + step
    total = leading + step
    taken = total - leading
    return np.array([total, (leading - (total - taken)) + (step - taken)])


def _advantages(block: Block, values: np.ndarray, rest: np.ndarray) -> Pair:
    """Each cell's advantage, and more than rounding can put it out, here or in the check."""
    here, rise = values[block.state], values[block.target]
    rise -= block.along(here)
    faint: np.ndarray | int = 0
    if block.weight.min() < SMALLEST_NORMAL:  # such a chance has lost digits
        faint = np.add.reduceat(abs(rise) * (block.weight > 0) * SMALLEST_NORMAL, block.links)
    rise *= block.weight
    advantage = block.reward + np.add.reduceat(rise, block.links) - block.leak * here
    amounts = np.add.reduceat(np.abs(rise, out=rise), block.links) + block.gross + faint
    amounts += (block.leak + 4 * EPSILON) * abs(here)
    del rise
    # A choice between two gambles can be told no more finely than they can.
    least = np.append(np.minimum.reduceat(amounts, block.cells), 0 * block.exits)
    amounts += least[block.target[block.links]] * (block.count == 1)
    rise = rest[block.target]
    rise *= block.weight
    advantage += np.add.reduceat(rise, block.links) - rest[block.state]
    return advantage, (block.count + 8) * EPSILON * amounts


class Floats:
    def __init__(self, tick: Tick, largest: int) -> None:
        """`largest` is the most states that can all reach one another."""
        self.tick, self.equations = tick, Equations(tick, largest)
        # An advantage too small to pursue, whatever its own rounding: outright, and as a share.
        self.floor, self.relative_floor = LEAST_NOISE, 0.0
        self._block: Block | None = None
        self._checksums: list[int] = []  # of the chain that `_solve` solves
        self._solve: Solver | None = None

    def _take_up(self, block: Block) -> None:
        """What was kept for another block is let go, since each part is as large as the game."""
        if block is not self._block:
            self._block = block
            self._pair: Pair | None = None
            self._sweeps: Sweeps | None = None
            self._latest: Evaluation | None = None

    def initial(self, block: Block, like: np.ndarray | None = None) -> np.ndarray:
        values = np.zeros((2, block.size + len(block.exits))) if like is None else like.copy()
        values[0, block.size :], values[1, block.size :] = block.exits, 0
        return values

    def advantages(self, block: Block, values: np.ndarray) -> Pair:
        self.tick("weighing every choice")
        self._take_up(block)
        if not self._latest or self._latest.values is not values:
            self._latest = Evaluation(values, *_advantages(block, *values))
        noise = self._latest.noise + self.floor
        if self.relative_floor:
            noise += (self.relative_floor * abs(values[0]))[block.state]
        return self._latest.advantage, noise

    def correct(
        self, block: Block, pair: Pair, values: np.ndarray, error: Pair, padded: bool
    ) -> np.ndarray:
        self._take_up(block)
        if pair is not self._pair or not self._solve:
            chain = block.under(pair)
            parts = chain.leak, chain.count, chain.target, chain.weight
            checksums = [zlib.crc32(part.data) for part in parts]
            self._pair, self._paying = pair, chain.gross != 0
            if checksums != self._checksums or not self._solve:
                self._solve = None
                self._checksums, (self._solve, self._idle) = checksums, self._solver(chain)
            del chain, parts
        idle, (residual, allowed) = self._idle, error
        if (endless := idle & (self._paying | padded)).any():
            raise NoTotalError(endless.argmax())
        try:
            residual = np.where(idle, -values[:, : block.size].sum(0), residual)
            step = self._solve(residual, allowed.min())
        except np.linalg.LinAlgError:
            raise TooSlowError(abs(residual).argmax()) from None
        values = two_sum(values, np.append(step, 0 * block.exits))
        if self.equations.direct:  # the next correction finds such a value afresh, to every digit
            idle = idle | (abs(values[0, : block.size]) < CANCELLED * abs(step))
        else:  # it has no factors, so it is quick to make again, and large
            self._solve = None
        values[:, np.flatnonzero(idle)] = 0
        return values

    def _solver(self, chain: Block) -> tuple[Solver, np.ndarray]:
        """A solver, and the recurrent states, which are worth 0 if they never pay."""
        idle = np.zeros(chain.size, bool)
        if not chain.leak.all() and (trapped := chain.distances() == 0).any():
            idle, _ = chain.end_components(trapped)
            chain = chain.stopping(idle)
        return self.equations.solver(chain), idle

    def look_ahead(self, block: Block, pair: Pair, found: Evaluation) -> tuple[Pair, np.ndarray]:
        if block.has_tables or len(block.target) <= SCIPY_LINKS:
            return pair, found.values
        self._take_up(block)
        self._sweeps = self._sweeps or Sweeps(block, self.tick)
        step = self._sweeps.values(found.advantage)
        advantage = found.advantage + self._sweeps.onward @ step
        advantage -= advantage[block.best(pair[0] * pair[1])][block.state]
        noise = found.noise + 8 * EPSILON * abs(step[block.state])
        values = two_sum(found.values, step)
        return improve(block, pair, Evaluation(values, advantage, noise), self), values

    def mixtures(self, table: list[list[Number]]) -> tuple[Mixture, Mixture]:
        return matrix_games.solve(table)[2:]
