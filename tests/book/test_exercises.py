"""Each chapter's exercises are complete, and each check tells right from blank from wrong."""

import re

import mpmath
import pytest

from chancegames.exercises import _exercises
from chancegames.exercises.checking import CORRECT, UNANSWERED
from support import chapters

HEADING = re.compile(r"\*\*Exercise (\d+\.\d+)\*\* \((pencil|computer), (routine|moderate|hard)\)")
CHECKS = _exercises()
every_chapter = pytest.mark.parametrize("name", [path.stem for path in chapters.CHAPTERS])


def exercises(name):
    """Each exercise's number, kind and grade, with the cells that follow its statement."""
    found = []
    for cell in chapters.read(name).cells:
        if "exercise" in chapters.tags(cell) and (heading := HEADING.match(cell.source)):
            found.append((*heading.groups(), []))
        elif found:
            found[-1][-1].append(cell)
    return found


def shown(cells, tag):
    return "\n".join(chapters.printed(cell) for cell in cells if tag in chapters.tags(cell))


@every_chapter
def test_at_least_four_solved_exercises_run_from_routine_to_hard(name):
    numbers, kinds, grades, cells = zip(*exercises(name))
    assert len(numbers) >= 4
    assert list(numbers) == [f"{int(name[:2])}.{k + 1}" for k in range(len(numbers))]
    assert set(kinds) == {"pencil", "computer"}
    assert {"routine", "hard"} <= set(grades)
    assert all(any("solution" in chapters.tags(cell) for cell in group) for group in cells)


@every_chapter
def test_each_check_accepts_the_solution_and_reports_the_blank(name):
    computer = {number: cells for number, kind, _, cells in exercises(name) if kind == "computer"}
    assert set(computer) == {n for n in CHECKS if n.startswith(f"{int(name[:2])}.")}
    for number, cells in computer.items():
        assert f"Exercise {number}: {UNANSWERED}" in shown(cells, "answer")
        assert f"Exercise {number}: {CORRECT}" in shown(cells, "solution")


def in_chapter(number):
    return chapters.run(chapters.numbered(int(number.split(".")[0])))


# A slip for each exercise, made as a student would make it: in the chapter, or by hand.
SLIPS = {
    "1.2": ("lambda s: b(s - 1)", "s - 5, not s - 1"),
    "1.4": ("stick2[55] - spin2[55]", "each time the decision arises"),
    "1.5": ("(55, sum(max(1 - b(x), spin2[x]) for x in SCORES) / 20)", "two spins each"),
    "2.3": ("lambda a: sum(EMPTY in moves(a, r) for r in ROLLS) / 21", "not equally likely"),
    "2.4": ("((6, 4), (6, 3), (5,))", "six counts"),
    "2.5": ("abs(needs @ at_least.T - races.wins)[1:, 1:].mean()", "the mean error"),
    "3.3": ("straight", "must bend it"),
    "3.4": ("(4 * 14 / 3 + 5 + 6) / 6", 'belongs to "min"'),
    "4.3": ("[[1, 4], [3, 0]]", "no saddle point"),
    "4.4": ("rounds_needed - 1", "falls short"),
    "5.3": (
        "solve(relation.subs({before: n + e_before, value: n + e, after: n + e_after}), e)",
        "its own gap",
    ),
    "5.4": ("roots[1]", "is negative"),
    "6.3": (
        "next(k for k in range(1, 99) if len(trial(mpf(cut(low, k)))[0]) > 15)",
        "It must survive the step",
    ),
    "6.4": ("(8 + e[8]) - 8", "loses digits"),
    "7.3": ("t[0]", "every round"),
    "7.4": ("rise[0] * rise[1] * rise[2] * rise[3]", "never fall back"),
    "8.3": ("paid_rounds", "Divide by the chance"),
    "8.4": ("total[:6].sum()", "six dollars"),
    "9.2": ("0.625", "5/8 itself"),
    "9.3": ("0.2311", "plays perfectly"),
    "9.4": ("'0.6245357'", "really is low"),
    "10.2": ("0.601", "at every gap"),
    "10.3": ("rounded(game.p, 1, last=25)", "its last entry is 1"),
    "10.4": ("(4, 6)", "house's last gap first"),
    "11.2": ("(2 + pi) / 8", "the conjecture"),
    "11.3": ("1 / 0.6245357", "not once in all"),
    "12.3": (
        "stochastic.best_reply(short, short.start, 'max', mended_rule).value",
        'Let "min" reply',
    ),
    "12.4": ("stochastic.solve(games.Pig(40), short.start).value", "ordinary Pig"),
    "13.3": ("stochastic.solve(Squares(), ('showing', 1)).value + 1", "first roll costs"),
    "13.4": ("(5**0.5 - 1) / 2", "ends at a gap of 2"),
    "13.5": ("float(piglet.breaks[0])", "the other break"),
    "14.2": ("E(level, level, 'mine') - E(level, level, 'centre')", "in the centre"),
    "14.3": ("(1 - wins)[2 * equities['mine'] <= 1 + 1e-12].min()", "the cube is his"),
    "15.2": ("0.43028", "the house's chance"),
    "15.4": ("rounds - 1", "last round too"),
}


@pytest.mark.parametrize("number", CHECKS)
def test_a_students_slip_gets_the_hint_that_fits_it(number):
    slip, hint = SLIPS[number]
    with mpmath.workdps(160):
        answer = eval(slip, in_chapter(number))
    assert hint in CHECKS[number].verdict(answer)


@pytest.mark.parametrize("number", CHECKS)
def test_no_likely_mistake_is_taken_for_the_answer_or_for_another_mistake(number):
    mistakes = CHECKS[number].mistakes
    verdicts = [CHECKS[number].verdict(mistake()) for mistake in mistakes.values()]
    assert CORRECT not in verdicts
    assert len(set(verdicts)) == len(mistakes) > 0


@pytest.mark.parametrize("number", CHECKS)
@pytest.mark.parametrize(
    "nonsense", ["banana", -987.25, [], object()], ids=["text", "number", "list", "object"]
)
def test_nonsense_is_refused_without_stopping_the_notebook(number, nonsense):
    assert CHECKS[number].verdict(nonsense).startswith("not yet.")
