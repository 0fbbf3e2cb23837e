"""One notebook's marks, with the cause of each that was lost."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from chancegames.reals import typed
from chancepress.course.assignment.master import Master
from chancepress.course.assignment.submissions import Submission


class Run(NamedTuple):
    """What came of running a notebook: all that it reported, and the steps that were stopped."""

    events: list[dict[str, Any]]
    stopped: list[str]


class Line(NamedTuple):
    what: str
    worth: float
    cause: str  # of its loss, or ""


@dataclass
class Result:
    submission: Submission
    lines: dict[str, list[Line]] = field(default_factory=dict)  # for each coding question
    notes: list[str] = field(default_factory=list)  # steps that were stopped
    errors: list[str] = field(default_factory=list)  # raised by her cells

    def mark(self, question: str) -> float:
        return sum(line.worth for line in self.lines.get(question, []) if not line.cause)

    @property
    def total(self) -> float:
        return sum(map(self.mark, self.lines))


def score(master: Master, submission: Submission, secret: str, run: Run) -> Result:
    result, student, events = Result(submission, notes=run.stopped), submission.student, run.events
    parts = master.own_games["parts"](student.digest(secret) if student else b"nobody")
    result.errors += dict.fromkeys(item["error"] for item in events if "error" in item)
    answers = [item["answers"] for item in events if "answers" in item]
    for question in master.tests:
        share = float(master.own_games["SHARE"]) if question in parts else 1
        tries = [
            [
                Line(name.removeprefix("test_").replace("_", " "), share * worth, cause)
                for name, worth, cause in item["cases"]
                if worth
            ]
            for item in events
            if item.get("question") == question
        ] or [[Line("the tests", share * master.marks[question], "they did not finish")]]
        result.lines[question] = min(
            tries, key=lambda lines: sum(x.worth for x in lines if x.cause)
        )
        for name, (worth, right) in parts.get(question, {"answers": {}})["answers"].items():
            given = [_numbers(each[name], right) for each in answers if name in each]
            if not student:
                cause = "the notebook does not say whose games it has"
            elif any(_is_right(each, right, master.own_games["TOLERANCE"]) for each in given):
                cause = ""
            elif any(given):
                read = ", ".join(f"{number:.12g}" for number in next(filter(None, given)))
                cause = f"a wrong answer, read as {read}"
            else:
                cause = "it could not be read as numbers" if given else "no answer was given"
            result.lines[question].append(Line(name, worth, cause))
    return result


def _numbers(answer: Any, right: Any) -> list[float]:
    """An answer as a list of numbers. A set may be spelt out, as in "3, 5 and 7-12"."""
    if not isinstance(answer, str):
        return answer if isinstance(answer, list) else [] if answer is None else [answer]
    if isinstance(right, set):
        runs = re.findall(r"(\d{1,3})(?:\s*(?:-|–|\.\.+|to|through)\s*(\d{1,3}))?", answer)
        return [k for first, last in runs for k in range(int(first), int(last or first) + 1)]
    with suppress(ValueError, OverflowError):
        text = answer.strip().lstrip("$").rstrip(".…")
        return [float(typed(text.rstrip("% ")) / (100 if text.endswith("%") else 1))]
    return []


def _is_right(given: list[float], right: Any, tolerance: float) -> bool:
    if isinstance(right, set):
        return set(given) == right
    return bool(given) and all(abs(number - right) <= tolerance for number in given)  # or a bracket
