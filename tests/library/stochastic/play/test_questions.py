"""What is asked of a solved game, against plain step-by-step bookkeeping and known answers."""

from collections import defaultdict
from fractions import Fraction
from math import inf

import pytest
from pytest import approx

from chancegames import games, stochastic
from chancegames.stochastic import paying
from chancegames.stochastic.play import absorption
from support import large_games, textbook_games
from support import small_games as small
from support.small_games import Listed

HALF, THIRD = Fraction(1, 2), Fraction(1, 3)
TURNS = ("max", "min", "chance", "chance", "both")


def followed(game, hers, its, add, first=0, steps=400):
    """The chance of each tally at the end, and of each state and tally after so many steps."""
    moves = {
        s: small.steps(game, s, hers, its) for s in small.reachable(game) if game.turn(s) != "end"
    }
    ended, mass = defaultdict(float), {(0, first): 1.0}
    for _ in range(steps):
        onward = defaultdict(float)
        for (state, tally), chance in mass.items():
            if game.turn(state) == "end":
                ended[add(tally, state, game.payoff(state))] += chance
            for p, paid, to in moves.get(state, ()) if chance > 1e-15 else ():
                onward[to, add(tally, state, paid)] += chance * float(p)
        mass = onward
    return ended, mass


def scored(seed, amounts, exact):
    """A random game, two strategies for it that are seldom the best, and their score."""
    game = small.with_payments(small.random_game(seed, TURNS, amounts), seed, amounts)
    pair = [small.pure_strategies(game, side)[-1] for side in ("max", "min")]
    for policy in pair:
        policy |= {s: [Fraction(1, len(x))] * len(x) for s, x in policy.items() if type(x) is list}
    try:
        return game, pair, stochastic.score(game, 0, *pair, exact=exact)
    except ValueError as refusal:
        assert "would cure it" in str(refusal)
        return game, pair, None


@pytest.mark.parametrize("exact", [True, False])
@pytest.mark.parametrize("amounts", [(0,), (0, 0, 1, 2), (0, 0, -1), (0, 0, 0, -1, 1)])
def test_every_answer_agrees_with_following_play_step_by_step(amounts, exact):
    checked = 0
    for seed in range(60):
        game, pair, found = scored(seed, amounts, exact)
        if found is None:
            continue
        ended, going = followed(game, *pair, lambda t, s, paid, g=game: t + g.reward(s) + paid)
        endless = sum(going.values())
        if endless and any(game.reward(state) for state, _ in going):
            continue  # it is merely slow
        for (_, total), chance in going.items():
            ended[total] += chance
        payoffs = found.payoffs()
        for total in {*ended, *payoffs.index}:
            assert float(payoffs.get(total, 0)) == approx(ended[total], abs=1e-7), game
        assert sum(payoffs) + payoffs.attrs["unlisted"] == (1 if exact else approx(1))
        assert float(sum(payoffs * payoffs.index)) == approx(float(found.value), abs=1e-8)

        ended, _ = followed(game, *pair, lambda count, state, _: min(count + state % 2, 9))
        lengths = found.lengths(8, counting=lambda state: state % 2)
        assert [*map(float, lengths)] == approx([ended[k] for k in range(9)], abs=1e-7), game
        assert float(lengths.attrs["longer"]) == approx(ended[9], abs=1e-7), game
        assert float(lengths.attrs["endless"]) == approx(endless, abs=1e-7), game

        ended, going = followed(game, *pair, lambda seen, state, _: seen or state == 1, False)
        seen = ended[True] + sum(chance for (_, seen), chance in going.items() if seen)
        assert float(found.chance_of(lambda state: state == 1)) == approx(seen, abs=1e-7), game
        kinds = {type(x) for x in (*payoffs, *lengths, found.chance_of(bool))}
        assert kinds == {Fraction if exact else float}
        checked += 1
    assert checked >= 30


def test_pot_luck_by_hand():
    game = games.PotLuck(2)
    found = stochastic.solve(game, game.start, exact=True)
    assert found.options(game.start).to_dict() == {"take one": -1, "gamble": THIRD}
    assert found.payoffs().to_dict() == {-1: THIRD, 1: 2 * THIRD}
    assert found.chance_of(lambda state: state.side == "min" and state.pile) == HALF
    assert [*found.lengths(4)] == [0, 0, HALF, 0, HALF**2]
    assert [*found.lengths(2, counting=lambda state: state.tossing)] == [0, HALF, HALF**2]


def test_a_gamblers_ruin_paid_step_by_step_has_just_two_totals():
    rules = {k: ("chance", [(HALF, paying(x, k + x)) for x in (-1, 1)]) for k in range(1, 400)}
    found = stochastic.solve(Listed(rules | {0: ("end", 0), 400: ("end", 0)}), 100, exact=True)
    assert found.payoffs().to_dict() == {-100: Fraction(3, 4), 300: Fraction(1, 4)}


def test_totals_without_end_are_each_exact_even_if_a_large_loss_comes_last():
    rules = {"a": ("chance", [(HALF, paying(1, "a")), (HALF / 2, "b"), (HALF / 2, "c")])}
    found = stochastic.solve(Listed(rules | {"b": ("end", 0), "c": ("end", -3)}), "a", exact=True)
    payoffs = found.payoffs()
    assert 0 < payoffs.attrs["unlisted"] < 1e-12
    for total, chance in payoffs.items():
        assert chance == sum(HALF ** (k + 2) for k in (total, total + 3) if k >= 0)


def test_amounts_that_floats_would_tell_apart_make_one_total():
    rules = {"a": ("chance", [(0.5, paying(0.1, "b")), (0.5, "c")])}
    found = stochastic.solve(Listed(rules | {"b": ("end", 0.2), "c": ("end", 0.3)}), "a")
    assert found.payoffs().to_dict() == {0.3: 1}


def test_a_rare_event_behind_a_rare_escape_keeps_its_digits():
    rules = {k: ("chance", [(1, (k + 1) % 60)]) for k in range(1, 60)}
    rules[0] = "chance", [(1 - 1e-13, 1), (1e-13, "out"), (1e-43, "rare")]
    found = stochastic.solve(Listed(rules | {"out": ("end", 0), "rare": ("end", 1)}), 0)
    assert found.chance_of(lambda state: state == "rare") == approx(1e-30, rel=1e-12, abs=0)


def test_a_circle_too_tangled_to_break_gives_the_same_answers(monkeypatch):
    def answers():
        found = stochastic.solve(large_games.TwoDice(12), large_games.TwoDice.start)
        turns = found.lengths(6, lambda state: state[3:] == (0, True))
        return [found.value, found.payoffs()[1], *turns, found.mean_length()]

    broken = answers()
    monkeypatch.setattr(absorption, "MAX_ELIMINATED", 1)
    assert answers() == approx(broken, abs=1e-13)
    assert broken[0] == approx(broken[1], abs=1e-13)


def test_discounted_totals():
    rules = {"a": ("max", [paying(8, "toss")]), "toss": ("chance", [(HALF, "a"), (HALF, "end")])}
    found = stochastic.solve(Listed(rules | {"end": ("end", 0)}), "a", HALF, exact=True)
    assert found.payoffs().head(3).to_dict() == {8: HALF, 12: HALF**2, 14: HALF**3}
    assert {8, 12, 14} < {*found.simulate(200, 0)["total"]}


def test_endless_discounted_play_has_its_whole_total_and_is_not_finished():
    found = stochastic.solve(Listed({"a": ("max", [paying(5, "a")])}), "a", 0.9)
    assert (found.payoffs().to_dict(), found.payoffs().attrs["endless"]) == ({50: 1}, 1)
    assert [*found.simulate(1, 0).iloc[0]] == [approx(50), inf, False]


def test_totals_that_fill_an_interval_are_refused():
    rules = {"a": ("max", ["toss"]), "toss": ("chance", [(HALF, "a"), (HALF, paying(1, "a"))])}
    with pytest.raises(ValueError, match="too many different totals"):
        stochastic.solve(Listed(rules), "a", HALF).payoffs()


SLOW = Listed({"a": ("chance", [(0.999, paying(1, "a")), (0.001, "b")]), "b": ("end", 0)})


def test_a_long_game_is_simulated_to_its_end():
    played = stochastic.solve(SLOW, "a").simulate(1000, seed=1)
    assert [*played] == ["total", "length", "finished"]
    assert played["finished"].all() and (played["length"] == played["total"] + 1).all()
    assert abs(played["total"].mean() - 999) < 3 * played["total"].sem()


def test_a_game_that_is_cut_off_has_no_total_and_says_so():
    with pytest.warns(UserWarning, match=r"\d+ of 500 games were cut off after 700 steps"):
        played = stochastic.solve(SLOW, "a").simulate(500, seed=1, longest=700)
    assert (played["total"].notna() == played["finished"]).all()
    assert played["finished"].mean() == approx(1 - 0.999**700, abs=0.07)
    assert played["length"].max() == 700


def test_simulated_games_follow_the_mixtures_and_the_seed():
    found = stochastic.solve(games.Goofspiel(3), games.Goofspiel(3).start)
    played = found.simulate(20_000, 7)
    shares = played["total"].value_counts(normalize=True)
    assert shares.to_dict() == approx(found.payoffs().to_dict(), abs=0.01)
    assert played.equals(found.simulate(20_000, 7))


def test_a_simulated_length_counts_what_she_asks_for():
    found = stochastic.solve(games.PotLuck(), games.PotLuck().start)
    tosses = found.simulate(20_000, 7, counting=lambda state: state.tossing)["length"]
    expected = found.lengths(5, lambda state: state.tossing)
    assert [(tosses == k).mean() for k in expected.index] == approx([*expected], abs=0.01)


def test_a_history_names_its_moves_and_adds_up_to_its_total():
    found = stochastic.solve(games.PotLuck(), games.PotLuck().start)
    for seed in range(10):
        history, (total, length, _) = found.history(seed), found.simulate(1, seed).iloc[0]
        assert (history["paid"].sum(), len(history) - 1) == (total, length)
        assert history["turn"].iloc[-1] == "end"
        for (state, _, move, _), after in zip(history.to_numpy(), history["state"][1:]):
            pot = games.PotLuck()
            assert after == (
                pot.outcomes(state)[move][1] if state.tossing else pot.moves(state)[move]
            )


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda found: found.chance_of("b"), "test must be a function"),
        (lambda found: found.lengths(-1), "upto must be at least 0"),
        (lambda found: found.simulate(0, 1), "games must be at least 1"),
        (lambda found: found.simulate(10, "x"), "seed must be a whole number"),
        (lambda found: found.options("a"), "nobody chooses at 'a'"),
    ],
)
def test_a_question_that_makes_no_sense_is_refused(ask, words):
    with pytest.raises((TypeError, ValueError), match=words):
        ask(stochastic.solve(SLOW, "a"))


@pytest.mark.parametrize("exact", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_a_walk_that_may_stop_at_any_step_has_its_totals(exact):
    stop = Fraction(1, 100)
    steps = [((1 - stop) / 2, paying(x, "a")) for x in (1, -1)]
    game = Listed({"a": ("chance", [(stop, "b"), *steps]), "b": ("end", 0)})
    payoffs = stochastic.solve(game, "a", exact=exact).payoffs()
    decay = (1 - (1 - 0.99**2) ** 0.5) / 0.99  # a two-sided geometric distribution
    for total in 0, 1, -30:
        assert float(payoffs[total]) == approx((1 - decay) / (1 + decay) * decay ** abs(total))
    assert 0 < payoffs.attrs["unlisted"] < 1e-12
    assert sum(payoffs) + payoffs.attrs["unlisted"] == (1 if exact else approx(1, abs=1e-14))


@pytest.mark.parametrize("exact", [False, True])
def test_the_mean_length_has_no_cut_off(exact):
    game = textbook_games.Ruin(2000, HALF)
    found = stochastic.solve(game, 700, exact=exact)
    assert found.mean_length() == (700 * 1300 if exact else approx(700 * 1300, rel=1e-12))
    assert found.mean_length(lambda purse: purse == 700) == approx(2 * 700 * 1300 / 2000)


def test_the_mean_length_is_infinite_if_play_may_never_end():
    rules = {"a": ("chance", [(0.5, "b"), (0.5, "c")]), "b": ("end", 1), "c": ("max", ["c"])}
    assert stochastic.solve(Listed(rules), "a").mean_length() == inf
