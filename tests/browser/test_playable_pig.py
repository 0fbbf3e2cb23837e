"""Pig in the page: its solution against the library's, and a game by hand."""

import re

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
        f"costing {100 * (roll - hold):.2f} percentage points. You made 1 mistake. "
        "Now see the map: no one pot is always the right one to hold."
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


def test_the_map_has_only_her_past_choices_until_the_game_is_over(table):
    load(table, playables.pig(30)._repr_html_())
    script_chance(table, *dice(5, 5, 5, 5, 5, 5))
    for made in 0, 1, 2, 3, 4:
        table.locator("#roll").click()
        expect(table.locator("#regions circle")).to_have_count(made)
        expect(table.locator(".region")).to_have_count(0)
        expect(table.locator("#map")).not_to_have_accessible_name(re.compile("hold|roll"))
    table.locator("#roll").click()
    expect(table.locator(".region")).to_have_count(2)


def test_the_maps_holding_region_begins_at_21(table):
    load(table, playables.pig()._repr_html_())
    script_chance(table, *dice(*[5] * 20))
    for _ in range(20):
        table.locator("#roll").click()
    # In the map's own units, a score of 0 is at 38, and pots from 0 to 100 run from 142 up to 24.
    inside = "(path, pot) => path.isPointInFill(new DOMPoint(38.1, 142 - 1.18 * pot))"
    assert [table.locator("path.holds").evaluate(inside, pot) for pot in (20, 21)] == [False, True]
