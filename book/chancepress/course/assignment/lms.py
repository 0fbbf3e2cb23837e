"""Which learning management system an export comes from, and Moodle's zips of files."""

import io
import re
import zipfile

from chancepress.course.assignment.class_list import Student
from chancepress.course.assignment.roster import Roster

MOODLE, CANVAS, BLACKBOARD = "Moodle", "Canvas", "Blackboard"
HANDOUT, EVERYONE, UPLOAD, FEEDBACK = "handout.zip", "everyone.ipynb", "upload.csv", "feedback.zip"


def system(roster: Roster) -> str:
    """Or "" for any other list of students."""
    headings = roster.headings
    if {"identifier", "grade", "lastmodifiedgrade"} <= {*headings}:
        return MOODLE
    is_canvas = headings[:2] in (["student", "id"], ["lastname", "firstname"])
    if is_canvas and {"id", "section"} <= {*headings}:
        return CANVAS
    return BLACKBOARD if {"username", "lastname"} <= {*headings} else ""


def for_moodle(files: list[tuple[Student, str, bytes]]) -> bytes:
    """A zip with a named file for each student. Moodle ignores a name with an underscore in it."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for student, name, contents in files:
            called = " ".join(re.findall(r"[^\W_]+", student.called)) or "Student"
            folder = f"{called}_{student.participant}_assignsubmission_file"
            archive.writestr(f"{folder}/{name}", contents)
    return packed.getvalue()
