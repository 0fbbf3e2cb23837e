"""Mark each computed figure in a chapter's prose, so that the page can follow a changed rule.

A *passage* is a figure in a sentence, or a formula with one or more. The page has a numbered
comment just after each, and the chapter's list of cells has its text and its ties.
"""

import re
from typing import Any

from nbformat import NotebookNode

from chancepress.browser.dependencies import has_tag
from chancepress.browser.page_ties import ties, without_code

# An exercise is set for the printed rules, and its figures might give the answer away.
AS_PRINTED = {"exercise", "hint", "solution"}
FORMULA = re.compile(r"(?<!\\)(?P<sign>\$\$?)(?P<tex>.+?)(?<!\\)(?P=sign)", re.DOTALL)


def mark(cells: list[NotebookNode]) -> list[dict[str, Any]]:
    """Put the comments into `cells`, and return the passages in their order."""
    passages: list[dict[str, Any]] = []
    for cell in cells:
        if cell.cell_type == "markdown" and not has_tag(cell, AS_PRINTED):
            found, text = _passages(cell.source), cell.source
            for number, end in reversed([*enumerate(found, len(passages))]):
                gap = "\n\n" if text[:end].endswith("$$") else ""
                text = f"{text[:end]}{gap}<!--tie {number}-->{gap}{text[end:]}"
            cell.source = text
            passages += found.values()
    return passages


def _passages(text: str) -> dict[int, dict[str, Any]]:
    """By the place at which each ends."""
    plain = re.sub(r"<!--.*?-->", lambda found: " " * len(found[0]), without_code(text), flags=re.S)
    formulas = [*FORMULA.finditer(plain)]
    passages: dict[int, dict[str, Any]] = {}
    for figure, expression in ties(text):
        if expression is None:
            continue
        formula = next((f for f in formulas if f.start() < figure.start < f.end()), None)
        signed = figure.negative and text[figure.start - 1] == "−"
        start, end = formula.span("tex") if formula else (figure.start - signed, figure.end)
        passage = passages.setdefault(
            formula.end() if formula else end,
            {"text": text[start:end], "formula": formula and formula["sign"], "ties": []},
        )
        passage["ties"].append(
            [figure.start - start, figure.end - start, figure.negative, expression]
        )
    return passages
