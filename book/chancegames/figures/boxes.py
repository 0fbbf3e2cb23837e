"""Figures for the rules of the locked boxes, and for the equations that they lead to."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Arc, Circle, FancyBboxPatch, Rectangle

from chancegames.style import (
    GLASS,
    GOLD,
    GREEN,
    GREY,
    HOUSE,
    INK,
    PAPER,
    PLAYER,
    SMALL,
    TEXT,
    Figure,
    label,
    new_diagram,
    new_figure,
)

Payoffs = Sequence[Sequence[float]]


def sample_game(
    history: Sequence[Any],
    moves: Sequence[tuple[int, int]],
    deposit: Any = 1,
    ax: Axes | None = None,
) -> Figure:
    """Each round of one game: the money (a coin for each deposit), the lock and the lid tried."""
    figure, ax = new_diagram(height=1.9, ax=ax)
    for index, (tried, locked) in enumerate(moves):
        left = 2.9 * index
        for box, dollars in enumerate(history[index]):
            _box(ax, left + 1.15 * box, round(dollars / deposit))
        _padlock(ax, left + 1.15 * locked + 0.5, 1.3)
        lid = left + 1.15 * tried + 0.5
        arrow = {"arrowstyle": "-|>", "color": PLAYER, "lw": 2}
        ax.annotate("", (lid, -0.05), (lid, -0.6), arrowprops=arrow)
        outcome = "locked" if tried == locked else f"wins \\${float(history[index + 1]):g}"
        label(ax, left + 1.08, -0.85, outcome, PLAYER, ha="center")
        label(ax, left + 1.08, 2.1, f"Round {index + 1}", ha="center")
    ax.set(xlim=(-0.2, 2.9 * len(moves) - 0.55), ylim=(-1.1, 2.3))
    return figure


def _box(ax: Axes, left: float, dollars: int) -> None:
    shape = "round,pad=0,rounding_size=0.08"
    ax.add_patch(FancyBboxPatch((left, 0), 1, 1.2, boxstyle=shape, fc=GLASS, ec=GREY, lw=1.3))
    for coin in range(dollars):
        centre = (left + 0.28 + 0.44 * (coin % 2), 0.26 + 0.42 * (coin // 2))
        ax.add_patch(Circle(centre, 0.19, fc=GOLD, ec=INK, lw=0.6))


def _padlock(ax: Axes, x: float, y: float) -> None:
    ax.add_patch(Rectangle((x - 0.18, y - 0.22), 0.36, 0.32, color=HOUSE, zorder=3))
    ax.add_patch(Arc((x, y + 0.1), 0.24, 0.4, theta2=180, color=HOUSE, lw=2))


def mixing(
    entries: Payoffs,
    guarantee: Callable[[Payoffs, float], float],
    concession: Callable[[Payoffs, float], float],
) -> Figure:
    """What each mixture guarantees the player, beside what each concedes for the house."""
    figure, (left, right) = new_figure(ncols=2, sharey=True, height=3.3)
    chances = np.linspace(0, 1, 601)
    entries = [[float(entry) for entry in row] for row in entries]
    panels = [
        (left, np.transpose(entries), guarantee, np.argmax, PLAYER, "lock on"),
        (right, np.array(entries), concession, np.argmin, HOUSE, "she tries"),
    ]
    for ax, lines, outcome, choose, colour, reply in panels:
        for ends, box in zip(lines, ("fuller", "emptier")):
            ax.plot([0, 1], ends, color=GREY, lw=1)
            end = int(np.argmax(ends))
            side = "right" if end else "left"
            shift = (0 if end else 4, 9)
            label(ax, end, ends[end], f"{reply} {box}", GREY, shift, ha=side, fontsize=SMALL)
        heights = [outcome(entries, chance) for chance in chances]
        best = choose(heights)
        ax.plot(chances, heights, color=colour, lw=3)
        ax.plot(chances[best], heights[best], "o", color=colour, ms=9, mec=PAPER)
        ax.axhline(heights[best], color=INK, lw=0.8, ls=":")
        ax.set_xticks([0, 1 / 3, 2 / 3, 1], ["0", "1/3", "2/3", "1"])
        ax.set(xlim=(0, 1), ylim=(min(0, np.min(entries)), 1.15 * np.max(entries) or 1))
    left.set_title("The player guarantees", color=PLAYER, fontsize=TEXT)
    right.set_title("The house concedes", color=HOUSE, fontsize=TEXT)
    left.set(xlabel="Chance $q$ of trying the emptier", ylabel="Average winnings (dollars)")
    right.set(xlabel="Chance $p$ of locking the emptier")
    return figure


def impostors(sequences: Mapping[str, Sequence[Any]], ax: Axes | None = None) -> Figure:
    """Sequences that satisfy the recursion, against the floor of the corridor."""
    figure, ax = new_figure("Gap between the boxes", "Claimed value (dollars)", ax=ax)
    last = max(map(len, sequences.values())) - 1
    lowest = min(values[-1] for values in sequences.values())
    ax.plot([0, last], [0, last], "--", color=GREY, lw=1.2)
    label(ax, last, last, "the floor", GREY, (8, 0))
    for (start, values), colour, marker in zip(sequences.items(), (GOLD, INK, GREEN), "so^"):
        ax.plot([float(x) for x in values], marker=marker, color=colour, ms=5)
        outside = [n for n in range(1, len(values)) if not n < values[n] < 1 + values[n - 1]]
        for n in outside[:1]:
            ax.plot(n, float(values[n]), "o", color=colour, ms=13, mfc="none", mew=1.5)
        side = "top" if values[-1] == lowest else "bottom"
        label(ax, last, float(values[-1]), f"from {start}", colour, (8, 0), va=side)
    return figure
