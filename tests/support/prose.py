"""Hold each figure typed in prose to the value that its comment names."""

import functools
import re
from types import SimpleNamespace

from chancegames import lockedbox, showdown, stochastic
from chancegames.reals import exact
from chancepress.browser import page_ties
from chancepress.browser.page_ties import numerals, ties, without_code
from chancepress.course.bank import questions
from support import chapters

DECLARATION = re.compile(r"<!--\s*(?:given|quoted|measured):(.*?)-->", re.DOTALL)


def is_dropped(expression):
    """Whether a tie reads a chapter that this edition leaves out."""
    return not {*re.findall(r'chapter\("(.+?)"\)', expression)} <= chapters.PUBLISHED


def faults(text, evaluate):
    """A message for each figure that is wrong, or is neither tied nor declared."""
    declared = {
        f.value for names in DECLARATION.findall(without_code(text)) for f in numerals(names)
    }
    messages = []
    for found, expression in ties(text):
        place = " ".join(text[max(0, found.start - 30) : found.end].split())
        if expression is None:
            if found.value not in declared:
                messages.append(f"'{place}': {found.text} is neither tied nor declared")
        elif not is_dropped(expression) and not found.shows(number := evaluate(expression)):
            messages.append(f"'{place}': {expression} is {float(exact(number))!r}")
    return messages


def text_of(path):
    if path.suffix == ".md":
        return path.read_text(encoding="utf-8")
    cells = chapters.read(path.stem).cells
    return "\n\n".join(cell.source for cell in cells if cell.cell_type == "markdown")


def evaluator(path):
    """Evaluate a page's ties: among the library's names, and a notebook's own variables."""
    names = {"chapter": lambda name: SimpleNamespace(**chapters.run(name))}
    if path.suffix == ".ipynb":
        names |= chapters.run(path.stem)
    else:
        names |= {"game": lockedbox.solve(digits=50), "bank": questions.everything()}
        names |= {
            "small": showdown.solve(2, 5, 1),
            "table": stochastic.matrix_game([[4, 1], [0, 2]]),
        }
    return functools.cache(lambda expression: page_ties.evaluate(expression, names))
