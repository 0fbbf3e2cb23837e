"""Policy iteration's arithmetic, in fractions, where there is no noise."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from math import gcd, lcm

import numpy as np

from chancegames.stochastic.find import simplex
from chancegames.stochastic.find.block import Block, Pair
from chancegames.stochastic.find.elimination import (
    REWARD,
    Row,
    bounded,
    eliminate,
    in_integers,
    outflow,
)
from chancegames.stochastic.find.policy_iteration import Evaluation, NoTotalError
from chancegames.stochastic.rules.components import components
from chancegames.stochastic.rules.game import Mixture, Number
from chancegames.stochastic.rules.numbers import dot
from chancegames.stochastic.rules.progress import Tick

Rationalise = Callable[[Mixture], tuple[Fraction, ...]]
Links = dict[int, list[tuple[int, Fraction]]]  # those that stay among the states listed
Values = dict[int, Fraction]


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
        for part in np.split(order, np.flatnonzero(np.diff(label[order])) + 1):
            self.tick("working in fractions")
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
            if not any(inside.values()):
                found = paid
            elif chain.leak[part].any() or any(len(inside[s]) < chain.count[s] for s in links):
                found = self._transient(inside, paid)
            else:
                found = self._recurrent(inside, paid)
            for state, value in found.items():
                values[state] = bounded(value)
        return values

    def _transient(self, inside: Links, paid: Values) -> Values:
        """What each state pays before play leaves them all."""
        constants, common = _numerators(paid.values())
        rows: dict[int, Row] = {}
        for (state, links), constant in zip(inside.items(), constants):
            row: Row = {REWARD: constant, "out": 1 - dot([w for _, w in links], [1] * len(links))}
            for to, weight in links:
                row[to] = row[to] + weight if to in row else weight
            rows[state] = in_integers(row)

        def tick(row: Row) -> None:
            self.tick("working in fractions")
            bounded(Fraction(1, outflow(row)))

        values: Row = {REWARD: Fraction(1, common), "out": 0}
        for state in reversed(eliminate(rows, inside, gcd, tick)):
            row = rows[state]
            values[state] = dot(row.values(), [values[to] for to in row]) / outflow(row)
        return {state: values[state] for state in inside}

    def _recurrent(self, inside: Links, paid: Values) -> Values:
        """The limit of the mean total in a class that play never leaves: its bias.

        There is a limit if the rewards cancel on average, in each phase of the class's period.
        """
        if not any(paid.values()):
            return paid
        home = next(state for state in paid if paid[state])
        away = {s: [(to, w) for to, w in links if to != home] for s, links in inside.items()}
        depth, queue, period = {home: 0}, [home], 0
        for state in queue:
            for to, _ in inside[state]:
                if to not in depth:
                    depth[to] = depth[state] + 1
                    queue.append(to)
                period = gcd(period, depth[state] + 1 - depth[to])
        for phase in {depth[state] % period for state in paid if paid[state]}:
            in_phase = {s: paid[s] * (depth[s] % period == phase) for s in paid}
            if self._transient(away, in_phase)[home]:
                raise NoTotalError(home)
        relative = self._transient(away, paid)
        time = self._transient(away, dict.fromkeys(paid, Fraction(1)))[home]
        mean = self._transient(away, relative)[home] / time
        return {state: value - mean for state, value in relative.items()}

    def look_ahead(self, block: Block, pair: Pair, found: Evaluation) -> tuple[Pair, np.ndarray]:
        return pair, found.values

    def mixtures(self, table: list[list[Number]]) -> tuple[Mixture, Mixture]:
        """They are rounded, or their digits would double in every round."""
        rows, columns = ([w / sum(ws) for w in ws] for ws in simplex.weights(table))
        return self.rationalise(rows), self.rationalise(columns)
