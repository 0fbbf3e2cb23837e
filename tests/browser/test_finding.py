"""Mentions, previews, folds, search, print and reading without JavaScript, in Chromium."""

import gzip
import re
import unicodedata

import pytest
from playwright.sync_api import expect

from support import chapters, running

PROOF = "book/chapters/09-proof.html"
SIX = "book/chapters/06-failed-recursions.html"


def opened(reader, name):
    chapters.need(*re.findall(r"chapters/([\w-]+)", name))
    reader.context.set_default_timeout(30_000)
    reader.page.goto(reader.address + name)
    reader.page.wait_for_selector("html[data-typeset]", state="attached")
    return reader.page


@pytest.fixture
def on_disk(browser, site):
    with running.reading(browser, f"{site.as_uri()}/") as reader:
        yield reader


def test_a_mention_previews_by_pointer_and_keyboard_even_from_disk(on_disk):
    chapters.need("02-bearing-off")
    page = opened(on_disk, "book/reference/sources.html")
    page.get_by_role("link", name="theorem 9.4").hover()
    expect(page.get_by_role("tooltip")).to_contain_text("the game is solved")
    page.keyboard.press("Escape")
    expect(page.get_by_role("tooltip")).to_have_count(0)
    page.mouse.move(0, 0)
    page.get_by_role("link", name="figure 2.3").focus()
    expect(page.get_by_role("tooltip").locator("svg")).to_be_visible()


@pytest.mark.parametrize(
    ("query", "where", "words"),
    [
        ("0.6245357205", "Failed recursions", "0.6245357205"),
        ("1,9023718998", "How long", "1.9023718998"),
        ("9.000001258", "Corrections", "9.000001258"),
        ("Theorem 9.3", "Why that number", "every failure proves a bound"),
        ("1.90237 18998 37624", "How long", "90237"),
        ("5.3085018300", "", "5.30850183"),
        ("v[n] p[n] q[n]", "", ""),
        ("t[6]", "", "t₆"),
        ("v[9]", "Corrections", "v₉"),
        ("v[n - 1]", "", "vₙ₋₁"),
        ("v[n,m]", "", "v[n,m]"),
        ("errata", "Corrections", "errata"),
        ("supermartingales", "Why that number", "supermartingale"),
        ("rounding one way is safe", "Why that number", "rounding one way"),
    ],
)
def test_search_from_disk_lands_on_the_match(on_disk, query, where, words):
    if where == "How long":
        chapters.need("07-game-length")
    page = opened(on_disk, "search.html")
    page.locator(".bd-search-container input").fill(query)
    first = page.locator("#search-results li").first
    expect(first.get_by_role("link")).to_contain_text(where)
    expect(first.locator("p")).to_contain_text(words)
    assert "\\" not in page.locator("#search-results").inner_text()
    first.get_by_role("link").click()
    page.wait_for_selector("html[data-typeset]", state="attached")
    expect(page.locator(":target")).to_contain_text(unicodedata.normalize("NFKC", words))
    expect(page.locator(":target")).to_be_in_viewport()


def test_an_excerpt_spells_a_formula_as_it_is_printed(reader):
    chapters.need("05-elimination")
    index = opened(reader, "search.html").evaluate("PASSAGES")
    passages = index["book/chapters/05-elimination"]["passages"]
    text = " ".join(words for _, kind, _, words in passages if kind != "code")  # code is quoted
    assert "v₂ = 2v₀²/(1 − v₀)" in text and "[1ex]" not in text


def test_every_anchor_of_the_index_outlives_the_pages_scripts_and_heads_its_exhibit(reader):
    index = opened(reader, "search.html").evaluate("PASSAGES")
    anchors = [passage[0] for passage in index[SIX.removesuffix(".html")]["passages"]]
    lost = "all => all.filter(id => document.getElementById(id)?.closest('figcaption') !== null)"
    assert opened(reader, SIX).evaluate(lost, anchors) == []


def test_on_a_phone_fractions_are_legible_and_a_tall_preview_shows_its_link(browser, address):
    chapters.need("02-bearing-off")
    phone = {"viewport": {"width": 360, "height": 500}, "has_touch": True}
    with running.reading(browser, address, **phone) as reader:
        page = reader.visit("05-elimination")
        whole, digit = (page.locator(f"#table-1 tbody {x}").first for x in ("td", "mjx-num mjx-mn"))
        assert digit.evaluate("x => parseFloat(getComputedStyle(x).fontSize)") >= 12
        box = whole.bounding_box()
        assert digit.bounding_box()["x"] - box["x"] - box["width"] >= 10
        opened(reader, "book/reference/sources.html").get_by_role("link", name="figure 2.3").tap()
        expect(page.get_by_role("link", name="Go there")).to_be_in_viewport(ratio=0.9)


def test_a_query_stays_text_and_clear_of_the_magnifier(reader):
    page = opened(reader, "search.html?q=<img src=x onerror=alert(1)>(")
    expect(page.locator("#search-results")).to_contain_text("matches “<img src=x")
    icon, field = (page.locator(f".bd-search-container {x}").bounding_box() for x in ("i", "input"))
    assert icon["x"] + icon["width"] <= field["x"]


@pytest.mark.parametrize("mention", ["lemma 9.2", "exercise 6.2"])
def test_back_returns_to_the_same_place_with_the_same_folds_open(reader, mention):
    page = opened(reader, PROOF if "lemma" in mention else "book/chapters/07-game-length.html")
    fold = page.locator("details.proof", has=page.locator("a.mention", has_text=mention)).first
    fold.locator("summary").click()
    link = fold.get_by_role("link", name=mention).first
    link.hover()
    before = link.bounding_box()["y"]
    link.click()
    expect(page.locator(":target")).to_be_in_viewport(timeout=30_000)
    page.go_back()
    page.wait_for_selector("html[data-typeset]", state="attached")
    expect(page.locator("details[open].fold")).to_have_count(1)
    expect(link).to_be_in_viewport()
    assert link.bounding_box()["y"] == pytest.approx(before, abs=3)


def test_a_link_into_a_fold_opens_it(reader):
    chapters.need_solutions()
    anchor = opened(reader, SIX).locator("details.solution p[id]").first.get_attribute("id")
    expect(opened(reader, f"{SIX}#{anchor}").locator(":target")).to_be_in_viewport()


def test_a_figure_follows_the_theme_and_a_dark_page_prints_dark_on_white(browser, address):
    inks = """() => ["article p", ".drawn text", ".highlight pre"].map((part) => {
        const style = getComputedStyle(document.querySelector(part));
        return Number((part.endsWith("text") ? style.fill : style.color).match(/\\d+/)[0]);
    })"""
    with running.reading(browser, address, color_scheme="dark") as reader:
        page = opened(reader, SIX)
        assert min(page.evaluate(inks)) > 150
        page.emulate_media(media="print")
        expect(page.locator("html")).to_have_attribute("data-theme", "light")
        assert max(page.evaluate(inks)) < 100


def test_on_a_small_phone_the_table_fits_a_figure_enlarges_and_the_menu_closes(browser, address):
    size = {"width": 320, "height": 640}
    with running.reading(browser, address, viewport=size, has_touch=True) as reader:
        page = opened(reader, SIX)
        table = page.locator("#table-5 .pst-scrollable-table-container")
        assert table.evaluate("box => box.scrollWidth <= box.clientWidth")
        page.locator("#figure-1 .drawn").tap()
        assert page.locator("dialog.enlarged svg:visible").bounding_box()["width"] > 640
        page.get_by_role("button", name="Close").tap()
        page.locator(".secondary-toggle:visible").tap()
        page.get_by_role("link", name="How to play").first.tap()
        expect(page.locator("dialog[open]")).to_have_count(0)
        expect(page.locator("#how-to-play > h2")).to_be_in_viewport()
        expect(page.get_by_text("Back to top")).to_have_count(0)


def test_without_javascript_a_phone_can_reach_and_read_a_chapter(browser, address):
    size = {"width": 360, "height": 640}
    with running.reading(browser, address, viewport=size, java_script_enabled=False) as reader:
        reader.page.goto(f"{address}book/index.html")
        reader.page.locator(".bd-docs-nav a", has_text="Failed recursions").click()
        expect(reader.page.locator("math").first).to_be_visible()
        assert "\\" not in reader.page.locator("article").inner_text()


def test_the_opening_page_keeps_its_price_until_the_reader_has_named_hers(reader):
    page = opened(reader, "book/index.html")
    assert "62" not in page.locator("article").inner_text()
    page.get_by_label("I would pay").fill("$1,25")
    page.keyboard.press("Enter")
    page.get_by_text("The fair price, when").click()
    expect(page.locator("details.price")).to_contain_text("62 cents. You said 125 cents.")
    page.reload()
    expect(page.get_by_label("I would pay")).to_have_value("125")
    expect(page.locator("#chart")).to_contain_text("your price, $1.25")
    page.locator("#thousand").click()
    expect(page.locator("#status")).to_contain_text("you would lose 63 cents a game")


def test_a_bare_price_is_cents_and_one_that_looks_like_dollars_is_queried(reader):
    page = opened(reader, "book/index.html")
    for typed, said in {
        "4.5": "4.5 cents it is",
        "5.5": "5.5 cents it is",
        "1": "1 cent it is",
        " 62 c": "62 cents it is",
        "2 dollars": "200 cents it is",
        "1,000": "1,000 cents it is",
        "0": "0 cents it is",
        "0,625": "Is that dollars?",
        "1.25": "Is that dollars? The box is for cents, so for $1.25 type 125.",
        "$101": "The most that you can offer is $100.",
        "-3": "Type an amount",
    }.items():
        page.get_by_label("I would pay").fill(typed)
        page.keyboard.press("Enter")
        assert page.locator(".offer-price p").inner_text().startswith(said)


def test_the_heaviest_page_is_under_a_megabyte_with_gzip(reader, site):
    def weight(file):
        return len(gzip.compress(file.read_bytes(), 6))

    heaviest = max(site.glob("book/*/*.html"), key=weight)
    opened(reader, heaviest.relative_to(site).as_posix())
    asked = {url.removeprefix(reader.address).split("?")[0] for url in reader.asked}
    assert sum(weight(site / name) for name in asked if not name.startswith("data:")) < 1e6
