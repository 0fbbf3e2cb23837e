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
    ON_GOLD,
    PALE,
    PAPER,
    PLAYER,
    Figure,
    label,
    new_figure,
)


def one_round(rise: Sequence[Any], fall: Sequence[Any], ax: Axes | None = None) -> Figure:
    """How a round turns out, at each gap."""
    figure, ax = new_figure("Gap between the boxes", "Probability", height=3.2, ax=ax)
    up, down = np.array(rise, dtype=float), np.array(fall, dtype=float)
    gaps = range(len(up))
    ax.bar(gaps, up, color=GOLD)
    ax.bar(gaps, down, bottom=up, color=GREEN)
    ax.bar(gaps, 1 - up - down, bottom=up + down, color=PALE)
    ax.axhline(0.5, color=INK, lw=0.8, ls=":")
    label(ax, 0, up[0] / 2, "gap\nrises", ON_GOLD, ha="center")
    label(ax, 1, up[1] + down[1] / 2, "gap\nfalls", PAPER, ha="center")
    label(ax, 4, 0.75, "game\nends", ha="center")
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
