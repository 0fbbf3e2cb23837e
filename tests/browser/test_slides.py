"""Every deck, on a projector and on paper, and the questions that end a chapter."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from support import chapters

SPILLS = """() => Reveal.getSlides().flatMap((slide, k) => {
  Reveal.slide(k, 0, 99);
  const parts = [...slide.querySelectorAll(":scope > :not(aside), mjx-container > *")];
  // The wheel's laboratory is meant to be scrolled to, so measure the game above it.
  const game = slide.querySelector("chance-wheel")?.shadowRoot.querySelector(":has(+ .lab)");
  const boxes = (game ? [game] : parts).map(part => part.getBoundingClientRect())
    .filter(box => box.height > 2);
  return boxes.some(b => b.top < 0 || b.bottom > innerHeight || b.right > innerWidth) ? [k] : [];
})"""


def present(reader, address, name):
    page = reader.page
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto(f"{address.rstrip('/')}/slides/{name}")
    page.locator(".reveal.ready").wait_for(state="attached")
    return page


@pytest.mark.parametrize("number", range(1, 9))
def test_a_deck_fits_the_screen_and_the_hour_and_holds_its_answers_back(reader, address, number):
    page = present(reader, address, f"class-{number}.html")
    assert page.locator("section.steps").count()
    if sorted(chapters.BOOK.glob("chapters/*.ipynb")) == chapters.CHAPTERS:
        assert page.locator("section.picture").count()
        assert bool(page.locator("section.playable").count()) == (number not in (3, 8))
    timings = page.eval_on_selector_all("section", "all => all.map(s => +s.dataset.timing)")
    assert sum(timings) == pytest.approx(50 * 60, abs=len(timings))
    assert page.locator("section > aside.notes").count() == len(timings)
    page.evaluate("Reveal.slide(Reveal.getIndices(document.querySelector('.poll-answer')).h)")
    expect(answer := page.locator(".poll-answer .answer")).to_be_hidden()
    page.keyboard.press("ArrowRight")
    expect(answer).to_be_visible()
    assert page.evaluate(SPILLS) == []
    assert page.locator("mjx-merror").count() == 0
    assert reader.outside() == []


@pytest.mark.parametrize(("number", "figure"), [(1, "Figure 1.2"), (7, "Figure 12.2")])
def test_a_figure_that_answers_the_poll_comes_after_the_answer(reader, address, number, figure):
    chapters.need("01-wheel", "12-pig")
    page = present(reader, address, f"class-{number}.html")
    assert figure in page.locator(".poll-answer + section figcaption").text_content()


def test_a_deck_prints_a_page_for_each_slide(reader, address):
    page = present(reader, address, "class-1.html?print-pdf")
    page.locator(".pdf-page").first.wait_for()
    printed = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True)))
    assert len(printed.pages) == page.locator("section").count()
    asking = [p.extract_text() for p in printed.pages if "Exit question" in p.extract_text()]
    assert ["Answer" in text for text in asking] == [False, True]


def test_a_quick_question_explains_only_the_option_chosen(reader):
    page = reader.visit("01-wheel")
    page.get_by_text("First, three quick questions").click()
    assert page.locator(".quiz span:visible").count() == 0
    page.get_by_label("40.0%").check()
    expect(page.locator(".quiz span:visible")).to_have_text("No. That counts only her first spin.")


def test_every_paragraph_of_a_plan_that_is_no_slide_reaches_the_notes(reader, address):
    page = present(reader, address, "class-4.html")
    notes = page.locator("aside.notes p").all_text_contents()
    assert [note for note in notes if note.startswith("For ")]


@pytest.mark.parametrize("number", range(1, 8))
@pytest.mark.slow
def test_a_playable_that_is_played_stays_on_screen_and_leaves_the_clicker_alone(
    reader, address, number
):
    page = present(reader, address, f"class-{number}.html")
    assert page.evaluate("Reveal.getConfig().defaultTiming")  # without which there is no clock
    slides = "Reveal.getSlides().flatMap((slide, k) => slide.matches('.playable') ? [k] : [])"
    for k in page.evaluate(slides):
        for key in "ArrowRight", "PageDown":
            page.evaluate("(k) => Reveal.slide(k)", k)
            game = page.locator("section.present .cg-play")
            game.locator(":is(button, input[type=range]):enabled:visible").first.click(force=True)
            page.keyboard.press(key)
            assert page.evaluate("Reveal.getIndices().h") == k + 1
    assert page.evaluate(SPILLS) == []


@pytest.mark.parametrize("number", [3, 4])
def test_no_playable_gives_the_value_away_before_the_class_has_found_it(reader, address, number):
    page = present(reader, address, f"class-{number}.html")
    assert page.locator("section.playable:has(~ .poll-answer)").count() == 0


def test_the_arrows_edit_a_guess_until_it_is_entered_and_then_turn_the_slide(reader, address):
    page = present(reader, address, "class-4.html")
    k = page.evaluate("Reveal.getSlides().findIndex((each) => each.querySelector('chance-guess'))")
    page.evaluate("(k) => Reveal.slide(k)", k)
    page.locator("section.present #typed").click()
    for keys, slide in (["6", "ArrowLeft"], k), (["Enter", "ArrowRight"], k + 1):
        for key in keys:
            page.keyboard.press(key)
        assert page.evaluate("Reveal.getIndices().h") == slide


def test_the_notes_keep_a_displayed_formula_and_a_poll_comes_before_its_picture(reader, address):
    notes = present(reader, address, "class-4.html").locator("aside.notes p").all_text_contents()
    assert [note for note in notes if note.startswith("vₙ₊₁ = ")]
    slides = present(reader, address, "class-3.html").locator("section").all_text_contents()
    assert "Poll" in slides[2] and "Name your price" in slides[3]
