"""Students' code reaches no file, server or process but its own. All are the test's own."""

import socket
import subprocess
import sys

import pytest

from chancepress.cli import main
from chancepress.course.assignment import confinement
from support import classroom, needs

SECRET = "--secret=quince"
HONEST = """
import asyncio, tempfile, threading, numpy, pandas, scipy.linalg, sympy
import matplotlib.pyplot as plt
from chancegames import lockedbox
plt.plot(scipy.linalg.inv(numpy.eye(300)).sum(0)); plt.title("$v_0$"); plt.savefig("a.png")
pandas.DataFrame([[float(lockedbox.solve(5).v(0))]]).to_csv(tempfile.mkstemp()[1])
(thread := threading.Thread(target=print, args=["\\N{ALMOST EQUAL TO}"])).start(); thread.join()
await asyncio.sleep(0)
"""
NOSY = """
import os, signal, socket, subprocess
raise ValueError(open({private!r}).read())
raise ValueError(open({master!r}).read())
raise ValueError("variable", os.environ["HER_TOKEN"])
raise ValueError("listing", os.listdir({folder!r}))
open({planted!r}, "w").close()
os.chmod({private!r}, 0o777)
socket.create_connection(("127.0.0.1", {port})).close()
socket.socket(socket.AF_INET, socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", {udp}))
os.kill({pid}, signal.SIGKILL)
subprocess.run(["/bin/sh", "-c", "echo > " + {planted!r}])
"""


def issued(tmp_path, *extras):
    needs.module("otter")
    names = "".join(f"Student {k}\n" for k in range(len(extras)))
    (roster := tmp_path / "roster.csv").write_text(f"Name\n{names}", encoding="utf-8")
    assert main(["assignment", str(tmp_path / "class"), "--roster", str(roster), SECRET]) == 0
    for path, extra in zip(sorted(tmp_path.glob("class/*.ipynb")), extras):
        classroom.work(path, afterwards=extra)
    return tmp_path / "class"


def has_news(server, receive):
    server.setblocking(False)
    try:
        return bool(receive())
    except BlockingIOError:
        return False


@pytest.mark.parametrize("confined", [True, False])
def test_her_code_reaches_nothing_unless_it_is_unconfined(tmp_path, confined, monkeypatch):
    needs.module("otter")
    if lack := confinement.lack():
        needs.missing(lack)
    (private := tmp_path / "private.txt").write_text("the exam", encoding="utf-8")
    private.chmod(0o600)
    monkeypatch.setenv("HER_TOKEN", "t0ken")
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as other,
    ):
        udp.bind(("127.0.0.1", 0))
        paths = {"private": private, "master": classroom.MASTER, "folder": tmp_path}
        paths = {name: str(path) for name, path in (paths | {"planted": tmp_path / "x"}).items()}
        ports = {"port": server.getsockname()[1], "udp": udp.getsockname()[1]}
        folder = issued(tmp_path, HONEST, NOSY.format(**paths, **ports, pid=other.pid))
        flags = [] if confined else ["--unconfined"]
        subprocess.run(
            [sys.executable, "-m", "chancegames", "grade", folder, SECRET, *flags], check=True
        )
        honest, nosy = (page.read_text("utf-8") for page in sorted(folder.glob("feedback/*")))
        reached = {
            "a file": "the exam" in nosy,
            "the solutions": "cell_type" in nosy,
            "a folder": "roster.csv" in nosy,
            "a new file": (tmp_path / "x").exists(),
            "a mode": private.stat().st_mode & 0o777 != 0o600,
            "a server": has_news(server, lambda: server.accept()[0].close() or True),
            "a datagram": has_news(udp, lambda: udp.recv(1)),
            "a process": other.poll() is not None,
        }
        other.kill()
    assert reached == dict.fromkeys(reached, not confined)
    assert "t0ken" not in nosy and "Errors when" not in honest
    assert [row["total"] for row in classroom.gradebook(folder).values()] == ["70", "70"]


def test_where_nothing_confines_it_nothing_runs_until_she_says_so(tmp_path, monkeypatch, capsys):
    folder = issued(tmp_path, f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    monkeypatch.setattr(confinement, "lack", lambda: "only Linux offers a way")
    assert main(["grade", str(folder), SECRET]) == 1
    assert "container" in (said := capsys.readouterr().err) and "--unconfined" in said
    assert not (tmp_path / "ran").exists() and not (folder / "gradebook.csv").exists()
    with monkeypatch.context() as container:
        container.setenv("CHANCEGAMES_CONTAINER", "1")
        assert main(["grade", str(folder), SECRET]) == 0
    assert main(["grade", str(folder), SECRET]) == 0  # since there is nothing new to run
    assert main(["grade", str(folder), SECRET, "--seconds=11"]) == 1
    assert main(["grade", str(folder), SECRET, "--unconfined"]) == 0
    (tmp_path / "ran").unlink()
    assert main(["grade", str(folder), SECRET, "--seconds=12"]) == 0
    assert (tmp_path / "ran").exists()
    assert main(["grade", str(folder), SECRET, "--confined"]) == 1


def test_a_student_cannot_plant_the_record_that_she_is_unconfined(tmp_path, capsys):
    folder = issued(tmp_path, "")
    forged = '{"format": 1, "seal": "", "records": {"unconfined": true}}'
    (folder / "marking.json").write_text(forged, encoding="utf-8")
    assert main(["grade", str(folder), SECRET]) == 1
    assert "another secret, or is damaged" in capsys.readouterr().err
