"""Every file that was handed in, loose or in a zip, and what each notebook says of itself."""

import io
import json
import lzma
import time
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import IO, Any

from chancepress.course.assignment import class_list, issuing, senders
from chancepress.course.assignment.class_list import Student

NOTEBOOK_MB, ZIP_MB = 20, 2_000  # the second is for all that a zip unpacks to
ZIP_FILES, ZIP_DEPTH = 10_000, 3
LITTER = ("__MACOSX", "Thumbs.db", "desktop.ini", class_list.NAME)
_UNREADABLE = (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error, lzma.LZMAError)


@dataclass
class Submission:
    file: str  # from the top of the folder, and through any zips
    cells: list[dict[str, Any]] = field(default_factory=list)
    student: Student | None = None
    claimed_key: str = ""
    typed_id: str = ""
    untouched: bool = False
    fault: str = ""  # why it cannot be marked
    time: float = 0  # at which the file was last changed, as far as a zip or the disk says
    sender: senders.Sender = field(default_factory=senders.Sender)


def find(folder: Path, ours: set[str]) -> list[Submission]:
    """All under `folder`, but for the names in `ours` and the notebooks still lying as issued."""
    found: list[Submission] = []
    for path in sorted(folder.rglob("*")):
        file = path.relative_to(folder).as_posix()
        at_home = (path.parent / class_list.NAME).exists()
        if path.is_dir() or {file, file.split("/")[0]} & ours or (at_home and path.name in ours):
            continue
        if not path.is_file():
            found.append(Submission(file, fault="it is not an ordinary file"))
            continue
        opened = _opened(file, partial(io.FileIO, path), [ZIP_FILES, ZIP_MB * 10**6], 0)
        for each in opened:
            each.time = each.time or path.stat().st_mtime
            if not (at_home and each.untouched and each.file == file):
                found.append(each)
    for each in found:
        each.file = printable(each.file)
    return found


def printable(text: str) -> str:
    """Text that cannot give orders to a terminal."""
    return "".join(character if character.isprintable() else "?" for character in text)


def _opened(
    file: str, opener: Callable[[], IO[bytes]], allowance: list[int], depth: int
) -> Iterator[Submission]:
    """`allowance` is the files and bytes that the outermost zip may still unpack to."""
    if any((part.startswith(".") and part != "..") or part in LITTER for part in file.split("/")):
        return
    name = file.rpartition("/")[2].lower()
    if senders.is_receipt(file) or name.startswith("~$"):  # the second is Excel's lock
        return
    try:
        if name.endswith(".zip"):
            with opener() as packed:
                source = io.BytesIO(packed.read()) if depth else packed
                yield from _unpacked(file, zipfile.ZipFile(source), allowance, depth + 1)
        elif ".ipynb" in name:  # a browser may save one as NAME.ipynb.json
            with opener() as notebook:
                yield _read(file, notebook.read(NOTEBOOK_MB * 10**6 + 1))
        else:
            yield Submission(file, fault="it is not a notebook")
    except _UNREADABLE:
        yield Submission(file, fault="it is damaged, or needs a password")


def _unpacked(
    file: str, archive: zipfile.ZipFile, allowance: list[int], depth: int
) -> Iterator[Submission]:
    members = [member for member in archive.infolist() if not member.is_dir()]
    left = allowance[0] - len(members), allowance[1] - sum(each.file_size for each in members)
    if depth > ZIP_DEPTH or min(left) < 0:
        limits = f"{ZIP_FILES:,} files, {ZIP_MB:,} MB and {ZIP_DEPTH} zips deep"
        yield Submission(file, fault=f"it is past the limits of {limits}")
        return
    allowance[:] = left
    for member in members:
        name = member.filename.replace("\\", "/").removeprefix("./")
        for each in _opened(f"{file}/{name}", partial(archive.open, member), allowance, depth):
            each.time = each.time or time.mktime((*member.date_time, 0, 0, -1))
            yield each


def _read(file: str, contents: bytes) -> Submission:
    if len(contents) > NOTEBOOK_MB * 10**6:
        return Submission(file, fault=f"a notebook may be at most {NOTEBOOK_MB} MB")
    try:
        notebook = json.loads(contents)
        cells = [
            {**cell, "cell_type": cell["cell_type"], "source": "".join(cell["source"])}
            for cell in notebook["cells"]
        ]
    except (ValueError, KeyError, TypeError, RecursionError):
        return Submission(file, fault="it is damaged, or is not a notebook")
    found = Submission(file, cells, untouched=issuing.is_untouched(contents))
    # Some editors drop a notebook's metadata, so its first cell says the same.
    stamps: list[Any] = []
    with suppress(KeyError, TypeError):
        stamps.append(notebook["metadata"]["chancegames"])
    for line in (line for cell in cells for line in cell["source"].split("\n")):
        if line.startswith(issuing.STAMP):
            with suppress(ValueError):
                stamps.append(json.loads(line.removeprefix(issuing.STAMP)))
        if typed := issuing.TYPED_ID.match(line):
            found.typed_id = class_list.plain(typed[1]) or found.typed_id
    for stamp in reversed(stamps):
        with suppress(KeyError, TypeError, UnicodeError):
            name, id, key = (str(stamp[part]).encode().decode() for part in ("name", "id", "key"))
            found.student, found.claimed_key = Student(name, id), key
    return found
