"""The locked-box game under rules of the reader's own, solved on the unreduced positions.

Nothing here assumes a symmetry, or that only the gap matters. The original game is

    def original(boxes, tried, locked):
        if tried != locked:
            return boxes[tried]
        return tuple(x + (i != locked) for i, x in enumerate(boxes))

    variants.solve(original).value
"""

from collections.abc import Callable, Iterable, Mapping, Set
from functools import cache
from math import inf, isclose
from typing import Any

from chancegames._arguments import function, ordered, whole
from chancegames.lockedbox import iteration
from chancegames.lockedbox.iteration import Cell, Solution
from chancegames.reals import exact

__all__ = ["Solution", "solve"]

MIN_TOLERANCE = 1e-13

Position = tuple[Any, ...]
Choices = Iterable[Any] | Callable[[Position], Iterable[Any]] | None


def solve(
    rule: Callable[[Position, Any, Any], Any],
    start: Iterable[Any] = (0, 0),
    *,
    cap: Callable[[Position], Any] = lambda boxes: max(boxes) + 1,
    discount: Any = 1,
    tries: Choices = None,
    locks: Choices = None,
    tolerance: float = 1e-9,
    rounds: int | None = None,
) -> Solution:
    """Bound the value of a game from below and above, in floating point.

    `rule(boxes, tried, locked)` says what one round does. It returns a number (the payout, which
    ends the game), a tuple of numbers (the next position), or a list of `(chance, outcome)` pairs.
    Payouts are never negative, and endless play pays nothing. Each round survived multiplies the
    final payout by `discount`. Both sides choose a box by its index, unless `tries` or `locks`
    lists other choices (or is a function of the position that does).

    `cap(boxes)` is a price that the house can enforce: if every next
    position were worth its cap, this one would be worth no more than its own. The upper bound
    depends on it. It is tried before the cut-off, just past it, and along plays that go far beyond,
    and is refused if it fails anywhere. No such trial can prove it for every position.

    The cut-off is moved back until the bounds are within `tolerance`, and ValueError reports them
    if they will not meet. Give `rounds` to fix the cut-off instead, and take what bounds come.
    """
    function("rule", rule)
    function("cap", cap)
    if not (first := tuple(ordered("start", start, "the amount in each box, such as (0, 0)"))):
        raise TypeError(f"start must be the amount in each box, such as (0, 0), and not {start!r}")
    factor = _amount("discount", discount)
    width = _amount("tolerance", tolerance)
    if width < MIN_TOLERANCE:
        raise ValueError(f"tolerance must be at least {MIN_TOLERANCE}, not {tolerance}")
    rows, columns = _chooser("tries", tries), _chooser("locks", locks)

    @cache
    def table(boxes: Position) -> iteration.Table:
        across = columns(boxes)
        return [[cell(boxes, tried, locked) for locked in across] for tried in rows(boxes)]

    def cell(boxes: Position, tried: Any, locked: Any) -> Cell:
        outcome = rule(boxes, tried, locked)
        return _cell(outcome, factor, lambda: f"rule({boxes}, {tried!r}, {locked!r})")

    @cache
    def promise(boxes: Position) -> float:
        price = cap(boxes)
        return float(price) if _is_plain(price) else _amount(f"the cap at {boxes}", price)

    if rounds is None:
        found = iteration.converge(table, promise, first, width)
    else:
        rounds = whole("rounds", rounds, 1, iteration.MAX_ROUNDS)
        found = iteration.cut_off(table, promise, first, rounds)
    iteration.try_cap(table, promise, first, found.rounds)
    return found


def _is_plain(value: Any) -> bool:
    """Whether an amount is sound as it stands. Nearly all are, and need no message made ready."""
    return type(value) in (int, float) and 0 <= value < inf


def _amount(name: str, value: Any) -> float:
    try:
        number = exact(value)
    except (TypeError, ValueError):
        raise ValueError(f"{name} must be a finite number, not {value!r}") from None
    if number < 0:
        raise ValueError(f"{name} must not be negative, but is {value}")
    return float(number)


def _chooser(name: str, choices: Choices) -> Callable[[Position], list[Any]]:
    """One side's choices, however they were given, as a function of the position."""
    if choices is None:
        return lambda boxes: list(range(len(boxes)))
    if not callable(choices) and not isinstance(choices, Iterable):
        raise TypeError(f"{name} must be a list of choices or a function, not {choices!r}")
    fixed = [] if callable(choices) else _listed(choices)

    def at(boxes: Position) -> list[Any]:
        found = _listed(choices(boxes)) if callable(choices) else fixed
        if not found:
            raise ValueError(f"{name} offers no choice at {boxes}")
        return found

    return at


def _listed(choices: Iterable[Any]) -> list[Any]:
    """The value does not depend on the order, but the mixtures do, so a set is given one."""
    if not isinstance(choices, set | frozenset):
        return list(choices)
    try:
        return sorted(choices)
    except TypeError:
        return sorted(choices, key=repr)


def _cell(outcome: Any, discount: float, call: Callable[[], str]) -> Cell:
    """Read what a rule returned. `call` quotes the call, for a message."""
    if _is_plain(outcome):
        return float(outcome), ()
    if type(outcome) in (tuple, list) and outcome and {*map(type, outcome)} <= {int, float}:
        return 0.0, ((discount, tuple(outcome)),)
    if isinstance(outcome, str) or not isinstance(outcome, Iterable):
        return _amount(f"the payout from {call()}", outcome), ()
    parts = tuple(outcome)
    nested = [isinstance(part, tuple | list) for part in parts]
    if isinstance(outcome, Mapping | Set) or not parts:
        raise ValueError(f"{call()} must return a payout, a position or a list, not {outcome!r}")
    if not any(nested):
        return 0.0, ((discount, parts),)
    if not all(nested) or any(len(part) != 2 for part in parts):
        raise ValueError(f"{call()} must list (chance, outcome) pairs, not {outcome!r}")
    payout, total, onward = 0.0, 0.0, []
    for given, result in parts:
        chance = float(given) if _is_plain(given) else _amount(f"a chance from {call()}", given)
        paid, ways = _cell(result, discount, call)
        payout, total = payout + chance * paid, total + chance
        onward += [(chance * weight, to) for weight, to in ways if chance]
    if not isclose(total, 1, abs_tol=1e-12, rel_tol=0):
        raise ValueError(f"the chances from {call()} must add up to 1, not {total}")
    return payout, tuple(onward)
