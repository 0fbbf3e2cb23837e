"""The two conditions, in floating point, allowing for every rounding since the rules were asked.

A bound is the sum of two floats: the one that is reported, and a remainder that is not positive.
Only differences between bounds are added up, so a move's rounding is in proportion to what changes
hands in it. With k links, no term passes through more than 2k + 16 roundings, those of the rules'
own numbers included. The move must lose on the bound by more than that, unless none of its terms
is positive. A chance below the smallest normal float has lost digits, and counts as that large.
"""

import numpy as np

from chancegames.stochastic.check.moves import Moves, joined, repeatable, replies, require
from chancegames.stochastic.rules.certificate import Certificate
from chancegames.stochastic.rules.game import CHANCE, END
from chancegames.stochastic.rules.numbers import EPSILON, SMALLEST, SMALLEST_NORMAL


def check(certificate: Certificate, side: int, bound: np.ndarray, finite: np.ndarray) -> None:
    graph, sign, rest = certificate.graph, -1 if side else 1, certificate.evidence[side]
    # The remainder is less than the last digit, so two bounds are ordered first by their floats.
    split = np.flatnonzero(rest)
    last_digit = np.nextafter(bound[split], -np.inf) - bound[split]
    require((last_digit < rest[split]) & (rest[split] < 0) & (graph.turn[split] != END), split)

    ends = np.flatnonzero(finite & (graph.turn == END))
    payoff, reward = sign * graph.payoff[ends], sign * graph.reward[ends]
    payoff = np.where(graph.rounded[ends], np.nextafter(payoff, np.inf), payoff)
    spare = bound[ends] - payoff
    doubt = EPSILON * (abs(reward) + abs(spare)) * 2 + SMALLEST_NORMAL
    require(((reward <= 0) & (spare >= 0)) | (reward + doubt < spare), ends)

    level = []
    for moves in replies(certificate.strategies, side, finite):
        if not finite.all():
            moves = moves.only(moves.total(~finite[graph.target[moves.link]]) == 0)
        is_level = _check_moves(certificate, sign, moves, bound, rest)
        level.append(moves.only(is_level & (bound[moves.owner] <= 0)))
    owners = repeatable(certificate.strategies, joined(level)).owner
    require((bound[owners] == 0) & (rest[owners] == 0), owners)


def _check_moves(
    certificate: Certificate, sign: int, moves: Moves, bound: np.ndarray, rest: np.ndarray
) -> np.ndarray:
    """Prove that no move gains on the bound, and return those that are level with it."""
    graph, owner = certificate.graph, moves.owner
    target = graph.target[moves.link]
    rise = bound[target] - np.repeat(bound[owner], moves.length)
    finer = rest[target] - np.repeat(rest[owner], moves.length)
    rising = (rise > 0) | ((rise == 0) & (finer > 0))
    term, size = rise + finer, abs(rise) + abs(finer)
    gain = sign * graph.reward[owner]
    amounts, positive, leaks = abs(gain), gain > 0, np.zeros(len(owner), bool)
    if certificate.discount != 1:
        leaks = graph.turn[owner] != CHANCE
        kept = max(float(certificate.discount), SMALLEST) if certificate.discount else 0.0
        leak, kept_size = float(1 - certificate.discount), kept and max(kept, SMALLEST_NORMAL)
        links = np.repeat(leaks, moves.length)
        term[links] *= kept
        size[links] *= kept_size
        rising &= ~links | (kept > 0)
        here = np.where(leaks, bound[owner], 0)
        gain -= leak * (here + leaks * rest[owner])
        amounts += max(leak, SMALLEST_NORMAL) * (abs(here) + leaks * abs(rest[owner]))
        positive |= leaks & ((here < 0) | ((here == 0) & (rest[owner] < 0)))
    moving = (rise != 0) | (finer != 0)
    if len(graph.paid):
        paid = sign * graph.paid[moves.link]
        term += paid
        size += abs(paid)
        rising |= paid > 0
        moving |= paid != 0
    gain += moves.total(moves.weight * term)
    amounts += moves.total(np.maximum(moves.weight, SMALLEST_NORMAL) * size)
    doubt = (moves.length + 8) * EPSILON * amounts + SMALLEST_NORMAL
    require((gain + doubt < 0) | ~(positive | (moves.total(rising) > 0)), owner)
    return (moves.total(moving) == 0) & (graph.reward[owner] == 0) & ~leaks
