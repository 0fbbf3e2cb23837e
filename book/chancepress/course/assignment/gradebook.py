"""`gradebook.csv`: a row for each student, which keeps whatever the instructor has typed in it.

The column `automatic` records what the program last wrote in a row. Whatever differs is hers.
"""

import re
import zlib
from itertools import product
from pathlib import Path

from chancegames.reals import typed
from chancepress import files
from chancepress.course.assignment import class_list, spreadsheet
from chancepress.course.assignment.class_list import Student
from chancepress.course.assignment.master import Master
from chancepress.refusal import Refusal

NAME = "gradebook.csv"
AUTOMATIC, YOURS = "automatic", "yours"
TEXTS = ("name", "id", "file")
Row = dict[str, str]
# The notes that format 1 wrote, of which it kept no record.
_FIRST_NOTES = re.compile(
    r"the notebook is just as it was issued|no notebook was found|duplicates, of which .*\)"
    r"|.* was not marked, because it is .* (MB|notebook)|it was not issued .* own games"
    r"|marking was given up, .* hand|.* (syntax error|stopped Python|more than \S+ (MB|seconds))"
)


def columns(master: Master) -> list[str]:
    marks = [*master.marks, "penalty", "total"]
    return ["name", "id", *marks, "comments", "file", "notes", AUTOMATIC, "key"]


def read(path: Path, master: Master, students: dict[str, Student]) -> dict[str, Row]:
    """The rows of an earlier gradebook, by key. A mark that cannot be right is refused."""
    if not path.exists():
        return {}
    first_format = b"total=" not in path.read_bytes().replace(b"\0", b"")
    wanted = f"the columns key and {AUTOMATIC}"
    header, lines = spreadsheet.read(path, {"key", AUTOMATIC}.issubset, wanted, first_format)
    for name in (name for name in [*master.marks, "total", "name"] if name not in header):
        raise Refusal(f"{path} has no column headed {name}: put that heading back")
    header += [""] * (max(map(len, [header, *lines])) - len(header))
    if first_format:  # in which a column of this name was her own, and never counted
        header = ["your penalty" if name == "penalty" else name for name in header]
    header = [
        name if name and header.index(name) == k else f"column {k + 1}"
        for k, name in enumerate(header)
    ]
    rows: dict[str, Row] = {}
    most = master.marks | dict.fromkeys(("penalty", "total"), sum(master.marks.values()))
    for number, line in enumerate(lines):
        row = dict.fromkeys(columns(master), "") | dict(zip(header, line))
        if row["key"] in rows:
            raise Refusal(f"{path} has two rows for {row['name']}: remove one")
        rows[row["key"] or f"row {number}"] = row
        for column in most if row["key"] else ():
            mark = number_in(row[column].strip("-−% ") if column == "penalty" else row[column])
            if mark is None or not 0 <= mark <= most[column]:
                raise Refusal(
                    f"{path}: {row[column]!r}, under {column} for {row['name']}, is not a number "
                    f"from 0 to {most[column]:g}" + ". Put words under comments" * (mark is None)
                )
        if first_format and row["key"]:
            _upgrade(master, row, students.get(row["key"]))
    return rows


def _upgrade(master: Master, row: Row, student: Student | None) -> None:
    """Format 1 recorded only the coding marks. Its total may predate marks typed since."""
    record = _record(row)
    was = {"name": student.name, "id": student.id} if student else {}
    record |= {name: _check(spreadsheet.inert(was.get(name, row[name]))) for name in TEXTS}
    record["notes"] = ",".join(_check(n) for n in _notes(row) if _FIRST_NOTES.fullmatch(n))
    marks = ({number_in(row[q]) or 0, number_in(record.get(q, "")) or 0} for q in master.marks)
    total = number_in(row["total"]) or 0
    ours = any(abs(sum(each) - total) < 1e-3 for each in product(*marks))
    record["total"] = f"{total:g}" if ours else YOURS
    row[AUTOMATIC] = " ".join(map("=".join, record.items()))


def number_in(cell: str) -> float | None:
    try:
        return None if "/" in cell else float(typed(cell or "0"))  # 7/10 is not seven tenths
    except (ValueError, OverflowError):
        return None


def _record(row: Row) -> dict[str, str]:
    return dict(part.partition("=")[::2] for part in row.get(AUTOMATIC, "").split())


def standing(master: Master, row: Row) -> Row:
    """The coding marks that the program last gave, where they are on record, and their file."""
    record = _record(row)
    return {q: record[q] for q in master.tests if record.get(q, YOURS) != YOURS} | {
        "file": row["file"]
    }


def _check(text: str) -> str:
    """A checksum, blind to what a spreadsheet does to a cell by itself."""
    return f"{zlib.crc32(class_list.plain(text.lstrip(chr(39))).encode()):x}"


def _notes(row: Row) -> list[str]:
    return [note.strip() for note in row.get("notes", "").split(";") if note.strip()]


def typed_in(master: Master, row: Row) -> Row:
    """The cells of a row that are the instructor's."""
    record = _record(row)
    hers = {name: text for name, text in row.items() if name not in (AUTOMATIC, "key")}
    for name in TEXTS:
        if _check(row.get(name, "")) == record.get(name):
            hers[name] = ""
    for name in [*master.tests, "total"]:
        if number_in(row.get(name, "")) == number_in(record.get(name) or YOURS):
            hers[name] = ""
    ours = record.get("notes", "").split(",")
    hers["notes"] = "; ".join(note for note in _notes(row) if _check(note) not in ours)
    return {name: text for name, text in hers.items() if text}


def merged(master: Master, fresh: Row, notes: list[str], earlier: Row) -> tuple[Row, list[str]]:
    """A student's row, `fresh` wherever the instructor has not typed, and the program's notes."""
    hers = typed_in(master, earlier)
    row = dict.fromkeys([*columns(master), *earlier], "")
    row |= {name: spreadsheet.inert(text) for name, text in fresh.items()}
    record = {name: _check(row[name]) for name in TEXTS}
    row |= hers
    if given := [number_in(row[question]) or 0 for question in master.marks if row[question]]:
        penalty = number_in(row["penalty"].strip("-−% ")) or 0
        penalty *= sum(given) / 100 if row["penalty"].endswith("%") else 1
        total = max(round(sum(given) - penalty, 2), 0)
        row["total"] = hers.get("total", f"{total:g}")
        if number_in(row["total"]) != total:
            notes = [*notes, f"the total is as you typed it, though the marks come to {total:g}"]
    marks = [name for name in [*master.tests, "total"] if row[name] or name == "total"]
    record |= {name: YOURS if name in hers else row[name] for name in marks}
    notes = [spreadsheet.inert(note.replace(";", ",")) for note in notes]
    record["notes"] = ",".join(map(_check, notes))
    row["notes"] = "; ".join(filter(None, [hers.get("notes"), *notes]))
    row[AUTOMATIC] = " ".join(map("=".join, record.items()))
    return row, notes


def write(path: Path, master: Master, rows: list[Row]) -> None:
    header = list(dict.fromkeys([*columns(master), *(name for row in rows for name in row)]))
    lines = [[row.get(name, "") for name in header] for row in rows]
    files.replace(path, spreadsheet.contents([header, *lines]))
