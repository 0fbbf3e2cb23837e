"""Mark every notebook under a folder, and write all that comes of it."""

from dataclasses import dataclass, field
from pathlib import Path

from chancepress import files
from chancepress.course.assignment import (
    feedback,
    gradebook,
    lms,
    marking,
    migration,
    owners,
    records,
    submissions,
    written,
)
from chancepress.course.assignment.class_list import ClassList
from chancepress.course.assignment.gradebook import Row
from chancepress.course.assignment.master import Master
from chancepress.course.assignment.scoring import Result
from chancepress.course.assignment.spreadsheet import number_in
from chancepress.course.assignment.upload import Export
from chancepress.refusal import Refusal

FEEDBACK = "feedback"
OURS = {FEEDBACK, gradebook.NAME, gradebook.WORKBOOK, records.NAME, written.NAME}
OURS |= {lms.HANDOUT, lms.UPLOAD, lms.FEEDBACK}


@dataclass
class Grading:
    master: Master
    folder: Path
    secret: str
    listed: ClassList
    records: records.Records
    export: Export | None
    report: list[str] = field(default_factory=list)  # all that needs the instructor's eye

    def run(self) -> list[str]:
        master, folder, students = self.master, self.folder, self.listed.students
        self._read_gradebook()  # so that a slip is refused before the wait
        found = submissions.find(folder, {*OURS, self.records.export})
        if not (found or students):
            raise Refusal(f"there are no notebooks under {folder}")
        self.folders = owners.sort(found, students, self.secret)
        try:
            self.results = marking.mark_all(master, self.folders, self.secret, self.records)
        finally:
            self.records.save(folder, self.secret)
        self.report += self.folders[""].faults
        rows, self.records.workbook = self._read_gradebook()
        notes = {}
        for key in sorted(students, key=lambda key: students[key].called.casefold()):
            rows[key], notes[key] = self._row(key, rows.get(key, {}))
        # A row that matches no notebook any more stays, if anything in it is hers.
        self.rows = {
            k: row for k, row in rows.items() if k in students or gradebook.typed_in(master, row)
        }
        gradebook.write(folder / gradebook.NAME, master, [*self.rows.values()])
        self._write_answers()
        self._write_feedback(notes, self._write_upload())
        self.records.save(folder, self.secret)
        return [
            *self.report,
            f"The marks are in {folder / gradebook.NAME}, and the feedback in {FEEDBACK}",
        ]

    def _read_gradebook(self) -> tuple[dict[str, Row], dict[str, Row]]:
        """Its rows, with all that she has typed in a workbook since that was last read."""
        rows, saved = (
            migration.read_gradebook(self.folder / name, self.master, self.listed)
            for name in (gradebook.NAME, gradebook.WORKBOOK)
        )
        return rows, gradebook.take_changes(self.master, rows, saved, self.records.workbook)

    def _name(self, key: str) -> str:
        return self.rows[key]["name"].removeprefix("'")

    def _row(self, key: str, before: Row) -> tuple[Row, list[str]]:
        """A student's row, and the notes that she may see."""
        master, student, hers = self.master, self.listed.students[key], self.folders[key]
        fresh, notes = {"name": student.called, "id": student.id, "key": key}, [*hers.faults]
        private, standing = [*hers.flags], gradebook.standing(master, before)
        if results := self.results.get(key):
            best = results[0]
            fresh |= {q: f"{best.mark(q):g}" for q in best.lines} | {"file": best.submission.file}
            notes += _notes(best, results[1:])
            if best.total < sum(master.marks[question] for question in master.tests):
                private += best.errors[:1]
        elif not notes and not hers.flags and before.get("file"):
            fresh |= standing
            notes.append("the notebook is no longer here, so its earlier marks stand")
        elif not notes:
            notes.append("nothing handed in")
        if (results and results[0].submission.sender.is_late) or (
            self.export and self.export.is_late(key)
        ):
            private.append("it was late")
        row, told = gradebook.merged(master, fresh, notes + private, before)
        told += [
            f"question {q[1:]} has moved from {standing[q]} to {fresh.get(q, 'no mark')}"
            for q in master.tests
            if q in standing and number_in(standing[q]) != number_in(fresh.get(q, ""))
        ]
        self.report += [f"{row['name']}: {'; '.join(told)}"] if told else []
        return row, notes

    def _write_answers(self) -> None:
        work = {key: [r.submission for r in self.results.get(key, [])] for key in self.rows}
        page = written.page(self.master, [(self._name(key), work[key]) for key in work])
        files.replace(self.folder / written.NAME, page)
        due = []
        for key, row in self.rows.items():
            blank = ", ".join(question for question in self.master.written if not row[question])
            due += [f"{self._name(key)} ({blank})"] if blank and row["file"] else []
        if due:
            self.report.append(f"Still to be marked, in {written.NAME}: {'; '.join(due)}")

    def _write_upload(self) -> dict[str, str]:
        """Returns, for each student in it, the words that give her mark on its scale."""
        export, most = self.export, sum(self.master.marks.values())
        if not export:
            (self.folder / lms.UPLOAD).unlink(missing_ok=True)  # which would be out of date
            self.report.append(
                f"For {lms.UPLOAD}, export the class again now that the deadline has passed, and "
                "add --export FILE"
            )
            return {}
        marks, left_out = {}, []
        for key in (key for key, row in self.rows.items() if row["total"] and row["key"]):
            mark = round((number_in(self.rows[key]["total"]) or 0) * export.out_of / most, 2)
            ours = self.records.uploaded.setdefault(key, [])
            if obstacle := export.obstacle(key, [*ours, mark]):
                left_out.append(f"{self._name(key)} ({obstacle})")
            else:
                marks[key], ours[:] = mark, {*ours, mark}
        files.replace(self.folder / lms.UPLOAD, export.contents(marks))
        scale = f"out of {export.out_of:g}"
        self.report.append(f"{lms.UPLOAD} is {scale}, and follows {self.records.export}")
        if left_out:
            self.report.append(f"Left out of {lms.UPLOAD}: {'; '.join(left_out)}")
        return {key: f"{mark:g} {scale}" for key, mark in marks.items() if export.out_of != most}

    def _write_feedback(self, notes: dict[str, list[str]], recorded: dict[str, str]) -> None:
        (self.folder / FEEDBACK).mkdir(exist_ok=True)
        for_moodle = []
        for key, student in self.listed.students.items():
            best, row = next(iter(self.results.get(key, [])), None), self.rows[key]
            page = feedback.page(
                self.master, self._name(key), best, row, notes[key], recorded.get(key, "")
            )
            files.replace(self.folder / FEEDBACK / f"{student.file_stem(self.secret)}.html", page)
            if student.participant:
                for_moodle.append((student, "feedback.html", page))
        if for_moodle:
            files.replace(self.folder / lms.FEEDBACK, lms.for_moodle(for_moodle))


def _notes(best: Result, others: list[Result]) -> list[str]:
    notes = [*best.notes]
    if others:
        rest = ", ".join(f"{other.submission.file} ({other.total:g})" for other in others)
        notes.append(f"{best.submission.file} ({best.total:g}) is counted, and not {rest}")
    if not best.submission.student:
        notes.append("it does not say whose it is, so it has no marks for its own games")
    return notes
