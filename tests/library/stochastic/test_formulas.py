"""Formulas against published ones, and against exact answers at points of every kind."""

import random
import subprocess
import sys
from dataclasses import replace
from fractions import Fraction

import pytest
import sympy
from sympy import Rational

from chancegames import games, stochastic
from chancegames.stochastic import covering, paying
from chancegames.stochastic.check import ProofError
from chancegames.stochastic.find.symbolic import Lifting
from chancegames.stochastic.rules import progress, symbolic
from support import small_games as small
from support.small_games import Listed
from support.symbolic_games import BentPot, Gambler, Piglet, Tennis
from support.textbook_games import Ruin

p = sympy.Symbol("p")
HALF = Fraction(1, 2)


def formula(game, start=None, *between, **options):
    start = game.start if start is None else start
    return stochastic.formula(game, start, *between, progress=False, **options)


def equal(one, other):
    return sympy.cancel(one - other) == 0


@pytest.mark.parametrize(
    ("game", "value"),
    [
        (Tennis(p), p**4 * (3 - 2 * p) * (4 * p**2 - 8 * p + 5) / (2 * p**2 - 2 * p + 1)),
        (BentPot(p), -(p**2) / (2 - p) ** 2),
        (Ruin(20, p), p**10 / (p**10 + (1 - p) ** 10)),
    ],
)
def test_one_formula_holds_throughout(game, value):
    answer = formula(game)
    assert equal(answer.value, value) and answer.breaks == ()
    assert answer.ends == (value.subs(p, 0), value.subs(p, 1))


def test_the_gambler_is_bold_below_one_half_and_timid_above():
    answer = formula(Gambler(p))
    bold, timid = answer.frame()["formula"]
    assert answer.breaks == (Rational(1, 2),)
    assert equal(timid, (1 - ((1 - p) / p) ** 3) / (1 - ((1 - p) / p) ** 10))
    # From 3 to 6, and then round 6, 2, 4, 8 and 6 again.
    assert equal(bold, p * (p + (1 - p) * p**3) / (1 - (1 - p) ** 2 * p**2))
    assert answer.frame()["changes"][1][3, 0] == 1
    assert answer.value.subs(p, Rational(1, 2)) == Rational(3, 10)


def test_pieces_claim_nothing_outside_their_range_and_any_point_can_be_solved():
    moves = {"keep": paying(1 - 2 * p, "over"), "pass": "over", "pay": paying(p - 2, "over")}
    game = Listed({"ask": ("max", moves), "over": ("end", 0)})
    answer = stochastic.formula(game, "ask", discount=1 - p / 9)
    assert answer.value.subs(p, 3) is answer.value.subs(p, -1) is sympy.nan
    assert [answer.at(x).best_moves("ask")[0] for x in (0.1, Rational(2, 3), 3)] == [*moves]
    assert answer.at(0.1).value == answer.value.subs(p, Rational(1, 10))
    with pytest.raises(ValueError, match="is irrational"):
        answer.at(1 / sympy.sqrt(2))
    with pytest.raises(ValueError, match="the discount is not from 0 to 1"):
        answer.at(10)


def test_piglet_breaks_at_two_algebraic_numbers_and_its_formula_fails_at_an_end():
    answer = formula(Piglet(p, 2))
    first, second = answer.breaks
    assert first == 1 - sympy.sqrt(2) / 2
    assert sympy.minimal_polynomial(second, p) == 2 * p**3 - 2 * p**2 - 2 * p + 1
    assert float(second) == pytest.approx(0.4030317168, abs=1e-10)
    assert answer.value.subs(p, Rational(1, 2)) == Rational(4, 7)
    assert (answer.ends[0], answer.frame()["formula"][0].subs(p, 0)) == (0, Rational(1, 2))
    (ax,) = answer.plot().axes
    curves = [line for line in ax.lines if len(line.get_xdata()) > 2]
    assert [line.get_xdata()[-1] for line in curves] == pytest.approx([0.29289322, 0.40303172, 1])
    assert curves[2].get_ydata() == pytest.approx(1 / (2 - curves[2].get_xdata() ** 2))


def choice(*payoffs):
    ends = {k: ("end", payoff) for k, payoff in enumerate(payoffs)}
    return Listed(ends | {"a": ("max", [*ends])})


def test_no_interval_is_missed_however_narrow():
    third, width = Rational(1, 3), Rational(1, 10**40)
    answer = formula(choice(0, (p - third) * (third + width - p)), "a")
    assert answer.breaks == (third, third + width)
    assert answer.frame()["changes"].tolist() == [{}, {"a": 1}, {"a": 0}]


def test_a_move_that_only_touches_the_best_makes_no_break():
    assert formula(choice(0, -((p**2 - HALF) ** 2)), "a").breaks == ()


def waiting(chance):
    return Listed({"a": ("chance", [(chance, 1), (1 - chance, "a")]), 1: ("end", 1)})


def test_where_a_chance_vanishes_the_value_is_found_apart_or_is_not_claimed():
    answer = formula(waiting((p - HALF) ** 2), "a")
    assert [answer.value.subs(p, Rational(k, 4)) for k in (1, 2, 3)] == [1, 0, 1]
    irrational = formula(waiting((p**2 - HALF) ** 2), "a")
    assert irrational.value.subs(p, sympy.sqrt(2) / 2) is sympy.nan
    assert formula(waiting(p), "a").ends == (0, 1)


def test_an_amount_or_the_discount_may_hold_the_symbol_over_any_interval():
    fee = Listed({"a": ("max", [0, paying(-p, "b")]), 0: ("end", 0), "b": ("end", 0.5 * p + 3)})
    answer = formula(fee, "a", (-sympy.oo, float("inf")))
    assert (answer.breaks, answer.ends, answer.value.subs(p, -4)) == ((6,), (None, None), 5)
    assert len(answer.plot().axes[0].lines) == 4
    rent = Listed({"a": ("max", [paying(1, "a"), paying(3, 0)]), 0: ("end", 0)})
    answer = formula(rent, "a", discount=p)
    assert (answer.breaks, answer.ends) == ((Rational(2, 3),), (3, None))


def test_a_table_has_a_saddle_point_and_then_mixtures():
    ends = {k: ("end", x) for k, x in enumerate([p, 0, 1])}
    answer = formula(Listed(ends | {"a": ("both", [[0, 1], [1, 2]])}), "a", (-1, 3))
    assert answer.breaks == (0,) and equal(answer.frame()["formula"][1], p / (p + 1))
    assert answer.frame()["changes"][1]["a"][0] == {0: 1 / (p + 1), 1: p / (p + 1)}


def test_a_fair_bet_and_a_pit_have_formulas_too():
    bet = {"a": ("max", ["b", "quit"]), "b": ("chance", [(p, 1), (1 - p, -1)]), "quit": ("end", 0)}
    bet |= {1: ("max", ["a"]), -1: ("max", [-2]), -2: ("max", ["a"])}
    late = formula(Listed(bet, {1: 1 - p, -2: -p}), "a")  # the loss comes a step after the gain
    assert equal(late.value, p * (1 - p) / (4 - p))
    pit = {"a": ("max", ["pit", paying(-p, 0)]), "pit": ("max", [paying(-p, "pit")]), 0: ("end", 0)}
    assert formula(Listed(pit), "a").value == -p


def with_symbol(seed, x):
    """A random game with `x` in its chances and amounts. Its tables lead only to ends."""
    rng, game = random.Random(seed), small.random_game(seed, rewards=(0, 0, -1), most=6)
    ends = [state for state, (turn, _) in game.rules.items() if turn == "end"]
    for state, (turn, listed) in game.rules.items():
        if turn == "end":
            game.rules[state] = turn, listed + rng.choice([0, 3 * x, -4 * x * x, 1 / (x + 1)])
        elif turn == "chance" and len(listed) > 1:
            bent = rng.choice([x, 1 - x * x])
            game.rules[state] = turn, [(bent, listed[0][1]), (1 - bent, listed[1][1])]
        elif rng.random() < 0.3:
            table = [
                [paying(rng.randint(-2, 2) * x, rng.choice(ends)) for _ in "abc"] for _ in "abc"
            ]
            game.rules[state] = "both", table
    return game


@pytest.mark.parametrize("seeds", [range(40), pytest.param(range(40, 300), marks=pytest.mark.slow)])
def test_random_games_have_their_exact_values_at_random_points_and_beside_each_break(seeds):
    broken = 0
    for seed in seeds:
        try:
            answer = formula(with_symbol(seed, p), 0)
        except ValueError as refusal:
            if "would cure it" in str(refusal):
                point = Fraction(str(refusal).split(",")[0].split(" = ")[1])
                with pytest.raises(ValueError, match="would cure it"):
                    stochastic.solve(with_symbol(seed, point), 0, exact=True)
            elif "never end and never pay" in str(refusal):
                with pytest.raises(ValueError, match="never end and never pay"):
                    stochastic.solve(with_symbol(seed, Fraction(1, 3)), 0, exact=True)
            else:
                assert "no SymPy symbol" in str(refusal)
            continue
        rng, broken = random.Random(seed), broken + bool(answer.breaks)
        points = [Fraction(rng.randrange(1, 997), 997) for _ in range(3)]
        for point in answer.breaks:
            near = Fraction(str(point if point.is_Rational else point.evalf(40)))
            points += [near + Fraction(k, 10**25) for k in (-1, 0, 1)]
        for point in points:
            truth = stochastic.solve(with_symbol(seed, point), 0, exact=True).value
            assert answer.value.subs(p, Rational(point)) == truth, seed
    assert broken >= len(seeds) // 8


def test_a_formula_that_is_right_only_at_the_point_tried_is_refused(monkeypatch):
    honest = Lifting.__call__

    def fitted(self, found):
        strategies, values, potentials = honest(self, found)
        values[0] = symbolic.constant(found.value(0))
        return strategies, values, potentials

    monkeypatch.setattr(Lifting, "__call__", fitted)
    with pytest.raises(ArithmeticError, match="no formula could be proved"):
        formula(BentPot(p))


def test_so_is_one_for_a_worse_strategy(monkeypatch):
    honest = Lifting.__call__

    def first_moves(self, found):
        first = replace(found.strategies, choice=0 * found.strategies.choice)
        return honest(self, replace(found, strategies=first))

    monkeypatch.setattr(Lifting, "__call__", first_moves)
    with pytest.raises(ProofError):
        formula(Gambler(p))


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        (("end", sympy.Symbol("q")), "second symbol, q"),
        (("end", sympy.sqrt(p)), "not a ratio of polynomials"),
        (("end", sympy.pi * p), "not a ratio of polynomials"),
        (("end", 2**0.5 * p), "has been rounded"),
        (("chance", [(p, 0), (p, 0)]), r"sum is 2\*p"),
        (("chance", [(2 * p, 0), (1 - 2 * p, 0)]), "negative for p from 1/2 to 1"),
        (("both", [["odd", 0], [0, 0]]), "need not be a rational function"),
    ],
)
def test_what_has_no_formula_is_refused_and_its_state_named(rule, words):
    with pytest.raises(ValueError, match=words) as refusal:
        formula(Listed({"a": ("max", [0, "odd"]), 0: ("end", p), "odd": rule}), "a")
    assert "'odd'" in str(refusal.value)


def test_rules_that_neither_end_nor_pay_are_refused_as_by_solve():
    with pytest.raises(ValueError, match="can never end and never pay"):
        formula(Listed({0: ("chance", [(p, 0), (1 - p, 1)]), 1: ("max", [0])}), 0)


def test_a_game_too_large_is_refused_before_any_algebra(monkeypatch):
    monkeypatch.delattr(covering, "Lifting")
    with pytest.raises(ValueError, match="too large for a formula: it has more than 2,000 states"):
        formula(Ruin(10**6, p))
    with pytest.raises(ValueError, match="no SymPy symbol"):
        formula(games.PotLuck())
    with pytest.raises(ValueError, match=r"^between must"):
        formula(BentPot(p), None, (1, 0))


def test_a_long_search_reports_progress(capsys, monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    stochastic.formula(Gambler(p), Gambler(p).start)
    assert "Proved 1 intervals so far..." in capsys.readouterr().err


def test_sympy_is_loaded_only_for_a_formula():
    script = (
        "import sys; from chancegames import games, stochastic; game = games.PotLuck(); "
        "stochastic.solve(game, game.start, exact=True); print('sympy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], encoding="utf-8") == "False\n"
