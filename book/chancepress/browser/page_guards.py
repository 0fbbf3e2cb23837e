"""What keeps a reader's slip from freezing her browser, in the page and in JupyterLite alike."""

import functools
import importlib.util
import io
import sys
import types
from collections.abc import Callable
from typing import Any

KEPT = 10_000  # characters of a cell's printing, at its head and again at its tail
MOST_DISPLAYS = 30
DEEPEST = 20_000  # calls, of which a cached function makes two at each level
NO_SHELL = (
    "{} cannot work in a browser, which has no shell and cannot reach PyPI. The book's packages "
    "are here already. For others, download the notebook and run it on your own computer."
)


class Stream(io.TextIOBase):
    """Sends the head of what a cell prints at once, and holds the tail until `catch_up`."""

    def __init__(self, send: Callable[[str], object]) -> None:
        self.send, self.room, self.tail, self.dropped = send, KEPT, "", 0

    def write(self, text: str) -> int:
        head, rest = text[: self.room], text[self.room :]
        if head:
            self.room -= len(head)
            self.send(head)
        self.tail += rest
        if len(self.tail) > 2 * KEPT:
            self._trim()
        return len(text)

    def _trim(self) -> None:
        self.dropped += max(0, len(self.tail) - KEPT)
        self.tail = self.tail[-KEPT:]

    def catch_up(self) -> None:
        self._trim()
        gap = f"\n[{self.dropped:,} characters are not shown.]\n" if self.dropped else ""
        if self.tail:
            self.send(gap + self.tail)
        self.tail, self.dropped = "", 0


class Outputs:
    """The limits on one cell's output. `send` takes a stream's name and some text."""

    def __init__(self, send: Callable[[str, str], object]) -> None:
        self.out, self.err = (Stream(functools.partial(send, x)) for x in ("stdout", "stderr"))
        self.displays = 0

    def begin(self) -> None:
        self.out.room, self.err.room, self.displays = KEPT, KEPT, 0

    def catch_up(self) -> None:
        self.out.catch_up()
        self.err.catch_up()

    def may_display(self) -> bool:
        self.displays += 1
        if self.displays == MOST_DISPLAYS + 1:
            self.out.write(f"[Only the first {MOST_DISPLAYS} displays are shown.]\n")
        if self.displays <= MOST_DISPLAYS:
            self.catch_up()
        return self.displays <= MOST_DISPLAYS


def let_recursion_go_deep(module: str) -> None:
    """A browser has room for only a few hundred calls that pass through C, as `cache` does.

    So the functions of `module` get the one written in Python, which `functools` also holds.
    """
    sys.setrecursionlimit(DEEPEST)
    spec: Any = functools.__spec__
    plain: Any = importlib.util.module_from_spec(spec)
    compiled, sys.modules["_functools"] = sys.modules["_functools"], types.ModuleType("_functools")
    spec.loader.exec_module(plain)
    sys.modules["_functools"] = compiled

    def wrapper(function: Any, *settings: Any) -> Any:
        home: Any = plain if getattr(function, "__module__", "") == module else compiled
        return home._lru_cache_wrapper(function, *settings)

    vars(functools)["_lru_cache_wrapper"] = wrapper
