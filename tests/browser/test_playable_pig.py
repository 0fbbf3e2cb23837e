"""Pig in the page: its solution against the library's, and a game by hand."""

import pytest
from playwright.sync_api import expect

from chancegames import games, playables, stochastic
from support.playing import activate, load, load_rules, script_chance


def dice(*faces):
    return [(face - 0.5) / 6 for face in faces]


def test_every_choice_is_priced_as_the_library_prices_it(table):
    pig = games.Pig(35)
    found = stochastic.solve(pig, pig.start)
    states = [s for s in found.frame().query("turn == 'max'").index if s[3]]
    load_rules(table, "pig")
    priced = table.evaluate(
        "states => { const pig = new Pig(35); return states.map((s) => pig.options(...s)); }",
        [list(state[1:4]) for state in states],
    )
    expected = [found.value_at(move) for state in states for move in pig.moves(state)]
    assert [p[k] for p in priced for k in ("roll", "hold")] == pytest.approx(expected, abs=1e-10)
    assert table.evaluate("new Pig(100).fresh[0][0]") == pytest.approx(0.5305927253, abs=1e-10)


def test_every_goal_is_solved_and_agrees_with_the_end_of_the_longest_game(table):
    load_rules(table, "pig")
    starts, ends = table.evaluate(
        """() => {
            const starts = Array.from({ length: 99 }, (_, k) => new Pig(100 - k).fresh[0][0]);
            return [starts, new Pig(100).fresh.slice(0, 99).map((row, k) => row[k])];
        }"""
    )
    assert starts == pytest.approx(ends, abs=1e-12)


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_a_mistake_is_priced_and_the_opponent_answers(table, device):
    pig = games.Pig(10)
    found = stochastic.solve(pig, pig.start)
    roll, hold = map(found.value_at, pig.moves(("max", 0, 0, 4, False)))
    load(table, playables.pig(10)._repr_html_())
    script_chance(table, *dice(4, 6, 5))
    for button in "#roll", "#hold":
        activate(table, table.locator(button), device)
    expect(table.locator("#status")).to_have_text(
        "You have lost: your opponent has 11. Holding was a mistake, "
        f"costing {100 * (roll - hold):.2f} percentage points. You made 1 mistake."
    )
    expect(table.locator("#theirDice")).to_have_accessible_name("Opponent rolled 6, 5")
    expect(table.locator("#roll")).to_have_attribute("aria-disabled", "true")


def test_the_opponent_rolls_die_by_die_and_its_dice_outlast_her_next_roll(table):
    table.emulate_media(reduced_motion="no-preference")
    table.clock.install()
    load(table, playables.pig()._repr_html_())
    table.clock.pause_at(2e9)
    script_chance(table, *dice(1, 6, 5, 1, 3))
    table.locator("#roll").click()
    for faces in "6", "6, 5", "6, 5, 1":
        expect(table.locator("#roll")).to_have_attribute("aria-disabled", "true")
        table.clock.run_for(600)
        expect(table.locator("#theirDice")).to_have_accessible_name(f"Opponent rolled {faces}")
    table.clock.run_for(600)
    table.locator("#roll").click()
    expect(table.locator("#status")).to_contain_text("A 3, making 3.")
    expect(table.locator("#theirDice svg")).to_have_count(3)


def test_the_dot_enters_the_maps_holding_region_at_21(table):
    load(table, playables.pig()._repr_html_())
    inside = """(map) => {
        const { e: x, f: y } = new DOMMatrix(map.querySelector("#here").style.transform);
        return map.querySelector("path.holds").isPointInFill(new DOMPoint(x + 0.1, y));
    }"""
    for faces, holds in ((5, 5, 5, 5), False), ((5, 5, 5, 6), True):
        table.locator("#again").click()
        script_chance(table, *dice(*faces))
        for _ in faces:
            table.locator("#roll").click()
        assert table.locator("#map").evaluate(inside) == holds
