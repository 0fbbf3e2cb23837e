"""Figures for the length of the locked-box game."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from chancegames.style import (
    GOLD,
    GREEN,
    GREY,
    HOUSE,
    INK,
    PALE,
    PLAYER,
    SMALL,
    Figure,
    label,
    new_figure,
)


def one_round(rise: Sequence[Any], fall: Sequence[Any], ax: Axes | None = None) -> Figure:
    """How a round turns out, at each gap."""
    figure, ax = new_figure("Gap between the boxes", "Probability", height=3.2, ax=ax)
    up, down = np.array(rise, dtype=float), np.array(fall, dtype=float)
    gaps = range(len(up))
    ax.bar(gaps, up, color=GOLD, label="gap rises")
    ax.bar(gaps, down, bottom=up, color=GREEN, label="gap falls")
    ax.bar(gaps, 1 - up - down, bottom=up + down, color=PALE, label="game ends")
    ax.axhline(0.5, color=INK, lw=0.8, ls=":")
    spacing = {"columnspacing": 0.8, "handlelength": 1, "handletextpad": 0.4, "borderpad": 0}
    above = {"loc": "lower right", "bbox_to_anchor": (1, 1), "ncols": 3, "frameon": False}
    ax.legend(fontsize=SMALL, labelcolor=INK, **above, **spacing)
    ax.set(xticks=gaps, yticks=[0, 0.25, 0.5, 0.75, 1], ylim=(0, 1))
    return figure


def lengths(
    true: Sequence[Any], trials: Mapping[str, Sequence[Any]], ax: Axes | None = None
) -> Figure:
    """The expected lengths, with a guess that fails low and one that fails high."""
    figure, ax = new_figure("Gap between the boxes", "Expected number of rounds", ax=ax)
    ax.axhline(1, color=GREY, lw=1)
    for (guess, terms), colour in zip(trials.items(), (PLAYER, HOUSE)):
        ax.plot([float(term) for term in terms], "--", color=colour, lw=2)
        end = min(max(float(terms[-1]), 0.78), 2.02)
        label(ax, len(terms) - 1, end, f"from\n{guess}", colour, (6, 0))
    ax.plot([float(length) for length in true], "o-", color=INK, ms=5)
    label(ax, len(true) - 1, float(true[-1]), "true lengths", offset=(0, 18), ha="right")
    ax.set(xticks=range(len(true)), ylim=(0.75, 2.05))
    return figure
