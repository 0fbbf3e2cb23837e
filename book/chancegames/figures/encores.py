"""Figures for the doubling cube and for two locks."""

from collections.abc import Mapping, Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from chancegames.style import GREY, HOUSE, LIGHT_PLAYER, PLAYER, Figure, label, new_figure


def cube_decisions(shares: Any, ax: Axes | None = None) -> Figure:
    """The columns `double`, `redouble` and `pass`, against the chance of winning with no cube."""
    figure, ax = new_figure("Her chance of winning with no cube", "Share of races", 3.3, ax)
    lines = [
        ("double", "she doubles", PLAYER, "-", 0.7, (-8, 0), "right"),
        ("redouble", "she\nredoubles", PLAYER, "--", 0.3, (8, 0), "left"),
        ("pass", "he\npasses", HOUSE, "-", 0.6, (10, 0), "left"),
    ]
    for name, words, colour, dashes, height, offset, side in lines:
        ax.plot(shares[name], dashes, color=colour)
        at = (shares[name] >= height).idxmax()
        label(ax, at, shares[name][at], words, colour, offset, ha=side)
    ax.axvline(0.75, color=GREY, lw=1, ls=":")
    ax.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    return figure


def paradox(
    equities: Mapping[Any, Sequence[Any]], ax: Axes | None = None, *, by_point: Sequence[Any] = ()
) -> Figure:
    """What keeping the cube and redoubling are worth, by his chance of finishing in one roll.

    `by_point` has that chance for a checker on each point in turn, and numbers the marks.
    """
    figure, ax = new_figure("His chance of finishing in one roll", "Her equity, in stakes", 3.3, ax)
    rows = [(chance, *equities[chance]) for chance in sorted(equities)]
    chances, keeps, redoubles = ([*map(float, column)] for column in zip(*rows))
    ax.plot(chances, keeps, marker="o", ms=4, color=PLAYER)
    ax.plot(chances, redoubles, marker="s", ms=4, color=HOUSE)
    for chance in sorted({*by_point}):
        alike = [point for point, his in enumerate(by_point, 1) if his == chance]
        words = "–".join(map(str, sorted({alike[0], alike[-1]})))
        label(ax, float(chance), float(max(equities[chance])), words, GREY, (0, 11), ha="center")
    middle = sum(chances[:2]) / 2
    label(ax, middle, sum(keeps[:2]) / 2, "she keeps", PLAYER, (6, 10))
    label(ax, chances[1], redoubles[1], "she redoubles", HOUSE, (0, -14), ha="center")
    ax.margins(x=0.07, y=0.2)
    ax.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return figure


def between_the_bounds(shares: Mapping[int, Mapping[int, Any]], ax: Axes | None = None) -> Figure:
    """For each `b - a`, how far across the corridor the value lies, against the gap `a`."""
    figure, ax = new_figure("Gap $a$ to the second box", "Place in the corridor", 3.2, ax)
    for (extra, places), colour in zip(shares.items(), (PLAYER, HOUSE, GREY)):
        ax.plot([*places], [*map(float, places.values())], marker="o", ms=4, color=colour)
        words = f"$b = a + {extra}$" if extra else "$b = a$"
        offset, side = ((8, -12), "left") if extra else ((-8, 10), "right")
        label(ax, 2, float(places[2]), words, colour, offset, ha=side)
    ax.set_yticks([0, 1], ["$e_a$", "$e_a + e_b$"])
    ax.set_ylim(-0.05, 1.08)
    ax.locator_params(axis="x", integer=True)
    return figure


def grid_of_gaps(A: int, B: int, at: tuple[int, int], ax: Axes | None = None) -> Figure:
    """The positions as far as the edge at `A` and `B`, and the three steps from `at`."""
    figure, ax = new_figure("Gap $b$ to the third box", "Gap $a$ to the second box", 3.6, ax)
    positions = [(b, a) for a in range(A + 1) for b in range(a, B + 1)]
    inside = [(b, a) for b, a in positions if a < A and b < B]
    edge = [place for place in positions if place not in inside]
    ax.plot(*zip(*inside), "o", color=LIGHT_PLAYER, ms=6)
    ax.plot(*zip(*edge), "s", color=HOUSE, ms=7)
    label(ax, A, A, "the edge", HOUSE, (-10, 0), ha="right")
    a, b = at
    ax.plot(b, a, "o", color=PLAYER, ms=8)
    for to, words, offset, side in (
        ((b + 1, a + 1), "fullest grows", (4, -8), "left"),
        ((b, a - 1), "second grows", (6, 0), "left"),
        ((b - 1, a), "third grows", (4, 14), "right"),
    ):
        arrow = {"arrowstyle": "-|>", "color": PLAYER, "shrinkA": 5, "shrinkB": 4}
        ax.annotate("", to, (b, a), arrowprops=arrow)
        label(ax, (b + to[0]) / 2, (a + to[1]) / 2, words, PLAYER, offset, ha=side)
    ax.set(xticks=range(B + 1), yticks=range(A + 1))
    return figure
