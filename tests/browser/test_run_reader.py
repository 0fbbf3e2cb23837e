"""What a reader can do with a running chapter, and what happens when things go wrong."""

import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from chancepress.browser import pyodide
from support import chapters, running

SIX, RULES = "06-failed-recursions", "GUESS = "
FIRST, ANSWER = "def next_value", "tiny_excess = ..."
CACHED = "from functools import cache\n@cache\ndef f(n): return "
MISTAKEN = """from chancegames import stochastic
class Game:
    def turn(self, state):
        return state + ''
stochastic.solve(Game(), 0)"""


def stored(page):
    return json.loads(
        page.evaluate("Object.entries(localStorage).find(([k]) => k.startsWith('working'))[1]")
    )


def store(reader, work):
    path = reader.page.evaluate("(a) => new URL(a).pathname", reader.address)
    key = f"working-backwards:{path}:{reader.name}"
    reader.page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(work)]
    )
    return reader.visit(reader.name)


def test_a_reader_who_presses_nothing_fetches_no_editor_and_no_python(reader, site):
    page = reader.visit(SIX)
    assert reader.outside() == []
    assert [url for url in reader.asked if re.search("/run/|/cells/|pyodide|lite/", url)] == []
    source = "this site" if (site / pyodide.FOLDER).is_dir() else pyodide.HOST
    expect(page.get_by_role("button", name="Run this chapter")).to_have_accessible_description(
        re.compile(rf"MB, from .*{source}")
    )


def test_without_javascript_the_chapter_reads_and_offers_no_dead_button(browser, address):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{address}book/chapters/{SIX}.html")
        expect(page.locator("#table-5")).to_contain_text("0.6245357205")
        expect(page.locator(".run-start")).to_be_hidden()


def test_a_page_opened_from_disk_says_to_use_make_serve(browser, site):
    with running.reading(browser, f"{site.as_uri()}/") as reader:
        page = reader.visit(SIX)
        reader.press("Run this chapter")
        expect(page.locator(".run-report")).to_contain_text("make serve")


@pytest.fixture(scope="module")
def live(browser, address, python):
    """One running chapter, for tests that each put back what they change."""
    with running.reading(browser, address) as reader:
        reader.visit(SIX)
        reader.open_editors()
        yield reader


@pytest.fixture
def scratch(live):
    """Run any code in the first cell, which needs no other."""
    yield lambda source: live.run(FIRST, source)
    (cell,) = [c for c in chapters.read(SIX).cells if c.source.startswith(FIRST)]
    live.type(FIRST, cell.source)


def test_running_a_cell_first_runs_what_it_needs_and_loads_only_its_packages(live):
    assert "'0.625': 'high'" in live.run("rough = ").inner_text()
    assert [url for url in live.asked if url.endswith(".whl") and "chancegames" not in url] == []


def test_an_edit_marks_later_outputs_until_it_is_undone(live):
    later, earlier = live.cell("rough = "), live.cell(FIRST)
    live.type(RULES, 'GUESS = "0.6"\nDIGITS = 160')
    expect(later).to_contain_text("Out of date")
    expect(earlier).to_have_attribute("data-state", "fresh")
    expect(live.page.locator(".run-changed")).to_be_visible()
    live.page.keyboard.press("ControlOrMeta+z")
    expect(later).to_have_attribute("data-state", "fresh")
    expect(live.page.locator(".run-changed")).to_be_hidden()


def test_an_error_is_shown_briefly_at_its_cell_and_holds_up_what_needs_it(live, scratch):
    output = scratch("def f(x):\n    return 1 / x\nf(0)")
    assert output.inner_text().splitlines() == [
        "Line 3: f(0)",
        "Line 2 of the cell with f: return 1 / x",
        "ZeroDivisionError: division by zero",
    ]
    live.run("rough = ")
    assert live.finish().startswith("A cell raised an error")
    expect(live.cell("rough = ")).to_have_attribute("data-state", "stale")
    assert "SyntaxError" in scratch("def f(:").inner_text()
    assert "No module named 'banana'" in scratch("import banana").inner_text()
    assert "SystemExit" in scratch("raise SystemExit").inner_text()


def test_what_a_cell_prints_stays_text(scratch):
    markup = "<img src=x onerror=alert(1)> ![a](x.png)"
    output = scratch(
        "from chancegames.tables import table\n"
        f"print({markup!r}, '$x$')\ntable(['a'], [[{markup!r}]])"
    )
    assert output.inner_text().count(markup) == 2
    assert output.locator("img, a, mjx-container").count() == 0


def test_a_flood_of_output_keeps_its_head_and_its_verdict_in_a_box_that_scrolls(live, scratch):
    output = scratch('for i in range(10**5): print(i)\ncheck("6.4", 1)')
    text = output.inner_text()
    assert len(text) < 21_000 and output.bounding_box()["height"] < 700
    assert re.search(r"(?s)^0\n1\n.*characters are not shown.*\n99999\nExercise 6.4: not", text)
    assert output.locator("pre").evaluate("box => box.scrollTop > 0 && box.tabIndex === 0")


@pytest.mark.parametrize(
    ("change", "setting"),
    [
        ("decimal.getcontext().prec = 3", "decimal.getcontext().prec"),
        ("numpy.set_printoptions(precision=2)", "numpy.array([1 / 3])"),
        ("pandas.set_option('display.precision', 2)", "pandas.Series([1 / 3])"),
        ("matplotlib.rcParams['font.size'] = 30", "matplotlib.rcParams['font.size']"),
    ],
)
@pytest.mark.slow
def test_a_discarded_setting_shapes_no_later_result(scratch, change, setting):
    start = f"import {change.partition('.')[0]}\n"
    changed = scratch(f"{start}{change}\n{setting}").inner_text()
    assert scratch(start + setting).inner_text() != changed


@pytest.mark.parametrize(
    "path", ["games/mine/boxes.html", "/tmp/boxes.html", "C:\\Ann\\boxes.html"]
)
@pytest.mark.slow
def test_a_game_saved_in_any_folder_is_offered_as_a_download(scratch, path):
    output = scratch(f"from chancegames import playables\nplayables.guess().save({path!r})")
    expect(output.get_by_role("link")).to_have_text("Download boxes.html")


def test_a_name_that_a_later_cell_bound_does_not_leak_back(live, scratch):
    live.run("mp.dps = DIGITS")
    output = scratch("import mpmath\nprint('DIGITS' in globals(), mpmath.mp.dps)")
    assert output.inner_text().strip() == "False 15"


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (CACHED + "n and 1 + f(n - 1)\nf(3000)", "^3000$"),
        (CACHED + "n and sum(1 + f(k) for k in [n - 1])\nf(300)", "^300$"),
        (CACHED + "f(n + 1)\nf(0)", "(?s)Line 3 of the cell with f.*RecursionError"),
        (CACHED + "sum(f(k) for k in [n + 1])\nf(0)", "RecursionError.* base case"),
        ("%matplotlib inline\n6 * 7", "^42$"),
        ("%timeit 1", "`%timeit` needs JupyterLite"),
        ("x = 1\n%pip install x", "Line 2: `%pip` cannot work in a browser"),
        ("!pip install x", "`!pip` cannot work in a browser"),
        ("len?", "needs JupyterLite"),
        ("await f()", "`await` needs JupyterLite"),
        ("input()", "`input` needs JupyterLite"),
        ("from IPython.display import Markdown, display\ndisplay(Markdown('**hi**'))", "^hi$"),
        (MISTAKEN, "Line 4 of the cell with turn: return state \\+ ''"),
    ],
    ids=range(13),
)
@pytest.mark.slow
def test_what_works_in_jupyter_works_here_or_says_what_to_do(scratch, source, said):
    assert re.search(said, scratch(source).inner_text().strip())


@pytest.mark.slow
def test_a_state_in_a_table_is_shown_as_it_is(scratch):
    states = ["*.*.*", "a  b", " _x_", "$.$.$", "$1 or $2", "`\\`", "&lt;", "[a](b)", "a|b"]
    output = scratch(f"import pandas as pd\nshow(pd.Series(0, {states!r}))")
    shown = output.locator("td:first-child").all_text_contents()
    assert [text.replace("\N{NO-BREAK SPACE}", " ") for text in shown] == states


def test_stop_ends_an_endless_loop_and_keeps_the_edit(live, scratch):
    cell = live.type(FIRST, "print('going')\nwhile True: pass")
    live.page.keyboard.press("Shift+Enter")
    expect(cell.locator(".cell_output")).to_contain_text("going", timeout=running.PATIENCE)
    live.press("Stop")
    assert live.finish().startswith("Stopped")
    expect(cell.locator(".cm-content")).to_contain_text("while True: pass")
    assert scratch("6 * 7").inner_text().strip() == "42"


def test_the_keyboard_passes_through_an_editor_and_types_a_slash(live, scratch):
    cell = live.type(FIRST, "")
    live.page.keyboard.type("84 / 2")
    live.page.keyboard.press("Tab")
    expect(cell.get_by_role("button", name="Run cell")).to_be_focused()
    live.page.keyboard.press("Enter")
    live.finish()
    expect(cell.locator(".cell_output")).to_have_text("42.0")


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.slow
def test_the_editors_fit_a_phone_and_pass_axe(browser, address, theme):
    phone = {"viewport": {"width": 360, "height": 740}, "color_scheme": theme}
    with running.reading(browser, address, **phone) as reader:
        page = reader.visit(SIX)
        reader.open_editors()
        reader.type(RULES, "GUESS = 0.6  # a guess\nDIGITS = 'x'")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        for control in page.locator(".run-buttons button").all():
            expect(control).to_be_in_viewport(ratio=1)
        parts = {"include": [[".run-bar"], [".tag_parameters"], [".box.predict"]]}
        assert Axe().run(page, context=parts).response["violations"] == []


@pytest.mark.slow
def test_answers_edits_and_predictions_survive_a_reload_and_reset_asks_first(reader, python):
    page = reader.visit(SIX)
    page.locator("textarea.prediction").fill("a <b>hundred</b>")
    reader.press("Answer here")
    assert "not yet" in reader.run(ANSWER, 'check("6.4", 1)').inner_text()
    assert page.locator(".solved").count() == 0
    answer = 'check("6.4", game.excess(8))'
    assert "correct" in reader.run(ANSWER, answer).inner_text()
    reader.visit(SIX)
    expect(reader.cell(ANSWER).locator(".cm-content")).to_have_text(answer)
    expect(page.locator("textarea.prediction")).to_have_value("a <b>hundred</b>")
    expect(page.locator(".exercise:has(.solved)")).to_contain_text("Exercise 6.4")
    expect(page.locator(".run-solved")).to_contain_text("Solved: 6.4")
    sources = [cell.source for cell in reader.download().cells]
    assert {answer, "My prediction: a <b>hundred</b>"} <= set(sources)

    page.once("dialog", lambda dialog: dialog.dismiss())
    reader.press("Reset")
    assert stored(page)["solved"] == ["6.4"]
    page.once("dialog", lambda dialog: dialog.accept())
    with page.expect_navigation():
        reader.press("Reset")
    assert stored(page) == {
        "version": 1,
        "edits": {},
        "predictions": {},
        "solved": [],
        "others": [],
    }


@pytest.mark.slow
def test_work_in_format_1_is_kept_when_the_books_cells_have_changed(reader):
    reader.visit(SIX)
    cells = chapters.read(SIX).cells
    rules, first = (next(c for c in cells if c.source.startswith(w)) for w in (RULES, FIRST))
    edits = {
        rules.id: {"source": "GUESS = 0.61", "base": "the cell as it once was"},
        "an-id-since-replaced": {"source": "moved = True", "base": first.source},
        "a-cell-since-dropped": {"source": "dropped = True", "base": "gone"},
    }
    page = store(reader, {"version": 1, "edits": edits, "predictions": {}, "solved": []})
    for _ in range(2):
        expect(reader.cell(RULES)).to_contain_text("GUESS = 0.61")
        expect(reader.cell(RULES)).to_contain_text("has changed since you edited it")
        expect(reader.cell(FIRST).locator(".cm-content")).to_have_text("moved = True")
        expect(page.locator(".run-bar")).to_contain_text("dropped = True")
        reader.visit(SIX)
    assert reader.download().cells[-1].source == "dropped = True"


def test_work_from_a_later_format_is_not_overwritten(reader):
    reader.visit(SIX)
    page = store(reader, {"version": 2, "mine": "a week of work"})
    page.locator("textarea.prediction").fill("ten")
    expect(page.locator(".run-report")).to_contain_text("later edition")
    assert stored(page) == {"version": 2, "mine": "a week of work"}


@pytest.mark.parametrize("file", ["pyodide.js", "pyodide.asm.wasm", "mpmath-*"])
@pytest.mark.slow
def test_a_failed_download_is_explained_and_can_be_tried_again(reader, python, file):
    page = reader.visit(SIX)
    reader.context.route(f"**/{file}", lambda route: route.abort())
    reader.open_editors()
    reader.run(FIRST, "import mpmath\nprint(6 * 7)")
    assert re.search("download of (Python|mpmath) failed. Check your connection", reader.finish())
    expect(page.locator("#table-5")).to_contain_text("0.6245357205")
    reader.context.unroute(f"**/{file}")
    reader.press("Try again")
    reader.finish()
    expect(reader.cell(FIRST).locator(".cell_output")).to_have_text("42")


@pytest.mark.slow
def test_a_discarded_attempt_and_an_endless_answer_spoil_nothing(reader, python):
    page, cost = reader.visit("01-wheel"), "cost = ..."
    reader.open_editors()
    reader.type("def b_later(s):\n    return ...", "while True: pass")
    reader.run(cost, "stick2[55] = spin2[55]\nshow")
    right = "cost = sum(p for s, p in first_scores.items() if s < 55) / SECTORS"
    right += " * (stick2[55] - spin2[55])\ncheck('1.4', cost)"
    assert "correct" in reader.run(cost, right).inner_text()
    reader.run(cost, "def spoil(): stick2.clear()\nspoil()")
    assert reader.run("unlimited = (", "len(stick2), 'cost'").inner_text().strip() == "(0, 'cost')"
    reader.type(cost, "mine = 7")
    assert reader.run("unlimited = (", "len(stick2) * mine").inner_text().strip() == "140"
    for first, second in [
        ("for k in [7]:\n    mine = k", "mine"),
        ("try:\n    mine = 7\nfinally:\n    pass", "mine"),
        ("mine = 6", "mine += 1\nmine"),
        ("from math import *", "isqrt(49)"),
    ]:
        reader.type(cost, first)
        assert reader.run("unlimited = (", second).inner_text().strip() == "7"
    reader.type(cost, "k = 0\nwhile True: pass")  # which her own `k` need not wait for
    assert reader.run("unlimited = (", "for k in [7]: print(k)").inner_text().strip() == "7"
    assert page.locator(".run-error").count() == 0


@pytest.mark.slow
def test_a_skipped_exhibit_says_so_once_and_cannot_be_enlarged(reader, python):
    reader.visit("01-wheel")
    reader.open_editors()
    reader.type("SECTORS = ", "SECTORS = 10\nSTEP = 10")
    assert reader.run_all() == "Done."
    skipped = reader.page.locator("figure", has_text="Skipped, because")
    assert [text.count("Skipped") for text in skipped.all_inner_texts()] == [1, 1]
    assert skipped.locator(".enlarge:visible").count() == 0


@pytest.mark.slow
def test_where_storage_is_refused_a_chapter_runs_warns_and_throws_nothing(reader, python):
    reader.page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window,
        name, { configurable: true, get() { throw new DOMException("no", "SecurityError"); } });"""
    )
    page = reader.visit(SIX)
    reader.open_editors()
    assert reader.run(FIRST, "6 * 7").inner_text().strip() == "42"
    expect(page.locator(".run-report")).to_contain_text("will not be saved")
    with page.expect_download() as started:
        reader.press("Save all my work")
    assert b"6 * 7" in started.value.path().read_bytes()


@pytest.mark.slow
def test_a_fault_in_her_own_game_holds_up_no_exercise(reader, python):
    reader.visit("13-your-own-game")
    reader.open_editors()
    reader.type("class MyGame", "while True: pass")
    for cell in chapters.read(reader.name).cells:
        if "answer" in chapters.tags(cell):
            assert "not answered" in reader.run(cell.source).inner_text()


@pytest.mark.slow
def test_a_stalled_download_is_reported_and_a_run_does_not_wait_for_mathjax(reader, python):
    reader.context.route("**/mathjax/output/**", lambda route: route.abort())
    reader.context.route("**/pyodide.asm.wasm", lambda route: None)
    reader.name = SIX
    reader.page.goto(f"{reader.address}book/chapters/{SIX}.html")
    reader.open_editors()
    cell = reader.type(FIRST, "from chancegames.tables import maths\nmaths('x')")
    reader.page.keyboard.press("Shift+Enter")
    expect(reader.page.locator(".run-status")).to_contain_text("Nothing has arrived")
    reader.press("Stop")
    reader.context.unroute("**/pyodide.asm.wasm")
    reader.run(FIRST)
    expect(cell).to_have_attribute("data-state", "fresh")


@pytest.mark.slow
def test_on_an_ipad_python_is_told_so_and_the_editor_neither_wraps_nor_zooms(
    browser, address, python
):
    with running.reading(browser, address, **running.IPAD) as reader:
        running.as_a_mac(reader, "**/run/worker.js")
        page = reader.visit(SIX)
        reader.open_editors()
        assert reader.run(FIRST, "6 * 7  # " + "x " * 99).inner_text().strip() == "42"
        assert page.workers[0].evaluate("navigator.platform") == "iPad"
        line = reader.cell(FIRST).locator(".cm-line")
        expect(line).to_have_css("font-size", "16px")
        assert line.bounding_box()["height"] < 32
