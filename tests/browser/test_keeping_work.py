"""Her work outlasts a second tab, a line that drops, and a move to another machine."""

import json

import pytest
from playwright.sync_api import expect

from support import running, stored

SIX, RULES, ANSWER = "06-failed-recursions", "GUESS = ", "tiny_excess = ..."
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


def sources(reader, **how):
    return {cell.source for cell in reader.download(**how).cells}


def test_tabs_follow_each_other(reader):
    page = reader.visit(SIX)
    other = reader.second_tab()
    other.open_editors()
    other.type(ANSWER, "mine = 1")
    other.page.locator("textarea.prediction").fill("ten")
    expect(reader.cell(ANSWER).locator(".cm-content")).to_have_text("mine = 1")
    expect(page.locator("textarea.prediction")).to_have_value("ten")
    assert {"mine = 1", "My prediction: ten"} <= sources(reader)
    reader.type(ANSWER, "mine = 2")
    expect(other.cell(ANSWER).locator(".cm-content")).to_have_text("mine = 2")
    assert page.locator(".run-revised").count() == 0


def test_a_tab_that_has_not_heard_of_a_change_destroys_none(reader):
    reader.page.add_init_script(DEAF)
    page = reader.visit(SIX)
    other = reader.second_tab()
    other.open_editors()
    other.type(RULES, "early = 1")
    page.wait_for_function("JSON.stringify(localStorage).includes('early')")
    reader.open_editors()  # late
    expect(reader.cell(RULES).locator(".cm-content")).to_have_text("early = 1")
    other.type(ANSWER, "theirs = 1")
    other.page.locator("textarea.prediction").fill("ten")
    page.wait_for_function("JSON.stringify(localStorage).includes('\\\\\"ten')")
    reader.type(ANSWER, "mine = 2")
    page.locator("textarea.prediction").fill("six")
    for tab in reader, other:
        expect(tab.cell(ANSWER).locator(".run-revised")).to_contain_text("theirs = 1")
        assert {"early = 1", "theirs = 1", "mine = 2", "My prediction: six\nten"} <= sources(tab)


@pytest.mark.parametrize("drops", ["before", "after"])
def test_the_headers_download_holds_her_work_with_no_connection(reader, drops):
    page = reader.visit(SIX)
    reader.context.set_offline(drops == "before")
    with page.expect_event("requestfailed" if drops == "before" else "requestfinished"):
        page.locator("textarea.prediction").fill("ten")
    reader.context.set_offline(True)
    found = sources(reader, header=True)
    assert "My prediction: ten" in found and (len(found) > 20) == (drops == "after")


def test_all_her_work_moves_to_another_machine_and_replaces_nothing(browser, address, reader):
    with running.reading(browser, address, storage_state=stored.browser_state(address)) as first:
        page = first.visit("01-wheel")
        with page.expect_download() as started:
            first.press("Save all my work")
        saved = {
            "name": "w.json",
            "mimeType": "text/plain",
            "buffer": started.value.path().read_bytes(),
        }
    reader.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    page = reader.visit(SIX)
    reader.open_editors()
    reader.type(RULES, "here = 1")
    assert page.evaluate("window.asked")

    def load(file):
        with page.expect_file_chooser() as asked:
            reader.press("Load my work")
        asked.value.set_files(file)

    load(saved | {"buffer": b"{}"})
    expect(page.locator(".run-report")).to_contain_text("was not loaded")
    for news in "Loaded for chapter 6: 1 edited cell, 1 prediction", "was here already":
        with page.expect_navigation():
            load(saved)
        expect(page.locator(".run-report")).to_contain_text(news)
    expect(page.locator(".run-solved")).to_contain_text("Solved: 6.4")
    expect(reader.cell(RULES).locator(".cm-content")).to_have_text("here = 1")
    expect(reader.cell(RULES).locator(".run-revised")).to_contain_text('GUESS = "0.61"')
    page.get_by_role("link", name="Open in JupyterLite").click()
    with page.expect_download() as started:
        page.locator(".jp-DirListing-item", has_text="06-failed").click(button="right")
        page.locator(".lm-Menu-itemLabel").get_by_text("Download", exact=True).click()
    assert b"my own" in started.value.path().read_bytes()


def test_a_file_of_all_her_work_from_the_last_release_loads_whole(reader, tmp_path):
    page = reader.visit("13-your-own-game")
    with page.expect_file_chooser() as asked:
        reader.press("Load my work")
    with page.expect_navigation():
        asked.value.set_files(stored.unpacked("1.2.0", tmp_path) / "my-work.json")
    expect(page.locator(".predict", has_text="want a job").locator("textarea")).to_have_value(
        "a third"
    )
    for words in "CANDIDATES = 12", "Règles à moi":
        expect(page.locator("article")).to_contain_text(words)
    with page.expect_download() as started:
        reader.press("Save all my work")
    kept, again = (
        json.loads(path.read_bytes()) for path in (tmp_path / "my-work.json", started.value.path())
    )
    for name in SIX, "13-your-own-game":
        assert kept["chapters"][name].items() <= again["chapters"][name].items()
    assert again["lab"] == kept["lab"] != []


def test_a_tick_does_not_come_in_over_another_answer_and_she_can_change_to_it(reader, tmp_path):
    page = reader.visit(SIX)
    reader.open_editors()
    cell = reader.type(ANSWER, "wrong = 1")
    with page.expect_file_chooser() as asked:
        reader.press("Load my work")
    with page.expect_navigation():
        asked.value.set_files(stored.unpacked("1.2.0", tmp_path) / "my-work.json")
    expect(page.locator(".run-report")).to_contain_text("1 second version")
    assert page.locator("article .solved").count() == 0
    cell.locator("summary", has_text="Another version").click()
    reader.press("Use this version")
    expect(cell.locator(".cm-content")).to_contain_text("game.excess(8)")
    expect(cell.locator(".run-revised pre")).to_have_text(["wrong = 1"])


def test_a_part_that_cannot_be_read_costs_her_none_of_the_rest(reader, tmp_path):
    page = reader.visit(SIX)
    page.locator("textarea.prediction").fill("ten")
    page.evaluate(
        """() => new Promise((done) => {
            const [key] = Object.keys(localStorage).filter((each) => each.includes(":06-"));
            localStorage.setItem(key.replace(/06-.*/, "01-wheel"), "{ torn");
            const lab = new URL("../../lite/", location.href).pathname;
            const opening = indexedDB.open(`JupyterLite Storage - ${lab}`);  // with no store
            opening.onsuccess = () => done(opening.result.close());
        })"""
    )
    with page.expect_download() as started:
        reader.press("Save all my work")
    saved = json.loads(started.value.path().read_bytes())
    assert [*saved["chapters"][SIX]["predictions"].values()] == ["ten"]
    expect(page.locator(".run-report")).to_contain_text("for chapter 1 could not be read")
    with page.expect_file_chooser() as asked:
        reader.press("Load my work")
    with page.expect_navigation():
        asked.value.set_files(stored.unpacked("1.2.0", tmp_path) / "my-work.json")
    expect(page.locator(".run-report")).to_contain_text("Loaded for JupyterLite: 06-")
