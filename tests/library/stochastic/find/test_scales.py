"""Amounts of very different sizes, rare events and slight discounts, in games large and small."""

import sys
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from chancegames import games, stochastic
from chancegames.stochastic import solver
from support import large_games
from support.small_games import Listed


@pytest.fixture(params=["as it comes", "in floats alone"])
def either_way(request, monkeypatch):
    if request.param == "in floats alone":
        monkeypatch.setattr(solver, "FRACTIONS_FIRST", 0)
        monkeypatch.setattr(solver, "FRACTIONS_NEXT", 0)


class Forfeit(games.Pig):
    def turn(self, state):
        return "end" if state == "forfeit" else super().turn(state)

    def moves(self, state):
        return super().moves(state) + ["forfeit"] * (state[0] == "max")

    def payoff(self, state):
        return -1e15 if state == "forfeit" else super().payoff(state)


def test_a_penalty_that_nobody_would_choose_has_no_bearing():
    found = stochastic.solve(Forfeit(20), Forfeit.start)
    assert found.value == pytest.approx(0.6155585498, abs=1e-10)
    assert found.high - found.low < 1e-12


@pytest.mark.parametrize("rare", [1e-6, 1e-12])
def test_a_long_shot_is_seen_beside_a_huge_loss(either_way, rare):
    ends = {"quit": ("end", 0.9999), "pay": ("end", -1e12), "win": ("end", 1)}
    again = {0: ("max", ["quit", "pay", 1]), 1: ("chance", [(rare, "win"), (1 - rare, 0)])}
    found = stochastic.solve(Listed(ends | again), 0)
    assert 1 - 1e-9 < found.low <= 1 <= found.high < 1 + 1e-9


@pytest.mark.parametrize("power", [9, 12, 15])
def test_a_discount_near_one_is_not_rounded(either_way, power):
    found = stochastic.solve(Listed({0: ("max", [0])}, {0: 1}), 0, 1 - Fraction(1, 10**power))
    assert found.low <= 10**power <= found.high <= found.low * (1 + 1e-13)


class NeverEnding(large_games.Tangle):
    def turn(self, state):
        return ("chance", "max", "chance", "min")[state % 4]

    def reward(self, state):
        return state % 5 - 1


def test_a_large_game_with_a_slight_discount_is_not_called_unbounded():
    near, nearer = (
        stochastic.solve(NeverEnding(6_000), 1, 1 - Fraction(1, 10**k)) for k in (9, 12)
    )
    assert nearer.value == pytest.approx(1000 * near.value, rel=1e-5)
    assert nearer.high - nearer.low < 1e-12 * abs(nearer.value)


def test_what_floats_cannot_prove_is_solved_in_fractions():
    # She may swap a dollar back and forth for ever, or walk on. Any rounding makes that pay.
    rules = {k: ("max", [k + 1, -k - 1]) for k in range(40)} | {40: ("end", 5)}
    rules |= {-k - 1: ("chance", [(1, k)]) for k in range(40)}
    found = stochastic.solve(Listed(rules, {k: 1 if k >= 0 else -1 for k in rules}), 0)
    assert found.low == found.high == 46


def test_an_event_too_rare_for_a_float_is_still_waited_for():
    rare = Fraction(1, 10**400)
    rules = {
        0: ("max", [1, 2]),
        1: ("chance", [(rare, 3), (1 - rare, 0)]),
        2: ("end", 1),
        3: ("end", 2),
    }
    assert stochastic.solve(Listed(rules), 0).value == 2


def test_values_beyond_a_float_are_refused(either_way):
    with pytest.raises(ValueError, match="overflow"):
        stochastic.solve(
            Listed({0: ("max", [1]), 1: ("max", [2]), 2: ("end", 0)}, {0: 1e308, 1: 1e308}), 0
        )


@pytest.mark.parametrize("size", [3, 21, 110])
@pytest.mark.parametrize("penalty", [1e6, 1e10, 1e15, 1e300])
def test_a_forbidden_row_or_column_changes_no_table(size, penalty):
    wide = np.c_[np.eye(size), np.full(size, penalty)]
    for table in wide, np.r_[wide, np.full((1, size + 1), -penalty)]:
        value, rows, columns = stochastic.matrix_game(table)
        assert [value, min(rows @ table), max(table @ columns)] == pytest.approx(
            [1 / size] * 3, 1e-9
        )


@pytest.mark.parametrize("seed", range(6))
def test_a_table_of_all_sizes_has_the_value_of_its_exact_twin(seed):
    rng = np.random.default_rng(seed)
    table = rng.integers(-9, 10, (21, 22)) * 2.0 ** rng.choice(
        [-40, 0, 0, 0, 0, 0, 20, 50], (21, 22)
    )
    twin = stochastic.matrix_game([[Fraction(entry) for entry in row] for row in table])
    assert stochastic.matrix_game(table).value == pytest.approx(float(twin.value), 1e-9)


@pytest.mark.parametrize("discount", [0.999, 1 - Fraction(1, 10**6)])
def test_tables_with_a_slight_discount_are_solved(either_way, discount):
    rules = {
        0: ("both", [[3, 0, 1], [0, "lose", 4], ["lose", 4, 2]]),
        1: ("max", ["lose", 0, 1]),
        2: ("chance", [(0.5, 4), (0.5, 1)]),
        3: ("both", [[1, 3, 4], [3, 2, 1], ["win", 3, 0]]),
        4: ("max", [0, 3]),
        "win": ("end", 1),
        "lose": ("end", -1),
    }
    found = stochastic.solve(Listed(rules, {4: 1}), 0, discount)
    assert 0.99 < found.low <= found.high < min(1, found.low + 1e-9)


def test_a_large_table_is_not_hidden_by_a_common_offset():
    table = np.diag([2.0] + [1] * 20)
    assert stochastic.matrix_game(table + 1e10).value - 1e10 == pytest.approx(2 / 41, abs=1e-4)


def test_a_decimal_is_not_rounded_to_a_float(either_way):
    found = stochastic.solve(Listed({0: ("max", [0])}, {0: 1}), 0, Decimal("0.999999999"))
    assert found.low <= 10**9 <= found.high


@pytest.mark.parametrize(
    ("turn", "onward", "payoffs", "value"),
    [
        ("max", [1, 2], (np.int64(2**53 + 1), 0), 2**53 + 1),
        ("chance", [(1e-200, 1), (1, 2)], (1e-200, 0), Fraction(1e-200) ** 2),
        ("both", [[1, 2], [2, 1]], (1e308, -1e308), 0),
        ("max", [1, 2], (-sys.float_info.max, 3), 3),
    ],
)
def test_bounds_hold_at_the_ends_of_floating_point(either_way, turn, onward, payoffs, value):
    rules = {0: (turn, onward), 1: ("end", payoffs[0]), 2: ("end", payoffs[1]), 3: ("max", [0])}
    found = stochastic.solve(Listed(rules, {3: 1}), 3)
    assert Fraction(found.bounds_at(0)[0]) <= value <= Fraction(found.bounds_at(0)[1])
