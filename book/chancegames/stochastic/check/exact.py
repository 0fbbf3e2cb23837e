"""The two conditions, in fractions, with no tolerance."""

from itertools import pairwise

import numpy as np

from chancegames.stochastic.check.moves import Moves, joined, repeatable, replies, require
from chancegames.stochastic.rules.certificate import Certificate
from chancegames.stochastic.rules.components import starts
from chancegames.stochastic.rules.game import CHANCE, END
from chancegames.stochastic.rules.numbers import dot


def check(certificate: Certificate, side: int, bound: np.ndarray, finite: np.ndarray) -> None:
    graph, sign = certificate.graph, -1 if side else 1
    ends = np.flatnonzero(finite & (graph.turn == END))
    require(sign * (graph.reward[ends] + graph.payoff[ends]) <= bound[ends], ends)
    level = []
    for moves in replies(certificate.strategies, side, finite):
        moves = moves.only(moves.total(~finite[graph.target[moves.link]]) == 0)
        worth = _means(moves, bound[graph.target[moves.link]])
        discounted = (graph.turn[moves.owner] != CHANCE) & (certificate.discount != 1)
        worth[discounted] *= certificate.discount
        paying = np.flatnonzero(graph.reward[moves.owner])
        worth[paying] += sign * graph.reward[moves.owner[paying]]
        if len(graph.paid):
            worth += sign * _means(moves, graph.paid[moves.link])
        is_level = worth == bound[moves.owner]
        others = moves.owner[~is_level]
        require(worth[~is_level] < bound[others], others)
        level.append(moves.only(is_level & ~discounted))
    moves, potential = repeatable(certificate.strategies, joined(level)), certificate.evidence[side]
    rise = _means(moves, potential[graph.target[moves.link]]) - potential[moves.owner]
    require(rise <= bound[moves.owner], moves.owner)


def _means(moves: Moves, values: np.ndarray) -> np.ndarray:
    """For each move, the mean of a value for each of its links."""
    weights, terms, edges = moves.weight.tolist(), values.tolist(), starts(moves.length).tolist()
    means = [terms[a] if b == a + 1 else dot(weights[a:b], terms[a:b]) for a, b in pairwise(edges)]
    return np.array(means, object)
