"""Policy iteration's arithmetic, in fractions, where there is no noise."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from math import lcm

import numpy as np

from chancegames.stochastic.find import simplex
from chancegames.stochastic.find.block import Block, Pair
from chancegames.stochastic.find.chains import Chains
from chancegames.stochastic.find.policy_iteration import Evaluation
from chancegames.stochastic.rules.components import components
from chancegames.stochastic.rules.game import Mixture, Number
from chancegames.stochastic.rules.numbers import dot
from chancegames.stochastic.rules.progress import Tick

Rationalise = Callable[[Mixture], tuple[Fraction, ...]]


def _numerators(numbers: Iterable[Fraction]) -> tuple[np.ndarray, int]:
    """Numerators over a common denominator, and that."""
    ratios = [(x.numerator, x.denominator) for x in numbers]
    denominators = {below for _, below in ratios}
    common = lcm(*denominators)
    times = {below: common // below for below in denominators}
    return np.array([above * times[below] for above, below in ratios], object), common


def normalised(weights: Sequence[Number]) -> tuple[Fraction, ...]:
    parts = [Fraction(weight) for weight in weights]
    total = sum(parts)
    return tuple(part / total for part in parts)


def simplest(mixture: Mixture) -> tuple[Fraction, ...]:
    """Short fractions for chances that are within rounding of them, so that 1/3 is met exactly."""
    short = [Fraction(chance).limit_denominator(10**6) for chance in mixture]
    return normalised([q if abs(float(q) - p) <= 1e-15 * p else p for p, q in zip(mixture, short)])


class Rationals:
    """`rationalise` turns a mixture of floats into the fractions that a side will announce."""

    def __init__(self, tick: Tick, rationalise: Rationalise) -> None:
        self.tick, self.rationalise = tick, rationalise

    def initial(self, block: Block, like: np.ndarray | None = None) -> np.ndarray:
        inside = [0] * block.size if like is None else like[0, : block.size]
        return np.array([[*inside, *block.exits]], object)

    def advantages(self, block: Block, values: np.ndarray) -> Pair:
        """All are multiplied by one large number, which makes them whole and changes no choice."""
        self.tick("working in fractions")
        amounts, _ = _numerators([*block.reward, *values[0]])
        reward, whole = np.split(amounts, [len(block.reward)])
        weight, unit = _numerators(block.weight)
        onward = np.add.reduceat(weight * whole[block.target], block.links)
        return onward + unit * (reward - whole[block.state]), np.zeros(len(reward), object)

    def correct(
        self, block: Block, pair: Pair, values: np.ndarray, error: Pair, padded: bool
    ) -> np.ndarray:
        return np.array([self.chain_values(block.under(pair))], object)

    def chain_values(self, chain: Block) -> list[Fraction]:
        """The value of each state and way out of a Markov chain, a component at a time."""
        size, first = chain.size, [*chain.links.tolist(), len(chain.target)]
        target, weight = chain.target.tolist(), chain.weight.tolist()
        label = components(np.append(first, first[-1]), np.minimum(chain.target, size))
        order = np.argsort(label[:size], kind="stable")
        values = [Fraction(0)] * size + [*chain.exits]
        chains = Chains(lambda: self.tick("working in fractions"))
        for part in np.split(order, np.flatnonzero(np.diff(label[order])) + 1):
            links = {s: slice(first[s], first[s + 1]) for s in part.tolist()}
            # The component's own values are still 0, so this is what it is paid from outside.
            paid = {
                s: dot([1, *weight[at]], [chain.reward[s], *(values[to] for to in target[at])])
                for s, at in links.items()
            }
            inside = {
                s: [(to, w) for to, w in zip(target[at], weight[at]) if to in links]
                for s, at in links.items()
            }
            leaves = chain.leak[part].any() or any(len(inside[s]) < chain.count[s] for s in links)
            for state, value in chains.component(inside, paid, not leaves).items():
                values[state] = value
        return values

    def look_ahead(self, block: Block, pair: Pair, found: Evaluation) -> tuple[Pair, np.ndarray]:
        return pair, found.values

    def mixtures(self, table: list[list[Number]]) -> tuple[Mixture, Mixture]:
        """They are rounded, or their digits would double in every round."""
        rows, columns = ([w / sum(ws) for w in ws] for ws in simplex.weights(table))
        return self.rationalise(rows), self.rationalise(columns)
