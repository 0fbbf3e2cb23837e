"""The commands `assignment` and `grade`, and the secret that they share."""

import argparse
import getpass
import os
import sys
from pathlib import Path

from chancepress.course.assignment import class_list, issuing, master, records, roster, upload
from chancepress.course.assignment.submissions import printable
from chancepress.refusal import Refusal
from chancepress.source import Book

DAY = 24 * 60 * 60


def issue(book: Book, folder: Path, options: argparse.Namespace) -> str:
    path = Path(os.path.expanduser(options.roster))
    students = roster.read(path, options.name_column, options.id_column)
    paper, secret = master.load(book), _secret(options, not (folder / class_list.NAME).exists())
    return "\n".join(map(printable, issuing.write(paper, students, secret, folder, book.title())))


def grade(book: Book, folder: Path, options: argparse.Namespace) -> str:
    if not folder.is_dir():
        raise Refusal(f"there is no folder {folder}")
    if options.seconds is not None and options.seconds < 1:
        raise Refusal("--seconds must be at least 1")
    paper, secret = master.load(book), _secret(options)  # the first says so if otter is missing
    from chancepress.course.assignment.grading import Grading

    listed, kept = class_list.load(folder, secret), records.load(folder, secret)
    kept.seconds = options.seconds or kept.seconds
    kept.unconfined = kept.unconfined if options.unconfined is None else options.unconfined
    kept.column, export = options.column or kept.column, None
    if path := _export_path(folder, options.export, kept):
        exported = roster.read(path, *listed.columns)
        keys = listed.recognise(exported.entries)
        export = upload.read(exported, keys, kept.column, sum(paper.marks.values()))
        listed.save(folder)
    return "\n".join(map(printable, Grading(paper, folder, secret, listed, kept, export).run()))


def _export_path(folder: Path, given: str | None, kept: records.Records) -> Path | None:
    """The export that was named, now or before, unless work has come in long after it was taken."""
    if given:
        path, home = Path(os.path.expanduser(given)).resolve(strict=True), folder.resolve()
        kept.export = (path.relative_to(home) if path.is_relative_to(home) else path).as_posix()
    if not (path := folder / kept.export).is_file():
        return None
    ours = ("handout.zip", "feedback.zip")
    work = (p for p in folder.rglob("*") if p.suffix in (".zip", ".ipynb") and p.name not in ours)
    if path.stat().st_mtime + DAY >= max((p.lstat().st_mtime for p in work), default=0):
        return path
    if given:
        raise Refusal(
            f"{path} is more than a day older than the work that was handed in, so its maximum and "
            "its marks may have changed. Export the class again"
        )
    return None


def _secret(options: argparse.Namespace, confirm: bool = False) -> str:
    if (secret := options.secret) is None and not sys.stdin.isatty():
        secret = sys.stdin.buffer.readline().rstrip(b"\r\n").decode("utf-8", "replace")
    elif secret is None:
        secret = getpass.getpass("Secret: ")
        if confirm and getpass.getpass("The same again: ") != secret:
            raise Refusal("the two secrets differ")
    if not secret.strip():
        raise Refusal("the secret is empty: choose a word, and keep it from the students")
    return secret
