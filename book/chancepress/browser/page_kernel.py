"""Runs a chapter's cells in the page, under Pyodide.

A cell sees just what the cells that it needs left behind, however the reader jumps about. So a name
that a later cell rebinds cannot leak back into an earlier one. A change made in place could, so it
is reported, and the page then starts again from the top.
"""

import ast
import contextlib
import importlib
import io
import json
import linecache
import logging
import os
import re
import sys
import traceback
import types
import warnings
from collections.abc import Callable, Iterator
from pathlib import PureWindowsPath
from typing import Any

from chancegames.exercises import check
from chancegames.parameters import SKIPPED
from chancegames.tables import CSV, Typeset, show
from chancepress.browser import page_settings
from chancepress.browser.page_changes import CHAPTER, fingerprint, names_in
from chancepress.browser.page_guards import NO_SHELL, Outputs, let_recursion_go_deep
from chancepress.browser.page_ties import retold

MOST_CHARACTERS = 20_000
MOST_ROWS, MOST_COLUMNS = 60, 12
MOST_FRAMES = 4
FILE = "<cell "
EMBEDDING = "chancegames.playables.embedding"
USE_THE_LAB = (
    "{} needs JupyterLite, which opens from the top of this chapter. The page runs plain Python."
)
NOT_PYTHON = re.compile(r"^(?:\w+\s*=\s*)?([%!]+\w*)|^(\?+)|(\?+)$|\b(await)\b")

Output = dict[str, Any]  # as in a notebook file


def _plain_python(source: str) -> str:
    return re.sub(r"^%(matplotlib|config)\b.*", "", source, flags=re.MULTILINE)


def _display_data(value: Any, narrow: bool) -> Output:
    data = {"text/plain": repr(value)[:MOST_CHARACTERS]}
    metadata: dict[str, Any] = {}
    embedding = sys.modules.get(EMBEDDING)
    pandas, pyplot = sys.modules.get("pandas"), sys.modules.get("matplotlib.pyplot")
    if pandas and isinstance(value, pandas.DataFrame):
        fits = len(value) <= MOST_ROWS and 0 < value.shape[1] <= MOST_COLUMNS
        value = show(value) if fits and value.columns.is_unique else None
    if pyplot and isinstance(value, pyplot.Figure):
        from chancegames.figures import web

        data["image/svg+xml"] = web.svg(web.narrowed(value) if narrow else value)
        pyplot.close(value)
    elif isinstance(value, Typeset):
        data["text/markdown"] = value.markdown
        metadata = {CSV: value.csv} if value.csv else {}
    elif embedding and isinstance(value, embedding.Playable):
        data |= {"text/html": value._repr_html_(), "text/markdown": value._repr_markdown_()}
        metadata = {"file": {"name": f"{value.title}.html", "text": value.page}}
    elif hasattr(type(value), "_repr_latex_") and (formula := value._repr_latex_()):
        data["text/latex"] = formula
    elif hasattr(type(value), "_repr_markdown_") and (words := value._repr_markdown_()):
        data["text/markdown"] = words
    elif type(value).__module__.startswith("IPython"):
        data["text/plain"] = USE_THE_LAB.format(type(value).__name__)
    return {"output_type": "display_data", "data": data, "metadata": metadata}


def _error(error: BaseException) -> Output:
    """The reader's own lines that led to `error`, and what it says."""
    causes = [error, error.__cause__]
    frames = [f for e in causes if e for f in traceback.extract_tb(e.__traceback__)]
    frames = [*{(f.filename, f.lineno): f for f in frames if f.filename.startswith(FILE)}.values()]
    lines = [
        f"Line {f.lineno}{'' if f.name == '<module>' else f' of the cell with {f.name}'}: {f.line}"
        for f in frames[-MOST_FRAMES:]
    ]
    said = "".join(traceback.format_exception_only(error)).rstrip()[:MOST_CHARACTERS]
    if isinstance(error, SyntaxError) and (error.filename or "").startswith(FILE):
        said = f"Line {error.lineno}:\n" + said.partition("\n")[2]
        line = linecache.getline(error.filename or "", error.lineno or 0).strip()
        if found := NOT_PYTHON.search(line):
            word = found[found.lastindex or 0]
            advice = NO_SHELL if word.startswith(("!", "%pip", "%conda")) else USE_THE_LAB
            said = f"Line {error.lineno}: " + advice.format(f"`{word}`")
    name, value = type(error).__name__, str(error)[:MOST_CHARACTERS]
    return {"output_type": "error", "ename": name, "evalue": value, "traceback": [*lines, said]}


def _missing(error: BaseException | None) -> Iterator[str]:
    """The packages whose absence lies behind `error`."""
    while error:
        if isinstance(error, ModuleNotFoundError) and error.name:
            yield error.name.partition(".")[0]
        error = error.__context__


def _input(prompt: object = "") -> str:
    raise RuntimeError(USE_THE_LAB.format("`input`"))


class Kernel:
    def __init__(self, send: Callable[[str], None], narrow: bool = False) -> None:
        os.environ["MPLBACKEND"] = "svg"
        logging.getLogger("matplotlib.font_manager").setLevel("ERROR")
        warnings.filterwarnings("ignore", ".* is non-interactive")  # plt.show() is harmless here
        let_recursion_go_deep(CHAPTER)
        self._send, self._outputs = send, Outputs(self._print)
        self._main = sys.modules[CHAPTER] = types.ModuleType(CHAPTER)
        self._left: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {}  # names, and settings
        self._defaults: dict[str, Any] = {}
        self._incomplete: set[str] = set()  # the cells that failed, or skipped a part
        self._has_skipped = False
        self._narrow = narrow  # whether figures are for a phone

    def send(self, output: Output) -> None:
        self._send(json.dumps(output))

    def _print(self, name: str, text: str) -> None:
        self._has_skipped |= text.startswith(SKIPPED)
        self.send({"output_type": "stream", "name": name, "text": text})

    def display(self, *values: Any) -> None:
        for value in values:
            if self._outputs.may_display():
                self.send(_display_data(value, self._narrow))

    def names(self, sources: list[str]) -> str:
        """As JSON, the names that each of `sources` binds, and those that it uses."""
        return json.dumps([names_in(_plain_python(source)) for source in sources], default=sorted)

    def run(self, cell: str, source: str, needs: list[str]) -> str:
        """Run a cell. Returns, as JSON, any error, what it lacked, and whether it left a mark."""
        source = _plain_python(source)
        self._defaults = page_settings.current(source) | self._defaults
        names, before = vars(self._main), self._restore(needs)
        self._left.pop(cell, None)
        failure, mark, settings = None, fingerprint(source, before), page_settings.current()
        out, err, self._has_skipped = self._outputs.out, self._outputs.err, False
        self._outputs.begin()
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            try:
                if re.search(r"^(from|import) IPython", source, re.MULTILINE):
                    vars(importlib.import_module("IPython.display"))["display"] = self.display
                if (result := execute(source, f"{FILE}{cell}>", names)) is not None:
                    self.display(result)
                self._show_figures()
            except BaseException as error:  # sys.exit too must leave Python running
                failure = error
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            pyplot.close("all")
        self._outputs.catch_up()
        self._offer_saved_games()
        bound = {k: v for k, v in names.items() if k not in before or before[k] is not v}
        self._left[cell] = bound, page_settings.changed(settings)
        self._incomplete.discard(cell)
        if failure or self._has_skipped:
            self._incomplete.add(cell)
        outcome = {"error": failure and _error(failure), "missing": [*_missing(failure)]}
        return json.dumps(outcome | {"mutated": fingerprint(source, before) != mark})

    def retell(self, cells: list[str], sources: list[str], passages: str) -> str:
        """The prose's figures, among the names that `cells` have left, as JSON.

        A name is left out if the last cell that should bind it has failed, or has skipped it.
        """
        names = self._restore([cell for cell in cells if cell in self._left])
        for cell, source in zip(cells, sources):
            bound = self._left.get(cell, ({},))[0]
            if cell in self._incomplete or cell not in self._left:
                for name in names_in(source)[0]:
                    names.pop(name, None)
            names |= bound
        try:
            with (
                contextlib.redirect_stdout(io.StringIO()),
                warnings.catch_warnings(action="ignore"),
            ):
                found = [retold(passage, names) for passage in json.loads(passages)]
        except ModuleNotFoundError as error:
            return json.dumps({"missing": [*_missing(error)]})
        return json.dumps({"missing": [], "passages": found})

    def _restore(self, needs: list[str]) -> dict[str, Any]:
        names: dict[str, Any] = {"__name__": CHAPTER, "check": check, "show": show}
        names |= {"display": self.display, "input": _input}
        settings = dict(self._defaults)
        for cell in needs:
            names |= self._left[cell][0]
            settings |= self._left[cell][1]
        page_settings.restore(settings)
        vars(self._main).clear()
        vars(self._main).update(names)
        return names

    def _offer_saved_games(self) -> None:
        """The page's files are out of the reader's reach, so a saved game becomes a download."""
        embedding = sys.modules.get(EMBEDDING)
        while embedding and embedding.LATELY_SAVED:
            path, text = embedding.LATELY_SAVED.popleft()
            file = {"name": PureWindowsPath(path).name, "text": text}  # either kind of slash
            self.send(_display_data(file["name"], self._narrow) | {"metadata": {"file": file}})

    def _show_figures(self) -> None:
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            self.display(*map(pyplot.figure, pyplot.get_fignums()))


def execute(source: str, file: str, names: dict[str, Any]) -> Any:
    """Run `source`, and return the value of its last line unless that ends in a semicolon."""
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    tree = ast.parse(source, file)
    last = tree.body[-1] if tree.body and not source.rstrip().endswith(";") else None
    if not isinstance(last, ast.Expr):
        return exec(compile(tree, file, "exec"), names)
    exec(compile(ast.Module(tree.body[:-1], []), file, "exec"), names)
    return eval(compile(ast.Expression(last.value), file, "eval"), names)
