"""Every figure typed in prose is tied to a computed value, or declared as not computed."""

from fractions import Fraction

import pytest

from support import chapters, prose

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
    for figure, expression in prose.ties(text):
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
