"""Best moves, and their picture."""

from fractions import Fraction

import pytest

from chancegames import games, stochastic
from support.small_games import Listed
from support.symbolic_games import Gambler


def solved(game, **options):
    return stochastic.solve(game, game.start, **options)


def test_the_gamblers_ties_are_the_same_in_floats_as_in_fractions_and_all_are_drawn():
    rough, exact = (solved(Gambler(Fraction(2, 5), 1, 100), exact=way) for way in (False, True))
    best = {purse: rough.best_moves((purse, 0)) for purse in range(1, 100)}
    assert best == {purse: exact.best_moves((purse, 0)) for purse in best}
    # Sutton and Barto's figure has the least of them.
    assert [best[purse] for purse in (13, 22, 25, 51)] == [[12, 13], [3, 22], [25], [1, 49]]
    (dots,) = rough.chart(lambda state: state[0]).axes[0].collections
    drawn = {(purse, stake) for purse in best for stake in best[purse]}
    assert {*map(tuple, dots.get_offsets().tolist())} == drawn


def test_a_tie_has_a_stripe_for_each_move():
    found = solved(games.PotLuck(9))
    (ax,) = found.chart("pile", "side").axes
    drawn = {}
    for shapes in ax.collections:
        for path in shapes.get_paths():
            pile, row = (round(x) for x in path.vertices[:4].mean(0))
            drawn.setdefault((("max", "min")[row], pile, False), []).append(shapes.get_label())
    assert {state: {*moves} for state, moves in drawn.items()} == {
        state: {*found.best_moves(state)} for state in found.frame().dropna().index
    }
    assert max(map(len, drawn.values())) == 2


def test_where_both_choose_each_side_has_its_best_replies():
    ends = {k: ("end", k) for k in range(-1, 4)}
    found = stochastic.solve(
        Listed(ends | {"a": ("both", [[1, 0, 3], [0, 1, 3], [-1, 0, 3]])}), "a"
    )
    assert found.best_moves("a") == ([0, 1], [0, 1])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("height", "side"), "no field 'height': its fields are side, pile, tossing"),
        (("side",), "fall on one place.*`where`"),
        (("pile", "side", lambda state: False), "nothing to chart"),
    ],
)
def test_a_chart_that_would_mislead_is_refused(arguments, words):
    with pytest.raises(ValueError, match=words):
        solved(games.PotLuck()).chart(*arguments)


def test_a_mixture_is_not_called_a_tie():
    pennies = Listed(
        {"play": ("both", [["won", "lost"], ["lost", "won"]])}
        | {"won": ("end", 1), "lost": ("end", 0)}
    )
    legend = stochastic.solve(pennies, "play").chart(str, len).axes[0].get_legend()
    assert "mix" in legend.get_texts()[-1].get_text()
