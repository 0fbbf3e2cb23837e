"""Games that catch a solver out, and rules that are written wrongly."""

import random
from collections import namedtuple
from dataclasses import make_dataclass
from enum import IntEnum
from fractions import Fraction
from itertools import count

import numpy as np
import pytest
from scipy.sparse import csgraph

from chancegames import games, search, stochastic
from chancegames.stochastic.rules import progress
from support.large_games import Tangle
from support.small_games import Listed

ENDS = {"win": ("end", 1), "lose": ("end", -1), "draw": ("end", 0)}


def solve(rules, rewards=None, **options):
    return stochastic.solve(Listed(ENDS | rules, rewards), next(iter(rules)), **options)


@pytest.mark.parametrize(
    ("side", "way_out", "value", "move"),
    [
        ("max", "win", 1, "win"),
        ("max", "lose", 0, "b"),
        ("min", "win", 0, "b"),
        ("min", "lose", -1, "lose"),
    ],
)
def test_a_player_goes_round_for_ever_only_to_avoid_a_loss(side, way_out, value, move):
    for moves in ["b", way_out], [way_out, "b"]:
        found = solve({"a": (side, moves), "b": ("chance", [(1, "a")])})
        assert (found.low, found.high, found.strategy("a")) == (value, value, move)


def test_a_rare_escape_is_worth_waiting_for():
    rare = [(1 - Fraction(1, 10**13), "c"), (Fraction(1, 10**13), "win")]
    rules = {"a": ("max", ["nearly", "b"]), "b": ("chance", rare), "c": ("min", ["a"])}
    found = solve(rules | {"nearly": ("end", 0.9999)})
    assert (found.value, found.strategy("a")) == (pytest.approx(1, abs=1e-12), "b")


@pytest.mark.parametrize("tolerance", [1e-2, 1e-5, 1e-9])
def test_everetts_game_has_only_nearly_best_strategies(tolerance):
    found = solve({"a": ("both", [["a", "win"], ["win", "draw"]])}, tolerance=tolerance)
    (_, risk), _ = found.strategy("a")
    assert 0 < risk <= tolerance
    assert (found.low, found.high) == pytest.approx((1 - risk, 1), abs=1e-15)


def test_bounds_that_will_not_meet_are_reported():
    # She must name the house's choice four times running. Too high loses, and too low starts again.
    steps = [*range(4), "win"]
    rules = {k: ("both", [[steps[k + 1], 0], ["draw", steps[k + 1]]]) for k in range(4)}
    with pytest.raises(stochastic.BoundsApartError, match=r"the value of 0 is between 0\.9") as met:
        solve(rules)
    assert met.value.low < 1 - 1e-7 < met.value.high == pytest.approx(1)
    assert solve(rules, tolerance=0.1).low > 0.9


@pytest.mark.parametrize("rarity", [10**3, 10**8, 10**13])
def test_rewards_that_cancel_for_a_long_time_are_added_up(rarity):
    chance = Fraction(1, rarity)
    rules = {"a": ("chance", [(chance, "draw"), (1 - chance, "b")]), "b": ("chance", [(1, "a")])}
    assert solve(rules, {"a": 1, "b": -1}).value == 1


def test_rewards_are_paid_on_each_visit_and_only_moves_are_discounted():
    rules = {"a": ("max", ["toss"]), "toss": ("chance", [(0.5, "a"), (0.5, "lose")])}
    assert solve(rules, {"a": 3}).value == pytest.approx(5)
    assert solve(rules, {"a": 3, "lose": 2}, discount=0.5).value == pytest.approx(13 / 3)
    assert solve(rules, {"a": 3}, discount=0).value == 3


class Corridor:
    """Step either way at a cost, or be blown either way. Only the far end pays."""

    def __init__(self, length, mover, cost=0):
        self.length, self.mover, self.cost = length, mover, cost

    def turn(self, at):
        return self.mover if 0 < at < self.length else "end"

    def moves(self, at):
        return [at - 1, at + 1]

    def outcomes(self, at):
        return [(0.5, at - 1), (0.5, at + 1)]

    def reward(self, at):
        return -self.cost

    def payoff(self, at):
        return at


@pytest.mark.parametrize(
    ("mover", "cost", "value"), [("max", 0, 20_000), ("max", 0.5, 10_003), ("chance", 0, 7)]
)
def test_depth_is_no_limit(mover, cost, value):
    found = stochastic.solve(Corridor(20_000, mover, cost), 7, progress=False)
    assert found.value == pytest.approx(value, rel=1e-12)


def test_a_large_tangle_agrees_with_value_iteration():
    rng, size = random.Random(0), 12_000
    links = np.array([[rng.randrange(size), rng.randrange(size)] for _ in range(size)])
    rewards = np.array([rng.uniform(-1, 1) for _ in range(size)])
    rules = {k: (("max", "min")[k % 2], pair) for k, pair in enumerate(links.tolist())}
    found = solve(rules, dict(enumerate(rewards)), discount=0.9, progress=False)
    values = np.zeros(size)
    for _ in range(300):
        after = values[links]
        values = rewards + 0.9 * np.where(np.arange(size) % 2, after.min(1), after.max(1))
    assert found.value == pytest.approx(values[0], abs=1e-11)


@pytest.mark.parametrize(
    ("rule", "reward", "words"),
    [
        (("max", ["odd", "win"]), 1, "unbounded"),
        (("chance", [(1, "odd")]), 1, "unbounded"),
        (
            ("chance", [(0.5, "win"), (0.4, "lose")]),
            0,
            r"add up to 1, but they are \[0.5, 0.4\], .* is 0.9$",
        ),
        (("chance", [(1.5, "win"), (-0.5, "lose")]), 0, "negative"),
        (("chance", [(float("nan"), "win")]), 0, "add up to 1"),
        (("chance", [("win", 1)]), 0, r"pairs \(probability, state\)"),
        (("chance", []), 0, "no outcomes"),
        (("max", []), 0, "no moves"),
        (("max", None), 0, "should list states"),
        (("max", [["a", "list"]]), 0, "cannot be hashed"),
        (("both", [["win", "lose"], ["win"]]), 0, r"rectangle.*\[2, 1\]"),
        (("both", ["win", "lose"]), 0, "list of rows"),
        (("mine", []), 0, "turn must be one of"),
        (("end", None), 0, "should return numbers"),
        (("end", float("inf")), 0, "not finite"),
    ],
)
def test_a_fault_in_the_rules_names_its_state(rule, reward, words):
    with pytest.raises((ValueError, TypeError), match=words) as refusal:
        solve({"start": ("max", ["draw", "odd"]), "odd": rule}, {"odd": reward})
    assert "'odd'" in str(refusal.value)


def test_an_error_in_the_readers_own_code_is_hers_with_a_note_of_the_state():
    with pytest.raises(KeyError) as fault:
        solve({"start": ("max", ["unlisted"])})
    assert "state 'unlisted'" in fault.value.__notes__[0]


class Growing:
    def __init__(self, moves):
        self.moves = moves

    def turn(self, state):
        return "max"


def test_an_infinite_game_is_refused_at_the_limit_that_was_set():
    with pytest.raises(ValueError, match=r"more than 1,000 states.*raise max_states"):
        stochastic.solve(Growing(lambda n: [n + 1]), 0, max_states=1000)
    assert stochastic.solve(Corridor(999, "max"), 1, max_states=1000).states == 1000


def test_endless_moves_and_states_that_grow_are_refused_too():
    with pytest.raises(ValueError, match="more than 1,000 states"):
        stochastic.solve(Growing(lambda n: count()), 0, max_states=1000)
    with pytest.raises(ValueError, match="MB of states"):
        stochastic.solve(Growing(lambda story: [story + "x" * 10_000]), "", progress=False)


@pytest.mark.parametrize(
    "option", [{"discount": 1.1}, {"discount": "a"}, {"tolerance": 0}, {"max_states": 0}]
)
def test_an_impossible_argument_is_named(option):
    with pytest.raises((ValueError, TypeError), match=f"^{next(iter(option))} must"):
        solve({"a": ("max", ["win"])}, **option)


def test_a_solution_answers_only_where_there_is_a_question():
    found = solve({"a": ("max", ["win"])})
    assert found.frame().to_dict("list") == {
        "turn": ["max", "end"],
        "value": [1, 1],
        "choice": ["win", None],
    }
    with pytest.raises(ValueError, match="'lose' is not reached from 'a'"):
        found.value_at("lose")
    with pytest.raises(ValueError, match="nobody chooses at 'win'"):
        found.strategy("win")


@pytest.mark.parametrize(
    ("policy", "words"),
    [
        ({}, "no entry for 'a'"),
        ({"a": "draw"}, "chose 'draw'"),
        ({"a": "b", "b": [1]}, "list 2 chances"),
        ({"a": "b", "b": [1, 1]}, "at 'b' must"),
    ],
)
def test_a_policy_that_breaks_the_rules_is_refused(policy, words):
    game = Listed(ENDS | {"a": ("max", ["b"]), "b": ("both", [["win"], ["lose"]])})
    with pytest.raises(ValueError, match=words):
        stochastic.best_reply(game, "a", "min", policy)


def test_only_a_long_solve_shows_progress(capsys, monkeypatch):
    stochastic.solve(Corridor(5, "max"), 1)
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    stochastic.solve(Corridor(5, "max"), 1)
    lines = set(capsys.readouterr().err.splitlines())
    assert {"Found 6 states, the latest 5...", "Solved 2 of 6..."} <= lines


def test_progress_moves_inside_one_large_circle_and_says_what_is_being_done(capsys, monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    stochastic.solve(Tangle(8_000), 1)
    lines = [line for line in capsys.readouterr().err.splitlines() if ", step " in line]
    assert len(set(lines)) == len(lines) > 20
    assert {"looking ahead...", "valuing the strategies..."} < {x.split(": ")[1] for x in lines}


def test_a_type_error_in_the_readers_own_code_keeps_her_line():
    with pytest.raises(TypeError) as fault:
        stochastic.solve(Growing(lambda n: [n + "1"]), 0)
    assert fault.traceback[-1].name == "<lambda>"


Choose, Roll = namedtuple("Choose", "a b"), namedtuple("Roll", "a b")
Box = make_dataclass("Box", ["inside"], frozen=True)
Suit, Phase = IntEnum("Suit", "ONE"), IntEnum("Phase", "ONE")
TWINS = [(Choose(0, 0), Roll(0, 0)), (Choose(0, 0), (0, 0)), (1, True), (Suit.ONE, Phase.ONE)]
WRAPPINGS = [lambda x: x, lambda x: ("a", x), lambda x: (((x,), 2),), lambda x: frozenset({x}), Box]


class Twins:
    """A coin leads to one of two equal states, which pay differently."""

    def __init__(self, first, second):
        self.first, self.second = first, second

    def turn(self, state):
        return "chance" if state == "toss" else "end"

    def outcomes(self, state):
        return [(0.5, self.first), (0.5, self.second)]

    def payoff(self, state):
        return int(state is self.second)


@pytest.mark.parametrize("wrap", WRAPPINGS)
@pytest.mark.parametrize("twins", TWINS)
def test_equal_states_of_two_kinds_are_kept_apart(twins, wrap):
    game = Twins(*map(wrap, twins))
    found = stochastic.solve(game, "toss")
    assert (found.value_at(game.first), found.value_at(game.second), found.value) == (0, 1, 0.5)
    assert search.memoised(game, "toss").value == 0.5


@pytest.mark.parametrize("wrap", WRAPPINGS)
@pytest.mark.parametrize(
    "twins", [(1, np.int64(1)), (1, 1.0), (True, np.True_), ("a", np.str_("a"))]
)
def test_one_thing_in_two_types_is_one_state(twins, wrap):
    assert stochastic.solve(Twins(*map(wrap, twins)), "toss").states == 2


def test_a_plain_tuple_finds_a_namedtuple_unless_it_could_be_either():
    assert stochastic.solve(Twins(Roll(0, 0), Roll(0, 1)), "toss").value_at((0, 1)) == 1
    with pytest.raises(ValueError, match="not reached"):
        stochastic.solve(Twins(Roll(0, 0), Choose(0, 0)), "toss").value_at((0, 0))


def test_nothing_rests_on_the_order_of_scipys_labels(monkeypatch):
    honest = csgraph.connected_components

    def backwards(*arguments, **options):
        count, label = honest(*arguments, **options)
        return count, count - 1 - label

    monkeypatch.setattr(csgraph, "connected_components", backwards)
    found = stochastic.solve(games.Pig(20), games.Pig.start)
    assert found.value == pytest.approx(0.6155585498, abs=1e-10)


@pytest.mark.parametrize(
    "method", [search.expectiminimax, search.memoised, search.star1, search.star2]
)
def test_the_searches_add_rewards_as_the_solver_does(method):
    rules = {"a": ("max", ["win", "b"]), "b": ("chance", [(0.5, "lose"), (0.5, "draw")])}
    game = Listed(ENDS | rules, {"a": 1, "b": 4, "lose": -2})
    game.bounds = -1, 1
    assert method(game, "a")[:2] == (stochastic.solve(game, "a").value, "b") == (3.5, "b")
