"""What all the playables owe a reader, whatever her screen or settings."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.playing import CLICKS, NAMES, load, output, seed_chance

CLIPPED = """card => {
    const edge = card.getBoundingClientRect();
    return [...card.querySelectorAll("*")].filter(node => {
        const box = node.getBoundingClientRect();
        const frame = node.tagName === "text" ? node.ownerSVGElement.getBoundingClientRect() : edge;
        const outside = box.width && (box.left < frame.left - 1 || box.right > frame.right + 1);
        const spills = node.matches("p, button, dd") && node.scrollWidth > node.clientWidth + 1;
        return (outside && !node.closest("#disc")) || spills;
    }).map(node => node.outerHTML.slice(0, 80));
}"""


def play(page, name):
    seed_chance(page)
    if name == "guess":
        page.get_by_role("textbox").fill("0." + "6" * 60)
    for selector in CLICKS[name]:
        page.locator(selector).first.click()


@pytest.mark.parametrize("theme", ["light", pytest.param("dark", marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", NAMES)
def test_on_a_phone_nothing_is_clipped_and_axe_finds_nothing_serious(table, name, theme):
    table.set_viewport_size({"width": 360, "height": 640})
    load(table, output(name), theme=theme)
    assert table.locator(".card").evaluate(CLIPPED) == []
    play(table, name)
    assert table.locator(".card").evaluate(CLIPPED) == []
    assert table.evaluate("document.documentElement.scrollWidth") == 360
    assert table.locator(".card").evaluate("card => getComputedStyle(card).colorScheme") == theme
    assert [
        (violation["id"], [node["html"] for node in violation["nodes"]])
        for violation in Axe().run(table).response["violations"]
        if violation["impact"] in ("serious", "critical")
    ] == []


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
@pytest.mark.parametrize("name", NAMES)
def test_it_moves_when_she_acts_and_not_before_unless_she_asks_it_not_to(table, name, motion):
    table.emulate_media(reduced_motion=motion)
    load(table, output(name))
    seed_chance(table)
    table.locator(".card").evaluate(
        """card => {
            window.moved = false;
            (function look() {
                moved ||= card.getRootNode().getAnimations().length > 0;
                requestAnimationFrame(look);
            })();
        }"""
    )
    assert not table.evaluate("moved")
    for selector in CLICKS[name][-1:] if name == "boxes" else CLICKS[name][:3]:
        if not table.evaluate("new Promise(requestAnimationFrame).then(() => moved)"):
            table.locator(selector).first.click()
    if motion == "reduce":
        assert not table.evaluate("new Promise(requestAnimationFrame).then(() => moved)")
    else:
        table.wait_for_function("moved")


@pytest.mark.parametrize("name", ["indifference", "paths", "flow", "prices", "exploit", "rules"])
def test_a_diagram_about_the_boxes_opens_on_the_boxes(table, name):
    load(table, output(name))
    expect(table.locator(".chest").nth(1)).to_be_visible()


@pytest.mark.parametrize("name", NAMES)
def test_two_copies_on_a_page_of_them_all_are_independent(table, name):
    load(table, *map(output, NAMES * 2))
    played, idle = table.locator(f"chance-{name}").all()
    before = idle.get_by_role("status").text_content()
    if name == "guess":
        played.get_by_role("textbox").fill("0.6")
    if sliding := name in ("indifference", "exploit"):
        played.get_by_role("slider").first.fill("1")
    for selector in [] if sliding else CLICKS[name]:
        played.locator(selector).first.click()
    expect(played.get_by_role("status")).not_to_have_text(before)
    expect(idle.get_by_role("status")).to_have_text(before)


def test_the_pages_own_shortcuts_do_not_see_keys_typed_in_a_game(table):
    load(table, output("guess"))
    table.evaluate("document.addEventListener('keydown', event => event.preventDefault())")
    table.get_by_role("textbox").clear()
    table.keyboard.type("5/8")
    expect(table.get_by_role("textbox")).to_have_value("5/8")


@pytest.mark.parametrize("width", [1700, 1920])
def test_on_a_projector_a_picture_is_larger_and_covers_no_sidebar(reader, width):
    page = reader.visit("08-forward-probabilities")
    page.set_viewport_size({"width": width, "height": 1080})
    parts = ".bd-sidebar-primary", ".cg-play .card", ".bd-sidebar-secondary", ".cg-play .picture"
    left, card, right, picture = (page.locator(part).bounding_box() for part in parts)
    assert left["x"] + left["width"] <= card["x"] < card["x"] + card["width"] <= right["x"]
    assert picture["width"] > 440
