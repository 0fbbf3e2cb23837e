"""The roster, as Moodle, Canvas, Blackboard or a spreadsheet exports it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from chancepress.course.assignment import spreadsheet
from chancepress.course.assignment.spreadsheet import Row
from chancepress.refusal import Refusal

MAX_STUDENTS = 2_000
# Headings, as `heading` leaves them, in order of preference.
NAMES = ("student", "name", "fullname", "studentname")
FIRST_NAMES = ("firstname", "givenname", "forename", "first")
LAST_NAMES = ("lastname", "surname", "familyname", "last")
ROW, PARTICIPANT, EMAIL = "row", "participant", "email"
IDS = {  # and the kind of each
    **dict.fromkeys(("sisuserid", "idnumber", "studentid", "studentnumber"), "number"),
    **dict.fromkeys(("id", "userid"), "id"),
    **dict.fromkeys(("username", "sisloginid"), "login"),
    **dict.fromkeys(("emailaddress", "email"), EMAIL),
    "identifier": PARTICIPANT,
}
POINTS = "points possible"
NOT_STUDENTS = (POINTS, "student, test", "test student")  # rows that Canvas adds
PREVIEW = "_previewuser"  # and Blackboard


@dataclass(frozen=True)
class Entry:
    name: str
    ids: dict[str, str]  # by kind, the most trusted first
    row: Row
    key: str  # from a column of that name, by which the instructor settles a doubt

    @property
    def is_anonymous(self) -> bool:
        return self.name == self.ids.get(PARTICIPANT)


@dataclass(frozen=True)
class Roster:
    header: Row
    names: list[int]  # the columns that hold names
    ids: list[int]
    points: Row  # what Canvas says each column is out of
    entries: list[Entry]
    named_columns: tuple[list[str], list[str]]  # the headings that she gave for names and for IDs

    @property
    def headings(self) -> list[str]:
        return [*map(heading, self.header)]


def read(path: Path, name_columns: Sequence[str] = (), id_columns: Sequence[str] = ()) -> Roster:
    named, numbered = ([*map(heading, given)] for given in (name_columns, id_columns))
    wanted = " and ".join(map(repr, [*name_columns, *id_columns]))
    if not named:
        wanted += " and " * bool(wanted) + (
            "a Name or Student column, or First name and Last name. Name other headings with "
            "--name-column and --id-column"
        )

    def is_header(row: Row) -> bool:
        headings = {*map(heading, row)}
        is_anonymous = {"identifier", "grade"} <= headings
        return {*named, *numbered} <= headings and bool(named or _names(row) or is_anonymous)

    header, rows = spreadsheet.read(path, is_header, wanted)
    for row in rows:
        if any(row[len(header) :]):
            raise Refusal(
                f"{path}: the row {', '.join(row)!r} has more entries than there are headings. "
                "Put quotation marks round a name that has a comma in it"
            )
    headings = [*map(heading, header)]
    names = [*map(headings.index, named)] or _names(header)
    kinds = {name: IDS.get(name, name) for name in [*numbered, *IDS] if name in headings}
    ids = {headings.index(name): kind for name, kind in kinds.items()}
    for k in ids:
        given = [row[k] for row in rows if row[k] and row != header]
        if all(re.fullmatch(r"\d+", id) and int(id) <= 2 * len(rows) for id in given):
            ids[k] = ids[k] if "section" in headings else ROW  # Canvas's own are never row numbers
        if rounded := [id for id in given if re.fullmatch(r"\d[.,]?\d*E\+\d+", id)]:
            raise Refusal(f"{path}: a spreadsheet has rounded the ID {rounded[0]}. Use the export")

    entries, points = [], []
    for row in rows:
        name = _tidy(" ".join(row[k] for k in names))
        found: dict[str, str] = {}
        for k in (k for k in ids if row[k] and (ids[k] != EMAIL or "@" in row[k])):
            found.setdefault(EMAIL if "@" in row[k] else ids[k], _tidy(row[k]))
        if name.casefold() == POINTS:
            points = row
        words = " ".join([name, *found.values()]).casefold()
        if row != header and name.casefold() not in NOT_STUDENTS and PREVIEW not in words:
            key = row[headings.index("key")].casefold() if "key" in headings else ""
            if re.search(r"\w", words):
                entries.append(Entry(name or min(found.values()), found, row[: len(header)], key))
    if not 0 < len(entries) <= MAX_STUDENTS:
        raise Refusal(f"{path} lists {len(entries):,} students: give from 1 to {MAX_STUDENTS:,}")
    seen = set()
    for entry in entries:
        if (label := next(iter(entry.ids.values()), entry.name)).casefold() in seen:
            raise Refusal(
                f"{path} lists {label!r} more than once: remove the repeat, "
                "or give each student a different entry in a column headed ID"
            )
        seen.add(label.casefold())
    return Roster(header, names, [*ids], points, entries, ([*name_columns], [*id_columns]))


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def heading(text: str) -> str:
    return re.sub(r"[\W_]", "", _tidy(text).casefold())


def _names(header: Row) -> list[int]:
    headings = [*map(heading, header)]

    def find(names: tuple[str, ...]) -> list[int]:
        return [headings.index(name) for name in names if name in headings][:1]

    first, last = find(FIRST_NAMES), find(LAST_NAMES)
    return (first or find(NAMES)) + last if last else find(NAMES) or first
