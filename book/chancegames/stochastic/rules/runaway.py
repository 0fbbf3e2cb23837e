"""Rules that make too many states: noticing early, and showing a play that makes them."""

from array import array
from bisect import bisect
from collections.abc import Sequence

import numpy as np

from chancegames._states import named
from chancegames.stochastic.rules.game import CHANCE, END, State
from chancegames.stochastic.rules.reading import Reader

INTERVAL = 100_000  # states between one inspection and the next
RUNAWAY_STEPS = 20_000
NEGLIGIBLE = 1e-300  # the chance of lasting so many steps, below which play has run away
OPENING, CLOSING = 12, 4  # the lines of a long play that are shown


class TooManyError(ValueError):
    def __init__(self, message: str, play: str) -> None:
        super().__init__(f"{message}:\n{play}")
        self.play = play


def abridged(play: Sequence[str]) -> str:
    """A play, with a line for each step and its middle left out."""
    if (hidden := len(play) - OPENING - CLOSING) > 1:
        play = [*play[:OPENING], f"... {hidden:,} more ...", *play[-CLOSING:]]
    return "\n".join(f"  {line}" for line in play)


class Monitor:
    """Looks on while the states are read, nearest first. The arguments grow as they are."""

    def __init__(self, states: list[State], reader: Reader, target: array, patient: bool) -> None:
        self.states, self.reader, self.target = states, reader, target
        self.turns, self.first, self.starts = reader.turns, reader.first, len(states)
        self.due = float("inf") if patient else INTERVAL
        self.may_fade = not reader.policies  # whose chances are stored among those of chance

    def too_many(self, amount: str) -> TooManyError:
        return TooManyError(
            f"the game has more than {amount}, and may be infinite. Keep in a state only what "
            "bears on the future, or raise max_states. This play goes furthest",
            self._shown(),
        )

    def inspect(self) -> None:
        """Refuse a game whose furthest play has left all endings behind, or all likelihood."""
        if len(self.states) < self.due:
            return
        self.due += INTERVAL
        ending = self.turns.rfind(END)
        if not self._is_narrow() or not (self.may_fade or ending < len(self.turns) - RUNAWAY_STEPS):
            return
        play = self._play(RUNAWAY_STEPS)
        if len(play) <= RUNAWAY_STEPS:
            return
        if 0 <= ending < play[0] and not self._can_end(play[len(play) // 2]):
            whole = self._play()
            cause = (
                f"It has gone {len(whole) - bisect(whole, ending):,} steps beyond the last ending "
                f"found, {named(self.states[ending])}, and has no way back"
            )
            cure = "look for a move that steps over an ending"
        elif self.may_fade and self._lasts(play[-500]) < 0.5 and self._lasts(play[0]) < NEGLIGIBLE:
            cause = (
                f"It meets new states for over {RUNAWAY_STEPS:,} steps, though its chance of "
                f"lasting so long is below {NEGLIGIBLE:g} whatever the players do"
            )
            cure = "merge the states that have the same future, such as all the deuces of tennis"
        else:
            self.may_fade = False  # one trial is enough, and each takes time
            return
        raise TooManyError(
            f"play runs away. {cause}. If the game really is so long, raise max_states. "
            f"Otherwise {cure}",
            self._shown(),
        )

    def _is_narrow(self) -> bool:
        """Whether so few states are waiting to be read that the search may be very deep."""
        return (len(self.states) - len(self.turns)) * RUNAWAY_STEPS < 10 * len(self.states)

    def _play(self, most: float = float("inf")) -> list[int]:
        """The last steps of a shortest way to the latest state."""
        highest = np.maximum.accumulate(np.array(self.target)).data  # new states come in order
        play = [len(self.states) - 1]
        while play[-1] >= self.starts and len(play) <= most:
            play.append(bisect(self.first, bisect(highest, play[-1] - 1)) - 1)
        return play[::-1]

    def _shown(self) -> str:
        play = self._play()
        seen = {*play[: OPENING + 1], *play[-CLOSING:]}
        return abridged([named(self.states[k]) if k in seen else "" for k in play])

    def _onward(self, state: int) -> array:
        return self.target[self.first[state] : self.first[state + 1]]

    def _can_end(self, state: int) -> bool:
        reached, seen = [state], {state}
        for state in reached:
            if state < len(self.turns):
                if self.turns[state] == END:
                    return True
                fresh = {*self._onward(state)} - seen
                reached += fresh
                seen |= fresh
        return False

    def _lasts(self, start: int) -> float:
        """The best chance of reaching a state that is not yet read, or 1 if play can circle."""
        drawn = np.diff(self.first) * (np.array(self.turns) == CHANCE)
        begins, chances = (np.cumsum(drawn) - drawn).data, self.reader.chances
        lasting: dict[int, float] = {}
        stack, open_states = [start], set[int]()
        while stack:
            state = stack.pop()
            if state >= len(self.turns):
                lasting[state] = 1
            elif state in open_states:
                onward = [lasting.get(to, 1) for to in self._onward(state)]
                if self.turns[state] == CHANCE:
                    shares = chances[begins[state] : begins[state] + len(onward)]
                    onward = [sum(p * x for p, x in zip(shares, onward))]
                lasting[state] = max(onward, default=0)
                open_states.remove(state)
            elif state not in lasting:
                open_states.add(state)
                if not open_states.isdisjoint(self._onward(state)):
                    return 1
                stack += [state, *self._onward(state)]
        return lasting[start]
