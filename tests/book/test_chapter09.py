from fractions import Fraction

import pytest

from chancegames import lockedbox
from chancegames.reals import exact
from support.chapters import printed, read, run, stored_table
from support.lockedbox import FIFTY_DECIMALS, bisected

NAME = "09-proof"
NUDGE = Fraction(1, 10**6)


@pytest.fixture(scope="module")
def names():
    return run(NAME)


def test_the_cards_made_from_the_recursion_are_those_found_by_hand(names):
    prices, chances = names["player_card"](lockedbox.trial("8/13"))
    assert list(map(str, [*prices, chances[1]])) == ["8/13", "16/13", "2", "5/21"]
    prices, chances = names["house_card"](lockedbox.trial("5/8"))
    assert list(map(str, prices + chances[1:3])) == ["5/8", "5/4", "25/12", "37/12", "3/5", "2/3"]


def test_every_failed_guess_gives_a_card_that_holds(names):
    for guess in [Fraction(k, 200) for k in range(100, 201)] + list(names["narrow"]):
        failure = lockedbox.trial(guess)
        side = "player" if failure.verdict == "low" else "house"
        assert names[f"{side}_holds"](*names[f"{side}_card"](failure)), guess


def test_a_card_that_claims_a_better_price_at_any_gap_is_rejected(names):
    for holds, prices, chances, change in (
        (names["player_holds"], names["L"], names["q"], NUDGE),
        (names["house_holds"], names["U"], names["p"], -NUDGE),
    ):
        for n in range(len(prices)):
            assert not holds([*prices[:n], prices[n] + change, *prices[n + 1 :]], chances), n


def test_a_failure_is_no_use_to_the_wrong_side(names):
    assert not names["player_holds"](*names["player_card"](names["above"]))
    assert not names["house_holds"](*names["house_card"](names["below"]))


def test_fifty_decimals_fail_in_opposite_ways_at_step_12(names):
    assert names["fifty"] == FIFTY_DECIMALS
    assert [(names[k].verdict, names[k].step) for k in ("below", "above")] == [
        ("low", 12),
        ("high", 12),
    ]


def test_the_printed_degrees_are_the_fibonacci_numbers():
    degrees = [int(row[1]) for row in stored_table(NAME, "Step $n$")]
    assert degrees == [1, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89]


def test_the_printed_thousand_decimals_are_enclosed_by_intervals_and_match_bisection(
    names, monkeypatch
):
    monkeypatch.setattr(names["iv"], "dps", 1050)  # another rerun may have changed it
    (block,) = [text for text in map(printed, read(NAME).cells) if text.startswith("0.\n62453")]
    low = Fraction("".join(block.split()))
    assert names["enclosed_trial"](low) == ("low", 43)
    assert names["enclosed_trial"](low + Fraction(1, 10**1000)) == ("high", 43)
    assert abs(low - exact(bisected(320))) < Fraction(1, 10**320)


def test_best_replies_approach_the_two_bounds_from_below(names):
    for side, bound in ("house", Fraction(8, 13)), ("player", Fraction(5, 8)):
        assert 0 < bound - names["best_reply"](side, 60, 0, 0) < Fraction(1, 10**10)
