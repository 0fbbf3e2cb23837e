"""One palette and one look for every figure."""

from typing import Any

import matplotlib.figure
import matplotlib.pyplot as plt
from matplotlib.axes import Axes

PLAYER = "#1f6fb2"
LIGHT_PLAYER = "#9cc3e4"
HOUSE = "#c8501e"
GOLD = "#c99700"
DARK_GOLD = "#8a6800"
GREEN = "#2e7d5b"
INK = "#22262b"
ON_GOLD = "#1a1d21"  # which stays dark in the dark theme
GREY = "#687078"
PALE = "#e6e9ec"
WASH = "#f1f3f5"
GLASS = "#f2f7fb"
PAPER = "#ffffff"
FELT, FRAME, PALE_POINT, DARK_POINT = "#f7f1e3", "#6b5138", "#e3d3b0", "#b9a179"
POINT_COLOURS = PALE_POINT, DARK_POINT
DEEP_PLAYER = "#0b3a6b"

WIDTH = 6.2  # inches: narrow enough that the type is still legible on a phone
TEXT = 11  # points
SMALL = 10


class Figure(matplotlib.figure.Figure):
    """A figure that a notebook shows once, whether or not it is the result of its cell."""

    def _repr_html_(self) -> None:
        plt.close(self)  # it is being shown as a result, so pyplot need not show it afterwards


def new_figure(
    xlabel: str = "", ylabel: str = "", height: float = 3.6, ax: Axes | None = None, **grid: Any
) -> tuple[Any, Any]:
    """A figure and its axes, in the book's style: `ax`, or else `plt.subplots(**grid)`."""
    if ax is None:
        grid |= {"figsize": (WIDTH, height), "dpi": 150, "layout": "constrained"}
        figure, axes = plt.subplots(FigureClass=Figure, facecolor=PAPER, **grid)
    else:
        figure, axes = ax.figure.figure, ax
    for panel in figure.axes if ax is None else [ax]:
        panel.spines[["top", "right"]].set_visible(False)
        panel.spines[["left", "bottom"]].set_color(GREY)
        panel.tick_params(which="both", color=GREY, labelcolor=INK, labelsize=SMALL)
        panel.set_xlabel(xlabel, color=INK, fontsize=TEXT)
        panel.set_ylabel(ylabel, color=INK, fontsize=TEXT)
    return figure, axes


def new_diagram(height: float = 3.0, ax: Axes | None = None, **grid: Any) -> tuple[Any, Any]:
    """A figure without axes, on which a circle is round."""
    figure, axes = new_figure(height=height, ax=ax, **grid)
    for panel in figure.axes if ax is None else [ax]:
        panel.set_aspect("equal")
        panel.set_axis_off()
    return figure, axes


def label(
    ax: Axes,
    x: float,
    y: float,
    text: str,
    colour: str = INK,
    offset: tuple[float, float] = (0, 0),
    **options: Any,
) -> None:
    """Write `text` at the data point (x, y), moved by `offset` points."""
    options = {"fontsize": TEXT, "ha": "left", "va": "center", "annotation_clip": False, **options}
    colour = DARK_GOLD if colour == GOLD else colour  # gold is too pale for words
    ax.annotate(text, (x, y), xytext=offset, textcoords="offset points", color=colour, **options)
