"""Good strategies for a block, and what they guarantee.

When play can go on for ever, the equations of a game have false solutions. A slight leak leaves
only one. Its strategies are tried against a best reply in the real game, and the leak is made
slighter until their guarantees meet.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from chancegames.stochastic.find import bounds
from chancegames.stochastic.find.block import Block, Pair
from chancegames.stochastic.find.floats import LEAST_NOISE, Floats
from chancegames.stochastic.find.policy_iteration import (
    TABLE_ROUNDS,
    Arithmetic,
    NoTotalError,
    TooSlowError,
    continuation,
    evaluate,
    improve,
    iterate,
)
from chancegames.stochastic.find.rationals import Rationalise, Rationals
from chancegames.stochastic.rules.numbers import EPSILON

# The leaks, as powers of ten. Where the sides take turns, any that is slight enough gives optimal
# strategies. A table's mixtures move with the leak, so it falls by steps that Newton can follow.
# Two floats can feel 1e-24. Fractions go on to where events are rarer than any float can say.
FLOAT_LEAKS, FLOAT_TABLE_LEAKS = (9, 14), range(2, 26, 2)
EXACT_LEAKS, EXACT_TABLE_LEAKS = bounds.LEAKS, range(4, 84, 4)
FINISH = 8  # rounds with no leak. If mixtures are still moving then, they may have no limit
# By the breadth of a block, which is the most states at one distance from the ways out:
NARROW = 200  # its factors are quicker than any iteration
PLANAR = 100  # they are affordable, if the breadth squared is at most this many times the size
FAR = 100  # steps from a way out
RELATIVE_FLOOR = 1e-20  # of a value: an advantage not worth pursuing
ROUNDING = 1e-12  # of what changes hands: the part of a gap that is not held against a strategy

Candidate = tuple[Pair, np.ndarray]


class Plan(NamedTuple):
    """One side's strategy, and the most that the other side gains against it from each state."""

    strategy: np.ndarray
    loss: bounds.Ceiling


def solve(
    block: Block,
    low: np.ndarray,
    high: np.ndarray,
    slack: float,
    floats: Floats,
    rationalise: Rationalise,
) -> tuple[Plan, Plan, bool]:
    """Plans for "max" and "min", when the ways out are worth from `low` to `high`, and whether
    the block adds no more than `slack` and rounding to the distance between them."""
    block = replace(block, exits=low + (high - low) * block.number(Fraction(1, 2)))
    rationals = Rationals(floats.tick, rationalise)
    plans: dict[int, Plan] = {}
    fault: NoTotalError = TooSlowError(0)
    for pair, values in _candidates(block, rationals if block.is_exact else floats, floats):
        for side, exits in enumerate([low, high]):
            left = replace(block, exits=exits).left_to(1 - side, pair)
            guess = values if side else -values
            try:
                if block.is_exact:
                    loss = bounds.in_fractions(left, guess, rationals)
                else:
                    loss = bounds.in_floats(left, guess, floats)
            except NoTotalError as latest:
                fault = latest
                continue
            if side not in plans or _is_lower(loss.values, plans[side].loss.values):
                plans[side] = Plan(pair[side], loss)
        if len(plans) == 2 and _met(block, plans[0], plans[1], high - low, slack, floats):
            return plans[0], plans[1], True
    if len(plans) < 2:
        raise fault
    return plans[0], plans[1], False


def _is_lower(new: np.ndarray, old: np.ndarray) -> bool:
    """On the whole, with each state's change measured by its own size."""
    changed = new != old
    return ((new - old)[changed] / (abs(new) + abs(old))[changed]).astype(float).sum() < 0


def _met(
    block: Block, for_max: Plan, for_min: Plan, inherited: np.ndarray, slack: float, floats: Floats
) -> bool:
    gap = for_max.loss.values + for_min.loss.values
    if block.is_exact and not block.has_tables and not inherited.any():
        return not gap.any()
    values = for_min.loss.values.astype(float)
    excess = gap.astype(float) - slack - ROUNDING * abs(values)
    if (excess <= 0).all():
        return True
    # Allow for what play from each state meets on its way: wide exits, and large swings of value.
    chain = block.under((for_max.strategy, for_min.strategy)).in_floats()
    rise = np.append(values, chain.exits)[chain.target] - np.repeat(values, chain.count)
    swings = ROUNDING * (chain.gross + np.add.reduceat(chain.weight * abs(rise), chain.links))
    chain = replace(chain, reward=swings, gross=swings, exits=inherited.astype(float))
    with suppress(NoTotalError):
        allowed = evaluate(chain, chain.pure(chain.cells), floats.initial(chain), floats).values
        return bool((excess <= allowed[0, : block.size]).all())
    return False


def _candidates(
    block: Block, arithmetic: Arithmetic, floats: Floats, leaky_first: bool = False
) -> Iterator[Candidate]:
    """Pairs of strategies to try, the likeliest first, each with roughly its values.

    A leak breaks a tie in the same way on every machine. Once it is gone, rounding may do so.
    """
    steps, tables = block.distances(), block.has_tables
    pair, breadth = _first_pair(block, steps), np.bincount(steps).max()
    floats.equations.direct |= breadth <= NARROW
    powers: Sequence[int] = FLOAT_TABLE_LEAKS if tables else FLOAT_LEAKS
    if isinstance(arithmetic, Rationals):
        powers = EXACT_TABLE_LEAKS if tables else EXACT_LEAKS
        # Floats are far quicker at finding, and are nearly always right.
        for rough, _ in _candidates(block.in_floats(), floats, floats, not tables):
            with suppress(NoTotalError):
                tried = _in_fractions(block, rough, arithmetic.rationalise)
                found = evaluate(block, tried, arithmetic.initial(block), arithmetic)
                # One step of Newton's method takes a mixture to its last digit.
                pair = improve(block, tried, found, arithmetic) if tables else tried
                yield pair, found.values
    values, leak = arithmetic.initial(block), block.number(Fraction(1))
    largest = float(np.clip(max(block.gross.max(), abs(block.exits).max(initial=0)), 1e-200, 1))
    for power in powers:
        last, leak = leak, block.number(Fraction(1, 10**power))
        floats.floor = largest * 10.0 ** -(max(power, 9) + 3)  # enough to feel the leak
        floats.relative_floor = 0
        try:
            pair, values, _ = continuation(block, (last, leak), pair, values, arithmetic)
        except NoTotalError:
            continue
        if not block.is_exact:
            _set_precision(floats, abs(values[0, : block.size]), breadth, power)
        if leaky_first:
            yield pair, values
        with suppress(NoTotalError):
            rounds = TABLE_ROUNDS if block.leak.all() else FINISH  # a discount ensures a limit
            finished = iterate(block, pair, values, arithmetic, rounds if tables else 0)
            if finished.settled:
                yield finished[:2]
        if not leaky_first:
            yield pair, values


def _set_precision(floats: Floats, sizes: np.ndarray, breadth: int, power: int) -> None:
    """Factors give each value to its own last digit, however small, as a long ruin needs. An
    iterative solver's errors are alike at every state, so it gives way where factors are cheap."""
    share, largest = min(EPSILON / 2, 100.0**-power), min(max(sizes.max(), 1e-200), 1)
    if sizes.min() < 1e-6 * largest and breadth**2 <= PLANAR * len(sizes):
        floats.equations.direct = True
    if floats.equations.direct and power <= FLOAT_LEAKS[0]:  # rare escapes may need a second try
        floats.floor, floats.relative_floor = LEAST_NOISE, RELATIVE_FLOOR
    else:
        floats.floor = largest * share


def _first_pair(block: Block, steps: np.ndarray) -> Pair:
    """A side that moves alone heads for a way out. In a table, both choose at random."""
    chosen = block.heading_out(steps)
    if steps.max() > FAR and len(block.exits) > 1:  # news of the best one would travel slowly
        for choices, best in (block.height, block.exits.max()), (block.width, block.exits.min()):
            if (choices > 1).any():
                far = block.distances(np.zeros(len(block.state), bool), block.exits == best)
                chosen = np.where((choices > 1) & (far > 0), block.heading_out(far), chosen)
    rows, columns = block.pure(chosen)
    if block.has_tables:
        cells, one = block.is_table[block.state], block.number(Fraction(1))
        for strategy, choices in (rows, block.height), (columns, block.width):
            strategy[cells] = one / choices[block.state[cells]].astype(strategy.dtype)
    return rows, columns


def _in_fractions(block: Block, rough: Pair, rationalise: Rationalise) -> Pair:
    rows, columns = block.pure(block.best(rough[0] * rough[1]))
    for state in np.flatnonzero(block.is_table).tolist():
        block.table(rows, state).T[:] = rationalise(block.table(rough[0], state)[:, 0].tolist())
        block.table(columns, state)[:] = rationalise(block.table(rough[1], state)[0].tolist())
    return rows, columns
