"""The general solver against every pure strategy, on small seeded games, in exact arithmetic."""

from collections import defaultdict
from fractions import Fraction
from math import inf

import pytest

from chancegames import stochastic
from chancegames.stochastic import solver
from support import small_games as small

TAKING_TURNS = ("max", "min", "chance")
AT_ONCE = (*TAKING_TURNS, "both", "both", "both")
INFINITE = 10**150  # what the brute force makes of a reward that is paid for ever
TRACE = Fraction(1, 10**100)  # and the most that its slight discount can show


def tame(rewards, discount):
    return lambda seed, turns: (small.random_game(seed, turns, rewards), discount)


def paid(kind, amounts):
    def make(seed, turns):
        game, discount = KINDS[kind](seed, turns)
        return small.with_payments(game, seed, amounts), discount

    return make


KINDS = {
    "payoffs": tame((0,), 1),
    "discounted": tame((-1, 0, 2), Fraction(9, 10)),
    "costs": tame((0, 0, -1), 1),
    "rewards": tame((0, 0, 1), 1),
    "both signs": tame((0, 0, -1, 1), 1),
    "wild": small.wild_game,
    "moves cost": paid("payoffs", (0, 0, -1)),
    "moves pay, discounted": paid("discounted", (0, -3, Fraction(1, 3), 5)),
    "wild moves": paid("wild", (0, 0, 0, Fraction(-1, 10**9), -(10**12) - Fraction(1, 3))),
}
SEEDS = [range(50), pytest.param(range(50, 350), marks=pytest.mark.slow)]


# The seeds of games of turns that floats alone cannot solve: their rewards cancel exactly, or a
# circle costs 1e-9 beside a way out that costs 1e12. By default they are solved in fractions.
MISSED = {
    ("both signs", "floats"): {79, 142, 179},
    ("wild", "floats"): {272},
    ("wild moves", "floats"): {64, 134, 144, 179, 272, 349},
}
# And of games with tables whose bounds stay apart, as they may when no mixture is best.
APART = {
    ("payoffs", "floats"): {1, 147},
    ("wild", "default"): {10},
    ("wild", "exact"): {10},
    ("wild", "floats"): {1, 10, 37, 78, 129},
}


def infinite(total):
    return total if abs(total) < INFINITE else inf if total > 0 else -inf


def assert_known(missed, known, kind):
    for way, seeds in missed.items():
        assert {*seeds} <= known.get((kind, way), set()), way


def outcome(game, discount, exact):
    """How a solve ends. Whatever bounds it gives must be true, to the last digit."""
    try:
        found, end = stochastic.solve(game, 0, discount, exact=exact), "met"
    except stochastic.BoundsApartError as apart:
        found, end = apart.solution, "apart"
    except ValueError as refusal:
        if "never end and never pay" in str(refusal):
            assert not any(game.turn(s) == "end" or game.reward(s) for s in small.reachable(game))
            return "idle", None
        assert "would cure it" in str(refusal), game
        return "refused", None
    hers, its = small.strategies(game, found)
    secured, conceded = small.secured(game, hers, discount), small.conceded(game, its, discount)
    for state in secured:
        low, high = found.bounds_at(state)
        least, most = infinite(secured[state]), infinite(conceded[state])
        assert low <= least + TRACE and most - TRACE <= high, game
        if exact and abs(low) < inf:
            assert least - low < TRACE and high - most < TRACE, game
    return end, found


def outcomes(game, discount, monkeypatch):
    """By default, exactly, and in the floats that a game too large for fractions would get."""
    found = {"default": outcome(game, discount, False), "exact": outcome(game, discount, True)}
    with monkeypatch.context() as patch:
        patch.setattr(solver, "FRACTIONS_FIRST", 0)
        patch.setattr(solver, "FRACTIONS_NEXT", 0)
        return found | {"floats": outcome(game, discount, False)}


@pytest.mark.parametrize("seeds", SEEDS, ids=["some", "more"])
@pytest.mark.parametrize("kind", KINDS)
def test_a_game_of_turns_gets_its_value_or_is_refused_for_having_none(kind, seeds, monkeypatch):
    missed = defaultdict(list)
    for seed in seeds:
        game, discount = KINDS[kind](seed, TAKING_TURNS)
        values = {state: infinite(x) for state, x in small.values(game, discount).items()}
        unbounded = [value for value in values.values() if abs(value) == inf]
        for way, (end, found) in outcomes(game, discount, monkeypatch).items():
            if abs(values[0]) == inf or (unbounded and not small.pays_one_way(game)):
                assert end == "refused", game
            elif end == "idle":
                assert not any(values.values()), game
            elif end != "met":
                if not small.can_swing(game, discount):
                    missed[way].append(seed)
            elif way == "exact":
                assert found.low == found.high, game
            elif way == "default" or "wild" not in kind:
                assert found.frame()["value"].to_dict() == pytest.approx(values, 1e-14, 1e-11), game
    assert_known(missed, MISSED, kind)


def test_a_refusal_in_floats_says_that_they_may_be_to_blame(monkeypatch):
    game = small.Listed({0: ("max", [stochastic.paying(-1e-9, 0), 1]), 1: ("end", -(10**12))})
    assert stochastic.solve(game, 0).value == -(10**12)
    monkeypatch.setattr(solver, "FRACTIONS_FIRST", 0)
    monkeypatch.setattr(solver, "FRACTIONS_NEXT", 0)
    with pytest.raises(ValueError, match="differ too much in size for floats"):
        stochastic.solve(game, 0)


@pytest.mark.parametrize("seeds", [range(20), pytest.param(range(20, 160), marks=pytest.mark.slow)])
@pytest.mark.parametrize("kind", ["payoffs", "discounted", "wild", "moves pay, discounted"])
def test_with_tables_the_bounds_are_what_the_mixtures_guarantee(kind, seeds, monkeypatch):
    missed = defaultdict(list)
    for seed in seeds:
        game, discount = KINDS[kind](seed, AT_ONCE)
        for way, (end, _) in outcomes(game, discount, monkeypatch).items():
            if end == "refused":  # which is right only if some pure play has no total
                every = [small.pure_strategies(game, side) for side in ("max", "min")]
                totals = (small.worth(game, a, b, discount) for a in every[0] for b in every[1])
                assert any(max(map(abs, total.values())) > INFINITE for total in totals), game
            missed[way] += [seed] * (end == "apart")
    assert_known(missed, APART, kind)


@pytest.mark.parametrize("seed", [314, 433])
def test_shorter_steps_rescue_tables_on_which_newtons_method_wanders(seed):
    assert outcome(*KINDS["payoffs"](seed, AT_ONCE), exact=False)[0] == "met"


@pytest.mark.parametrize("side", ["max", "min"])
@pytest.mark.parametrize("kind", ["payoffs", "moves pay, discounted"])
def test_a_best_reply_is_the_best_of_the_pure_replies(side, kind):
    for seed in range(60):
        game, discount = KINDS[kind](seed, AT_ONCE)
        policy = small.pure_strategies(game, {"max": "min", "min": "max"}[side])[-1]
        for state in policy:
            if game.turn(state) == "both":
                count = len(policy[state])
                policy[state] = [1 / count] * count
        best = (small.conceded if side == "max" else small.secured)(game, policy, discount)
        found = stochastic.best_reply(game, 0, side, policy, discount)
        assert found.value == pytest.approx(best[0], abs=1e-11), game
