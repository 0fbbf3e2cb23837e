"""Word of a long solve, on standard error."""

import sys
from collections.abc import Callable
from itertools import count
from time import monotonic

from chancegames._states import named
from chancegames.stochastic.rules.game import State

QUIET_SECONDS = 3

Tick = Callable[[str], None]


class Progress:
    """Silent at first, and then a line every few seconds."""

    def __init__(self, wanted: bool) -> None:
        self.due = monotonic() + QUIET_SECONDS if wanted else float("inf")

    def __call__(self, done: int, total: int, doing: str = "") -> None:
        self.say(lambda: f"Solved {done:,} of {total:,}{doing}")

    def found(self, states: list[State]) -> None:
        self.say(lambda: f"Found {len(states):,} states, the latest {named(states[-1])}")

    def say(self, news: Callable[[], str]) -> None:
        if monotonic() >= self.due:
            print(f"{news()}...", file=sys.stderr, flush=True)
            self.due = monotonic() + QUIET_SECONDS

    def within(self, done: int, total: int, size: int) -> Tick:
        """A function to call at each step of the work on `size` states that must go together."""
        steps = count(1)
        return lambda doing: self(
            done, total, f". In the next {size:,}, step {next(steps):,}: {doing}"
        )
