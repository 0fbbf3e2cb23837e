"""Value iteration, to carry news across a large block faster than one move in each round."""

import numpy as np

from chancegames.stochastic.find.block import Block
from chancegames.stochastic.rules.components import starts
from chancegames.stochastic.rules.progress import Tick

BATCH = 8  # sweeps. Batches go on for as long as each halves the change
LAYER_LINKS, FEWEST_LAYERS = 1_000, 12
ENOUGH = 1e-4  # change in a batch, as a share of all so far, at which to stop


class Sweeps:
    """States are taken in layers, by distance from a way out, each with the news of the last."""

    def __init__(self, block: Block, tick: Tick) -> None:
        from scipy.sparse import csr_array

        self.tick = tick
        steps = block.distances(np.zeros(len(block.state), bool))
        # Each layer costs a call, so in a long thin game every so many layers go together.
        steps %= max(len(block.target) // LAYER_LINKS, FEWEST_LAYERS)
        choices = np.where(block.width > 1, -block.width, block.height)
        order = np.lexsort((choices, steps))
        edges = np.flatnonzero(np.diff(steps[order]) | np.diff(choices[order])) + 1
        shape = len(block.state), block.size + len(block.exits)
        self.onward = csr_array((block.weight, block.target, starts(block.count)), shape)
        self.layers: list[tuple[np.ndarray, np.ndarray, np.ufunc]] = []
        for states in np.split(order, edges):
            cells = block.cells[states] + np.arange(abs(count := choices[states[0]]))[:, None]
            choose = np.maximum if count > 0 else np.minimum
            self.layers.append((states, cells, choose))

    def values(self, reward: np.ndarray) -> np.ndarray:
        """Roughly what the states are worth, if cells pay `reward` and the ways out nothing."""
        values, last = np.zeros(self.onward.shape[1]), np.inf
        layers = [
            (states, reward[cells], self.onward[cells.ravel()], choose)
            for states, cells, choose in self.layers
        ]
        while True:
            self.tick("looking ahead")
            before = values.copy()
            for sweep in range(BATCH):
                for states, paid, onward, choose in layers[:: -1 if sweep == 1 else 1]:
                    values[states] = choose.reduce((onward @ values).reshape(paid.shape) + paid)
            change = abs(values - before).max()
            if not ENOUGH * abs(values).max() < change < last / 2:
                return values
            last = change
