"""A mark does not depend on the machine's load, and students' code does not outlive marking."""

import subprocess
import sys
import time

import psutil
import pytest

from chancepress.cli import main
from support import classroom, needs

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it reads processes' states")


def until(test):
    for _ in range(1200):
        if found := test():
            return found
        time.sleep(0.1)
    pytest.fail("it never happened")


def is_over(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture
def limits():
    needs.module("otter")
    from chancepress.course.assignment import limits

    limits.prepare()
    return limits


def paper(source):
    from chancepress.course.assignment.runner import Job

    return Job([{"cell_type": "code", "source": source}], {}, ["x"], set(), confined=False)


@pytest.mark.parametrize(
    ("source", "outcome"),
    [
        ("x = 1", None),
        ("import time\nwhile time.process_time() < 2: pass", "took more than 1 seconds"),
        ("len(b'x' * 11 * 10**8)", "needed more than 1,000 MB"),
        ("import os; os._exit(0)", "stopped Python"),
    ],
)
def test_a_marker_that_sleeps_through_a_run_judges_it_the_same(
    limits, monkeypatch, source, outcome
):
    usage, news = limits._usage, []
    monkeypatch.setattr(limits, "_usage", lambda pid: until(lambda: is_over(pid)) and usage(pid))
    failure = limits.run(paper(source), 1, news)
    assert (failure and failure[1]) == outcome
    assert outcome or news[-1]["answers"] == {"x": 1}


def test_time_spent_in_the_queue_for_a_processor_is_not_counted(limits, monkeypatch):
    nap = paper("import time; time.sleep(1)")
    assert limits.run(nap, 0.2, []) == ("code cell 1, line 1", "took more than 0.2 seconds")
    usage = limits._usage
    monkeypatch.setattr(limits, "_usage", lambda pid: (*usage(pid)[:2], True))
    assert limits.run(nap, 0.2, []) is None


SPY = """
import os, sys, psutil
seen = [sys.argv, os.environ, *(p.cmdline() for p in psutil.Process().parents()[:2])]
with open({part!r}, "w", encoding="utf-8") as file:
    print(os.getpid(), seen, file=file)
os.rename({part!r}, {report!r})
x = 9**9**10
"""


@pytest.mark.slow
@pytest.mark.parametrize("given", [["--secret", "quince"], []], ids=["flag", "asked"])
def test_her_code_cannot_see_the_secret_and_dies_with_the_marker(tmp_path, given):
    needs.module("otter")
    (roster := tmp_path / "roster.csv").write_text("Name\nAnn\n", encoding="utf-8")
    assert main(["assignment", str(tmp_path), "--roster", str(roster), "--secret=quince"]) == 0
    report = tmp_path / "seen.txt"
    spy = SPY.format(part=str(tmp_path / "part"), report=str(report))
    classroom.work(next(tmp_path.glob("*.ipynb")), afterwards=spy)
    words = [sys.executable, "-m", "chancegames", "grade", tmp_path, "--seconds=999", *given]
    words.append("--unconfined")  # or her code could not say what it sees
    with subprocess.Popen(words, stdin=subprocess.PIPE) as marker:
        try:
            marker.stdin.write(b"" if given else b"quince\n")
            marker.stdin.close()
            until(report.exists)
        finally:
            marker.kill()
    pid, seen = report.read_text(encoding="utf-8").split(" ", 1)
    assert "--seconds=999" in seen and "quince" not in seen
    until(lambda: is_over(int(pid)))


def test_printing_works_when_the_console_is_gone_or_has_a_small_alphabet():
    needs.module("otter")
    program = """
import io, sys
from chancepress.course.assignment import runner
class Console(io.TextIOBase):  # as on Windows, once its descriptor has been redirected
    def write(self, text): raise OSError(6, "The handle is invalid")
sys.stdout = sys.__stdout__ = Console()
sys.stderr.reconfigure(encoding="cp1252", errors="strict")
runner.silence()
for stream in sys.stdout, sys.__stdout__, sys.stderr:
    print("\\N{ALMOST EQUAL TO}", chr(0xD800), file=stream, flush=True)
sys.exit(7)
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 7
