"""The examples in the manual do what they show, and its limits are those in the code."""

import doctest

import pytest

from chancegames import showdown
from chancegames.bearoff import exact, marking, rules, tables
from chancegames.lockedbox import (
    _strategy,
    certificate,
    iteration,
    length,
    recursion,
    replies,
    solution,
)
from chancegames.stochastic import covering, solver
from chancegames.stochastic.find import elimination, matrix_games, symbolic
from chancegames.stochastic.play import opponent
from chancegames.stochastic.rules import exploration, runaway
from chancegames.tables import numerals
from chancepress import digits
from support.chapters import BOOK

PAGES = [BOOK / "reference" / name for name in ("library.md", "solver.md")]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_shows_real_results(page):
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted > 0
    assert failed == 0


@pytest.mark.parametrize(
    ("words", "limit"),
    [
        ("at any gap. Up to {} digits", solution.MAX_DIGITS),
        ("truncation. Up to {} digits", certificate.MAX_DIGITS),
        ("proved decimals, up to {},", certificate.MAX_DIGITS),
        ("Up to {} decimals and", recursion.MAX_DIGITS),
        ("decimals and {} steps", recursion.MAX_STEPS),
        ("`upto` may be at most {},", solution.MAX_ROWS),
        ("`gap` at most {}.", solution.MAX_START),
        ("a table of up to {} entries", _strategy.MAX_TABLE),
        ("is read to a gap of {},", replies.HORIZON),
        ("cut-off instead, at most {} ", iteration.MAX_ROUNDS),
        ("at most {} tables", iteration.MAX_MATRICES),
        ("tables, {} of them", iteration.MAX_LARGE_MATRICES),
        ("for $t_0$, up to {} digits", length.MAX_DIGITS),
        ("By default {} states", exploration.MAX_STATES),
        ("a game of up to {} states is tried again", solver.FRACTIONS_NEXT),
        ("The limits are {} states", solver.MAX_EXACT_STATES),
        ("The limit is {} states that", opponent.MAX_POSITIONS),
        ("with {} moves and outcomes", opponent.MAX_LINKS),
        ("a play that goes {} steps past", runaway.RUNAWAY_STEPS),
        ("{} steps of elimination", elimination.MAX_STEPS),
        ("fractions of {} digits", elimination.MAX_DIGITS),
        ("plays that go {} rounds further", iteration.FAR),
        ("may have {} rows and", matrix_games.MAX_SIMPLEX),
        ("At most {} states, tested", covering.MAX_FORMULA_STATES),
        ("polynomials of degree {} ", symbolic.MAX_DEGREE),
        ("up to {} players", showdown.MAX_PLAYERS),
        ("players and {} sectors", showdown.MAX_SECTORS),
        ("sectors` at most {}.", showdown.MAX_WORK),
        ("with at most {} checkers", rules.MOST_CHECKERS),
        ("double is played, from 1 to {}.", rules.MOST_DOUBLES),
        ("at most {} pairs", exact.MOST_PAIRS),
        ("at most {} MB", tables.MOST_BYTES // 10**6),
        ("table of 2 to {} checkers", marking.MOST_CHECKERS),
        ("`deepest`, at most {} ", marking.MOST_DEPTH),
        ("to at most {} places", numerals.MAX_PLACES),
        ("status {} on a refusal", digits.REFUSED),
        ("and {} on Ctrl-C", digits.INTERRUPTED),
    ],
)
def test_a_limit_in_the_manual_is_the_one_in_the_code(words, limit):
    page = " ".join(path.read_text(encoding="utf-8") for path in PAGES)
    assert words.format(f"{limit:,}") in " ".join(page.split())
