"""Keep a comma or a bracket on the same line as the formula that it touches."""

import re
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.transforms.post_transforms import SphinxPostTransform

CLOSING = re.compile(r"[.,;:?!)’”]+|th\b")


class Unbroken(SphinxPostTransform):
    default_priority = 700
    formats = ("html",)

    def run(self, **kwargs: Any) -> None:
        for formula in list(self.document.findall(nodes.math)):
            line = formula.parent
            place = line.index(formula)
            end = place + 1
            while end < len(line) and isinstance(line[end], nodes.raw):  # a tie's comment
                end += 1
            after = line[end] if end < len(line) else None
            if isinstance(after, nodes.Text) and (marks := CLOSING.match(after)):
                pair = nodes.inline("", "", *line[place:end], classes=["unbroken"])
                pair += nodes.Text(marks[0])
                line[place : end + 1] = [pair, nodes.Text(after[marks.end() :])]


def setup(app: Sphinx) -> None:
    app.add_post_transform(Unbroken)
