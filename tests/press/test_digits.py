import os
import signal
import subprocess
import sys

import pytest

from chancepress.digits import run
from support.lockedbox import FIFTY_DECIMALS

COMMAND = [sys.executable, "-c", "from chancepress.cli import main; exit(main())"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal and POSIX signals")


def digits(text):
    return subprocess.run(
        [*COMMAND, "digits", text], capture_output=True, encoding="utf-8", timeout=100
    )


@pytest.fixture
def on_a_terminal():
    """Start the command with a terminal as its stderr; give the process and the screen's side."""
    import pty

    screen, terminal = pty.openpty()
    started = []

    def start(text):
        started.append(
            subprocess.Popen(
                [*COMMAND, "digits", text],
                stdout=subprocess.PIPE,
                stderr=terminal,
                encoding="utf-8",
                # A test run started in the background would otherwise pass on "ignore Ctrl-C".
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
        )
        os.close(terminal)
        return started[0], screen

    yield start
    started[0].kill()
    started[0].communicate()
    os.close(screen)


def read_to_the_end(screen):
    shown = b""
    try:
        while chunk := os.read(screen, 4096):
            shown += chunk
    except OSError:  # how Linux says that the other side has closed
        pass
    return shown.decode()


def test_the_command_prints_the_decimals_and_nothing_else():
    done = digits("50")
    assert (done.returncode, done.stdout, done.stderr) == (0, FIFTY_DECIMALS + "\n", "")


def test_more_decimals_than_python_will_print_of_an_integer():
    done = digits("5,000")
    assert (done.returncode, len(done.stdout), done.stderr) == (0, 5003, "")
    assert done.stdout.startswith(FIFTY_DECIMALS)


@pytest.mark.parametrize("text", ["1000", "1,000", "1_000", "1 000", " 1000 ", "+1000", "01000"])
def test_a_thousand_may_be_typed_in_the_usual_ways(capsys, text):
    assert run(text) == 0
    assert len(capsys.readouterr().out) == len("0.\n") + 1000


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("-5", "negative"),
        ("-1,000", "negative"),
        ("1000001", "at most 1,000,000"),
        pytest.param("9" * 5000, "at most 1,000,000", id="overlong"),
        *((text, "whole number") for text in ("ten", "", "2.5", "1,5", "1e3", "²", "1\n2")),
    ],
)
def test_a_bad_count_gets_one_short_line_naming_the_cause(capsys, text, cause):
    assert run(text) == 2
    printed, complaint = capsys.readouterr()
    assert printed == ""
    assert cause in complaint and complaint.count("\n") == 1 and len(complaint) < 120


def test_a_negative_count_is_not_mistaken_for_an_option():
    done = digits("-5")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == "chancegames digits: N must not be negative, but it is '-5'\n"


@posix
def test_a_terminal_sees_progress_that_is_erased_at_the_end(on_a_terminal):
    process, screen = on_a_terminal("50")
    lines = read_to_the_end(screen).split("\r")
    assert process.stdout.read() == FIFTY_DECIMALS + "\n"
    assert "searching: 100%" in map(str.strip, lines)
    assert lines[-3].startswith("proving the upper bound")
    assert lines[-2].isspace() and lines[-1] == ""


@posix
def test_ctrl_c_stops_a_long_run_with_one_line_and_no_digits(on_a_terminal):
    process, screen = on_a_terminal("1,000,000")
    assert b"searching" in os.read(screen, 4096)
    process.send_signal(signal.SIGINT)
    shown = read_to_the_end(screen)
    assert (process.wait(), process.stdout.read()) == (130, "")
    assert shown.endswith("\rchancegames digits: interrupted\r\n") and shown.count("\n") == 1


@posix
def test_a_reader_that_stops_listening_causes_no_traceback():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "digits", "50"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no full device to write to")
def test_a_full_disk_gets_one_line():
    with open("/dev/full", "wb") as full:
        command = [sys.executable, "-m", "chancegames", "digits", "50"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, encoding="utf-8")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "cannot write the decimals" in done.stderr
