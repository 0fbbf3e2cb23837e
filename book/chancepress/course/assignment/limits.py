"""One run of a notebook, with a limit on the time and memory of every step.

The outcome must not depend on how busy the machine is. So only processor time and idleness are
counted, a run says with each message what it has used, and all that it has said is read
before any judgement is made.
"""

import json
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from contextlib import suppress
from typing import Any

import psutil

from chancepress.course.assignment import runner

MEGABYTES = 1_000
START, START_SECONDS = "starting Python", 120
PATIENCE = 3  # a step that merely waits gets this many times as long
POLL = 0.05
STOP = threading.Event()  # set when marking is interrupted

if "forkserver" in multiprocessing.get_all_start_methods():
    _PROCESSES: Any = multiprocessing.get_context("forkserver")
    _PROCESSES.set_forkserver_preload([runner.__name__])  # otter is slow to import
else:
    _PROCESSES = multiprocessing.get_context("spawn")


def prepare() -> None:
    """Start the process from which all runs are forked, without the instructor's variables."""
    STOP.clear()
    if _PROCESSES.get_start_method() == "forkserver":
        from multiprocessing import forkserver

        hers = dict(os.environ)
        try:
            for name in hers:
                if not name.startswith(("PYTHON", "PATH", "LANG", "LC_", "LD_", "DYLD_", "TMPDIR")):
                    del os.environ[name]
            forkserver.ensure_running()
        finally:
            os.environ |= hers


def run(job: runner.Job, seconds: float, events: list[dict[str, Any]]) -> tuple[str, str] | None:
    """Add what one run reports to `events`. Returns the step that failed, if any, and how."""
    ours, theirs = _PROCESSES.Pipe(duplex=False)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, ours:
        child = _PROCESSES.Process(target=runner.run_submission, args=(theirs, folder, job))
        child.start()
        theirs.close()
        step, allowed, began, spent, waited = START, START_SECONDS + 0.0, 0.0, 0.0, 0.0
        try:
            while not STOP.is_set():
                before, (spent, memory, queuing) = spent, _usage(child.pid)
                item = {}
                if ours.poll(POLL):
                    item = json.loads(ours.recv_bytes())
                    spent, memory = item["seconds"], item["bytes"]
                elif spent == before and not queuing:
                    waited += POLL
                if memory > MEGABYTES * 10**6:
                    return step, f"needed more than {MEGABYTES:,} MB"
                if max(spent - began, waited / PATIENCE) > allowed:
                    return step, f"took more than {allowed:g} seconds"
                if "done" in item:
                    return None
                if "step" in item:
                    step, allowed, began, waited = item["step"], seconds, spent, 0
                elif item:
                    events.append(item)
            raise KeyboardInterrupt
        except (EOFError, ConnectionError, ValueError, KeyError):
            return step, "stopped Python"
        finally:
            with suppress(psutil.Error):
                for descendant in psutil.Process(child.pid).children(recursive=True):
                    descendant.kill()
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(child.pid, signal.SIGKILL)
            child.kill()
            child.join()


def _usage(pid: int) -> tuple[float, int, bool]:
    """Processor seconds, bytes, and whether the process is only waiting its turn."""
    try:
        process = psutil.Process(pid)
        busy = process.status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
        busy &= sys.platform == "linux"  # other systems call a sleeping process "running"
        return sum(process.cpu_times()[:2]), process.memory_info().rss, busy
    except psutil.Error:
        return 0, 0, False  # it has ended, and the pipe will say how
