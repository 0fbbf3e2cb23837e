"""Rules whose numbers are not plain numbers, passed off as ordinary rules so as to be read.

Each number is replaced by a float that carries it, and `Graph.converted` takes it out again.
"""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from operator import add
from typing import Any, Self, cast

from chancegames._arguments import rules
from chancegames._moves import Paying
from chancegames._states import named
from chancegames.stochastic.rules.game import Game, Given, Name, Rules, State
from chancegames.stochastic.rules.numbers import evident
from chancegames.stochastic.rules.policy import Plays, Policy
from chancegames.stochastic.rules.reading import is_seat, read_table


class Carrier(float):
    load: Any

    def __new__(cls, stand_in: float, load: object = None) -> Self:
        carrier = super().__new__(cls, stand_in)
        carrier.load = load
        return carrier


class Adapter:
    """Passes every amount through `amount`, and every list of chances through `chances`."""

    def __init__(self, game: Game) -> None:
        rules(game)
        self.game = cast(Rules, game)
        if hasattr(game, "reward"):
            self.reward = lambda state: self.amount(state, self.game.reward(state))

    def amount(self, state: State, given: Given) -> Given:
        raise NotImplementedError

    def chances(self, state: State, given: Sequence[Given]) -> Sequence[Given]:
        return given

    def turn(self, state: State) -> str | int:
        return self.game.turn(state)

    def payoff(self, state: State) -> Given:
        return self.amount(state, self.game.payoff(state))

    def moves(self, state: State) -> Iterable[State] | Mapping[Name, State]:
        if isinstance(moves := self.game.moves(state), Mapping):
            return {name: self._onward(state, move) for name, move in moves.items()}
        return (self._onward(state, move) for move in moves)

    def outcomes(self, state: State) -> object:
        given = self.game.outcomes(state)
        pairs = [*given.values()] if isinstance(given, Mapping) else [*given]
        chances = self.chances(state, [chance for chance, _ in pairs])
        pairs = [(chance, self._onward(state, to)) for chance, (_, to) in zip(chances, pairs)]
        return dict(zip(given, pairs)) if isinstance(given, Mapping) else pairs

    def choices(self, state: State) -> object:
        table, (down, across) = read_table(self.game.choices(state))
        rows: list[Any] = [[self._onward(state, to) for to in row] for row in table]
        rows = [dict(zip(across, row)) for row in rows] if across else rows
        return dict(zip(down, rows)) if down else rows

    def _onward(self, state: State, move: State) -> State:
        return Paying(self.amount(state, move.amount), move.state) if type(move) is Paying else move


class Amounts(tuple[Fraction, ...]):
    """One for each seat. They add and scale like numbers, and 0 stands for nothing to anyone."""

    def __add__(self, other: Any) -> Self:
        return type(self)(map(add, self, other)) if other else self

    def __mul__(self, factor: Any) -> Self:
        return type(self)(factor * amount for amount in self)

    def __bool__(self) -> bool:
        return any(self)

    __radd__, __rmul__ = __add__, __mul__


class Seated(Adapter):
    """Rules for numbered seats. A free seat plays as "max", and one that is `fixed` as "min"."""

    def __init__(self, game: Game, fixed: Mapping[int, Plays]) -> None:
        super().__init__(game)
        self.seats = 0
        self.fixed = {seat: Policy(seat, f"fixed[{seat}]", plays) for seat, plays in fixed.items()}

    def turn(self, state: State) -> str | int:
        turn = self.game.turn(state)
        if is_seat(turn) and int(turn) >= 0:
            return "min" if turn in self.fixed else "max"
        if turn not in ("chance", "end"):
            raise ValueError(
                f'at the state {named(state)}, turn must be a seat from 0, "chance" or "end", '
                f'not {turn!r}. For "max", "min" and "both", use stochastic.solve'
            )
        return turn

    def mixture(
        self, state: State, names: Sequence[Name] | None, count: int, moves: Sequence[State] = ()
    ) -> list[Given]:
        """The policy of "min" is that of whichever seat is to move."""
        paying = (cast(Paying, x) for x in moves)
        given = [Paying(x.amount.load, x.state) if type(x) is Paying else x for x in paying]
        return self.fixed[int(self.game.turn(state))].mixture(state, names, count, given)

    def amount(self, state: State, given: Given) -> Carrier:
        try:
            if isinstance(given, Mapping | set | str):
                raise TypeError
            amounts = Amounts(map(evident, given))
        except TypeError:
            wanted = f"a tuple with a number for each seat, not {named(given)}"
            raise TypeError(f"at the state {named(state)}, what is paid must be {wanted}") from None
        except ValueError as fault:
            raise ValueError(f"at the state {named(state)}, {fault}. Write a Fraction") from None
        self.seats = self.seats or len(amounts)
        if not len(amounts) or len(amounts) != self.seats:
            raise ValueError(
                f"at the state {named(state)}, {named(given)} is paid to {len(amounts)} seats, "
                f"where the game has {self.seats or 'at least one'}"
            )
        return Carrier(bool(amounts), amounts)


def unloaded(number: Given) -> Any:
    """What a carrier carries, or else the fraction that a number evidently is."""
    return number.load if type(number) is Carrier else evident(number)
