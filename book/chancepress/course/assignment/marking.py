"""Running the notebooks that have not been run before, and choosing the one that counts."""

import hashlib
import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import Any

from chancepress.course.assignment import confinement, limits, scoring, written
from chancepress.course.assignment.master import Master
from chancepress.course.assignment.owners import Folder
from chancepress.course.assignment.records import Records
from chancepress.course.assignment.runner import Job
from chancepress.course.assignment.scoring import Result, Run
from chancepress.course.assignment.submissions import Submission
from chancepress.refusal import Refusal

MAX_FAILURES = 20
CONTAINER = "CHANCEGAMES_CONTAINER"  # which the Dockerfile sets
SAME_TIME = 60  # seconds within which two files' times may be only those of their unpacking


def mark_all(
    master: Master, folders: dict[str, Folder], secret: str, records: Records
) -> dict[str, list[Result]]:
    """Each student's results, with the one that counts first. New runs are added to `records`."""
    work = [each for folder in folders.values() for each in folder.work]
    digests = {id(each): _digest(master, each, records) for each in work}
    waiting = {digests[id(each)]: each for each in work if digests[id(each)] not in records.runs}
    if waiting:
        _run_all(master, waiting, records)
    records.runs = {digest: records.runs[digest] for digest in digests.values()}
    return {
        key: _ranked(
            master,
            [
                scoring.score(master, each, secret, Run(*records.runs[digests[id(each)]]))
                for each in folder.work
            ],
        )
        for key, folder in folders.items()
    }


def _digest(master: Master, submission: Submission, records: Records) -> str:
    cells = [(c["cell_type"], c["source"], c.get("execution_count")) for c in submission.cells]
    facts = cells, master.tests, records.seconds, limits.MEGABYTES, records.unconfined
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()


def _run_all(master: Master, waiting: dict[str, Submission], records: Records) -> None:
    lack = "" if records.unconfined else confinement.lack()
    if lack and not os.environ.get(CONTAINER):
        raise Refusal(
            f"nothing was run, because students' code cannot be confined here: {lack}. Mark in the "
            "container, as the assignment's page describes. Or add --unconfined, which is "
            "remembered for this folder, and lets their code read and change all that you can"
        )
    confined = not (lack or records.unconfined)
    if not confined:
        print("Students' code is not confined.", file=sys.stderr)
    limits.prepare()
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 8))
    try:
        tasks = {
            pool.submit(_run, master, each, records.seconds, confined): digest
            for digest, each in waiting.items()
        }
        for count, task in enumerate(as_completed(tasks), start=1):
            records.runs[tasks[task]] = task.result()
            print(f"Marked {count} of {len(tasks)}: {waiting[tasks[task]].file}", file=sys.stderr)
    finally:
        limits.STOP.set()
        pool.shutdown(cancel_futures=True)


def _run(master: Master, submission: Submission, seconds: float, confined: bool) -> Run:
    """A step that fails is left out, and the notebook is run again from the top."""
    own = [name for part in master.own_games["parts"](b"").values() for name in part["answers"]]
    events: list[dict[str, Any]] = []
    failed: dict[str, str] = {}
    while True:
        job = Job(submission.cells, master.tests, own, {*failed}, confined)
        if not (failure := limits.run(job, seconds, events)):
            break
        step, cause = failure
        if step == limits.START:
            raise Refusal(f"nothing was marked, because the marker itself {cause} as it started")
        again, failed[step] = step in failed, cause
        if again or len(failed) == MAX_FAILURES:
            failed["marking"] = "was given up, so this notebook must be marked by hand"
            break
    return Run(events, [f"{step} {cause}" for step, cause in failed.items()])


def _ranked(master: Master, results: list[Result]) -> list[Result]:
    """By the marks for code, then the later, and then by signs that one is the later."""
    newest = max((result.submission.time for result in results), default=0)

    def merit(result: Result) -> tuple[Any, ...]:
        submission = result.submission
        time = newest if newest - submission.time < SAME_TIME else submission.time
        answers = [*written.answers(master, submission.cells).values()]
        name = submission.file.rpartition("/")[2].casefold()
        length = sum(len(cell["source"]) for answer in answers for cell in answer)
        signs = sum(map(bool, answers)), ("final" in name) - ("draft" in name), length
        return result.total, submission.sender.order, time, *signs, submission.file

    return sorted(results, key=merit, reverse=True) if len(results) > 1 else results
