"""What each chapter's figures draw, read back from the Figure and held to other sources."""

import inspect
import re
from importlib import import_module
from itertools import pairwise
from pkgutil import iter_modules

import numpy as np
import pytest
from matplotlib.colors import same_color
from matplotlib.figure import Figure
from pytest import approx

from chancegames import bearoff, figures, lockedbox, showdown, style
from chancegames.figures import recursions, web
from support import chapters

GAME = lockedbox.solve().frame(20).astype(float)
MODULES = [import_module(f"{figures.__name__}.{m.name}") for m in iter_modules(figures.__path__)]
DRAWINGS = [
    function
    for module in MODULES
    for name, function in inspect.getmembers(module, inspect.isfunction)
    if function.__module__ == module.__name__ and name[0] != "_"
    if module.__name__.split(".")[-1] not in ("style", "trees", "web")
]


def panels(number):
    chapter, count = map(int, number.split("."))
    return chapters.as_printed(chapters.numbered(chapter)).figures[count - 1].axes


def heights(line):
    return [float(y) for y in line.get_ydata()]


def labelled(ax, words):
    """The heights of the longest curve through the point that the label `words` is tied to."""
    (label,) = [text for text in ax.texts if text.get_text().replace("\n", " ").startswith(words)]
    x, y = label.xy
    curves = [
        line
        for line in ax.lines
        if len(line.get_xdata()) > 1
        and np.interp(x, np.array(line.get_xdata(), float), heights(line)) == approx(y, abs=1e-4)
    ]
    return heights(max(curves, key=lambda line: len(line.get_xdata())))


def words(ax):
    return [text.get_text() for text in ax.texts]


def bars(ax):
    return [bar.get_height() for bar in ax.patches]


def checkers(ax, colour):
    """The points on which a board shows checkers of one colour."""
    discs = [p for p in ax.patches if hasattr(p, "radius") and same_color(p.get_fc(), colour)]
    return sorted(round(6.5 - disc.center[0]) for disc in discs)


@pytest.mark.parametrize("drawing", DRAWINGS, ids=lambda f: f.__name__)
def test_a_drawing_returns_its_figure_and_takes_an_ax_unless_it_has_several_panels(drawing):
    signature, several = inspect.signature(drawing), r"\bn(?:cols|rows)="
    assert signature.return_annotation is style.Figure
    assert ("ax" in signature.parameters) != bool(re.search(several, inspect.getsource(drawing)))


def test_a_drawing_goes_on_the_axes_that_it_is_given_and_leaves_the_others_alone():
    mine = Figure()
    left, right = mine.subplots(ncols=2)
    assert recursions.strategies(GAME["p"], GAME["q"], ax=right) is mine
    assert (len(left.lines), left.get_xlabel(), len(right.lines)) == (0, "", 2)


def test_every_colour_and_type_size_comes_from_the_style():
    for module in set(MODULES) - {style, web}:
        assert not re.search(r'"#\w+"|"white"|"black"|size=1\d', inspect.getsource(module))


def test_the_last_players_pairs_are_shaded_as_often_as_she_wins():
    (ax,) = panels("1.1")
    bars, spins = ax.patches[::-1], range(5, 101, 5)  # the uppermost first
    shown = [next(b for b in bars if b.get_bbox().contains(x, y)) for x in spins for y in spins]
    losing = sum(same_color(bar.get_fc(), style.PALE) for bar in shown)
    assert losing / 400 == approx(0.6**2)


def test_the_curve_called_stick_is_the_value_of_sticking():
    wheel = showdown.solve().frame().astype(float)
    for seat, ax in enumerate(panels("1.2")):
        assert labelled(ax, "stick") == approx(list(wheel["stick"][seat]))
        assert labelled(ax, "spin again") == approx(list(wheel["spin"][seat]))
        assert ax.get_title().endswith(str([70, 55][seat]))


def test_the_seats_bars_are_the_reference_counts():
    first_seat = [384_000_000 * bars(ax)[0] for ax in panels("1.3")]
    assert first_seat == approx([131_106_390, 103_630_962, 118_331_250])


def test_the_two_wheels_thresholds():
    (ax,) = panels("1.4")
    assert labelled(ax, "continuous")[:2] == approx([53.2089, 64.8655], abs=1e-4)
    assert labelled(ax, "20 sectors")[:2] == [55, 70]


def test_the_contestants_bars_fall_below_half_one_step_before_best_play_does():
    (ax,) = panels("1.5")
    majority = [bar.get_center()[0] for bar in ax.patches if bar.get_height() > 0.5]
    assert majority == [45, 50, 55, 60]
    assert ax.lines[0].get_xydata().tolist()[1:3] == [[67.5, 1], [67.5, 0]]


@pytest.mark.parametrize(
    ("number", "player", "opponent"),
    [
        ("2.1", [[4, 6]], [6]),
        ("2.2", [[4], [1, 2]], []),
        ("2.5", [[6, 6, 6]], [6]),
        ("3.1", [[5] * 5], [1, 2, 2, 3, 3]),
    ],
)
def test_a_board_shows_the_position_in_the_text(number, player, opponent):
    assert [checkers(ax, style.PLAYER) for ax in panels(number)] == player
    assert checkers(panels(number)[0], style.HOUSE) == opponent


def test_the_tree_and_the_cost_of_each_rule():
    assert {"17/72", "1/4", "17/18"} <= set(words(panels("2.3")[0]))
    (ax,), marks = panels("2.4"), chapters.run("02-bearing-off")["marks"]
    for rule in marks.index:
        assert labelled(ax, rule)[0] == approx(marks["wrong"][rule])


def test_the_search_figures():
    names = chapters.run("03-search")
    (scales,), (losses,), (nodes,), (orders,) = map(panels, ["3.2", "3.4", "3.6", "3.7"])
    assert np.diff(labelled(scales, "straight"), 2) == approx(0, abs=1e-12)
    assert labelled(scales, "calibrated")[-1] > 0.99
    best = bearoff.best_move(names["player"], names["opponent"], (2, 2))
    assert " ".join(map(str, checkers(panels("3.3")[1], style.PLAYER)[::-1])) == bearoff.points(
        best
    )
    for name in ("straight", "calibrated"):
        assert labelled(losses, name) == approx(list(1e4 * names["lost"][name]))
    assert {"0.3", "0.8", "0.6"} <= set(words(panels("3.5")[0]))
    assert labelled(nodes, "Star2") == list(names["nodes"]["Star2"])
    assert [bar.get_width() for bar in orders.patches] == approx(
        list(names["shares"].T.values.flat)
    )


def test_the_sample_game_and_the_best_mixtures():
    assert words(panels("4.1")[0])[-2] == r"wins \$2"
    peaks = [ax.lines[3].get_xydata()[0].tolist() for ax in panels("4.2")]
    assert peaks == [approx([2 / 3, 2 / 3]), approx([1 / 3, 2 / 3])]


def test_each_impostor_is_ringed_where_it_fails():
    (ax,) = panels("5.1")
    rings = [line.get_xydata()[0].tolist() for line in ax.lines if line.get_mfc() == "none"]
    assert rings == [approx([2, 1.8]), approx([3, 3.125]), approx([2, 49 / 15])]


def test_the_corridor_and_the_two_strategies():
    (corridor,), (ax,) = panels("6.1"), panels("6.2")
    assert labelled(corridor, "true values") == approx(list(1 - GAME["p"][1:15]))
    low, high = corridor.lines[2:4]  # ten decimals
    assert (len(heights(low)), heights(low)[-1] < 0, heights(high)[-1] > 1) == (6, True, True)
    assert labelled(ax, "the house") == approx(list(GAME["p"][:11]))
    assert labelled(ax, "the player") == approx(list(GAME["q"][:11]))


def test_one_round_and_the_lengths():
    rise, fall, ends = np.reshape(bars(panels("7.1")[0]), (3, 9))
    assert list(rise[1:]) == approx(list((GAME["p"] * GAME["q"])[1:9]))
    assert (rise[0], fall[0], ends[0]) == (0.5, 0, 0.5)
    assert labelled(panels("7.2")[0], "true lengths") == approx(list(GAME["t"][:11]))


def test_the_flow_the_limp_and_the_distributions():
    assert {"(1, 0)\n25%", "(1, 1)\n15.3%", "(2, 0)\n3.47%"} <= set(words(panels("8.1")[0]))
    odd, even = (heights(line)[-1] for line in panels("8.2")[0].lines[1:3])
    assert (odd, even) == approx((0.455214, 0.430891), abs=1e-6)
    game, (ax,) = lockedbox.solve(), panels("8.3")
    assert labelled(ax, "rounds played") == approx(list(game.lengths(12).astype(float)))
    assert labelled(ax, "dollars won") == approx(list(game.winnings(6).astype(float)))


def test_the_repairs_and_the_tower():
    hers, its = (heights(ax.lines[-1]) for ax in panels("9.1"))
    assert hers == approx([8 / 13, 3 / 13, 0, 0, 0])
    assert its == approx([5 / 8, 1 / 4, 1 / 12, 1 / 12, 1 / 12])
    for ax in panels("9.2"):
        low, high = (line.get_xdata() for line in ax.lines)
        assert max(low) < GAME["v"][0] < min(high)


def test_the_climb_the_turning_points_and_the_equal_rectangles():
    assert heights(panels("10.1")[0].lines[1]) == [0, 1, 2, 3, 4, 3, 4, 3, 4, 3, 4]
    (ax,) = panels("10.2")
    assert labelled(ax, "optimal") == approx([GAME["v"][0]] * 35)
    assert labelled(ax, "coin")[:3] == approx([2 / 3, 1 / 2, 1 / 3])
    areas = [text.xy[0] * text.xy[1] for text in panels("10.3")[0].texts]
    assert areas == approx([GAME["v"][0]] * 5)


def test_the_bounds_and_the_impatient_player():
    squeeze, stalemate = panels("11.1")[0], panels("11.3")[0]
    above, below = labelled(squeeze, "the house"), labelled(squeeze, "the player")
    assert max(below) < GAME["v"][0] < min(above) < max(below) + 1e-5
    assert set(labelled(stalemate, "the player")) == {0}
    (ax,) = panels("11.2")
    assert labelled(ax, "no discount") == approx([GAME["q"][1]] * 16)
    assert labelled(ax, "10% lost")[2:6] == [0] * 4


def test_the_two_directions_and_the_careless_house():
    (ax,) = panels("6.3")
    forwards, backwards = labelled(ax, "forwards"), labelled(ax, "backwards")
    assert (forwards[0] > 15, forwards[7], min(backwards[:11]) > 14.5) == (True, 0, True)
    (ax,) = panels("11.4")
    conceded = labelled(ax, "the house")
    assert [conceded[0], *conceded[4:6]] == approx([GAME["v"][0], 0.6394984970, 0.6426991610])
    assert labelled(ax, "her guarantee")[0] == labelled(ax, "40")[0] == 0


def test_pigs_surface_is_the_strategy_of_the_general_solver():
    found = chapters.run("12-pig")["found"]

    def holds(mine, theirs, pot):
        return found.strategy(("max", mine, theirs, pot, False))[0] == "min"

    surface = panels("12.2")[0].collections[0].get_array().reshape(100, 100)
    for mine, theirs in (50, 50), (60, 52), (54, 70), (75, 60):
        least = next((pot for pot in range(2, 100 - mine) if holds(mine, theirs, pot)), 0)
        assert surface.filled(0)[theirs, mine] == least
    (bar,) = [bar for bar in panels("12.3")[1].patches[1:] if bar.get_x() == 52]
    held = range(int(bar.get_y()), int(bar.get_y() + bar.get_height()))
    assert list(held) == [pot for pot in range(2, 48) if holds(52, 60, pot)]
    rising, falling = (labelled(panels("12.1")[0], f"guessing that she {w}") for w in "lw")
    assert rising[-1] < 0.5305927253 < falling[-1] < rising[-1] + 0.01


def test_pot_lucks_ties_and_the_gamblers_corner():
    (ax,) = panels("13.1")
    piles = [{round(path.vertices[:4, 0].mean()) for path in c.get_paths()} for c in ax.collections]
    assert piles[0] & piles[1] == {5, 10, 15, 20, 25}
    bold, _, corner, timid = panels("13.2")[0].lines
    assert [*corner.get_xydata()[0]] == approx([0.5, 0.3])
    p, odds = bold.get_xdata(), 1 / timid.get_xdata()[1:] - 1
    assert heights(bold) == approx(p * (p + (1 - p) * p**3) / (1 - (1 - p) ** 2 * p**2))
    assert heights(timid)[1:] == approx((1 - odds**3) / (1 - odds**10))


def test_the_secretarys_curves_and_the_prisoners_cliff():
    (ax,) = panels("13.3")
    assert labelled(ax, "hire") == approx([k / 100 for k in range(1, 101)])
    assert labelled(ax, "wait")[:37] == approx([0.3710427787] * 37)
    line, _, never = panels("13.4")[0].lines
    assert (heights(line), heights(never)) == (approx([1 - x for x in line.get_xdata()]), [0])


@pytest.mark.parametrize("name", [path.stem for path in chapters.CHAPTERS])
def test_panels_that_a_phone_stacks_are_not_called_left_and_right(name):
    pairs = pairwise(chapters.read(name).cells)
    drawn = [(cell, caption) for cell, caption in pairs if "figure" in chapters.tags(cell)]
    for figure, (cell, caption) in zip(chapters.as_printed(name).figures, drawn, strict=True):
        if figure.axes[0].get_subplotspec().get_geometry()[1] > 1:
            words = f"{cell.metadata.mystnb.image.alt} {caption.source}"
            assert not re.search(r"(?i)\bon the (left|right)\b|\b(left|right):", words), words


def test_the_blunders_are_on_their_boards():
    assert [checkers(ax, style.PLAYER) for ax in panels("2.6")] == [
        [2, 2, 2, 4, 5, 6],
        [1, 3, 3, 3, 6],
    ]
    assert "6→3 2→1" in panels("2.6")[0].get_title()


def test_no_step_of_the_grid_passes_its_edge():
    inside, edge = ({*map(tuple, line.get_xydata())} for line in panels("15.1")[0].lines[:2])
    steps = {(b + across, a + up) for b, a in inside for across, up in [(1, 1), (0, -1), (-1, 0)]}
    assert edge - {(8, 0)} == {(b, a) for b, a in steps if 0 <= a <= b} - inside


def test_the_cube_and_the_corridor_for_two_locks():
    doubles, redoubles, passes = (np.array(heights(line)) for line in panels("14.1")[0].lines[:3])
    assert (doubles >= redoubles).all() and (doubles[0], redoubles[-1], passes[-1]) == (0, 1, 1)
    assert not passes[np.array(panels("14.1")[0].lines[2].get_xdata()) < 0.75].any()
    keeps, redoubles = map(heights, panels("14.2")[0].lines)
    assert (keeps[0], keeps[2]) == approx((7 / 24, 35 / 324)) and redoubles == approx([1 / 9] * 4)
    assert words(panels("14.2")[0])[:4] == ["6", "5", "4", "1–3"]
    level = heights(panels("15.2")[0].lines[0])  # the reference is the share of the ceiling
    assert [(1 + level[a]) / 2 for a in (0, 2, 5)] == approx([0.752, 0.886, 0.986], abs=1e-3)
