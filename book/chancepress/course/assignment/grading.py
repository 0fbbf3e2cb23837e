"""Mark every notebook under a folder, and write all that comes of it."""

import os
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from chancepress import files
from chancepress.course.assignment import (
    class_list,
    feedback,
    gradebook,
    limits,
    lms,
    marking,
    owners,
    submissions,
    written,
)
from chancepress.course.assignment.class_list import ClassList
from chancepress.course.assignment.gradebook import Row
from chancepress.course.assignment.marking import Result
from chancepress.course.assignment.master import Master
from chancepress.course.assignment.roster import PARTICIPANT
from chancepress.refusal import Refusal

FEEDBACK = "feedback"
OURS = {FEEDBACK, gradebook.NAME, written.NAME, lms.HANDOUT, lms.UPLOAD, lms.FEEDBACK}


def grade(master: Master, folder: Path, secret: str, seconds: float) -> list[str]:
    """Returns a line for each file or student that needs the instructor's eye."""
    listed = class_list.load(folder, secret)
    students = listed.students
    gradebook.read(folder / gradebook.NAME, master, students)  # a slip is refused before the wait
    found = submissions.find(folder, OURS)
    if not (found or students):
        raise Refusal(f"there are no notebooks under {folder}")
    piles = owners.sort(found, students, secret)
    results = _mark_all(master, piles, secret, seconds)
    earlier = gradebook.read(folder / gradebook.NAME, master, students)

    rows, pages, report = dict(earlier), {}, piles[""].faults
    (folder / FEEDBACK).mkdir(exist_ok=True)
    for key, student in sorted(students.items(), key=lambda item: item[1].called.casefold()):
        pile, before = piles[key], earlier.get(key, {})
        fresh, notes = {"name": student.called, "id": student.id, "key": key}, [*pile.faults]
        if best := next(iter(results[key]), None):
            fresh |= {q: f"{best.mark(q):g}" for q in best.lines} | {"file": best.submission.file}
            notes += _notes(best, results[key][1:])
        elif not notes and not pile.copies and before.get("file"):
            fresh |= gradebook.standing(master, before)
            notes.append("the notebook is no longer here, so its earlier marks stand")
        elif not notes:
            notes.append("nothing handed in")
        lost = best and best.total < sum(master.marks[question] for question in master.tests)
        errors = best.errors[:1] if best and lost else []
        rows[key], told = gradebook.merged(master, fresh, pile.copies + notes + errors, before)
        name = gradebook.typed_in(master, rows[key]).get("name", student.called)
        pages[key] = feedback.page(master, name, best, rows[key], notes)
        files.replace(folder / FEEDBACK / f"{student.file_stem(secret)}.html", pages[key])
        report += [f"{name}: {'; '.join(told)}"] if told else []
    # A row that matches no notebook any more stays, if anything in it is hers.
    rows = {
        key: row for key, row in rows.items() if key in students or gradebook.typed_in(master, row)
    }
    gradebook.write(folder / gradebook.NAME, master, [*rows.values()])
    work = [
        (row["name"], [r.submission for r in results.get(key, [])]) for key, row in rows.items()
    ]
    files.replace(folder / written.NAME, written.page(master, work))
    if due := sum(
        bool(row["file"]) and not all(row[q] for q in master.written) for row in rows.values()
    ):
        report.append(f"Students whose answers in {written.NAME} are still to be marked: {due}")
    report += _return(master, folder, listed, rows, pages)
    return [*report, f"The marks are in {folder / gradebook.NAME}, and the feedback in {FEEDBACK}"]


def _mark_all(
    master: Master, piles: dict[str, owners.Pile], secret: str, seconds: float
) -> dict[str, list[Result]]:
    """Each student's results, with the one that counts first."""
    results: dict[str, list[Result]] = defaultdict(list)
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 8))
    limits.STOP.clear()
    try:
        tasks = {
            pool.submit(marking.mark, master, each, secret, seconds): key
            for key, pile in piles.items()
            for each in pile.work
        }
        for count, task in enumerate(as_completed(tasks), start=1):
            results[tasks[task]].append(result := task.result())
            print(f"Marked {count} of {len(tasks)}: {result.submission.file}", file=sys.stderr)
    finally:
        limits.STOP.set()
        pool.shutdown(cancel_futures=True)

    def merit(result: Result) -> tuple[float, int, int, int, str]:
        name = result.submission.file.rpartition("/")[2].casefold()
        answers = [written.answer(master, result.submission.cells, q) for q in master.written]
        length = sum(len(cell["source"]) for answer in answers for cell in answer)
        last = ("final" in name) - ("draft" in name)
        return result.total, sum(map(bool, answers)), last, length, result.submission.file

    for each in results.values():
        each.sort(key=merit, reverse=True)
    return results


def _notes(best: Result, others: list[Result]) -> list[str]:
    notes = [*best.notes]
    if others:
        rest = ", ".join(f"{other.submission.file} ({other.total:g})" for other in others)
        notes.append(f"{best.submission.file} ({best.total:g}) is counted, and not {rest}")
    if not best.submission.student:
        notes.append("it does not say whose it is, so it has no marks for its own games")
    return notes


def _return(
    master: Master, folder: Path, listed: ClassList, rows: dict[str, Row], pages: dict[str, bytes]
) -> list[str]:
    """Write the files that go back to the LMS."""
    if not (layout := listed.layout):
        return [f"For {lms.UPLOAD}, run `assignment` with your roster, and then `grade` again"]
    totals = {
        key: gradebook.number_in(row["total"]) or 0 for key, row in rows.items() if row["total"]
    }
    files.replace(folder / lms.UPLOAD, lms.upload(layout, totals, sum(master.marks.values())))
    known = layout["absent"] | layout["rows"]
    numbered = {key: each for key, each in listed.students.items() if PARTICIPANT in each.ids}
    if handed := [(numbered[key], "feedback.html", pages[key]) for key in known if key in numbered]:
        files.replace(folder / lms.FEEDBACK, lms.for_moodle(handed))
    missing = "; ".join(rows[key]["name"] for key in totals if key not in known)
    return [f"Not in the latest roster, and so not in {lms.UPLOAD}: {missing}"] if missing else []
