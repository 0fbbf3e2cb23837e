"""A strategy for everyone, and what can be asked of it, with two sides or many seats."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from math import isinf
from typing import TYPE_CHECKING, Any

import numpy as np

from chancegames._arguments import function, whole
from chancegames._states import fields, named, same, shape
from chancegames.stochastic.play.chain import OVER, Amount, Chain, Step, Test
from chancegames.stochastic.play.simulation import MAX_STEPS, Simulator
from chancegames.stochastic.play.totals import totals
from chancegames.stochastic.rules.certificate import Strategies
from chancegames.stochastic.rules.game import (
    CHANCE,
    END,
    MIN,
    TURNS,
    Given,
    Mixture,
    Name,
    Number,
    State,
)
from chancegames.stochastic.rules.numbers import evident, literal

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from chancegames.stochastic.play.chart import Axis

MAX_LENGTH = 1_000_000
MAX_GAMES = 10_000_000

StateTest = Callable[[Any], object]


class StrategyProfile:
    """A choice at every state that can be reached from the start."""

    def __init__(self, strategies: Strategies, exact: bool) -> None:
        self._strategies, self._graph, self._exact = strategies, strategies.graph, exact

    @property
    def states(self) -> int:
        """How many states were solved."""
        return len(self._graph.states)

    def strategy(self, state: State) -> Any:
        """The state to move to or, where both choose, the mixtures of the rows and the columns."""
        return self._choice(self._deciding(state))

    strategy.gives_states = True  # type: ignore[attr-defined]  # and never names, which may look alike

    def best_moves(self, state: State) -> Any:
        """Every move that is best, as far as the bounds can tell, in the rules' order.

        A move is given by its name, or else by where it leads. Where both choose, each side has a
        list: the choices that lose nothing against the other's mixture.
        """
        number = self._deciding(state)
        lists = [self._best_moves(number, side) for side in self._movers(number)]
        return lists[0] if len(lists) == 1 else tuple(lists)

    def chart(
        self,
        x: "Axis",
        y: "Axis | None" = None,
        where: StateTest | None = None,
        *,
        ax: "Axes | None" = None,
    ) -> "Figure":
        """The best moves at each state that passes `where`, with any ties.

        `x` and `y` are fields' names, or functions of a state. Without `y`, the moves themselves go
        up the side. Where both choose, they are the moves of "max".
        """
        from chancegames.stochastic.play import chart

        wanted = self._by_number("where", where) if where else lambda number: True
        numbers = [*filter(wanted, np.flatnonzero(self._graph.turn > CHANCE).tolist())]
        best = ((self._graph.states[k], self._best_moves(k, self._movers(k)[0])) for k in numbers)
        is_moves = y == "move" and not any("move" in fields(s) for s in self._graph.states)
        mixed = bool(self._graph.is_simultaneous[numbers].any())
        return chart.draw(best, x, None if is_moves else y, mixed, ax)

    def frame(self) -> "pd.DataFrame":
        """A row for each state, with its `turn`, `value` and `choice` (None if there is none).

        If moves have names, `move` is the name of the choice. If states have fields, each is a
        column. One that is called the same as another column has `state_` in front.
        """
        return self._frame(range(self.states))

    def row(self, state: State) -> "pd.Series":
        """The row of `frame()` for one state. pandas' `.loc` would take a tuple for two keys."""
        return self._frame([self._number(state)]).iloc[0]

    def chance_of(self, test: StateTest) -> Number:
        """The chance that play ever reaches a state, the start included, that passes `test`."""
        return self._chain.chance_of(self._by_number("test", test))

    def lengths(self, upto: int, counting: StateTest | None = None) -> "pd.Series":
        """The chance that play ends after visiting 0, 1, ... `upto` states that pass `counting`.

        By default all count but the end. The rest of the probability is in the Series' `attrs`:
        `longer` for the games that end later, and `endless` for those that never do.
        """
        import pandas as pd

        upto = whole("upto", upto, 0, MAX_LENGTH)
        chances, longer = self._chain.lengths(upto, self._counted(counting))
        series = pd.Series(chances, name="chance").rename_axis("length")
        series.attrs = {"longer": longer, "endless": self._chain.endless}
        return series

    def mean_length(self, counting: StateTest | None = None) -> Number:
        """The mean of `lengths`, with no cut-off. It is infinite if play may never end."""
        return self._chain.mean_length(self._counted(counting))

    def payoffs(self) -> "pd.Series":
        """The chance of each total, with all that is paid on the way, in order.

        Play that never ends is counted at what it collects, and `attrs["endless"]` is its chance.
        If there is no end to the totals, `attrs["unlisted"]` is the chance left out: under 1e-12.
        """
        import pandas as pd

        chances, unlisted = totals(self._chain, self._discount, self._value)
        merged: dict[Amount, Number] = {}
        for total in sorted(chances):  # two totals may round to one float
            shown = self._shown(total)
            merged[shown] = merged.get(shown, 0) + self._shown(chances[total])
        index = pd.Index([*merged], name="total", tupleize_cols=False)
        series = pd.Series([*merged.values()], index, name="chance")
        series.attrs = {"unlisted": self._shown(unlisted), "endless": self._chain.endless}
        return series

    def simulate(
        self, games: int, seed: int, *, counting: StateTest | None = None, longest: int = MAX_STEPS
    ) -> "pd.DataFrame":
        """A row for each game: its `total`, its `length` as in `lengths`, and if it `finished`.

        With numbered seats, each has a column in place of the total. A game that can never end has
        an infinite length. One cut off at `longest` has no total.
        """
        import pandas as pd

        games, longest = whole("games", games, 1, MAX_GAMES), whole("longest", longest, 1)
        played = self._simulator.simulate(
            games, whole("seed", seed, 0), longest, self._counted(counting)
        )
        return pd.DataFrame(played).rename_axis("game")

    def history(self, seed: int, *, longest: int = 1000) -> "pd.DataFrame":
        """One game, with each step's `state`, `turn`, `move` and what it `paid`, before discount.

        The last turn is "end", unless the game was cut off at `longest` steps.
        """
        import pandas as pd

        steps = self._simulator.history(whole("seed", seed, 0), whole("longest", longest, 1))
        rows = [
            (self._graph.states[k], self._turn(k), step.name, self._shown(step.paid))
            for k, step in steps
        ]
        history = pd.DataFrame(rows, columns=["state", "turn", "move", "paid"], dtype=object)
        return history.astype({} if self._exact else {"paid": float}).rename_axis("step")

    def _turn(self, number: int) -> str | int:
        return TURNS[self._graph.turn[number]]

    def _value(self, number: int) -> Amount:
        raise NotImplementedError

    def _prices(self, number: int, side: int) -> list[Number]:
        """How far each choice falls short of the best."""
        raise NotImplementedError

    def _movers(self, number: int) -> list[int]:
        """Whether the choices at a state are its rows, its columns, or both."""
        graph = self._graph
        if graph.is_simultaneous[number]:
            return [0, 1]
        if graph.announced and number in graph.announced:
            return [int(graph.width[number] > 1)]
        return [int(graph.turn[number] == MIN)]

    def _best_moves(self, number: int, side: int) -> list[Name]:
        priced = zip(self._graph.labels(number)[side], self._prices(number, side))
        return [move for move, price in priced if not price]

    def _discount(self, number: int) -> Number:
        return 1

    def _shown(self, amount: Amount) -> Amount:
        """A number as the reader gets it. It is never -0.0."""
        if isinstance(amount, tuple):
            return tuple(amount)
        is_float = not self._exact or (isinstance(amount, float) and isinf(amount))
        return float(amount) + 0.0 if is_float else Fraction(amount)

    def _counted(self, counting: StateTest | None) -> Test:
        if counting is None:
            return lambda number: self._graph.turn[number] != END
        return self._by_number("counting", counting)

    def _by_number(self, name: str, test: StateTest) -> Test:
        function(name, test)
        return lambda number: test(self._graph.states[number])

    @cached_property
    def _numbers(self) -> dict[State, int]:
        return {state: number for number, state in enumerate(self._graph.states)}

    @cached_property
    def _by_shape(self) -> dict[State, int]:
        return {(state, shape(state)): number for number, state in enumerate(self._graph.states)}

    def _number(self, state: State) -> int:
        """A plain tuple will do for a namedtuple, unless two states are equal to it."""
        states = self._graph.states
        try:
            if len(self._numbers) < len(states):
                key = state, shape(state)
                if key in self._by_shape or sum(same(state, other) for other in states) > 1:
                    return self._by_shape[key]
            return self._numbers[state]
        except (KeyError, TypeError):
            start = named(states[0])
            raise ValueError(f"the state {named(state)} is not reached from {start}") from None

    def _deciding(self, state: State) -> int:
        number = self._number(state)
        if (turn := self._graph.turn[number]) <= CHANCE:
            raise ValueError(f"nobody chooses at {named(state)}: its turn is {TURNS[turn]!r}")
        return number

    def _mixtures(self, number: int) -> list[tuple[Sequence[Name], Mixture]]:
        """The choices and their chances, for each side that draws from a mixture here."""
        graph, strategies = self._graph, self._strategies
        if number in strategies.mixtures:
            mixtures = [[*map(self._shown, mixture)] for mixture in strategies.mixtures[number]]
            return [*zip(graph.labels(number), mixtures)]
        if not graph.announced or number not in graph.announced:
            return []
        labels, announced, _ = graph.announced[number]
        read: Callable[[Given], Number] = evident if self._exact else float
        return [
            (names, [*map(read, mixture or strategies.mixture(number, side))])
            for side, (names, mixture) in enumerate(zip(labels, announced))
        ]

    def _link(self, number: int) -> int:
        return int(self._graph.first[number] + self._strategies.choice[number])

    def _choice(self, number: int) -> object:
        mixtures = self._mixtures(number)
        if len(mixtures) == 2:
            return tuple(tuple(chances) for _, chances in mixtures)
        if mixtures:
            return self._move(number)
        return self._graph.states[self._graph.target[self._link(number)]]

    def _move(self, number: int) -> object:
        by_name = [{n: p for n, p in zip(*side) if p} for side in self._mixtures(number)]
        if not by_name:
            return self._graph.name(number, self._link(number))
        return by_name[0] if len(by_name) == 1 else tuple(by_name)

    def _frame(self, numbers: Sequence[int]) -> "pd.DataFrame":
        import pandas as pd

        states, deciding = [self._graph.states[k] for k in numbers], self._graph.turn > CHANCE
        columns = {
            "turn": [self._turn(k) for k in numbers],
            "value": [self._shown(self._value(k)) for k in numbers],
        }
        readers = {"choice": self._choice} | ({"move": self._move} if self._has_names else {})
        for name, read in readers.items():
            choices = [read(k) if deciding[k] else None for k in numbers]
            columns[name] = pd.Series(choices, dtype=object)
        taken, kinds = {*columns, "state"}, {type(state): fields(state) for state in states}
        for field in dict.fromkeys(field for names in kinds.values() for field in names):
            held = [getattr(s, field) if field in kinds[type(s)] else None for s in states]
            kind = None if len({*map(type, held)}) == 1 else object
            columns[f"state_{field}" if field in taken else field] = pd.Series(held, dtype=kind)
        return pd.DataFrame(columns).set_axis(labels(states, "state"))

    @cached_property
    def _has_names(self) -> bool:
        return any(
            names and turn > CHANCE for names, turn in zip(self._graph.names, self._graph.turn)
        )

    @cached_property
    def _chain(self) -> Chain:
        return Chain(self._steps, self._exact)

    @cached_property
    def _simulator(self) -> Simulator:
        return Simulator(self._chain, self._discount)

    def _steps(self, number: int) -> list[Step]:
        graph = self._graph
        reward = self._as_exact(graph.reward[number])
        if graph.turn[number] == END:
            return [Step(1, OVER, reward + self._as_exact(graph.payoff[number]), None)]
        return [
            Step(
                self._shown(chance),
                int(graph.target[link]),
                reward + self._as_exact(graph.payment(link)),
                graph.name(number, link),
            )
            for link, chance in self._strategies.links(number)
        ]

    def _as_exact(self, amount: Amount) -> Amount:
        """So that 0.1 and 0.2 come to the same total as 0.3."""
        if isinstance(amount, tuple):
            return amount
        if amount == int(amount):
            return int(amount)
        return amount if self._exact else _fraction(float(amount))


@lru_cache(100_000)
def _fraction(number: float) -> Fraction:
    try:
        return evident(number)
    except ValueError:
        return literal(number)


def labels(things: Sequence[object], name: str) -> "pd.Index":
    """An index in which a tuple is one label."""
    import pandas as pd

    return pd.Index([*things], dtype=object, name=name, tupleize_cols=False)
