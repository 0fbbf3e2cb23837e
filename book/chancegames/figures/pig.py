"""Figures for Pig."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.ticker import MaxNLocator

from chancegames.style import (
    DEEP_PLAYER,
    GREY,
    HOUSE,
    INK,
    LIGHT_PLAYER,
    PALE,
    PAPER,
    PLAYER,
    SMALL,
    TEXT,
    WASH,
    Figure,
    label,
    new_figure,
)


def closing_in(rising: Sequence[float], falling: Sequence[float], ax: Axes | None = None) -> Figure:
    """Two guesses at one chance, after each trip round the circle."""
    figure, ax = new_figure("Trips round the circle", "Her chance of winning", height=3.0, ax=ax)
    ax.fill_between(range(len(rising)), rising, falling, color=WASH)
    ax.plot(falling, "v-", color=HOUSE, ms=5)
    ax.plot(rising, "^-", color=PLAYER, ms=5)
    label(ax, 0, falling[0], "guessing that she wins", HOUSE, (14, 0))
    label(ax, 0, rising[0], "guessing that she loses", PLAYER, (14, 0))
    ax.set(xticks=range(len(rising)), ylim=(-0.06, 1.06))
    return figure


def surface(holds: Any, ax: Axes | None = None) -> Figure:
    """The least pot at which she holds, with a row for each of her scores. NaN means never."""
    figure, ax = new_figure("Her score", "Her opponent's score", height=4.2, ax=ax)
    heights = np.array(holds, float).T
    goal = len(heights)
    edges = np.arange(goal + 1) - 0.5
    shades = LinearSegmentedColormap.from_list("pots", [LIGHT_PLAYER, PLAYER, DEEP_PLAYER])
    ax.set_facecolor(PALE)
    mesh = ax.pcolormesh(edges, edges, heights, cmap=shades, rasterized=True)
    if np.isnan(heights).all():
        label(
            ax,
            goal / 2,
            goal / 2,
            "with so near a goal,\nshe always rolls until she wins",
            ha="center",
        )
        return figure
    scale = figure.colorbar(mesh, ax=ax, shrink=0.8, ticks=MaxNLocator(integer=True, min_n_ticks=1))
    scale.set_label("Least pot at which she holds", color=INK, fontsize=TEXT)
    scale.ax.tick_params(color=GREY, labelcolor=INK, labelsize=SMALL)
    label(ax, 0.6 * goal, 0.88 * goal, "she rolls until she wins", ha="center")
    return figure


def slices(rolling: Mapping[int, Any]) -> Figure:
    """For some scores of the opponent, a table of whether she rolls, by her score and the pot."""
    figure, panels = new_figure("Her score", height=3.5, ncols=len(rolling), squeeze=False)
    for ax, (theirs, table) in zip(panels.flat, rolling.items()):
        rolls = np.array(table, float).T
        goal = len(rolls)
        ax.fill([0, goal, 0], [0, 0, goal], color=LIGHT_PLAYER, lw=0)
        for score, column in enumerate(rolls.T):
            for holds, run in groupby(range(goal), (column == 0).__getitem__):
                if holds and (pots := list(run)):
                    ax.bar(
                        score, len(pots), 1, pots[0], align="edge", color=HOUSE, ec=HOUSE, lw=0.3
                    )
        ax.set(xlim=(0, goal), ylim=(0, goal))
        ax.set_title(f"Her opponent has {theirs}", color=INK, fontsize=TEXT)
        ax.set_ylabel("Pot", color=INK, fontsize=TEXT)
        label(ax, 0.15 * goal, 0.12 * goal, "roll")
        label(ax, 0.7 * goal, 0.7 * goal, "she has\nwon", GREY, ha="center")
        if len(held := np.argwhere(rolls == 0)):
            pot, score = np.median(held, axis=0)
            label(ax, score, pot, "hold", PAPER, ha="center")
    return figure
