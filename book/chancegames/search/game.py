"""What a search needs from a game, and the checks that all the searches share."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, Protocol

from chancegames._arguments import rules, whole
from chancegames._moves import unpacked

Evaluator = Callable[[Any], Any]


class Game(Protocol):
    """The rules of a game. States and numbers may be of any type; Fractions give exact values."""

    @property
    def bounds(self) -> tuple[Any, Any]:
        """The least and greatest possible payoff or evaluation. Only pruning needs them."""

    def turn(self, state: Any) -> str:
        """Who acts: "max", "min", "chance", or "end" if the game is over."""

    def moves(self, state: Any) -> Iterable[Any]:
        """The states among which "max" or "min" chooses, in the order in which to try them.

        They may be the values of a dictionary, whose keys name the moves.
        """

    def outcomes(self, state: Any) -> Iterable[tuple[Any, Any]]:
        """The pairs (probability, state) from which "chance" draws."""

    def payoff(self, state: Any) -> Any:
        """What a finished game is worth to "max"."""


class Result(NamedTuple):
    """The value to "max", the first best state to move to, and the number of nodes visited.

    `move` is None if the search began at chance, at the end of the game or with depth 0.
    """

    value: Any
    move: Any
    nodes: int


def rewards(game: Game) -> Evaluator | None:
    """The game's method `reward`, if it has one: what "max" is paid on each visit to a state."""
    return reward if callable(reward := getattr(game, "reward", None)) else None


class Search:
    """One run of a search: it counts nodes, and names the fault in a game that breaks the rules."""

    def __init__(self, game: Game, evaluate: Evaluator | None) -> None:
        if not hasattr(game, "turn"):  # a class of static methods will do here
            rules(game)
        self.game = game
        self.evaluate = evaluate
        self.reward: Any = rewards(game)
        self.nodes = 0

    def root(self, state: Any, depth: float) -> tuple[Any, Any]:
        """The value of `state` and the best move from it."""
        raise NotImplementedError

    def run(self, state: Any, depth: int | None) -> Result:
        if depth is None and self.evaluate is not None:
            raise ValueError("evaluate is used only where depth cuts the search off: give a depth")
        limit = math.inf if depth is None else whole("depth", depth, 0)
        try:
            value, move = self.root(state, limit)
        except RecursionError:
            raise ValueError(
                "a line of play is too long to follow, and the game may have no last move: "
                "give a small depth and an evaluator"
            ) from None
        return Result(value, unpacked(move)[1], self.nodes)

    def visit(self, state: Any) -> str:
        """Count a node, and say whose turn it is."""
        self.nodes += 1
        turn = self.game.turn(state)
        if turn not in ("chance", "max", "min", "end"):
            raise ValueError(f'turn must be "max", "min", "chance" or "end", not {turn!r}')
        return turn

    def leaf(self, state: Any, turn: str) -> Any:
        if turn == "end":
            return self.game.payoff(state)
        if self.evaluate is None:
            raise ValueError("depth stops the search before the game ends, so evaluate is needed")
        return self.evaluate(state)

    def moves(self, state: Any) -> list[Any]:
        given = self.game.moves(state)
        named = type(given) is not list and isinstance(given, Mapping)
        moves = list(given.values() if named else given)  # type: ignore[attr-defined]
        if not moves:
            raise ValueError(f"the game is not over at {state!r}, but there are no moves")
        return moves

    def outcomes(self, state: Any) -> tuple[list[tuple[Any, Any]], list[float]]:
        """The possible outcomes, and their probabilities as floats.

        Fractions mixed with floats are slow, and no more exact than floats alone.
        """
        given = self.game.outcomes(state)
        listed = given.values() if type(given) is not list and isinstance(given, Mapping) else given
        outcomes = [outcome for outcome in listed if outcome[0]]
        chances = [float(chance) for chance, _ in outcomes]
        if not abs(sum(chances) - 1) < 1e-9 or min(chances) < 0:
            raise ValueError(
                f"the probabilities at {state!r} must be positive and add up to 1, not {chances}"
            )
        return outcomes, chances
