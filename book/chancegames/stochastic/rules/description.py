"""What a set of rules amounts to, before any solving."""

import random
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass

import numpy as np

from chancegames._arguments import whole
from chancegames._states import named
from chancegames.stochastic.rules.adapters import Carrier, Seated
from chancegames.stochastic.rules.components import ordered_components
from chancegames.stochastic.rules.exploration import MAX_STATES, explore
from chancegames.stochastic.rules.game import CHANCE, END, Game, Given, State
from chancegames.stochastic.rules.graph import Graph
from chancegames.stochastic.rules.progress import Progress
from chancegames.stochastic.rules.reading import SeatsError
from chancegames.stochastic.rules.runaway import abridged

LONGEST = 1000  # steps of the sample play
EXAMPLES = 3


@dataclass(frozen=True, repr=False)
class Description:
    states: dict[str | int, int]  # how many have each turn
    endings: dict[State, Given]  # the payoff of each
    payoffs: tuple[Given, Given] | None  # the least and the greatest, to any seat
    payments: tuple[Given, Given] | None  # the same, of the rewards and of what moves pay
    circles: bool
    stuck: list[State]  # the states from which no ending can be reached
    play: list[State]  # the states of one game, with every move made at random
    lines: list[str]  # the same, with what happened

    def __repr__(self) -> str:
        def some(states: Collection[State]) -> str:
            return ", ".join(map(named, [*states][:EXAMPLES])) + ", ..." * (len(states) > EXAMPLES)

        def spread(pair: tuple[Given, Given] | None) -> str:
            return "none" if pair is None else " to ".join(map(_amount, dict.fromkeys(pair)))

        turns = (
            f"{count:,} {turn if isinstance(turn, str) else f'seat {turn}'}"
            for turn, count in self.states.items()
        )
        report = [
            f"States: {sum(self.states.values()):,} ({', '.join(turns)})",
            f"Endings: {some(self.endings) or 'none, so play never ends'}",
            f"Payoffs: {spread(self.payoffs)}. Paid on the way: {spread(self.payments)}",
            f"Play {'can' if self.circles else 'cannot'} go round in circles.",
        ]
        if self.stuck and self.endings:
            report.append(f"No ending can be reached from: {some(self.stuck)}")
        return "\n".join([*report, "A play, with moves made at random:", abridged(self.lines)])


def _amount(paid: Given) -> str:
    if isinstance(paid, tuple | list):
        return f"({', '.join(map(_amount, paid))})"
    return f"{paid + 0.0:.10g}" if isinstance(paid, float) else str(paid)


def describe(
    game: Game, start: State, seed: int = 0, *, max_states: int = MAX_STATES, progress: bool = True
) -> Description:
    """Count a game's states, endings and payoffs, look for circles, and play it once at random.

    The rules may be those of `solve` or of `backward_induction`.
    """
    limit, rng = whole("max_states", max_states, 1), random.Random(whole("seed", seed, 0))
    try:
        graph = explore(game, [start], limit, 0, Progress(progress))
    except SeatsError:
        graph = explore(Seated(game, {}), [start], limit, limit, Progress(progress))
        graph = graph.converted(lambda x: x.load if type(x) is Carrier else float(x))

    def spread(amounts: list[Given]) -> tuple[Given, Given] | None:
        each = [x for paid in {*amounts} for x in (paid if isinstance(paid, tuple) else [paid])]
        return (min(each), max(each)) if each else None

    states, ends = graph.states, np.flatnonzero(graph.turn == END).tolist()
    first, target = graph.first.tolist(), graph.target.tolist()
    onward = {k: target[first[k] : first[k + 1]] for k in range(len(states))}
    can_end, circles = set(ends), False
    for members in ordered_components(onward):
        circles |= len(members) > 1 or members[0] in onward[members[0]]
        if any(to in can_end for state in members for to in onward[state]):
            can_end.update(members)
    payoffs = graph.payoff[ends].tolist()
    numbers, lines = zip(*_sample(graph, game, rng))
    return Description(
        dict(Counter(map(game.turn, states))),
        {states[k]: payoff for k, payoff in zip(ends, payoffs)},
        spread(payoffs),
        spread([*filter(None, graph.reward.tolist() + graph.paid.tolist())]),
        circles,
        [state for k, state in enumerate(states) if k not in can_end],
        [states[k] for k in numbers],
        [*lines],
    )


def _sample(graph: Graph, game: Game, rng: random.Random) -> Iterator[tuple[int, str]]:
    number = 0
    for _ in range(LONGEST):
        state, links = graph.states[number], graph.links(number)
        turn, paid = game.turn(state), [graph.reward[number]]
        if links:
            (link,) = rng.choices(links, graph.chance[links.start : links.stop].tolist())
            paid.append(graph.payment(link))
        said = turn if isinstance(turn, str) else f"seat {turn}"
        if graph.turn[number] == CHANCE:
            said += f" {graph.chance[link]:.4g}"
            said += "" if (name := graph.name(number, link)) is None else f" of {named(name)}"
        elif links and (name := graph.name(number, link)) is not None:
            said += f" plays {named(name)}"
        paid = [*filter(None, paid), *([] if links else [graph.payoff[number]])]
        said += f", paying {' and '.join(map(_amount, paid))}" if paid else ""
        yield number, f"{named(state)}: {said}"
        if not links:
            return
        number = int(graph.target[link])
