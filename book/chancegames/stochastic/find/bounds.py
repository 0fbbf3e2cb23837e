"""The most that a lone player can get in a block: so, what the other side's strategy guarantees."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from chancegames.stochastic.find.block import Block
from chancegames.stochastic.find.floats import LEAST_NOISE
from chancegames.stochastic.find.policy_iteration import (
    THRESHOLD,
    Arithmetic,
    NoTotalError,
    TooSlowError,
    iterate,
)
from chancegames.stochastic.find.rationals import Rationals
from chancegames.stochastic.rules.numbers import EPSILON

# Each cell is paid this many times its noise. An advantage may then be passed over as too small,
# and be misjudged by its noise as well, and still every move loses, as `check` demands.
MARGIN = THRESHOLD + 2
# Leaks, as powers of ten, for a reply whose rewards cancel round a circle: a fair bet, made again.
LEAKS = 30, 120, 480


class Ceiling(NamedTuple):
    values: np.ndarray
    evidence: np.ndarray  # the certificate's remainder in floats, and its potential in fractions


def in_floats(block: Block, guess: np.ndarray, arithmetic: Arithmetic) -> Ceiling:
    """The values of the best reply, padded for rounding.

    A reply can dawdle for ages where values tie near the most that can be paid, as in a long walk
    with a favourable coin, and would pile up padding. So those states get that cap at once.
    """
    size = block.size
    cap, capped = _caps(block, guess[0])
    values = arithmetic.initial(block, guess)
    if capped.any():
        cells = capped[block.state]
        reward = np.where(cells, cap[block.state], block.reward)
        gross = np.where(cells, abs(reward) + LEAST_NOISE, block.gross)
        block = replace(block.stopping(cells), reward=reward, gross=gross)
    try:  # which is quicker, and enough unless play can circle for nothing
        chosen = block.best(arithmetic.advantages(block, values)[0])
        bound = _best_reply(block, chosen, values, arithmetic)
    except NoTotalError:
        bound = _merging_end_components(block, values, arithmetic)
    leading, rest = bound[:, :size]
    above = np.nextafter(leading, np.inf)
    lowered = rest - (above - leading)
    rounds_up = (rest > 0) & (lowered > leading - above)
    leading = np.where(rounds_up, above, leading)
    rest = np.where(rounds_up, lowered, np.minimum(rest, 0))
    capped |= leading > cap
    return Ceiling(np.where(capped, cap, leading), np.where(capped, 0, rest))


def _caps(block: Block, guess: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each state a ceiling that needs no padding, or infinity, and whether it is all but met.

    One ceiling is the best way out. Another is 0, wherever nothing better can be reached.
    """
    size = block.size
    cap, met = np.full(size, np.inf), np.zeros(size, bool)
    used = np.bincount(block.target, minlength=len(guess))[size:] > 0
    gaining = (block.gross > 0) & (block.reward > -1e-9 * block.gross - LEAST_NOISE)
    levels = {(0.0, 0.0)}
    if used.any():  # the guess was made with the ways out midway between their bounds
        levels.add((block.exits[used].max(), guess[size:][used].max()))
    for level, guessed in sorted(levels, reverse=True):
        near = abs(guess[:size] - guessed) <= 4 * EPSILON * abs(guessed) + 1e6 * LEAST_NOISE
        better = gaining | (block.leak != 0) if level < 0 else gaining
        if level < 0 and near.any():  # to stay for ever pays 0
            better = better | block.end_components(block.gross == 0)[0]
        if near.any():
            safe = block.distances(better, block.exits > level) == 0
            cap[safe] = level
            met = np.where(safe, near, met)
    return cap, met


def in_fractions(block: Block, guess: np.ndarray, arithmetic: Rationals) -> Ceiling:
    """The exact values of the best reply."""
    values = arithmetic.initial(block, guess)
    try:
        return _with_potential(
            block, _merging_end_components(block, values, arithmetic), arithmetic
        )
    except NoTotalError as fault:
        if (block.gross == 0).all():
            raise
        pair = block.pure(block.best(arithmetic.advantages(block, values)[0]))
        for power in LEAKS:
            pair = iterate(block.leaking(Fraction(1, 10**power)), pair, values, arithmetic).pair
            values = np.array([arithmetic.chain_values(block.under(pair))], object)
            with suppress(NoTotalError):
                return _with_potential(block, values, arithmetic)
        raise fault


def _with_potential(block: Block, values: np.ndarray, arithmetic: Rationals) -> Ceiling:
    """The potential is the most that level moves can collect, if each pays minus the bound where it
    begins and she may stop at any time."""
    size, advantage = block.size, arithmetic.advantages(block, values)[0]
    if (advantage > 0).any():
        raise NoTotalError(block.state[(advantage > 0).argmax()])
    bound = values[0, :size]
    level, _ = block.end_components((advantage == 0) & bool((bound < 0).any()))
    if not (bound[block.state[level]] < 0).any():
        return Ceiling(bound, np.zeros(size, object))
    cells = np.sort(np.append(block.cells, np.flatnonzero(level)))
    owner = block.state[cells]
    stops = np.diff(owner, prepend=-1) > 0  # each state's first cell is now the way to stop
    game = replace(block.selection(cells), height=np.bincount(owner), exits=0 * block.exits)
    reward = np.where(stops, 0, -bound[owner])
    game = replace(game.stopping(stops), reward=reward, gross=abs(reward))
    potential = _best_reply(game, game.cells, arithmetic.initial(game), arithmetic)
    return Ceiling(bound, potential[0, :size])


def _best_reply(
    block: Block, chosen: np.ndarray, values: np.ndarray, arithmetic: Arithmetic
) -> np.ndarray:
    found = iterate(block, block.pure(chosen), values, arithmetic, margin=MARGIN)
    if not found.settled:
        raise TooSlowError(0)
    return found.values


def _best_proper_reply(block: Block, values: np.ndarray, arithmetic: Arithmetic) -> np.ndarray:
    """The best among strategies that leave the block in the end.

    From one of those, a strict improvement closes a circle only if the circle pays for ever.
    """
    chosen = block.best(arithmetic.advantages(block, values)[0])
    if (trapped := block.under(block.pure(chosen)).distances() == 0).any():
        if not (steps := block.distances()).all():
            circling, _ = block.end_components(steps[block.state] == 0)
            raise NoTotalError(block.state[(circling & (block.gross != 0)).argmax()])
        chosen[trapped] = block.heading_out(steps)[trapped]
    return _best_reply(block, chosen, values, arithmetic)


def _merging_end_components(block: Block, values: np.ndarray, arithmetic: Arithmetic) -> np.ndarray:
    """Where she can wander for nothing, all states are worth the same, so make them one.

    To wander there for ever becomes a move that ends the game, and pays nothing.
    """
    free, label = block.end_components(block.gross == 0)
    if not free.any():
        return _best_proper_reply(block, values, arithmetic)
    _, sample, merged = np.unique(label, return_index=True, return_inverse=True)
    owner = merged[block.state]
    staying = np.flatnonzero(free)[np.unique(owner[free], return_index=True)[1]]
    cells = np.append(np.flatnonzero(~free), staying)
    cells = cells[np.argsort(owner[cells], kind="stable")]
    part, ways_out = block.selection(cells), np.arange(len(block.exits))
    merged = np.append(merged, len(sample) + ways_out)
    height = np.bincount(owner[cells])
    part = replace(part, height=height, width=np.ones_like(height), target=merged[part.target])
    values = values[:, np.append(sample, block.size + ways_out)]
    return _best_proper_reply(part.stopping(free[cells]), values, arithmetic)[:, merged]
