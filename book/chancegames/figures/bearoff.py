"""Figures for the chapter on bearing off."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Circle, FancyBboxPatch, Polygon
from matplotlib.ticker import FuncFormatter

from chancegames.figures.trees import branch, node
from chancegames.style import (
    FELT,
    FRAME,
    GOLD,
    GREEN,
    GREY,
    HOUSE,
    INK,
    PALE,
    PAPER,
    PLAYER,
    POINT_COLOURS,
    SMALL,
    TEXT,
    Figure,
    label,
    new_diagram,
    new_figure,
)

RADIUS = 0.41
_CORNERS, _SIDES = [(-1, -1), (1, 1), (-1, 1), (1, -1)], [(-1, 0), (1, 0)]


def _panel(ax: Axes, x: float, y: float, width: float, height: float, **style: Any) -> None:
    ax.add_patch(FancyBboxPatch((x, y), width, height, boxstyle="round,pad=0.08", **style))


def _board(ax: Axes, height: float) -> None:
    """A frame for six points, with the tray on the right."""
    _panel(ax, -0.14, -0.14, 7.2, height + 0.28, facecolor=FRAME, edgecolor="none")
    _panel(ax, 0.04, 0.04, 5.92, height - 0.08, facecolor=FELT, edgecolor="none")
    _panel(ax, 6.28, 0.04, 0.6, height - 0.08, facecolor=POINT_COLOURS[0], edgecolor="none")
    for point in range(1, 7):
        label(ax, 6.5 - point, -0.25, str(point), GREY, (0, -2), ha="center", va="top")
    label(ax, 6.62, -0.25, "off", GREY, (0, -2), ha="center", va="top")
    ax.set(xlim=(-0.4, 7.3), ylim=(-1, height + 0.3))


def _side(ax: Axes, position: Sequence[int], base: float, reach: float, colour: str) -> None:
    """Six points that rise from `base` (or hang, if `reach` is negative), with their checkers."""
    for point, count in enumerate(position, 1):
        x = 6.5 - point
        shade = POINT_COLOURS[(point + (reach < 0)) % 2]
        corners = [(x - 0.47, base), (x + 0.47, base), (x, base + reach)]
        ax.add_patch(Polygon(corners, facecolor=shade, edgecolor="none"))
        spacing = min(2 * RADIUS, (abs(reach) - 2 * RADIUS) / max(count - 1, 1))
        for k in range(count):
            centre = x, base + np.sign(reach) * (RADIUS + 0.03 + k * spacing)
            ax.add_patch(Circle(centre, RADIUS, facecolor=colour, edgecolor=INK, lw=0.6))
            ax.add_patch(Circle(centre, 0.62 * RADIUS, fill=False, edgecolor=PAPER, lw=0.7))


def _die(ax: Axes, x: float, y: float, face: int) -> None:
    _panel(ax, x - 0.33, y - 0.33, 0.66, 0.66, facecolor=PAPER, edgecolor=INK, lw=1.1)
    for across, up in (_CORNERS + _SIDES)[: face // 2 * 2] + [(0, 0)] * (face % 2):
        ax.add_patch(Circle((x + 0.21 * across, y + 0.21 * up), 0.07, color=INK, lw=0))


def race(
    player: Sequence[int], opponent: Sequence[int], roll: Sequence[int], ax: Axes | None = None
) -> Figure:
    """Both sides of the board, and the dice that the player has thrown."""
    reach = max(2.0, 2 * RADIUS * min(max(*player, *opponent), 5) + 0.1)
    height = 2 * max(2.0, min(reach, 3.0)) + 0.5
    reach = height / 2 - 0.25
    figure, ax = new_diagram(height=0.47 * (height + 1.3), ax=ax)
    _board(ax, height)
    _side(ax, player, -0.04, reach, PLAYER)
    _side(ax, opponent, height + 0.04, -reach, HOUSE)
    label(ax, -0.5, 0.5, "player", PLAYER, ha="right", weight="bold")
    label(ax, -0.5, height - 0.5, "opponent", HOUSE, ha="right", weight="bold")
    for x, face in zip((8.1, 9.15), roll):
        _die(ax, x, 0.5, face)
    label(ax, 8.62, 1.4, "to play", GREY, ha="center")
    ax.set_xlim(-2.8, 9.9)
    return figure


def blunders(decisions: Mapping[str, tuple[Any, ...]]) -> Figure:
    """For each rule, a race and its roll, under the rule's move and the best one."""
    figure, _ = new_diagram(height=3.3 * len(decisions), nrows=len(decisions))
    for ax, (rule, (*decision, played, best)) in zip(figure.axes, decisions.items()):
        race(decision[0], decision[1], decision[2], ax)
        moves = f"“{rule.capitalize()}” plays {played}.\nThe best move is {best}."
        ax.set_title(re.sub(r"(?<=\d)/", "→", moves), fontsize=TEXT, color=INK)
    return figure


def options(captions: Mapping[tuple[int, ...], str]) -> Figure:
    """The player's side of the board after each move, under its caption."""
    height = max(2.4, 2 * RADIUS * min(max(map(max, captions)), 5) + 0.4)
    inches = min(0.38, 0.77 / len(captions)) * (height + 1.3) + 0.6
    figure, _ = new_diagram(height=inches, ncols=len(captions))
    for ax, (position, caption) in zip(figure.axes, captions.items()):
        _board(ax, height)
        _side(ax, position, -0.04, height - 0.25, PLAYER)
        ax.set_title(caption, fontsize=TEXT, color=INK)
    return figure


def tree(miss: Fraction, finishes: Mapping[str, Fraction], ax: Axes | None = None) -> Figure:
    """A choice, the opponent's roll and the player's, given each move's chance of finishing."""
    figure, ax = new_diagram(height=4.1, ax=ax)
    best = max(finishes.values())
    root = (0.0, 0.0)
    for x, (move, finish) in zip((-2.9, 2.9), finishes.items()):
        theirs, hers = (x, -1.9), (x + 0.95, -3.9)
        branch(ax, root, theirs, move, chosen=finish == best)
        node(ax, theirs, "chance", str(miss * finish), HOUSE, 0.76)
        branch(ax, theirs, (x - 1.2, -3.9), f"off\n{1 - miss}")
        node(ax, (x - 1.2, -3.9), "end", "0")
        branch(ax, theirs, hers, f"misses\n{miss}")
        node(ax, hers, "chance", str(finish), PLAYER, 0.76)
        ends = [(finish, "off", "1", -0.95), (1 - finish, "misses", "0", 0.95)]
        for chance, word, payoff, shift in ends:
            if chance:
                end = (hers[0] + shift * (chance < 1), -5.9)
                branch(ax, hers, end, f"{word}\n{chance}" if chance < 1 else word)
                node(ax, end, "end", payoff)
    node(ax, root, "max", str(miss * best))
    for y, text, colour in [
        (0, "player\nchooses", PLAYER),
        (-1.9, "opponent\nrolls", HOUSE),
        (-3.9, "player\nrolls", PLAYER),
    ]:
        label(ax, -6.5, y, text, colour, style="italic", fontsize=SMALL)
    ax.set(xlim=(-6.6, 4.9), ylim=(-6.4, 0.7))
    return figure


def costs(mistakes: Mapping[str, tuple[Any, Any]], ax: Axes | None = None) -> Figure:
    """For each rule's (losses, weights), the share of decisions that lose more than each amount."""
    figure, ax = new_figure(
        "Chance of winning thrown away\n(percentage points)",
        "Decisions that lose more than this",
        ax=ax,
    )
    looks = [(GOLD, "-", 3.2, (-6, -18), "right"), (GREEN, "--", 1.2, (8, 14), "left")]
    for (rule, (losses, weights)), (colour, dash, at, offset, side) in zip(mistakes.items(), looks):
        losses, weights = np.asarray(losses), np.asarray(weights)
        wrong = losses > 0
        order = np.argsort(losses[wrong])
        if not wrong.any():
            continue
        points = 100 * losses[wrong][order]
        shares = np.broadcast_to(weights, losses.shape)[wrong][order][::-1].cumsum()[::-1]
        ax.plot(points, shares, color=colour, linestyle=dash, lw=2)
        ink = INK if colour == GOLD else colour
        at = min(at, points[-1])
        label(
            ax, at, np.interp(at, points, shares), rule.replace(" ", "\n", 1), ink, offset, ha=side
        )
    ax.set(yscale="log", xlim=(0, None), ylim=(1e-6, 0.1))
    ax.yaxis.set_major_formatter(FuncFormatter(lambda share, _: f"1 in {1 / share:,.0f}"))
    ax.minorticks_off()
    ax.grid(axis="y", color=PALE)
    return figure
