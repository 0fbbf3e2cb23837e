"""Figures for the chapter on the wheel."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from matplotlib.ticker import PercentFormatter

from chancegames.style import (
    DARK_GOLD,
    GOLD,
    GREY,
    INK,
    LIGHT_PLAYER,
    PALE,
    PAPER,
    PLAYER,
    SMALL,
    TEXT,
    Figure,
    label,
    new_figure,
)

Values = Mapping[int, Fraction]


def pairs_of_spins(scores: range, best: int, ax: Axes | None = None) -> Figure:
    """Every pair of spins for the last player, shaded by how it ends against `best`."""
    figure, ax = new_figure("second spin", "first spin", height=4.0, ax=ax)
    step, top = scores.step, scores[-1]
    for first in scores:  # a bar for each run of squares that end alike
        runs = [(0, top, PALE), (best - first, top - first, LIGHT_PLAYER)]
        for left, right, colour in runs if first <= best else [(0, top, PLAYER)]:
            corner = (left + step / 2, first - step / 2)
            ax.add_patch(Rectangle(corner, right - left, step, fc=colour, lw=0))
    lines = [score + step / 2 for score in scores[:-1]]
    for rule in ax.hlines, ax.vlines:
        rule(lines, step / 2, top + step / 2, color=PAPER, lw=min(12 / len(scores), 1))
    edges, ticks = (step / 2, top + step / 2), scores[:: -max(len(scores) // 5, 1)]
    ax.set(xlim=edges, ylim=edges, xticks=ticks, yticks=ticks, aspect="equal")
    low = (best - step) // step  # rows in which a second spin can fall short
    for x, y, text, ink, paper in [
        ((top + step) / 2, (best + top + step) / 2, "wins on the first spin", PAPER, PLAYER),
        (top / 2, (best + step) / 2, "wins on\nthe second", INK, LIGHT_PLAYER),
        *[(step * (1 + low / 6), step * (1 + low / 10), "too low", INK, PALE)] * (low > 0),
        (top - step * low / 5, best - step * low / 6, "out", INK, PALE),
    ]:
        box = {"facecolor": paper, "edgecolor": "none", "pad": 2}
        label(ax, x, y, text, ink, ha="center", bbox=box)
    return figure


def crossing_curves(players: Mapping[str, tuple[Values, Values]]) -> Figure:
    """For each named player, the chance of winning by sticking and by spinning again."""
    figure, axes = new_figure("first spin", height=3.5, ncols=len(players), sharey=True)
    axes[0].set_ylabel("chance of winning")
    for ax, (name, (stick, spin)) in zip(axes, players.items()):
        scores = list(stick)
        threshold = next(x for x in scores if stick[x] >= spin[x])
        ax.axvspan(threshold - scores[0] / 2, 1.03 * scores[-1], color=PALE, lw=0)
        ax.plot(scores, [float(stick[x]) for x in scores], "o-", color=PLAYER, ms=3.5)
        ax.plot(scores, [float(spin[x]) for x in scores], "s--", color=GOLD, ms=3.5)
        high = scores[len(scores) * 85 // 100]
        label(ax, high, float(stick[high]), "stick", PLAYER, (-7, 4), ha="right")
        label(ax, scores[0], float(spin[scores[0]]), "spin again", DARK_GOLD, (0, 12))
        ax.set_title(f"{name}\nsticks from {threshold}", fontsize=TEXT, color=INK)
        ax.set(xlim=(0, 1.03 * scores[-1]), xticks=[0, threshold, scores[-1]])
        ax.yaxis.set_major_formatter(PercentFormatter(1))
    return figure


def seats(wins: Mapping[str, Sequence[Fraction]]) -> Figure:
    """Each of three seats' chances, under each named tie rule."""
    figure, axes = new_figure("seat", height=3.0, ncols=len(wins), sharey=True)
    axes[0].set_ylabel("chance of winning")
    for ax, (rule, chances) in zip(axes, wins.items()):
        heights = [float(chance) for chance in chances]
        colours = [PLAYER if height == max(heights) else LIGHT_PLAYER for height in heights]
        bars = ax.bar(["1st", "2nd", "3rd"], heights, color=colours, width=0.75)
        ax.bar_label(bars, [f"{h:.1%}" for h in heights], padding=2, color=INK, fontsize=SMALL)
        ax.set_title(rule, fontsize=TEXT, color=INK)
        ax.set_ylim(0, 1.135 * float(max(map(max, wins.values()))))
        ax.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return figure


def thresholds(
    real: Mapping[int, int],
    continuous: Mapping[int, float],
    scores: range = range(5, 101, 5),
    ax: Axes | None = None,
) -> Figure:
    """The threshold against the number of players to come, on both kinds of wheel."""
    figure, ax = new_figure("players still to come", "lowest lead worth keeping", height=3.3, ax=ax)
    counts = list(real)
    ax.plot(counts, [scores[-1] * continuous[m] for m in counts], ".-", color=GREY)
    ax.plot(counts, [real[m] for m in counts], "o", color=PLAYER)
    label(ax, counts[-3], real[counts[-3]], f"{len(scores)} sectors", PLAYER, (0, 15), ha="center")
    label(ax, counts[4], scores[-1] * continuous[counts[4]], "continuous wheel", GREY, (4, -14))
    ax.set(
        xticks=counts, ylim=(min(0.48 * scores[-1], 0.95 * min(real.values())), 1.03 * scores[-1])
    )
    return figure


def contestants(
    spun_again: Mapping[int, tuple[int, int]], threshold: int, ax: Axes | None = None
) -> Figure:
    """How often real first players spun again, as (times, out of), beside the best policy."""
    figure, ax = new_figure("first player's first spin", "share who spun again", height=3.4, ax=ax)
    scores = list(spun_again)
    shares = [times / total for times, total in spun_again.values()]
    half = (scores[1] - scores[0]) / 2
    bars = ax.bar(scores, shares, width=1.85 * half, color=PLAYER)
    for bar, share in zip(bars, shares):
        colour, lift = (PAPER, -10) if share > 0.2 else (INK, 9)
        label(ax, bar.get_center()[0], share, f"{100 * share:.0f}", colour, (0, lift), ha="center")
    edge = threshold - half
    ax.plot([scores[0] - half, edge, edge, scores[-1] + half], [1, 1, 0, 0], color=GOLD, lw=2.5)
    label(ax, edge, 0.8, f"best play:\nspin again\nbelow {threshold}", DARK_GOLD, (7, 0))
    ax.set(xticks=scores, ylim=(-0.01, 1.04))
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    return figure
