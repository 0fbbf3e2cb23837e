"""A class's slides, made from the containers in its plan. Their classes say what goes where.

| Container | Gives |
| `slide row-N` | A slide for row N of the timetable, which the plan's own page leaves out |
| `poll row-N` | Its first paragraph, as a question. The rest is the answer, which is held back |
| `exit row-N` | The same, with the answer on the next slide |
| `afterwards row-N` | Its paragraph |

Any further classes add slides after it, in order: `poll-answer`, or a figure such as `figure-1-2`.
All else becomes the speaker's notes: of the opening slide if it comes before the timetable, and
otherwise of the next container's slides. One that is `continued` has the notes of the last.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from html import escape
from itertools import accumulate

from bs4 import Tag

from chancepress.plain_text import parsed, words

_PAGE = """\
<!doctype html>
<html lang="en" data-theme="light"><head><meta charset="utf-8"><title>{title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="../_static/logo.svg">
<link rel="stylesheet" href="../_static/vendor/reveal/reveal.css">
<link rel="stylesheet" href="../_static/figures.css">
<link rel="stylesheet" href="../_static/slides.css">
<script>window.MathJax = {mathjax};</script>
<script defer src="../_static/mathjax/startup.js"></script>
<script defer src="../_static/vendor/reveal/reveal.js"></script>
<script defer src="../_static/vendor/reveal/notes.js"></script>
<script defer src="../_static/slides.js"></script>
</head><body><main class="reveal"><div class="slides">
{slides}
</div></main></body></html>
"""


@dataclass
class Slide:
    row: int  # of the timetable, from 1
    kind: str
    markup: str = ""
    figure: str = ""  # the label of one, to be filled in once its chapter has been built
    notes: list[str] = field(default_factory=list)


@dataclass
class Deck:
    title: str
    timetable: list[tuple[int, str]]
    slides: list[Slide]

    def page(self, figures: Mapping[str, str], mathjax: str) -> str:
        ends = list(accumulate(minutes for minutes, _ in self.timetable))
        shown = [slide for slide in self.slides if not slide.figure or slide.figure in figures]
        sections = []
        for slide in shown:
            (minutes, activity), end = self.timetable[slide.row - 1], ends[slide.row - 1]
            seconds = 60 * minutes // sum(other.row == slide.row for other in shown)
            notes = [f"Minutes {end - minutes} to {end}: {activity}.", *slide.notes]
            aside = "".join(f"<p>{escape(note)}</p>" for note in notes)
            sections.append(
                f'<section class="{slide.kind}" data-timing="{seconds}">'
                f"{figures.get(slide.figure, slide.markup)}"
                f'<aside class="notes">{aside}</aside></section>'
            )
        return _PAGE.format(title=escape(self.title), mathjax=mathjax, slides="\n".join(sections))


def deck(plan: Tag, book_title: str) -> Deck:
    """The slides of one class. Its `slide` containers are taken out of `plan`."""
    heading, *blocks = plan.find_all(True, recursive=False)
    number, _, subject = words(heading).partition(": ")
    opening = f"<p>{escape(book_title)} · {number}</p><h1>{escape(subject.capitalize())}</h1>"
    start = next(k for k, block in enumerate(blocks) if block.select("table"))
    cells = (row.select("td") for row in blocks[start].select("tbody tr"))
    timetable = [(int(words(minutes)), words(activity)) for minutes, activity in cells]
    slides = [Slide(1, "opening", opening, notes=[*map(words, blocks[:start])])]
    notes: list[str] = []
    for block in blocks[start + 1 :]:
        classes = block.get_attribute_list("class")
        if not (row := next((int(name[4:]) for name in classes if name.startswith("row-")), 0)):
            notes += _notes(block)
            continue
        if "slide" in classes:
            notes = notes or (slides[-1].notes if "continued" in classes else [])
            slides.append(Slide(row, *_written(block.extract()), notes=notes))
        else:
            question, answer = _question(block)
            notes += _notes(block)
            slides.append(Slide(row, "question", question, notes=notes))
            if "poll" in classes:
                verdict, poll_notes = question + answer, _notes(block)
            elif answer:
                shown = question + answer.replace("fragment ", "")
                slides.append(Slide(row, "question exit-answer", shown, notes=notes))
        for name in classes:
            if name == "poll-answer":
                slides.append(Slide(row, "question poll-answer", verdict, notes=poll_notes + notes))
            elif found := re.fullmatch(r"figure-(\d+)-(\d+)", name):
                label = f"figure {found[1]}.{found[2]}"
                slides.append(Slide(row, "picture", figure=label, notes=notes))
        notes = []
    slides[-1].notes = slides[-1].notes + notes
    return Deck(words(heading), timetable, slides)


def _notes(block: Tag) -> list[str]:
    if rows := block.select("tr"):
        return [" · ".join(map(words, row.select("th, td"))) for row in rows]
    return [*map(words, block.select("p, div.math") or [block])]


def _title(block: Tag) -> str:
    """Take a container's opening bold words out of it, as a heading."""
    return f"<h2>{block.select('strong')[0].extract().decode_contents().rstrip('.')}</h2>"


def _written(block: Tag) -> tuple[str, str]:
    """The kind of a slide, and its markup. The items of a list come one by one."""
    if block.select(".cg-play"):
        return "playable", block.decode_contents()
    for step in block.select("li"):
        step["class"] = "fragment"
    return "steps", _title(block.select("p")[0].extract()) + block.decode_contents()


def _question(block: Tag) -> tuple[str, str]:
    """A container's first paragraph under its heading, and the rest as an answer to be revealed."""
    first, *rest = parsed(str(block)).select("p")
    answer = "".join(f'<p class="fragment answer">{part.decode_contents()}</p>' for part in rest)
    return _title(first) + str(first), answer
