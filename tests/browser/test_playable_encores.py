"""The doubling cube and the two locks."""

import itertools

import pytest

from chancegames import playables
from chancegames.bearoff import checkers_on, win_probability
from chancegames.lockedbox import two_locks
from support.playing import load_rules


def test_the_rolls_that_win_at_once_are_as_many_as_the_library_counts(table):
    load_rules(table, "bearoff", "cube")
    rolls = list(itertools.product(range(1, 7), repeat=2))
    for side in itertools.combinations_with_replacement(range(1, 7), 2):
        count = "([side, rolls]) => rolls.filter((roll) => finishes(side, diceOf(roll))).length"
        chance = win_probability(checkers_on(*side), checkers_on(1))
        assert table.evaluate(count, [side, rolls]) == pytest.approx(36 * float(chance))


def test_the_pages_mixtures_are_the_librarys(table):
    load_rules(table, "locks")
    for boxes in (0, 0, 0), (1, 0, 0), (2, 5, 3), (0, 14, 13), (12, 0, 1):
        found = table.evaluate("(a) => mixtures(...a)", [playables.locks().data, boxes])
        for ours, theirs in zip(found, two_locks.mixtures(boxes), strict=True):
            assert ours == pytest.approx(theirs, abs=1e-6)
