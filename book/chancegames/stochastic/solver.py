"""`solve`: read the rules, choose an arithmetic, find a certificate, and have it proved."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from chancegames._arguments import ordered, real, whole
from chancegames._states import named
from chancegames.stochastic.check import ProofError, prove
from chancegames.stochastic.find.elimination import TooLargeError
from chancegames.stochastic.find.infinite import InfiniteStates
from chancegames.stochastic.find.stages import NoValueError, Stages
from chancegames.stochastic.rules.certificate import Certificate
from chancegames.stochastic.rules.exploration import MAX_STATES, explore
from chancegames.stochastic.rules.game import END, Game, Given, State
from chancegames.stochastic.rules.graph import Graph
from chancegames.stochastic.rules.numbers import evident, literal
from chancegames.stochastic.rules.policy import Policy
from chancegames.stochastic.rules.progress import Progress
from chancegames.stochastic.rules.reading import SYMBOL
from chancegames.stochastic.rules.runaway import TooManyError
from chancegames.stochastic.solution import BoundsApartError, Solution

MIN_TOLERANCE = 1e-13
MAX_EXACT_STATES = 100_000
# Fractions are as quick as floats for so few states, and give the last digit too.
FRACTIONS_FIRST = 50
# They are tried if floats fail, as they do for a fair bet that can be made again and again.
FRACTIONS_NEXT = 20_000
GROSS_GAP = 1e-6  # of the largest amount: a gap that no account of rounding may excuse


def solve(
    game: Game,
    start: State,
    discount: Given = 1,
    tolerance: Given = 1e-9,
    *,
    max_states: int = MAX_STATES,
    progress: bool = True,
    exact: bool = False,
    also: Iterable[State] = (),
) -> Solution:
    """Solve a finite game for two sides, in which "min" pays whatever "max" receives.

    `game` has the methods that `search` uses. Its `turn` may also be "both", and then
    `choices(state)` is the table of next states, with a row for each choice of "max". If it has
    `reward(state)`, that is paid on each visit. Moves may have names, as the keys of a dictionary,
    and `paying(amount, state)` may stand for any next state. `discount` multiplies all that follows
    a move; chance takes no time. Endless play adds nothing to what has been paid. `also` lists more
    starts, which are solved together.

    BoundsApartError is raised if, at any state, the guarantees are further apart than `tolerance`
    and rounding explain. With `exact=True` nothing is rounded, and every number is a Fraction.

    >>> from chancegames.games import Pig
    >>> round(solve(Pig(20), Pig.start).value, 10)
    0.6155585498
    >>> solve(Pig(2), Pig.start, exact=True).value
    Fraction(6, 7)
    """
    found = solve_against({}, game, start, discount, tolerance, max_states, progress, exact, also)
    must_end_or_pay(found.certificate.graph)
    return found


def must_end_or_pay(graph: Graph) -> None:
    if not ((graph.turn == END).any() or graph.reward.any() or graph.paid.any()):
        raise ValueError(
            f'these rules can never end and never pay: `turn` says "end" at none of the '
            f"{len(graph.states):,} states that can be reached. `stochastic.describe` shows a play"
        )


def solve_against(
    policies: Mapping[int, Policy],
    game: Game,
    start: State,
    discount: Given,
    tolerance: Given,
    max_states: int,
    progress: bool,
    exact: bool,
    also: Iterable[State],
) -> Solution:
    """The same, when the sides that have `policies` keep to them."""
    if getattr(discount, "free_symbols", None):
        raise TypeError(f"discount must be a number, and {SYMBOL}")
    real("discount", discount, 0, 1)
    width, limit = real("tolerance", tolerance, MIN_TOLERANCE), whole("max_states", max_states, 1)
    if not isinstance(exact, bool | np.bool_):
        raise TypeError(f"exact must be True or False, not {exact!r}")
    report, number = Progress(progress), evident if exact else literal
    try:
        factor = number(discount)
    except ValueError as fault:
        raise ValueError(f"discount must be a Fraction for an exact answer: {fault}") from None
    if factor > 1:
        raise ValueError(f"discount must be from 0 to 1, not {discount}")
    starts = [start, *ordered("also", also, "a list of states")]
    small = MAX_EXACT_STATES if exact else FRACTIONS_NEXT
    try:
        most = min(limit, small) if exact else limit
        graph = explore(game, starts, most, small, report, policies, number)
    except TooManyError as fault:
        if exact and limit > small:
            cause = f"it has more than {small:,} states"
            raise TooLargeError(cause, f", unless this play runs away:\n{fault.play}") from None
        raise
    attempt = Attempt(game, factor, width, bool(exact), report)
    return attempt(graph.in_fractions(number)) if exact else _in_either_arithmetic(graph, attempt)


def _in_either_arithmetic(graph: Graph, attempt: "Attempt") -> Solution:
    size, failures = len(graph.states), {}
    order = ["floats", "fractions"] if size <= FRACTIONS_NEXT else ["floats"]
    for arithmetic in order[::-1] if size <= FRACTIONS_FIRST else order:
        try:
            with suppress(TooLargeError):
                return attempt(graph if arithmetic == "floats" else graph.in_fractions(literal))
        except (NoValueError, BoundsApartError, ProofError) as failure:
            if isinstance(failure, NoValueError) and failure.is_certain:
                raise
            failures[arithmetic] = failure
    if "fractions" in failures:
        raise failures["fractions"]
    if isinstance(failures["floats"], NoValueError):
        raise NoValueError(
            f"{failures['floats']}. Or else its amounts cancel exactly, or differ too much in size "
            "for floats"
        )
    raise failures["floats"]


@dataclass
class Attempt:
    """The one way from a graph to a solution, and it leads through the check."""

    game: Game
    discount: Fraction
    tolerance: float
    exact: bool
    progress: Progress

    def __call__(self, graph: Graph) -> Solution:
        try:
            with np.errstate(all="ignore"):
                certificate = self._certificate(graph)
                prove(certificate)
                solution = Solution(certificate, self.game)
                self._must_meet(solution)
        except OverflowError:
            raise ValueError("the values of the game overflow a float") from None
        return solution

    def _certificate(self, graph: Graph) -> Certificate:
        try:
            return self._find(graph)
        except NoValueError as refusal:
            infinite = InfiniteStates(graph, self.discount)
            refusal.is_certain = 0 in infinite.states
            if refusal.is_certain or not infinite.states:
                raise
        return infinite.solve(self._find)

    def _find(self, graph: Graph) -> Certificate:
        stages = Stages(graph, self.discount, self.exact)
        self._apart = stages.apart
        return stages.solve(self.tolerance, self.progress)

    def _must_meet(self, solution: Solution) -> None:
        graph, low, high = (getattr(solution.certificate, x) for x in ("graph", "low", "high"))
        unequal = low != high
        if not unequal.any():
            return
        gap = np.zeros(len(low))
        gap[unequal] = high[unequal] - low[unequal]
        amounts = high[unequal], graph.reward, graph.payoff, graph.paid
        largest = float(max(abs(each).max(initial=0) for each in amounts))
        gap *= (self._apart | (gap > GROSS_GAP * largest)) & (gap > self.tolerance)
        if gap.any():
            worst = 0 if high[0] - low[0] > self.tolerance else gap.argmax()
            widest = float((high[unequal] - low[unequal]).max())
            raise BoundsApartError(
                f"the bounds have not met: the value of {named(graph.states[worst])} is between "
                f"{float(low[worst]):.12g} and {float(high[worst]):.12g}. The game may have no "
                f"best strategy. Pass a tolerance above {widest:.2g} to accept the best found",
                solution,
            )
