"""Playing against a solution: in a cell's output, in a saved file, and from Python in the page."""

import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from chancegames import games, playables, stochastic
from support.playing import activate, example, load, output, script_chance, seed_chance


def show(page, game, start, side="max", **settings):
    load(page, playables.play(stochastic.solve(game, start, **settings), side)._repr_html_())


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def record(page):
    return page.locator("#record dd").all_inner_texts()


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_a_mistake_is_priced_and_chance_and_the_opponent_are_seen_to_act(table, device):
    show(table, game := games.PotLuck(2), game.start)
    activate(table, table.get_by_role("button", name="take one"), device)
    expect(table.get_by_role("status")).to_have_text(
        "Game over. You lose 1. “take one” cost you 1.333 on average. “gamble” was better."
    )
    expect(table.get_by_role("button", name="Play again")).to_be_focused()
    table.keyboard.press("Enter")
    script_chance(table, 0.9, 0.9, 0.1)
    for _ in range(2):
        activate(table, table.get_by_role("button", name="gamble"), device)
    assert [line.split(".")[0] for line in table.locator("#story p").all_inner_texts()[1:]] == [
        *("You: gamble", "Chance: tails", "Your opponent: gamble", "Chance: tails"),
        *("You: gamble", "Chance: heads"),
    ]
    expect(table.get_by_role("status")).to_contain_text("You win 1.")
    assert record(table) == ["0.3333", "0", "0.6667"]


def test_each_step_comes_in_its_turn_where_a_phone_shows_it_and_a_press_only_hurries_them(phone):
    phone.emulate_media(reduced_motion="no-preference")
    phone.clock.install(time=0)
    show(phone, game := games.PotLuck(10), game.start)
    phone.clock.pause_at(60)
    script_chance(phone, 0.1)
    press(phone, "gamble")
    lines = phone.locator("#story p")
    assert (lines.count(), phone.locator("#state").inner_text()[-7:]) == (2, "10 left")
    phone.clock.run_for(600)
    assert (lines.count(), phone.locator("#state").inner_text()[-6:]) == (3, "6 left")
    press(phone, "gamble")
    assert lines.all_inner_texts()[3:] == ["Your opponent: take one. → ●●●●● 5 left"]
    assert phone.evaluate("scrollY") == 0
    for part in lines.last, phone.locator("#moves"):
        expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(("side", "chance"), [("max", "85.71%"), ("min", "14.29%")])
def test_a_chance_of_winning_is_a_percentage(table, side, chance):
    seed_chance(table)
    show(table, games.Pig(2), games.Pig.start, side)
    assert record(table)[0] == chance
    assert not re.search(r"\b(max|min)\b", table.locator(".card").inner_text())


def test_a_board_keeps_its_lines_in_the_log_and_a_discount_is_mentioned(table):
    game = SimpleNamespace(
        turn=lambda s: "end" if s else "max",
        moves=lambda s: {"mark": 1},
        payoff=lambda s: 1,
        words=lambda s: ". x\n. ." if s else ". .\n. .",
    )
    show(table, game, 0, discount=0.9)
    press(table, "mark")
    assert table.locator("#story .lines").last.inner_text() == ". x\n. ."
    expect(table.locator("#discount")).to_contain_text("only 90% as much")


def test_leaving_a_game_counts_it_at_its_value(table):
    show(table, game := games.PotLuck(10), game.start)
    press(table, "New game")
    assert record(table) == ["−0.1111", "−0.1111", "0"]
    expect(table.locator("#unfinished")).to_contain_text("1 game left unfinished")


@pytest.mark.parametrize(("side", "worth"), [("max", "0.1429"), ("min", "−0.1429")])
def test_both_choose_at_once(table, side, worth):
    choices = {"up": {"left": 3, "right": -1}, "down": {"left": -2, "right": 1}}
    game = SimpleNamespace(
        turn=lambda s: "both" if s == "start" else "end", choices=lambda s: choices, payoff=int
    )
    show(table, game, "start", side)
    script_chance(table, 0.99)
    press(table, "up" if side == "max" else "left")
    told = "You: {}. Your opponent: {}. → {}".format(
        *(("up", "right", -1) if side == "max" else ("left", "down", -2))
    )
    expect(table.locator("#story p").last).to_have_text(told)
    expect(table.get_by_role("status")).to_contain_text("lose 1." if side == "max" else "win 2.")
    assert table.locator("#options dd").all_inner_texts() == ["Worth", worth, worth]
    expect(table.locator("#options")).to_contain_text("42.86%" if side == "max" else "28.57%")


@pytest.mark.parametrize("side", ["max", "min"])
def test_her_mean_and_the_cost_of_her_mistakes_add_up_to_the_value(table, side):
    seed_chance(table)
    show(table, game := games.Goofspiel(3), game.start, side, discount=0.5)
    table.locator("#moves").evaluate(
        "moves => { for (let k = 0; k < 6000; k++) moves.firstChild.click(); }"
    )
    value, mean, cost = (float(text.replace("−", "-")) for text in record(table)[-3:])
    assert (value, cost > 0.3) == (0, True)
    assert mean + cost == pytest.approx(0, abs=0.15)  # three standard errors


def test_play_that_never_ends_hands_control_back_and_is_not_called_finished(table):
    game = SimpleNamespace(
        turn=lambda s: "min", moves=lambda s: [stochastic.paying(5, s)], payoff=None
    )
    show(table, game, "again", discount=0.9)
    press(table, "Go on")
    expect(table.get_by_role("status")).to_contain_text("Play goes on without you.")
    press(table, "New game")
    assert record(table)[-3:] == ["50", "50", "0"]


def test_her_words_stay_text_and_two_games_on_a_page_keep_their_own_rules(table):
    odd = "</script><img src=x>'\"&amp; $x$ <!--"
    rules = {
        "__doc__": odd,
        "turn": lambda _, s: "end" if s else "max",
        "moves": lambda _, s: {odd: 1},
        "payoff": lambda _, s: 1e-30,
        "words": lambda _, s: odd,
    }
    mine = playables.play(stochastic.solve(type(odd, (), rules)(), 0))
    table.set_content(mine.page + output("play") + output("pig") + playables.pig(7)._repr_html_())
    first = table.locator("chance-play").first
    for part in "#title", "#rules", "#state", "#moves":
        expect(first.locator(part)).to_have_text(odd)
    assert (table.title(), record(first)[0]) == (odd, "1e−30")
    expect(table.locator("#title").last).to_have_text("Pot Luck")
    expect(table.locator("#goal")).to_contain_text(["100", "7"])


def plays_offline(browser, path):
    with browser.new_context(offline=True, has_touch=True, is_mobile=True) as context:
        (page := context.new_page()).goto(path.as_uri())
        page.get_by_role("button", name="take one").tap()
        expect(page.get_by_role("status")).to_contain_text("“take one” cost you")


def test_a_saved_game_plays_with_no_connection(browser, tmp_path):
    example("play").save(path := tmp_path / "mine.html")
    plays_offline(browser, path)


@pytest.mark.slow
def test_in_the_page_her_game_is_played_and_downloaded(browser, reader, python, tmp_path):
    page = reader.visit("13-your-own-game")
    reader.open_editors()
    template = reader.cell("class MyGame").locator(".cm-content")
    template.focus()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.insert_text("\nMyGame.start = State('max', 30, False)")
    shown = "from chancegames import playables\nmine = playables.play(found)\n"
    for source, name in (f"{shown}mine", "My Game.html"), (f"{shown}mine.save('a.html')", "a.html"):
        result = reader.run('side="max"', source)
        if name != "a.html":
            expect(result.locator("#state")).to_have_text("30 left")
        with page.expect_download() as started:
            result.get_by_role("link", name=f"Download {name}").click()
        started.value.save_as(path := tmp_path / started.value.suggested_filename)
        plays_offline(browser, path)


@pytest.mark.slow
def test_in_the_page_a_formula_is_found_and_sympy_comes_only_then(reader, python):
    reader.visit("13-your-own-game")
    reader.open_editors()
    reader.run("found = stochastic.solve")
    assert not [url for url in reader.asked if "/sympy" in url]
    expect(reader.run("fare = stochastic.formula")).to_contain_text("(1/2,)")
