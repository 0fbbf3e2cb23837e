"""Which cells of a notebook supply the names that each cell uses."""

import re
from collections.abc import Iterator, Sequence

from nbformat import NotebookNode

from chancepress.browser.page_changes import names_in
from chancepress.source import tags

# Code that the printed book leaves out.
UNPRINTED = {"figure", "table", "hide-input", "playable", "limits"}
# Code that the site folds away, and that the student edition may lack.
FOLDED = UNPRINTED | {"proof", "solution", "aside"}
SUPPLIED = {"check", "show"}


def has_tag(cell: NotebookNode, kinds: set[str]) -> bool:
    return not kinds.isdisjoint(tags(cell))


def suppliers(cells: Sequence[NotebookNode]) -> Iterator[tuple[NotebookNode, str, NotebookNode]]:
    """Each code cell, a name that it uses and does not define, and the last cell that did."""
    latest: dict[str, NotebookNode] = {}
    for cell in cells:
        if cell.cell_type != "code":
            continue
        defined, used = names_in(cell.source)
        for name in sorted(used.intersection(latest)):
            yield cell, name, latest[name]
        latest |= dict.fromkeys(defined, cell)


def needs(cells: Sequence[NotebookNode]) -> dict[str, list[str]]:
    """For each code cell's id, the cells to run first, in order.

    These are all the earlier cells of the main text, since any may change what a name holds, the
    limits on the parameters, and only those other cells that supply a name. The page itself
    supplies `check` and `show`, so that one answer need not wait for another. No later section
    waits for the reader's own game.
    """
    code = [cell for cell in cells if cell.cell_type == "code"]
    supplied = [
        (cell.id, source.id) for cell, name, source in suppliers(code) if name not in SUPPLIED
    ]
    main: set[str] = set()
    before_her_game: set[str] | None = None
    found: dict[str, set[str]] = {}
    for cell in cells:
        if cell.cell_type != "code":
            if before_her_game is not None and re.search(r"^## ", cell.source, re.MULTILINE):
                main, before_her_game = before_her_game, None
            continue
        if has_tag(cell, {"template"}):
            before_her_game = set(main)
        sources = {source for user, source in supplied if user == cell.id}
        found[cell.id] = main.union(sources, *(found[source] for source in sources))
        if has_tag(cell, {"limits"}) or not has_tag(cell, FOLDED | {"answer"}):
            main.add(cell.id)
    return {name: [cell.id for cell in code if cell.id in found[name]] for name in found}
