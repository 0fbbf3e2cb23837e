import io
import re
import zipfile

import nbformat
import pytest

from chancepress.cli import main
from chancepress.notebooks import editions, library_wheel
from chancepress.notebooks.portable import portable
from chancepress.source import Book
from support import chapters
from support.sample_book import md, sample_book

BOOK = Book.installed()


@pytest.fixture(autouse=True)
def no_address(monkeypatch):
    monkeypatch.delenv("CHANCEGAMES_SITE_URL", raising=False)


def cells(contents):
    notebook = nbformat.reads(contents.decode("utf-8"), as_version=4)
    nbformat.validate(notebook)
    return notebook.cells


def tagged(notebook, tag):
    return [cell for cell in notebook if tag in cell.metadata.get("tags", [])]


@pytest.mark.parametrize("page", [page for page in BOOK.notebooks() if "chapters" in page])
def test_the_student_edition_has_every_exercise_and_no_solution_or_output(page):
    chapters.need_solutions()
    complete, student = (cells(portable(BOOK, page, student=flag)) for flag in (False, True))
    solutions = tagged(complete, "solution")
    assert len(solutions) >= len(tagged(student, "exercise")) >= 4
    assert len(student) == len(complete) - len(solutions)
    text = "\n".join(cell.source for cell in student)
    assert "**Solution" not in text
    assert not [cell.source for cell in solutions if len(cell.source) > 40 and cell.source in text]
    assert not any(cell.get("outputs") for cell in student)
    assert any(cell.get("outputs") for cell in complete)


@pytest.mark.parametrize("student", [False, True])
def test_an_edition_has_no_ties_and_links_only_to_its_own_files(student):
    files = editions.files(BOOK, student=student)
    notebooks = [cells(files[name]) for name in files if name.endswith(".ipynb")]
    prose = "\n".join(c.source for book in notebooks for c in book if c.cell_type == "markdown")
    assert "<!--" not in prose
    links = set(re.findall(r"\]\((?!https?:)([^()\s]+)\)", prose))
    assert "04-locked-boxes.ipynb" in links
    assert links <= set(files)


@pytest.mark.parametrize("page", BOOK.notebooks())
def test_no_paragraph_has_two_dollar_signs_for_jupyterlab_to_take_as_maths(page):
    """JupyterLab drops the backslash from `\\$` before it looks for formulas."""
    prose = (cell.source for cell in cells(portable(BOOK, page)) if cell.cell_type == "markdown")
    paragraphs = "\n\n".join(prose).split("\n\n")
    assert not [text for text in paragraphs if "\\$" in text and text.count("$") > 1]


@pytest.mark.parametrize(
    ("site", "alone", "expected"),
    [
        ("", False, "[coin](coin.ipynb), v[0]"),
        ("", True, "coin, v[0]"),
        ("http://x.test", False, "[coin](coin.ipynb), [v[0]](http://x.test/book/index.html#v)"),
        (
            "http://x.test/",
            True,
            "[coin](http://x.test/book/b/coin.html#toss), [v[0]](http://x.test/book/index.html#v)",
        ),
    ],
)
def test_a_link_goes_next_door_or_to_the_site_or_becomes_text(
    tmp_path, monkeypatch, site, alone, expected
):
    untouched = " `f[0](x)` and [elsewhere](https://example.org/a.md)"
    links = md("[coin](../b/coin.ipynb#toss), [v[0]](../index.md#v)" + untouched)
    book = sample_book(tmp_path, {"index": "# Games", "a/die": [links], "b/coin": [md("# Coin")]})
    monkeypatch.setenv("CHANCEGAMES_SITE_URL", site)
    assert cells(portable(book, "book/a/die", alone=alone))[0].source == expected + untouched


def test_exporting_again_keeps_a_students_work_and_restores_what_is_missing(tmp_path, capsys):
    command = ["notebooks", str(tmp_path), "--student"]
    assert main(command) == 0
    worked, lost = tmp_path / "05-elimination.ipynb", tmp_path / "04-locked-boxes.ipynb"
    worked.write_text("a week of work", encoding="utf-8")
    lost.unlink()
    assert main(command) == 0
    assert worked.read_text(encoding="utf-8") == "a week of work"
    assert lost.is_file()
    assert re.search("untouched: .*05-elimination.ipynb", capsys.readouterr().out)


def test_a_folder_of_solutions_is_not_passed_off_as_the_student_edition(tmp_path, capsys):
    chapters.need_solutions()
    assert main(["notebooks", str(tmp_path)]) == 0
    assert main(["notebooks", str(tmp_path), "--student"]) == 1
    assert "with solutions" in capsys.readouterr().err


def test_the_offered_wheel_is_the_library_alone():
    with zipfile.ZipFile(io.BytesIO(library_wheel.contents())) as wheel:
        names = wheel.namelist()
        (metadata,) = (wheel.read(name).decode() for name in names if name.endswith("METADATA"))
    assert {"chancegames/showdown.py", "chancegames/playables/assets/boxes/view.js"} <= set(names)
    assert not [name for name in names if re.search(r"chancepress|_source|\.ipynb|\.pyc", name)]
    needs = re.findall(r"Requires-Dist: (\w+)", metadata)
    assert needs == ["matplotlib", "mpmath", "numpy", "pandas", "scipy", "sympy"]


def test_a_readme_of_her_own_does_not_let_the_editions_mix(tmp_path):
    chapters.need_solutions()
    (tmp_path / "README.txt").write_text("mine", encoding="utf-8")
    assert main(["notebooks", str(tmp_path)]) == 0
    assert main(["notebooks", str(tmp_path), "--student"]) == 1


def test_the_student_edition_leaves_out_the_corrections(tmp_path):
    assert main(["notebooks", str(tmp_path), "--student"]) == 0
    assert (tmp_path / "04-locked-boxes.ipynb").exists()
    assert not (tmp_path / "corrections.ipynb").exists()


def test_a_full_disk_leaves_no_part_of_a_notebook(tmp_path, monkeypatch):
    def fill(path, contents):
        with open(path, "wb") as file:
            file.write(contents[:100])
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(type(tmp_path), "write_bytes", fill)
    assert main(["notebooks", str(tmp_path)]) == 1
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("page", [page for page in BOOK.notebooks() if "chapters" in page])
def test_a_notebook_says_when_a_rule_has_changed_and_only_then(page, capsys):
    notebook = cells(portable(BOOK, page))
    (rules,), (limits,) = tagged(notebook, "parameters"), tagged(notebook, "limits")
    warning = notebook[notebook.index(limits) + 1].source
    exec(f"{rules.source}\n{limits.source}\n{warning}", names := {})
    assert capsys.readouterr().out == ""
    exec(warning, names | {rules.source.split()[0]: -1})
    assert capsys.readouterr().out.count("The sentences keep the printed numbers.\n") == 1
