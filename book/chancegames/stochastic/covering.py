"""How `formula` covers an interval: solve at a point, lift, prove, and go on to what is left."""

from fractions import Fraction
from itertools import islice
from math import inf
from typing import NamedTuple

import numpy as np
import sympy

from chancegames._states import named
from chancegames.stochastic.check.roots import End, Root, points_between, root_free
from chancegames.stochastic.check.symbolic import Claim
from chancegames.stochastic.find.elimination import TooLargeError
from chancegames.stochastic.find.policy_iteration import NoTotalError
from chancegames.stochastic.find.stages import NoValueError, ordered
from chancegames.stochastic.find.symbolic import Lifting, SymbolicChains
from chancegames.stochastic.rules.adapters import unloaded
from chancegames.stochastic.rules.exploration import MAX_STATES, explore
from chancegames.stochastic.rules.game import CHANCE, MAX, Game, Given, State
from chancegames.stochastic.rules.numbers import evident
from chancegames.stochastic.rules.progress import Progress
from chancegames.stochastic.rules.runaway import TooManyError
from chancegames.stochastic.rules.symbolic import Symbolic, as_function, at, graph_at
from chancegames.stochastic.solution import Solution
from chancegames.stochastic.solver import Attempt, must_end_or_pay

MAX_FORMULA_STATES = 2_000
POINTS_TRIED = 20  # in one interval. A point is passed over if some condition has a root there


class Piece(NamedTuple):
    left: End
    right: End
    claim: Claim


class Covering:
    def __init__(
        self,
        game: Game,
        start: State,
        between: tuple[Given, Given],
        discount: Given,
        progress: bool,
    ) -> None:
        self.game, self.start, self.progress = game, start, Progress(progress)
        self.left, self.right = _ends(between)
        self.rules = Symbolic(game)
        self.factor, self.discount = discount, self.rules.function("in the discount", discount)
        self.pieces: list[Piece] = []
        try:
            most = MAX_FORMULA_STATES
            self.graph = explore(self.rules, [start], most, most, self.progress).converted(unloaded)
            if not self.rules.symbol:
                raise ValueError("these rules hold no SymPy symbol: for a number, use `solve`")
            self.symbol = self.rules.symbol
            self._must_suit()
            self._cover()
        except (TooManyError, TooLargeError) as fault:
            cause = getattr(fault, "cause", f"it has more than {most:,} states")
            raise ValueError(
                f"the game is too large for a formula: {cause}. Try a smaller version of it, or "
                "`solve` it at some values of the symbol"
            ) from None

    def _must_suit(self) -> None:
        graph = self.graph
        must_end_or_pay(graph)
        order, together = ordered(graph)
        if (circling := graph.is_simultaneous[order] & (together > 0)).any():
            raise ValueError(
                f"both sides choose at {named(graph.states[order[circling.argmax()]])}, and play "
                "can come back there, so the value need not be a rational function. `solve` will "
                "bound it at any one value of the symbol"
            )

    def _cover(self) -> None:
        lifting = Lifting(self.graph, self.discount, SymbolicChains(self._tick))
        gaps = [(self.left, self.right)]
        while gaps:
            left, right = gaps.pop()
            piece = self._piece(lifting, left, right)
            self.pieces.append(piece)
            if piece.right is not right:
                gaps.append((piece.right, right))
            if piece.left is not left:
                gaps.append((left, piece.left))
        self.pieces.sort(key=lambda piece: (bool(piece.left), piece.left))

    def _tick(self) -> None:
        self.progress.say(lambda: f"Proved {len(self.pieces):,} intervals so far")

    def _piece(self, lifting: Lifting, left: End, right: End) -> Piece:
        for point in islice(points_between(left, right), POINTS_TRIED):
            try:
                graph, discount = graph_at(self.graph, point), at(self.discount, point)
                self._must_be_chances(graph.chance, discount, point, left, right)
                found = Attempt(self.game, discount, 0, True, Progress(False))(graph).certificate
                strategies, values, potentials = lifting(found)
                claim = Claim(strategies, self.discount, values, potentials)
                return Piece(*claim.interval(point, left, right), claim)
            except NoValueError as fault:
                raise NoValueError(
                    f"at {self.symbol} = {point}, {fault}. Or choose another `between`"
                ) from None
            except (ZeroDivisionError, NoTotalError):
                continue
        raise ArithmeticError(f"no formula could be proved near {self.symbol} = {point}")

    def _must_be_chances(
        self, chances: np.ndarray, discount: Fraction, point: Fraction, left: End, right: End
    ) -> None:
        if not 0 <= discount <= 1:
            raise ValueError(f"at {self.symbol} = {point} the discount is not from 0 to 1")
        if (chances < 0).any():
            link = (chances < 0).argmax()
            state, chance = (
                np.searchsorted(self.graph.first, link, "right") - 1,
                self.graph.chance[link],
            )
            low, high = root_free([chance.numer, chance.denom], point, self.left, self.right)
            raise ValueError(
                f"at the state {named(self.graph.states[state])}, the chance "
                f"{self.rules.expression(chance)} is negative for {self.symbol} from "
                f"{self._shown(low, -1)} to {self._shown(high, 1)}. Pass another `between`"
            )
        if (chances == 0).any() or (discount in (0, 1) and self.discount != discount):
            raise ZeroDivisionError

    def _shown(self, end: End, sign: int) -> sympy.Expr:
        return end.expression(self.symbol) if end else sign * sympy.oo

    def _value_at(self, point: Fraction) -> sympy.Expr | None:
        try:
            return sympy.Rational(solution_at(self.game, self.start, self.factor, point).value)
        except (ValueError, ZeroDivisionError):
            return None

    def ends(self) -> tuple[sympy.Expr | None, sympy.Expr | None]:
        low, high = (self._value_at(end.low) if end else None for end in (self.left, self.right))
        return low, high

    def intervals(self) -> tuple[list[list[object]], list[sympy.Expr | None]]:
        """The pieces, joined where nothing happens to the value, and what holds at each break."""
        first = self.pieces[0]
        rows: list[list[object]] = [[self._shown(first.left, -1), None, self._formula(first), {}]]
        at_breaks = []
        for before, after in zip(self.pieces, self.pieces[1:]):
            assert after.left
            special = self._special_value(after.left, before.claim, after.claim)
            if special is not None or before.claim.values[0] != after.claim.values[0]:
                rows[-1][1] = point = self._shown(after.left, 1)
                rows.append([point, None, self._formula(after), self._changes(before, after)])
                at_breaks.append(special)
        rows[-1][1] = self._shown(self.right, 1)
        return rows, at_breaks

    def _formula(self, piece: Piece) -> sympy.Expr:
        return self.rules.expression(piece.claim.values[0])

    def _special_value(self, root: Root, before: Claim, after: Claim) -> sympy.Expr | None:
        """The value where two pieces meet, or None if both their formulas give it."""
        if before.is_continuous_at(root) and after.is_continuous_at(root):
            return None
        value = self._value_at(root.low) if root.is_rational else None
        if value is None:
            return sympy.nan
        given = as_function(Fraction(value.p, value.q))
        agree = all(root.is_root_of((x.values[0] - given).numer) for x in (before, after))
        return None if agree else value

    def _changes(self, before: Piece, after: Piece) -> dict[State, object]:
        """A best move at each state that best play can reach, if another has stopped being best."""
        graph, old, new = self.graph, before.claim, after.claim
        changes: dict[State, object] = {}
        reached, seen = [0], {0}
        for state in reached:
            links = [link for link, _ in new.strategies.links(state)]
            if state in new.strategies.mixtures:
                was, now = (claim.strategies.mixtures[state] for claim in (old, new))
                if [[*map(bool, side)] for side in was] != [[*map(bool, side)] for side in now]:
                    changes[graph.states[state]] = tuple(
                        {name: self.rules.expression(p) for name, p in zip(*side) if p}
                        for side in zip(graph.labels(state), now)
                    )
            elif graph.turn[state] > CHANCE:
                side, best = int(graph.turn[state]) - MAX, new.best_choices(state)
                links = [graph.links(state)[choice] for choice in best]
                if {*old.best_choices(state)} - {*best}:
                    changes[graph.states[state]] = graph.labels(state)[side][best[0]]
            reached += sorted(fresh := {*graph.target[links].tolist()} - seen)
            seen |= fresh
        return changes


def solution_at(game: Game, start: State, discount: Given, value: Given) -> Solution:
    """The game solved exactly, with `value` in place of its symbol."""
    point = evident(value)
    rules = Symbolic(game, point)
    factor = at(Symbolic(game).function("in the discount", discount), point)
    if not 0 <= factor <= 1:
        raise ValueError(f"at {point} the discount is not from 0 to 1")
    graph = explore(rules, [start], MAX_STATES, MAX_STATES, Progress(False))
    return Attempt(game, factor, 0, True, Progress(False))(graph.in_fractions(evident))


def _ends(between: tuple[Given, Given]) -> tuple[End, End]:
    try:
        low, high = between
        ends = [
            None if abs(end) in (inf, sympy.oo) else Root.rational(evident(end)) for end in between
        ]
    except (TypeError, ValueError):
        wanted = "two fractions, such as (0, 1), of which either may be infinite"
        raise ValueError(f"between must be {wanted}, not {named(between)}") from None
    if not low < high:
        raise ValueError(f"between must go upwards, not from {low} to {high}")
    return ends[0], ends[1]
