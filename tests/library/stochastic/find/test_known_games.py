"""The general solver on published games, on the book's own three, and beside OpenSpiel."""

from fractions import Fraction

import pytest

from chancegames import bearoff, games, lockedbox, search, showdown, stochastic
from support import large_games, needs


def solved(game):
    return stochastic.solve(game, game.start, progress=False)


@pytest.mark.parametrize(
    ("goal", "value"),
    [
        (10, 0.7094243226),
        (20, 0.6155585498),
        (50, 0.5461508442),
        pytest.param(100, 0.5305927253, marks=pytest.mark.slow),
    ],
)
def test_the_first_players_chance_at_pig(goal, value):
    found = solved(games.Pig(goal))
    assert (found.low, found.high) == pytest.approx((value, value), abs=1e-10)


@pytest.mark.parametrize(
    ("n", "value", "first"),
    [(10, 0.3986904762, 4), (100, 0.3710427787, 38), (1000, 0.3681956172, 369)],
)
def test_the_secretary_problem(n, value, first):
    found = solved(games.Secretary(n))
    hired = [k for k in range(1, n + 1) if found.strategy((k, "leader")) == (k, "hired")]
    assert (found.value, hired) == (pytest.approx(value, abs=1e-10), list(range(first, n + 1)))


@pytest.mark.parametrize("side", ["max", "min"])
def test_neither_strategy_at_goofspiel_can_be_exploited(side):
    game = games.Goofspiel(4)
    found = solved(game)
    reply = stochastic.best_reply(game, game.start, side, found.strategy)
    assert (found.value, reply.value) == pytest.approx((0, 0), abs=1e-12)
    opening = (*game.start[:2], (1, 2, 3), 4, 0)
    assert reply.strategy(opening)[side == "max"] == found.strategy(opening)[side == "max"]
    assert reply.frame()["turn"].to_dict()[opening] == "both"


def test_a_bear_off_has_the_value_of_the_exact_table():
    mine, theirs = bearoff.checkers_on(6, 5, 3), bearoff.checkers_on(6, 4, 4)
    race = bearoff.Race()
    found = stochastic.solve(race, race.start(mine, theirs))
    assert found.value == pytest.approx(float(bearoff.win_probability(mine, theirs)), abs=1e-14)


class Wheel:
    """Two players. A state is the side, the score to beat, its own total, and its stage."""

    start = ("max", 0, 0, "first")

    def turn(self, state):
        return {"first": "chance", "second": "chance", "over": "end"}.get(state[3], state[0])

    def outcomes(self, state):
        side, best, total, stage = state
        spun = [(side, best, total + spin, "choose") for spin in range(1, 21)]
        return [(Fraction(1, 20), s if stage == "first" else self.stuck(s)) for s in spun]

    def moves(self, state):
        return [self.stuck(state), (*state[:3], "second")]

    def stuck(self, state):
        side, best, total, _ = state
        score = total if total <= 20 else 0
        return ("min", score, 0, "first") if side == "max" else (side, best, score, "over")

    def payoff(self, state):
        return int(state[1] >= state[2])


def test_the_wheel_for_two_has_the_librarys_value_and_threshold():
    found, wheel = solved(Wheel()), showdown.solve(players=2, step=1)
    kept = [k for k in range(1, 21) if found.strategy(("max", 0, k, "choose"))[0] == "min"]
    assert (found.value, kept[0]) == (pytest.approx(float(wheel.wins[0])), wheel.thresholds[0])
    assert search.memoised(Wheel(), Wheel.start).value == wheel.wins[0]


class Gaps:
    """The locked boxes as far as a gap of 15, with the dollars in both boxes paid as they come."""

    start = (0, 0)

    def turn(self, state):
        return "end" if state[0] in ("paid", 15) else "both"

    def choices(self, state):
        n = state[0]
        return [[(n - 1, 1) if n else (1, 0), ("paid", n)], [("paid", 0), (n + 1, 0)]]

    def reward(self, state):
        return state[1]

    def payoff(self, state):
        return 15 if state[0] == 15 else 0


def test_the_locked_boxes_have_the_value_and_strategies_of_part_two():
    found, game = solved(Gaps()), lockedbox.solve()
    assert found.low - 1e-12 <= game.v(0) <= found.high + 1e-12
    for n in 1, 2, 3:
        player, house = found.strategy((n, 0))
        assert (player[1], house[1]) == pytest.approx(
            (float(game.q(n)), float(game.p(n))), abs=1e-8
        )


def test_pig_agrees_with_openspiel_at_every_start_of_a_turn():
    needs.module("cvxpy")
    pyspiel = needs.module("pyspiel")
    from open_spiel.python.algorithms.value_iteration import value_iteration

    theirs = value_iteration(pyspiel.load_game("pig", {"winscore": 9}), -1, 1e-12, cyclic_game=True)
    found = solved(games.Pig(9))
    for mine in 0, *range(2, 9):
        for other in 0, *range(2, 9):
            key = f"Scores: {mine} {other}, Turn total: 0\nCurrent player: 0\n"
            assert 2 * found.value_at(("max", mine, other, 0, False)) - 1 == pytest.approx(
                theirs[key]
            )


def test_two_dice_pig_alone():
    assert solved(large_games.Solitaire(300)).value == pytest.approx(-98.106108895, abs=1e-9)


def test_two_dice_pig_for_two_agrees_with_plain_sweeps():
    assert solved(large_games.TwoDice(24)).value == pytest.approx(
        large_games.two_dice_by_sweeps(24), abs=1e-8
    )


class Lake(large_games.Grid):
    """Steps are free, but there are holes. A patient walker never falls in."""

    def turn(self, state):
        return "end" if (7 * state[0] + 13 * state[1]) % 41 == 5 else super().turn(state)

    def reward(self, state):
        return 0

    def payoff(self, state):
        return 1 if state[0] == state[1] == self.last else -1


def test_a_large_game_in_which_one_can_wander_for_nothing():
    found = solved(Lake(30))
    assert 1 - 1e-12 < found.low <= 1 <= found.high < 1 + 1e-12
