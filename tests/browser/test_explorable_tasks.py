"""Every task that a playable sets can be finished on a phone, and the reader is told so."""

import re

import pytest
from playwright.sync_api import expect

from chancegames import lockedbox, playables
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
    says(hand, "One is level")
    hand.slide("#q", float(GAME.q(gap)))
    says(hand, f"All four choices come to ${float(GAME.v(gap)):.2f}", done=True)
    expect(hand.page.locator("svg.level")).to_have_count(2)
    expect(hand.page.locator(".solved")).to_have_text([f"Gap {gap}"])


@pytest.mark.parametrize(
    ("name", "drags"),
    [("indifference", [("#p", 0.6), ("#q", 0)]), ("rules", [("#slider", 8)])],
)
def test_a_slider_that_sweeps_past_the_answer_earns_no_tick(phone, name, drags):
    load(phone, output(name))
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


def test_six_rounds_drain_all_but_a_hundredth(hand):
    load(hand.page, output("flow"))
    for _ in range(5):
        hand.press("#next")
    says(hand, "Round 5 drains")
    hand.press("#next")
    says(hand, f"{1 - float(sum(GAME.lengths(6))):.2%} is left after 6 rounds", done=True)


@pytest.mark.parametrize(
    ("side", "bounds"),
    [
        ("house", ["most 0.6249", "most 0.6248", "most 0.6247", "most 0.6246"]),
        ("player", ["least 0.616", "least 0.618", "least 0.62", "least 0.622", "least 0.624"]),
    ],
)
def test_a_card_can_be_bettered_until_its_claim_is_false(hand, side, bounds):
    load(hand.page, output("prices"))
    hand.press(f"[value={side}]")
    says(hand, "Every gap holds")
    for bound in [*bounds, None]:
        hand.press("#bolder")
        while hand.page.locator("#mend").get_attribute("aria-disabled") == "false":
            hand.press("#mend")
        if bound:
            says(hand, f"You have proved that the game is worth at {bound} ", done=True)
    says(hand, f"No card can prove it. You did prove that the game is worth at {bounds[-1]}.")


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
        says(hand, "These are the original rules")
        hand.slide("#slider", setting)
        says(hand, f"The fair fee is ${fee}.", done=True)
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

    def choose(name):
        hand.press(hand.page.get_by_role("button", name=name, exact=True))

    for choice in "Double", "Just roll", "Take", "Pass", "Redouble":
        choose(choice)
        says(hand, "Right.", done=True)
        choose("Next")
    choose("Redouble")
    says(hand, "That costs you 36.1 cents.")  # two dollars times 7/24 - 1/9
    expect(hand.page.locator("#rolls .ends")).to_have_count(19)
    choose("Next")
    choose("Just roll")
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
def test_twelve_taps_on_a_box_at_three_a_second_all_count(phone, motion):
    phone.emulate_media(reduced_motion=motion)
    load(phone, output("boxes"))
    script_chance(phone, *[0] * 12)  # the house locks the left box
    thumb = Thumb(phone)
    for _ in range(12):
        thumb.press("#left", after=1 / 3)
    says(thumb, "making $12.")
