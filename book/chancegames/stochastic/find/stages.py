"""Working back through a whole game: a state at a time, or a block at a time where play circles."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from chancegames._states import named
from chancegames.stochastic.find import matrix_games, simplex, strategies
from chancegames.stochastic.find.block import cut_out
from chancegames.stochastic.find.floats import Floats
from chancegames.stochastic.find.means import ExactMean, RoundedMean
from chancegames.stochastic.find.policy_iteration import NoTotalError, TooSlowError
from chancegames.stochastic.find.rationals import normalised, simplest
from chancegames.stochastic.rules.certificate import Certificate, Strategies
from chancegames.stochastic.rules.components import components
from chancegames.stochastic.rules.game import CHANCE, END, Mixture, Number
from chancegames.stochastic.rules.graph import Graph
from chancegames.stochastic.rules.numbers import EPSILON, SMALLEST_NORMAL
from chancegames.stochastic.rules.progress import Progress

BLOCK_STATES = 30_000, 2_000  # in floats, and in fractions, which share a denominator
SHORT_RUN = 200  # states outside any circle that are not worth ending a block for
OWN_BLOCK = 1_000  # states of a component that shares its block, and so its caps, with no other


class NoValueError(ValueError):
    """Some state has no value, or none that this arithmetic can reach."""

    is_certain = False


class Stages:
    """Fills in a certificate, for a graph in floats or in fractions.

    Unless the answer is to be `exact`, mixtures are rounded to floats before they are judged,
    since those are what the reader will be given.
    """

    def __init__(self, graph: Graph, discount: Fraction, exact: bool) -> None:
        self.graph, self.discount, self.exact, size = graph, discount, exact, len(graph.states)
        self.strategies = Strategies(graph, np.zeros(size, np.intc))
        self.low, self.high = _at_ends(graph, -1), _at_ends(graph, 1)
        self.evidence = np.zeros((2, size), graph.chance.dtype)
        self.apart = np.zeros(size, bool)  # by a gap that rounding does not explain
        self.mean: Callable[..., Any] = ExactMean(discount)
        if not graph.is_exact:
            self.mean = RoundedMean(discount, graph.chance.min(initial=1) < SMALLEST_NORMAL)

    def solve(self, tolerance: float, progress: Progress) -> Certificate:
        order, together = ordered(self.graph)
        rank = np.full(len(self.graph.states), -1, np.intc)
        rank[order] = np.arange(len(order))
        tables = self.graph.is_simultaneous[order]
        stages = [*_stages(together, tables, BLOCK_STATES[self.graph.is_exact])]
        self.slack = tolerance / (1 + sum(stage[2] for stage in stages))
        ends = len(rank) - len(order)
        for begin, end, has_circles in stages:
            progress(ends + begin, len(rank))
            if has_circles:
                tick = progress.within(ends + begin, len(rank), end - begin)
                self._block(order[begin:end], rank, Floats(tick, together[begin:end].max()))
            else:
                self._backward_induction(order[begin:end])
            if not self.graph.is_exact:
                self._must_be_finite(order[begin:end])
        bounds = self.low, self.high, self.evidence
        return Certificate(self.strategies, self.discount, *bounds, self.exact)

    def _must_be_finite(self, members: np.ndarray) -> None:
        finite = np.isfinite(self.high[members] - self.low[members])
        if not finite.all():
            state = self.graph.states[members[finite.argmin()]]
            raise ValueError(f"the value of {named(state)} overflows a float")

    def _backward_induction(self, members: np.ndarray) -> None:
        """Through states that each lead only to states already solved."""
        graph, mean, paying = self.graph, self.mean, len(self.graph.paid) > 0
        # A memoryview gives plain Python numbers, several times as fast as an array.
        arrays = self.low, self.high, graph.chance, graph.reward
        views: list[Any] = [x if graph.is_exact else x.data for x in arrays]
        low, high, chance, rewards = views
        low_at, high_at = low.__getitem__, high.__getitem__
        first, target, choice = graph.first.data, graph.target.data, self.strategies.choice.data
        is_exact, has_discount, certain = graph.is_exact, self.discount != 1, [1]
        facts = graph.turn, graph.height, graph.width, graph.is_simultaneous
        for state, turn, height, width, is_table in zip(
            members.tolist(), *(fact[members].tolist() for fact in facts)
        ):
            links, reward = slice(first[state], first[state + 1]), rewards[state]
            lows, highs = [*map(low_at, target[links])], [*map(high_at, target[links])]
            paid = graph.paid[links].tolist() if paying and graph.paid[links].any() else []
            if turn == CHANCE:
                low[state] = least = mean(chance[links], lows, -1, reward, paid, False)
                same = is_exact and lows == highs
                high[state] = least if same else mean(chance[links], highs, 1, reward, paid, False)
                continue
            if is_table:
                low[state], high[state] = self._table(state, lows, highs, reward, paid)
                continue
            plain = not paid and len(lows) == height * width  # each cell is a single link
            if not plain:
                cells = [
                    slice(c.start - links.start, c.stop - links.start) for c in graph.cells(state)
                ]
                lows, highs = (
                    [
                        mean(chance[links][c], x[c], sign, reward, paid[c], has_discount)
                        for c in cells
                    ]
                    for x, sign in ((lows, -1), (highs, 1))
                )
            if width == 1:
                least, most = max(lows), max(highs)
                choice[state] = lows.index(least)
            else:
                least, most = min(lows), min(highs)
                choice[state] = highs.index(most)
            if plain and (reward or has_discount):
                least = mean(certain, [least], -1, reward, (), has_discount)
                most = mean(certain, [most], 1, reward, (), has_discount)
            low[state], high[state] = least, most

    def _table(
        self,
        state: int,
        lows: list[Number],
        highs: list[Number],
        reward: Number,
        paid: list[Number],
    ) -> tuple[Number, Number]:
        width, is_exact = int(self.graph.width[state]), self.graph.is_exact
        half, factor = (Fraction(1, 2), self.discount) if is_exact else (0.5, float(self.discount))
        middle = [a * half + b * half for a, b in zip(lows, highs)]
        if paid or not factor:
            middle = [amount + factor * x for amount, x in zip(paid or [0] * len(lows), middle)]
        down = [slice(k, k + width) for k in range(0, len(lows), width)]
        across = [slice(k, None, width) for k in range(width)]
        table = [middle[row] for row in down]
        mixtures: Sequence[Mixture]
        if self.exact:
            mixtures = simplex.weights(table)
        else:
            found = matrix_games.solve(table)
            mixtures = found[2:]
            self.apart[state] = found.high - found.low > self.slack and not found.met(table)
        rows, columns = map(normalised, mixtures) if is_exact else mixtures
        self.strategies.mixtures[state] = rows, columns
        mean, discounted = self.mean, self.discount != 1
        return (
            min([mean(rows, lows[at], -1, reward, paid[at], discounted) for at in across]),
            max([mean(columns, highs[at], 1, reward, paid[at], discounted) for at in down]),
        )

    def _block(self, members: np.ndarray, rank: np.ndarray, floats: Floats) -> None:
        block, exits = cut_out(self.graph, members, rank, self.discount)
        rationalise = simplest if self.exact else normalised
        try:
            for_max, for_min, met = strategies.solve(
                block, self.low[exits], self.high[exits], self.slack, floats, rationalise
            )
        except NoTotalError as fault:
            raise self._refusal(fault, members[fault.state]) from None
        self.high[members], self.evidence[0, members] = for_min.loss
        self.low[members], self.evidence[1, members] = -for_max.loss.values, for_max.loss.evidence
        self.apart[members] = not met
        rows, columns = for_max.strategy, for_min.strategy
        self.strategies.choice[members] = block.best(rows * columns) - block.cells
        for k in np.flatnonzero(self.graph.is_simultaneous[members]).tolist():
            mixtures = block.table(rows, k)[:, 0].tolist(), block.table(columns, k)[0].tolist()
            self.strategies.mixtures[int(members[k])] = mixtures

    def _refusal(self, fault: NoTotalError, number: int) -> NoValueError:
        state = named(self.graph.states[number])
        if isinstance(fault, TooSlowError):
            cause = f"play from {state} takes too long to end for floating point to follow"
        else:
            cause = (
                f"play can go round through {state} for ever, collecting rewards, so "
                "their total is unbounded or never settles"
            )
            if self.graph.is_simultaneous.any():
                cause = f"under the best mixtures that were found, {cause}"
        cure = "A discount below 1"
        if self.discount != 1:
            cure = "Chance alone is not discounted; a move"
        return NoValueError(f"{cause}. {cure} or a rule that ends play would cure it")


def _at_ends(graph: Graph, sign: int) -> np.ndarray:
    """What each state pays at once, rounded up if `sign` is 1 and down if it is -1."""
    if graph.is_exact:
        return graph.reward + graph.payoff
    payoff = np.where(graph.rounded, np.nextafter(graph.payoff, sign * np.inf), graph.payoff)
    doubt = EPSILON * 6 * abs(graph.reward) + EPSILON * 2 * abs(payoff) + 2 * SMALLEST_NORMAL
    return np.where(graph.reward, payoff + graph.reward + sign * doubt, payoff)


def ordered(graph: Graph) -> tuple[np.ndarray, np.ndarray]:
    """The unfinished states, each component after all that it leads to, and for each state the
    size of its component, or 0 if play can never come back to it."""
    size, label = len(graph.states), components(graph.first, graph.target)
    together = np.bincount(label).astype(np.intc)[label]
    source = np.repeat(np.arange(size, dtype=np.intc), np.diff(graph.first))
    alone = together == 1
    alone[source[source == graph.target]] = False
    together[alone] = 0
    order = size - 1 - np.argsort(label[::-1], kind="stable")  # the latest found come first
    order = order[graph.turn[order] != END]
    return order, together[order]


def _stages(together: np.ndarray, both: np.ndarray, size: int) -> Iterator[tuple[int, int, bool]]:
    """Stretches of the order, which split no component, and whether each holds a circle."""
    circling = np.flatnonzero(together)
    tables = np.concatenate([[0], np.cumsum(both)])

    def next_circle(place: int) -> int:
        k = np.searchsorted(circling, place)
        return int(circling[k]) if k < len(circling) else len(together)

    begin = 0
    while begin < len(together):
        if not together[begin]:
            end = min(next_circle(begin), begin + size)
        else:
            end = begin + int(together[begin])
            while (following := next_circle(end)) < min(len(together), end + SHORT_RUN):
                further = following + int(together[following])
                if further - begin > size or tables[following] > tables[end]:
                    break
                if max(together[begin], together[following]) > OWN_BLOCK:
                    break
                end = further
        yield begin, end, bool(together[begin])
        begin = end
