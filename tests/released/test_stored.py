"""What users stored with any release opens, whole. tests/browser opens their browsers' storage."""

import pickle
from fractions import Fraction

import nbformat
import pytest
from nbclient import NotebookClient

from chancegames import lockedbox
from chancepress.cli import main
from support import chapters, classroom, needs, stored

every_release = pytest.mark.parametrize("release", stored.RELEASES)


def shown(cell):
    """A cell's text, or the number of its pictures."""
    pictures = sum("image/png" in output.get("data", {}) for output in cell.outputs)
    return pictures or chapters.printed(cell)


def code(notebook):
    return [
        c for c in notebook.cells if c.cell_type == "code" and "playable" not in chapters.tags(c)
    ]


def rerun(path):
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(notebook, coalesce_streams=True).execute(cwd=path.parent)
    return code(notebook)


# A strategy within a tolerance is one of many. The page of changes says that it may move.
NEARLY_BEST = {"(0.995049, 1.0, 0.004951)": "(0.99505, 1.0, 0.00495)"}


@every_release
def test_a_downloaded_chapter_gives_its_stored_outputs(release, tmp_path):
    path = stored.unpacked(release, tmp_path) / "downloaded.ipynb"
    before = [*map(shown, code(nbformat.read(path, as_version=4)))]
    assert [*map(shown, rerun(path))] == [NEARLY_BEST.get(each, each) for each in before]


STUDENT = [
    pytest.param(release, name, marks=() if "01-" in name else pytest.mark.slow)
    for release in stored.RELEASES
    for name in sorted(stored.archive(release).namelist())
    if name.startswith("student/") and name.endswith(".ipynb")
]


@pytest.mark.parametrize(("release", "name"), STUDENT)
def test_a_student_notebook_runs_and_draws_each_figure_once(release, name, tmp_path):
    cells = rerun(stored.unpacked(release, tmp_path) / name)
    assert {shown(cell) for cell in cells if "figure" in chapters.tags(cell)} == {1}
    assert any("not answered yet" in str(shown(cell)) for cell in cells)
    assert "01-" not in name or "((70, 55), True)" in map(shown, cells)


@pytest.mark.parametrize(("release", "with_gmpy2"), [("1.1.0", True), ("1.2.0", False)])
def test_pickled_numbers_keep_their_digits(release, with_gmpy2, tmp_path):
    if with_gmpy2:
        needs.module("gmpy2")
    folder, game = stored.unpacked(release, tmp_path), lockedbox.solve(30)
    kept = pickle.loads((folder / "numbers.pickle").read_bytes())
    assert repr(kept["number"]) == "mpf('0.624535720582943329384682938284')"
    assert abs(3 * kept["result"] - game.v(1)) < 1e-35
    assert kept["trial"].values[0] == Fraction(5, 8)
    assert kept["solution"].t(3) == game.t(3)
    frame, lengths = pickle.loads((folder / "frame.pickle").read_bytes())
    assert frame.equals(game.frame(4)) and lengths.equals(game.lengths(4))


def test_an_issued_class_keeps_its_games_and_its_typed_marks(tmp_path):
    needs.module("otter")
    folder = stored.unpacked("1.1.0", tmp_path) / "class"
    before, issued = classroom.gradebook(folder), sorted(folder.glob("*.ipynb"))
    for target in folder, tmp_path / "afresh":
        options = ["--roster", str(tmp_path / "roster.csv"), "--secret=quince"]
        assert main(["assignment", str(target), *options]) == 0
        assert [p.name for p in sorted(target.glob("*.ipynb"))] == [p.name for p in issued]

    def games(path):
        return [c.source for c in nbformat.read(path, 4).cells if c.source.startswith("MY_")]

    assert [games(tmp_path / "afresh" / path.name) for path in issued] == [*map(games, issued)]
    assert main(["grade", str(folder), "--secret=quince"]) == 0
    kept = ["id", *(f"q{n}" for n in range(1, 10)), "total", "comments", "tutor", "key"]
    for name, row in classroom.gradebook(folder).items():
        assert [row[column] for column in kept] == [before[name][column] for column in kept]
    assert [row["total"] for row in classroom.gradebook(folder).values()] == ["70.5", "58", ""]


@pytest.mark.parametrize(
    ("system", "export", "uploaded"),
    [("moodle", "worksheet", "47.25"), ("canvas", "canvas", "17.4")],
)
def test_a_marked_class_keeps_every_cell_and_its_upload(system, export, uploaded, tmp_path):
    needs.module("otter")
    folder = stored.unpacked("1.2.0", tmp_path) / system
    before = classroom.gradebook(folder)
    (folder / "upload.csv").unlink()
    assert main(["grade", str(folder), "--secret=quince", f"--export={tmp_path / export}.csv"]) == 0
    for name, row in classroom.gradebook(folder).items():
        del before[name]["automatic"]
        assert before[name].items() <= row.items()
    assert f'"{uploaded}"' in (folder / "upload.csv").read_text(encoding="utf-8")


def test_a_notebook_that_otter_handed_out_is_still_marked(tmp_path):
    needs.module("otter")
    with stored.archive("1.0.0") as files:
        files.extract("otter.ipynb", tmp_path)
    assert main(["grade", str(tmp_path), "--secret=any"]) == 0
    assert (
        classroom.gradebook(tmp_path)["otter.ipynb"]["total"] == "52"
    )  # it has no games of its own
