"""The equations x = paid + onward @ x of a game of pure chance, in floating point.

The answers need only be roughly right: the caller measures what is left, and asks again.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from chancegames.stochastic.find.block import Block
from chancegames.stochastic.rules.components import starts
from chancegames.stochastic.rules.progress import Tick

if TYPE_CHECKING:
    from scipy.sparse import csr_array

DENSE = 150  # states for which a full matrix is quick, and takes one thread and no SciPy
DIRECT = 1_000  # states whose factors are quick to find, however they fill in
STEPS = 150  # of iteration. A graph that needs more is long and thin, so its factors stay sparse
GOAL, USEFUL = 1e-12, 1e-3  # what is left of the error: at best, and at worst

Solver = Callable[[np.ndarray, float], np.ndarray]  # the float is an error that will do


class Equations:
    """Solves one system after another on much the same graph, and learns which way suits it."""

    def __init__(self, tick: Tick, largest: int) -> None:
        self.tick, self.direct = tick, largest <= DIRECT
        self.order = "NATURAL" if self.direct else "COLAMD"  # small circles come ready sorted

    def solver(self, chain: Block) -> Solver:
        """From what each state pays at once to what it pays before play leaves the block.

        The chain's links are overwritten, to save memory.
        """
        size, weight = chain.size, chain.weight
        weight *= chain.target != chain.along(chain.state)
        outflow = chain.leak + np.add.reduceat(weight, chain.links)  # no subtraction, and no loss
        weight *= chain.target < size
        weight /= chain.along(outflow)
        target = np.minimum(chain.target, size - 1, out=chain.target)
        if size <= DENSE:
            matrix = np.eye(size)
            np.subtract.at(matrix, (chain.along(chain.state), target), weight)
            return lambda paid, _: np.linalg.solve(matrix, paid / outflow)

        from scipy.sparse import csr_array

        onward = csr_array((weight, target, starts(chain.count)), (size, size))
        onward.eliminate_zeros()
        solve = self._reduced(onward)
        return lambda paid, goal: solve(paid / outflow, goal)

    def _reduced(self, onward: "csr_array") -> Solver:
        """Step over states that have only one way on, and leave out those that nothing leads to."""
        from scipy.sparse import csr_array

        size, lone = onward.shape[0], np.diff(onward.indptr) == 1
        hop, share = np.arange(size), np.ones(size)
        hop[lone], share[lone] = (
            x[onward.indptr[:-1][lone]] for x in (onward.indices, onward.data)
        )
        to, factor = hop[hop], share * share[hop]
        needed = np.zeros(size, bool)
        needed[onward.indices] = True
        core = np.flatnonzero(np.bincount(to[needed], minlength=size))
        place = np.zeros(size, np.intc)
        place[core] = np.arange(len(core))
        rows = onward[core]
        rows.data *= factor[rows.indices]
        entries = rows.data, place[to][rows.indices], rows.indptr
        inner = self._sparse(csr_array(entries, (len(core), len(core))))

        def solve(paid: np.ndarray, goal: float) -> np.ndarray:
            passed = paid * lone + share * (paid * lone)[hop]
            found = np.zeros(size)
            found[core] = inner((paid + onward @ passed)[core], goal)
            return paid + onward @ (passed + factor * found[to])

        return solve

    def _sparse(self, onward: "csr_array") -> Solver:
        from scipy.sparse import eye_array
        from scipy.sparse.linalg import splu

        size, factors = onward.shape[0], None

        def solve(paid: np.ndarray, goal: float) -> np.ndarray:
            nonlocal factors
            if not paid.any():
                return paid
            if not self.direct:
                if (found := self._bicgstab(onward, paid, goal)) is not None:
                    return found
                self.direct = True
            try:
                factors = factors or splu(
                    (eye_array(size, format="csr") - onward).T,
                    self.order,
                    diag_pivot_thresh=0,
                    relax=1,
                    panel_size=1,
                )
            except RuntimeError as fault:
                raise np.linalg.LinAlgError from fault
            return factors.solve(paid, "T")

        return solve

    def _bicgstab(self, onward: "csr_array", paid: np.ndarray, goal: float) -> np.ndarray | None:
        """Van der Vorst's BiCGSTAB. SciPy's calls BLAS, whose threads slow it down."""

        def dot(a: np.ndarray, b: np.ndarray) -> float:
            return np.einsum("i,i", a, b)

        unit = abs(paid).max()
        found, left = np.zeros(len(paid)), paid / unit
        shadow = np.random.default_rng(0).random(len(paid))  # a sparse one can break it down
        direction, rho, least, best = left, dot(shadow, left), USEFUL, None
        for _ in range(STEPS):
            self.tick("valuing the strategies")
            moved = direction - onward @ direction
            alpha = rho / dot(shadow, moved)
            half = left - alpha * moved
            turned = half - onward @ half
            omega = dot(turned, half) / (dot(turned, turned) or 1)
            found += alpha * direction + omega * half
            left = half - omega * turned
            if (error := abs(left).max()) < least:
                least, best = error, found * unit
            if not error > np.clip(goal / 4 / unit, GOAL, USEFUL / 2):
                break
            before, rho = rho, dot(shadow, left)
            direction = left + rho / before * alpha / omega * (direction - omega * moved)
        return best
