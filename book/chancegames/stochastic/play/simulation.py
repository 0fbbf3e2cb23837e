"""Games played out at random, all at once."""

import warnings
from collections.abc import Callable, Iterator

import numpy as np

from chancegames.stochastic.play.chain import OVER, Chain, Step, Test
from chancegames.stochastic.rules.components import starts
from chancegames.stochastic.rules.game import Number

MAX_STEPS = 100_000
NEGLIGIBLE = 1e-17  # a discount after which nothing more can be added to a total


class Simulator:
    """A chain in arrays. States are renumbered by their places in it, and one more is "over"."""

    def __init__(self, chain: Chain, discount: Callable[[int], Number]) -> None:
        self.states = [*chain.steps]
        self.steps = [step for steps in chain.steps.values() for step in steps]
        place = {state: k for k, state in enumerate([*self.states, OVER])}
        counts = np.array([*map(len, chain.steps.values())])
        self.last = starts(counts)[1:] - 1
        self.to = np.array([place[step.to] for step in self.steps])
        self.has_seats = isinstance(self.steps[0].paid, tuple)
        self.paid = np.array([step.paid for step in self.steps], float).reshape(len(self.to), -1)
        self.kept = np.array([float(discount(state)) for state in self.states])
        # State k has the stretch from k to k + 1, which its steps share by their chances.
        running = np.cumsum([float(step.chance) for step in self.steps])
        excess = running[self.last] - np.arange(1, len(counts) + 1)
        self.edges = running - np.repeat(excess, counts)
        self.trapped, self.idle = np.zeros((2, len(place)), bool)
        for members in chain.recurrent:
            places = [place[state] for state in members]
            self.trapped[places] = True
            self.idle[places] = not any(step.paid for s in members for step in chain.steps[s])

    def draw(self, at: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        """A step from each of these states."""
        found = np.searchsorted(self.edges, at + rng.random(len(at)), "right")
        return np.clip(found, np.where(at, self.last[at - 1] + 1, 0), self.last[at])

    def history(self, seed: int, longest: int) -> Iterator[tuple[int, Step]]:
        at, rng = np.zeros(1, int), np.random.default_rng(seed)
        for _ in range(longest):
            step = self.draw(at, rng)
            yield self.states[at[0]], self.steps[step[0]]
            if (at := self.to[step])[0] == len(self.states):
                return

    def simulate(
        self, games: int, seed: int, longest: int, counted: Test
    ) -> dict[str | int, np.ndarray]:
        counts = np.array([bool(counted(state)) for state in self.states])
        total = np.zeros((games, self.paid.shape[1]))
        length, finished = np.zeros(games, np.int64), np.zeros(games, bool)
        playing, at, factor = np.arange(games), np.zeros(games, int), np.ones(games)
        endless, rng = np.zeros(games, bool), np.random.default_rng(seed)
        for count in range(longest + 1):
            step = self.draw(at, rng)
            total[playing] += factor[:, None] * self.paid[step]
            length[playing] += counts[at] & ((count < longest) | (self.to[step] == len(counts)))
            factor, at = factor * self.kept[at], self.to[step]
            over = at == len(self.states)
            settled = self.idle[at] | (self.trapped[at] & (factor < NEGLIGIBLE))
            finished[playing[over]], endless[playing[settled]] = True, True
            playing, at, factor = (each[~(over | settled)] for each in (playing, at, factor))
            if not len(playing):
                break
        else:
            total[playing] = np.nan
            warnings.warn(
                f"{len(playing):,} of {games:,} games were cut off after {longest:,} steps, and "
                "have no total. A mean of the others would mislead: raise `longest`",
                stacklevel=3,
            )
        lengths = np.where(endless, np.inf, length) if endless.any() else length
        names = range(total.shape[1]) if self.has_seats else ["total"]
        return {**dict(zip(names, total.T)), "length": lengths, "finished": finished}
