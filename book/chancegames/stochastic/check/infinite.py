"""Bounds that are not finite.

A ceiling of infinity says nothing. One of minus infinity is true at a set of states if nothing is
paid to her there, every end component there costs her something, and she cannot be sure to leave.
Then, whatever she does, there is a chance that she pays for ever.
"""

import numpy as np

from chancegames.stochastic.check.moves import joined, repeatable, replies, require
from chancegames.stochastic.rules.certificate import Certificate
from chancegames.stochastic.rules.components import end_components
from chancegames.stochastic.rules.game import CHANCE, END


def check(certificate: Certificate, side: int, bound: np.ndarray) -> np.ndarray:
    """Returns the states whose bound is finite. A move to any other needs no more proof."""
    graph, sign, size = certificate.graph, -1 if side else 1, len(bound)
    if graph.is_exact:
        bound = np.array([x if isinstance(x, float) else 0.0 for x in bound])
    finite = np.isfinite(bound)
    if finite.all():
        return finite
    lost, unbounded = bound == -np.inf, bound == np.inf
    possible = (lost | unbounded) & (graph.turn != END) & (certificate.discount != 0)
    require(finite | possible, np.arange(size))
    for moves in replies(certificate.strategies, side, ~unbounded):
        require(moves.total(unbounded[graph.target[moves.link]]) == 0, moves.owner)
    if not lost.any():
        return finite

    moves = joined([*replies(certificate.strategies, side, lost)])
    reward = sign * graph.reward[moves.owner]
    paid = sign * graph.paid[moves.link] if len(graph.paid) else np.zeros(len(moves.link))
    require((reward <= 0) & (moves.total(paid > 0) == 0), moves.owner)
    leaks = (graph.turn[moves.owner] != CHANCE) & (certificate.discount != 1)
    free = moves.only((reward == 0) & (moves.total(paid != 0) == 0) & ~leaks)
    idle = repeatable(certificate.strategies, free).owner
    require(~lost[idle], idle)

    # Merge all the other states into one, with a move back to each of these. She can be sure to
    # leave a state only if it shares an end component with that one.
    target, back = graph.target[moves.link], np.flatnonzero(lost)
    target = np.where(lost[target], target, size)
    target = np.insert(target, np.cumsum(moves.length)[leaks], size)
    owner = np.append(moves.owner, np.full(len(back), size))
    length = np.append(moves.length + leaks, np.ones_like(back))
    every = np.ones(len(owner), bool)
    staying, _ = end_components(size + 1, owner, length, np.append(target, back), every)
    require(~staying[len(moves.owner) :], back)
    return finite
