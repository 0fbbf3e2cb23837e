"""Runs a chapter's cells in the page, under Pyodide.

A cell sees just what the cells that it needs left behind, however the reader jumps about. So a name
that a later cell rebinds cannot leak back into an earlier one. A change made in place could, so it
is reported, and the page then starts again from the top.
"""

import ast
import contextlib
import functools
import importlib.util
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
from pathlib import Path
from typing import Any

from chancegames.exercises import check
from chancegames.parameters import SKIPPED
from chancegames.tables import CSV, Typeset, show
from chancepress.browser.page_changes import CHAPTER, bound_names, fingerprint
from chancepress.browser.page_ties import retold

MOST_CHARACTERS = 20_000
MOST_DISPLAYS = 30
MOST_ROWS, MOST_COLUMNS = 60, 12
MOST_FRAMES = 4
FILE = "<cell "
EMBEDDING = "chancegames.playables.embedding"
DEEPEST = 20_000  # calls, of which a cached function makes two at each level
USE_THE_LAB = (
    "{} needs JupyterLite, which opens from the top of this chapter. The page runs plain Python."
)
NOT_PYTHON = re.compile(r"^(?:\w+\s*=\s*)?([%!]+\w*)|^(\?+)|(\?+)$|\b(await)\b")

Output = dict[str, Any]  # as in a notebook file


class _Stream(io.TextIOBase):
    def __init__(self, name: str, send: Callable[[Output], None]) -> None:
        self.kind, self.send, self.room = name, send, MOST_CHARACTERS
        self.has_skipped = False

    def write(self, text: str) -> int:
        self.has_skipped |= text.startswith(SKIPPED)
        if self.room >= 0:
            more = "\n[The rest is not shown.]\n" if len(text) > self.room else ""
            self.send(
                {"output_type": "stream", "name": self.kind, "text": text[: self.room] + more}
            )
            self.room -= len(text)
        return len(text)


def _contexts() -> list[Any]:
    """mpmath's settings of precision, which a cell changes without binding any name."""
    mpmath = sys.modules.get("mpmath")
    return [mpmath.mp, mpmath.iv] if mpmath else []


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
            said = f"Line {error.lineno}: " + USE_THE_LAB.format(f"`{found[found.lastindex or 0]}`")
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


def _let_recursion_go_deep() -> None:
    """A browser has room for only a few hundred calls that pass through C, as `cache` does.

    So the chapter's functions get the one written in Python, which `functools` also holds.
    """
    sys.setrecursionlimit(DEEPEST)
    spec: Any = functools.__spec__
    plain: Any = importlib.util.module_from_spec(spec)
    compiled, sys.modules["_functools"] = sys.modules["_functools"], types.ModuleType("_functools")
    spec.loader.exec_module(plain)
    sys.modules["_functools"] = compiled

    def wrapper(function: Any, *settings: Any) -> Any:
        home: Any = plain if getattr(function, "__module__", "") == CHAPTER else compiled
        return home._lru_cache_wrapper(function, *settings)

    vars(functools)["_lru_cache_wrapper"] = wrapper


class Kernel:
    def __init__(self, send: Callable[[str], None], narrow: bool = False) -> None:
        os.environ["MPLBACKEND"] = "svg"
        logging.getLogger("matplotlib.font_manager").setLevel("ERROR")
        warnings.filterwarnings("ignore", ".* is non-interactive")  # plt.show() is harmless here
        _let_recursion_go_deep()
        self._send = send
        self._main = sys.modules[CHAPTER] = types.ModuleType(CHAPTER)
        self._left: dict[str, tuple[dict[str, Any], list[int]]] = {}
        self._incomplete: set[str] = set()  # the cells that failed, or skipped a part
        self._displays = 0
        self._seen: set[tuple[Path, int]] = set()  # each file, and when it was written
        self._narrow = narrow  # whether figures are for a phone

    def send(self, output: Output) -> None:
        self._send(json.dumps(output))

    def display(self, *values: Any) -> None:
        for value in values:
            self._displays += 1
            if self._displays <= MOST_DISPLAYS:
                self.send(_display_data(value, self._narrow))
            elif self._displays == MOST_DISPLAYS + 1:
                print("[The rest is not shown.]")

    def run(self, cell: str, source: str, needs: list[str]) -> str:
        """Run a cell. Returns, as JSON, any error, what it lacked, and whether it left a mark."""
        names, before = vars(self._main), self._restore(needs)
        self._left.pop(cell, None)
        self._displays, failure, mark = 0, None, fingerprint(source, before)
        source = re.sub(r"^%(matplotlib|config)\b.*", "", source, flags=re.MULTILINE)
        out, err = _Stream("stdout", self.send), _Stream("stderr", self.send)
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
        self._offer_saved_games()
        bound = {k: v for k, v in names.items() if k not in before or before[k] is not v}
        self._left[cell] = bound, [context.prec for context in _contexts()]
        self._incomplete.discard(cell)
        if failure or out.has_skipped:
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
                for name in bound_names(source):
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
        precisions: list[int] = []
        for cell in needs:
            bound, precisions = self._left[cell]
            names |= bound
        for context, bits in zip(_contexts(), precisions or [53, 53]):
            context.prec = bits
        vars(self._main).clear()
        vars(self._main).update(names)
        return names

    def _offer_saved_games(self) -> None:
        """The page's files are out of the reader's reach, so a saved game becomes a download."""
        embedding = sys.modules.get(EMBEDDING)
        if not embedding:
            return
        written = {(path, path.stat().st_mtime_ns) for path in Path().iterdir()}
        fresh, self._seen = written - self._seen, written
        for path, _ in sorted(fresh):
            if embedding.is_saved(path):
                file = {"name": path.name, "text": path.read_text(encoding="utf-8")}
                self.send(_display_data(path.name, self._narrow) | {"metadata": {"file": file}})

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
