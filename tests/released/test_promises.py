"""Programs and links that follow the last release's manual keep working."""

import doctest
import inspect
import json
import re
import zipfile
from fractions import Fraction
from importlib import import_module
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from chancegames import (
    bearoff,
    exercises,
    games,
    lockedbox,
    parameters,
    playables,
    search,
    showdown,
    stochastic,
    tables,
)
from chancegames.lockedbox import certificate, replies, variants
from chancepress.cli import main
from support import chapters
from support.small_games import Listed

FOLDER = Path(__file__).with_name("1.2.0")
MANUAL = (FOLDER / "library.md").read_text(encoding="utf-8")
SITE = json.loads((FOLDER / "site.json").read_text(encoding="utf-8"))
RENUMBERED = {
    "13.1": "13.3",
    "13.2": "13.4",
    "15.1": "15.2",
}  # figures, as the page of changes says

BOXES, PIG = lockedbox.solve(5), stochastic.solve(games.Pig(2), games.Pig(2).start)
WHEEL, RACE = showdown.solve(), bearoff.Race()
ONE = bearoff.checkers_on(1)
SEATS = stochastic.backward_induction(Listed({0: ("end", (1, 2, 3))}, {0: (0, 0, 0)}), 0)
SEARCH = "game, state, depth=None, evaluate=None"
# Each call of that manual, with the names, the order and the defaults of its arguments.
CALLS = {
    lockedbox.solve: "digits=50",
    lockedbox.certify: "digits",
    lockedbox.trial: "guess, steps=20",
    certificate.verify: "low, high, digits",
    **{getattr(BOXES, name): "n" for name in ("v", "p", "q", "t", "excess")},
    BOXES.frame: "rows=11",
    **dict.fromkeys([BOXES.lengths, BOXES.winnings], "upto, gap=0"),
    lockedbox.certify_length: "digits",
    replies.against_house: "p",
    replies.against_player: "q",
    variants.solve: "rule, start=(0, 0), cap, discount=1, tries, locks, tolerance=1e-09, rounds",
    showdown.solve: "players=3, sectors=20, step=5, ties='earlier', bonus=0, thresholds=None",
    showdown.continuous_threshold: "to_come",
    WHEEL.chance: "seat, best=0, leaders=1",
    WHEEL.options: "seat, first, best=0, leaders=1",
    WHEEL.sticks: "seat, first, best=0, leaders=1",
    bearoff.checkers_on: "",
    bearoff.moves: "position, roll",
    bearoff.notation: "position, roll, after",
    bearoff.win_probability: "on_roll, opponent",
    bearoff.move_values: "on_roll, opponent, roll",
    bearoff.best_move: "on_roll, opponent, roll",
    bearoff.mean_rolls: "position",
    bearoff.two_sided: "checkers=6",
    bearoff.one_sided: "checkers=15",
    bearoff.two_sided(1).index: "position",
    bearoff.Race: "order=None",
    RACE.start: "on_roll, opponent, roll=None",
    **dict.fromkeys([search.expectiminimax, search.memoised, search.star1, search.star2], SEARCH),
    **dict.fromkeys([playables.boxes, playables.guess, playables.wheel, playables.bearoff], ""),
    stochastic.solve: "game, start, discount=1, tolerance=1e-09, max_states, progress, exact",
    stochastic.best_reply: "game, start, side, against, discount=1, tolerance=1e-09",
    stochastic.matrix_game: "payoffs",
    **dict.fromkeys([PIG.value_at, PIG.bounds_at, PIG.strategy], "state"),
    games.Pig: "goal",
    games.Secretary: "n",
    games.Goofspiel: "cards",
    bearoff.points: "position",
    bearoff.mistakes: "table, score",
    bearoff.mean_losses: "table, scores, deepest",
    playables.pig: "goal=100",
    tables.show: "data, formats=None",
    tables.truncated: "places",
    exercises.check: "number, answer",
    tables.table: "header, rows",
    tables.cut: "number, places=10",
    tables.percent: "number, places=1",
    tables.tex: "expression",
    tables.maths: "",
    tables.scientific: "number",
    **dict.fromkeys([bearoff.equity, bearoff.cube_action], "on_roll, opponent, cube"),
    bearoff.cubeful: "checkers=6",
    **dict.fromkeys([playables.cube, playables.locks], ""),
    playables.play: "found, side='max'",
    playables.boxes().save: "path",
    games.PotLuck: "pile",
    stochastic.paying: "amount, state",
    stochastic.describe: "game, start, seed=0",
    stochastic.score: "game, start, max_plays, min_plays",
    stochastic.backward_induction: "game, start",
    **dict.fromkeys([PIG.options, PIG.row, SEATS.options, SEATS.row, SEATS.values_at], "state"),
    **dict.fromkeys([PIG.chance_of, SEATS.chance_of], "test"),
    **dict.fromkeys([PIG.lengths, SEATS.lengths], "upto, counting=None"),
    PIG.payoffs: "",
    PIG.simulate: "games, seed, counting=None, longest=100000",
    PIG.history: "seed, longest=1000",
}


def test_the_manuals_examples_still_give_what_they_show():
    failed, attempted = doctest.testfile(
        str(FOLDER / "library.md"), module_relative=False, encoding="utf-8"
    )
    assert (failed, attempted > 15) == (0, True)


@pytest.mark.parametrize("function", CALLS, ids=lambda f: f.__qualname__)
def test_a_call_keeps_its_arguments_and_needs_no_new_one(function):
    promised = re.findall(r"(\w+)(?:=(\(.*?\)|[^,]+))?", CALLS[function])
    today = list(inspect.signature(function).parameters.values())
    assert [p.name for p in today[: len(promised)]] == [name for name, _ in promised]
    for parameter, (_, default) in zip(today, promised):
        assert default in ("", repr(parameter.default))
    inspect.signature(function).bind(**{name: None for name, _ in promised})


def test_every_name_in_the_manual_is_still_there():
    start = RACE.start(bearoff.checkers_on(6), bearoff.checkers_on(6))
    owners = [
        *(import_module(f"chancegames.{name}") for name in ("figures", "lockedbox.variants")),
        import_module("chancegames"),
        *(bearoff, exercises, lockedbox, playables, search, showdown, tables, certificate, replies),
        *(games, parameters, stochastic, PIG, stochastic.matrix_game([[1]]), games.Goofspiel(2)),
        *(BOXES, lockedbox.trial(Fraction(5, 8)), replies.against_house(0.5)),
        variants.solve(lambda boxes, tried, locked: 1),
        *(WHEEL, RACE, bearoff.two_sided(1), bearoff.one_sided(1), search.memoised(RACE, start)),
        *(SEATS, stochastic.describe(games.Pig(2), games.Pig.start), bearoff.cubeful(1)),
        *(bearoff.cube_action(ONE, ONE, "centre"), playables.boxes(), games.PotLuck(2)),
    ]
    known = {name for owner in owners for name in dir(owner)}
    known |= {name for function in CALLS for name in inspect.signature(function).parameters}
    library = re.sub(r"```.*?```", "", MANUAL.split("## The command line")[0], flags=re.DOTALL)
    names = set(re.findall(r"[A-Za-z_]\w*", " ".join(re.findall(r"`([^`]+)`", library))))
    known |= {*BOXES.frame(), *WHEEL.frame(), *PIG.frame(), *PIG.history(0), *PIG.simulate(1, 0)}
    known |= {*PIG.lengths(1).attrs, *PIG.payoffs().attrs, "attrs"}
    examples = "chancegames make book None False i j k wheel outcome found races loc astype float"
    examples += " ax e True max _000 choices reward"  # the last two are for her own rules
    assert names - known - {*examples.split(), "solution"} == set()


def test_the_commands_still_run(tmp_path, capsys):
    assert main(["digits", "10"]) == 0
    assert capsys.readouterr().out == "0.6245357205\n"
    assert main(["digits", "ten"]) == 2
    assert main(["notebooks", str(tmp_path), "--student"]) == 0
    assert main(["questions", str(tmp_path / "bank")]) == 0
    for command in ("build", "pdf"):  # tests/press runs these two to the end
        assert main([command, str(tmp_path / "README.txt")]) == 1
        assert "is a file, not a folder" in capsys.readouterr().err


@pytest.mark.parametrize("page", SITE["pages"])
def test_a_page_keeps_its_address_and_its_anchors(site, page):
    chapters.need(Path(page).stem)
    today = BeautifulSoup((site / page).read_text(encoding="utf-8"), "html.parser")
    assert set(SITE["pages"][page].split()) <= {tag["id"] for tag in today.select("[id]")}


def test_every_download_keeps_its_address_and_every_figure_its_number(site):
    chapters.need(*(Path(page).stem for page in SITE["pages"]))
    chapters.need_solutions()
    assert [name for name in SITE["files"].split() if not (site / name).is_file()] == []
    with zipfile.ZipFile(site / "downloads" / "working-backwards-figures.zip") as archive:
        promised = SITE["figures"]
        for old, new in RENUMBERED.items():
            promised = promised.replace(f"figure-{old}-", f"figure-{new}-")
        assert set(promised.split()) <= set(archive.namelist())


def test_every_exercise_keeps_its_number():
    for path in chapters.CHAPTERS:
        text = "\n".join(cell.source for cell in chapters.read(path.stem).cells)
        for number, opening in SITE["exercises"].items():
            if int(number.split(".")[0]) == int(path.stem[:2]):
                assert f"**Exercise {number}** {opening}" in text
