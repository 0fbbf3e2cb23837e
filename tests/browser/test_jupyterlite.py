"""The site's JupyterLite runs a lab with no outside request, and keeps the student's work."""

import re
from urllib.parse import urljoin

import nbformat
import pytest
from playwright.sync_api import expect

from chancepress.browser import pyodide
from chancepress.cli import main
from support import classroom, needs, running, stored
from support.running import PATIENCE

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("python")]


def choose(page, menu, item):
    page.get_by_role("menuitem", name=menu, exact=True).click()
    page.locator(".lm-Menu-itemLabel").get_by_text(item, exact=True).click()


def test_a_lab_runs_from_its_chapters_link_survives_a_reload_and_downloads(reader, site):
    page = reader.visit("06-failed-recursions")
    page.get_by_role("link", name="Open in JupyterLite").click()
    page.get_by_text("Python (Pyodide) | Idle").wait_for()
    choose(page, "Run", "Run All Cells")
    page.get_by_text("Exercise 6.4: not answered yet.").wait_for(state="attached")
    assert page.locator("[data-mime-type='application/vnd.jupyter.stderr']").count() == 0
    editor = page.locator(".jp-CodeCell .cm-content").last
    editor.focus()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text('check("6.4", game.excess(8))')
    page.keyboard.press("Control+Enter")
    page.get_by_text("Exercise 6.4: correct.").wait_for(state="attached")
    expect(page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(0, timeout=PATIENCE)

    page.reload()
    page.locator(".jp-DirListing-item", has_text="06-failed").click(button="right")
    with page.expect_download() as started:
        page.locator(".lm-Menu-itemLabel").get_by_text("Download", exact=True).click()
    cells = nbformat.read(started.value.path(), as_version=4).cells
    assert cells[-1].source == 'check("6.4", game.excess(8))'
    outputs = [output for cell in cells for output in cell.get("outputs", ())]
    assert any("image/png" in output.get("data", ()) for output in outputs)
    assert not [cell for cell in cells if "solution" in cell.metadata.get("tags", ())]
    allowed = (urljoin(reader.address, "/api/service-worker-heartbeat"),)  # on the same host
    allowed += () if (site / pyodide.FOLDER).is_dir() else (pyodide.CDN,)
    assert [url for url in reader.outside() if not url.startswith(allowed)] == []


def test_a_students_assignment_can_be_uploaded_and_run(reader, tmp_path):
    needs.module("otter")
    (roster := tmp_path / "class.csv").write_text("Name\nAnn\n", encoding="utf-8")
    assert main(["assignment", str(tmp_path), "--roster", str(roster), "--secret", "word"]) == 0
    (notebook,) = tmp_path.glob("*.ipynb")
    classroom.work(notebook, afterwards="print(6 * 7, 'at last')")
    page = reader.visit("06-failed-recursions")
    page.get_by_role("link", name="Open in JupyterLite").click()
    page.get_by_text("Python (Pyodide) | Idle").wait_for()
    with page.expect_file_chooser() as asked:
        page.get_by_title("Upload Files").first.click()
    asked.value.set_files(notebook)
    page.locator(".jp-DirListing-item", has_text="Ann-").dblclick()
    page.get_by_role("heading", name="Assignment: a crooked wheel").wait_for()
    page.get_by_text("Python (Pyodide) | Idle").wait_for()
    choose(page, "Run", "Run All Cells")
    page.get_by_text("42 at last").wait_for(state="attached")
    expect(page.locator(".jp-OutputArea", has_text="the easy case passes")).to_have_count(6)


def test_work_stored_by_the_last_release_opens_in_the_page_and_runs_here(browser, address):
    with running.reading(browser, address, storage_state=stored.browser_state(address)) as reader:
        page = reader.visit("06-failed-recursions")
        expect(page.locator("textarea.prediction")).to_have_value("about a hundred")
        expect(page.locator(".run-solved")).to_contain_text("Solved: 6.4")
        expect(page.locator(".cm-content", has_text='GUESS = "0.61"')).to_have_count(1)
        expect(page.locator(".cm-content", has_text='"6.4", game.excess(8)')).to_have_count(1)
        page.get_by_role("link", name="Open in JupyterLite").click()
        page.get_by_text("Python (Pyodide) | Idle").wait_for()
        choose(page, "Run", "Run All Cells")
        # Her own line comes after the set-up and an import, and before the name that it uses.
        traceback = page.locator(".jp-OutputArea", has_text="name 'game' is not defined")
        expect(traceback).to_contain_text('print("my own"', timeout=PATIENCE)


def test_on_an_ipad_the_library_is_there_for_the_first_cell(browser, address):
    with running.reading(browser, address, service_workers="block", **running.IPAD) as reader:
        running.as_a_mac(reader, "**/start-python.js")
        page = reader.visit("06-failed-recursions")
        page.goto(page.get_by_role("link", name="Open in JupyterLite").evaluate("a => a.href"))
        page.get_by_text("choose Kernel, Restart").last.wait_for()
        page.get_by_text("Python (Pyodide) | Idle").wait_for(state="attached")
        retype(page, "import chancegames, js; print(js.navigator.platform, 6 * 7)")
        page.keyboard.press("Control+Enter")
        page.get_by_text("iPad 42").wait_for()
        reader.errors[:] = {*reader.errors} - {"undefined"}  # of the blocked service worker


def retype(page, source):
    page.locator(".jp-CodeCell .cm-content").first.focus()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(source)


def test_the_kernel_has_the_pages_guards(reader):
    page = reader.page
    page.goto(f"{reader.address}lite/lab/index.html?path=06-failed-recursions.ipynb")
    cached = "from functools import cache\n@cache\ndef f(n): return "
    for source, said in [
        ("for i in range(100_000): print(i)\n6 * 7", r"0\n1\n.*are not shown.*\n99999\n.*42"),
        ("for i in range(10_000): display(i)", "Only the first 30 displays"),
        (cached + "n and 1 + f(n - 1)\nf(3000)", "3000"),
        (cached + "f(n + 1)\nf(0)", "RecursionError"),
        ("!pip install x", "cannot work in a browser"),
        (cached + "sum(f(k) for k in [n + 1])\nf(0)", "base case.*has been restarted"),
        ("6 * 9", "54"),
    ]:
        page.get_by_text("Python (Pyodide) | Idle").wait_for()
        retype(page, source)
        page.keyboard.press("Control+Enter")
        cell = page.locator(".jp-CodeCell").first
        expect(cell.locator(".jp-OutputArea")).to_contain_text(
            re.compile(said, re.S), timeout=PATIENCE
        )
        expect(cell.locator(".jp-InputPrompt")).not_to_contain_text("*")
    reader.errors.clear()  # Pyodide reports its own death to the console


def test_two_tabs_follow_each_other_and_a_clash_keeps_both_versions(reader):
    reader.context.route("**/start-python.js", lambda route: None)  # no Python is needed
    one, two = reader.page, reader.context.new_page()
    for page in one, two:
        page.goto(f"{reader.address}lite/lab/index.html?path=06-failed-recursions.ipynb")
        page.locator(".jp-CodeCell .cm-content").first.wait_for()
    retype(one, "first = 1")
    expect(two.locator(".jp-CodeCell .cm-content").first).to_have_text("first = 1")
    write = """(text) => { const { context } = jupyterapp.shell.currentWidget;
        context.model.sharedModel.cells[0].setSource(text); }"""
    kept = """async () => { const { contents } = jupyterapp.serviceManager;
        const files = (await contents.get("", { content: true })).content;
        const ours = files.filter(({ name }) => name.startsWith("06-"));
        const read = ({ path }) => contents.get(path, { content: true });
        return JSON.stringify(await Promise.all(ours.map(read))); }"""
    for attempt in range(10):  # until one tab writes before it has seen the other's change
        one.evaluate(write, f"left {attempt}!")
        two.evaluate(write, f"right {attempt}!")
        one.wait_for_timeout(3000)
        if "other tab" in (text := one.evaluate(kept)):
            break
    assert f"left {attempt}!" in text and f"right {attempt}!" in text
    assert one.locator(".jp-Dialog").count() + two.locator(".jp-Dialog").count() == 0
