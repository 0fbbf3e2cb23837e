"""The book's pages, and the variables that each notebook leaves behind."""

import contextlib
import functools
import io
import sys
import types
from dataclasses import dataclass
from pathlib import Path

import matplotlib
import mpmath
import nbformat
import numpy as np
import pytest

from chancepress.browser.page_kernel import execute
from chancepress.source import Book

ROOT = Path(__file__).resolve().parents[2]
BOOK = ROOT / "book"
EDITION = Book(ROOT)
PUBLISHED = {page.split("/")[-1] for page in EDITION.pages()}


def in_edition(pattern):
    return [path for path in sorted(BOOK.glob(pattern)) if path.stem in PUBLISHED]


CHAPTERS = in_edition("chapters/*.ipynb")
NOTEBOOKS = CHAPTERS + in_edition("reference/*.ipynb")
PAGES = [ROOT / "README.md", BOOK / "index.md", *in_edition("[crt]*/*.md")]


def need(*names):
    """Skip a test of pages that this edition leaves out."""
    for name in names:
        if name not in PUBLISHED:
            pytest.skip(f"this edition has no {name}", allow_module_level=True)


def path_of(name):
    need(name)
    return next(BOOK.glob(f"*/{name}.ipynb"))


def numbered(number):
    """The name of a chapter."""
    for path in CHAPTERS:
        if int(path.stem[:2]) == number:
            return path.stem
    pytest.skip(f"this edition has no chapter {number}")


def need_solutions():
    if not EDITION.has_solutions():
        pytest.skip("this edition has no solutions")


def read(name):
    return nbformat.read(path_of(name), as_version=4)


def tags(cell):
    return set(cell.metadata.get("tags", ()))


def printed(cell):
    """All the text that a stored code cell shows."""
    return "\n".join(
        output.text if "text" in output else output.data.get("text/plain", "")
        for output in cell.get("outputs", ())
    )


def stored_table(name, *header):
    """The rows, as lists of strings, of the stored table whose header starts with `header`."""
    tables = [
        [[entry.strip() for entry in line.strip("|").split(" | ")] for line in text.splitlines()]
        for text in map(printed, read(name).cells)
        if text.startswith("| ")
    ]
    (found,) = [rows[2:] for rows in tables if tuple(rows[0][: len(header)]) == header]
    return found


@dataclass
class Rerun:
    """A notebook's variables, all that it printed, and the result of each tagged cell."""

    names: dict
    printed: str
    figures: list  # None where one was skipped
    tables: list
    comparisons: list  # every truth value that a cell printed or displayed


def truth_values(shown):
    if type(shown) in (tuple, list):
        return [value for part in shown for value in truth_values(part)]
    return [shown] if isinstance(shown, bool | np.bool_) else []


def rerun(name, **settings):
    """Run a notebook in this process, with `settings` in place of its parameters."""
    matplotlib.use("Agg")
    from matplotlib import pyplot

    module = sys.modules[name] = types.ModuleType(name)  # dataclasses look their module up
    names, figures, tables, comparisons = vars(module), [], [], []

    def noting_print(*parts, **options):
        comparisons.extend(truth_values(parts))
        print(*parts, **options)

    names["print"] = noting_print
    with mpmath.workprec(53), contextlib.redirect_stdout(io.StringIO()) as stream:
        for cell in read(name).cells:
            if cell.cell_type != "code":
                continue
            result = execute(cell.source, f"<{cell.id}>", names)
            if "parameters" in tags(cell):
                assert set(settings) <= set(names), f"{name} has no such parameter"
                names |= settings
            elif "figure" in tags(cell):
                figures.append(pyplot.gcf() if pyplot.get_fignums() else None)
                pyplot.close("all")
            elif "table" in tags(cell):
                tables.append(result)
            elif result is not None and "playable" not in tags(cell):
                comparisons.extend(truth_values(result))
                print(repr(result))
    return Rerun(names, stream.getvalue(), figures, tables, comparisons)


as_printed = functools.cache(rerun)


def run(name):
    """The variables that a notebook leaves behind."""
    return as_printed(name).names
