"""`gradebook.csv`: a row for each student, which keeps whatever the instructor has typed in it.

The column `automatic` records what the program last wrote in a row. Whatever differs is hers.
"""

import zlib
from pathlib import Path

from chancepress import files
from chancepress.course.assignment import class_list, spreadsheet
from chancepress.course.assignment.master import Master
from chancepress.course.assignment.spreadsheet import number_in
from chancepress.refusal import Refusal

NAME, WORKBOOK = "gradebook.csv", "gradebook.xlsx"
AUTOMATIC, YOURS = "automatic", "yours"
TEXTS = ("name", "id", "file")
Row = dict[str, str]


def columns(master: Master) -> list[str]:
    marks = [*master.marks, "penalty", "total"]
    return ["name", "id", *marks, "comments", "file", "notes", AUTOMATIC, "key"]


def read_table(path: Path, western: bool) -> tuple[list[str], list[list[str]]]:
    wanted = f"the columns key and {AUTOMATIC}"
    return spreadsheet.read(path, {"key", AUTOMATIC}.issubset, wanted, western)


def checked_rows(
    path: Path, master: Master, header: list[str], lines: list[list[str]]
) -> dict[str, Row]:
    """The rows, by key. A mark that cannot be right is refused."""
    if lost := [name for name in [*master.marks, "total", "name"] if name not in header]:
        raise Refusal(f"{path} has no column headed {lost[0]}: put that heading back")
    header = header + [""] * (max(map(len, [header, *lines])) - len(header))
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
    return rows


def take_changes(
    master: Master, rows: dict[str, Row], workbook: dict[str, Row], before: dict[str, Row]
) -> dict[str, Row]:
    """Put in `rows` what she has changed in a workbook, and return all her cells there."""
    typed = {key: typed_in(master, row) for key, row in workbook.items()}
    for key, cells in typed.items():
        row, earlier = rows.setdefault(key, workbook[key]), before.get(key, {})
        hers = typed_in(master, row)
        for name in cells.keys() | earlier.keys():
            new, old, here = (each.get(name, "") for each in (cells, earlier, hers))
            if new == old or _alike(new, here):
                continue
            if here and not _alike(here, old):
                raise Refusal(
                    f"under {name} for {row['name']}, {NAME} has {here!r} and {WORKBOOK} has "
                    f"{new!r}. Make them agree"
                )
            row[name] = new
    return typed


def _alike(one: str, other: str) -> bool:
    return one == other or (bool(one and other) and number_in(one) == number_in(other) is not None)


def record_of(row: Row) -> dict[str, str]:
    return dict(part.partition("=")[::2] for part in row.get(AUTOMATIC, "").split())


def standing(master: Master, row: Row) -> Row:
    """The coding marks that the program last gave, where they are on record, and their file."""
    record = record_of(row)
    return {q: record[q] for q in master.tests if record.get(q, YOURS) != YOURS} | {
        "file": row.get("file", "")
    }


def checksum(text: str) -> str:
    """A checksum, blind to what a spreadsheet does to a cell by itself."""
    return f"{zlib.crc32(class_list.plain(text.lstrip(chr(39))).encode()):x}"


def notes_of(row: Row) -> list[str]:
    return [note.strip() for note in row.get("notes", "").split(";") if note.strip()]


def typed_in(master: Master, row: Row) -> Row:
    """The cells of a row that are the instructor's."""
    record = record_of(row)
    hers = {name: text for name, text in row.items() if name not in (AUTOMATIC, "key")}
    for name in TEXTS:
        if checksum(row.get(name, "")) == record.get(name):
            hers[name] = ""
    for name in [*master.tests, "total"]:
        if number_in(row.get(name, "")) == number_in(record.get(name) or YOURS):
            hers[name] = ""
    ours = record.get("notes", "").split(",")
    hers["notes"] = "; ".join(note for note in notes_of(row) if checksum(note) not in ours)
    return {name: text for name, text in hers.items() if text}


def merged(master: Master, fresh: Row, notes: list[str], earlier: Row) -> tuple[Row, list[str]]:
    """A student's row, `fresh` wherever the instructor has not typed, and the program's notes."""
    hers = typed_in(master, earlier)
    row = dict.fromkeys([*columns(master), *earlier], "")
    row |= {name: spreadsheet.inert(text) for name, text in fresh.items()}
    record = {name: checksum(row[name]) for name in TEXTS}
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
    record["notes"] = ",".join(map(checksum, notes))
    row["notes"] = "; ".join(filter(None, [hers.get("notes"), *notes]))
    row[AUTOMATIC] = " ".join(map("=".join, record.items()))
    return row, notes


def write(path: Path, master: Master, rows: list[Row]) -> None:
    header = list(dict.fromkeys([*columns(master), *(name for row in rows for name in row)]))
    lines = [[row.get(name, "") for name in header] for row in rows]
    files.replace(path, spreadsheet.contents([header, *lines]))
