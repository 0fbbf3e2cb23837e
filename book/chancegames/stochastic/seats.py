"""Games for any number of seats, each playing for its own payoff."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING

import numpy as np

from chancegames._arguments import ordered, whole
from chancegames._states import named
from chancegames.stochastic.check import prove
from chancegames.stochastic.find.equilibria import Search
from chancegames.stochastic.play.profile import StrategyProfile, labels
from chancegames.stochastic.rules.adapters import Amounts, Seated, unloaded
from chancegames.stochastic.rules.certificate import Certificate, Strategies
from chancegames.stochastic.rules.components import starts
from chancegames.stochastic.rules.exploration import MAX_STATES, explore
from chancegames.stochastic.rules.game import CHANCE, MAX, MIN, Game, Number, State
from chancegames.stochastic.rules.graph import Graph
from chancegames.stochastic.rules.numbers import evident
from chancegames.stochastic.rules.policy import Plays
from chancegames.stochastic.rules.progress import Progress

if TYPE_CHECKING:
    import pandas as pd


class Equilibrium(StrategyProfile):
    """A move for every state, from which no free seat can gain by changing alone.

    `values` has what each seat gets on average, in Fractions.
    """

    def __init__(self, strategies: Strategies, seat: np.ndarray, values: list[np.ndarray]) -> None:
        super().__init__(strategies, exact=True)
        self._seat, self._values = seat, values
        self.values = self._shown(self._value(0))

    def __repr__(self) -> str:
        values = ", ".join(f"{float(value):.10g}" for value in self.values)
        return f"<Equilibrium: values ({values}), {self.states:,} states>"

    def values_at(self, state: State) -> tuple[Fraction, ...]:
        """What `state` is worth to each seat."""
        return self._shown(self._value(self._number(state)))

    def options(self, state: State) -> "pd.DataFrame":
        """What `state` is worth after each move, with a column for each seat."""
        import pandas as pd

        number = self._deciding(state)
        moves = labels(self._graph.labels(number)[self._movers(number)[0]], "move")
        return pd.DataFrame(map(list, self._worths(number)), moves).rename_axis(columns="seat")

    def _worths(self, number: int) -> list[Amounts]:
        graph = self._graph
        return [
            graph.reward[number]
            + sum((self._value(graph.target[k]) + graph.payment(k)) * graph.chance[k] for k in cell)
            for cell in graph.cells(number)
        ]

    def _prices(self, number: int, side: int) -> list[Number]:
        own = [amounts[self._seat[number]] for amounts in self._worths(number)]
        return [max(own) - worth for worth in own]

    def _turn(self, number: int) -> str | int:
        return int(self._seat[number]) if self._seat[number] >= 0 else super()._turn(number)

    def _value(self, number: int) -> Amounts:
        return Amounts(Fraction(values[number]) for values in self._values)

    def _as_exact(self, amount: Amounts) -> Amounts:
        return amount or Amounts([Fraction(0)] * len(self._values))


def backward_induction(
    game: Game,
    start: State,
    *,
    fixed: Mapping[int, Plays] | None = None,
    also: Iterable[State] = (),
    max_states: int = MAX_STATES,
    progress: bool = True,
) -> Equilibrium:
    """Solve a game for any number of seats, exactly.

    `turn` gives a seat's number from 0, "chance" or "end". `payoff`, and any reward or payment,
    is a tuple with an amount for each seat. `fixed` gives some seats a strategy, as `best_reply`
    takes one. Outside a circle, an indifferent seat takes the first move listed. With more than
    two seats the values are no guarantee: one seat's mistake can cost another.
    """
    if not isinstance(fixed or {}, Mapping):
        raise TypeError(f"fixed must be a dictionary of strategies by seat, not {named(fixed)}")
    seated, limit = Seated(game, fixed or {}), whole("max_states", max_states, 1)
    report, policies = Progress(progress), {1: seated} if fixed else {}
    first = [start, *ordered("also", also, "a list of states")]
    graph = explore(seated, first, limit, limit, report, policies, evident).in_fractions(unloaded)
    seat = np.full(len(graph.states), -1)
    for number in np.flatnonzero(graph.turn > CHANCE).tolist():
        seat[number] = game.turn(graph.states[number])
    if not seated.seats:
        raise ValueError(
            "these rules can never end and never pay: `stochastic.describe` shows a play"
        )
    if seat.max() >= seated.seats:
        raise ValueError(
            f"at the state {named(graph.states[seat.argmax()])} it is the turn of seat "
            f"{seat.max()}, but the payoffs are for seats 0 to {seated.seats - 1}"
        )
    if unknown := [k for k in seated.fixed if k not in range(seated.seats)]:
        raise ValueError(
            f"fixed names seat {unknown[0]!r}, but the seats are 0 to {seated.seats - 1}"
        )

    graphs = [_for_seat(graph, k) for k in range(seated.seats)]
    mover = np.where(graph.turn == MAX, seat, -1)
    found = Search(graphs, mover, report)
    for k, values in enumerate(found.values):
        alone = _left_to_one(graphs[k], mover == k, found.choice)
        prove(Certificate(alone, Fraction(1), values, values, found.potentials[k], exact=True))
    return Equilibrium(Strategies(graph, found.choice), seat, found.values)


def _for_seat(graph: Graph, seat: int) -> Graph:
    """The game with just one seat's amounts."""
    reward, payoff, paid = (
        np.array([amounts[seat] if amounts else 0 for amounts in each], object)
        for each in (graph.reward, graph.payoff, graph.paid)
    )
    return replace(graph, reward=reward, payoff=payoff, paid=paid)


def _left_to_one(graph: Graph, free: np.ndarray, choice: np.ndarray) -> Strategies:
    """The game in which only the chosen move is left, wherever the seat is not `free`."""
    counts = np.diff(graph.first)
    settled = (graph.turn == MAX) & ~free
    kept = ~np.repeat(settled, counts)
    kept[(graph.first[:-1] + choice)[settled]] = True
    alone = replace(
        graph,
        turn=np.where(settled, MIN, graph.turn),
        height=np.where(settled, 1, graph.height),
        first=starts(np.where(settled, 1, counts)),
        target=graph.target[kept],
        chance=graph.chance[kept],
        paid=graph.paid[kept] if len(graph.paid) else graph.paid,
    )
    return Strategies(alone, np.where(settled, 0, choice))
