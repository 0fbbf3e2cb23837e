"""The nodes and branches of a game tree: squares choose and circles roll."""

from matplotlib.axes import Axes
from matplotlib.patches import Circle, FancyBboxPatch

from chancegames.style import (
    GREY,
    HOUSE,
    INK,
    PAPER,
    PLAYER,
    SMALL,
    label,
)

Point = tuple[float, float]


def node(ax: Axes, at: Point, turn: str, text: str, colour: str = INK, size: float = 0.56) -> None:
    """A node whose `turn` is "max", "min", "chance" or "end", with `text` inside."""
    x, y = at
    if turn == "chance":
        ax.add_patch(Circle(at, size, facecolor=PAPER, edgecolor=colour, lw=1.8, zorder=2))
    elif turn != "end":
        fill, colour, half = PLAYER if turn == "max" else HOUSE, PAPER, 0.85 * size - 0.08
        corner = x - half, y - half
        ax.add_patch(
            FancyBboxPatch(corner, 2 * half, 2 * half, "round,pad=0.08", color=fill, zorder=2)
        )
    backing = {"facecolor": PAPER, "edgecolor": "none", "pad": 3} if turn == "end" else None
    label(ax, x, y, text, colour, ha="center", fontsize=SMALL, weight="bold", bbox=backing)


def branch(ax: Axes, start: Point, end: Point, text: str = "", chosen: bool = False) -> None:
    """A line from a node to its child, with `text` on its outer side."""
    (x0, y0), (x1, y1) = start, end
    colour = PLAYER if chosen else GREY
    ax.plot([x0, x1], [y0, y1], color=colour, lw=3 if chosen else 1.1, zorder=1)
    offset, side = ((-10, 3), "right") if x1 < x0 else ((10, 3), "left")
    label(ax, (x0 + x1) / 2, (y0 + y1) / 2, text, INK, offset, ha=side, fontsize=SMALL)
