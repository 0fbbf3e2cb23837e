"""A strategy as a picture, in which a tie is seen as a tie. This module imports Matplotlib."""

from collections.abc import Callable, Hashable, Iterable
from itertools import pairwise
from numbers import Real
from typing import Any

from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.patches import Patch

from chancegames import style
from chancegames._states import fields, named
from chancegames.stochastic.rules.game import Name, State

Axis = str | Callable[[Any], Hashable]
# Neighbours differ in lightness too, so that the chart survives greyscale.
COLOURS = (
    *(style.PLAYER, style.PALE_POINT, style.HOUSE, style.LIGHT_PLAYER),
    *(style.GREEN, style.GOLD, style.DEEP_PLAYER, style.GREY),
)


def draw(
    best: Iterable[tuple[State, list[Name]]], x: Axis, y: Axis | None, mixed: bool, ax: Axes | None
) -> style.Figure:
    """`best` has each state to be drawn, with its best moves. Both choose at some, if `mixed`."""
    cells: dict[tuple[Hashable, Hashable], tuple[State, list[Name]]] = {}
    for state, moves in best:
        place = _read(x, state), None if y is None else _read(y, state)
        other, theirs = cells.setdefault(place, (state, moves))
        if {*theirs} != {*moves}:
            raise ValueError(
                f"{named(other)} and {named(state)} fall on one place of the chart, and have "
                "different best moves. Pass `where` to choose between them"
            )
    if not cells:
        raise ValueError("there is nothing to chart: nobody chooses at a state that passes `where`")
    names = [*dict.fromkeys(move for _, moves in cells.values() for move in moves)]
    figure, ax = style.new_figure(_title(x), "Best moves" if y is None else _title(y), ax=ax)
    across, _ = _scale(ax.xaxis, [place[0] for place in cells])
    if y is None:
        up, _ = _scale(ax.yaxis, names)
        dots = [(across[at], up[move]) for (at, _), (_, moves) in cells.items() for move in moves]
        ax.scatter(*zip(*dots), s=min(40, max(4, 900 / len(across))), color=style.PLAYER, lw=0)
        return figure
    if len(names) > len(COLOURS):
        raise ValueError(
            f"a chart has colours for {len(COLOURS)} moves, and {len(names)} are best somewhere. "
            "Give the moves names that states share, or leave out `y` to draw the moves against `x`"
        )
    _grid(ax, {place: moves for place, (_, moves) in cells.items()}, names, mixed)
    return figure


def _grid(
    ax: Axes, cells: dict[tuple[Hashable, Hashable], list[Name]], names: list[Name], mixed: bool
) -> None:
    """A cell has a stripe for each of its best moves."""
    (across, width), (up, height) = (
        _scale(axis, [place[k] for place in cells]) for k, axis in enumerate((ax.xaxis, ax.yaxis))
    )
    inset = 0.46 if max(len(across), len(up)) <= 40 else 0.5
    stripes: dict[Name, list[list[tuple[float, float]]]] = {name: [] for name in names}
    for (x, y), moves in cells.items():
        left, right = across[x] - inset * width, across[x] + inset * width
        step = 2 * inset * height / len(moves)
        for k, move in enumerate(sorted(moves, key=names.index)):
            low = up[y] - inset * height + k * step
            stripes[move].append(
                [(left, low), (right, low), (right, low + step), (left, low + step)]
            )
    for name, colour in zip(names, COLOURS):
        shapes = PolyCollection(stripes[name], facecolors=colour, lw=0, antialiased=inset < 0.5)
        ax.add_collection(shapes).set_label(_plain(name))
    ax.autoscale()
    ax.margins(0.01)
    key = [Patch(color=colour, label=_plain(name)) for name, colour in zip(names, COLOURS)]
    if any(len(moves) > 1 for moves in cells.values()):
        meaning = '("max" may have to mix the stripes)' if mixed else "(stripes are a tie)"
        key.append(Patch(fill=False, lw=0, label=meaning))
    ax.legend(
        handles=key,
        loc="lower left",
        bbox_to_anchor=(0, 1),
        ncols=3,
        frameon=False,
        fontsize=style.SMALL,
        labelcolor=style.INK,
        columnspacing=0.8,
        handlelength=1,
        handletextpad=0.4,
    )
    if ax.figure.axes == [ax] and isinstance(ax.figure, style.Figure):
        ax.figure.set_figheight(min(4.6, 1.3 + 0.4 * len(up)))


def _scale(axis: Any, values: list[Any]) -> tuple[dict[Hashable, float], float]:
    """Where each value stands, and the least distance between two."""
    values = [*dict.fromkeys(values)]
    if all(isinstance(value, Real) and not isinstance(value, bool) for value in values):
        ordered = sorted(map(float, values))
        if all(value.is_integer() for value in ordered):
            axis.get_major_locator().set_params(integer=True, min_n_ticks=1)
        step = min((b - a for a, b in pairwise(ordered)), default=1)
        return {value: float(value) for value in values}, step
    axis.set_ticks(range(len(values)), [*map(_plain, values)])
    return {value: k for k, value in enumerate(values)}, 1


def _read(axis: Axis, state: State) -> Hashable:
    if callable(axis):
        return axis(state)
    if axis not in fields(state):
        known = f"its fields are {', '.join(fields(state))}" if fields(state) else "it has none"
        raise ValueError(f"{named(state)} has no field {axis!r}: {known}. A function will do")
    return getattr(state, axis)


def _title(axis: Axis) -> str:
    name = getattr(axis, "__name__", "") if callable(axis) else axis
    return "" if name == "<lambda>" else _plain(name.replace("_", " ").capitalize())


def _plain(thing: object) -> str:
    """A reader's text, which Matplotlib must not take for a formula."""
    return str(thing).replace("$", r"\$")
