"""One notebook for each student. It needs nothing but Python, so it runs in JupyterLite too."""

import ast
import hashlib
import json
import re
from collections import Counter
from copy import deepcopy
from itertools import count
from pathlib import Path
from typing import Any

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell

from chancepress import files
from chancepress.course.assignment import class_list, lms
from chancepress.course.assignment.class_list import Student
from chancepress.course.assignment.master import QUESTION, Master
from chancepress.course.assignment.roster import Roster

FORMAT = 1
STAMP = "# Issued to: "
EASY_CASE = re.compile(r'^easy_case\("(q\d+)"', re.MULTILINE)
TYPED_ID = re.compile(r"""^MY_ID\s*=\s*["']?([^"'#\n]*)""", re.MULTILINE)

_EASY_CASE = """\
def easy_case(question, test):
    try:
        test()
    except Exception as error:
        print(f"{question}: not yet. The easy case gave {error!r}")
    else:
        print(f"{question}: the easy case passes.")"""
_ASKING = """\
# Type your student number, login or email address between the quotation marks.
MY_ID = ""
"""
# Six digits of a hash catch a slip of the finger, and are too few to give anyone's ID away.
_LOOKING_UP = """\
# Run this cell, and leave it as it is. It finds your own games.
def my_games():
    from hashlib import sha256

    games = {games}
    typed = "{salt}" + str(MY_ID).strip().casefold().lstrip("0")
    return games.get(sha256(typed.encode()).hexdigest()[:6], {{}})


def own(name):
    from fractions import Fraction

    if not (mine := my_games()):
        raise ValueError(f"{{MY_ID!r}} is not on the class list. Check MY_ID, and run its cell.")
    print(name, "=", mine[name])
    return eval(mine[name])


if my_games():
    print("These games are for", my_games()["initials"], "If that is not you, check MY_ID.")
else:
    print(f"{{MY_ID!r}} is not on the class list. Check MY_ID, and run its cell.")

"""


def write(master: Master, roster: Roster, secret: str, folder: Path, title: str) -> list[str]:
    """Write the notebooks that `folder` lacks, and say what was done."""
    listed = class_list.load(folder, secret)
    before, listed.columns = set(listed.students), roster.named_columns
    keys = listed.enrol(roster.entries, secret)
    folder.mkdir(parents=True, exist_ok=True)
    listed.save(folder)
    paths, written = {}, 0
    for key in keys:
        paths[key] = folder / f"{listed.students[key].file_stem(secret)}.ipynb"
        written += files.add(paths[key], _personal(master, listed.students[key], secret, title))
    report = [f"Notebooks written to {folder}: {written}"]
    if written < len(keys):
        report.append(f"Already there, and left untouched: {len(keys) - written}")
    for news, who in {
        "Added": [key for key in keys if key not in before],
        "Not in this roster": [key for key in listed.students if key not in paths],
    }.items():
        if before and who:
            report.append(f"{news}: {'; '.join(listed.students[key].called for key in who)}")
    system, has_workflow = lms.system(roster), "markingworkflowstate" in roster.headings
    if system == lms.MOODLE:
        handed = [(listed.students[key], p.name, p.read_bytes()) for key, p in paths.items()]
        files.replace(folder / lms.HANDOUT, lms.for_moodle(handed))
        hidden = "Under a marking workflow students cannot see it, so first turn that off"
        report.append(f"To hand them out, upload {lms.HANDOUT} as feedback files")
        report.append(hidden if has_workflow else "Students cannot see it if the grade is hidden")
    if system and all(listed.students[key].lasting_ids() for key in keys):
        path = folder / lms.EVERYONE
        while path.exists() and not is_untouched(path.read_bytes()):
            path = path.with_stem(f"{path.stem}-new")
        files.replace(path, _common(master, [*listed.students.values()], secret, title))
        how = "Or" if system == lms.MOODLE else "To hand them out,"
        report.append(f"{how} post {path.name}, in which each student types her ID")
    return report


def _personal(master: Master, student: Student, secret: str, title: str) -> bytes:
    identity = {"name": student.name, "id": student.id, "key": student.key(secret)}
    opening = (
        "# Run this cell first, and leave it as it is. It says whose notebook this is.\n"
        f"{STAMP}{json.dumps(identity, ensure_ascii=False)}\n{_EASY_CASE}"
    )
    parts = master.own_games["parts"](student.digest(secret))
    return _notebook(master, [new_code_cell(opening)], parts, identity, title)


def _common(master: Master, students: list[Student], secret: str, title: str) -> bytes:
    """One notebook for the whole class. It has everyone's games and initials, and no name or ID."""
    owners = Counter(id for student in students for id in student.lasting_ids())
    games: dict[str, dict[str, str]] = {}
    for student in students:
        parts = master.own_games["parts"](student.digest(secret))
        given = dict(part["given"].split(" = ") for part in parts.values())
        initials = {"initials": " ".join(f"{word[0]}." for word in student.called.split())}
        games |= {id: given | initials for id in student.lasting_ids() if owners[id] == 1}
    for salt in count():
        table = {hashlib.sha256(f"{salt}{id}".encode()).hexdigest()[:6]: games[id] for id in games}
        if len(table) == len(games):
            break
    for part, name in zip(parts.values(), given):
        part["given"] = f'{name} = own("{name}")'
    looking_up = _LOOKING_UP.format(games=dict(sorted(table.items())), salt=salt)
    opening = [
        new_code_cell(_ASKING.strip()),
        new_code_cell(f"{looking_up}\n{_EASY_CASE}", metadata={"jupyter": {"source_hidden": True}}),
    ]
    return _notebook(master, opening, parts, {}, title)


def _cells(master: Master, cells: list[Any], parts: dict[str, Any], title: str) -> list[Any]:
    """The opening `cells`, followed by the assignment's."""
    visible = master.blank.metadata.otter.tests
    for cell in deepcopy(master.blank.cells):
        if check := re.fullmatch(r'grader\.check\("(\w+)"\)', cell.source):
            cells.append(new_code_cell(_easy_case(check[1], visible[check[1]])))
            if part := parts.get(check[1]):
                blanks = "\n".join(f"{name} = ..." for name in part["answers"])
                cells += [
                    new_markdown_cell(part["asks"]),
                    new_code_cell(f"{part['given']}\n\n{blanks}"),
                ]
        elif "import otter" not in cell.source:
            text = re.sub(r"<!-- (BEGIN|END) QUESTION -->", "", cell.source).strip()
            cell.source = text.replace("Working Backwards", title)
            cells += [cell] if text else []
    return cells


def _notebook(
    master: Master, opening: list[Any], parts: dict[str, Any], identity: dict[str, str], title: str
) -> bytes:
    handout, cells = deepcopy(master.blank), _cells(master, opening, parts, title)
    del handout.metadata["otter"]
    for number, cell in enumerate(cells):
        cell["id"] = f"cell-{number}"
    handout.cells, handout.nbformat_minor = cells, 5
    handout.metadata["chancegames"] = {"format": FORMAT, **identity, "blank": fingerprint(cells)}
    return (nbformat.writes(handout) + "\n").encode("utf-8")


def places(master: Master) -> dict[str, int]:
    """The number in the ID of each question's cell, but for the opening cells' count."""
    cells = _cells(master, [], master.own_games["parts"](b""), "")
    found = ((k, QUESTION.search(cell.source)) for k, cell in enumerate(cells))
    return {f"q{heading[1]}": k for k, heading in found if heading}


def fingerprint(cells: list[Any]) -> str:
    """The same for two notebooks just when nobody has typed anything different in them."""
    sources = ["".join(cell["source"]) for cell in cells]
    return hashlib.sha256(json.dumps(sources).encode()).hexdigest()


def is_untouched(contents: bytes) -> bool:
    try:
        notebook = json.loads(contents)
        return notebook["metadata"]["chancegames"]["blank"] == fingerprint(notebook["cells"])
    except (ValueError, KeyError, TypeError):
        return False


def _easy_case(question: str, test_file: str) -> str:
    """The visible test, as a cell that needs no grader."""
    test, *_ = (node for node in ast.parse(test_file).body if isinstance(node, ast.FunctionDef))
    test.name, test.decorator_list, test.args.args = "case", [], []
    return f'{ast.unparse(test)}\n\n\neasy_case("{question}", case)'
