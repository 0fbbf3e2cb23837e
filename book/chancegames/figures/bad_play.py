"""Figures for best replies to imperfect strategies."""

from collections.abc import Mapping, Sequence
from typing import Any

from matplotlib.axes import Axes

from chancegames.style import (
    GOLD,
    GREEN,
    GREY,
    HOUSE,
    INK,
    PAPER,
    PLAYER,
    Figure,
    label,
    new_figure,
)


def climb(gaps: Sequence[int], ax: Axes | None = None) -> Figure:
    """The gap, round by round, for as long as a player with a turning point survives."""
    figure, ax = new_figure("Rounds survived", "Gap between the boxes", height=2.8, ax=ax)
    turn = max(gaps)
    ax.axhline(turn, color=GREY, lw=0.8, ls=":")
    ax.plot(gaps, color=PLAYER, lw=1.5)
    for rounds, gap in enumerate(gaps):
        ax.plot(rounds, gap, "o", color=PLAYER, ms=8, mfc=PLAYER if gap == turn else PAPER)
    label(ax, 0, turn, "turning point", GREY, (0, 9))
    label(ax, 2, gaps[2], "hollow: she tries the emptier box", PLAYER, (12, -6))
    label(ax, len(gaps) - 1, turn, "solid: she tries the fuller box", PLAYER, (0, 14), ha="right")
    ax.set(xticks=range(len(gaps)), yticks=range(turn + 1), ylim=(-0.3, turn + 0.8))
    return figure


def turning_points(curves: Mapping[str, Sequence[Any]], ax: Axes | None = None) -> Figure:
    """The player's winnings at each turning point, one curve for each house."""
    figure, ax = new_figure(
        "The player's turning point", "Her average winnings (dollars)", height=3.9, ax=ax
    )
    styles = [(INK, "-"), (GREEN, "--"), (GOLD, "-."), (HOUSE, "-")]
    for (name, curve), (colour, line) in zip(curves.items(), styles):
        wins = [float(win) for win in curve]
        turns = range(1, len(wins) + 1)
        ax.plot(turns, wins, line, color=colour, lw=2)
        best = wins.index(max(wins))
        if wins[best] > wins[-1] + 1e-9:
            ax.plot(turns[best], wins[best], "o", color=colour, ms=8, mec=PAPER, zorder=3)
        label(ax, turns[-1], wins[-1], name, colour, (6, 0))
    ax.set(xlim=(0, turns[-1]), ylim=(-0.04, None), xticks=[1, *turns[4::5]])
    return figure


def receding_prize(lotteries: Mapping[int, tuple[Any, Any]], ax: Axes | None = None) -> Figure:
    """Each turning point's chance and prize, as the sides of a rectangle."""
    figure, ax = new_figure(
        "Average prize if she gets there (dollars)", "Chance that she gets there", ax=ax
    )
    for turn, (chance, prize) in lotteries.items():
        height, width = float(chance), float(prize)
        ax.fill_between([0, width], height, color=PLAYER, alpha=0.13, lw=0)
        ax.plot([0, width, width], [height, height, 0], color=PLAYER, lw=1.3)
        ax.plot(width, height, "o", color=PLAYER, ms=5)
        edge = turn == max(lotteries)
        offset, side = ((0, 11), "right") if edge else ((6, 8), "left")
        label(ax, width, height, f"turn at {turn}", INK, offset, ha=side)
    ax.set(xlim=(0, None), ylim=(0, 0.55))
    ax.xaxis.get_major_locator().set_params(integer=True)
    return figure
