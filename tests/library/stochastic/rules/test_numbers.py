"""Numbers as people write them."""

from fractions import Fraction
from math import exp

import numpy as np
import pytest
import sympy

from chancegames import stochastic
from chancegames.stochastic import paying
from support.small_games import Listed

ENDS = {k: ("end", k) for k in range(3)}


@pytest.mark.parametrize("exact", [False, True])
def test_a_chance_that_rounding_has_made_negative_is_none(exact):
    toss = {"toss": ("chance", [(0.8, 1), (0.2, 0), (1 - 0.8 - 0.2, "unlisted")])}
    assert stochastic.solve(Listed(ENDS | toss), "toss", exact=exact).value == pytest.approx(0.8)
    mixture = {"a": {1: 0.8, 0: 0.2, 2: 1 - 0.8 - 0.2}}
    found = stochastic.score(Listed(ENDS | {"a": ("max", [0, 1, 2])}), "a", mixture, exact=exact)
    assert found.value == pytest.approx(0.8)


@pytest.mark.parametrize(
    ("move", "value"),
    [
        (paying(1e23, 0), 10**23),
        (paying(2.0**70, 0), 2**70),
        (paying(0.1, paying(0.2, 0)), Fraction(3, 10)),
        (paying(1 / 3, paying(Fraction(1, 7), paying(0.1, 0))), Fraction(121, 210)),
    ],
)
def test_an_evident_amount_is_the_one_that_was_written(move, value):
    assert stochastic.solve(Listed(ENDS | {"a": ("max", [move])}), "a", exact=True).value == value


@pytest.mark.parametrize("power", [30, 36, 40, 200])
def test_a_large_float_is_not_taken_for_a_whole_number(power):
    with pytest.raises(ValueError, match="has been rounded"):
        stochastic.solve(Listed({"a": ("end", exp(power))}), "a", exact=True)


def test_numpy_states_may_stand_beside_tuples():
    one = np.int64(1)
    game = Listed({"a": ("max", [(1, 2), one]), (1, 2): ("end", 5), one: ("end", 7)})
    values = [stochastic.score(game, "a", {"a": x}).value for x in (one, (1, 2), {one: 1})]
    assert values == [7, 5, 7]


P = sympy.Symbol("p", positive=True)


@pytest.mark.parametrize(
    "rule",
    [
        ("chance", [(P, 0), (1 - P, 1)]),
        ("chance", [(1 - P, 0), (P, 1)]),
        ("end", P),
        ("max", [paying(P, 0)]),
    ],
)
def test_a_symbol_is_sent_to_formula(rule):
    with pytest.raises(TypeError, match=r"at the state 'a'.*stochastic\.formula"):
        stochastic.solve(Listed(ENDS | {"a": rule}), "a")
