"""Imports go one way: the press, presentation, particular games, general solvers."""

import ast
import subprocess
import sys

import pytest

from support.chapters import BOOK

LIBRARY = BOOK / "chancegames"
SHARED = ["reals", "style"]
GENERAL = ["search", "stochastic"]
PARTICULAR = ["lockedbox", "showdown", "bearoff", "games"]
PRESENTATION = ["tables", "figures", "playables", "exercises", "parameters"]


def imports(part):
    files = [*LIBRARY.glob(f"{part}.py"), *LIBRARY.glob(f"{part}/**/*.py")]
    assert files
    for file in files:
        tree = ast.parse(file.read_text(encoding="utf-8"))
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_every_part_of_the_library_has_a_layer():
    parts = {path.stem for path in LIBRARY.iterdir() if path.name[0] != "_"} - {"py"}
    assert parts == {*SHARED, *GENERAL, *PARTICULAR, *PRESENTATION}


@pytest.mark.parametrize(
    ("parts", "above"),
    [
        (SHARED, GENERAL + PARTICULAR + PRESENTATION),
        (GENERAL, PARTICULAR + PRESENTATION),
        (PARTICULAR, PRESENTATION),
        (PRESENTATION, []),
    ],
)
def test_no_layer_imports_from_above(parts, above):
    forbidden = ("chancepress", *(f"chancegames.{name}" for name in above))
    assert [name for part in parts for name in imports(part) if name.startswith(forbidden)] == []


@pytest.mark.parametrize("part", GENERAL + PARTICULAR)
def test_a_solver_imports_a_large_package_only_when_it_is_needed(part):
    script = f"import sys, chancegames.{part}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").split()
    assert {"pandas", "matplotlib", "sympy", "scipy"} & set(loaded) == set()


@pytest.mark.parametrize(
    ("game", "large"), [("Secretary(100)", False), ("Pig(3)", False), ("Pig(9)", True)]
)
def test_only_a_large_circle_needs_scipy(game, large):
    script = (
        f"import sys; from chancegames import games, stochastic; game = games.{game}; "
        "stochastic.solve(game, game.start); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").split()
    assert ("scipy" in loaded) == large


ROOMS = {"rules": [], "find": ["rules"], "check": ["rules"], "play": ["rules", "find"]}


@pytest.mark.parametrize("room", ROOMS)
def test_a_room_of_the_solver_imports_only_from_earlier_ones_and_the_check_not_from_find(room):
    solver = "chancegames.stochastic."
    used = {name.split(".")[2] for name in imports(f"stochastic/{room}") if name.startswith(solver)}
    assert used <= {room, *ROOMS[room]}


def test_the_solver_has_no_other_room():
    assert {path.parent.name for path in LIBRARY.glob("stochastic/*/*.py")} == {*ROOMS}
