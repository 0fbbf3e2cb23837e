"""Sheets and exam papers. ReportLab sets the text and the tables."""

from collections.abc import Sequence
from pathlib import Path

import matplotlib
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import inch
from reportlab.pdfbase.pdfmetrics import registerFont, registerFontFamily
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Flowable, Paragraph, SimpleDocTemplate, Spacer, Table

from chancegames.style import GREY, INK, PALE

# As narrow as A4 and as short as US Letter, so that it prints unscaled on either.
PAPER = (int(A4[0]), LETTER[1])
MARGIN = 0.62 * inch
MEASURE = 6.85  # inches

# Matplotlib carries these fonts, which have the mathematical signs that PDF's own lack.
FONT = "DejaVuSans"
for _name in (FONT, f"{FONT}-Bold", f"{FONT}-Oblique", f"{FONT}-BoldOblique"):
    registerFont(TTFont(_name, Path(matplotlib.get_data_path(), "fonts", "ttf", f"{_name}.ttf")))
registerFontFamily(
    FONT,
    normal=FONT,
    bold=f"{FONT}-Bold",
    italic=f"{FONT}-Oblique",
    boldItalic=f"{FONT}-BoldOblique",
)

_BODY = ParagraphStyle("body", fontName=FONT, fontSize=10, leading=14, textColor=INK, spaceAfter=6)
_TITLE = ParagraphStyle("title", _BODY, fontName=f"{FONT}-Bold", fontSize=20, leading=25)
_HEADING = ParagraphStyle("heading", _TITLE, fontSize=12, leading=14, spaceBefore=8, spaceAfter=4)
_ENTRY = ParagraphStyle("entry", _BODY, fontSize=9, leading=11, alignment=1)
_FORMULA = ParagraphStyle("formula", _BODY, fontSize=12, leading=22, alignment=1)
_CENTRED = [("ALIGN", (0, 0), (-1, -1), "CENTER"), ("VALIGN", (0, 0), (-1, -1), "MIDDLE")]
_RULED = [
    *_CENTRED,
    ("GRID", (0, 0), (-1, -1), 0.7, GREY),
    ("BACKGROUND", (0, 0), (-1, 0), PALE),
    ("LEFTPADDING", (0, 0), (-1, -1), 1),
    ("RIGHTPADDING", (0, 0), (-1, -1), 1),
]


def title(name: str, needs: str) -> list[Flowable]:
    credit = f'<font color="{GREY}">In pairs. You need {needs}.</font>'
    return [banner(name), text(credit)]


def banner(words: str) -> Flowable:
    return Paragraph(words, _TITLE)


def heading(words: str) -> Flowable:
    return Paragraph(words, _HEADING)


def text(words: str) -> Flowable:
    return Paragraph(words, _BODY)


def formula(words: str) -> Flowable:
    return Paragraph(words, _FORMULA)


def room(inches: float) -> Flowable:
    return Spacer(0, inches * inch)


def grid(
    rows: Sequence[Sequence[object]], first: float, height: float = 0.3, width: float = MEASURE
) -> Flowable:
    """A table with a shaded top row and a first column of `first` inches. Short rows end blank."""
    others = len(rows[0]) - 1
    entries = [
        [Paragraph(str(entry), _ENTRY) for entry in row] + [""] * (others + 1 - len(row))
        for row in rows
    ]
    widths = [first * inch] + [(width - first) * inch / others] * others
    return Table(entries, widths, height * inch, _RULED, spaceAfter=8)


def ruled(rows: Sequence[Sequence[str]]) -> Flowable:
    """A table of sentences, whose columns are the wider for having more to say."""
    shares = [max(map(len, column)) ** 0.5 + 1 for column in zip(*rows)]
    widths = [MEASURE * inch * share / sum(shares) for share in shares]
    style = [*_RULED[2:4], ("VALIGN", (0, 0), (-1, -1), "TOP")]
    return Table([[*map(text, row)] for row in rows], widths, style=style, repeatRows=1)


def matrix(rows: Sequence[Sequence[str]]) -> Flowable:
    style = [*_CENTRED, ("BOX", (0, 0), (-1, -1), 0.7, INK)]
    return Table([[*map(formula, row)] for row in rows], 0.5 * inch, style=style, spaceAfter=8)


def stacked(pieces: Sequence[Sequence[str]]) -> Flowable:
    """A formula, of which each piece is one line, or a numerator and a denominator."""
    style: list[tuple[object, ...]] = [*_CENTRED]
    for k, piece in enumerate(pieces):
        rule = ("LINEBELOW", (k, 0), (k, 0), 0.7, INK)
        style.append(rule if len(piece) > 1 else ("SPAN", (k, 0), (k, 1)))
    columns = [[Paragraph(line, _FORMULA) for line in [*piece, ""][:2]] for piece in pieces]
    widths = [16 + max(line.minWidth() for line in column) for column in columns]
    return Table([*map(list, zip(*columns))], widths, style=style, spaceAfter=8)


def side_by_side(parts: dict[str, Flowable]) -> Flowable:
    """Each part under its name."""
    names = [Paragraph(name, _ENTRY) for name in parts]
    widths = MEASURE * inch / len(parts)
    return Table([names, list(parts.values())], widths, style=_CENTRED, spaceAfter=6)


def write(path: Path, story: list[Flowable]) -> None:
    margins = dict.fromkeys(("leftMargin", "rightMargin", "topMargin", "bottomMargin"), MARGIN)
    SimpleDocTemplate(str(path), pagesize=PAPER, author="", invariant=True, **margins).build(story)
