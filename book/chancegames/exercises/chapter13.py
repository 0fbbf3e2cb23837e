"""Checks for the exercises on a game of one's own. None uses the general solver."""

from fractions import Fraction

from chancegames import lockedbox
from chancegames.exercises.checking import value


def _squares() -> Fraction:
    """The best of the rules "stop on this face or more"."""
    return max(
        Fraction(sum(face**2 for face in range(least, 7)) - 6, 7 - least) for least in range(1, 7)
    )


def _last_gap(gap: int) -> Fraction:
    """The guess whose sequence lands on the floor of the corridor at this step."""
    low, high = Fraction(1, 2), Fraction(1)
    for _ in range(40):
        middle = (low + high) / 2
        too_low = lockedbox.trial(middle, steps=gap).verdict == "low"
        low, high = (middle, high) if too_low else (low, middle)
    return low


def _bold_at_piglet() -> Fraction:
    """Where tossing again and holding are worth the same, if nobody holds after that."""
    low, high = Fraction(1, 4), Fraction(1, 2)
    for _ in range(40):
        p = (low + high) / 2
        level, behind = 1 / (2 - p**2), p**2 / (1 - (1 - p**2) * (1 - p))
        low, high = (low, p) if p + (1 - p) * (1 - level) > 1 - behind else (p, high)
    return low


EXERCISES = {
    "13.3": value(
        _squares,
        {"The first roll costs a dollar too.": lambda: _squares() + 1},
        tolerance=1e-5,
    ),
    "13.4": value(
        lambda: _last_gap(3),
        {
            "That game ends at a gap of 2.": lambda: _last_gap(2),
            "That game ends at a gap of 4.": lambda: _last_gap(4),
        },
        tolerance=2e-6,
    ),
    "13.5": value(
        _bold_at_piglet,
        {"That is the other break, where a player who is behind changes.": lambda: 1 - 0.5**0.5},
        tolerance=2e-5,
    ),
}
