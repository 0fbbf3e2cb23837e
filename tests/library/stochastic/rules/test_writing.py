"""Names, payments, and the mistakes that a reader makes in writing a game."""

from collections import namedtuple
from dataclasses import make_dataclass
from fractions import Fraction

import pandas as pd
import pytest

from chancegames import games, search, stochastic
from chancegames.stochastic import paying
from support import textbook_games
from support.small_games import Listed

POT = games.PotLuck()
END = {"over": ("end", 0)}
# The second row lists its columns in the other order.
PENNIES = Listed(
    END
    | {
        "a": (
            "both",
            {
                "heads": {"odd": paying(3, "over"), "even": paying(-1, "over")},
                "tails": {"even": paying(1, "over"), "odd": paying(-2, "over")},
            },
        )
    }
)


def test_a_table_is_matched_by_name_and_reported_by_name():
    found = stochastic.solve(PENNIES, "a", exact=True)
    sevenths = [Fraction(k, 7) for k in range(8)]
    assert found.strategy("a") == ((sevenths[3], sevenths[4]), (sevenths[2], sevenths[5]))
    assert found.options("a").to_dict("index") == {
        "heads": {"odd": 3, "even": -1},
        "tails": {"odd": -2, "even": 1},
    }
    assert found.row("a")["move"][1] == {"odd": sevenths[2], "even": sevenths[5]}
    assert found.history(0)["move"][0] in [
        (a, b) for a in ("heads", "tails") for b in ("odd", "even")
    ]


def test_strategy_still_gives_the_state_and_one_pivot_draws_the_chart():
    found = stochastic.solve(POT, POT.start)
    assert found.strategy(("max", 2, False)) == ("max", 2, True)
    frame = found.frame()
    assert [*frame] == ["turn", "value", "choice", "move", "side", "pile", "tossing"]
    chart = frame.query("move.notna()").pivot(index="pile", columns="side", values="move")
    assert [*chart.loc[[1, 2], "min"]] == ["take one", "gamble"]
    assert found.row(("max", 2, False)).equals(frame.loc[[("max", 2, False)]].iloc[0])


def test_fields_of_several_kinds_of_state_keep_their_values_and_displace_no_column():
    first, last = namedtuple("A", "turn n")(7, 2**60 + 1), make_dataclass("B", "m", frozen=True)(1)
    frame = stochastic.solve(Listed({first: ("max", [last]), last: ("end", 3)}), first).frame()
    assert frame.drop(columns="choice").to_dict("list") == {
        "turn": ["max", "end"],
        "value": [3, 3],
        "state_turn": [7, None],
        "n": [2**60 + 1, None],
        "m": [None, 1],
    }


@pytest.mark.parametrize("exact", [True, False])
def test_five_for_each_action_at_a_discount_of_nine_tenths_is_fifty(exact):
    rules = {"a": ("max", {"rest": paying(1, "a"), "work": paying(2, paying(3, "a"))})}
    found = stochastic.solve(Listed(rules), "a", 0.9, exact=exact)
    assert found.options("a").to_dict() == pytest.approx({"rest": 46, "work": 50})
    assert found.row("a")["move"] == "work"
    assert stochastic.score(
        Listed(rules), "a", found.strategy, discount=0.9
    ).value == pytest.approx(50)


@pytest.mark.parametrize(
    "method", [search.expectiminimax, search.memoised, search.star1, search.star2]
)
def test_the_searches_read_names_and_payments_as_the_solver_does(method):
    rules = {"a": ("max", {"stop": "b", "go": paying(1, "c")}), "b": ("end", 1)}
    game = Listed(END | rules | {"c": ("chance", [(0.5, paying(4, "b")), (0.5, "over")])})
    game.bounds = 0, 6
    assert method(game, "a")[:2] == (stochastic.solve(game, "a").value, "c") == (3.5, "c")


@pytest.mark.parametrize(
    ("plan", "value"),
    [
        ("heads", -1),
        ({"tails": 1}, -2),
        ({"tails": 0.25, "heads": 0.75}, -0.5),
        (pd.Series({"tails": 0.25, "heads": 0.75}), -0.5),
        ([0.75, 0.25], -0.5),
    ],
)
def test_a_mixture_can_be_announced_in_any_plain_way(plan, value):
    assert stochastic.best_reply(PENNIES, "a", "min", {"a": plan}).value == value


def test_a_reply_can_be_questioned_and_shows_none_of_its_workings():
    reply = stochastic.best_reply(PENNIES, "a", "min", {"a": [0.75, 0.25]}, 0.5, exact=True)
    assert reply.options("a").to_dict() == {"odd": 1.75, "even": -0.5}
    assert reply.payoffs().to_dict() == {-1: 0.75, 1: 0.25}
    assert ([*reply.lengths(1)], reply.states) == ([0, 1], 2)
    assert [*reply.frame()["turn"]] == [*reply.history(0)["turn"]] == ["both", "end"]


def test_a_side_that_takes_turns_can_toss_a_coin():
    game, either = games.PotLuck(1), {"take one": 0.5, "gamble": 0.5}
    found = stochastic.score(game, game.start, lambda _: either, lambda _: "take one", exact=True)
    assert found.payoffs().to_dict() == {-1: 0.25, 1: 0.75}
    assert found.row(game.start)["move"] == either


def test_a_name_that_is_also_a_state_is_not_guessed_at():
    game = Listed({3: ("max", {1: 2, 2: 1}), 2: ("end", 20), 1: ("end", 10)})
    with pytest.raises(ValueError, match=r"names one move and is where another leads.*\{1: 1\}"):
        stochastic.score(game, 3, lambda _: 1)
    assert stochastic.score(game, 3, lambda _: {2: 1}).value == 10
    assert stochastic.score(game, 3, stochastic.solve(game, 3).strategy).value == 20


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        (("max", [paying("over", 1)]), "the amount must come first"),
        (("max", [paying(float("nan"), "over")]), "finite number"),
        (("max", {}), "no moves"),
        (("both", {"x": {"y": "over"}, "z": {"w": "over"}}), "the same in every row"),
        (("both", {"x": "over"}), "dictionary of dictionaries"),
        ((0, ["over"]), "backward_induction"),
        (("end", (1, 0)), "backward_induction"),
    ],
)
def test_a_fault_in_a_name_or_a_payment_names_its_state(rule, words):
    with pytest.raises(ValueError, match=words) as refusal:
        stochastic.solve(Listed(END | {"a": ("max", ["over", "odd"]), "odd": rule}), "a")
    assert "'odd'" in str(refusal.value)


class NoEnding(games.PotLuck):
    def turn(self, state):
        return "chance" if state.tossing else state.side


class Overdrawn(games.PotLuck):
    def outcomes(self, state):
        other = "min" if state.side == "max" else "max"
        return [(0.5, games.Pot(other, state.pile - count, False)) for count in (4, 0)]

    def moves(self, state):
        taken = self.outcomes(state)[1][1]._replace(pile=state.pile - 1)
        return {"take one": taken, "gamble": state._replace(tossing=True)}


class Overshot:
    """A race to exactly 100, by twos and threes. It counts how often it is asked."""

    start, asked = 0, 0

    def turn(self, score):
        self.asked += 1
        return "end" if score == 100 else "max"

    def moves(self, score):
        return [score + 2, score + 3]

    def payoff(self, score):
        return 1


def test_rules_that_never_end_and_never_pay_are_no_fair_game():
    with pytest.raises(ValueError, match="can never end and never pay"):
        stochastic.solve(NoEnding(), POT.start)
    assert "Endings: none" in repr(stochastic.describe(NoEnding(), POT.start))


@pytest.mark.parametrize(
    "method",
    [stochastic.solve, stochastic.describe, lambda *given: stochastic.solve(*given, exact=True)],
)
def test_a_play_that_runs_away_is_shown(method):
    with pytest.raises(ValueError, match="runs away") as refusal:
        method(Overdrawn(), POT.start)
    lines = str(refusal.value).splitlines()
    assert "pile=10," in lines[1] and "pile=-" in "".join(lines[:13])


def test_a_runaway_is_refused_long_before_the_limit():
    with pytest.raises(ValueError, match="beyond the last ending found, 100"):
        stochastic.solve(race := Overshot(), 0)
    assert race.asked < 250_000


def test_a_description():
    found = stochastic.describe(POT, POT.start)
    assert found.states == {"max": 10, "min": 10, "chance": 20, "end": 2}
    assert found.endings == {("min", 0, False): 1, ("max", 0, False): -1}
    assert (found.payoffs, found.payments, found.circles, found.stuck) == ((-1, 1), None, True, [])
    assert (found.play[0], found.play[-1].pile) == (POT.start, 0)
    assert "max plays '" in repr(found)
    pennies = stochastic.describe(PENNIES, "a")
    assert (pennies.payments, pennies.circles) == ((-2, 3), False)


def test_a_description_points_to_states_that_cannot_end():
    game = Listed(END | {"a": ("max", ["over", "b"]), "b": ("min", ["b"])})
    assert "No ending can be reached from: 'b'" in repr(stochastic.describe(game, "a"))


class Tennis:
    """A game of tennis in which every deuce is a new state."""

    asked = 0

    def turn(self, score):
        self.asked += 1
        return "end" if max(score) >= 4 and abs(score[0] - score[1]) >= 2 else "chance"

    def outcomes(self, score):
        return [(0.6, (score[0] + 1, score[1])), (0.4, (score[0], score[1] + 1))]

    def payoff(self, score):
        return int(score[0] > score[1])


def test_deuces_that_are_never_merged_are_shown_early():
    with pytest.raises(ValueError, match=r"(?s)runs away.*deuces.*\(\d{5}, \d{5}\)"):
        stochastic.solve(tennis := Tennis(), (0, 0))
    assert tennis.asked < 120_000


@pytest.mark.parametrize("game", [games.Secretary(40_000), textbook_games.Ruin(120_000)])
def test_a_long_game_that_can_last_or_can_come_back_is_no_runaway(game):
    assert sum(stochastic.describe(game, game.start).states.values()) > 120_000


def test_outcomes_may_have_names():
    toss = {"heads": (0.5, paying(1, "over")), "edge": (0, "over"), "tails": (0.5, "over")}
    found = stochastic.solve(Listed(END | {"a": ("chance", toss)}), "a")
    assert found.value == 0.5 and "move" not in found.frame()
    seen = {tuple(found.history(seed).loc[0, ["move", "paid"]]) for seed in range(9)}
    assert seen == {("heads", 1), ("tails", 0)}


def test_more_starts_are_solved_together():
    starts = [games.PotLuck(pile).start for pile in (3, 30, 3)]
    found = stochastic.solve(POT, POT.start, exact=True, also=starts)
    assert [found.value_at(start) for start in [POT.start, *starts]] == [
        stochastic.solve(POT, start, exact=True).value for start in [POT.start, *starts]
    ]
    assert found.value == found.value_at(POT.start)
