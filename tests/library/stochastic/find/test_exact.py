"""Answers in fractions, and the checks on which every answer rests."""

import doctest
from fractions import Fraction

import numpy as np
import pytest

from chancegames import games, stochastic
from chancegames.stochastic import formulas, matrices, replies, solver
from chancegames.stochastic.find import elimination
from support import large_games
from support.small_games import Listed


def exactly(game, start=None, **options):
    start = game.start if start is None else start
    return stochastic.solve(game, start, exact=True, progress=False, **options)


def test_the_three_games_have_exact_values():
    pig, hiring, bids = map(exactly, (games.Pig(10), games.Secretary(10), games.Goofspiel(3)))
    assert pig.low == pig.high == pig.value == pytest.approx(0.7094243226, abs=1e-10)
    assert hiring.value == Fraction(3, 10) * sum(Fraction(1, k) for k in range(3, 10))
    assert (bids.low, bids.high) == (0, 0)
    mixtures = bids.strategy(((1, 2, 3), (1, 2, 3), (1, 3), 2, 0))
    numbers = [pig.value, bids.value, *hiring.frame()["value"], *mixtures[0], *mixtures[1]]
    assert {*map(type, numbers)} == {Fraction}
    assert (
        exactly(games.Pig(10)).value
        == stochastic.best_reply(
            games.Pig(10), games.Pig.start, "min", pig.strategy, exact=True
        ).value
    )


def test_two_dice_pig_alone_has_its_long_fraction():
    turns = -exactly(large_games.Solitaire(100)).value
    assert turns == pytest.approx(16.922830580387, abs=1e-12)
    written = str(turns)  # as Storm's exact mode has it
    assert (len(written), written[:12], written[-12:]) == (411, "126779226838", "988067323101")


def test_an_irrational_value_is_trapped_between_fractions():
    ends = {"free": ("end", 1), "caught": ("end", 0)}
    found = exactly(
        Listed(ends | {0: ("both", [[0, "free"], ["free", "caught"]])}), 0, discount=0.5
    )
    # The table is worth 1 / (2 - v), and v is half of that.
    low, high = (1 - 2 * v * (2 - v) for v in (found.low, found.high))
    assert low > 0 > high
    assert found.high - found.low < 1e-12


def test_a_rational_mixture_in_a_circle_is_met_exactly():
    rules = {0: ("both", [[1, 3], [3, 2]]), 1: ("end", 2), 2: ("end", 1), 4: ("end", -1)}
    found = exactly(Listed(rules | {3: ("chance", [(0.6, 0), (0.4, 4)])}), 0)
    assert (found.low, found.high, found.strategy(0)[0]) == (
        *[Fraction(2, 3)] * 2,
        (Fraction(1, 3), Fraction(2, 3)),
    )


def toss(chance, other=None, pays=1):
    other = 1 - chance if other is None else other
    return Listed({"toss": ("chance", [(chance, 1), (other, 0)]), 1: ("end", pays), 0: ("end", 0)})


@pytest.mark.parametrize(
    ("game", "value"),
    [
        (toss(1 / 6, 5 / 6), Fraction(1, 6)),
        (toss(0.1, 0.9, np.float64(2.5)), Fraction(1, 4)),
        (toss(1e-6, 0.999999, 1e20), 10**14),
        (toss(Fraction(1, 10**30), pays=np.True_), Fraction(1, 10**30)),
    ],
)
def test_an_evident_fraction_is_taken(game, value):
    assert exactly(game, "toss").value == value


@pytest.mark.parametrize(
    "game", [toss(2**-0.5), toss(0.3333333333, 2 / 3), toss(1 / 3), toss(1e-12, 1)]
)
def test_no_fraction_is_guessed(game):
    with pytest.raises(ValueError, match=r"at the state 'toss'.*Fraction\(1, 6\)"):
        exactly(game, "toss")


def test_a_rounded_discount_is_named():
    with pytest.raises(ValueError, match=r"^discount must be a Fraction"):
        exactly(games.Pig(2), discount=0.5**0.5)


@pytest.mark.parametrize(
    ("game", "words"), [(games.Pig(100), "100,000 states"), (large_games.Tangle(9_000), "tangled")]
)
def test_a_game_too_large_for_fractions_is_refused(game, words):
    with pytest.raises(ValueError, match=f"too large to solve exactly.*{words}"):
        exactly(game)


def test_so_is_one_whose_fractions_grow_too_long(monkeypatch):
    monkeypatch.setattr(elimination, "MAX_DIGITS", 20)
    with pytest.raises(ValueError, match="more than 20 digits"):
        exactly(games.Secretary(100))


@pytest.mark.parametrize("module", [solver, replies, matrices, formulas])
def test_the_examples_in_the_docstrings_are_real(module):
    failed, attempted = doctest.testmod(module)
    assert (failed, attempted > 0) == (0, True)
