"""A strategy as a reader writes one, turned into the chance of each choice."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple, Protocol

from chancegames._moves import Paying, unpacked
from chancegames._states import named, same, shape
from chancegames.stochastic.rules.game import Given, Name, Names, State
from chancegames.stochastic.rules.graph import Announcement
from chancegames.stochastic.rules.numbers import SUM_TOLERANCE

Plays = Callable[[Any], object] | Mapping[Any, object]


class Announcer(Protocol):
    def mixture(
        self, state: State, names: Sequence[Name] | None, count: int, moves: Sequence[State] = ()
    ) -> list[Given]: ...


@dataclass
class Policy:
    """One side's strategy. `argument` is what the reader called it."""

    side: int
    argument: str
    plays: Plays

    def __post_init__(self) -> None:
        if not callable(self.plays) and not isinstance(self.plays, Mapping):
            wanted = "a function or a dictionary"
            raise TypeError(f"{self.argument} must be {wanted}, not {named(self.plays)}")

    def mixture(
        self, state: State, names: Sequence[Name] | None, count: int, moves: Sequence[State] = ()
    ) -> list[Given]:
        """The chance of each of `count` choices. `moves` are given unless both sides choose."""
        if not callable(self.plays) and state not in self.plays:
            raise ValueError(f"`{self.argument}` has no entry for {named(state)}")
        given: Any = self.plays(state) if callable(self.plays) else self.plays[state]
        if not moves and _is_pair_of_mixtures(given):  # as `strategy` gives them
            given = given[self.side]
        if isinstance(given, Mapping) or (names and hasattr(given, "iloc")):
            known = names or [unpacked(move)[1] for move in moves] or range(count)
            chances: list[Given] = [0] * count
            for name, chance in given.items():
                if (place := _place(name, known)) is None:
                    raise self._fault(state, f"chose {named(name)}, but may choose {named(known)}")
                chances[place] = chance
            return _checked(state, chances)
        chosen = self._move(state, given, names, moves) if moves else _place(given, names or ())
        if chosen is not None:
            return [int(k == chosen) for k in range(count)]
        if isinstance(given, str) or not hasattr(given, "__len__") or len(given) != count:
            other = f", or give one of {named(names)}" if names else ""
            raise self._fault(state, f"must list {count} chances{other}, not {named(given)}")
        return _checked(state, [*given])

    def _move(
        self, state: State, given: object, names: Sequence[Name] | None, moves: Sequence[State]
    ) -> int:
        """The move that has this name, or that leads to this state and pays its maker best."""
        options = [*map(unpacked, moves)]
        paid, wanted = unpacked(given)
        leading = [k for k, (_, to) in enumerate(options) if same(wanted, to)]
        if type(given) is Paying:
            leading = [k for k in leading if options[k][0] == paid]
        by_name = _place(given, names or ())
        if by_name is not None and not getattr(self.plays, "gives_states", False):
            if leading and by_name not in leading:
                raise self._fault(
                    state,
                    f"chose {named(given)}, which names one move and is where another leads. "
                    f"For the name, give {{{named(given)}: 1}}",
                )
            return by_name
        if not leading:
            choices = named(names or moves)
            raise self._fault(state, f"chose {named(given)}, but may choose {choices}")
        if len(leading) == 1:
            return leading[0]

        def merit(k: int) -> tuple[bool, Given]:
            amount, to = options[k]
            if isinstance(amount, tuple):  # one for each seat
                return shape(to) == shape(wanted), amount[self.side]
            return shape(to) == shape(wanted), -amount if self.side else amount

        return max(leading, key=merit)

    def _fault(self, state: State, words: str) -> ValueError:
        return ValueError(f"at {named(state)}, `{self.argument}` {words}")


class Fixed(NamedTuple):
    """A state with the announced choices made: its links, cell by cell, and what was announced."""

    children: list[State]
    chances: list[Given]
    shape: tuple[int, int]
    announcement: Announcement


def fix_move(moves: Sequence[State], names: Sequence[Name] | None, mixture: list[Given]) -> Fixed:
    used = [k for k, chance in enumerate(mixture) if chance]
    labels = names or [unpacked(move)[1] for move in moves]
    announcement = Announcement((labels,), (mixture,), [names[k] if names else None for k in used])
    return Fixed([moves[k] for k in used], [mixture[k] for k in used], (1, 1), announcement)


def fix_table(
    state: State,
    table: list[list[State]],
    names: Names,
    policies: Mapping[int, Announcer],
    number: Callable[[Given], Fraction],
) -> Fixed:
    """`number` reads two chances that must be multiplied, so that nothing is rounded."""
    sizes = len(table), len(table[0])
    labels = names[0] or range(sizes[0]), names[1] or range(sizes[1])
    mixtures = [
        policies[side].mixture(state, names[side], size) if side in policies else None
        for side, size in enumerate(sizes)
    ]
    # A free side has a line for each choice. An announced one has a single line, which mixes them.
    rows, columns = (
        [[(k, p) for k, p in enumerate(mixture) if p]] if mixture else [[(k, 1)] for k in range(n)]
        for mixture, n in zip(mixtures, sizes)
    )
    links = [
        (i, j, p * q if 1 in (p, q) else number(p) * number(q))
        for row in rows
        for column in columns
        for i, p in row
        for j, q in column
    ]
    link_names = [(labels[0][i], labels[1][j]) for i, j, _ in links]
    return Fixed(
        [table[i][j] for i, j, _ in links],
        [chance for _, _, chance in links],
        (len(rows), len(columns)),
        Announcement(labels, tuple(mixtures), link_names),
    )


def improper(state: State, chances: Sequence[float]) -> ValueError:
    return ValueError(
        f"the probabilities at {named(state)} must not be negative and must add up to 1, but they "
        f"are {named([*chances])}, and their sum is {sum(chances):.12g}"
    )


def _checked(state: State, chances: list[Given]) -> list[Given]:
    floats = [*map(float, chances)]
    if not (abs(sum(floats) - 1) < SUM_TOLERANCE and min(floats) > -SUM_TOLERANCE):
        raise improper(state, floats)
    return [chance if chance > 0 else 0 for chance in chances]


def _place(thing: object, things: Sequence[object]) -> int | None:
    return next((k for k, other in enumerate(things) if same(thing, other)), None)


def _is_pair_of_mixtures(given: object) -> bool:
    if not isinstance(given, tuple | list) or len(given) != 2:
        return False
    return all(hasattr(part, "__len__") and not isinstance(part, str) for part in given)
