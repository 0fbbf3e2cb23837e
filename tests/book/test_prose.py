"""Every figure typed in prose is tied to a computed value, or declared as not computed."""

from fractions import Fraction

import pytest

from chancepress.browser import page_ties, passages
from support import chapters, prose
from support.sample_book import md

every_page = pytest.mark.parametrize(
    "path", chapters.NOTEBOOKS + chapters.PAGES, ids=lambda path: path.name
)


@every_page
def test_every_figure_in_prose_is_right(path):
    assert prose.faults(prose.text_of(path), prose.evaluator(path)) == []


@every_page
def test_changing_the_last_digit_of_any_tied_figure_fails(path):
    text, evaluate = prose.text_of(path), prose.evaluator(path)
    unnoticed = []
    for figure, expression in page_ties.ties(text):
        if expression is not None and not prose.is_dropped(expression):
            at = max(i for i in range(figure.start, figure.end) if text[i].isdigit())
            changed = text[:at] + str(int(text[at]) % 7 + 3) + text[at + 1 :]
            if not prose.faults(changed, evaluate):
                unnoticed.append(figure.text)
    assert unnoticed == []


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("0.667<!-- = 2/3 -->", True),
        ("0.666<!-- = 2/3 -->", False),
        ("$0.666\\ldots$<!-- = 2/3 -->", True),
        ("$0.667\\ldots$<!-- = 2/3 -->", False),
        ("66.7%<!-- = 2/3 -->", True),
        ("$\\tfrac23$ and 4/6<!-- = Fraction(2, 3); Fraction(2, 3) -->", True),
        ("$\\frac{2}{3}$<!-- = 0.667 -->", False),
        ("1,024<!-- = 2**10 -->", True),
        ("$9.8\\times10^{-4}$<!-- = 2**-10 -->", True),
        ("$9.8\\times10^{-5}$<!-- = 2**-10 -->", False),
        ("$-1/18$<!-- = Fraction(-1, 18) -->", True),
        ("$-1/18$<!-- = Fraction(1, 18) -->", False),
        ("is 0.25<!-- = -0.25 -->", False),
        ("is −0.25, or minus 25%<!-- = -0.25; -0.25 -->", True),
        ("$x = -0.666\\ldots$<!-- = -2/3 -->", True),
        ("$-\\tfrac23$<!-- = Fraction(2, 3) -->", False),
        ("$1 - 0.25$ and a score of 20-25<!-- = 0.25; 20; 25 -->", True),
        ("at $n = 6$<!-- = 7 -->", False),
        ("she sticks at 55", False),
        ("the notes say 60 <!-- quoted: 60 -->", True),
        ("the notes say 61 <!-- quoted: 60 -->", False),
        ("chapters 10 and 11, exercise 4.2, $v_{10}$, `f(12)`, float64, in 2006", True),
    ],
)
def test_the_reader_of_figures_knows_right_from_wrong(text, right):
    assert (not prose.faults(text, lambda code: eval(code, {"Fraction": Fraction}))) == right


@pytest.mark.parametrize(
    ("text", "x", "hers"),
    [
        ("at 53<!-- = x --> pairs", 0, "0"),
        ("at 53<!-- = x --> pairs", 53.2, None),
        ("at 53<!-- = x --> pairs", 12345, "12,345"),
        ("is 34.14%<!-- = x -->", 2 / 3, "66.67%"),
        ("is $0.624\\ldots$<!-- = x -->", 2 / 3, "0.666\\ldots"),
        ("is $9.8\\times10^{-4}$<!-- = x -->", 0.00999, "1.0\\times10^{-2}"),
        (
            "is $\\tfrac23 < v < 5/8$<!-- = x; 2 * x -->",
            Fraction(1, 12),
            "\\tfrac{1}{12} < v < 1/6",
        ),
        ("is 1/3<!-- = x -->", 2**-0.5, "0.7071"),
        ("is $-1/9$<!-- = x -->", Fraction(1, 4), "1/4"),
        ("is −0.25<!-- = x -->", 0.5, "0.50"),
        ("is 0.25<!-- = x -->", -0.5, "−0.50"),
        ("is $10^{-4}$<!-- = x -->", Fraction(1, 100), "10^{-2}"),
    ],
)
def test_a_figure_is_rewritten_as_the_printed_one_is_rounded(text, x, hers):
    (passage,) = passages.mark([md(text)])
    assert page_ties.retold(passage, {"x": x}) == {"hers": hers, "own": False}
    assert page_ties.retold(passage, {}) == {"hers": None, "own": True}


def test_an_exercise_keeps_its_printed_figures():
    assert (
        passages.mark([md("is 0.25<!-- = x -->", tag) for tag in ("exercise", "hint", "solution")])
        == []
    )
