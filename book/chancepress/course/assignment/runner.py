"""Run one student's code and otter's tests, a step at a time, in a process that may be killed.

Each step is announced before it starts. So whoever watches knows which one ran out of time or
memory, and can begin again without it.
"""

import ast
import json
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from traceback import extract_tb
from typing import Any, NamedTuple

import psutil
from IPython.core.interactiveshell import InteractiveShell
from otter.test_files import ExceptionTestFile
from traitlets.config import Config

from chancegames.reals import typed
from chancepress.course.assignment import confinement
from chancepress.course.assignment.issuing import EASY_CASE
from chancepress.course.assignment.master import QUESTION


class _Shell(InteractiveShell):
    """IPython, except that a statement that fails does not take the rest of its cell with it."""

    begin: Callable[[str], bool]
    failed: Callable[[BaseException], None]
    cell: tuple[int, int]  # its number, and the blank lines that IPython drops from its top
    places: dict[str, tuple[int, int]]  # the same, by the name under which each was compiled

    async def run_ast_nodes(  # type: ignore[override]
        self, nodes: list[ast.stmt], name: str, interactivity: str, **options: Any
    ) -> None:
        self.places[name] = number, dropped = self.cell
        for node in nodes:
            if self.begin(f"code cell {number}, line {node.lineno + dropped}"):
                shown = interactivity if node is nodes[-1] else "none"
                await super().run_ast_nodes([node], name, shown, **options)

    def described(self, error: BaseException) -> str:
        """The error, after the last of her own lines that led to it."""
        frames = [
            frame for frame in extract_tb(error.__traceback__) if frame.filename in self.places
        ]
        (number, dropped), line, text, words = self.cell, 0, "", str(error)
        if frames:
            number, dropped = self.places[frames[-1].filename]
            line, text = frames[-1].lineno or 0, frames[-1].line or ""
        elif isinstance(error, SyntaxError):
            line, text, words = error.lineno or 0, error.text or "", error.msg
        place = f"code cell {number}, line {line + dropped}, `{text.strip()[:100]}`: "
        return f"{place if line else ''}{type(error).__name__}: {words[:200]}".rstrip(": ")

    def showtraceback(self, *_: Any, **__: Any) -> None:
        self.failed(sys.exception() or RuntimeError())

    showsyntaxerror = showindentationerror = showtraceback

    def enable_gui(self, gui: Any = None) -> None:
        """There is no screen, but `%matplotlib inline` is no error."""


class Job(NamedTuple):
    cells: list[dict[str, Any]]
    tests: dict[str, str]
    own: list[str]  # the names of her answers for her own games
    skip: set[str]  # steps that failed in an earlier run
    confined: bool


def run_submission(pipe: Any, folder: str, job: Job) -> None:
    cells, tests, own, skip, confined = job
    _end_with_the_marker(pipe)
    os.chdir(folder)
    os.environ |= dict.fromkeys(["HOME", "TMPDIR", "IPYTHONDIR", "MPLCONFIGDIR"], folder)
    os.environ["MPLBACKEND"], tempfile.tempdir = "Agg", folder
    sys.argv[1:] = []  # which are the marker's
    silence()
    if confined:
        confinement.confine(folder, keep=pipe.fileno())
    shell = _Shell.instance(config=Config({"HistoryManager": {"enabled": False}}))
    shell.system = lambda command: None  # type: ignore[method-assign]  # no `%pip` or `!` here
    names, me = shell.user_ns, os.getpid()
    files = {name: ExceptionTestFile.from_string(source) for name, source in tests.items()}
    needs = {
        question: {name for case in file.test_cases for name in case.body._get_func_params()}
        for question, file in files.items()
    }
    passed: set[str] = set()
    reached: set[str] = set()

    def tell(**event: Any) -> None:
        if os.getpid() == me:
            used = {"seconds": time.process_time(), "bytes": _most_memory()}
            pipe.send_bytes(json.dumps(event | used).encode())

    def begin(step: str) -> bool:
        tell(step=step)
        return step not in skip

    def outcome(question: str, case: Any) -> str:
        """Why a case failed, or "" if it passed."""
        for name in needs[question] - names.keys():
            return f"`{name}` is not defined"
        calls: list[str] = []
        try:
            case.body.call_func(
                {name: _noting(name, names[name], calls) for name in needs[question]}
            )
        except BaseException as error:
            cause = shell.described(error)
            if not cause.startswith("code cell"):
                cause = (
                    "a wrong answer"
                    if cause == "AssertionError"
                    else f"an unusable answer: {cause}"
                )
            return ". ".join([cause, *calls[-1:]])
        return ""

    def test(question: str, when: str) -> None:
        if question in files and question not in passed and begin(f"{question} {when}"):
            cases = [
                [case.body.test_func.__name__, case.points, outcome(question, case)]
                for case in files[question].test_cases
            ]
            passed.update([] if any(cause for *_, cause in cases) else [question])
            tell(question=question, cases=cases)

    def answer(moment: str, wanted: list[str]) -> None:
        if wanted and moment not in reached and begin(f"her own answers, {moment}"):
            tell(answers={name: _plain(names[name]) for name in wanted})
        reached.add(moment)

    def given() -> list[str]:
        return [name for name in own if names.get(name, ...) is not ...]

    shell.begin, shell.places = begin, {}
    shell.failed = lambda error: tell(error=shell.described(error))
    # Answers are read when they are given, at each new question, and at the end; a function is
    # tested where its question ends, and at the end. So she loses nothing by reusing a name.
    number = 0
    for cell in cells:
        source = cell["source"]
        if cell["cell_type"] != "code":
            if (question := QUESTION.search(source)) and len(question[1]) == 1:
                answer(f"before question {question[1]}", given())
            continue
        number += 1
        if easy_case := EASY_CASE.search(source):
            test(easy_case[1], f"in code cell {number}")
            if source.startswith("def case():") and source.endswith(", case)"):
                continue
        kept = {n: names[n] for need in needs.values() for n in need if callable(names.get(n))}
        shell.cell = number, source[: len(source) - len(source.lstrip())].count("\n")
        if type(cell.get("execution_count")) is int:  # so that `Out[7]` means what it did
            shell.execution_count = cell["execution_count"]
        if begin(f"code cell {number}"):
            shell.run_cell(source, store_history=True)
        names |= {name: was for name, was in kept.items() if not callable(names.get(name))}
        for name in given():
            answer(f"on giving {name}", [name])
    answer("at the end", given())
    for name in files:
        test(name, "at the end")
    tell(done=True)


def silence() -> None:
    """Discard all output, in any alphabet. A Windows console's own streams would fail at that."""
    for descriptor, name in enumerate(["stdin", "stdout", "stderr"]):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
        mode = "w" if descriptor else "r"
        stream = open(descriptor, mode, encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def _noting(name: str, function: Any, calls: list[str]) -> Callable[..., Any]:
    """Her function, which now notes what it is asked and what it returns, but not what is right."""

    def call(*arguments: Any) -> Any:
        calls.append(f"The call was `{name}({', '.join(map(_short, arguments))})`")
        result = function(*arguments)
        calls[-1] += f", which returned `{_short(result)}`"
        return result

    return call


def _short(value: Any) -> str:
    try:
        text = repr(value).replace("`", "'")
    except ValueError:  # a number of thousands of digits
        return "a very long number"
    return text if len(text) <= 120 else f"{text[:120]}…"


def _end_with_the_marker(pipe: Any) -> None:
    """However the marker ends, end this process and all that it starts.

    A thread cannot interrupt one long multiplication, so where there is `fork` a process waits.
    """
    marker: Any = multiprocessing.parent_process()
    if sys.platform == "win32":
        threading.Thread(target=lambda: (marker.join(), os._exit(1)), daemon=True).start()
        return
    os.setsid()
    if not os.fork():
        pipe.close()
        marker.join()
        os.killpg(0, signal.SIGKILL)


def _most_memory() -> int:
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else 1024 * peak


def _plain(answer: Any) -> Any:
    """Text, a number or a list of numbers, however she has given it, or else None."""
    with suppress(Exception):
        if isinstance(answer, str):
            return answer[:1000]
        if hasattr(answer, "__iter__") and getattr(answer, "ndim", None) != 0:
            parts = (part for part, _ in zip(answer, range(100)))
            return [float(typed(part) if isinstance(part, str) else part) for part in parts]
        return float(answer)
    return None
