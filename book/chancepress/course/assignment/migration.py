"""All that is needed to read a folder from an earlier release."""

import re
from itertools import product
from pathlib import Path

from chancepress.course.assignment import gradebook, spreadsheet
from chancepress.course.assignment.class_list import ClassList
from chancepress.course.assignment.gradebook import Row
from chancepress.course.assignment.master import Master
from chancepress.course.assignment.spreadsheet import number_in

# The notes that format 1 wrote, of which it kept no record.
_FIRST_NOTES = re.compile(
    r"the notebook is just as it was issued|no notebook was found|duplicates, of which .*\)"
    r"|.* was not marked, because it is .* (MB|notebook)|it was not issued .* own games"
    r"|marking was given up, .* hand|.* (syntax error|stopped Python|more than \S+ (MB|seconds))"
)


def read_gradebook(path: Path, master: Master, listed: ClassList) -> dict[str, Row]:
    """The rows of a gradebook of either format, by key."""
    if not path.exists():
        return {}
    # Format 1 allowed Excel's Western encoding, and recorded neither a total nor a penalty.
    western = path.suffix == ".csv" and b"total=" not in path.read_bytes().replace(b"\0", b"")
    header, lines = gradebook.read_table(path, western)
    if any("total=" in line[header.index(gradebook.AUTOMATIC)] for line in lines):
        return gradebook.checked_rows(path, master, header, lines)
    header = ["your penalty" if name == "penalty" else name for name in header]
    rows = gradebook.checked_rows(path, master, header, lines)
    for key, row in rows.items():
        if row["key"]:
            student = listed.students.get(key)
            _complete_record(
                master, row, {"name": student.name, "id": student.id} if student else {}
            )
    return rows


def _complete_record(master: Master, row: Row, issued: Row) -> None:
    """Only the coding marks are on record. The total may predate marks that were typed since."""
    record, checksum = gradebook.record_of(row), gradebook.checksum
    for name in gradebook.TEXTS:
        record[name] = checksum(spreadsheet.inert(issued.get(name, row[name])))
    record["notes"] = ",".join(
        map(checksum, filter(_FIRST_NOTES.fullmatch, gradebook.notes_of(row)))
    )
    marks = ({number_in(row[q]) or 0, number_in(record.get(q, "")) or 0} for q in master.marks)
    total = number_in(row["total"]) or 0
    ours = any(abs(sum(each) - total) < 1e-3 for each in product(*marks))
    record["total"] = f"{total:g}" if ours else gradebook.YOURS
    row[gradebook.AUTOMATIC] = " ".join(map("=".join, record.items()))
