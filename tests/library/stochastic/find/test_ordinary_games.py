"""Games that a student would write in her first hour, against formulas and hand calculations."""

from fractions import Fraction
from math import inf

import pytest
from pytest import approx

from chancegames import playables, stochastic
from chancegames.stochastic import paying, solver
from support import textbook_games as textbook
from support.small_games import Listed

HALF = Fraction(1, 2)


@pytest.fixture
def floats_alone(monkeypatch):
    monkeypatch.setattr(solver, "FRACTIONS_FIRST", 0)
    monkeypatch.setattr(solver, "FRACTIONS_NEXT", 0)


def solved(game, **options):
    discount = getattr(game, "discount", 1)
    return stochastic.solve(game, game.start, discount, progress=False, **options)


@pytest.mark.parametrize("goal", [500, 2_000, 20_000])
def test_two_coins(floats_alone, goal):
    found = solved(textbook.TwoCoins(3 * goal))
    assert found.low <= Fraction(211, 243) <= found.high < found.low + 1e-12
    assert found.bounds_at((goal - 5, None))[1] == 1


@pytest.mark.parametrize("goal", [101, 5_000])
def test_two_coins_and_a_wall_are_sure_to_win(floats_alone, goal):
    found = solved(textbook.TwoCoins(3 * goal, wall=True))
    assert found.low == found.high == 1


def test_rock_paper_scissors_until_one_is_ruined(floats_alone):
    found = solved(textbook.RockPaperScissors(1000))
    assert [found.value, found.value_at(100)] == approx([0.5, 0.1], abs=1e-10)
    assert found.strategy(500)[0] == approx([1 / 3] * 3)


@pytest.mark.parametrize(("goal", "chance"), [(1000, 0.4), (3000, 0.4), (20_000, 0.49)])
def test_a_small_chance_is_right_in_its_leading_digits(floats_alone, goal, chance):
    found, odds = solved(textbook.Ruin(goal, chance)), Fraction(1 - chance) / Fraction(chance)
    truth = 1 / (odds ** (goal // 2) + 1)
    assert found.low <= truth <= found.high < found.low * (1 + 1e-8)
    assert found.certificate.low.min() == 0 and found.certificate.high.max() == 1


def test_a_chance_too_small_for_a_float_is_nothing_and_an_impossible_one_too(floats_alone):
    assert solved(textbook.Ruin(10_000)).value == 0
    rules = {k: ("min", [(k + 1) % 200, "won"]) for k in range(200)} | {"won": ("end", 1)}
    assert stochastic.solve(Listed(rules), 0).bounds_at(0) == (0, 0)


@pytest.mark.parametrize("kind", textbook.FAMILY)
def test_every_game_of_the_family_is_solved_in_floats(floats_alone, kind):
    found = solved(kind(3_000))
    assert found.high - found.low <= 1e-9 * abs(found.value)


def betting(bet):
    """She may quit for nothing, or make the `bet`, whose stakes are rewards."""
    rules = {"ask": ("max", ["bet", "quit"]), "bet": bet, "quit": ("end", 0)}
    return Listed(rules | {x: ("chance", [(1, "ask")]) for x in (1, -1, 2)}, {1: 1, -1: -1, 2: 2})


@pytest.mark.parametrize("exact", [False, True])
@pytest.mark.parametrize(
    "bet",
    [
        ("chance", [(0.5, 1), (0.5, -1)]),
        ("chance", [(Fraction(1, 3), 2), (Fraction(2, 3), -1)]),
        ("both", [[1, -1], [-1, 1]]),
    ],
)
def test_a_fair_bet_that_can_be_made_for_ever_is_worth_nothing(bet, exact):
    found = stochastic.solve(betting(bet), "ask", exact=exact)
    assert (found.low, found.high, found.value_at(-1)) == (0, 0, -1)


def test_so_is_one_that_must_be_and_a_total_that_swings_is_refused():
    game = betting(("chance", [(0.5, 1), (0.5, -1)]))
    game.rules["ask"] = "max", ["bet"]
    assert stochastic.solve(game, "ask").value == 0
    swinging = Listed({0: ("max", [1]), 1: ("max", [0])}, {0: 1, 1: -1})
    with pytest.raises(ValueError, match="never settles"):
        stochastic.solve(swinging, 0)


def short_cut(side, sign):
    rules = {
        "home": (side, {"short cut": "risk", "road": "inn"}),
        "risk": ("chance", [(0.99, "town"), (0.01, "pit")]),
        "inn": (side, ["town"]),
        "pit": (side, ["pit"]),
        "town": ("end", 0),
    }
    return Listed(rules, dict.fromkeys(["home", "inn", "pit"], sign))


@pytest.mark.parametrize("how", ["exact", "default", "floats"])
@pytest.mark.parametrize(("side", "sign"), [("max", -1), ("min", 1)])
def test_best_play_avoids_a_pit_that_costs_for_ever(side, sign, how, request):
    if how == "floats":
        request.getfixturevalue("floats_alone")
    found = stochastic.solve(short_cut(side, sign), "home", exact=how == "exact")
    assert found.options("home").to_dict() == approx({"short cut": sign * inf, "road": 2 * sign})
    assert (found.value, found.strategy("home")) == (approx(2 * sign), "inn")
    assert found.bounds_at("pit") == (sign * inf, sign * inf)
    assert found.payoffs().to_dict() == {2 * sign: 1}
    with pytest.raises(ValueError, match="cannot price a move to 'risk'"):
        playables.play(found, side)
    with pytest.raises(ValueError, match=r"unbounded.*would cure it$"):
        stochastic.solve(short_cut(side, sign), "risk")


def test_the_other_side_keeps_her_in_a_pit_if_it_can():
    game = short_cut("max", -1)
    game.rules["pit"] = "min", ["town", "pit"]
    found = stochastic.solve(game, "home")
    assert (found.value, found.value_at("pit"), found.strategy("pit")) == (-2, -inf, "pit")


@pytest.mark.parametrize("at_once", [True, False])
def test_saint_petersburg_with_chances_too_small_for_a_float(floats_alone, at_once):
    prizes = {k: ("end", 2 ** min(k, 1020)) for k in range(1, 1102)}
    chances = [(HALF ** min(k, 1100), k) for k in prizes]
    tosses = {-k: ("chance", [(HALF, k), (HALF, -k - 1 if k < 1100 else 1101)]) for k in prizes}
    found = stochastic.solve(
        Listed(prizes | ({-1: ("chance", chances)} if at_once else tosses)), -1
    )
    assert found.low <= 1021 <= found.high < found.low + 1e-6


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize("where", ["payoff", "reward", "payment"])
@pytest.mark.parametrize("circles", [False, True])
def test_an_amount_too_small_for_a_float_is_within_the_bounds(floats_alone, where, sign, circles):
    amount = {where: Fraction(sign, 10**400)}
    out = paying(amount.get("payment", 0), 2)
    rules = {0: ("max", [1]), 1: ("chance", [(0.5, out), (0.5, 1 if circles else out)])}
    game = Listed(rules | {2: ("end", amount.get("payoff", 0))}, {0: amount.get("reward", 0)})
    found = stochastic.solve(game, 0)
    assert found.low <= amount[where] <= found.high
