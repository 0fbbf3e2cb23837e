"""Figures typed in prose, and the expressions to which comments tie them.

The tests hold each figure to its expression, and the page rewrites it when a rule has changed.
book/reference/maintaining.md describes the comments.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from chancegames.reals import decimal, exact

LONGEST_FRACTION = 10**12  # a denominator past which a decimal is easier to read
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


@dataclass(frozen=True)
class Figure:
    text: str
    start: int
    end: int
    value: Fraction
    unit: Fraction  # of the last digit, or 0 if the figure is exact
    truncated: bool
    negative: bool

    def shows(self, number: Any) -> bool:
        error = (-exact(number) if self.negative else exact(number)) - self.value
        return 0 <= error < self.unit if self.truncated else abs(error) <= self.unit / 2

    def rewritten(self, number: Any, in_formula: bool) -> str:
        """`number` in this figure's form, with a minus sign if its sign is not the printed one."""
        value = -exact(number) if self.negative else exact(number)
        sign, value = ("-" if in_formula else "−") * (value < 0), abs(value)
        parts = NUMERAL.fullmatch(self.text)
        assert parts
        if not self.unit:
            return sign + _exactly(value, self.text, in_formula)
        value, tail = value * (100 if parts["percent"] else 1), parts["dots"] or ""
        places = len(parts["decimals"] or "")
        whole = math.floor if self.truncated else lambda x: math.floor(x + Fraction(1, 2))
        if parts["exponent"] and value:
            power = decimal(value).adjusted()
            power += whole(value / Fraction(10) ** (power - places)) == 10 ** (places + 1)
            value, tail = value / Fraction(10) ** power, f"{tail}\\times10^{{{power}}}"
        units, decimals = divmod(whole(value * 10**places), 10**places)
        text = f"{units:,}".replace(",", "{,}" if in_formula else ",")
        text += f".{decimals:0{places}}" if places else ""
        return sign * bool(units or decimals) + text + tail + (parts["percent"] or "")

    @property
    def needs_a_source(self) -> bool:
        plain = len(self.text) == 1 or YEAR.fullmatch(self.text)
        return not plain and not (self.value == Fraction(1, 2) and self.unit == 0)


def _exactly(value: Fraction, printed: str, in_formula: bool) -> str:
    if value.denominator > LONGEST_FRACTION:
        digits, _, shift = f"{decimal(value):.4g}".partition("e")
        return (
            f"{digits}\\times10^{{{int(shift)}}}"
            if shift and in_formula
            else f"{decimal(value):.4g}"
        )
    if printed.startswith("10^") and value == Fraction(10) ** (power := decimal(value).adjusted()):
        return f"10^{{{power}}}"
    if value.denominator > 1 and (command := re.match(r"\\\w?frac", printed)):
        return f"{command[0]}{{{value.numerator}}}{{{value.denominator}}}"
    return str(value)


def integer(text: str) -> int:
    return int(re.sub(r"[{},]", "", text))


def figure(match: re.Match[str]) -> Figure:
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


def without_code(text: str) -> str:
    """`text` with its code blanked out, so that a comment shown as an example is not read."""
    return CODE.sub(lambda match: " " * len(match[0]), text)


def numerals(text: str) -> list[Figure]:
    masked = NOT_FIGURES.sub(lambda match: " " * len(match[0]), text)
    return [figure(match) for match in NUMERAL.finditer(masked)]


def ties(text: str) -> Iterator[tuple[Figure, str | None]]:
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
        yield from zip(before, [*[None] * (len(before) - len(expressions)), *expressions])
        start = tie.end()
    yield from ((f, None) for f in found if f.start >= start and f.needs_a_source)


def evaluate(expression: str, names: dict[str, Any]) -> Any:
    """A tie's value among a page's `names`. It may also use the library's three games."""
    import mpmath

    from chancegames import bearoff, lockedbox, showdown

    known = {"Fraction": Fraction, "math": math, "mpmath": mpmath}
    known |= {"bearoff": bearoff, "lockedbox": lockedbox, "showdown": showdown}
    with mpmath.workdps(250):
        return eval(expression, known | names)


def retold(passage: dict[str, Any], names: dict[str, Any]) -> dict[str, Any]:
    """One figure, or one formula, under her rules. See `chancepress.browser.passages`.

    `hers` is None if nothing has changed, and `own` says that a figure cannot be computed.
    """
    text, in_formula = passage["text"], passage["formula"]
    for start, end, negative, expression in reversed(passage["ties"]):
        match = NUMERAL.fullmatch(text[start:end])
        assert match
        printed = replace(figure(match), negative=negative)
        try:
            if printed.shows(number := evaluate(expression, names)):
                continue
            hers = printed.rewritten(number, in_formula)
        except ModuleNotFoundError:
            raise  # so that the page fetches the package
        except Exception:
            return {"hers": None, "own": True}
        if hers[0] in "-−" and text[:start].endswith(("-", "−")):  # and the two signs cancel
            start, hers = start - 1, ("" if negative else "+") + hers[1:]
        text = text[:start] + hers + text[end:]
    return {"hers": None if text == passage["text"] else text, "own": False}
