import random
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chancegames.stochastic import matrix_game
from chancegames.stochastic.find.matrix_games import solve

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=80)
matrices = st.integers(1, 4).flatmap(
    lambda width: st.lists(
        st.lists(st.integers(-3, 3), min_size=width, max_size=width), min_size=1, max_size=4
    )
)


@pytest.mark.parametrize(
    ("payoffs", "value", "player", "house"),
    [
        ([[0, 2], [1, 0]], 2 / 3, (1 / 3, 2 / 3), (2 / 3, 1 / 3)),
        ([[0, -1, 1], [1, 0, -1], [-1, 1, 0]], 0, [1 / 3] * 3, [1 / 3] * 3),
        ([[1, 0, 0], [0, 2, 0], [0, 0, 3]], 6 / 11, *[(6 / 11, 3 / 11, 2 / 11)] * 2),
        ([[0, 2, 5], [1, 0, 5]], 2 / 3, (1 / 3, 2 / 3), (2 / 3, 1 / 3, 0)),
    ],
)
def test_mixed_games_have_the_solutions_found_by_hand(payoffs, value, player, house):
    game = solve(payoffs)
    assert (game.low, game.high) == pytest.approx((value, value))
    assert game.player == pytest.approx(player)
    assert game.house == pytest.approx(house)


@pytest.mark.parametrize(
    ("payoffs", "expected"),
    [
        ([[3, 4], [1, 3]], (3, 3, (1, 0), (1, 0))),  # the indifference formula gives 5
        ([[3, 4], [1, 2]], (3, 3, (1, 0), (1, 0))),  # the formula divides by zero
        ([[9, 1, 0], [5, 4, 6], [0, 2, 9]], (4, 4, (0, 1, 0), (0, 1, 0))),
        ([[7]], (7, 7, (1,), (1,))),
        ([[4, 2, 3]], (2, 2, (1,), (0, 1, 0))),
    ],
)
def test_a_saddle_point_is_played_purely(payoffs, expected):
    assert solve(payoffs) == expected


def test_duplicate_rows_share_the_chance_of_the_original():
    game = solve([[0, 2], [1, 0], [1, 0]])
    assert (game.low, game.high) == pytest.approx((2 / 3, 2 / 3))
    assert game.player[1] + game.player[2] == pytest.approx(2 / 3)


@pytest.mark.parametrize("payoffs", [[[2, 5], [2, 5]], [[2, 2], [2, 2]], [[2] * 3] * 3])
def test_identical_rows_leave_the_house_its_smallest_entry(payoffs):
    assert solve(payoffs)[:2] == (2, 2)


@pytest.mark.parametrize("scale", [1e-12, 1e12])
def test_the_size_of_the_stakes_does_not_matter(scale):
    game = solve(scale * np.diag([1, 2, 3]))
    assert game.low / scale == pytest.approx(6 / 11, rel=1e-12)


@seeded
@given(matrices)
def test_the_two_mixtures_prove_each_other_optimal(payoffs):
    game = solve(payoffs)
    for mixture in (game.player, game.house):
        assert min(mixture) >= 0
        assert sum(mixture) == pytest.approx(1)
    guarantee = min(np.array(game.player) @ payoffs)
    concession = max(np.array(payoffs) @ game.house)
    assert [concession, game.low, game.high] == pytest.approx([guarantee] * 3, abs=1e-9)


@seeded
@given(matrices)
def test_repeating_every_row_and_column_leaves_the_value_alone(payoffs):
    assert solve(np.tile(payoffs, (2, 2))).low == pytest.approx(solve(payoffs).low, abs=1e-9)


@pytest.mark.parametrize("payoffs", [[], [[]], [[1, 2], [3]], [[1, float("nan")]]])
def test_a_malformed_table_is_refused(payoffs):
    with pytest.raises(ValueError, match="payoffs"):
        solve(payoffs)


def test_exact_entries_get_an_exact_answer():
    seventh = Fraction(1, 7)
    found = matrix_game([[3, -1], [-2, 1]])
    assert found == (seventh, (3 * seventh, 4 * seventh), (2 * seventh, 5 * seventh))
    assert matrix_game(np.array([[3, -1], [-2, 1]])) == found
    assert matrix_game(pd.DataFrame([[3, -1], [-2, 1]])) == found
    assert type(matrix_game([[3.0, -1], [-2, 1]]).value) is float


def test_degenerate_tables_get_mixtures_that_prove_their_value():
    rng = random.Random(0)
    for _ in range(1000):
        width = rng.randint(1, 7)
        table = [[rng.randint(-1, 1) for _ in range(width)] for _ in range(rng.randint(1, 7))]
        value, rows, columns = matrix_game(table)
        assert (sum(rows), sum(columns), min(*rows, *columns) >= 0) == (1, 1, True)
        assert min(np.dot(rows, table)) == value == max(np.dot(table, columns))


@pytest.mark.parametrize(
    "table", [[], [[]], [[1, 2], [3]], [1, 2], [["a"]], [[float("nan")]], "ab", [[0] * 101]]
)
def test_a_bad_table_is_refused(table):
    with pytest.raises((TypeError, ValueError), match="payoffs"):
        matrix_game(table)


def test_a_table_keeps_its_names():
    table = {"heads": {"odd": 3, "even": -1}, "tails": {"even": 1, "odd": -2}}
    rows = {"heads": Fraction(3, 7), "tails": Fraction(4, 7)}
    columns = {"odd": Fraction(2, 7), "even": Fraction(5, 7)}
    assert matrix_game(table)[1:] == (rows, columns)
    assert [x.to_dict() for x in matrix_game(pd.DataFrame(table).T)[1:]] == [rows, columns]
