"""Every chapter runs in the page, in Chromium and from a sub-path, as it does under CPython."""

import pytest

from chancegames.parameters import SKIPPED
from chancepress.browser import pyodide
from support import chapters
from support.running import compared

pytestmark = pytest.mark.usefixtures("python")
QUICK = ("06",)


def runnable(notebook):
    unrun = {"playable"} if chapters.EDITION.has_solutions() else {"playable", "solution"}
    return {
        cell.id: cell
        for cell in notebook.cells
        if cell.cell_type == "code" and not unrun & chapters.tags(cell)
    }


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(path.stem, marks=() if path.stem[:2] in QUICK else pytest.mark.slow)
        for path in chapters.NOTEBOOKS
    ],
)
def test_a_chapter_gives_its_stored_outputs(reader, site, name):
    page = reader.visit(name)
    page.locator(".run-start").click()
    page.wait_for_selector(".run-toolbar")
    assert reader.finish() == "Done."
    fresh = runnable(reader.download())
    for id, stored in runnable(chapters.read(name)).items():
        assert compared(fresh[id]) == compared(stored), stored.source
        # Only this run's outputs lack a count, so these are not the stored ones handed back.
        assert all("execution_count" not in output for output in fresh[id].outputs)
    assert page.locator(".cell[data-state]:not([data-state=fresh])").count() == 0
    assert page.locator(".cell_output .math:not(:has(mjx-math)), mjx-merror").count() == 0
    assert page.locator("figure.plate:not(:has(.cell_output :is(img, svg)))").count() == 0
    assert page.locator("figure.tabulated:not(:has(.cell_output table.table))").count() == 0
    if (site / pyodide.FOLDER).is_dir() and name[:2] != "12":
        fetched = {url.removeprefix(reader.address) for url in reader.asked if "/pyodide/" in url}
        assert sum((site / file).stat().st_size for file in fetched) < 40e6
    allowed = () if (site / pyodide.FOLDER).is_dir() else pyodide.CDN
    assert [url for url in reader.outside() if not url.startswith(allowed)] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("01-wheel", {"SECTORS": 10, "STEP": 10}),
        ("02-bearing-off", {"DOUBLES": 2}),
        ("04-locked-boxes", {"DEPOSIT": 0.5}),
    ],
)
def test_a_changed_rule_gives_the_results_of_cpython(reader, name, settings):
    page = reader.visit(name)
    reader.open_editors()
    rules = "\n".join(f"{key} = {value}" for key, value in settings.items())
    reader.type(f"{next(iter(settings))} = ", rules)
    assert reader.run_all() == "Done."
    assert "argument was written for the printed rules" in page.locator(".run-toolbar").inner_text()
    expected, cells = chapters.rerun(name, **settings), runnable(reader.download()).values()
    tables, text = [], []
    for cell in cells:
        shown = chapters.printed(cell)
        skipped = shown.startswith(SKIPPED)
        if "table" in chapters.tags(cell) and not skipped:
            tables.append(shown)
        elif "figure" not in chapters.tags(cell) or skipped:
            text += shown.splitlines()
    assert [*filter(None, tables)] == [repr(table) for table in expected.tables if table]
    assert [*filter(None, text)] == [*filter(None, expected.printed.splitlines())]
    with page.expect_download() as started:
        page.locator("a.csv").first.click()
    assert started.value.path().read_text(encoding="utf-8") == expected.tables[0].csv
