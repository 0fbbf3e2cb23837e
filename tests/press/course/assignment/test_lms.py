"""From each system's roster to the files that go back to it."""

import csv
import io
import os
import re
import zipfile

import nbformat
import pytest
from bs4 import BeautifulSoup

from chancepress.cli import main
from chancepress.course.assignment import roster, senders, submissions, upload
from chancepress.course.assignment.class_list import ClassList
from chancepress.refusal import Refusal
from support import classroom, needs

SECRET = "--secret=quince"
ZOE, BO = "Zoë Ash_4_assignsubmission_file", "Bo Birch_1_assignsubmission_file"
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (31),Assignment 3 (32),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,20.00,(read only)
Zoë Ash,901,007,zash,A,4,,80
Bo Birch,902,008,bbirch,A,3,,60
"""
ANONYMOUS = re.sub(r'(?m)^([^,]+),"[^"]+",[^,]+', r"\1", classroom.WORKSHEET)


def issue(tmp_path, text):
    needs.module("otter")
    (path := tmp_path / "roster.csv").write_text(text, encoding="utf-8-sig")
    assert main(["assignment", str(tmp_path / "class"), "--roster", str(path), SECRET]) == 0
    return tmp_path / "class"


def zipped(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return packed.getvalue()


def graded(folder, handed_in, *options, export=None):
    (folder / "all_2026_12_29.zip").write_bytes(zipped(handed_in))
    text = export or (folder.parent / "roster.csv").read_text("utf-8")
    (folder / "export.csv").write_text(text, encoding="utf-8")
    assert main(["grade", str(folder), SECRET, f"--export={folder}/export.csv", *options]) == 0
    upload = [*csv.reader((folder / "upload.csv").read_text("utf-8").splitlines())]
    return classroom.gradebook(folder), upload


def done(contents, tmp_path, own=True, slips=(), **written):
    (path := tmp_path / "work.ipynb").write_bytes(contents)
    classroom.work(path, own, slips)
    classroom.write(path, **written)
    return path.read_bytes()


def test_moodle_from_the_worksheet_to_the_marks_and_the_feedback(tmp_path, capsys):
    issue(tmp_path, classroom.GRADES)
    folder = issue(tmp_path, classroom.WORKSHEET)
    assert len([*folder.glob("*-*.ipynb")]) == 2 and "Added" not in capsys.readouterr().out
    with zipfile.ZipFile(folder / "handout.zip") as handout:
        issued = {name.split("/")[0]: handout.read(name) for name in handout.namelist()}
    assert [*issued] == [ZOE, BO]
    hostile = r"<script>go()</script> $v_0 = \frac{c}{2} \text{<img src=x>}$ ![](http://x/y)"
    hostile += " With $1 she wins 50% of the time, so the floor is $2."
    draft = done(issued[ZOE], tmp_path, q4="To do, at very great length. " * 9)
    final = done(issued[ZOE], tmp_path, q4=hostile)
    rows, upload = graded(
        folder,
        {
            f"{ZOE}/work.zip": zipped(
                {"draft.ipynb": draft, "final.ipynb": final, ".DS_Store": ""}
            ),
            f"{ZOE}/notes.pdf": b"",
            "stray.docx": b"",
        },
    )
    assert rows["Zoë Ash"]["file"] == f"all_2026_12_29.zip/{ZOE}/work.zip/final.ipynb"
    assert "notes.pdf was not marked" in rows["Zoë Ash"]["notes"]
    assert rows["Bo Birch"]["notes"] == "nothing handed in"
    assert re.findall(r"\S+(?= was not marked)", capsys.readouterr().out)[0].endswith("/stray.docx")
    header = "Identifier,Full name,Email address,Status,Grade,Maximum grade,Last modified (grade)"
    assert upload[0] == header.split(",")
    marks = [(row[0], row[4], row[6]) for row in upload[1:]]
    assert marks == [("Participant 4", "35", "-")]  # out of 50
    with zipfile.ZipFile(folder / "feedback.zip") as feedback:
        assert "recorded as 35 out of 50" in feedback.read(f"{ZOE}/feedback.html").decode()
        assert "for Bo Birch" in feedback.read(f"{BO}/feedback.html").decode()

    page = BeautifulSoup((folder / "written.html").read_bytes(), "html.parser")
    assert [heading["id"] for heading in page.select("h2")] == ["q4", "q8", "q9"]
    assert "the recursion, derived from indifference (4)" in page.select_one(".rubric").text
    assert [name.contents[0].strip() for name in page.select("h3")] == [*rows] * 3
    answer = page.select("article")[1]
    assert answer.p.text.startswith("<script>go()</script>") and answer.select("math mfrac")
    assert answer.p.text.endswith("With $1 she wins 50% of the time, so the floor is $2.")
    assert "To do" in answer.details.text and not page.select("script, img, article a")


@pytest.mark.parametrize("way", ["folder", "file name", "stranger"])
def test_a_friends_notebook_counts_for_neither(tmp_path, way):
    folder = issue(tmp_path, classroom.WORKSHEET)
    hers = next(folder.glob("Zo*.ipynb")).read_bytes()
    copy = {
        "folder": f"{BO}/a.ipynb",
        "file name": next(folder.glob("Bo*.ipynb")).name,
        "stranger": "Al Alder_7_assignsubmission_file/a.ipynb",
    }[way]
    handed_in = {
        f"{ZOE}/a.ipynb": done(hers, tmp_path, False),
        copy: done(hers, tmp_path),
    }
    rows, _ = graded(folder, handed_in)
    assert [row["total"] for row in rows.values()] == ["", "52"]
    for name in ["Zoë Ash"] if way == "stranger" else rows:
        assert re.search("games of Zoë Ash, and came from (Bo|Al)", rows[name]["notes"])
    assert "Birch" not in next(folder.glob("feedback/Zo*")).read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "names", "expected"),
    [
        (
            CANVAS,
            ["ashzoë_LATE_901_5001_everyone.ipynb", "birchbo_902_5002_everyone.ipynb"],
            [
                ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Assignment 3 (32)"],
                ["Points Possible", "", "", "", "", "20"],
                ["Zoë Ash", "901", "007", "zash", "A", "14"],
                ["Bo Birch", "902", "008", "bbirch", "A", "10.4"],
            ],
        ),
        (
            classroom.BLACKBOARD,
            [f"Wheel_{name}_attempt_2026-10-01-09-00-00_a.ipynb" for name in ("zash", "bbirch")],
            [
                next(csv.reader(classroom.BLACKBOARD.splitlines())),
                ["Ash", "Zoë", "zash", "007", "70"],
                ["Birch", "Bo", "bbirch", "008", "52"],
            ],
        ),
    ],
    ids=["Canvas", "Blackboard"],
)
def test_one_notebook_serves_a_class_that_has_no_handout(tmp_path, text, names, expected, capsys):
    common = (issue(tmp_path, text) / "everyone.ipynb").read_bytes()
    assert not re.search(rb"Birch|bbirch|\b00[78]\b", common)
    work = done(common, tmp_path, slips=[('MY_ID = ""', 'MY_ID = " 7"')], q4="By symmetry")
    column = ["--column=assignment 3"] * (text is CANVAS)
    rows, upload = graded(
        tmp_path / "class", dict.fromkeys(names, work), *column
    )  # Bo types her ID too
    assert upload == expected and "came from Bo Birch" in rows["Bo Birch"]["notes"]
    assert (tmp_path / "class" / "written.html").read_text("utf-8").count("By symmetry") == 2
    assert ("it was late" in rows["Zoë Ash"]["notes"]) == (text is CANVAS)

    cells = [c.source for c in nbformat.reads(common.decode(), 4).cells if c.cell_type == "code"]
    with pytest.raises(ValueError, match="'zsah' is not on the class list"):
        exec(cells[1] + "\nown('MY_WHEEL')", {"MY_ID": "zsah"})
    exec(cells[1], {"MY_ID": "zash"})
    assert "These games are for Z. A." in capsys.readouterr().out


def test_a_failed_easy_case_tells_her_the_error(tmp_path, capsys):
    for path in issue(tmp_path, classroom.CANVAS).glob("*.ipynb"):
        cells = nbformat.read(path, 4).cells
        exec(
            next(c.source for c in cells if "def easy_case" in c.source) + "\neasy_case('q1', 0)",
            {"MY_ID": ""},
        )
        assert "q1: not yet. The easy case gave TypeError(" in capsys.readouterr().out


def exported(tmp_path, text, column=""):
    (path := tmp_path / "export.csv").write_text(text, encoding="utf-8")
    found = roster.read(path)
    return upload.read(found, [entry.name[0] for entry in found.entries], column, 100)


@pytest.mark.parametrize(
    ("text", "header"),
    [
        (
            "Student,ID,Section,Crooked wheel quiz (31),Crooked wheel (32)\nPoints Possible,,,5,9",
            "Student,ID,Section,Crooked wheel (32)",
        ),
        ("Section,Name,ID,Quiz,Tutor", "Name,ID,Crooked wheel"),
    ],
)
def test_marks_go_in_this_assignments_column_beside_the_students_name(tmp_path, text, header):
    lines = exported(tmp_path, f"{text}\nA,101,102,,\n").contents({}).decode().splitlines()
    assert next(csv.reader(lines)) == header.split(",")


@pytest.mark.parametrize(
    ("text", "column", "words"),
    [
        (CANVAS, "", "--column with one of: Quiz 1; Assignment 3$"),
        (CANVAS.replace("20.00", ""), "Assignment 3", "does not say what the marks are out of"),
        (classroom.WORKSHEET.replace("50.00", ""), "", "does not say what the marks are out of"),
        (classroom.BLACKBOARD.replace(" |55", ""), "", "no column for a score"),
    ],
    ids=["which", "Canvas", "Moodle", "Blackboard"],
)
def test_no_scale_and_no_column_is_guessed(tmp_path, text, column, words):
    with pytest.raises(Refusal, match=words):
        exported(tmp_path, text, column)


def test_an_excusal_or_a_mark_entered_by_hand_is_left_alone_and_our_own_is_replaced(
    tmp_path, capsys
):
    folder = issue(tmp_path, CANVAS + "Al Alder,903,009,aalder,A,,,\nCy Cole,904,010,cc,A,,,\n")
    graded(folder, {}, "--column=Assignment 3")
    classroom.type_in(
        folder, **{name: {"q4": "10"} for name in ("Zoë Ash", "Bo Birch", "Al Alder")}
    )
    export = (tmp_path / "roster.csv").read_text("utf-8")
    export = export.replace("4,,80", "4,EX,80").replace("3,,60", "3,15.00,60")
    _, lines = graded(folder, {}, export=export)
    assert [(line[0], line[-1]) for line in lines[2:]] == [("Al Alder", "2")]
    said = capsys.readouterr().out
    assert "Bo Birch (already has 15.00, which is not ours); Zoë Ash (excused)" in said
    classroom.type_in(folder, **{"Al Alder": {"q4": "5"}})
    _, lines = graded(folder, {}, export=export.replace("aalder,A,,,", "aalder,A,,2.00,"))
    assert [(line[0], line[-1]) for line in lines[2:]] == [("Al Alder", "1")]


def test_the_upload_needs_a_fresh_export_and_follows_its_maximum_and_its_names(tmp_path, capsys):
    folder = issue(tmp_path, ANONYMOUS)
    with zipfile.ZipFile(folder / "handout.zip") as handout:
        work = done(handout.read(handout.namelist()[0]), tmp_path)
    handed_in = {"Participant_4_assignsubmission_file/a.ipynb": work}
    assert [row[:3:2] for row in graded(folder, handed_in)[1][1:]] == [["Participant 4", "35"]]
    revealed = classroom.WORKSHEET.replace("50.00", "20.00").replace(
        "No submission", "2 days late", 1
    )
    rows, lines = graded(folder, handed_in, export=revealed)
    assert ({*rows}, lines[1][4]) == ({"Zoë Ash", "Bo Birch"}, "14")
    said = capsys.readouterr().out
    assert "upload.csv is out of 20" in said and "Zoë Ash: it was late" in said
    assert "Still to be marked, in written.html: Zoë Ash (q4, q8, q9)" in said
    os.utime(folder / "export.csv", (0, 0))
    assert main(["grade", str(folder), SECRET, f"--export={folder}/export.csv"]) == 1
    assert main(["grade", str(folder), SECRET]) == 0
    assert not (folder / "upload.csv").exists() and "--export FILE" in capsys.readouterr().out


def test_under_a_marking_workflow_she_is_told_and_given_another_way(tmp_path, capsys):
    folder = issue(tmp_path, classroom.WORKSHEET.replace("Status", "Marking workflow state"))
    assert "marking workflow students cannot see it" in capsys.readouterr().out
    assert (folder / "everyone.ipynb").exists()


@pytest.mark.parametrize(
    ("file", "who"),
    [
        ("शर्माआरती_LATE_901_5001_a.ipynb", "Jo Smith"),
        ("anon_902_5001_a.ipynb", "Al Smith"),
        ("Wheel_2_j_smith_attempt_2026-10-01-09-00-00_a.ipynb", "Jo Smith"),
        ("Wheel_2_smith_attempt_2026-10-01-09-00-00_a.ipynb", "Al Smith"),
        ("Wheel_2_k_smith_attempt_2026-10-01-09-00-00_a.ipynb", None),
    ],
)
def test_a_files_name_gives_its_sender(tmp_path, file, who):
    text = "Name,ID,Username\nJo Smith,901,j_smith\nAl Smith,902,smith\nBo Birch,903,bo\n"
    (listed := ClassList()).enrol(exported(tmp_path, text).roster.entries, "word")
    others = [f"Wheel_2_{name}_attempt_2026-10-01-09-00-00_b.ipynb" for name in ("bo", "smith")]
    sender, *_ = senders.identify([file, *others], listed.students)
    assert (listed.students[sender.key].name if sender.key else None) == who


def test_the_later_of_two_counts_and_receipts_and_anonymous_names_are_no_fault(tmp_path):
    common = (issue(tmp_path, classroom.BLACKBOARD) / "everyone.ipynb").read_bytes()
    early, late, his = (
        done(common, tmp_path, slips=[('MY_ID = ""', f'MY_ID = "{id}"')], q4=answer)
        for id, answer in (("zash", "Long, and wrong. " * 9), ("zash", "Right."), ("bbirch", "A"))
    )
    first, second = (f"Wheel_zash_attempt_2026-10-0{day}-09-00-00" for day in (1, 2))
    handed_in = {f"{first}_z.ipynb": early, f"{second}_a.ipynb": late, f"{first}.txt": b"receipt"}
    rows, _ = graded(tmp_path / "class", handed_in | {"anon_Ab3xY_5001_a.ipynb": his})
    assert rows["Zoë Ash"]["file"].endswith("_a.ipynb") and ".txt" not in rows["Zoë Ash"]["notes"]
    assert (rows["Bo Birch"]["total"], rows["Bo Birch"]["notes"]) == ("70", "")


def test_a_pasted_photo_is_shown_and_an_overwritten_prompt_loses_no_answer(tmp_path):
    folder, photo = issue(tmp_path, classroom.WORKSHEET), "data:image/png;base64,iVBORw0KGgo="
    handed_in = {}
    for sender in ZOE, BO:
        hers = next(folder.glob(f"{sender[:2]}*.ipynb")).read_bytes()
        notebook = nbformat.reads(done(hers, tmp_path, q8=f"See ![image.png]({photo})").decode(), 4)
        next(c for c in notebook.cells if "**Question 9**" in c.source).source = "A card."
        for k, cell in enumerate(notebook.cells if sender is BO else ()):
            cell.id = f"renamed-{k}"
        handed_in[f"{sender}/a.ipynb"] = nbformat.writes(notebook)
    graded(folder, handed_in)
    page = BeautifulSoup((folder / "written.html").read_bytes(), "html.parser")
    *_, his_8, her_8, his_9, her_9 = page.select("article")
    assert her_8.img["src"] == photo and "base64" not in her_8.text and "A card" not in her_8.text
    assert "A card." in her_9.text and "is gone" not in her_9.text
    assert all("question 9 is gone" in each.text for each in (his_8, his_9))


def test_a_late_student_is_named_and_an_edited_notebook_is_kept(tmp_path, capsys):
    folder = issue(tmp_path, classroom.CANVAS)
    classroom.write(folder / "everyone.ipynb", q4="A hint")
    issue(tmp_path, classroom.CANVAS + "Al Alder,904,009,aalder,A,,\n")
    assert "Added: Al Alder\n" in (said := capsys.readouterr().out) and "everyone-new" in said
    assert b"A hint" in (folder / "everyone.ipynb").read_bytes()


def test_a_zip_past_the_limits_or_damaged_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(submissions, "ZIP_MB", 1)
    deep = zipped({"a.zip": zipped({"b.zip": zipped({"c.zip": zipped({"d.ipynb": "{}"})})})})
    files = {"deep": deep, "large": zipped({"x.ipynb": " " * 2_000_000}), "torn": deep[:50]}
    for name, contents in files.items():
        (tmp_path / f"{name}.zip").write_bytes(contents)
    faults = {each.file: each.fault[:17] for each in submissions.find(tmp_path, set())}
    assert faults == {
        "deep.zip/a.zip/b.zip/c.zip": "it is past the li",
        "large.zip": "it is past the li",
        "torn.zip": "it is damaged, or",
    }
