"""Whether a cell changes in place what earlier cells left. This runs in the page."""

import hashlib
import inspect
import io
import os
import pickle
import re
import symtable
from collections.abc import Iterator
from contextlib import suppress
from types import CodeType, FunctionType, GeneratorType, MethodType, ModuleType
from typing import Any

CHAPTER = "__chapter__"
_OPAQUE = ("sympy", "mpmath", "matplotlib")  # whose objects do not change, or do not matter


def bound_names(source: str) -> set[str]:
    """The names that a cell may bind, wherever in it that happens, or none if it is not Python."""
    try:
        symbols = symtable.symtable(source, "<cell>", "exec").get_symbols()
    except (SyntaxError, ValueError):
        return set()
    return {symbol.get_name() for symbol in symbols if symbol.is_assigned() or symbol.is_imported()}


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
