"""Every state that a game can reach, with the links between them, in floats or in fractions.

Each state is a table, with rows for "max" and columns for "min", so that all turns look alike:
chance has a single cell. Each cell of a state has the same number of links, with their chances.
A side whose strategy has been announced has no choice, and its mixture is among those chances.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from chancegames._states import named
from chancegames.stochastic.rules.game import BOTH, CHANCE, END, MIN, Given, Name, Names, State
from chancegames.stochastic.rules.numbers import dot, literal


class Announcement(NamedTuple):
    """What was announced at a state where a mixture is drawn from."""

    labels: tuple[Sequence[Name], ...]  # of the choices, for each side that has any
    mixtures: tuple[Sequence[Given] | None, ...]  # None for a side that is free
    link_names: Sequence[Name]


class GivenNumbers(NamedTuple):
    """A small game's numbers as they came, in the order in which they were read."""

    chances: list[Given]
    rewards: list[Given]
    payoffs: list[Given]
    payments: dict[int, Given]  # by link


@dataclass(frozen=True, eq=False)
class Graph:
    """State i links to `target[first[i]:first[i + 1]]`, cell by cell and row by row.

    In floats, each number is the nearest to the one given, except that none becomes 0.
    """

    states: list[State]
    turn: np.ndarray
    height: np.ndarray
    width: np.ndarray
    reward: np.ndarray  # on each visit
    payoff: np.ndarray  # which is 0 but at an end
    rounded: np.ndarray  # whether the payoff is not a float
    first: np.ndarray
    target: np.ndarray
    chance: np.ndarray
    paid: np.ndarray  # along each link, or empty if no link pays
    names: list[Names | None]  # for each state, as far as the last that has any
    announced: dict[int, Announcement] | None  # None unless a strategy was announced
    given: GivenNumbers

    @property
    def is_exact(self) -> bool:
        return self.chance.dtype == object

    @cached_property
    def is_simultaneous(self) -> np.ndarray:
        """The states at which both sides are free to choose, and may need to mix."""
        return (self.turn == BOTH) & (self.announced is None)

    @property
    def is_random(self) -> np.ndarray:
        """The states whose links have chances of their own."""
        random = self.turn == CHANCE
        random[[*(self.announced or ())]] = True
        return random

    def links(self, state: int) -> range:
        return range(self.first[state], self.first[state + 1])

    def cells(self, state: int) -> list[range]:
        """The links of each cell. An end has none."""
        links = self.links(state)
        size = len(links) // int(self.height[state] * self.width[state])
        return [links[k : k + size] for k in range(0, len(links), size or 1)]

    def payment(self, link: int) -> Given:
        return self.paid[link] if len(self.paid) else 0

    def names_at(self, state: int) -> Names:
        return (state < len(self.names) and self.names[state]) or (None, None)

    def labels(self, state: int) -> tuple[Sequence[Name], Sequence[Name]]:
        """What the rows and the columns are called: by name, by number, or by where they lead."""
        if self.announced and state in self.announced:
            labels, mixtures, _ = self.announced[state]
            free = [names for names, mixture in zip(labels, mixtures) if mixture is None]
            moves = free[0] if free else ["as announced"]
            return ([None], moves) if self.width[state] > 1 else (moves, [None])
        rows, columns = self.names_at(state)
        if self.turn[state] == BOTH:
            return rows or range(self.height[state]), columns or range(self.width[state])
        moves = rows or columns or [self.states[self.target[link]] for link in self.links(state)]
        return ([None], moves) if self.turn[state] == MIN else (moves, [None])

    def name(self, state: int, link: int) -> Name:
        """The name of the move or outcome along a link, which is a pair in a table, or None."""
        place = link - int(self.first[state])
        if self.announced and state in self.announced:
            return self.announced[state].link_names[place]
        rows, columns = self.names_at(state)
        if self.turn[state] == BOTH:
            row, column = divmod(place, int(self.width[state]))
            return rows[row] if rows else row, columns[column] if columns else column
        names = rows or columns
        return names[place] if names else None

    def converted(self, number: Callable[[Given], object], advice: str = "") -> Self:
        """The same game, with each number that the rules gave read by `number`."""
        chances, rewards, payoffs = map(iter, self.given[:3])
        chance = np.full(len(self.target), 1, object)
        reward, payoff = np.full((2, len(self.states)), 0, object)
        paid, first = np.full(len(self.paid), 0, object), self.first.tolist()
        for k, (turn, is_random) in enumerate(zip(self.turn.tolist(), self.is_random.tolist())):
            try:
                reward[k] = number(next(rewards, 0))
                if turn == END:
                    payoff[k] = number(next(payoffs))
                for link in range(first[k], first[k + 1]):
                    if is_random:
                        chance[link] = number(next(chances))
                    if link in self.given.payments:
                        paid[link] = number(self.given.payments[link])
            except ValueError as fault:
                raise ValueError(f"at the state {named(self.states[k])}, {fault}{advice}") from None
        return replace(self, chance=chance, reward=reward, payoff=payoff, paid=paid)

    def in_fractions(self, number: Callable[[Given], Fraction]) -> Self:
        """The game in fractions. Chances must add up to 1, but `literal` ones are scaled to."""
        advice = (
            ". For an exact answer, write numbers such as Fraction(1, 6), after "
            "`from fractions import Fraction`"
        )
        graph = self.converted(number, advice)
        for state in np.flatnonzero(self.is_random).tolist():
            for cell in self.cells(state):
                chances = graph.chance[cell.start : cell.stop]
                total = dot(chances, [1] * len(cell))
                if total != 1 and number is not literal:
                    fault = f"the probabilities add up to {total}, and not to 1"
                    raise ValueError(f"at the state {named(self.states[state])}, {fault}{advice}")
                if total != 1:
                    chances /= total
        return graph
