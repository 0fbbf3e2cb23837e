import re
import statistics

import pytest
from playwright.sync_api import expect

from chancegames import lockedbox, playables
from support.playing import activate, load, load_rules, output, script_chance, seed_chance, tab_to

VALUE = 0.6245357205  # Bottomley's
EMPTIER, FULLER = 0.0, 0.999  # Draws that decide the opponent; between equals, left and right.


def box(page, side):
    return page.get_by_role("button", name=f": {side}, holding")


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_a_player_foiled_twice_can_open_two_dollars(table, device):
    load(table, output("boxes"))
    status = table.get_by_role("status")
    script_chance(table, EMPTIER, EMPTIER, EMPTIER)
    for dollars in (1, 2):
        activate(table, box(table, "left"), device)
        expect(status).to_contain_text(f"locked. The right box gains a dollar, making ${dollars}.")
        expect(box(table, "right").locator(".coin")).to_have_count(dollars)
    activate(table, box(table, "right"), device)
    expect(status).to_contain_text("you win $2")
    expect(status).to_contain_text("after 3 rounds")
    expect(table.locator("#mean")).to_have_text("$2.00")
    activate(table, box(table, "right"), device)
    expect(table.locator(".coin")).to_have_count(0)


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_the_house_pays_what_the_player_opens(table, device):
    load(table, output("boxes"))
    if device == "mouse":
        table.get_by_label("Be the house").check()
    else:
        tab_to(table, table.get_by_label("Be the player"))
        table.keyboard.press("ArrowRight")
    script_chance(table, EMPTIER, FULLER)
    activate(table, box(table, "left"), device)
    activate(table, box(table, "left"), device)
    expect(table.get_by_role("status")).to_contain_text("The right box opens: you pay $1.")


@pytest.mark.parametrize("side", ["player", "house"])
def test_every_habit_on_offer_closes_on_the_value(table, side):
    load(table, output("boxes"))
    seed_chance(table)
    table.get_by_label(f"Be the {side}").check()
    for habit in table.locator("option:enabled").all_inner_texts():
        table.get_by_role("button", name="Reset").click()
        table.get_by_role("combobox").select_option(label=habit)
        table.locator("#thousand").evaluate("b => { for (let i = 0; i < 20; i++) b.click(); }")
        said = table.get_by_role("status").inner_text()
        mean, margin = map(float, re.search(r"20,000 games.* \$(\S+) ± (\S+)\.", said).groups())
        assert margin in (0.01, 0.02)
        assert mean == pytest.approx(VALUE, abs=0.03)
    expect(table.locator("polygon.band")).to_be_visible()


def test_reset_stops_a_thousand_games_in_progress(table):
    table.emulate_media(reduced_motion="no-preference")
    table.clock.install()
    load(table, output("boxes"))
    table.evaluate(
        """() => { const root = document.querySelector("chance-boxes").shadowRoot;
        for (const id of ["thousand", "reset"]) root.getElementById(id).click(); }"""
    )
    table.clock.run_for(5000)
    expect(table.locator("#chart")).to_contain_text("0 games played")
    expect(table.locator("#mean")).to_have_text("–")


def test_the_opponents_chances_match_the_library_within_its_table_and_beyond(table):
    load_rules(table, "boxes")
    found = table.evaluate(
        "d => Array.from({length: 60}, (_, n) => [optimal(d).house(n), optimal(d).player(n)])",
        playables.boxes().data,
    )
    game = lockedbox.solve(digits=20)
    for n, pair in enumerate(found):
        assert pair == pytest.approx([float(game.p(n)), float(game.q(n))], abs=2e-16)


def test_the_margin_is_two_standard_errors(table):
    load_rules(table, "boxes")
    winnings = [0, 1, 0, 0, 2, 1, 0, 5, 0, 1, 1]
    found = table.evaluate(
        "w => { const t = new Tally(); w.forEach(x => t.add(x)); return [t.mean, t.margin]; }",
        winnings,
    )
    error = statistics.stdev(winnings) / len(winnings) ** 0.5
    assert found == pytest.approx([statistics.mean(winnings), 2 * error])


def test_each_way_of_playing_has_its_own_mean(table):
    load(table, output("boxes"))
    table.get_by_label("Be the house").check()
    for habit in "coin", "fuller":
        table.locator("#habit").select_option(habit)
        expect(table.get_by_role("status")).to_contain_text("No games have been played this way")
        table.locator("#thousand").click()
        expect(table.get_by_role("status")).to_contain_text("After 1,000 games")
    expect(table.locator("#measure")).to_have_text("Mean payment with the fuller box")
    script_chance(table, FULLER)
    box(table, "left").click()
    expect(table.locator("#chart")).to_contain_text("1 game played")


def test_a_double_click_leaves_the_result_showing(table):
    load(table, output("boxes"))
    script_chance(table, FULLER)
    box(table, "left").dblclick()
    expect(table.get_by_role("status")).to_contain_text("The left box opens")
