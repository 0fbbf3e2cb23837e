"""`upload.csv`: the marks in the layout of an export, on the scale that the export gives."""

import re
from dataclasses import dataclass

from chancepress.course.assignment import lms, spreadsheet
from chancepress.course.assignment.roster import Entry, Roster, heading
from chancepress.course.assignment.spreadsheet import number_in
from chancepress.refusal import Refusal

TITLE = "Crooked wheel"
_OURS = re.compile(r"(assignment)?a?crookedwheel(andageneroushouse)?(real)?")
_COLUMNS = {  # the heading of one that takes marks, which has its ID
    lms.CANVAS: re.compile(r"(?P<title>.*) \(\d+\)"),
    lms.BLACKBOARD: re.compile(r"(?P<title>.*) \[Total Pts: (?P<most>[\d.,]+) Score\] *\|\s*\S+"),
}


@dataclass
class Export:
    roster: Roster
    entries: dict[str, Entry]  # by key, of those who are on the class list
    system: str
    column: int  # which is one past the last if it must be added
    out_of: float

    def cell(self, key: str, name: str) -> str:
        headings = self.roster.headings
        return self.entries[key].row[headings.index(name)] if name in headings else ""

    def is_late(self, key: str) -> bool:
        return key in self.entries and bool(re.search(r"\blate\b", self.cell(key, "status")))

    def obstacle(self, key: str, ours: list[float]) -> str:
        """Why her mark must be left as it is. `ours` are those that earlier uploads gave her."""
        if key not in self.entries:
            return "not in the export"
        held = [*self.entries[key].row, ""][self.column]
        if held.casefold() in ("ex", "excused", "exempt"):
            return "excused"
        if self.cell(key, "gradecanbechanged") == "No":
            return "locked or overridden"
        mark = number_in(held) if held else None
        return "" if mark is None or mark in ours else f"already has {held}, which is not ours"

    def contents(self, marks: dict[str, float]) -> bytes:
        """Only students with a mark are listed, since a blank would erase one."""
        roster, headings = self.roster, self.roster.headings
        kept = {*roster.names, *roster.ids, self.column}
        if self.system == lms.MOODLE:  # where a stale comment would erase the one that is there
            kept = {k for k, name in enumerate(headings) if name not in ("feedbackcomments", "key")}
        elif self.system == lms.CANVAS:
            kept = {*range(headings.index("section") + 1), self.column}

        def line(row: list[str], mark: str) -> list[str]:
            cells = {k: spreadsheet.inert(row[k]) for k in roster.names} | {self.column: mark}
            return [cells[k] if k in cells else row[k] for k in sorted(kept)]

        lines = [line(roster.header, [*roster.header, TITLE][self.column])]
        if self.system == lms.CANVAS:
            lines.append(["Points Possible", *[""] * (len(kept) - 2), f"{self.out_of:g}"])
        lines += [line(e.row, f"{marks[key]:g}") for key, e in self.entries.items() if key in marks]
        return spreadsheet.contents(lines, for_excel=False)


def read(roster: Roster, keys: list[str], wanted: str, most: float) -> Export:
    """`wanted` is the column that the instructor has named, if any, and `most` is full marks."""
    system, headings = lms.system(roster), roster.headings
    if system == lms.MOODLE:
        column, row = headings.index("grade"), roster.entries[0].row
        scale = row[headings.index("maximumgrade")] if "maximumgrade" in headings else ""
    elif system:
        column, scale = _column(roster, system, wanted)
    else:
        ours = [k for k, name in enumerate(headings) if _is_wanted(name, wanted)]
        column, scale = ours[0] if len(ours) == 1 else len(headings), str(most)
    out_of = number_in(scale)
    if not out_of or out_of < 0:
        raise Refusal(
            f"the export does not say what the marks are out of. In {system}, have the assignment "
            "marked in points, and export it again"
        )
    entries = {key: entry for key, entry in zip(keys, roster.entries) if key}
    return Export(roster, entries, system, column, out_of)


def _is_wanted(title: str, wanted: str) -> bool:
    return heading(title) == heading(wanted) if wanted else bool(_OURS.fullmatch(heading(title)))


def _column(roster: Roster, system: str, wanted: str) -> tuple[int, str]:
    """This assignment's column, and its maximum."""
    columns = {
        k: m for k, name in enumerate(roster.header) if (m := _COLUMNS[system].fullmatch(name))
    }
    ours = [k for k, m in columns.items() if _is_wanted(m["title"], wanted) or m[0] == wanted]
    if len(ours) != 1:
        choices = "; ".join(columns[k][0 if ours else "title"] for k in ours or columns)
        raise Refusal(
            f"which column takes these marks? Add --column with one of: {choices}"
            if choices
            else f"the export has no column for a score. Make the assignment in {system} first"
        )
    (column,) = ours
    points = roster.points[column] if roster.points else ""
    return column, columns[column]["most"] if system == lms.BLACKBOARD else points
