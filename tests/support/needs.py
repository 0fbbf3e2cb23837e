"""Optional tools: a reader without one skips its tests, and CI never does."""

import importlib.util
import os
import shutil

import pytest


def missing(reason):
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def program(name):
    """The path of a program on PATH."""
    return shutil.which(name) or missing(f"{name} is not on PATH")


def chromium():
    """The headless shell is the same engine, and is quicker because it builds no windows."""
    return shutil.which("chromium-headless-shell") or program("chromium")


def module(name):
    """An optional Python package."""
    if importlib.util.find_spec(name) is None:
        missing(f"the optional package {name} is not installed")
    return importlib.import_module(name)
