"""A figure as a web page shows it: in vectors, in the page's colours, and redrawn for a phone."""

import io
import re
from copy import deepcopy
from hashlib import sha256

import matplotlib.pyplot
from matplotlib.figure import Figure
from matplotlib.text import Text

from chancegames import style

NARROW = 3.9  # inches. On a screen of 360 px, type of 10 points is then over 11 px
COLOURS = {"#000000": "ink"} | {
    colour: name.lower().replace("_", "-")
    for name, colour in vars(style).items()
    if isinstance(colour, str) and colour.startswith("#")
}


def both(figure: Figure) -> str:
    """The wide and the narrow drawing, between which the page's style sheet chooses."""
    drawings = (("wide", figure), ("narrow", narrowed(figure)))
    inner = "".join(f'<div class="for-{kind}">{svg(each)}</div>' for kind, each in drawings)
    matplotlib.pyplot.close(figure)
    return f'<div class="drawn" role="img">{inner}</div>'


def svg(figure: Figure) -> str:
    """Text stays text, and each colour of the palette becomes a variable that falls back on it."""
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "plate"}):
        figure.savefig(drawing := io.StringIO(), format="svg", facecolor="none")
    text = drawing.getvalue()
    text = re.sub(r"<(metadata|style)\b.*?</\1>", "", text[text.index("<svg") :], flags=re.DOTALL)
    text = re.sub(
        r'(?<=<g) id="\w+\.?\w*"|(?<=>)\s+(?=<)|(?<=\d\.\d\d)\d+(?=[^<>]*>)', _trimmed, text
    )
    text = re.sub(r"(?:(?<=fill: )|(?<=stroke: ))#\w{6}", _variable, text)
    # Several drawings share a page, so each needs names of its own for its clips and markers.
    mark = sha256(text.encode()).hexdigest()[:4]
    return re.sub(r'(?<= id=")|(?<=url\(#)|(?<=href="#)', f"f{mark}", text)


def _trimmed(found: re.Match[str]) -> str:
    """Nothing, unless these are the digits of a scale, where the small ones matter."""
    before = found.string[max(0, found.start() - 80) : found.start()]
    return found[0] if re.search(r'(scale|matrix)\([^)]*$|base64[^"]*$', before) else ""


def _variable(colour: re.Match[str]) -> str:
    name = COLOURS.get(colour[0])
    return f"var(--figure-{name}, {colour[0]})" if name else colour[0]


def narrowed(figure: Figure) -> Figure:
    """A copy of one of the book's figures, with its panels one above another and no small type."""
    if not isinstance(figure, style.Figure):
        return figure
    copy = deepcopy(figure)
    matplotlib.pyplot.close(copy)
    width, height = copy.get_size_inches()
    places = [place for ax in copy.axes if (place := ax.get_subplotspec())]
    panels = copy.axes[: len(places)]  # a colour bar comes last, and has no place in the grid
    diagram = not panels[0].axison
    if (count := places[0].get_geometry()[1]) > 1:
        grid = copy.add_gridspec(count, 1)
        for row, ax in enumerate(panels):
            ax.set_subplotspec(grid[row])
            ax.yaxis.set_tick_params(labelleft=True)
            ax.set_ylabel(ax.get_ylabel() or panels[0].get_ylabel(), color=style.INK)
        height *= count * (1 if diagram else 0.8)
    elif diagram:
        height *= 1.1 * NARROW / width
    copy.set_size_inches(NARROW, height)
    for text in copy.findobj(Text):
        text.set_fontsize(style.SMALL)
    return copy
