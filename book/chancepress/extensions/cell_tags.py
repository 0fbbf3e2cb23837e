"""Turn cell tags into the site's boxes, folds, and numbered figures and tables.

MyST-NB forgets where a Markdown cell ends. So each run of tagged cells is bracketed with marker
cells as the notebook is read, and what lies between two markers is gathered once it is parsed.
"""

import json
import re
from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.util import logging

from chancepress.browser import passages
from chancepress.exhibits.numbering import file_stem, number_of
from chancepress.source import Book, download_link, tags, without_ties

Cell = dict[str, Any]

BOXES = ("predict", "theorem", "note", "caption")
FOLDS = ("proof", "hint", "solution")
EXERCISE_PARTS = ("hint", "answer", "solution")
MARKER = re.compile(r"<!-- (open|close) box:(\w+) -->")

logger = logging.getLogger(__name__)


def bracketed(kind: str, cells: list[Cell]) -> list[Cell]:
    first, last = (
        {"cell_type": "markdown", "metadata": {}, "source": f"<!-- {end} box:{kind} -->"}
        for end in ("open", "close")
    )
    return [first, *cells, last]


def runs(cells: list[Cell], continues: Callable[[Cell, Cell], bool]) -> list[list[Cell]]:
    """Split `cells` wherever a cell does not continue the run that a given cell began."""
    found: list[list[Cell]] = []
    for cell in cells:
        if found and continues(found[-1][0], cell):
            found[-1].append(cell)
        else:
            found.append([cell])
    return found


def kind_of(cell: Cell) -> str:
    return next((tag for tag in tags(cell) if tag in BOXES + FOLDS), "")


def same_box(first: Cell, cell: Cell) -> bool:
    new_statement = kind_of(cell) in BOXES and cell["source"].startswith("**")
    return kind_of(cell) == kind_of(first) and not new_statement


def same_exercise(first: Cell, cell: Cell) -> bool:
    if "exercise" in tags(cell):
        return "exercise" in tags(first) and not cell["source"].startswith("**Exercise")
    return "exercise" not in tags(first) or any(tag in EXERCISE_PARTS for tag in tags(cell))


def same_stretch(first: Cell, cell: Cell) -> bool:
    return ("aside" in tags(first)) == ("aside" in tags(cell)) and same_exercise(first, cell)


def marked(cells: list[Cell]) -> list[Cell]:
    """An exercise or an aside is a stretch of cells, with boxes and folds of its own inside."""
    result = []
    for stretch in runs(cells, same_stretch):
        inner = []
        for run in runs(stretch, same_box):
            inner += bracketed(kind, run) if (kind := kind_of(run[0])) else run
        outer = {"exercise", "aside"}.intersection(tags(stretch[0]))
        result += bracketed(outer.pop(), inner) if outer else inner
    return result


def read_source(app: Sphinx, docname: str, source: list[str]) -> None:
    book = Book(Path(app.srcdir))

    def prose(markdown: str) -> str:
        return book.relinked(docname, without_ties(markdown), lambda *link: "")

    if not str(app.env.doc2path(docname)).endswith(".ipynb"):
        source[0] = prose(source[0])
        return
    notebook = book.read(docname)
    if app.builder.format == "html":
        passages.mark(notebook.cells)
    renamed = {"hide-input": ["quiet"], "figure": ["figure", "quiet"], "table": ["table", "quiet"]}
    renamed |= {"limits": ["limits", "quiet"]}
    renamed |= {"playable": ["playable", "remove-input"], "answer": ["answer", "remove-output"]}
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            cell["source"] = prose(cell["source"])
        new_tags = (new for tag in tags(cell) for new in renamed.get(tag, [tag]))
        cell["metadata"]["tags"] = list(dict.fromkeys(new_tags))
        if cell["cell_type"] == "code":  # the class by which the page finds the cell
            cell["metadata"]["tags"].append(f"id-{cell['id']}")
    notebook["cells"] = marked(notebook["cells"])
    for number, cell in enumerate(notebook["cells"]):
        cell["id"] = f"cell-{number}"
    notebook["nbformat_minor"] = 5  # the first with cell ids
    source[0] = json.dumps(notebook)


def having(tree: nodes.Element, name: str) -> list[nodes.container]:
    return [node for node in tree.findall(nodes.container) if name in node["classes"]]


def gather_boxes(doctree: nodes.document) -> None:
    opened = []
    for node in list(doctree.findall(nodes.raw)):
        if not (marker := MARKER.fullmatch(node.astext().strip())):
            continue
        if marker[1] == "open":
            opened.append(node)
            continue
        first, parent = opened.pop(), node.parent
        if first.parent is not parent:
            logger.warning(f"a cell tagged {marker[2]} has a heading in it", location=node)
            continue
        start, end = parent.index(first), parent.index(node)
        contents = parent[start + 1 : end]
        parent[start : end + 1] = [nodes.container("", *contents, classes=["box", marker[2]])]


def take_caption(cell: nodes.container, label: str) -> nodes.caption | None:
    """Remove the caption cell that follows `cell`, and return its words under `label`."""
    after = cell.next_node(descend=False, siblings=True)
    if after is None or "caption" not in after["classes"]:
        logger.warning(f"{label} must be followed by a caption cell", location=cell)
        return None
    after.parent.remove(after)
    text = [part for block in after for part in (nodes.Text(" "), *block.children)]
    return nodes.caption("", "", nodes.strong("", f"{label}."), *text)


def number_figures(doctree: nodes.document, docname: str) -> None:
    for count, cell in enumerate(having(doctree, "tag_figure"), start=1):
        images = list(cell.findall(nodes.image))
        if not images or not all(image.get("alt") for image in images):
            logger.warning("a figure cell must draw a picture, and have alt text", location=cell)
        elif caption := take_caption(cell, f"Figure {number_of(docname, count)}"):
            (output,) = having(cell, "cell_output")
            for drawing in list(output.findall(nodes.raw)):
                named = f'role="img" aria-label="{escape(images[0]["alt"])}"'
                drawing[0] = nodes.Text(drawing.astext().replace('role="img"', named, 1))
            figure = nodes.figure("", *output.children, caption, classes=["plate"])
            figure["ids"] = [f"figure-{count}"]
            cell[cell.index(output)] = figure


def number_tables(doctree: nodes.document, docname: str) -> None:
    for count, cell in enumerate(having(doctree, "tag_table"), start=1):
        number = number_of(docname, count)
        if cell.next_node(nodes.table) is None:
            logger.warning("a table cell must show a table", location=cell)
        elif caption := take_caption(cell, f"Table {number}"):
            address = download_link(docname, f"tables/{file_stem(docname, 'table', number)}.csv")
            label = f'aria-label="CSV of table {number}"'
            caption += html(f' <a class="csv" href="{address}" download {label}>CSV</a>')
            (output,) = having(cell, "cell_output")
            figure = nodes.figure("", *output.children, caption, classes=["tabulated"])
            figure["ids"] = [f"table-{count}"]
            cell[cell.index(output)] = figure


def tuck_away_code(doctree: nodes.document) -> None:
    for cell in having(doctree, "tag_quiet"):
        (code,) = having(cell, "cell_input")
        cell.remove(code)
        cell += nodes.container("", code, classes=["box", "drawing"])


def read_doctree(app: Sphinx, doctree: nodes.document) -> None:
    gather_boxes(doctree)
    number_figures(doctree, app.env.docname)
    number_tables(doctree, app.env.docname)
    tuck_away_code(doctree)


def html(text: str) -> nodes.raw:
    return nodes.raw("", text, format="html")


def take_label(fold: nodes.container, default: str) -> list[nodes.Node]:
    """Remove the bold words with which `fold` opens, and return them."""
    opening = fold[0]
    words = [part for part in opening.children if part.astext()]
    if not (isinstance(opening, nodes.paragraph) and isinstance(words[0], nodes.strong)):
        return [nodes.Text(default)]
    opening.remove(words[0])
    if not opening.astext().strip():
        fold.remove(opening)
    *label, last = words[0].children
    return [*label, nodes.Text(last.astext().rstrip(".")) if isinstance(last, nodes.Text) else last]


class Folds(SphinxPostTransform):
    """Fold with `<details>`, which needs no script and which the browser's search can open."""

    default_priority = 200
    formats = ("html",)

    def run(self, **kwargs: Any) -> None:
        for box in having(self.document, "box"):
            kind = box["classes"][1]
            if kind == "drawing":
                label = [nodes.Text("Limits" if "tag_limits" in box.parent["classes"] else "Code")]
            elif kind in (*FOLDS, "aside"):
                label = take_label(box, kind.capitalize())
            else:
                continue
            summary = nodes.inline("", "", *label)
            classes = " ".join(box["classes"][1:])
            opening = [
                html(f'<details class="fold {classes}"><summary>'),
                summary,
                html("</summary>"),
            ]
            box.parent.replace(box, [*opening, *box.children, html("</details>")])


def setup(app: Sphinx) -> None:
    app.connect("source-read", read_source)
    app.connect("doctree-read", read_doctree, priority=100)  # before the images are collected
    app.add_post_transform(Folds)
