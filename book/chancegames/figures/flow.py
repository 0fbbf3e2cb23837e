"""Figures for the forward probabilities of the locked-box game."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from chancegames.style import (
    GOLD,
    GREEN,
    GREY,
    INK,
    PAPER,
    SMALL,
    Figure,
    label,
    new_figure,
)

Position = tuple[int, int]
Estimates = Mapping[int, tuple[Any, float, float]]  # computed, simulated, margin

FULL_WIDTH = 70  # points, for a stream that carried all the probability


def flow(
    visited: Mapping[Position, Any],
    branches: Callable[[Position], Iterable[tuple[Any, int, int]]],
    rounds: int,
    ax: Axes | None = None,
) -> Figure:
    """The streams of probability between positions, each as wide as it is likely."""
    figure, ax = new_figure("Round", height=4.6, ax=ax)
    along = np.linspace(0, 1, 30)
    bend = along**2 * (3 - 2 * along)
    plate = {"boxstyle": "round,pad=0.25", "fc": PAPER, "ec": GREY, "lw": 0.8}
    first = min(visited, key=sum)
    for (a, b), here in visited.items():
        played = a + b - sum(first)
        if played >= rounds:
            continue
        for chance, tried, locked in branches((a, b)):
            if tried == locked and played + 1 < rounds:
                width = max(FULL_WIDTH * float(here * chance), 0.3)
                heights = a - b + (1 if locked else -1) * bend
                ax.plot(played + 1 + along, heights, color=GOLD, lw=width, solid_capstyle="butt")
        share = np.format_float_positional(100 * float(here), 3, fractional=False, trim="-")
        text = f"({a}, {b})\n{share}%"
        label(ax, played + 1, a - b, text, ha="center", fontsize=SMALL, bbox=plate)
    ax.set(xticks=range(1, rounds + 1), xlim=(0.6, rounds + 0.5), yticks=[])
    level = first[0] - first[1]
    ax.set_ylim(level + 0.2 - rounds, level + rounds - 0.2)
    ax.spines["left"].set_visible(False)
    return figure


def ratios(by_length: Mapping[int, Any], ax: Axes | None = None) -> Figure:
    """The ratio of the probabilities of successive lengths."""
    figure, ax = new_figure(
        "Length $k$, in rounds", "Chance of $k + 1$ over chance of $k$", height=3.2, ax=ax
    )
    by_length = dict(by_length.items())
    ax.plot(list(by_length), [float(x) for x in by_length.values()], color=GREY, lw=1)
    for parity, name, colour, marker in ((1, "odd", GREEN, "o"), (0, "even", GOLD, "s")):
        points = {k: float(x) for k, x in by_length.items() if k % 2 == parity}
        ax.plot(list(points), list(points.values()), marker, color=colour)
        label(ax, max(by_length), points[max(points)], f"{name} $k$", colour, (10, 0))
    last = max(by_length)
    average = float(by_length[last] * by_length[last - 1]) ** 0.5
    ax.axhline(average, color=INK, lw=0.8, ls=":")
    label(ax, last, average, r"$\lambda$", offset=(22, 0))
    ax.set_xticks(list(by_length)[::2])
    return figure


def simulation(lengths: Estimates, winnings: Estimates, ax: Axes | None = None) -> Figure:
    """The two distributions, computed and simulated."""
    figure, ax = new_figure("Number of rounds, or of dollars", "Probability", ax=ax)
    for series, name, colour, marker, side in (
        (lengths, "rounds played", INK, "o", 1),
        (winnings, "dollars won", GOLD, "s", -1),
    ):
        computed, simulated, margin = np.array(list(series.values()), dtype=float).T
        ax.plot(list(series), computed, color=colour, lw=1.2)
        ax.errorbar(list(series), simulated, margin, fmt=marker, color=colour, ms=4, capsize=3)
        label(
            ax,
            list(series)[5],
            computed[5],
            name,
            colour,
            (10 * side, 6 * side),
            ha=("", "left", "right")[side],
        )
    ax.set(yscale="log", xticks=range(0, max(lengths) + 1, 2))
    ax.yaxis.set_major_formatter("{x:g}")
    return figure
