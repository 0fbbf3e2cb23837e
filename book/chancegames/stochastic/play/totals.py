"""The chance of each total that play pays.

Payments can have either sign, so a running total need not grow. But give each state a floor, below
which the rest of play from there cannot come. The total so far, plus the floor where play stands,
does only grow. So the totals are finished in order, the least first, and each chance is complete.

Where there is neither a floor nor a ceiling, as in a walk that may stop at any step, the total is
made part of the state. With a discount, play is followed payment by payment.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction
from functools import cache
from math import isclose
from operator import add

from chancegames.stochastic.find.elimination import Row
from chancegames.stochastic.play.absorption import Absorption
from chancegames.stochastic.play.chain import (
    OVER,
    Amount,
    Chain,
    Step,
    Tallies,
    Tally,
    until_a_gain,
)
from chancegames.stochastic.rules.game import Number

UNLISTED = 1e-12  # the chance that may be left over, where the totals have no end
SWEEPS = 50  # of a component, in search of its floors
MAX_WORK, MAX_TALLIES = 20_000_000, 200_000
TOO_MANY = "play can pay too many different totals to list. `simulate` will draw a sample of them"

Steps = dict[int, list[Step]]
Totals = tuple[dict[Amount, Number], Number]  # the chance of each, and what is left over


def totals(
    chain: Chain, discount: Callable[[int], Number], value: Callable[[int], Amount]
) -> Totals:
    """`discount` is that of a state's steps."""
    steps = chain.steps | dict(_endless(chain, discount, value))
    part = {state: k for k, members in enumerate(chain.components) for state in members}
    circling = [(s, step) for s in steps for step in steps[s] if part.get(step.to) == part[s]]
    if any(discount(state) != 1 for state in steps):
        return _discounted(steps, chain.one, discount, bool(circling))
    if isinstance(value(0), tuple):  # which cannot be put in order
        return _as_part_of_the_state(steps, chain.one, 0 * value(0))
    rising = 1 if sum(step.paid for _, step in circling) >= 0 else -1
    for sign in rising, -rising:
        if floor := _floors(chain.components, steps, sign):
            rows = {
                s: [(p, to, sign * paid + floor[to] - floor[s]) for p, to, paid, _ in steps[s]]
                for s in steps
            }
            unending = any(sign * x.paid + floor[x.to] != floor[s] for s, x in circling)
            chances, left = _in_order(Tallies(rows, chain.one, floor[0], add), unending)
            return {sign * total: chance for total, chance in chances.items()}, left
    return _as_part_of_the_state(steps, chain.one, 0)


def _discounted(
    steps: Steps, one: Number, discount: Callable[[int], Number], circles: bool
) -> Totals:
    def onward(tally: Tally, gain: Tally) -> Tally:
        (count, factor, total), (paid, kept) = tally, gain
        return count + 1, factor * kept, total + factor * paid

    rows = {
        s: [(p, to, (paid or discount(s) != 1) and (paid, discount(s))) for p, to, paid, _ in row]
        for s, row in steps.items()
    }
    by_tally, left = _in_order(Tallies(rows, one, (0, 1, 0), onward), circles)
    chances: dict[Amount, Number] = defaultdict(int)
    for (*_, total), chance in by_tally.items():
        chances[total] += chance
    return chances, left


def _in_order(tallies: Tallies, unending: bool) -> Totals:
    chances: dict[Tally, Number] = {}
    due = 0
    for taken in range(MAX_TALLIES):
        if unending and taken >= due:
            due = taken + len(tallies.waiting) // 20  # adding up what is left takes time
            if tallies.left() < UNLISTED:
                return chances, tallies.left()
        if not tallies.waiting:
            return chances, 0
        if tallies.absorption.work > MAX_WORK:
            break
        tally, chance = tallies.take()
        if chance:
            chances[tally] = chance
    raise ValueError(TOO_MANY)


def _as_part_of_the_state(steps: Steps, one: Number, zero: Amount) -> Totals:
    """List pairs of a state and a total, the nearest first, until play seldom reaches any more."""
    exact = type(one) is Fraction
    absorption = until_a_gain({s: [step[:3] for step in steps[s]] for s in steps}, exact)

    @cache
    def onward(state: int) -> Row:
        return absorption({state: one})

    pairs, numbers = [(0, zero)], {(0, zero): 0}
    links: dict[int, list[tuple[Number, Hashable]]] = {}
    while len(links) < MAX_TALLIES:
        enough = 2 * len(links) + 64
        while len(links) < min(enough, len(pairs)):
            (state, total), row = pairs[len(links)], links.setdefault(len(links), [])
            for way, chance in onward(state).items():
                pair = (OVER, total) if way == OVER else (way[0], total + way[1])
                if pair[0] != OVER and pair not in numbers:
                    numbers[pair] = len(pairs)
                    pairs.append(pair)
                row.append((chance, numbers.get(pair, pair)))
        out = Absorption(links, exact)({0: one})
        left = sum(chance for way, chance in out.items() if isinstance(way, int))
        if left < UNLISTED:
            return {way[1]: p for way, p in out.items() if p and not isinstance(way, int)}, left
    raise ValueError(TOO_MANY)


def _endless(
    chain: Chain, discount: Callable[[int], Number], value: Callable[[int], Amount]
) -> Iterator[tuple[int, list[Step]]]:
    """Endless play as an ending, which pays at once what it is sure to pay in time."""
    for members in chain.recurrent:
        links = [(state, step) for state in members for step in chain.steps[state]]
        pays = any(step.paid for _, step in links)
        for state, step in links if pays else ():
            worth, promised = step.paid + discount(state) * value(step.to), value(state)
            if worth != promised and (chain.exact or not isclose(worth, promised, rel_tol=1e-10)):
                raise ValueError(TOO_MANY)
        for state in members:
            rest = value(state) if chain.exact else Fraction(f"{value(state):.12g}")
            yield state, [Step(1, OVER, rest if pays else 0, None)]


def _floors(components: list[list[int]], steps: Steps, sign: int) -> dict[int, Amount] | None:
    """Heights that no step can fall by more than it pays, by Bellman and Ford's method."""
    floor: dict[int, Amount] = {OVER: 0}
    for members in components:
        links = [(s, step.to, sign * step.paid) for s in members for step in steps[s]]
        floor |= dict.fromkeys(members, min(x + floor[to] for _, to, x in links if to in floor))
        for _ in range(SWEEPS):
            lowered = False
            for state, to, paid in links:
                if paid + floor[to] < floor[state]:
                    floor[state], lowered = paid + floor[to], True
            if not lowered:
                break
            links.reverse()
        else:
            return None
    return floor
