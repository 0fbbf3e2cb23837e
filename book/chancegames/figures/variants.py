"""Figures for the locked boxes under other rules."""

from collections.abc import Mapping, Sequence
from typing import Any

from matplotlib.axes import Axes

from chancegames.style import (
    GREY,
    HOUSE,
    INK,
    PALE,
    PLAYER,
    Figure,
    label,
    new_figure,
)

CUT_OFF = "Rounds before the cut-off"


def squeeze(bounds: Sequence[Any]) -> Figure:
    """The two bounds as the cut-off recedes, beside the distance between them."""
    figure, (left, right) = new_figure(CUT_OFF, ncols=2, height=3.2)
    _bounds(left, bounds)
    widths = [found.high - found.low for found in bounds]
    right.semilogy([found.rounds for found in bounds], widths, "o-", color=INK, ms=3)
    right.yaxis.set_major_formatter(lambda width, _: f"{width:.12f}".rstrip("0").rstrip("."))
    right.set_ylabel("Distance between them (dollars)")
    right.locator_params(axis="x", integer=True, steps=[1, 2, 5, 10])
    return figure


def stalemate(bounds: Sequence[Any], ax: Axes | None = None) -> Figure:
    """Two bounds that do not meet."""
    figure, ax = new_figure(CUT_OFF, height=3.0, ax=ax)
    _bounds(ax, bounds)
    return figure


def _bounds(ax: Axes, bounds: Sequence[Any]) -> None:
    rounds = [found.rounds for found in bounds]
    lows, highs = [found.low for found in bounds], [found.high for found in bounds]
    ax.fill_between(rounds, lows, highs, color=PALE)
    ax.plot(rounds, highs, "v-", color=HOUSE, ms=4)
    ax.plot(rounds, lows, "^-", color=PLAYER, ms=4)
    label(ax, rounds[2], highs[2], "the house concedes", HOUSE, (8, 8))
    label(ax, rounds[2], lows[2], "the player guarantees", PLAYER, (8, 12 if lows[2] == 0 else -2))
    ax.set_ylabel("Bounds on the value (dollars)")
    ax.locator_params(axis="x", integer=True, steps=[1, 2, 5, 10])


def impatience(chances: Mapping[str, Sequence[float]], ax: Axes | None = None) -> Figure:
    """How often the player tries the emptier box at a gap of one, as the boxes fill."""
    figure, ax = new_figure(
        "Dollars in the emptier box, at a gap of one", "Chance of trying the emptier", ax=ax
    )
    for (name, curve), colour, line in zip(chances.items(), (GREY, PLAYER), ("--", "o-")):
        ax.plot(curve, line, color=colour, ms=5)
        label(ax, len(curve) - 1, curve[-1], name, colour, (0, -14), ha="right")
    ax.set_ylim(-0.03, 0.8)
    ax.set_xticks(range(0, len(curve), 5))
    return figure


def carelessness(family: Mapping[int, Mapping[float, Any]], ax: Axes | None = None) -> Figure:
    """Bounds on a careless house's game against its chance theta, for some cut-offs."""
    figure, ax = new_figure(
        r"Chance $\theta$ that the unlocked box gains", "Bounds on the value (dollars)", ax=ax
    )
    for (rounds, solved), line in zip(family.items(), ("^--", "^-")):
        thetas, lows = list(solved), [found.low for found in solved.values()]
        ax.plot(thetas, lows, line, color=PLAYER, ms=4)
        at = 1 if line == "^-" else 2
        words = f"her guarantee in {rounds} rounds" if at == 2 else str(rounds)
        offset, side = ((8, -4), "left") if at == 2 else ((-6, 2), "right")
        label(ax, thetas[at], lows[at], words, PLAYER, offset, ha=side)
    highs = [found.high for found in solved.values()]
    ax.plot(thetas, highs, "v-", color=HOUSE, ms=4)
    label(ax, thetas[0], highs[0], "the house concedes", HOUSE, (0, 16))
    ax.set(xlim=(-0.06, 1.03), ylim=(-0.02, 0.74))
    return figure
