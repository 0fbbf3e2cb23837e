"""Every chapter, rerun under other settings of its parameters, against an independent answer."""

import warnings
from dataclasses import replace
from fractions import Fraction

import pytest
from nbformat.v4 import new_code_cell, new_notebook
from pytest import approx

from chancegames import bearoff, lockedbox, stochastic
from chancegames.bearoff import checkers_on
from chancegames.parameters import SKIPPED
from chancegames.reals import exact
from chancegames.tables import cut
from chancepress.browser import page_ties, passages
from support import by_hand, chapters
from support.lockedbox import FIFTY_DECIMALS, bisected, swept

V = [n + float(excess) for n, excess in enumerate(swept(30, 20))]
COMPARING = (1, 2, 6, 7, 8, 9, 14, 15)  # the chapters that show a comparison as True or False


def assert_the_prose_follows(name, names):
    """Each figure that the page would rewrite must read back as her value."""
    for passage in passages.mark(chapters.read(name).cells):
        if hers := page_ties.retold(passage, names)["hers"]:
            figures = page_ties.numerals(hers)
            for *_, expression in passage["ties"]:
                value = abs(exact(page_ties.evaluate(expression, names)))
                assert any(replace(f, negative=False).shows(value) for f in figures), (
                    hers,
                    expression,
                )


def rerun(name, **settings):
    """The chapter under `settings`, with every figure drawn and no comparison failed."""
    found = chapters.rerun(name, **settings)
    with warnings.catch_warnings():
        warnings.simplefilter("error")  # as when a label far off the axes collapses the layout
        for figure in filter(None, found.figures):
            figure.draw_without_rendering()
    assert all(found.comparisons)
    assert bool(found.comparisons) == (int(name[:2]) in COMPARING)
    assert "not yet" not in found.printed
    assert_the_prose_follows(name, found.names)
    return found


def test_a_comparison_that_fails_is_noticed_whether_it_is_displayed_or_printed(monkeypatch):
    sources = "1 == 2", "(1 == 1, [1 == 2])", "print('They agree:', 1 == 2)", "'False'"
    notebook = new_notebook(cells=[*map(new_code_cell, sources)])
    monkeypatch.setattr(chapters, "read", lambda name: notebook)
    assert chapters.rerun("made-up").comparisons == [False, True, False, False]


def test_ten_sectors_give_the_reference_answer_and_skip_the_television():
    found = rerun("01-wheel", SECTORS=10, STEP=10)
    assert found.names["wins"] == approx((0.3793, 0.3305, 0.2902), abs=5e-5)
    assert "((70, 60), True)" in found.printed
    assert found.printed.count(SKIPPED) == 5
    (bust,) = (p for p in passages.mark(chapters.read("01-wheel").cells) if p["text"] == "65%")
    assert page_ties.retold(bust, found.names)["hers"] == "70%"  # from 65, all but 10, 20 and 30
    assert (found.figures[-1], found.tables[-1]) == (None, None)


@pytest.mark.parametrize(("sectors", "step"), [(2, 1), (6, 1), (13, 3)])
def test_another_wheel(sectors, step):
    names = rerun("01-wheel", SECTORS=sectors, STEP=step).names
    thresholds, wins = by_hand.wheel(sectors)
    assert [names["threshold1"], names["threshold2"]] == [step * t for t in thresholds]
    assert names["wins"] == wins


@pytest.mark.parametrize("doubles", [1, 2])
def test_another_rule_for_doubles(doubles):
    found = rerun("02-bearing-off", DOUBLES=doubles)
    names, three = found.names, checkers_on(6, 5, 4)
    assert names["known"][three, three] == by_hand.race((4, 5, 6), (4, 5, 6), doubles)
    assert names["alone"].mean_rolls(three) == approx(by_hand.rolls((4, 5, 6), doubles))
    assert abs(names["share"] - names["races"].wins[(names["races"].index(names["full"]),) * 2]) < (
        3 * names["error"]
    )
    for rule, score in names["rules"].items():
        greatest = names["loss"](score, *names["worst"](rule))
        assert names["marks"]["greatest"][rule] == approx(greatest)
    assert f"{SKIPPED}: the race worked by hand" in found.printed


@pytest.mark.parametrize(("depth", "goal"), [(1, 6), (2, 13)])
def test_another_depth_and_goal(depth, goal):
    found = rerun("03-search", DEPTH=depth, GOAL=goal)
    names = found.names
    # Exercise 3.2: so shallow a search leaves the fewest mean rolls, on any scale.
    fastest = min(bearoff.moves(names["player"], (2, 2)), key=bearoff.mean_rolls)
    assert set(names["picks"].values()) == {fastest}
    values = {line[18:] for line in found.printed.splitlines() if "star" in line[:9]}
    assert len(values) == 1
    assert list(names["nodes"].index) == list(range(1, depth + 1))
    low, high = names["brackets"].loc[16]
    assert low < by_hand.pig(goal) < high < low + 0.05


@pytest.mark.parametrize("deposit", [0.5, 5, "1/3"])
def test_another_deposit_is_a_change_of_currency(deposit):
    names, unit = rerun("04-locked-boxes", DEPOSIT=deposit).names, Fraction(deposit)
    for gap, row in enumerate(names["shifts"].values):
        assert list(row) == approx([float(unit) * V[gap]] * 3, abs=1e-6)
    assert names["guarantee"](names["last_round"], names["best_q"]) == 2 * unit / 3
    assert names["history"][-1] == 2 * unit


@pytest.mark.parametrize(
    ("table", "q", "p"),
    [([[1, 4], [3, 0]], Fraction(1, 2), Fraction(1, 3)), ([[3, 4], [1, 3]], 0, 0)],
)
def test_the_best_mixtures_follow_the_last_rounds_table(table, q, p):
    names = dict(chapters.run("04-locked-boxes"), last_round=table)
    (cell,) = [c for c in chapters.read("04-locked-boxes").cells if "best_q = " in c.source]
    exec(cell.source, names)
    assert (names["best_q"], names["best_p"]) == (q, p)


@pytest.mark.parametrize(("guess", "meant"), [("2/3", "2/3"), (0.6245, "0.6245"), ("0,51", "0.51")])
def test_another_impostor(guess, meant):
    names = rerun("05-elimination", GUESS=guess).names
    _, step = by_hand.guess_fails(Fraction(meant))
    *inside, outside = names["compared"].values
    assert len(inside) + 1 == step
    assert all(recursion == approx(searched, abs=1e-5) for recursion, searched in inside)
    assert outside[0] != approx(outside[1], abs=1e-5)


@pytest.mark.parametrize(("guess", "digits"), [("8/13", 40), (0.62454, 75), ("0.3", 300)])
def test_another_guess_and_precision(guess, digits):
    names = rerun("06-failed-recursions", GUESS=guess, DIGITS=digits).names
    x, way = names["rough"][str(guess)]
    assert (way, len(x) - 1) == by_hand.guess_fails(Fraction(str(guess)))
    assert names["low"] < lockedbox.solve(400).v(0) < names["high"]
    assert names["high"] - names["low"] < 10.0 ** (10 - digits)
    assert len(names["solution"]) >= 6
    assert list(map(cut, names["solution"]["v"])) == list(map(cut, V[: len(names["solution"])]))


@pytest.mark.parametrize(("places", "guess"), [(30, "1.9"), (500, 1.90237)])
def test_other_decimals_of_the_length(places, guess):
    names = rerun("07-game-length", PLACES=places, GUESS=guess).names
    game = lockedbox.solve(places + 20)
    assert cut(names["low"], places) == cut(game.t(0), places)
    assert [cut(t) for t in names["lengths"]["t"]] == [cut(game.t(n)) for n in range(11)]
    assert [way for _, way in names["close"].values()] == ["low", "high"]


@pytest.mark.parametrize(("start", "length"), [(1, 1.8047437996), (5, 1.2140782081)])
def test_a_game_that_starts_with_money_in_a_box(start, length):
    names = rerun("08-forward-probabilities", START=start, GAMES=20_000).names
    computed = names["comparison"]["Computed"].astype(float)
    assert list(computed[:2]) == approx([V[start], length], abs=1e-10)  # Bottomley's tables
    assert names["comparison"]["Simulated"]["Mean length"] == approx(length, abs=0.03)
    assert float(names["decay"]) == approx(0.4428856192, abs=1e-6)


@pytest.mark.parametrize(("low", "high", "places"), [("1/2", "2/3", 20), (0.62, 0.6246, 300)])
def test_other_cards(low, high, places):
    found = rerun("09-proof", LOW_GUESS=low, HIGH_GUESS=high, PLACES=places)
    guaranteed, conceded = map(float, found.names["closing"].loc[60])
    assert float(Fraction(low)) - 1e-7 < guaranteed < V[0] < conceded <= float(Fraction(high))
    assert cut(found.names["low"], places) == cut(bisected(320), places)
    assert f"{places + 50} digits: ('low'" in found.printed
    assert FIFTY_DECIMALS in found.printed


@pytest.mark.parametrize(("turn", "places", "last"), [(2, 1, 1), (8, 3, 18)])
def test_another_table(turn, places, last):
    found = rerun("10-bad-play", TURN=turn, PLACES=places, LAST=last)
    turning, closing = found.names["two_ways"].values.T
    assert list(turning) == approx(list(closing), abs=1e-9)
    if last == 1:  # a constant 0.6, against which she turns at gap 2: exercise 10.2
        assert turning[0] == approx(0.6 * 1.6 / (2 * (1 - 0.6 + 0.36)))
    assert max(found.figures[0].axes[0].lines[1].get_ydata()) == turn
    assert f"To gap {25 * 10 ** (places - 1)}: The house's loss is unbounded." in found.printed


@pytest.mark.parametrize(
    ("deposit", "discount", "boxes", "value"),
    [(0.5, 0.7, 4, 0.2877745312953), (12, "19/20", 5, 0.2231772586611)],
)
def test_other_variants(deposit, discount, boxes, value):
    found = rerun("11-variants", DEPOSIT=deposit, DISCOUNT=discount, BOXES=boxes, THETA=0.4)
    names, factor = found.names, float(Fraction(discount))
    assert names["richer"].value == approx(deposit * V[0], abs=1e-8)
    assert names["fees"]["value"][factor] == approx(by_hand.discounted_boxes(0, 0, factor))
    assert [names["many"].value, float(names["w"](1) / boxes)] == approx([value] * 2, abs=1e-11)
    assert f"{SKIPPED}: the closed form" in found.printed


@pytest.mark.parametrize(("goal", "hold"), [(10, 4), (23, 100)])
def test_another_game_of_pig(goal, hold):
    names = rerun("12-pig", GOAL=goal, HOLD=hold).names
    assert names["fresh"][0, 0] == approx(by_hand.pig(goal), abs=1e-6)
    pig, rule = names["pig"], names["simple_rule"]
    first, second = (stochastic.best_reply(pig, pig.start, s, rule).value for s in ("min", "max"))
    assert list(names["seats"]["simple"]) == approx([first, 1 - second], abs=1e-10)


@pytest.mark.parametrize(
    ("candidates", "value", "cards", "tolerance"),
    [(10, 0.3986904762, 2, 1e-6), (1000, 0.3681956172, 3, "1/4")],
)
def test_other_games_of_ones_own(candidates, value, cards, tolerance):
    names = rerun("13-your-own-game", CANDIDATES=candidates, CARDS=cards, TOLERANCE=tolerance).names
    assert names["hiring"].value == approx(value, abs=1e-10)
    # One higher each time wins every prize but the top one.
    assert names["losses"]["Match the prize"] == approx(max(0, sum(range(cards)) - cards))
    assert names["escape"].low == approx(1 - names["run"])
    assert 0 < names["run"] <= Fraction(tolerance)


@pytest.mark.parametrize("doubles", [1, 2])
def test_the_cube_with_another_rule_for_doubles(doubles):
    names = rerun("14-doubling", DOUBLES=doubles).names
    # On a last roll the equity is twice the chance of winning, less one.
    wins = by_hand.race((2, 5), (1,), doubles)
    assert names["E"](names["five_two"], names["one"], "centre") == 2 * wins - 1


@pytest.mark.parametrize("places", [10, 31, 60])
def test_other_decimals_for_two_locks(places):
    names = rerun("15-two-locks", PLACES=places).names
    assert names["low"] == names["high"] and len(names["low"]) == places + 2
    assert "0.93953017158252576996476582187939683611034509367015".startswith(names["low"][:52])


@pytest.mark.parametrize(
    ("name", "settings", "cause"),
    [
        ("01-wheel", {"SECTORS": 5000}, "SECTORS must be at most 100"),
        ("02-bearing-off", {"DOUBLES": 2.5}, "DOUBLES must be a whole number"),
        ("04-locked-boxes", {"DEPOSIT": -1}, "DEPOSIT must be above 0"),
        ("04-locked-boxes", {"DEPOSIT": "a dollar"}, "DEPOSIT must be a decimal or a fraction"),
        ("09-proof", {"LOW_GUESS": 0.7}, "LOW_GUESS must fail low"),
    ],
)
def test_a_setting_that_cannot_work_is_refused_by_name(name, settings, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        chapters.rerun(name, **settings)
