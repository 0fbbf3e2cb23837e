"""One class, with every mishap in it, goes through `assignment` and `grade`."""

import csv
import shutil

import nbformat
import pytest
from bs4 import BeautifulSoup

from chancepress.cli import main
from support import classroom, needs

SECRET = "--secret=quince"
HOSTILE = '=HYPERLINK("x") <b>../y'
FUTURE = "from __future__ import annotations\n"
WORK = {
    "Perfect": {},
    "Reuses": {"afterwards": 'verdict = verdict(1, 0)\nsurvival = 3\nbracket = "done"'},
    "Prints": {"slips": [("    ceiling = tip", "    print(n)\n    ceiling = tip")]},
    "Loops": {"slips": [("(low + high) / 2", "(low + high) // 2")]},
    "Pastes": {"own": False},
    "Hoards": {"slips": [("    (a, b), (c, d) = table\n", "    x = b'x' * 2**31; sum(x)\n")]},
    "Exits": {"afterwards": "import os\nos._exit(0)"},
    "Hints": {
        "slips": [("def survival(weights, s):", FUTURE + "def survival(weights: Sequence, s):")]
    },
    "Underscore": {"slips": [("my_chance = first_player(MY_WHEEL)", "my_chance = _")]},
    "Recycles": {"afterwards": "my_value = 1.5677340349\nmy_sticks = None"},
    "Spells": {
        "slips": [("my_sticks = [", "my_sticks = str(["), ("12 - s], 1))]", "12 - s], 1))])")]
    },
    "Magic": {
        "slips": [
            (
                "MY_TIP = ",
                "%matplotlib inline\n!ls\nimport asyncio\nawait asyncio.sleep(0)\nMY_TIP = ",
            )
        ]
    },
    "Slips": {"slips": [("    (a, b), (c, d) = table", "    (a, b), (c, d) = tabel")]},
    "Mistypes": {"slips": [("def mixtures(table):", "\n\ndef mixtures(table)")]},
    "Capital": {
        "slips": [('return ("low" if', 'return ("Low" if'), ('[0] == "low":', '[0] == "Low":')]
    },
    "Conda": {},
    "Renamed": {},
    "Twice": {},
    HOSTILE: {},
}
NAMES = [*WORK, "Copies", "Corrupt", "Huge", "Blank", "Absent"]


def issue(folder, names, secret=SECRET):
    needs.module("otter")
    roster = folder / "roster.csv"
    with open(roster, "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["Name"], *([name] for name in names)])
    assert main(["assignment", str(folder / "class"), "--roster", str(roster), secret]) == 0
    found = sorted((folder / "class").glob("*.ipynb"))
    return {nbformat.read(path, 4).metadata.chancegames.name: path for path in found}


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    files = issue(folder := tmp_path_factory.mktemp("course"), NAMES)
    folder /= "class"
    shutil.copy(files["Twice"], draft := folder / "draft.ipynb")
    classroom.work(draft, own=False)
    done = {name: classroom.work(files[name], **how) for name, how in WORK.items()}
    at = next(k for k, c in enumerate(done["Underscore"].cells) if "MY_WHEEL = " in c.source)
    given = done["Underscore"].cells[at].source.split("\n")[0]
    done["Underscore"].cells.insert(
        at, nbformat.v4.new_code_cell(f"{given}\nfirst_player(MY_WHEEL)")
    )
    nbformat.write(done["Underscore"], files["Underscore"])
    done["Conda"].metadata = {"kernelspec": {"name": "conda-base-py", "display_name": "base"}}
    nbformat.write(done["Conda"], files["Conda"])
    (folder / "late").mkdir()
    files["Renamed"].rename(folder / "late" / "final (2).ipynb.json")
    friends = [cell.source for cell in done["Perfect"].cells if cell.source.startswith("MY_")]
    classroom.work(files["Copies"], own=False, afterwards="\n".join(friends))
    files["Corrupt"].write_bytes(files["Corrupt"].read_bytes()[:500])
    files["Huge"].write_bytes(files["Huge"].read_bytes() + b" " * 21_000_000)
    files["Blank"].rename(folder / "late" / "blank.ipynb")
    assert main(["grade", str(folder), SECRET, "--seconds=3"]) == 0
    return folder


@pytest.mark.slow
def test_each_student_loses_only_what_she_got_wrong(marked):
    totals = {name: row["total"] for name, row in classroom.gradebook(marked).items()}
    assert int(totals.pop("Copies")) in (52, 57)  # two wheels can share a strategy
    assert totals == {
        **dict.fromkeys(["Perfect", "Reuses", "Prints", "Exits", "Conda", "Renamed"], "70"),
        **dict.fromkeys(["Hints", "Underscore", "Recycles", "Spells", "Magic"], "70"),
        **{"Slips": "60", "Mistypes": "60", "Capital": "60"},
        **{"Twice": "70", f"'{HOSTILE}": "70", "Loops": "55", "Pastes": "52", "Hoards": "60"},
        **dict.fromkeys(["Corrupt", "Huge", "Blank", "Absent"], ""),
    }


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "note"),
    {
        "Loops": "took more than 3 seconds",
        "Hoards": "needed more than 1,000 MB",
        "Twice": "(70) is counted, and not draft.ipynb (52)",
        "Corrupt": "damaged",
        "Huge": "at most 20 MB",
        "Blank": "just as it was issued",
        "Absent": "nothing handed in",
        "Mistypes": "line 3, `def mixtures(table)`: SyntaxError",
    }.items(),
)
def test_every_mishap_is_reported_by_name(marked, name, note):
    assert note in classroom.gradebook(marked)[name]["notes"]


@pytest.mark.slow
def test_everyone_has_a_page_of_feedback_in_which_her_name_is_text(marked):
    pages = [BeautifulSoup(p.read_bytes(), "html.parser") for p in marked.glob("feedback/*.html")]
    assert sorted(page.h1.text for page in pages) == sorted(f"Feedback for {n}" for n in NAMES)


@pytest.mark.slow
def test_the_feedback_gives_the_line_of_an_error_that_cost_marks(marked):
    (page,) = marked.glob("feedback/Slips-*.html")
    lost = BeautifulSoup(page.read_bytes(), "html.parser").select("small:not(:empty)")
    assert len(lost) == 2
    assert "line 4, (a, b), (c, d) = tabel: NameError" in lost[0].text


@pytest.mark.slow
def test_the_feedback_says_what_was_asked_and_returned_and_not_what_was_right(marked):
    (page,) = marked.glob("feedback/Capital-*.html")
    lost = BeautifulSoup(page.read_bytes(), "html.parser").select("small:not(:empty)")
    told = "a wrong answer. The call was verdict(Fraction(1, 2), 0), which returned ('Low', 1)"
    assert lost[1].text == told


def test_a_result_is_kept_until_its_notebook_or_the_limits_change(tmp_path, capsys):
    (path,) = issue(tmp_path, ["Ann"]).values()
    slow = "from time import process_time as now; end = now() + 0.5\n    while now() < end: pass"
    classroom.work(
        path, slips=[("def bracket(tip, width):", f"def bracket(tip, width):\n    {slow}")]
    )

    def graded(*options):
        capsys.readouterr()
        assert main(["grade", str(path.parent), SECRET, *options]) == 0
        said = capsys.readouterr()
        return classroom.gradebook(path.parent)["Ann"]["q7"], "Marked" in said.err, said.out

    assert graded("--seconds=120")[:2] == ("15", True)
    classroom.type_in(path.parent, Ann={"q4": "7"})
    assert graded()[:2] == ("15", False)
    mark, ran, report = graded("--seconds=1")
    assert (mark, ran) == ("9", True) and "question 7 has moved from 15 to 9" in report


def test_the_same_secret_gives_the_same_games_and_nobody_shares_one(tmp_path_factory):
    def games(secret):
        files = issue(tmp_path_factory.mktemp("issue"), [f"S{k}" for k in range(30)], secret)
        cells = [cell for path in files.values() for cell in nbformat.read(path, 4).cells]
        text = "\n".join(cell.source for cell in cells)
        for solution in classroom.solutions().values():
            assert solution.split("\n")[-2] not in text
        return [cell.source for cell in cells if cell.source.startswith("MY_")]

    first = games(SECRET)
    assert len(set(first)) == 60
    assert first == games(SECRET)
    assert not set(first) & set(games("--secret=medlar"))
