"""Find the figures typed in prose, and hold each to the value that its comment names.

book/reference/maintaining.md describes the comments.
"""

import functools
import math
import re
from dataclasses import dataclass
from fractions import Fraction
from types import SimpleNamespace

import mpmath

from chancegames import bearoff, lockedbox, showdown, stochastic
from chancegames.reals import exact
from chancepress.course.bank import questions
from support import chapters

WHOLE = r"(?:\d{1,3}(?:(?:,|\{,\})\d{3})+(?!\d)|\d+)"
NUMERAL = re.compile(
    rf"""\\[dt]?frac(?:\{{(?P<top>{WHOLE})\}}\{{(?P<bottom>{WHOLE})\}}|(?P<t>\d)(?P<b>\d))
    | (?P<over>{WHOLE})/(?P<under>{WHOLE})(?![\d^!]|\.\d)
    | 10\^(?P<power>\{{-?\d+\}}|\d)
    | (?P<units>{WHOLE})(?:\.(?P<decimals>\d+))?(?P<dots>…|\\[lc]?dots)?
      (?:\s*(?:\\times|×)\s*10\^(?P<exponent>\{{-?\d+\}}|\d))?(?P<percent>\\?%)?""",
    re.VERBOSE,
)
CODE = re.compile(r"^```(?!\{)\w+\n.*?^```|`[^`\n]+`", re.MULTILINE | re.DOTALL)
LABEL = r"\d+(?:\.\d+)?"
NOT_FIGURES = re.compile(
    rf"""<!--.*?--> | \]\([^)\n]*\) | https?://\S+
    | \\tag\{{[\d.]+\}} | equation\s\({LABEL}\)
    | ^:::\{{container\}}[^\n]* | _\{{[^{{}}]*\}} | _\d | (?<![\\\w])[a-z]+\d\w* | ^\ *\d+\.\ (?=\S)
    | (?:\b(?:chapter|exercise|theorem|lemma|figure|table|section|class|classe|lab|python)s?\s|§)
      {LABEL}(?:(?:,\ |,?\ and\ |\ to\ |\ or\ |–){LABEL})*""",
    re.VERBOSE | re.IGNORECASE | re.MULTILINE | re.DOTALL,
)
# A sign follows a space or an opening, where a hyphen or a subtraction follows a word or a term.
MINUS = re.compile(r"(?:(?:^|[\s(\[{$=,|*])[-−]|\bminus\s)(?:\\?\$)?$")
YEAR = re.compile(r"19[5-9]\d|20[0-2]\d")
TIE = re.compile(r"<!--\s*=(.*?)-->", re.DOTALL)
DECLARATION = re.compile(r"<!--\s*(?:given|quoted|measured):(.*?)-->", re.DOTALL)


@dataclass(frozen=True)
class Figure:
    text: str
    start: int
    end: int
    value: Fraction
    unit: Fraction  # of the last digit, or 0 if the figure is exact
    truncated: bool
    negative: bool

    def shows(self, number):
        error = (-exact(number) if self.negative else exact(number)) - self.value
        return 0 <= error < self.unit if self.truncated else abs(error) <= self.unit / 2

    @property
    def needs_a_source(self):
        plain = len(self.text) == 1 or YEAR.fullmatch(self.text)
        return not plain and not (self.value == Fraction(1, 2) and self.unit == 0)


def integer(text):
    return int(re.sub(r"[{},]", "", text))


def figure(match):
    unit = Fraction(0)
    if top := match["top"] or match["t"] or match["over"]:
        value = Fraction(integer(top), integer(match["bottom"] or match["b"] or match["under"]))
    elif match["power"]:
        value = Fraction(10) ** integer(match["power"])
    else:
        decimals = match["decimals"] or ""
        shift = integer(match["exponent"] or "0") - len(decimals) - (2 if match["percent"] else 0)
        unit = Fraction(10) ** shift
        value = integer(match["units"] + decimals) * unit
    negative = bool(MINUS.search(match.string[max(0, match.start() - 20) : match.start()]))
    return Figure(match[0], *match.span(), value, unit, bool(match["dots"]), negative)


def without_code(text):
    """`text` with its code blanked out, so that a comment shown as an example is not read."""
    return CODE.sub(lambda match: " " * len(match[0]), text)


def numerals(text):
    masked = NOT_FIGURES.sub(lambda match: " " * len(match[0]), text)
    return [figure(match) for match in NUMERAL.finditer(masked)]


def ties(text):
    """Yield each figure of `text` with the expression that it is tied to, or with None."""
    text = without_code(text)
    found, start = numerals(text), 0
    for tie in TIE.finditer(text):
        before = [
            f
            for f in found
            if start <= f.start < tie.start()
            and (f.needs_a_source or not text[f.end : tie.start()].strip("$*}. \n"))
        ]
        expressions = [part.strip() for part in tie[1].split(";")]
        if len(before) < len(expressions):
            raise ValueError(f"{tie[0]} has too few figures before it")
        yield from zip(before, [None] * (len(before) - len(expressions)) + expressions)
        start = tie.end()
    yield from ((f, None) for f in found if f.start >= start and f.needs_a_source)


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
    names = {"Fraction": Fraction, "math": math, "mpmath": mpmath}
    names["chapter"] = lambda name: SimpleNamespace(**chapters.run(name))
    names |= {"bearoff": bearoff, "lockedbox": lockedbox, "showdown": showdown}
    if path.suffix == ".ipynb":
        names |= chapters.run(path.stem)
    else:
        names |= {"game": lockedbox.solve(digits=50), "bank": questions.everything()}
        names |= {
            "small": showdown.solve(2, 5, 1),
            "table": stochastic.matrix_game([[4, 1], [0, 2]]),
        }

    @functools.cache
    def evaluate(expression):
        with mpmath.workdps(250):
            return eval(expression, names)

    return evaluate
