"""What a cell binds, uses and changes in place. This runs in the page."""

import dis
import hashlib
import inspect
import io
import os
import pickle
import re
from collections.abc import Iterator
from contextlib import suppress
from types import CodeType, FunctionType, GeneratorType, MethodType, ModuleType
from typing import Any

CHAPTER = "__chapter__"
_OPAQUE = ("sympy", "mpmath", "matplotlib")  # whose objects do not change, or do not matter


def names_in(source: str) -> tuple[set[str], set[str]]:
    """The names that a cell may bind, and those that it may read before it has bound them.

    "*" among the first stands for whatever an `import *` brings. What is not Python has none.
    """
    bound: set[str] = set()
    used: set[str] = set()
    try:
        waiting = [compile(source, "<cell>", "exec", dont_inherit=True)]
    except (SyntaxError, ValueError):
        return bound, used
    for code in waiting:  # the top level first, since a function may be called after all of that
        waiting += (inner for inner in code.co_consts if isinstance(inner, CodeType))
        for step in dis.get_instructions(code):
            if step.opname == "STORE_GLOBAL" or (
                step.opname == "STORE_NAME" and code is waiting[0]
            ):
                bound.add(step.argval)
            elif step.opname in ("LOAD_NAME", "LOAD_GLOBAL", "DELETE_NAME"):
                used |= {step.argval} - bound
            elif step.argval == ("*",):
                bound.add("*")
    return bound, used


def fingerprint(source: str, names: dict[str, Any]) -> bytes:
    """A digest of all that `source` can reach among `names`, even through functions."""
    digest, reader = hashlib.sha256(), _Reader(names)
    reader.mention(re.findall(r"\w+", source))
    for value in reader.waiting:
        reader.written.seek(0)
        reader.written.truncate()
        with suppress(Exception):  # an open file, say, of which nothing can be known
            reader.dump(value)
        digest.update(reader.written.getvalue())
    return digest.digest()


class _Reader(pickle.Pickler):
    def __init__(self, names: dict[str, Any]) -> None:
        self.written = io.BytesIO()
        super().__init__(self.written)
        self.names = dict(names)
        self.waiting: list[Any] = []
        self.seen: set[int] = set()

    def mention(self, words: list[str]) -> None:
        self.waiting += (self.names.pop(word) for word in words if word in self.names)

    def persistent_id(self, value: Any) -> Any:
        """A stand-in for what pickle would not look inside, or would find too much in."""
        kind = type(value)
        if kind in (int, float, str, tuple, list, dict):
            return None
        if kind is MethodType and type(value.__self__).__module__ != CHAPTER:
            return None if type(value.__self__).__module__ == "random" else id(value)
        if kind is GeneratorType:
            return os.urandom(8).hex()
        home = kind.__module__.partition(".")[0]
        if isinstance(value, type | FunctionType):
            opened = value.__module__ == CHAPTER
        elif isinstance(value, ModuleType) or home in _OPAQUE:
            opened = False
        elif not (opened := home == "chancegames" and not isinstance(value, tuple)):
            return None
        if opened and id(value) not in self.seen:
            self.seen.add(id(value))
            parts = getattr(value, "__dict__", {})
            self.waiting += (x for k, x in parts.items() if k[0] != "_" or callable(x))
            if isinstance(value, FunctionType):
                self.mention([*_names(value.__code__)])
                self.waiting += value.__defaults__ or ()
                if "cache_info" in parts:
                    self.waiting.append(tuple(parts["cache_info"]()))
                else:
                    self.waiting += inspect.getclosurevars(value).nonlocals.values()
        return hash(value._mpf_) if hasattr(kind, "_mpf_") else id(value)


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)
