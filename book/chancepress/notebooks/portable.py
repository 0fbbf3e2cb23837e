"""A chapter as a reader takes it away: able to run anywhere, with no dead links."""

import posixpath

import nbformat

from chancepress.exhibits.numbering import exhibits
from chancepress.notebooks import set_up
from chancepress.source import Book, tags, without_ties


def edition_pages(book: Book, *, student: bool) -> list[str]:
    """The student edition has only the chapters, since the corrections give exercises away."""
    return [page for page in book.notebooks() if not student or "chapters" in page.split("/")]


def portable(book: Book, page: str, *, student: bool = False, alone: bool = False) -> bytes:
    """The notebook of `page`, to be kept beside the other notebooks unless it is `alone`."""
    notebook = book.read(page)
    if student:
        notebook.cells = [cell for cell in notebook.cells if "solution" not in tags(cell)]
    beside, site = [] if alone else edition_pages(book, student=student), book.site_url()

    def link(text: str, target: str, section: str) -> str:
        if target in beside and target != page:
            return f"[{text}]({posixpath.basename(target)}.ipynb)"  # Jupyter has its own anchors
        return f"[{text}]({site}{target}.html{section})" if site else text

    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = book.relinked(page, without_ties(cell.source), link)
            if "hint" in tags(cell):
                cell.source = _folded(cell.source)
        # Jupyter will not run the scripts in a downloaded output, so a stored playable is dead.
        elif student or "playable" in tags(cell):
            cell.outputs, cell.execution_count = [], None
    for exhibit in exhibits(page, notebook.cells):
        exhibit.caption.source = f"**{exhibit.label}.** {exhibit.caption.source}"
    notebook.metadata["title"] = book.title()
    if author := book.author():
        notebook.metadata["authors"] = [{"name": author}]
    for place, cell in enumerate(notebook.cells):
        if "limits" in tags(cell):
            notebook.cells.insert(place + 1, _warning(notebook.cells[place - 1].source))
    notebook.cells.insert(1, set_up.cell(site))
    return (nbformat.writes(notebook) + "\n").encode("utf-8")


def _warning(parameters: str) -> nbformat.NotebookNode:
    """A cell that speaks up if a rule has changed, since only the site can rewrite its prose."""
    printed: dict[str, object] = {}
    exec(parameters, {}, printed)
    source = (
        f"if [{', '.join(printed)}] != {[*printed.values()]}:\n"
        '    print("You have changed a rule. The sentences keep the printed numbers.")'
    )
    metadata = {"jupyter": {"source_hidden": True}}
    return nbformat.v4.new_code_cell(source, id="changed-rule", metadata=metadata)


def _folded(hint: str) -> str:
    text = hint.removeprefix("**Hint.**").strip()
    return f"<details><summary><b>Hint</b></summary>\n\n{text}\n\n</details>"
