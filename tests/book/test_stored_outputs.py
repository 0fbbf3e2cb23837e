"""nbval compares every stored output with a fresh run. These tests close its loopholes."""

import re
import subprocess
import sys

import nbformat
import pytest

from support import chapters

EXEMPTION = re.compile(r"nbval|raises-exception|skip-execution", re.IGNORECASE)
every_notebook = pytest.mark.parametrize("name", [path.stem for path in chapters.NOTEBOOKS])


def loopholes(notebook):
    """Why nbval would pass over part of this notebook."""
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    for count, cell in enumerate(code, start=1):
        if cell.execution_count != count:
            yield f"code cell {count} was cleared or run out of order"
        if EXEMPTION.search(cell.source + " ".join(chapters.tags(cell))):
            yield f"code cell {count} is exempt from comparison"
        if any(out.output_type == "error" or out.get("name") == "stderr" for out in cell.outputs):
            yield f"code cell {count} shows an error or a warning"


def nbval(notebook, folder):
    nbformat.write(notebook, folder / "copy.ipynb")
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "-q", "copy.ipynb"]
    return subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )


def cell_showing(notebook, text):
    return next(cell for cell in notebook.cells if text in chapters.printed(cell))


@every_notebook
def test_no_cell_escapes_comparison(name):
    assert list(loopholes(chapters.read(name))) == []


def test_nbval_fails_exactly_the_cells_whose_outputs_were_altered(tmp_path):
    notebook = chapters.read("07-game-length")
    middle_row = cell_showing(notebook, "| 5 | 1.2140782081 |").outputs[0].data
    middle_row["text/markdown"] = middle_row["text/markdown"].replace("40782081", "40782082")
    last_digit = cell_showing(notebook, "40650 19046").outputs[0]
    last_digit.text = last_digit.text.replace("19046", "19047")
    cell_showing(notebook, "1.5369424896").outputs = []
    result = nbval(notebook, tmp_path)
    assert result.returncode == 1
    assert re.search(r"\b3 failed, \d+ passed", result.stdout), result.stdout


def test_a_cleared_cell_fails():
    notebook = chapters.read("07-game-length")
    cell_showing(notebook, "1.5369424896").update(outputs=[], execution_count=None)
    assert "was cleared" in next(loopholes(notebook))


def test_a_cell_marked_to_be_ignored_fails():
    notebook = chapters.read("07-game-length")
    cell_showing(notebook, "1.5369424896").source += "  # NBVAL_IGNORE_OUTPUT"
    assert "is exempt" in next(loopholes(notebook))
