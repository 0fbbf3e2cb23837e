"""Figures for the method of failed recursions."""

from collections.abc import Mapping, Sequence
from typing import Any

from matplotlib.axes import Axes

from chancegames.style import (
    GREY,
    HOUSE,
    INK,
    PLAYER,
    WASH,
    Figure,
    label,
    new_figure,
)

OVERSHOOT = 0.22  # how far outside the corridor a failed path is drawn


def corridor(
    true: Sequence[Any], paths: Mapping[int, Sequence[Sequence[Any]]], ax: Axes | None = None
) -> Figure:
    """Positions across the corridor: the true ones, and a low and a high guess by decimals."""
    figure, ax = new_figure(
        "Step of the recursion", "Position across the corridor", height=3.9, ax=ax
    )
    ax.axhspan(0, 1, color=WASH, lw=0)
    last = max(len(true), *(len(path) + 2 for pair in paths.values() for path in pair))
    for places, pair in paths.items():
        for path, colour, marker in zip(pair, (PLAYER, HOUSE), "v^"):
            heights = [min(max(float(height), -OVERSHOOT), 1 + OVERSHOOT) for height in path]
            steps = range(1, len(path) + 1)
            ax.plot(steps, heights, color=colour, marker=marker, markevery=[-1])
        label(ax, steps[-1], 1 + OVERSHOOT, str(places), offset=(0, 12), ha="center")
    ax.plot(range(1, len(true) + 1), [float(x) for x in true], "o-", color=INK, ms=4)
    label(ax, steps[-1], 1 + OVERSHOOT, "decimals", offset=(12, 12))
    label(ax, len(true), float(true[-1]), "true values", offset=(10, 14), ha="right")
    label(ax, last, 1.09, "high", HOUSE, (8, 0), ha="right", weight="bold")
    label(ax, last, -0.09, "low", PLAYER, (8, 0), ha="right", weight="bold")
    ax.set(xticks=range(2, last + 1, 2), xlim=(0.5, last + 0.5), ylim=(-0.3, 1.42))
    ax.set_yticks([0, 1], ["floor", "ceiling"])
    for wall in (0, 1):
        ax.axhline(wall, color=GREY, lw=1)
    return figure


def strategies(house: Sequence[Any], player: Sequence[Any], ax: Axes | None = None) -> Figure:
    """Each side's chance of choosing the emptier box, by gap."""
    figure, ax = new_figure("Gap between the boxes", "Chance of choosing the emptier box", ax=ax)
    ax.plot([float(p) for p in house], "s-", color=HOUSE, ms=5)
    ax.plot([float(q) for q in player], "o-", color=PLAYER, ms=5)
    middle = len(house) // 2
    label(ax, middle, float(house[middle]), "the house locks it", HOUSE, (0, -18))
    label(ax, middle, float(player[middle]), "the player tries it", PLAYER, (0, 16))
    ax.set(xticks=range(len(house)), ylim=(-0.03, 1))
    return figure


def directions(
    forwards: Sequence[float], backwards: Sequence[float], ax: Axes | None = None
) -> Figure:
    """How many digits of each excess are right, when the recursion is run either way."""
    figure, ax = new_figure("Gap between the boxes", "Right digits of the excess", ax=ax)
    ax.plot(forwards, ">-", color=HOUSE, ms=7)
    ax.plot(backwards, "<-", color=PLAYER, ms=7)
    label(ax, 4, forwards[4], "forwards", HOUSE, (-10, -8), ha="right")
    label(ax, 8, backwards[8], "backwards", PLAYER, (0, -16), ha="center")
    ax.set(xticks=range(0, len(backwards), 2), yticks=range(0, 17, 4), ylim=(-0.7, 17))
    return figure
