"""The `chancegames` command. Each subcommand imports what it needs only when it runs."""

import argparse
import os
import sys
from pathlib import Path

from chancepress.refusal import Refusal


def main(arguments: list[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    words = sys.argv[1:] if arguments is None else arguments
    if len(words) == 2 and words[0] == "digits" and words[1] not in ("-h", "--help"):
        return _digits(words[1])  # argparse would take "-1e3" for an option
    options = _parser().parse_args(words)
    if options.command == "digits":
        return _digits(options.count)
    if options.command == "grade" and options.secret and arguments is None and os.name == "posix":
        _start_again_in_private(options)
    try:
        report = _publish(options)
        print(report.encode(sys.stdout.encoding, "backslashreplace").decode(sys.stdout.encoding))
    except (Refusal, OSError) as cause:
        print(f"chancegames: {cause}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("chancegames: interrupted", file=sys.stderr)
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="chancegames", description="Working Backwards: three games of chance, solved exactly."
    )
    commands = parser.add_subparsers(dest="command", required=True)

    def writer(name: str, summary: str) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=summary, description=summary)
        command.add_argument("folder", metavar="DIR", help="the folder to write to")
        return command

    writer("build", "rerun the chapters and build the website, DIR/index.html")
    writer("notebooks", "write the notebooks, keeping any that DIR already has").add_argument(
        "--student", action="store_true", help="leave out the solutions"
    )
    writer("pdf", "rerun the chapters and typeset the book; needs XeLaTeX and latexmk")
    writer("questions", "write the question bank, for Moodle and for Canvas, and the exam")
    issue = writer("assignment", "write a notebook for each student, keeping any that DIR has")
    issue.add_argument("--roster", metavar="FILE", required=True, help="the class, as CSV or .xlsx")
    for column, holds in ("name", "the students' names"), ("id", "their IDs"):
        issue.add_argument(
            f"--{column}-column",
            metavar="HEADING",
            action="append",
            default=[],
            help=f"a column that holds {holds}; may be repeated",
        )
    mark = writer("grade", "mark every notebook under DIR, and write DIR/gradebook.csv")
    mark.add_argument("--seconds", metavar="N", type=int, help="the time limit for each question")
    mark.add_argument("--export", metavar="FILE", help="the class, exported after the deadline")
    mark.add_argument("--column", metavar="HEADING", help="the export's column for these marks")
    for flag, action, summary in (
        ("--unconfined", "store_true", "let students' code do all that you can, from now on"),
        ("--confined", "store_false", "undo --unconfined"),
    ):
        mark.add_argument(flag, dest="unconfined", action=action, default=None, help=summary)
    for command in issue, mark:
        command.add_argument(
            "--secret", metavar="WORD", help="decides each student's games; asked for if left out"
        )
    summary = "print the value of the locked-box game, truncated to N proved decimals"
    commands.add_parser("digits", help=summary, description=summary).add_argument(
        "count", metavar="N", help="the number of decimals"
    )
    return parser


def _digits(text: str) -> int:
    from chancepress import digits

    return digits.run(text)


def _publish(options: argparse.Namespace) -> str:
    from chancepress import build
    from chancepress.notebooks import editions
    from chancepress.source import Book

    if not options.folder.strip():
        raise Refusal("DIR is empty: name a folder")
    book, folder = Book.installed(), Path(os.path.expanduser(options.folder))
    if folder.exists() and not folder.is_dir():
        raise Refusal(f"{folder} is a file, not a folder")
    if options.command == "build":
        return f"The website is at {build.website(book, folder)}"
    if options.command == "pdf":
        return f"The book is at {build.pdf(book, folder)}"
    if options.command == "questions":
        from chancepress.course import exam
        from chancepress.course.bank import quiz_files

        made = quiz_files.export(book, folder) + exam.write(book, folder, (exam.PAPER, exam.SCHEME))
        return f"Written to {folder}: {', '.join(made) or 'nothing new'}"
    if options.command in ("assignment", "grade"):
        from chancepress.course.assignment import commands

        run = commands.grade if options.command == "grade" else commands.issue
        return run(book, folder, options)
    written, kept = editions.export(book, folder, student=options.student)
    report = f"Notebooks written to {folder}: {len(written)}"
    return f"{report}\nAlready there, and left untouched: {', '.join(kept)}" if kept else report


def _start_again_in_private(options: argparse.Namespace) -> None:
    """Any process can read another's command line, so take the secret off it, and into a pipe."""
    reading, writing = os.pipe()
    os.write(writing, options.secret.encode("utf-8", "replace"))
    os.close(writing)
    os.dup2(reading, 0)
    given = {name: getattr(options, name) for name in ("seconds", "export", "column")}
    flags = [f"--{name}={value}" for name, value in given.items() if value is not None]
    flags += {None: [], True: ["--unconfined"], False: ["--confined"]}[options.unconfined]
    words = ["-P", "-m", "chancegames", "grade", *flags, "--", options.folder]
    os.execv(sys.executable, [sys.executable, *words])
