"""Every page in Chromium, served from a sub-path, with outside requests blocked."""

import contextlib
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from chancepress.source import Book
from support.chapters import need

QUICK = ("index", "01-wheel", "library")
PAGES = [
    pytest.param(page, marks=() if page.endswith(QUICK) else pytest.mark.slow)
    for page in Book.installed().pages()
]
PATIENCE = 120_000  # milliseconds

PROSE = """() => {
  const article = document.querySelector("article").cloneNode(true);
  const notProse = "mjx-container, pre, code, script, style, noscript, svg";
  article.querySelectorAll(notProse).forEach((e) => e.remove());
  return article.textContent;
}"""

# Whatever sticks out past the screen, or past a box that hides it, and cannot be scrolled to.
CLIPPED = """() => [...document.querySelectorAll("article *")].filter((element) => {
  if (element.closest("mjx-container *, svg *") || !element.checkVisibility()) return false;
  const box = element.getBoundingClientRect();
  if (box.width <= 1) return false;
  for (let outer = element.parentElement; outer; outer = outer.parentElement) {
    const overflow = getComputedStyle(outer).overflowX;
    const edge = outer.getBoundingClientRect();
    if (edge.width <= 1 && overflow === "hidden") return false;  // for screen readers only
    if (outer.tabIndex === 0 && ["auto", "scroll"].includes(overflow)) return false;
    if (overflow !== "visible" && outer.clientWidth && box.right > edge.right + 1) return true;
  }
  return box.left < -1 || box.right > innerWidth + 1;
}).map((element) => element.outerHTML.slice(0, 120))"""

# Axe would spend minutes on glyphs that screen readers skip, and on repeats of a colour in code.
THIN_OUT = """() => {
  document.querySelectorAll("mjx-math").forEach((glyphs) => glyphs.replaceChildren());
  const seen = new Set();
  for (const token of document.querySelectorAll("article pre span:not(.line)")) {
    if (seen.has(token.className)) token.remove();
    seen.add(token.className);
  }
}"""


@pytest.fixture(scope="module")
def visit(browser, address):
    @contextlib.contextmanager
    def visit(name, width=1280):
        """Open a page, and fail on leaving it if it logged an error or asked another site."""
        need(name.split("/")[-1].removesuffix(".html"))
        faults = []

        def refuse(route):
            faults.append(f"asked for {route.request.url}")
            route.abort()

        def note(message):
            if message.type == "error":
                faults.append(f"{message.text} {message.location['url']}")

        viewport = {"width": width, "height": 800}
        with browser.new_context(viewport=viewport, reduced_motion="reduce") as context:
            context.set_default_timeout(PATIENCE)
            context.route(re.compile(f"^(?!{re.escape(address)})"), refuse)
            page = context.new_page()
            page.on("console", note)
            page.on("pageerror", lambda error: faults.append(str(error)))
            page.goto(address + name)
            page.wait_for_selector("html[data-typeset]", state="attached")
            yield page
        assert not faults

    return visit


@pytest.fixture(scope="module", params=PAGES, ids=lambda name: name.split("/")[-1])
def phone(request, visit):
    """A page at 360 px, with every fold open."""
    with visit(f"{request.param}.html", width=360) as page:
        page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
        for _ in range(2):  # one frame for the folds to open, and one for the page to refit
            page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        yield page


def test_maths_is_typeset_and_dollar_amounts_stay_dollars(phone):
    assert phone.locator("article .math:not(:has(mjx-math))").all_text_contents() == []
    assert phone.locator("mjx-merror").all_text_contents() == []
    stray = r"\$(?!\d)|\\[a-zA-Z(\[]|\*\*|\{\w+\}`"
    assert re.findall(rf".{{0,30}}(?:{stray}).{{0,30}}", phone.evaluate(PROSE)) == []
    # Prose caught between two dollar amounts would be set as a long run of italic letters.
    formulas = phone.locator("article math").evaluate_all("all => all.map((m) => m.innerHTML)")
    assert not [formula for formula in formulas if re.search(r"(<mi>[a-z]</mi>){7}", formula)]


def test_nothing_is_clipped_and_the_page_does_not_scroll_sideways(phone):
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    assert phone.evaluate(CLIPPED) == []


def test_a_figures_words_are_at_least_11_px_and_inside_it(phone):
    phone.locator("details.aside").evaluate_all("all => all.forEach((fold) => fold.open = true)")
    faults = phone.locator(".drawn text:visible").evaluate_all(
        """all => all.filter((text) => {
            const size = parseFloat(getComputedStyle(text.querySelector("tspan") ?? text).fontSize);
            const { a, b } = text.getScreenCTM();
            const [box, frame] = [text, text.ownerSVGElement].map((e) => e.getBoundingClientRect());
            const outside = box.left < frame.left - 2 || box.right > frame.right + 2;
            return size * Math.hypot(a, b) < 11 || outside;
        }).map((text) => text.textContent)"""
    )
    assert faults == []


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_serious_in_the_article(phone, theme):
    phone.evaluate(THIN_OUT)  # so the tests that need the whole page come first
    phone.emulate_media(color_scheme=theme)
    expect(phone.locator("html")).to_have_attribute("data-theme", theme, timeout=PATIENCE)
    options = {"resultTypes": ["violations"], "preload": False}  # it would mislay @imports
    if theme == "dark":
        options["runOnly"] = ["color-contrast", "link-in-text-block"]  # only the colours differ
    found = Axe().run(phone, context="article", options=options).response["violations"]
    serious = [
        (violation["id"], node["html"][:120], node["failureSummary"])
        for violation in found
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"][:3]
    ]
    assert not serious


def test_the_menu_opens(phone):
    phone.evaluate("scrollTo({top: 0, behavior: 'instant'})")
    link = phone.locator(".bd-docs-nav a", has_text="Downloads")
    expect(link).not_to_be_in_viewport()
    phone.locator(".primary-toggle:visible").click()
    link.scroll_into_view_if_needed()
    expect(link).to_be_in_viewport(timeout=PATIENCE)
    phone.keyboard.press("Escape")


def test_the_check_for_clipping_sees_a_wide_element(visit):
    with visit("book/reference/downloads.html", width=360) as page:
        page.evaluate("document.querySelector('article p').style.width = '500px'")
        assert page.evaluate(CLIPPED)


def test_the_front_door_leads_to_a_game(browser, address):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        expect(page.locator(".cg-play")).to_be_visible(timeout=PATIENCE)


def test_search_finds_the_chapter(visit):
    need("02-bearing-off")
    with visit("book/reference/downloads.html") as page:
        page.locator(".search-button-field:visible").click()
        page.keyboard.type("expectiminimax\n")
        page.wait_for_url(re.compile("search.html"))
        page.locator("#search-results a[href*='02-bearing-off']").first.click()
        expect(page.locator("article h1")).to_contain_text("2.", timeout=PATIENCE)


def test_the_download_button_saves_the_notebook(visit):
    with visit("book/chapters/04-locked-boxes.html") as page:
        with page.expect_download() as started:
            page.locator(".btn-download-notebook-button").click()
        assert started.value.suggested_filename == "04-locked-boxes.ipynb"
        assert '"id": "set-up"' in started.value.path().read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["library", "solver"])
def test_the_copy_button_gives_code_that_runs(browser, address, name):
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        page = context.new_page()
        page.goto(address + f"book/reference/{name}.html")
        buttons = page.locator(".highlight-pycon .copybtn")
        expect(buttons).to_have_count(5)
        for button in buttons.all():
            button.click()
            copied = page.evaluate("navigator.clipboard.readText()")
            assert copied.startswith("from chancegames") and "Fraction(" not in copied
            exec(copied, {})


def test_on_a_small_phone_the_columns_of_a_table_stay_apart(reader):
    reader.page.set_viewport_size({"width": 360, "height": 640})
    page = reader.visit("06-failed-recursions")
    gaps = page.locator("figure.tabulated tbody tr:visible").evaluate_all(
        """(rows) => rows.flatMap(({ cells }) => {
            const inks = [...cells].filter((cell) => cell.textContent.trim()).map((cell) => {
                const range = new Range();
                range.selectNodeContents(cell.firstElementChild ?? cell);
                return range.getBoundingClientRect();
            });
            return inks.slice(1).map((ink, k) => ink.left - inks[k].right);
        })"""
    )
    assert min(gaps) > 12  # pixels, which is two digits
