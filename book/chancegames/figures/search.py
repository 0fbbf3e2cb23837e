"""Figures for the chapter on search."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, StrMethodFormatter

from chancegames.figures.trees import branch, node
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
    SMALL,
    Figure,
    label,
    new_diagram,
    new_figure,
)

Scale = Callable[[Any], Any]


def scales(
    leads: Any, wins: Any, straight: Scale, calibrated: Scale, ax: Axes | None = None
) -> Figure:
    """True chances of winning against the lead, under the two evaluators."""
    figure, ax = new_figure("Lead of the side on roll (mean rolls)", "Chance of winning", ax=ax)
    sample = np.ravel(leads)[::37], np.ravel(wins)[::37]
    ax.plot(*sample, ".", color=GREY, ms=2.5, alpha=0.3, mew=0, rasterized=True)
    xs = np.linspace(leads.min(), leads.max(), 200)
    ax.plot(xs, straight(xs), "--", color=GOLD, lw=2)
    ax.plot(xs, calibrated(xs), color=GREEN, lw=2)
    label(ax, 2.4, straight(2.4), "straight", INK, (4, -10))
    label(ax, 0.5, calibrated(0.5), "calibrated", GREEN, (-16, 8), ha="right")
    label(ax, -0.9, 0.15, "exact values", GREY, (8, 0))
    return figure


def losses(by_evaluator: Mapping[str, Sequence[float]], ax: Axes | None = None) -> Figure:
    """Each evaluator's mean loss at depths 1, 2, 3 and so on."""
    figure, ax = new_figure("Depth of search (moves)", "Games lost per 10,000 decisions", ax=ax)
    for (name, values), colour, look in zip(by_evaluator.items(), (GOLD, GREEN), ("s--", "o-")):
        depths = range(1, len(values) + 1)
        ax.plot(depths, [10_000 * value for value in values], look, color=colour, lw=2)
        ink = INK if colour == GOLD else colour
        label(ax, 4, 10_000 * list(values)[3], name, ink, (9, 8))
        ax.set_xticks(depths)
    ax.set_ylim(0, None)
    return figure


def pruning(sure: float, replies: Sequence[Sequence[float]], ax: Axes | None = None) -> Figure:
    """A choice between a known value and four equally likely choices for the opponent."""
    figure, ax = new_diagram(height=3.8, ax=ax)
    root, known, dice = (-2.2, 0.0), (-4.6, -1.5), (0.4, -1.5)
    branch(ax, root, known, chosen=True)
    branch(ax, root, dice)
    node(ax, root, "max", "")
    node(ax, known, "end", str(sure))
    node(ax, dice, "chance", "?")
    label(ax, *root, "player chooses", PLAYER, (24, 4), style="italic")
    label(ax, *dice, "four outcomes,\nequally likely", INK, (26, 8), style="italic")
    for k, leaves in enumerate(replies):
        choice = (dice[0] + 2.6 * (k - 1.5), -3.3)
        branch(ax, dice, choice)
        node(ax, choice, "min", "ABCD"[k], size=0.48)
        for shift, value in zip((-0.65, 0.65), leaves):
            leaf = (choice[0] + shift, -4.9)
            branch(ax, choice, leaf)
            node(ax, leaf, "end", str(value))
    label(ax, 0.4, -5.8, "the opponent chooses a leaf", HOUSE, ha="center", style="italic")
    ax.set(xlim=(-5.2, 5.5), ylim=(-6.2, 0.7))
    return figure


def by_depth(nodes: Mapping[str, Sequence[int]], ax: Axes | None = None) -> Figure:
    """Nodes visited at depths 1, 2, 3 and so on, by plain search, Star1 and Star2."""
    figure, ax = new_figure("Depth of search (moves)", "Nodes visited", height=3.3, ax=ax)
    looks = [(GREY, "o-", 7), (GOLD, "s--", -6), (GREEN, "^-", -2)]
    for (name, counts), (colour, look, lift) in zip(nodes.items(), looks):
        depths = range(1, len(counts) + 1)
        ax.plot(depths, counts, look, color=colour, lw=1.8)
        ink, last = INK if colour == GOLD else colour, list(counts)[-1]
        label(ax, len(counts), last, f"{name}: {last:,}", ink, (9, lift))
        ax.set_xticks(depths)
    ax.set_yscale("log")
    ax.yaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    ax.minorticks_off()
    return figure


def by_order(shares: Mapping[str, Sequence[float]], ax: Axes | None = None) -> Figure:
    """The share of the tree that Star1 and Star2 visit under each ordering of the moves."""
    figure, ax = new_figure("Share of the whole tree visited", height=2.9, ax=ax)
    for row, pair in enumerate(pair for _, pair in shares.items()):
        for shift, share, name, colour in zip((-0.2, 0.2), pair, ("Star1", "Star2"), (GOLD, GREEN)):
            ax.barh(row + shift, share, 0.36, color=colour, zorder=2)
            ink = ON_GOLD if colour == GOLD else PAPER
            label(ax, 0, row + shift, name, ink, (5, -1), fontsize=SMALL)
            label(ax, share, row + shift, f"{share:.0%}", INK, (4, -1), fontsize=SMALL)
    ax.set_yticks(range(row + 1), list(shares))
    ax.invert_yaxis()
    ax.set_xlim(0, 1.1)
    ax.xaxis.set_major_formatter(FuncFormatter(lambda share, _: f"{share:.0%}"))
    ax.grid(axis="x", color=PALE)
    return figure
