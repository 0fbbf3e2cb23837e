"""Figures for the games of the last chapter."""

from collections.abc import Mapping, Sequence
from typing import Any

from matplotlib.axes import Axes

from chancegames.style import GREY, HOUSE, PAPER, PLAYER, Figure, label, new_figure


def hire_or_wait(choices: Any, ax: Axes | None = None) -> Figure:
    """The columns `hire` and `wait`, against the number of candidates seen."""
    figure, ax = new_figure("Candidates seen", "Chance of getting the best", height=3.3, ax=ax)
    ax.plot(choices["hire"], color=PLAYER)
    ax.plot(choices["wait"], "--", color=HOUSE)
    late = choices.index[3 * len(choices) // 4]
    label(ax, late, choices["hire"][late], "hire this leader", PLAYER, (-8, 8), ha="right")
    label(ax, late, choices["wait"][late], "wait", HOUSE, (6, 10))
    ax.axvline(choices.index[choices["hire"] >= choices["wait"]][0], color=GREY, lw=1, ls=":")
    ax.locator_params(axis="x", integer=True)
    return figure


def cliff(guarantees: Mapping[float, float], ax: Axes | None = None) -> Figure:
    """What each chance of running guarantees. The first chance is zero."""
    figure, ax = new_figure("Her chance of running each night", "What she guarantees", 3.0, ax)
    (never, nothing), *others = guarantees.items()
    chances: Sequence[float] = [chance for chance, _ in others]
    ax.plot(chances, [guarantees[chance] for chance in chances], color=PLAYER)
    ax.plot([never], [1], "o", color=PLAYER, mfc=PAPER, ms=7)
    ax.plot([never], [nothing], "o", color=PLAYER, ms=7)
    label(ax, never, 1, "the value, which nothing reaches", offset=(14, 6))
    label(ax, never, nothing, "never running", offset=(10, 4))
    ax.set_ylim(-0.06, 1.13)
    return figure
