"""Every task that a playable sets can be finished on a phone, and the reader is told so."""

import re

import pytest
from playwright.sync_api import expect

from chancegames import lockedbox, playables
from chancegames.lockedbox import two_locks
from support.hands import Keyboard, Thumb
from support.playing import load, output, script_chance, seed_chance

GAME = lockedbox.solve()


@pytest.fixture(params=[Thumb, Keyboard])
def hand(request, phone):
    return request.param(phone)


def says(hand, words, done=False):
    status = hand.page.get_by_role("status")
    expect(status).to_contain_text(words)
    assert (status.get_attribute("data-tone") == "good") == done


def test_six_leaves_prove_the_best_move_and_more_are_not_praised(hand):
    load(hand.page, output("pruning"))
    leaves = hand.page.locator("#leaves button")
    for leaf in range(12):
        hand.press(leaves.nth(leaf))
    says(hand, "C is best. You turned 12. It can be proved with 6.")
    hand.press("#reset")
    for leaf in 8, 9, 10, 11, 1:
        hand.press(leaves.nth(leaf))
    says(hand, "A withers. It is worth at most 55, and you are sure of 75")
    expect(leaves.nth(0)).to_have_attribute("aria-disabled", "true")
    hand.press(leaves.nth(5))
    says(hand, "C is best, and you turned only 6.", done=True)


@pytest.mark.parametrize("gap", [1, 2, 3])
def test_both_balances_level_at_the_optimal_chances(hand, gap):
    load(hand.page, output("indifference"))
    hand.press(f"[value='{gap}']")
    hand.slide("#p", float(GAME.p(gap)))
    says(hand, "One is level: the house's chance did that to hers.")
    hand.slide("#q", float(GAME.q(gap)))
    says(hand, f"All four choices come to ${float(GAME.v(gap)):.2f}", done=True)
    says(hand, "has levelled the other side's balance", done=True)
    expect(hand.page.locator("svg.level")).to_have_count(2)
    expect(hand.page.locator(".solved")).to_have_text([f"Gap {gap}"])


@pytest.mark.parametrize(
    ("name", "drags"),
    [("indifference", [("#p", 0.6), ("#q", 0)]), ("rules", [("#slider", 8)])],
)
def test_a_slider_that_sweeps_past_the_answer_earns_no_tick(phone, name, drags):
    load(phone, output(name))
    if name == "rules":
        phone.get_by_role("button", name="No").click()
    for drag in drags:
        Thumb(phone).slide(*drag)
    assert float(phone.locator(drag[0]).input_value()) == pytest.approx(drag[1], abs=0.03)
    expect(phone.locator(".solved")).to_have_count(0)


def test_a_verdict_on_the_length_waits_for_enough_games(hand):
    load(hand.page, output("paths"))
    seed_chance(hand.page)
    hand.press("#one")
    says(hand, "Too few games")
    for _ in range(8):
        hand.press("#many")
    says(hand, "Shorter than two rounds. The mean length of 4,001 games", done=True)
    hand.page.locator("#habit").select_option("emptier")
    hand.press("#many")
    says(hand, "Hurrying costs the house nothing", done=True)


def test_a_guess_that_lasts_five_steps_is_told_so(hand):
    load(hand.page, output("guess"))
    for guess, done in ("0.6245357", False), ("0.62453572058294", True):
        hand.page.locator("#typed").fill(guess)
        hand.page.keyboard.press("Enter")
        assert (lockedbox.trial(guess).step > 5) == done
        says(hand, "you have done it" if done else "Fails", done=done)


def test_a_hint_that_she_has_followed_is_not_given_again(hand):
    load(hand.page, output("pruning"))
    for leaf in 8, 9, 10, 11, 2, 0, 4, 5:
        hand.press(hand.page.locator("#leaves button").nth(leaf))
    says(hand, "Settling C first was right.")


def test_a_box_far_behind_is_asked_about_and_then_priced(hand):
    load(hand.page, output("locks"))
    hand.press("#behind")
    says(hand, "How much does it add from here?")
    choose(hand, "Under a cent")
    adds = 100 * (two_locks.excesses()[0, 5] - float(GAME.v(0)))
    says(hand, f"Right: it adds {adds:.3f} of a cent.", done=True)


def choose(hand, name):
    hand.press(hand.page.get_by_role("button", name=name, exact=True))


def test_the_flow_asks_before_it_pours_and_marks_each_answer(hand):
    load(hand.page, output("flow"))
    left, paid = 1 - float(sum(GAME.lengths(6))), float(GAME.p(1) * (1 - GAME.q(1)))
    for answer, told in [
        ("The gap closes", f"No: she wins $1. She wins $1 in {paid:.0%}"),
        ("Those with a gap of 2", "Right. Of the level games 50% end"),
        ("6", f"Right. After 6 rounds, {left:.2%} is left"),
        ("Nothing", f"Right. {float(GAME.winnings(1)[0]):.0%} of games pay nothing"),
    ]:
        says(hand, "?")
        expect(hand.page.locator(".primary")).to_have_count(0)
        expect(hand.page.locator("#works")).not_to_contain_text("dollars won")
        choose(hand, answer)
        says(hand, told, done=told.startswith("Right"))
        if answer != "Nothing":
            choose(hand, "Next question")
    expect(hand.page.locator("#score")).to_have_text("Question 4 of 4, 3 right")


@pytest.mark.parametrize(
    ("side", "claim", "chances", "told"),
    [
        ("house", "0.65", [0.6, 0.6], "You have proved that the game is worth at most 0.65."),
        ("house", "0.7", [0.5], "You have proved that the game is worth at most 0.7."),
        ("house", "0.7", [0.9], "The card breaks at gap 2. Yet the claim is true."),
        ("house", "0.65", [0.3], "The price at gap 1 gives way."),
        ("house", "0.6", [0.8], "the claim is false"),
        ("house", "1", [], "You have proved that the game is worth at most 1."),
        ("player", "0.58", [0.22], "You have proved that the game is worth at least 0.58."),
        ("player", "0.7", [0.1], "the claim is false"),
    ],
)
def test_a_card_proves_its_claim_only_if_she_chooses_well(hand, side, claim, chances, told):
    load(hand.page, output("prices"))
    hand.press(f"[value={side}]")
    hand.page.locator("#claim").fill(claim)
    for chance in chances:
        hand.slide(hand.page.get_by_role("slider"), chance)
        hand.press("#write")
    says(hand, told, done="proved" in told)


def test_every_turning_point_can_be_made_equally_good(hand):
    load(hand.page, output("exploit"))
    says(hand, "She turns at gap 1, and wins 66.67 cents")
    for gap in 1, 2, 3:
        says(hand, f"slide gap {gap} to the right")
        hand.slide(hand.page.get_by_role("slider", name=f"Gap {gap}"), float(GAME.p(gap)))
    says(hand, "Every turning point is as good as any other", done=True)
    expect(hand.page.locator(".figure")).to_have_text(["62.45"] * 5)


def test_the_three_tabs_are_the_casinos_three_changes(hand):
    load(hand.page, output("rules"))
    for kind, setting, fee in ("deposit", 5, "3.12"), ("kept", 10, "0.49"), ("boxes", 3, "0.41"):
        hand.press(f"[value={kind}]")
        says(hand, "Guess first")
        expect(hand.page.locator("#slider")).to_be_hidden()
        expect(hand.page.locator("#chart g circle")).to_have_count(1)
        choose(hand, "No")
        says(hand, "These are the original rules")
        hand.slide("#slider", setting)
        says(hand, f"The fair fee is ${fee}.", done=True)
        says(hand, f"You guessed {'wrong' if kind == 'kept' else 'right'}.", done=True)
        expect(hand.page.locator("#stage")).to_contain_text(re.compile(r"pays \$(?!0$)"))
    says(hand, "You have tried all three", done=True)


def test_pig_can_be_won_without_a_mistake(hand):
    load(hand.page, playables.pig(10)._repr_html_())
    script_chance(hand.page, 0.9, 0.9)
    for _ in range(2):
        hand.press("#roll")
    says(hand, "you have won. Rolling was right. You played it perfectly.", done=True)


def test_a_wrong_cube_decision_is_priced_and_comes_round_again(hand):
    load(hand.page, output("cube"))

    for choice in "Double", "Just roll", "Take", "Pass", "Redouble":
        choose(hand, choice)
        says(hand, "Right.", done=True)
        choose(hand, "Next")
    choose(hand, "Redouble")
    says(hand, "That costs you 36.1 cents.")  # two dollars times 7/24 - 1/9
    says(hand, "The answer runs the wrong way")
    expect(hand.page.locator("#tables .best")).to_have_text(["22.2 cents", "58.3 cents"])
    expect(hand.page.locator("#rolls .ends")).to_have_count(19)
    choose(hand, "Next")
    choose(hand, "Just roll")
    says(hand, "you have now got them all", done=True)


def test_two_failures_at_two_locks_fill_a_box_and_it_can_then_be_won(hand):
    load(hand.page, output("locks"))
    script_chance(hand.page, 0.99, 0.99, 0.99)
    for box in 0, 1, 2:
        hand.press(f"#box{box}")
    says(hand, "you win $2. You have done it. A fair fee for a game is $0.94.", done=True)
    hand.press("#box2")
    says(hand, "You have won $2")


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
@pytest.mark.parametrize("name", ["boxes", "locks"])
def test_every_tap_of_a_quick_thumb_counts(phone, name, motion):
    phone.emulate_media(reduced_motion=motion)
    load(phone, output(name))
    script_chance(phone, *[0 if name == "boxes" else 0.999] * 12)  # the left box stays locked
    thumb = Thumb(phone)
    for _ in range(12):
        thumb.press("#left" if name == "boxes" else "#box0", after=0.15)
    expect(phone.locator(".box").last).to_have_accessible_name(re.compile(r"\$12"))


def test_a_game_of_pig_is_not_lost_to_a_stray_tap_or_two(phone):
    load(phone, output("pig"))
    script_chance(phone, 0.9, 0.9)
    thumb, pot = Thumb(phone), phone.locator("#myScore")
    for button, after in ("#roll", 1), ("#again", 1), ("#again", 0.15), ("#roll", 1), ("#again", 1):
        thumb.press(button, after=after)
    expect(pot).to_contain_text("12 in the pot")
    thumb.press("#again")
    expect(pot).not_to_contain_text("in the pot")
