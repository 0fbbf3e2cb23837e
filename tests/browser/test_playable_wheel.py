import itertools

import pytest
from playwright.sync_api import expect

from chancegames import playables, showdown
from support.playing import activate, load, load_rules, output, script_chance, tab_to

SCORES = range(5, 101, 5)


def spins(*scores):
    """The random draws that stop the wheel on these scores."""
    return [(score - 2.5) / 100 for score in scores]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_a_second_player_who_spins_on_55_learns_the_cost(table, device):
    # Sticking wins 121/400 and spinning 591/2000.
    load(table, output("wheel"))
    if device == "mouse":
        table.get_by_role("radio", name="Second").check()
    else:
        tab_to(table, table.get_by_role("radio", name="Go first"))
        table.keyboard.press("ArrowRight")
    script_chance(table, *spins(60, 60, 55, 40, 10, 20), 0)
    for name in ["Start", "Spin", "Spin again"]:
        activate(table, button(table, name), device)
    expect(table.get_by_role("status")).to_have_text(
        "You win with 95. Spinning again on 55 cut your chance from 30.25% to 29.55%."
    )
    expect(table.locator("#record")).to_contain_text("cost 0.70 percentage points")


@pytest.mark.parametrize(
    ("ties", "later_spins", "result"),
    [
        ("earlier", (70, 40, 70, 40), "You win with 70."),
        ("earlier", (30, 40, 70, 40), "You win with 70. A tie goes to the earlier player."),
        ("later", (70, 70), "The third player wins with 70. A tie goes to the later player."),
        ("spinoff", (70, 70), "The second player wins the spin-off at 70."),
    ],
)
def test_three_spins_of_70_are_settled_by_the_tie_rule(table, ties, later_spins, result):
    load(table, output("wheel"))
    table.locator("#ties").select_option(ties)
    script_chance(table, *spins(70, *later_spins), 0.5)
    button(table, "Spin").click()
    button(table, "Stick on 70").click()
    expect(table.get_by_role("status")).to_have_text(f"{result} Sticking on 70 was right.")


def test_a_player_who_is_behind_cannot_stick(table):
    load(table, output("wheel"))
    table.get_by_role("radio", name="Second").check()
    script_chance(table, *spins(90, 30))
    button(table, "Start").click()
    button(table, "Spin").click()
    expect(table.get_by_role("status")).to_contain_text("you must spin again")
    expect(button(table, "Stick")).to_be_disabled()


@pytest.mark.parametrize("score", [5, 65, 100])
def test_the_wheel_stops_with_the_score_under_the_pointer(table, score):
    load(table, output("wheel"))
    script_chance(table, *spins(score))
    table.locator("#wheel").click()
    highest = table.locator("#disc text").evaluate_all(
        """all => all.map(text => text.getBoundingClientRect())
            .map((box, i) => [box.top + box.bottom, all[i].textContent])
            .sort((a, b) => a[0] - b[0])[0][1]"""
    )
    assert highest == str(score) == table.locator("#hub").text_content()


def test_changing_seat_during_a_spin_abandons_that_game(table):
    table.emulate_media(reduced_motion="no-preference")
    load(table, output("wheel"))
    button(table, "Spin").click()
    table.get_by_role("radio", name="Third").check()
    table.locator("#disc").evaluate("disc => disc.getAnimations().forEach(a => a.finish())")
    expect(table.locator(".podium b")).to_have_text(["–"] * 3)
    expect(button(table, "Start")).to_be_enabled()


def test_the_sliders_reach_shacklefords_chances_by_keyboard(table):
    load(table, output("wheel"))
    expect(table.locator("#ties")).to_have_value("earlier")
    first, second = table.get_by_role("slider").all()
    for control, key, times in [
        (first, "ArrowRight", 4),
        (second, "ArrowLeft", 5),
        (table.locator("#ties"), "ArrowDown", 2),
    ]:
        expect(table.locator("#peak1")).to_have_text("✓ best" if times == 2 else "")
        tab_to(table, control)
        for _ in range(times):
            table.keyboard.press(key)
    counts = (118_331_250, 126_566_457, 139_102_293)
    expect(table.locator("#chances b")).to_have_text([f"{n / 384e6:.2%}" for n in counts])
    expect(table.get_by_text("✓ best")).to_have_count(2)


@pytest.mark.parametrize("ties", showdown.TIES)
def test_the_chances_equal_the_librarys_across_the_range_of_both_sliders(table, ties):
    load_rules(table, "wheel")
    pairs = [(a, b) for a, b in itertools.product(SCORES, repeat=2) if (a + b) % 35 == 20]
    found = table.evaluate(
        "([ties, seats, pairs]) => pairs.map(pair => chances(ties, seats, pair))",
        [ties, playables.wheel().data[ties]["seats"], [list(pair) for pair in pairs]],
    )
    for pair, wins in zip(pairs, found):
        expected = showdown.solve(ties=ties, thresholds=pair).wins
        assert wins == pytest.approx([float(win) for win in expected], abs=1e-12)


@pytest.mark.parametrize("ties", showdown.TIES)
def test_every_decision_and_its_values_equal_the_librarys(table, ties):
    load_rules(table, "wheel")
    game = showdown.solve(ties=ties)
    cases = [[seat, first, 0, 0] for seat in range(3) for first in SCORES]
    for seat, leaders in [(1, 1), (2, 1), (2, 2)]:
        cases += [[seat, first, best, leaders] for first in SCORES for best in SCORES]
    found = table.evaluate(
        """([ties, seats, cases]) => cases.map(([seat, first, best, count]) => {
            const before = { best, leaders: [0, 1].slice(0, count) };
            const choice = decision(ties, seats, before, seat, first);
            return [sticks(choice, first), choice && [choice.stick, choice.spin]];
        })""",
        [ties, playables.wheel().data[ties]["seats"], cases],
    )
    for case, (sticks, values) in zip(cases, found):
        assert sticks == game.sticks(*case)
        if values is None:
            assert game.options(*case).stick == 0
        else:
            assert values == pytest.approx([float(x) for x in game.options(*case)], abs=1e-6)


def test_when_all_three_are_out_the_game_says_so_and_goes_on(table):
    load(table, output("wheel"))
    table.get_by_label("Third").check()
    script_chance(table, *((spin - 2.5) / 100 for spin in (60, 80, 45, 90, 70, 50)), 0)
    for _ in range(3):
        table.locator("#spin").click()
    expect(table.get_by_role("status")).to_contain_text("nobody wins")
    expect(table.get_by_role("button", name="Play again")).to_be_enabled()
    expect(table.get_by_role("combobox")).to_have_count(1)


def test_a_level_score_is_said_to_lose_by_the_tie_rule(table):
    load(table, output("wheel"))
    table.get_by_role("radio", name="Second").check()
    script_chance(table, *spins(20, 30, 50))
    for name in "Start", "Spin":
        button(table, name).click()
    expect(table.get_by_role("status")).to_contain_text("a tie goes to the earlier player")


@pytest.mark.parametrize("control", ["#spin", "#wheel"])
def test_a_double_click_takes_one_spin(table, control):
    load(table, output("wheel"))
    table.get_by_role("radio", name="Second").check()
    script_chance(table, *spins(90, 30))
    button(table, "Start").click()
    table.locator(control).dblclick()
    expect(table.get_by_role("status")).to_contain_text("You spun 30.")
