"""Let a notebook's page run in the browser: its button, its list of cells, and its Python.

{lite}`chapter 1 <01-wheel>` links to a notebook in JupyterLite. In print it is plain text.
"""

import json
import posixpath
import re
import zipfile
from html import escape
from pathlib import Path
from typing import Any

from docutils import nodes
from nbformat import NotebookNode
from sphinx.application import Sphinx
from sphinx.util.docutils import ReferenceRole

from chancepress.browser import lite, passages, pyodide
from chancepress.browser.dependencies import FOLDED, has_tag, needs
from chancepress.extensions.cell_tags import html
from chancepress.notebooks import library_wheel
from chancepress.notebooks.portable import edition_pages
from chancepress.source import PRESS, Book, download_link, tags, top

FOLDER = "cells"
ALL_NOTEBOOKS = "all"

BAR = """\
<div class="run-bar" data-chapter="{chapter}">
<button type="button" class="run-start" aria-describedby="run-note" hidden>Run this {noun}</button>
{lab}
<p id="run-note" hidden>{which} loads Python, {least} to {most} MB, from {host}.</p>
<p class="run-report" role="status"></p>
</div>"""


class Lite(ReferenceRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        names = map(posixpath.basename, Book(Path(self.env.srcdir)).notebooks())
        if self.target not in (ALL_NOTEBOOKS, *names):
            return [nodes.Text(self.title)], []
        notebook = "" if self.target == ALL_NOTEBOOKS else self.target
        address = top(self.env.docname) + lite.address(notebook)
        return [html(f'<a href="{address}">'), nodes.Text(self.title), html("</a>")], []


def read(app: Sphinx, page: str) -> list[NotebookNode]:
    return Book(Path(app.srcdir)).read(page).cells


def exercise_of(cell: NotebookNode) -> str | None:
    """The number of the exercise that an answer cell checks."""
    found = re.search(r'check\(\s*"([\d.]+)"', cell.source)
    return found[1] if found and "answer" in tags(cell) else None


def add_bar(app: Sphinx, doctree: nodes.document, page: str) -> None:
    if app.builder.format != "html" or page not in Book(Path(app.srcdir)).notebooks():
        return
    cells, name, carried = read(app, page), posixpath.basename(page), pyodide.local_copy()
    host = "this site" if carried else f"Pyodide's official CDN, {pyodide.HOST}"
    chapter = {
        "name": name,
        "top": top(page),
        "python": f"{top(page)}{pyodide.FOLDER}/" if carried else pyodide.CDN,
        "host": host,
        "cells": f"{top(page)}{FOLDER}/{name}.json",
        "library": download_link(page, library_wheel.NAME),
        "notebook": download_link(page, f"{name}.ipynb"),
        "predictions": [cell.id for cell in cells if "predict" in tags(cell)],
        "exercises": {number: cell.id for cell in cells if (number := exercise_of(cell))},
    }
    in_lab = page in edition_pages(Book(Path(app.srcdir)), student=True)
    bar = BAR.format(
        chapter=escape(json.dumps(chapter)),
        noun="chapter" if name[0].isdigit() else "page",
        lab=f'<a href="{top(page)}{lite.address(name)}">Open in JupyterLite</a>' if in_lab else "",
        which="Either" if in_lab else "This",
        least=pyodide.LEAST_MEGABYTES,
        most=pyodide.MOST_MEGABYTES,
        host=host,
    )
    title = doctree.next_node(nodes.title)
    title.parent.insert(title.parent.index(title) + 1, html(bar))


def listing(cells: list[NotebookNode]) -> list[dict[str, Any]]:
    """What the page needs to know of each cell that it can run."""
    first = needs(cells)
    return [
        {
            "id": cell.id,
            "source": cell.source,
            "needs": first[cell.id],
            "main": not has_tag(cell, FOLDED | {"answer"}),
            "offers": not has_tag(cell, {"answer", "solution"}),
            "prints": bool(cell.outputs),
            "exercise": exercise_of(cell),
        }
        for cell in cells
        if cell.cell_type == "code" and "playable" not in tags(cell)
    ]


def write_files(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    book, site = Book(Path(app.srcdir)), Path(app.outdir)
    (site / FOLDER).mkdir()
    for page in book.notebooks():
        cells = read(app, page)
        path = site / FOLDER / f"{posixpath.basename(page)}.json"
        path.write_text(
            json.dumps({"cells": listing(cells), "passages": passages.mark(cells)}),
            encoding="utf-8",
        )
    with zipfile.ZipFile(site / "_static" / "run" / "kernel.zip", "w") as kernel:
        for path in sorted((PRESS / "browser").glob("page_*.py")):
            kernel.writestr(path.relative_to(PRESS.parent).as_posix(), path.read_bytes())
    if carried := pyodide.local_copy():
        pyodide.carry(carried, site)
    lite.build(book, site)


def setup(app: Sphinx) -> None:
    app.add_role("lite", Lite())
    app.connect("doctree-resolved", add_bar)
    app.connect("build-finished", write_files)
