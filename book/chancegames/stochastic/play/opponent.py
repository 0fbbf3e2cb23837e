"""A solved game as one side meets it: free to move, with the other keeping to its strategy."""

from math import isinf
from typing import NamedTuple

from chancegames._states import named
from chancegames.stochastic.rules.certificate import Certificate, Line
from chancegames.stochastic.rules.game import BOTH, MAX, SIDES, TURNS, Name, Number, State

MAX_POSITIONS, MAX_LINKS = 50_000, 250_000


class Draw(NamedTuple):
    chance: Number
    to: int
    paid: Number
    name: Name  # of the outcome, or of the other side's move


class Move(NamedTuple):
    name: Name
    worth: Number
    price: Number  # how far it falls short of the best move
    advised: Number  # the chance that the solution gives it
    draws: list[Draw]


class Position(NamedTuple):
    """Amounts are to her. Where she has no choice there is one move, and at an end none."""

    state: State
    turn: str
    value: Number
    paid: Number  # on each visit
    kept: Number  # the discount on all that follows
    moves: list[Move]


def prices(certificate: Certificate, state: int, side: int) -> list[Number]:
    """How far each choice of `side` falls short of its best, or 0 if the bounds cannot tell."""
    strategies, sign = certificate.strategies, -1 if side else 1
    lines = strategies.replies(state, side)
    worths = [sign * certificate.worth(state, line) for line in lines]
    doubts = [certificate.doubt(state, line) for line in lines]
    best, margin = max(zip(worths, doubts))
    return [
        0 if advised or worth == best or best - worth <= doubt + margin else best - worth
        for worth, doubt, advised in zip(worths, doubts, strategies.mixture(state, side))
    ]


class Opponent:
    """`positions` has those that `side` can reach, by their numbers in the solution."""

    def __init__(self, certificate: Certificate, side: str) -> None:
        if side not in SIDES:
            raise ValueError(f'side must be "max" or "min", not {side!r}')
        self.certificate, self.graph = certificate, certificate.graph
        self.side, self.sign = SIDES.index(side), 1 if side == "max" else -1
        reached, seen, count = [0], {0}, 0
        for number in reached:
            lines = certificate.strategies.replies(number, self.side)
            onward = self.graph.target[[link for line in lines for link, _ in line]].tolist()
            reached += (fresh := dict.fromkeys(to for to in onward if to not in seen))
            seen.update(fresh)
            count += len(onward)
            if len(reached) > MAX_POSITIONS or count > MAX_LINKS:
                raise ValueError(
                    f"a playable holds up to {MAX_POSITIONS:,} states, with {MAX_LINKS:,} moves "
                    "and outcomes between them, and this game has more. Solve a smaller version"
                )
        self.positions = {number: self._position(number) for number in reached}

    def _position(self, number: int) -> Position:
        graph, value = self.graph, self.sign * self.certificate.value(number)
        if isinf(value):
            raise ValueError(
                f"a playable cannot price a move to {named(graph.states[number])}, where payments "
                "never stop. Give that state an ending, with a large payoff"
            )
        paid = self.sign * (graph.reward[number] + graph.payoff[number])
        turn, kept = TURNS[graph.turn[number]], self.certificate.factor(number)
        return Position(graph.states[number], turn, value, paid, kept, self._moves(number))

    def _moves(self, number: int) -> list[Move]:
        certificate, graph = self.certificate, self.graph
        lines = certificate.strategies.replies(number, self.side)
        if graph.turn[number] not in (BOTH, MAX + self.side):
            return [Move(None, 0, 0, 1, self._draws(number, line)) for line in lines]
        names = graph.names_at(number)[self.side] or [None] * len(lines)
        costs = prices(certificate, number, self.side)
        advice = certificate.strategies.mixture(number, self.side)
        worths = [self.sign * certificate.worth(number, line) for line in lines]
        draws = [self._draws(number, line) for line in lines]
        return [*map(Move, names, worths, costs, advice, draws)]

    def _draws(self, number: int, line: Line) -> list[Draw]:
        graph, draws = self.graph, []
        for link, chance in line:
            name = None if graph.turn[number] == MAX + self.side else graph.name(number, link)
            if graph.turn[number] == BOTH and isinstance(name, tuple):
                name = name[1 - self.side]
            draws.append(
                Draw(chance, int(graph.target[link]), self.sign * graph.payment(link), name)
            )
        return draws
