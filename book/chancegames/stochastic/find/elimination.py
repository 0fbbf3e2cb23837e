"""Sparse elimination in a Markov chain, by the method of Grassmann, Taksar and Heyman.

States are taken out one at a time, and the links that led to each are joined with those that left
it. A row holds weights in proportion to a state's chances, so it can be kept in whole numbers or
in polynomials. Nothing is subtracted, so in floating point a rare escape keeps its digits.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from heapq import heapify, heappop, heappush
from math import lcm
from typing import Any, TypeVar

MAX_DIGITS = 20_000
MAX_STEPS = 3_000_000  # in one component
REWARD = "reward"  # the entry of a row that holds what it pays, on the scale of its weights

Node = TypeVar("Node", bound=Hashable)
Weight = Any  # a float, a whole number or a polynomial
Row = dict[Any, Weight]  # by state, or by any other name for a way out


class TooLargeError(ValueError):
    def __init__(self, cause: str, unless: str = "") -> None:
        cure = f"Leave out exact=True{unless}"
        super().__init__(f"the game is too large to solve exactly: {cause}. {cure}")
        self.cause = cause


def bounded(number: Fraction) -> Fraction:
    if number.denominator.bit_length() > MAX_DIGITS * 10 // 3:
        raise TooLargeError(f"its fractions have more than {MAX_DIGITS:,} digits")
    return number


def outflow(row: Row) -> Weight:
    return sum(weight for to, weight in row.items() if to is not REWARD)


def in_integers(row: Mapping[Any, Fraction]) -> Row:
    unit = lcm(*{weight.denominator for weight in row.values()})
    return {to: weight.numerator * (unit // weight.denominator) for to, weight in row.items()}


def eliminate(
    rows: dict[Node, Row],
    members: Iterable[Node],
    gcd: Callable[..., Weight] | None = None,
    tick: Callable[[Row], object] = lambda row: None,
) -> list[Node]:
    """Change the rows of `members` until each leads only to later ones, in the order returned.

    Exact weights need their `gcd`. `tick` is shown each row as it is finished.
    """
    plan = markowitz_order({state: rows[state] for state in members})
    for state, users in plan:
        lead = rows[state]
        lead.pop(state, None)
        tick(lead)
        pivot = outflow(lead)
        for user in users:
            row = rows[user]
            row.pop(user, None)
            share = row.pop(state)
            if gcd:
                common = gcd(pivot, share)
                scale, share = pivot // common, share // common
                row = {to: scale * weight for to, weight in row.items()}
            else:
                share /= pivot
            for to, weight in lead.items():
                if to != user:
                    row[to] = row.get(to, 0) + share * weight
            if gcd and row and (common := gcd(*row.values())) != 1:
                row = {to: weight // common for to, weight in row.items()}
            rows[user] = row
    return [state for state, _ in plan]


def markowitz_order(rows: Mapping[Node, Row]) -> list[tuple[Node, set[Node]]]:
    """Each state with the rows that use it, the cheapest to eliminate always next.

    It needs no arithmetic, so a component that would fill in is refused before any is done.
    """
    nodes = [*rows]
    onward = {state: {to for to in row if to in rows} - {state} for state, row in rows.items()}
    users: dict[Node, set[Node]] = {state: set() for state in rows}
    for state, reached in onward.items():
        for to in reached:
            users[to].add(state)
    queue = [(len(users[state]) * len(onward[state]), k) for k, state in enumerate(nodes)]
    heapify(queue)
    plan, steps = [], 0
    while queue:
        expected, k = heappop(queue)
        state = nodes[k]
        if (cost := len(users[state]) * len(onward[state])) > expected:
            heappush(queue, (cost, k))
            continue
        if (steps := steps + cost) > MAX_STEPS:
            raise TooLargeError(f"{len(rows):,} of its states form one tangled circle")
        for near, far in (users, onward), (onward, users):
            for other in near[state]:
                far[other] |= far[state]
                far[other] -= {state, other}
        plan.append((state, users[state]))
    return plan
