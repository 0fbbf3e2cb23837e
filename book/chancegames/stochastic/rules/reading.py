"""Asking the rules about one state after another, and checking their answers."""

from array import array
from bisect import bisect
from collections.abc import Callable, Iterable, Mapping, Set
from fractions import Fraction
from itertools import islice
from math import isfinite
from numbers import Integral
from traceback import walk_tb
from typing import Any, cast

import numpy as np

from chancegames._moves import Paying
from chancegames._states import named
from chancegames.stochastic.rules.game import (
    BOTH,
    CHANCE,
    END,
    MAX,
    MIN,
    TURNS,
    Game,
    Given,
    Names,
    Rules,
    State,
)
from chancegames.stochastic.rules.graph import Announcement, GivenNumbers, Graph
from chancegames.stochastic.rules.numbers import SMALLEST, SUM_TOLERANCE
from chancegames.stochastic.rules.policy import Announcer, Fixed, fix_move, fix_table, improper

BATCH = 4096  # links that are numbered together
SEATS = ". For numbered seats, use stochastic.backward_induction"
SYMBOL = "the rules hold a symbol. For the value as a function of it, use stochastic.formula"


class SeatsError(ValueError):
    """The rules are written for numbered seats."""


class Reader:
    """Keeps the rules' answers in arrays, and their own numbers too for the first `small` states.

    No more than `most` moves or outcomes are taken from a state. `policies` fix the choices of
    the sides that they are for, and `number` reads their chances.
    """

    def __init__(
        self,
        game: Game,
        most: int,
        small: int,
        policies: Mapping[int, Announcer],
        number: Callable[[Given], Fraction],
    ) -> None:
        self.game, self.most, self.small = cast(Rules, game), most, small
        self.policies, self.number = policies, number
        self.turns, self.rounded = bytearray(), bytearray()
        self.first = array("i", [0])
        self.chances, self.rewards, self.payoffs = array("d"), array("d"), array("d")
        self.paid = array("d")  # as far as the last link that pays
        self.given = GivenNumbers([], [], [], {})
        self.shapes: dict[int, tuple[int, int]] = {}  # of the tables and the announced states
        self.announced: dict[int, Announcement] = {}
        self.names: list[Names | None] = []
        self._known_names: dict[Names, Names] = {}  # so that each is stored once
        self._shortcuts = (  # a long thin game is read a few states at a time
            game.turn,
            getattr(game, "reward", None),
            self.rewards,
            self.turns.append,
            self.first.append,
            self.chances.append,
        )

    def read(self, states: list[State]) -> list[State]:
        """Read some more of `states`, and return all that they lead to."""
        game, most, links, keeping = self.game, self.most, self.first[-1], len(states) <= self.small
        whose, reward, rewards, add_turn, add_first, add_chance = self._shortcuts
        add_chance = self._add_chance if keeping else add_chance
        children: list[State] = []
        done = len(self.turns)
        for state in states[done : done + BATCH]:
            try:
                turn = whose(state)
                if turn == "chance":
                    add_turn(CHANCE)
                    outcomes = game.outcomes(state)
                    if type(outcomes) is not list and hasattr(outcomes, "keys"):
                        outcomes = self._named_outcomes(cast(Mapping, outcomes))
                    for chance, child in islice(cast(Iterable, outcomes), most):
                        if chance > 0 or not chance > -SUM_TOLERANCE:  # the second is refused later
                            add_chance(chance)
                            children.append(child)
                elif turn == "max" or turn == "min":
                    add_turn(MAX if turn == "max" else MIN)
                    moves = game.moves(state)
                    if type(moves) is not list or self.policies:
                        moves = self._moves(state, int(turn == "min"), moves)
                    children += moves
                elif turn == "end":
                    add_turn(END)
                    self._add_payoff(game.payoff(state), keeping)
                elif turn == "both":
                    add_turn(BOTH)
                    children += self._table(state)
                else:
                    wanted = f"turn must be one of {', '.join(TURNS)}, not {turn!r}"
                    raise SeatsError(wanted + SEATS) if is_seat(turn) else ValueError(wanted)
                if reward:
                    rewards.append(amount := reward(state))
                    if amount and not rewards[-1]:
                        rewards[-1] = _nonzero(amount)
                    if keeping:
                        self.given.rewards.append(amount)
            except Exception as fault:
                raise _placed(fault, state) from fault.__cause__
            add_first(links + (found := len(children)))
            if found > BATCH:
                break
        if Paying in map(type, children):
            self._take_payments(children, links, states)
        return children

    def _add_chance(self, chance: Given) -> None:
        self.chances.append(chance)
        if len(self.turns) <= self.small:
            self.given.chances.append(chance)

    def _add_payoff(self, payoff: Given, keeping: bool) -> None:
        if type(payoff) is tuple:
            raise SeatsError(f"payoff must be a number, not {named(payoff)}{SEATS}")
        self.payoffs.append(payoff)
        exactly = int(payoff) if isinstance(payoff, np.integer) else payoff  # NumPy would round
        self.rounded.append(is_rounded := bool(self.payoffs[-1] != exactly))
        if is_rounded and payoff and not self.payoffs[-1]:
            self.payoffs[-1] = _nonzero(payoff)
        if keeping:
            self.given.payoffs.append(payoff)

    def _add_names(self, names: Names) -> None:
        self.names += [None] * (len(self.turns) - 1 - len(self.names))
        self.names.append(self._known_names.setdefault(names, names))

    def _named_outcomes(self, outcomes: Mapping[Any, Any]) -> Iterable[tuple[Given, State]]:
        self._add_names((tuple(name for name, (p, _) in outcomes.items() if p > 0), None))
        return outcomes.values()

    def _moves(self, state: State, side: int, given: Any) -> list[State]:
        names = tuple(given) if isinstance(given, Mapping) else None
        moves = [*islice(given.values() if names else given, self.most)]
        if side in self.policies and moves:
            mixture = self.policies[side].mixture(state, names, len(moves), moves)
            fixed = fix_move(moves, names, mixture)
            names = tuple(fixed.announcement.link_names) if names else None
            moves = fixed.children if fixed.chances == [1] else self._announce(fixed)
        if names:
            self._add_names((None, names) if side else (names, None))
        return moves

    def _table(self, state: State) -> list[State]:
        table, names = read_table(self.game.choices(state))
        if any(names):
            self._add_names(names)
        if self.policies:
            return self._announce(fix_table(state, table, names, self.policies, self.number))
        self.shapes[len(self.turns) - 1] = len(table), len(table[0])
        return [child for row in table for child in row]

    def _announce(self, fixed: Fixed) -> list[State]:
        state = len(self.turns) - 1
        self.shapes[state], self.announced[state] = fixed.shape, fixed.announcement
        for chance in fixed.chances:
            self._add_chance(chance)
        return fixed.children

    def _take_payments(self, children: list[State], first: int, states: list[State]) -> None:
        """Leave just the state of each child that pays. `first` is the first child's link."""
        self.paid.extend([0] * (first + len(children) - len(self.paid)))
        for link, child in enumerate(children, first):
            if type(child) is not Paying:
                continue
            children[link - first], amount = child.state, child.amount
            try:
                self.paid[link] = amount
                if not isfinite(self.paid[link]):
                    raise OverflowError
            except (TypeError, OverflowError):
                place = f"at the state {named(states[bisect(self.first, link) - 1])}"
                if getattr(amount, "free_symbols", None):
                    raise TypeError(f"{place}: {SYMBOL}") from None
                fault = f"in {named(child)}, the amount must come first and be a finite number"
                kind = SeatsError if type(amount) is tuple else ValueError
                raise kind(f"{place}: {fault}") from None
            if amount and not self.paid[link]:
                self.paid[link] = _nonzero(amount)
            if len(states) <= self.small:
                self.given.payments[link] = amount

    def graph(self, states: list[State], target: np.ndarray) -> Graph:
        """The graph, once every state has been read."""
        turn, first = np.frombuffer(self.turns, np.int8), np.frombuffer(self.first, np.intc)
        counts, ends = np.diff(first), turn == END
        if (stuck := (counts == 0) & ~ends).any():
            k = stuck.argmax()
            lack = "outcomes with any probability" if turn[k] == CHANCE else "moves"
            raise ValueError(f"the game is not over at {named(states[k])}, but there are no {lack}")

        reward = np.array(self.rewards) if self.rewards else np.zeros(len(turn))
        payoff, rounded = np.zeros(len(turn)), np.zeros(len(turn), bool)
        payoff[ends], rounded[ends] = self.payoffs, self.rounded
        if not (finite := np.isfinite(total := reward + payoff)).all():
            k = finite.argmin()
            raise ValueError(
                f"the payoff or reward at {named(states[k])} is {total[k]}, not finite"
            )

        height, width = (np.where(turn == side, counts, 1).astype(np.intc) for side in (MAX, MIN))
        if self.shapes:
            height[[*self.shapes]], width[[*self.shapes]] = zip(*self.shapes.values())
        paid = np.pad(self.paid, (0, len(target) - len(self.paid) if self.paid else 0))
        announced = self.announced if self.policies else None
        graph = Graph(
            *(states, turn, height, width, reward, payoff, rounded),
            *(first, target, np.ones(len(target)), paid, self.names, announced, self.given),
        )
        self._fill_in_chances(graph)
        return graph

    def _fill_in_chances(self, graph: Graph) -> None:
        counts, is_random = np.diff(graph.first), graph.is_random
        random = np.flatnonzero(is_random)
        cells = (graph.height * graph.width)[random]
        sizes = np.repeat(counts[random] // cells, cells)
        chances, begins = np.frombuffer(self.chances), np.cumsum(sizes) - sizes
        totals = np.add.reduceat(chances, begins)
        sound = (abs(totals - 1) < SUM_TOLERANCE) & (np.minimum.reduceat(chances, begins) >= 0)
        if not sound.all():
            k = sound.argmin()
            state = graph.states[np.repeat(random, cells)[k]]
            raise improper(state, chances[begins[k] :][: sizes[k]].tolist())
        chances /= np.repeat(totals, sizes)
        graph.chance[np.repeat(is_random, counts)] = np.maximum(chances, SMALLEST)


def _nonzero(amount: Given) -> float:
    """What stands for an amount too small for a float."""
    return SMALLEST if amount > 0 else -SMALLEST


def is_seat(turn: object) -> bool:
    return isinstance(turn, Integral) and not isinstance(turn, bool)


def _placed(fault: Exception, state: State) -> Exception:
    """An error in the rules' own code stays as it is. One in their answer says what is wanted."""
    modules = [frame.f_globals.get("__name__", "") for frame, _ in walk_tb(fault.__traceback__)]
    others = [module for module in modules if module != __name__]
    if others and others[0].startswith("sympy.") and isinstance(fault, TypeError):
        return TypeError(f"at the state {named(state)}: {SYMBOL}")
    if others or not isinstance(fault, TypeError | ValueError | OverflowError):
        fault.add_note(f"The rules were being asked about the state {named(state)}.")
        return fault
    message = f"at the state {named(state)}: {fault}"
    if not (isinstance(fault, ValueError) and "must be" in message):
        message += (
            ". `moves` should list states, `outcomes` should list pairs (probability, state), "
            "and `payoff` and `reward` should return numbers"
        )
    kind = type(fault) if type(fault) in (TypeError, SeatsError) else ValueError
    return kind(message)


def read_table(choices: Any, what: str = "choices") -> tuple[list[list[Any]], Names]:
    """The rows of a table, which must be a rectangle, and any names."""
    down = across = None
    if type(choices) is not list and isinstance(choices, Mapping):
        down, choices = tuple(choices), list(choices.values())
    rows: list[Any] = list(choices) if _is_ordered(choices) else [None]
    if rows and type(rows[0]) is not list and all(isinstance(row, Mapping) for row in rows):
        across = tuple(rows[0])
        for row in rows:
            if row.keys() != rows[0].keys():
                raise ValueError(
                    f'in {what}, the choices of "min" must be the same in every row, but one has '
                    f"{named(across)} and another {named(tuple(row))}"
                )
        rows = [[row[name] for name in across] for row in rows]
    if not all(map(_is_ordered, rows)):
        raise (ValueError if what == "choices" else TypeError)(
            f"{what} must be a list of rows, or a dictionary of dictionaries, not {named(choices)}"
        )
    table = [list(row) for row in rows]
    if not table or not table[0] or any(len(row) != len(table[0]) for row in table):
        raise ValueError(
            f"the table of {what} must be a rectangle with at least one entry, but its rows "
            f"have the lengths {named([len(row) for row in table])}"
        )
    return table, (down, across)


def _is_ordered(things: object) -> bool:
    return type(things) is list or (
        isinstance(things, Iterable) and not isinstance(things, str | Set | Mapping)
    )
