"""The best reply to a strategy that has been announced, and the score between two such."""

from collections.abc import Iterable

from chancegames.stochastic.rules.exploration import MAX_STATES
from chancegames.stochastic.rules.game import SIDES, Game, Given, State
from chancegames.stochastic.rules.policy import Plays, Policy
from chancegames.stochastic.solution import Solution
from chancegames.stochastic.solver import solve_against


def best_reply(
    game: Game,
    start: State,
    side: str,
    against: Plays,
    discount: Given = 1,
    tolerance: Given = 1e-9,
    *,
    max_states: int = MAX_STATES,
    progress: bool = True,
    exact: bool = False,
    also: Iterable[State] = (),
) -> Solution:
    """The best that `side` can do when the other plays `against`. The value is still to "max".

    `against` is a function or a dictionary. For a state it gives a move's name, or the state to
    move to, or a dictionary of chances by name. Where both choose, it may list the chance of each
    choice. A solution's `strategy` will do.

    >>> from chancegames.games import Pig
    >>> pig = Pig(4)
    >>> best_reply(pig, pig.start, "min", lambda state: pig.moves(state)[1]).value  # she only holds
    0.0
    """
    if side not in SIDES:
        raise ValueError(f'side must be "max" or "min", not {side!r}')
    other = 1 - SIDES.index(side)
    fixed = {other: Policy(other, "against", against)}
    return solve_against(fixed, game, start, discount, tolerance, max_states, progress, exact, also)


def score(
    game: Game,
    start: State,
    max_plays: Plays | None = None,
    min_plays: Plays | None = None,
    discount: Given = 1,
    tolerance: Given = 1e-9,
    *,
    max_states: int = MAX_STATES,
    progress: bool = True,
    exact: bool = False,
    also: Iterable[State] = (),
) -> Solution:
    """What comes of two strategies, each given as to `best_reply`. One that never moves needs none.

    >>> from chancegames.games import PotLuck
    >>> score(PotLuck(2), PotLuck(2).start, lambda state: "gamble", lambda state: "take one").value
    0.5
    """
    fixed = {
        0: Policy(0, "max_plays", {} if max_plays is None else max_plays),
        1: Policy(1, "min_plays", {} if min_plays is None else min_plays),
    }
    return solve_against(fixed, game, start, discount, tolerance, max_states, progress, exact, also)
