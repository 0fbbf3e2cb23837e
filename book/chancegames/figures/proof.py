"""Figures for chapter 9."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from matplotlib.ticker import MaxNLocator

from chancegames.lockedbox.recursion import Trial
from chancegames.style import (
    GREY,
    HOUSE,
    INK,
    PALE,
    PLAYER,
    TEXT,
    Figure,
    label,
    new_figure,
)


def repairs(
    low: Trial, lower: Sequence[Fraction], high: Trial, upper: Sequence[Fraction]
) -> Figure:
    """Two failed sequences as excesses, each beside the price list made from it."""
    figure, panels = new_figure("Gap", "Price less the gap, in dollars", ncols=2, sharey=True)
    panels[1].set_ylabel("")
    gaps = range(max(low.step, high.step, 3) + 2)
    sides = [(low, lower, PLAYER, "player"), (high, upper, HOUSE, "house")]
    for ax, (trial, prices, colour, side) in zip(panels, sides):
        last, step = len(prices) - 1, trial.step
        mended = [float(prices[min(n, last)] - min(n, last)) for n in gaps]
        failed = min(max(float(trial.values[step] - step), -0.08), 0.9)  # kept in sight
        ax.bar(range(1, step + 1), mended[:step], width=0.3, color=PALE)
        ax.axhline(0, color=GREY, linewidth=0.6)
        ax.plot([step - 1, step], [mended[step - 1], failed], ":", color=INK)
        ax.plot(step, failed, "x", color=INK, markersize=7)
        ax.plot(gaps, mended, "o-", color=colour, markersize=5)
        offset = (8, -3) if trial.verdict == "low" else (0, 13)
        across = "left" if trial.verdict == "low" else "center"
        label(ax, step, failed, f"fails {trial.verdict}", offset=offset, ha=across)
        label(ax, 1, mended[0], "corridor", GREY, offset=(12, -8))
        ax.set_title(f"The {side}'s prices, from {trial.values[0]}", color=colour, size=TEXT)
        ax.set(xticks=gaps, ylim=(-0.1, max(0.67, 0.04 + float(high.values[0]), failed + 0.1)))
    return figure


def survival(*views: Mapping[Fraction, Trial]) -> Figure:
    """The step at which each guess fails, over ranges that each lie inside the one before."""
    figure, panels = new_figure("", "Fails at step", height=4.6, nrows=len(views))
    panels[-1].set_xlabel("Guess", color=INK, fontsize=TEXT)
    for ax, trials in zip(panels, views):
        for verdict, colour, hatch in (("low", PLAYER, ""), ("high", HOUSE, "///")):
            failures = {float(x): t.step for x, t in trials.items() if t.verdict == verdict}
            guesses, steps = list(failures), list(failures.values())
            ax.fill_between(guesses, steps, step="mid", color=colour, alpha=0.25, hatch=hatch)
            ax.step(guesses, steps, where="mid", color=colour)
            middle = len(guesses) // 2
            label(ax, guesses[middle], steps[middle], verdict, colour, (0, 10), ha="center")
        ax.set(xlim=(float(min(trials)), float(max(trials))), ylim=(0, 5.5))
        ax.yaxis.set_major_locator(MaxNLocator(6, integer=True))
        ax.xaxis.set_major_locator(MaxNLocator(3))
        ax.ticklabel_format(axis="x", useOffset=False)
    return figure
