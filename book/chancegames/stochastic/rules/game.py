"""What the solver asks of a game, and the types that all its rooms share."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, Protocol

State = Hashable
Name = Hashable  # of a move or an outcome
Number = float | Fraction
Given = Any  # a number as the rules gave it: Python's, NumPy's, mpmath's or SymPy's
Mixture = Sequence[Number]
Names = tuple[tuple[Name, ...] | None, tuple[Name, ...] | None]  # of the rows and of the columns

SIDES = "max", "min"
TURNS = ("end", "chance", *SIDES, "both")
END, CHANCE, MAX, MIN, BOTH = range(len(TURNS))


class Game(Protocol):
    """Rules must say whose turn it is. Each game has its own type of state."""

    def turn(self, state: Any, /) -> str | int: ...


class Rules(Game, Protocol):
    """The members that a game needs only if it has such a turn, or pays such a reward."""

    def moves(self, state: State, /) -> Iterable[State] | Mapping[Name, State]: ...

    def outcomes(
        self, state: State, /
    ) -> Iterable[tuple[Given, State]] | Mapping[Name, tuple[Given, State]]: ...

    def choices(self, state: State, /) -> object: ...

    def payoff(self, state: State, /) -> Given: ...

    def reward(self, state: State, /) -> Given: ...
