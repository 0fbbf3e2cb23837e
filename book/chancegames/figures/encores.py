"""Figures for the doubling cube and for two locks."""

from collections.abc import Mapping, Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from chancegames.style import GREY, HOUSE, PLAYER, Figure, label, new_figure


def cube_decisions(shares: Any, ax: Axes | None = None) -> Figure:
    """The columns `double`, `redouble` and `pass`, against the chance of winning with no cube."""
    figure, ax = new_figure("Her chance of winning with no cube", "Share of races", 3.3, ax)
    lines = [
        ("double", "she doubles", PLAYER, "-", 0.7, (-8, 0), "right"),
        ("redouble", "she\nredoubles", PLAYER, "--", 0.3, (8, 0), "left"),
        ("pass", "he\npasses", HOUSE, "-", 0.6, (10, 0), "left"),
    ]
    for name, words, colour, dashes, height, offset, side in lines:
        ax.plot(shares[name], dashes, color=colour)
        at = (shares[name] >= height).idxmax()
        label(ax, at, shares[name][at], words, colour, offset, ha=side)
    ax.axvline(0.75, color=GREY, lw=1, ls=":")
    ax.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    return figure


def paradox(equities: Mapping[Any, Sequence[Any]], ax: Axes | None = None) -> Figure:
    """What keeping the cube and redoubling are worth, by his chance of finishing in one roll."""
    figure, ax = new_figure("His chance of finishing in one roll", "Her equity, in stakes", 3.3, ax)
    chances = sorted(equities)
    for k, (words, colour, marker) in enumerate(
        [("keeps", PLAYER, "o"), ("redoubles", HOUSE, "s")]
    ):
        heights = [float(equities[chance][k]) for chance in chances]
        ax.plot([*map(float, chances)], heights, marker=marker, ms=4, color=colour)
        label(ax, float(chances[1]), heights[1], f"she {words}", colour, (6, -14 if k else 12))
    ax.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return figure


def between_the_bounds(shares: Mapping[int, Mapping[int, Any]], ax: Axes | None = None) -> Figure:
    """For each `b - a`, how far across the corridor the value lies, against the gap `a`."""
    figure, ax = new_figure("Gap $a$ to the second box", "Place in the corridor", 3.2, ax)
    for (extra, places), colour in zip(shares.items(), (PLAYER, HOUSE, GREY)):
        ax.plot([*places], [*map(float, places.values())], marker="o", ms=4, color=colour)
        words = f"$b = a + {extra}$" if extra else "$b = a$"
        offset, side = ((8, -12), "left") if extra else ((-8, 10), "right")
        label(ax, 2, float(places[2]), words, colour, offset, ha=side)
    ax.set_yticks([0, 1], ["$e_a$", "$e_a + e_b$"])
    ax.set_ylim(-0.05, 1.08)
    ax.locator_params(axis="x", integer=True)
    return figure
