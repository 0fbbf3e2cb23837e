from itertools import combinations_with_replacement

import pytest

from chancegames.stochastic.find import matrix_games
from support.chapters import run, stored_table


@pytest.fixture(scope="module")
def names():
    return run("11-variants")


def round_table(rule, boxes, price):
    def entry(tried, locked):
        result = rule(boxes, tried, locked)
        return price(result) if tried == locked else result

    return [[entry(i, j) for j in range(len(boxes))] for i in range(len(boxes))]


def test_the_general_solver_prints_the_digits_of_chapter_six():
    rows = stored_table("11-variants", "Quantity")
    assert rows[0][1] == "0.62453572"  # Bottomley's paper
    assert [row[1] for row in rows] == [row[2] for row in rows]


def test_the_discounted_values_match_an_independent_computation(names):
    expected = [0.0911340251, 0.4890902991, 0.6097988865, 0.6245357206]
    assert list(names["fees"]["value"]) == pytest.approx(expected, abs=1e-9)
    assert names["level"][1] - names["level"][0] == pytest.approx(0.91356, abs=1e-5)


@pytest.mark.parametrize(("m", "game"), [(0, "seek"), (1, "seek"), (3, "saddle"), (6, "avoid")])
def test_a_discounted_gap_of_one_is_three_different_games(names, m, game):
    impatient = names["impatient"]
    (a, b), (c, d) = round_table(
        names["original"], (m + 1, m), lambda boxes: 0.9 * impatient(*boxes).value
    )
    assert (min(a, d) > max(b, c), max(a, d) < min(b, c)) == (game == "seek", game == "avoid")


def test_an_impatient_house_guards_the_fuller_box_once_the_boxes_are_full(names):
    assert all(names["impatient"](m + 1, m).house[0] > 0.5 for m in (6, 10, 15))


def test_three_routes_give_the_value_of_three_boxes(names):
    routes = [names["many"].value, float(names["w"](1) / 3), names["closed_form"]]
    assert routes == pytest.approx([0.4058249173953] * 3, abs=1e-11)


def priced(names, boxes):
    least, next_least, *_, most = sorted(boxes)
    if next_least < most:
        return most
    w = names["w"](max(most - least, 1), len(boxes))
    return least + (w if most > least else w / len(boxes))


def test_the_series_gives_the_reference_values_for_more_boxes(names):
    expected = [0.4058249173953, 0.2877745312953, 0.2231772586611, 0.1823366439041, 0.1053622111149]
    assert list(names["by_count"]["Value"]) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("theta", [0.3, 0.7])
def test_a_careless_house_is_its_own_mirror_image(names, theta):
    found = names["variants"].solve(names["careless"](theta))
    assert found.value == pytest.approx(0.6394984969697, abs=1e-9)


def test_the_prices_in_the_proof_are_the_values_of_their_own_tables(names):
    def price(boxes):
        return priced(names, boxes)

    for count in 3, 4, 5, 7:
        for boxes in combinations_with_replacement(range(4), count):
            game = matrix_games.solve(round_table(names["original"], boxes, price))
            assert game.low == pytest.approx(float(price(boxes)), abs=1e-9)
    for boxes, found in names["solved"].items():
        assert found.low - 1e-9 <= price(boxes) <= found.high + 1e-9
        assert f"{found.value:.2f}" == f"{float(price(boxes)):.2f}"


def test_the_original_values_also_solve_the_equations_of_the_worthless_game(names):
    def price(boxes):
        return min(boxes) + float(names["game"].v(max(boxes) - min(boxes)))

    for n in range(6):
        game = matrix_games.solve(round_table(names["locked_box_gains"], (n, 0), price))
        assert game.low == pytest.approx(price((n, 0)), abs=1e-12)
    assert {found.low for found in names["apart"]} == {0}
