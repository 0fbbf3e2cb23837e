from fractions import Fraction
from itertools import pairwise
from math import e, erf, pi, sqrt

import numpy as np
import pytest

from chancegames import lockedbox
from chancegames.lockedbox import iteration, variants

GAME = lockedbox.solve(digits=20)
V0 = float(GAME.v(0))


def original(boxes, tried, locked):
    if tried != locked:
        return boxes[tried]
    return tuple(x + (i != locked) for i, x in enumerate(boxes))


def in_order(boxes, tried, locked):
    result = original(boxes, tried, locked)
    return sorted(result) if tried == locked else result


@pytest.mark.parametrize(("m", "n"), [(0, 1), (0, 2), (3, 1), (5, 4)])
def test_the_original_rules_give_the_values_and_strategies_of_the_recursion(m, n):
    found = variants.solve(original, (m, m + n), tolerance=1e-12)
    assert found.value == pytest.approx(m + float(GAME.v(n)), abs=1e-12)
    assert found.house[0] == pytest.approx(float(GAME.p(n)), abs=1e-9)
    assert found.player[0] == pytest.approx(float(GAME.q(n)), abs=1e-9)


def test_the_bounds_close_in_on_the_value_from_both_sides():
    bounds = [variants.solve(original, rounds=k) for k in range(1, 16)]
    assert (bounds[0].low, bounds[0].high, bounds[2].low) == (0, 1, 0.25)  # by hand
    for early, late in pairwise(bounds):
        assert early.low <= late.low < V0 < late.high <= early.high


def test_a_larger_deposit_is_a_change_of_currency():
    def quarters(boxes, tried, locked):
        if tried != locked:
            return boxes[tried]
        return [x + Fraction(1, 4) * (i != locked) for i, x in enumerate(boxes)]

    assert variants.solve(quarters).value == pytest.approx(V0 / 4, abs=1e-9)


@pytest.mark.parametrize(
    ("discount", "value"), [(0, 0), (0.5, 0.0911340251), (0.9, 0.4890902991), (0.99, 0.6097988865)]
)
def test_discounted_values_match_an_independent_computation(discount, value):
    found = variants.solve(in_order, discount=discount, tolerance=1e-11)
    assert found.value == pytest.approx(value, abs=1e-10)


def test_three_boxes_have_the_closed_form():
    closed_form = 1 / (6 * (sqrt(pi * e / 2) * erf(1 / sqrt(2)) - 1))
    assert variants.solve(in_order, (0, 0, 0)).value == pytest.approx(closed_form, abs=1e-9)


def test_a_duplicated_choice_changes_nothing():
    found = variants.solve(in_order, tries=[0, 1, 1], rounds=12)
    plain = variants.solve(in_order, rounds=12)
    assert (found.low, found.high) == pytest.approx((plain.low, plain.high), abs=1e-10)


def test_a_last_round_with_a_saddle_point_is_played_purely():
    found = variants.solve(original, (1, 0), rounds=2)
    assert (found.low, found.player) == (0.5, (1, 0))  # by hand, in exercise 4.2


def test_a_rule_may_return_to_a_position_and_toss_coins():
    def again(boxes, tried, locked):
        return [(Fraction(1, 3), 3), (2 / 3, boxes)]

    # v = 1 + (2/3)(1/2)v
    found = variants.solve(again, np.array([0]), discount=0.5, cap=lambda boxes: 3)
    assert found.value == pytest.approx(1.5, abs=1e-9)


def test_choices_may_depend_on_the_position():
    def fuller(boxes):
        return [i for i, x in enumerate(boxes) if x == max(boxes)]

    assert variants.solve(in_order, tries=fuller).value == pytest.approx(0.5, abs=1e-9)


def test_a_game_that_ends_at_once_is_solved_in_one_round():
    found = variants.solve(lambda boxes, tried, locked: boxes[tried] * (tried != locked), (2, 1))
    assert (found.value, found.rounds) == (pytest.approx(2 / 3), 1)


def test_bounds_that_never_meet_are_reported_rather_than_averaged():
    def locked_box_gains(boxes, tried, locked):
        if tried != locked:
            return boxes[tried]
        return sorted(x + (i == locked) for i, x in enumerate(boxes))

    with pytest.raises(ValueError, match=r"have not met.*between 0 and 0\.6245357"):
        variants.solve(locked_box_gains)


def test_too_many_positions_are_refused_before_any_is_solved(monkeypatch):
    monkeypatch.setattr(iteration, "MAX_LARGE_MATRICES", 30)
    with pytest.raises(ValueError, match=r"have not met(?!.*for ever).*pass the limit"):
        variants.solve(original, (0, 0, 0))
    monkeypatch.delattr(iteration, "matrix_games")
    with pytest.raises(ValueError, match="rounds=50 is too many"):
        variants.solve(original, (0, 0, 0), rounds=50)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"cap": max}, "cap is too low"),
        ({"discount": 2}, "cap is too low"),
        ({"cap": 5}, "cap must be a function"),
        ({"discount": -1}, "discount must not be negative"),
        ({"discount": "90%"}, "discount must be a finite number"),
        ({"tolerance": 0}, "tolerance must be at least"),
        ({"rounds": 0}, "rounds must be at least"),
        ({"rounds": 10**6}, "rounds must be at most"),
        ({"start": 3}, "start must be the amount"),
        ({"start": ()}, "start must be the amount"),
        ({"tries": 2}, "tries must be a list"),
        ({"locks": []}, "locks offers no choice"),
    ],
)
def test_a_bad_argument_is_named(options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        variants.solve(original, **options)


@pytest.mark.parametrize(
    ("outcome", "message"),
    [
        (None, "must be a finite number, not None"),
        (-1, "must not be negative"),
        ([(0.5, 1), (0.4, 0)], "must add up to 1"),
        ([(0.5, 1), 3], r"must list \(chance, outcome\) pairs"),
        ({(0, 1): 1}, "must return a payout"),
    ],
)
def test_a_faulty_rule_is_quoted_with_the_call_that_went_wrong(outcome, message):
    with pytest.raises(ValueError, match=r"rule\(\(0, 0\), 0, 0\) " + message):
        variants.solve(lambda *round: outcome)


@pytest.mark.parametrize("rounds", [None, 3])
@pytest.mark.parametrize(
    "lucky", [lambda at: max(at) == 20, lambda at: at[1] == 150, lambda at: min(at) == 40]
)
def test_a_cap_that_fails_only_far_past_the_cut_off_is_refused(lucky, rounds):
    def jackpot(boxes, tried, locked):
        if tried != locked:
            return 10**6 if lucky(boxes) else boxes[tried]
        return tuple(x + (i != locked) for i, x in enumerate(boxes))

    with pytest.raises(ValueError, match="the cap is too low"):
        variants.solve(jackpot, rounds=rounds)
