"""Checks for the exercises on Pig."""

from functools import cache

from chancegames import games, stochastic
from chancegames.exercises.checking import value
from chancegames.games import PigState


@cache
def _guarantee(replying: str, all_out_from: int) -> float:
    pig = games.Pig(50)

    def rule(state: PigState) -> PigState:
        return pig.moves(state)[state[3] >= 20 and max(state[1:3]) < all_out_from]

    return float(stochastic.best_reply(pig, pig.start, replying, rule, progress=False).value)


class _Spiteful(games.Pig):
    def moves(self, state: PigState) -> list[PigState]:
        side, hers, his, pot, _ = state
        other = "min" if side == "max" else "max"
        return [(side, hers, his, pot, True), (other, his - min(his, pot), hers + pot, 0, False)]


@cache
def _first_wins(rules: type[games.Pig]) -> float:
    return float(stochastic.solve(rules(40), rules.start, progress=False).value)


EXERCISES = {
    "12.3": value(
        lambda: _guarantee("min", 20),
        {
            'That is what the rule concedes when it goes second. Let "min" reply.': lambda: (
                _guarantee("max", 20)
            )
        },
        tolerance=2e-4,
    ),
    "12.4": value(
        lambda: _first_wins(_Spiteful),
        {
            "That is ordinary Pig. Is the solver using your new `moves`?": lambda: _first_wins(
                games.Pig
            )
        },
        tolerance=2e-6,
    ),
}
