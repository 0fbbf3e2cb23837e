"""A page for one student: her marks, and where she lost them."""

import re
from html import escape

from chancepress.course.assignment.gradebook import Row
from chancepress.course.assignment.master import Master
from chancepress.course.assignment.scoring import Result
from chancepress.course.assignment.spreadsheet import number_in

MAX_ERRORS = 100
_PAGE = """\
<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Feedback for {name}</title>
<style>
body {{ max-width: 38rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.5 Georgia, serif }}
table {{ width: 100%; border-collapse: collapse }}
th {{ padding-top: 0.5rem; border-top: 1px solid #999; text-align: left }}
tr > :last-child {{ text-align: right; white-space: nowrap; vertical-align: top }}
.lost {{ color: #b04417 }}
td small {{ display: block; overflow-wrap: anywhere }}
p, li {{ white-space: pre-wrap; overflow-wrap: anywhere }}
</style>
<h1>Feedback for {name}</h1>
<p>{summary}</p>
<table>{rows}</table>
{remarks}
</html>
"""


def page(
    master: Master, name: str, result: Result | None, row: Row, notes: list[str], recorded: str
) -> bytes:
    """`recorded` is her mark on the scale of the upload, if that is another."""
    rows = []
    for question, most in master.marks.items():
        mark = f"{escape(row[question])} of {most:g}" if row[question] else "not marked"
        rows.append(f"<tr><th>Question {question[1:]}<th>{mark}")
        lines = result.lines.get(question, []) if result else []
        if result and lines and number_in(row[question]) != result.mark(question):
            rows.append("<tr><td>Your instructor has set this mark. The tests gave:<td>")
        for what, worth, cause in lines:
            rows.append(
                f'<tr class="{"lost" if cause else "won"}"><td>{escape(what)}'
                f"<small>{_with_code(cause)}</small><td>{0 if cause else worth:g} of {worth:g}"
            )
    if row["penalty"]:
        rows.append(f"<tr><th>Penalty<th>−{escape(row['penalty'].lstrip('-−'))}")
    remarks = [row["comments"], *(f"Note: {note}." for note in notes)]
    remarks = [f"<p>{escape(remark)}</p>" for remark in remarks if remark]
    if result and result.errors:
        errors = "".join(f"<li>{_with_code(error)}</li>" for error in result.errors[:MAX_ERRORS])
        remarks.append(f"<h2>Errors when your notebook ran from the top</h2><ul>{errors}</ul>")
    total = f"{escape(row['total'])} of {sum(master.marks.values()):g}"
    total += f", which is recorded as {recorded}" if recorded else ""
    so_far = "" if all(row[question] for question in master.marks) else " so far"
    return _PAGE.format(
        name=escape(name),
        summary=f"Your marks{so_far} come to {total}."
        if row["total"]
        else "You have no marks yet.",
        rows="\n".join(rows),
        remarks="\n".join(remarks),
    ).encode("utf-8", "replace")


def _with_code(text: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))
