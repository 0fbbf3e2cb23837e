"""Marking again keeps all that the instructor typed."""

import openpyxl
import pytest

from chancepress.cli import main
from support import classroom, needs, stored


@pytest.fixture
def folder(tmp_path):
    """A class that the last release marked: Ann has 70.5 with typed marks, and Béa 58."""
    needs.module("otter")
    return stored.unpacked("1.1.0", tmp_path) / "class"


def graded(folder):
    assert main(["grade", str(folder), "--secret=quince"]) == 0
    return classroom.gradebook(folder)


def test_every_cell_that_she_types_is_kept_and_an_emptied_one_is_worked_out_again(folder):
    graded(folder)
    ann = {"name": "Anne Ames", "total": "66", "notes": "seen; agreed", "comments": "Très bien"}
    bea = {"penalty": "10%", "q9": "2,5", "id": "B-1", "mine": "x"}
    cy = {"notes": "nothing handed in, ill", "q1": "0"}
    classroom.type_in(folder, **{"Ann Ames": ann, "Béa Brun": bea, "Cy Cole": cy})
    for _ in range(2):
        rows = graded(folder)
        notes = "seen; agreed; the total is as you typed it, though the marks come to 70.5"
        assert rows["Anne Ames"].items() >= (ann | {"notes": notes}).items()
        assert rows["Béa Brun"].items() >= (bea | {"total": "54.45"}).items()
        assert rows["Cy Cole"]["notes"] == "nothing handed in, ill; nothing handed in"
        assert rows["Cy Cole"]["total"] == "0"
    (page,) = folder.glob("feedback/Ann-*")
    assert "for Anne Ames" in (text := page.read_text("utf-8")) and "agreed" not in text
    classroom.type_in(folder, **{"Anne Ames": {"total": "", "penalty": "-5"}})
    assert graded(folder)["Anne Ames"]["total"] == "65.5"
    assert main(["grade", str(folder), "--secret=other"]) == 1


def test_what_she_typed_in_the_first_format_is_told_from_what_it_wrote(folder):
    ann = {"name": "Anne Ames", "total": "66", "penalty": "5", "comments": "Très bien"}
    bea = {"q9": "4", "notes": "late"}  # so her total is stale, and not typed
    classroom.type_in(folder, "cp1252", **{"Ann Ames": ann, "Béa Brun": bea})
    rows = graded(folder)
    kept = [rows["Anne Ames"][name] for name in ("total", "penalty", "your penalty", "comments")]
    assert kept == ["66", "", "5", "Très bien"]
    assert [rows["Béa Brun"][name] for name in ("total", "notes")] == ["62", "late"]
    assert rows["Cy Cole"]["notes"] == "nothing handed in"


def test_marks_stand_when_the_notebook_has_gone_and_a_lost_heading_is_refused(folder, capsys):
    graded(folder)
    (folder / "back" / "Bea.ipynb").unlink()
    classroom.type_in(folder, **{"Béa Brun": {"q1": ""}})
    assert graded(folder)["Béa Brun"]["total"] == "58"
    book = folder / "gradebook.csv"
    book.write_bytes(book.read_bytes().replace(b",q4,", b",q4 (of 10),"))
    assert main(["grade", str(folder), "--secret=quince"]) == 1
    assert "no column headed q4" in capsys.readouterr().err


@pytest.mark.parametrize("cells", [{"q4": "100"}, {"q1": "-1"}, {"q4": "7/10"}, {"total": "705"}])
def test_a_mark_that_cannot_be_right_is_refused_and_the_file_is_left_alone(folder, cells, capsys):
    classroom.type_in(folder, **{"Ann Ames": cells})
    before = (folder / "gradebook.csv").read_bytes()
    assert main(["grade", str(folder), "--secret=quince"]) == 1
    assert "for Ann Ames, is not a number from 0 to" in capsys.readouterr().err
    assert (folder / "gradebook.csv").read_bytes() == before


def test_marks_that_she_saves_in_a_workbook_count_and_a_clash_is_refused(folder, capsys):
    rows = [*graded(folder).values()]
    sheet = (book := openpyxl.Workbook()).active
    for line in [[*rows[0]], *([*row.values()] for row in rows)]:
        sheet.append(line)

    def save(column, value, format="General"):
        sheet.cell(3, [*rows[0]].index(column) + 1, value).number_format = format
        book.save(folder / "gradebook.xlsx")

    save("q9", 2)
    save("penalty", 0.1, "0%")
    assert graded(folder)["Béa Brun"]["total"] == "54"
    assert "not a notebook" not in capsys.readouterr().out
    classroom.type_in(folder, **{"Béa Brun": {"q9": "4"}})
    save("penalty", "")
    assert graded(folder)["Béa Brun"]["total"] == "62"
    save("q9", 3)
    assert main(["grade", str(folder), "--secret=quince"]) == 1
    assert "gradebook.csv has '4' and gradebook.xlsx has '3'" in capsys.readouterr().err
