"""The check passes true bounds and no others, and every answer goes through it."""

import importlib
import inspect
from dataclasses import replace
from fractions import Fraction
from math import inf

import numpy as np
import pytest

from chancegames import games, stochastic
from chancegames.stochastic import paying, solver
from chancegames.stochastic.check import ProofError, prove
from support.small_games import Listed

# She may wait for ever, for nothing, or toss for a loss of 1 or 3.
WAITING = Listed(
    {0: ("max", [0, 1]), 1: ("chance", [(0.5, 2), (0.5, 3)]), 2: ("end", -1), 3: ("end", -3)}
)


@pytest.fixture(params=[True, False], ids=["fractions", "floats"])
def certificate(request, monkeypatch):
    monkeypatch.setattr(solver, "FRACTIONS_FIRST", 0)
    return lambda game: stochastic.solve(game, 0, exact=request.param).certificate


def is_proved(found, **bounds):
    """Whether the certificate passes with other bounds at its first states."""
    changed = {name: getattr(found, name).copy() for name in bounds}
    for name, values in bounds.items():
        exact = [x if abs(x) == inf else Fraction(x) for x in values]
        changed[name][: len(values)] = exact if found.graph.is_exact else values
    evidence = found.evidence.copy()
    evidence[int("low" in bounds), : len(values)] = 0
    try:
        prove(replace(found, evidence=evidence, **changed))
    except ProofError:
        return False
    return True


@pytest.mark.parametrize(
    ("high", "true"),
    [
        ((0, -1.999), True),
        ((1, 0), True),
        ((inf, 0), True),
        ((0, -2.001), False),
        ((0, 1), False),
        ((0, inf), False),
        ((-1.5, -1.5), False),  # which solves the equations, and is not the value
        ((-inf, -1), False),
        ((0, -1, -1.001), False),
    ],
)
def test_a_ceiling_passes_only_if_it_is_true(certificate, high, true):
    assert is_proved(certificate(WAITING), high=high) == true


def test_a_state_is_lost_for_ever_only_if_she_cannot_be_sure_to_leave(certificate):
    pit = {2: ("chance", [(1, paying(-1, 2))]), 3: ("end", 0)}
    risky = Listed(pit | {0: ("max", [1, 3]), 1: ("chance", [(0.5, 2), (0.5, 3)])})
    assert is_proved(certificate(risky), high=(0, -inf))
    assert not is_proved(certificate(risky), high=(-inf, -inf))
    slow = Listed(pit | {0: ("max", [1, 3]), 1: ("chance", [(0.9, paying(-1, 1)), (0.1, 3)])})
    assert not is_proved(certificate(slow), high=(0, -inf))


def test_a_mixture_must_be_one(certificate):
    found = certificate(Listed({0: ("both", [[1, 2], [2, 1]]), 1: ("end", 1), 2: ("end", 0)}))
    for rows in (2, -1), (0, 0), (1,), (0.5, np.nan):
        found.strategies.mixtures[0] = rows, found.strategies.mixtures[0][1]
        assert not is_proved(found, low=(0,))


def test_a_circle_that_pays_on_average_has_no_potential():
    rules = {0: ("max", [1, 2]), 1: ("chance", [(0.5, 3), (0.5, 4)]), 2: ("end", 0)}
    rules |= {3: ("max", [0]), 4: ("max", [5]), 5: ("max", [0])}
    found = stochastic.solve(Listed(rules, {3: 1, 5: -1}), 0, exact=True).certificate
    # The loss comes a step later than the gain, so a player who bets for ever is always ahead.
    assert found.value(0) == Fraction(1, 7)
    assert not is_proved(replace(found, high=found.high - Fraction(1, 7)), high=(0, 0, 0))


def planted(monkeypatch, module, name, right, wrong):
    """Rewrite one line of a function or a method of the finder."""
    home = owner = importlib.import_module(f"chancegames.stochastic.find.{module}")
    if "." in name:
        owner, name = getattr(home, name.split(".")[0]), name.split(".")[1]
    source = inspect.cleandoc("\n" + inspect.getsource(getattr(owner, name)))
    assert right in source
    exec(source.replace(right, wrong), vars(home), names := {})
    monkeypatch.setattr(owner, name, names[name])


INDUCTION = "stages", "Stages._backward_induction"
FAULTS = {
    "the first move": (*INDUCTION, "max(lows), max(highs)", "lows[0], highs[0]"),
    "the worst move": (*INDUCTION, "lows.index(least)", "lows.index(min(lows))"),
    "no reward": (*INDUCTION, "rewards[state]", "0"),
    "no discount": (*INDUCTION, "self.discount != 1", "False"),
    "no payment": (*INDUCTION, "len(self.graph.paid) > 0", "False"),
    "a table turned": (
        "stages",
        "Stages._table",
        "state] = rows, columns",
        "state] = columns, rows",
    ),
    "rounded inwards": ("means", "RoundedMean.__call__", "bound += sign", "bound -= sign"),
    "a wrong ending": (
        "stages",
        "_at_ends",
        "if graph.is_exact:",
        "return 2 * graph.payoff\n    if 0:",
    ),
    "a block with no discount": ("stages", "Stages._block", "rank, self.discount", "rank, 1"),
    "a block's exits": ("stages", "Stages._block", "self.high[exits]", "self.low[exits] / 2"),
    "a block's choices": ("stages", "Stages._block", "block.best(rows * columns)", "block.cells"),
    "a hopeful reply": ("bounds", "_best_reply", "found.values", "found.values * 999 / 1000"),
    "a hopeful cap": ("bounds", "_caps", "cap[safe] = level", "cap[:] = level / 2"),
}
POT, BIDS = games.PotLuck(30), games.Goofspiel(3)
LADDER = Listed(
    {k: ("max", [paying(-1, k + 1), paying(k % 3, k + 2)]) for k in range(60)}
    | {60: ("end", 1), 61: ("end", 2)}
)
QUESTIONS = [
    lambda **how: stochastic.solve(games.Secretary(10), games.Secretary.start, **how),
    lambda **how: stochastic.solve(games.Secretary(100), games.Secretary.start, **how),
    lambda **how: stochastic.solve(BIDS, BIDS.start, 0.5, **how),
    lambda **how: stochastic.solve(LADDER, 0, 0.5, **how),
    lambda **how: stochastic.solve(POT, POT.start, 0.9, **how),
    lambda **how: stochastic.solve(games.Pig(4), games.Pig.start, **how),
    lambda **how: stochastic.best_reply(POT, POT.start, "max", lambda _: "gamble", **how),
    lambda **how: stochastic.score(LADDER, 0, lambda k: {k + 1: 0.5, k + 2: 0.5}, **how),
]


@pytest.fixture(scope="module")
def truths():
    return [ask(exact=True).value for ask in QUESTIONS]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_in_the_finder_ends_in_an_error_or_a_true_bound(fault, truths, monkeypatch):
    planted(monkeypatch, *FAULTS[fault])
    monkeypatch.setattr(solver, "FRACTIONS_NEXT", solver.FRACTIONS_FIRST)
    caught = 0
    for ask, truth in zip(QUESTIONS, truths):
        for exact in False, True:
            try:
                found = ask(exact=exact)
            except (ProofError, stochastic.BoundsApartError):
                caught += 1
            else:
                assert found.low - 1e-15 <= truth <= found.high + 1e-15  # 0.9 is not 9/10
                assert found.value == pytest.approx(truth, abs=1e-9)
    assert caught


def test_a_fault_among_seats_is_caught_too(monkeypatch):
    planted(monkeypatch, "equilibria", "Search._state", "max(own)", "min(own)")
    game = Listed({0: (1, [1, 2]), 1: ("end", (0, 1)), 2: ("end", (0, 2))})
    game.reward = lambda state: (0, 0)
    with pytest.raises(ProofError):
        stochastic.backward_induction(game, 0)
