"""Settings that a cell can change without binding a name, and so must be put back for the next."""

import importlib
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

PANDAS = [f"display.{name}" for name in ("precision", "float_format", "max_rows", "max_columns")]


def _set_mpmath(mpmath: Any, bits: tuple[int, int]) -> None:
    mpmath.mp.prec, mpmath.iv.prec = bits


def _set_numpy(numpy: Any, settings: tuple[dict[str, Any], dict[str, Any]]) -> None:
    numpy.set_printoptions(**settings[0])
    numpy.seterr(**settings[1])


# For each module, how to read its settings and how to write them.
SETTINGS: dict[str, tuple[Callable[[Any], Any], Callable[[Any, Any], object]]] = {
    "decimal": (lambda m: m.getcontext().copy(), lambda m, kept: m.setcontext(kept.copy())),
    "matplotlib": (
        lambda m: dict(dict.items(m.rcParams)),
        lambda m, kept: dict.update(m.rcParams, kept),
    ),
    "mpmath": (lambda m: (m.mp.prec, m.iv.prec), _set_mpmath),
    "numpy": (lambda m: (m.get_printoptions(), m.geterr()), _set_numpy),
    "pandas": (
        lambda m: [*map(m.get_option, PANDAS)],
        lambda m, kept: [*map(m.set_option, PANDAS, kept)],
    ),
    "sys": (lambda m: m.getrecursionlimit(), lambda m, kept: m.setrecursionlimit(kept)),
}


def current(source: str = "") -> dict[str, Any]:
    """Those of each module in use. One that `source` names is imported before that can set it."""
    for name in SETTINGS:
        if name in source:
            with suppress(ImportError):
                importlib.import_module(name)
    return {name: SETTINGS[name][0](sys.modules[name]) for name in SETTINGS if name in sys.modules}


def changed(before: dict[str, Any]) -> dict[str, Any]:
    now = current()
    return {name: now[name] for name in before if repr(now[name]) != repr(before[name])}


def restore(settings: dict[str, Any]) -> None:
    for name, kept in settings.items():
        SETTINGS[name][1](sys.modules[name], kept)
