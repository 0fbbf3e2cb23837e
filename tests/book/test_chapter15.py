"""Two locks: the cards, and the inequality behind the corridor."""

import pytest

from chancegames import lockedbox, stochastic
from chancegames.lockedbox import two_locks
from chancegames.reals import exact
from support.chapters import run


@pytest.fixture(scope="module")
def names():
    return run("15-two-locks")


def test_fifty_decimals_match_an_independent_program(names):
    assert names["low"] == names["high"] == "0.93953017158252576996476582187939683611034509367015"
    assert names["found"].low < float(names["low"]) < names["found"].high
    assert two_locks.excesses()[0, 0] == pytest.approx(float(names["low"]), abs=1e-15)


def test_the_small_card_passes_the_test_that_the_large_one_does(names):
    _, U, inside = names["cards"](2, 2)
    assert names["cards_hold"](names["tiny"], U, inside) and {*inside} == {*names["claims"]}


def test_the_first_table_has_the_value_and_the_mixtures_that_the_text_gives(names):
    found = stochastic.matrix_game(names["one_round"].values.tolist())
    assert [7 * x for x in (found.value, *found.rows, *found.columns)] == [9, 5, 1, 1, 3, 2, 2]


@pytest.mark.parametrize("at", [(0, 0), (2, 7), (5, 5)])
def test_a_card_that_claims_one_unit_more_is_rejected(names, at):
    L, U, inside = names["L"], names["U"], names["inside"]
    assert not names["cards_hold"](L | {at: L[at] + 1}, U, inside)
    assert not names["cards_hold"](L, U | {at: U[at] - 1}, inside)


def test_the_ceiling_is_a_cap_and_the_floor_can_be_held(names):
    e = [exact(lockedbox.solve(80).excess(n)) * names["DOLLAR"] for n in range(16)]
    ceiling = {(a, b): e[a] + e[b] for b in range(16) for a in range(b + 1)}
    floor = {(a, b): e[a] for a, b in ceiling}
    for at in (at for at in ceiling if at[1] < 15):  # with two leaders the floor is met exactly
        assert floor[at] - 1 < names["R"](floor, *at) < names["R"](ceiling, *at) < ceiling[at]


def test_a_house_that_breaks_a_pair_of_four_boxes_pays_more():
    game = lockedbox.solve()
    assert all((1 - n * game.q(n)) / 2 > game.excess(n) for n in range(1, 20))
