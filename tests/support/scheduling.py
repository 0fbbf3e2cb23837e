"""A pytest plugin: which tests run, on which worker, and in what order."""

import os

import pytest

PASSED = "chancegames/passed"
SITE, AS_PRINTED = "the site", "the chapters as printed"
NEVER_AS_PRINTED = ("test_changed_rules.py", "test_stored_outputs.py")
# The longest groups start first, so that the workers finish together.
LONGEST = [
    SITE,
    AS_PRINTED,
    "tests/press/test_installed.py",
    "tests/press/test_own_edition.py",
    "tests/browser/test_run_chapters.py",
    "tests/browser/test_run_reader.py",
    "tests/browser/test_site.py",
    "tests/press/test_pdf.py",
    "tests/book/test_changed_rules.py",
    "tests/library/stochastic/find/test_brute_force.py",
]


def pytest_addoption(parser):
    parser.addoption(
        "--remaining", action="store_true", help="leave out the tests that passed in the last run"
    )


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    from support.chapters import NOTEBOOKS

    # This process has read the variable. A kernel that inherited it would print others' warnings.
    os.environ.pop("PYTHONWARNDEFAULTENCODING", None)
    passed = set(config.cache.get(PASSED, []) if config.getoption("remaining") else [])
    items[:] = [
        item
        for item in items
        if item.nodeid not in passed and (item.path.suffix != ".ipynb" or item.path in NOTEBOOKS)
    ]
    for item in items:
        item.add_marker(pytest.mark.xdist_group(group(item)))
    ranks = {name: rank for rank, name in enumerate(LONGEST)}
    items.sort(key=lambda item: ranks.get(group(item), len(ranks)))


def group(item):
    """Tests that share something costly go to one worker. Any other file is a group of its own."""
    file = item.nodeid.partition("::")[0]
    if file.startswith("tests/book/") and item.path.name not in NEVER_AS_PRINTED:
        return AS_PRINTED
    quick = not file.startswith("tests/browser/") and not item.get_closest_marker("slow")
    return SITE if quick and "site" in getattr(item, "fixturenames", ()) else file


def pytest_terminal_summary(config, terminalreporter):
    if not hasattr(config, "workerinput"):
        config.cache.set(
            PASSED, [report.nodeid for report in terminalreporter.getreports("passed")]
        )
