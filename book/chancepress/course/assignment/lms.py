"""What Moodle, Canvas and Blackboard take in, and how they name the files that they give out."""

import io
import re
import zipfile
from collections.abc import Iterator
from itertools import product
from typing import Any

from chancegames.reals import typed
from chancepress.course.assignment import spreadsheet
from chancepress.course.assignment.class_list import Student, plain, words
from chancepress.course.assignment.roster import PARTICIPANT, Roster, heading

MOODLE, CANVAS, BLACKBOARD = "Moodle", "Canvas", "Blackboard"
HANDOUT, EVERYONE, UPLOAD, FEEDBACK = "handout.zip", "everyone.ipynb", "upload.csv", "feedback.zip"
TITLE = "Crooked wheel"
_OURS = re.compile(r"(assignment)?a?crookedwheel(andageneroushouse)?(real|totalpts.*|\d*)")
_SENDERS = {  # the name of a file or a folder
    MOODLE: re.compile(r"(?P<name>.*)_(?P<id>\d+)_assignsubmission_"),
    BLACKBOARD: re.compile(r"(?P<name>.*)_(?P<id>[^_]+)_attempt_\d{4}-"),
    CANVAS: re.compile(r"(?P<name>\w+?)_(?:LATE_)?(?P<id>\d+)_\d+_"),
}
_CANVAS = ["student", "id"], ["lastname", "firstname"]  # how its headings begin
Layout = dict[str, Any]


def layout(roster: Roster, keys: list[str], earlier: Layout) -> Layout:
    """All that an upload needs of a roster. Other assignments' marks are left behind."""
    headings = [*map(heading, roster.header)]
    system, kept = "", sorted({*roster.names, *roster.ids})
    ours = [k for k, name in enumerate(headings) if _OURS.fullmatch(name)]
    mark = ours[0] if len(ours) == 1 else None
    most = re.search(r"Total Pts: ([\d.,]+)", "" if mark is None else roster.header[mark])
    out_of = most[1] if most else ""
    if {"identifier", "grade", "lastmodifiedgrade"} <= {*headings}:
        system, mark = MOODLE, headings.index("grade")
        # Uploading a stale comment would erase the one that is in Moodle.
        kept = [k for k, name in enumerate(headings) if name not in ("feedbackcomments", "key")]
        if "maximumgrade" in headings:
            out_of = roster.entries[0].row[headings.index("maximumgrade")]
    elif {"id", "section"} <= {*headings} and headings[:2] in _CANVAS:
        system, kept = CANVAS, [*range(headings.index("section") + 1)]
        out_of = roster.points[mark] if roster.points and mark is not None else ""
    elif {"username", "lastname"} <= {*headings}:
        system = BLACKBOARD
    mark = len(headings) if mark is None else mark
    kept = sorted({*kept, mark})

    def cut(row: list[str]) -> list[str]:
        return [spreadsheet.inert(row[k]) if k in roster.names else row[k] for k in kept]

    header = cut([*roster.header, TITLE])
    rows = {key: cut([*entry.row, ""]) for key, entry in zip(keys, roster.entries)}
    before = earlier["absent"] | earlier["rows"] if earlier.get("header") == header else {}
    return {
        "system": system,
        "header": header,
        "mark": kept.index(mark),
        "out of": float(typed(out_of)) if re.fullmatch(r"\d+([.,]\d+)?", out_of) else 0,
        "rows": rows,
        "absent": {key: row for key, row in before.items() if key not in rows},
    }


def upload(layout: Layout, totals: dict[str, float], most: float) -> bytes:
    """The marks in the roster's layout. One who has left the roster is listed if she has a mark."""
    at, out_of, lines = layout["mark"], layout["out of"] or most, [layout["header"]]
    rows = layout["rows"] | {key: row for key, row in layout["absent"].items() if key in totals}
    if layout["system"] == CANVAS:
        lines.append(["Points Possible", *[""] * (at - 1), f"{out_of:g}"])
    for key, row in rows.items():
        mark = f"{round(totals[key] * out_of / most, 2):g}" if key in totals else ""
        lines.append([*row[:at], mark, *row[at + 1 :]])
    return spreadsheet.contents(lines, for_excel=False)


def for_moodle(files: list[tuple[Student, str, bytes]]) -> bytes:
    """A zip with a named file for each student. Moodle ignores a name with an underscore in it."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for student, name, contents in files:
            called = " ".join(re.findall(r"[^\W_]+", student.called)) or "Student"
            archive.writestr(
                f"{called}_{_participant(student)}_assignsubmission_file/{name}", contents
            )
    return packed.getvalue()


def _participant(student: Student) -> str:
    return re.sub(r"\D", "", student.ids.get(PARTICIPANT, ""))


def senders(files: list[str], students: dict[str, Student]) -> list[tuple[str, str]]:
    """For each file, the label that says who sent it, and her key. Either may be ""."""
    labels = [[*_labels(file.split("/"), students)] for file in files]
    # Anyone's name for a file may look like Canvas's, so those count only among some that are.
    canvas = any(system == CANVAS and len(keys) == 1 for each in labels for system, _, keys in each)
    found = []
    for each in labels:
        sure = [
            (label, keys[0] if len(keys) == 1 else "")
            for system, label, keys in each
            if len(keys) == 1 or system in (MOODLE, BLACKBOARD)
        ]
        unknown = [(label, "") for system, label, _ in each if system == CANVAS and canvas]
        found.append([*sure, *unknown[::-1], ("", "")][0])
    return found


def _labels(parts: list[str], students: dict[str, Student]) -> Iterator[tuple[str, str, list[str]]]:
    """Each system and label in a path, the weightiest first, with the students whom it fits."""
    for (system, pattern), part in product(_SENDERS.items(), parts):
        if found := pattern.match(part):
            name, id = found["name"], plain(found["id"])
            if system == MOODLE:  # whose numbers may be another assignment's
                numbered = [key for key, each in students.items() if _participant(each) == id]
                named = [key for key, each in students.items() if each.answers_to(name)]
                keys = [key for key in named if key in numbered] or named or numbered
            elif system == CANVAS:
                keys = [key for key, each in students.items() if each.ids.get("id") == id]
            else:
                keys = [key for key, each in students.items() if id in each.lasting_ids()]
            yield system, f"{name} {id}", keys
    for part in parts[:-1]:
        yield (
            "",
            part,
            [key for key, each in students.items() if words(part) and each.answers_to(part)],
        )
    for part in parts:
        yield "", part, [key for key in students if key in part]
