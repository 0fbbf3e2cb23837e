"""Mark a way of choosing moves against a two-sided table, on all of its decisions at once.

A decision is a position, a roll that leaves it a real choice, and an opponent who still has a
checker. Pairs of positions count equally, and rolls by their probability. A move's loss is the
chance of winning after the best move, less the chance after that one.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from chancegames._arguments import function, whole
from chancegames.bearoff.rules import ROLLS, Position, Roll
from chancegames.bearoff.space import Array
from chancegames.bearoff.tables import TwoSided

if TYPE_CHECKING:
    import pandas as pd

MOST_CHECKERS = 7
MOST_DEPTH = 20
PLACES = 12  # chances or scores that agree to so many decimals are equal


class _Turn(NamedTuple):
    """A position's row in the table, a roll and its chance, and the rows that it can leave."""

    row: int
    roll: Roll
    chance: float
    moves: Array


def _turns(table: TwoSided) -> list[_Turn]:
    """Each position with each roll. Moves are in the order of `bearoff.moves`."""
    if not isinstance(table, TwoSided):
        raise TypeError(f"table must come from two_sided, not be {table!r}")
    whole("the checkers of table", table.checkers, 2, MOST_CHECKERS)
    bounds, after = table.choices()
    rank = np.lexsort(table.positions.T[::-1]).argsort()
    rolls = [(roll, float(chance)) for roll, chance in ROLLS.items()]
    turns = []
    for choice in range(len(rolls), len(bounds) - 1):
        row, roll = divmod(choice, len(rolls))
        moves = after[bounds[choice] : bounds[choice + 1]]
        turns.append(_Turn(row, *rolls[roll], moves[rank[moves].argsort()]))
    return turns


def _after_moving(scores: Array) -> Array:
    """The mover's score for leaving each row, against each column."""
    result = (1 - scores).T.copy()
    result[0], result[:, 0] = 1, 0  # finished games are not guesses
    return result


def _objects(items: list[Any]) -> Array:
    return np.fromiter(items, object, len(items))


def mistakes(table: TwoSided, score: Callable[[Position], Any]) -> "pd.DataFrame":
    """Every decision on which leaving the position of least `score` loses something.

    Among moves of equal score, the rule is credited with the best. The columns are `on_roll`,
    `opponent`, `roll`, `loss`, and `share`, the decision's weight among all decisions.
    """
    import pandas as pd

    function("score", score)
    choices = [turn for turn in _turns(table) if len(turn.moves) > 1]
    positions = _objects([tuple(row) for row in table.positions.tolist()])
    scores = _as_numbers([score(position) for position in positions])
    won = _after_moving(table.wins)[:, 1:]
    opponents, losses = [], []
    for turn in choices:
        values, scored = won[turn.moves], scores[turn.moves]
        picked = values[scored < scored.min() + 10.0**-PLACES]
        loss = (values.max(axis=0) - picked.max(axis=0)).round(PLACES)
        opponents.append(np.flatnonzero(loss))
        losses.append(loss[opponents[-1]])
    counts = [len(some) for some in opponents]
    chances = np.array([turn.chance for turn in choices])
    columns = {
        "on_roll": positions[[turn.row for turn in choices]].repeat(counts),
        "opponent": positions[np.concatenate(opponents) + 1],
        "roll": _objects([turn.roll for turn in choices]).repeat(counts),
        "loss": np.concatenate(losses),
        "share": (chances / chances.sum() / won.shape[1]).repeat(counts),
    }
    return pd.DataFrame(columns)


def _as_numbers(scores: list[Any]) -> Array:
    """A tuple, which ranks by each of its parts in turn, is replaced by its place in that order."""
    if isinstance(scores[0], tuple | list):
        places = {key: place for place, key in enumerate(sorted({*map(tuple, scores)}))}
        scores = [places[tuple(key)] for key in scores]
    return np.array([*map(float, scores)])


def mean_losses(table: TwoSided, scores: Any, deepest: int) -> "pd.Series":
    """The mean loss of a search to each depth from 1 to `deepest`.

    `scores` has the shape of `table.wins`, and holds an evaluator's guess at each entry. One step
    of expectiminimax on the whole table turns the scores at one depth into those at the next.
    """
    import pandas as pd

    turns = _turns(table)
    if np.shape(scores) != table.wins.shape:
        raise ValueError(f"scores must have the shape {table.wins.shape}, not {np.shape(scores)}")
    scores = np.asarray(scores, dtype=float)
    choices = [turn for turn in turns if len(turn.moves) > 1]
    true, columns = _after_moving(table.wins), np.arange(1, len(scores))

    def mean_chance(after: Array) -> float:
        """The true chance of winning after the move that the scores prefer."""
        after = after[:, 1:].round(PLACES)
        total = sum(
            turn.chance * true[turn.moves[after[turn.moves].argmax(axis=0)], columns].sum()
            for turn in choices
        )
        return total / len(columns) / sum(turn.chance for turn in choices)

    perfect, losses = mean_chance(true), {}
    for depth in range(1, whole("deepest", deepest, 1, MOST_DEPTH) + 1):
        after, scores = _after_moving(scores), np.zeros_like(scores)
        losses[depth] = perfect - mean_chance(after)
        for turn in turns:
            scores[turn.row] += turn.chance * after[turn.moves].max(axis=0)
    return pd.Series(losses, name="loss").rename_axis("depth")
