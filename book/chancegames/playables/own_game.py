"""Any solved game as a playable, in the words of whoever wrote it."""

import inspect
import re
from typing import TYPE_CHECKING, Any

from chancegames._states import fields
from chancegames.playables.embedding import Playable

if TYPE_CHECKING:
    from chancegames.stochastic import Solution


def play(found: "Solution", side: str = "max") -> Playable:
    """Play `side` against a solution, and see the price of each mistake.

    A state is shown by the game's `words(state)`, if it has that method. The title is the name of
    the game's class, and the rules are the first paragraph of its docstring.
    """
    from chancegames.stochastic import Solution
    from chancegames.stochastic.play.opponent import Opponent

    if not isinstance(found, Solution) or found.certificate.graph.announced is not None:
        raise TypeError(f"found must be what stochastic.solve returns, not {found!r:.80}")
    opponent = Opponent(found.certificate, side)
    places = {number: place for place, number in enumerate(opponent.positions)}

    def words(state: Any) -> str:
        said = getattr(found.game, "words", lambda state: None)(state)
        return _plain(state, side) if said is None else str(said)

    def move(name: Any, worth: Any, price: Any, advised: Any, draws: Any) -> list[Any]:
        drawn = [[_short(p), places[to], _short(paid), _name(by)] for p, to, paid, by in draws]
        return [_name(name), *map(_short, (worth, price, advised)), drawn]

    positions = [
        [words(state), turn, *map(_short, (value, paid, kept)), [move(*each) for each in moves]]
        for state, turn, value, paid, kept, moves in opponent.positions.values()
    ]
    title, rules = _introduction(type(found.game))
    graph, discount = found.certificate.graph, _short(found.certificate.discount)
    pays = graph.reward.any() or graph.paid.any() or discount != 1
    is_chance = not pays and {*graph.payoff} == {0, 1}
    data = {"title": title, "rules": rules, "side": side, "positions": positions}
    terms = {"discount": discount, "chances": bool(is_chance)}
    return Playable("play", "play this game against its solution", {**data, **terms}, title=title)


def _introduction(kind: type) -> tuple[str, str]:
    if kind.__module__ in ("builtins", "types"):
        return "Your game", ""
    rules = " ".join(inspect.cleandoc(kind.__doc__ or "").split("\n\n")[0].split())
    title = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", kind.__name__).strip()
    return title, "" if rules.startswith(f"{kind.__name__}(") else rules  # a dataclass writes that


def _plain(thing: object, side: str = "") -> str:
    """A state or a name, without Python's punctuation. In a state, her `side` is "you"."""
    if names := fields(thing):
        return ", ".join(f"{name}: {_inner(getattr(thing, name), side)}" for name in names)
    if isinstance(thing, frozenset):
        parts = sorted((_inner(part, side) for part in thing), key=lambda text: (len(text), text))
        return "{" + ", ".join(parts) + "}"
    if isinstance(thing, tuple):
        return ", ".join(_inner(part, side) for part in thing)
    if side and isinstance(thing, str) and thing in ("max", "min"):
        return "you" if thing == side else "your opponent"
    return str(thing)


def _inner(part: object, side: str) -> str:
    text = _plain(part, side)
    return f"({text})" if isinstance(part, tuple) or fields(part) else text


def _name(name: Any) -> str | None:
    return None if name is None else _plain(name)


def _short(number: Any) -> float:
    rounded = float(f"{float(number):.15g}")
    return int(rounded) if rounded.is_integer() and abs(rounded) < 1e15 else rounded
