"""A thousand decimals of the game with two locks, by Newton's method and chapter 15's own check.

The edge has the corridor's prices, as theorem 15.2 allows. The peer is the chapter's sweeps,
which are timed beside it where they can finish.
"""

import sys
import time
from fractions import Fraction
from math import ceil, floor
from pathlib import Path

import nbformat
import numpy as np
from scipy.sparse import dok_array, identity
from scipy.sparse.linalg import splu

from chancegames.lockedbox.two_locks import onward
from chancegames.tables import cut

CHAPTER = Path(__file__).parents[2] / "book" / "chapters" / "15-two-locks.ipynb"
CELLS = {cell.id: cell.source for cell in nbformat.read(CHAPTER, 4).cells}
SLACK = 100  # units, by which each price stays clear of its inequality


class Quotient:
    """Enough of a Fraction to round, without the cost of cancelling. The check uses real ones."""

    def __init__(self, top, bottom):
        self.top, self.bottom = top, bottom

    def __floor__(self):
        return self.top // self.bottom

    def __ceil__(self):
        return -(-self.top // self.bottom)


def newton(names, card, slack):
    """Solve price = R + slack, with whole-number residuals and a Jacobian in floats."""
    inside = {at: k for k, at in enumerate(names["inside"])}
    chances = dok_array((len(inside), len(inside)))
    for at, k in inside.items():
        for chance, to in onward(*at):
            if to in inside:
                chances[k, inside[to]] += chance
    solve = splu((identity(len(inside)) - chances).tocsc()).solve
    while True:
        residuals = [floor(names["R"](card, *at)) + slack - card[at] for at in inside]
        if (largest := max(map(abs, residuals))) < SLACK // 2:
            return card
        shift = max(0, largest.bit_length() - 60)
        for at, step in zip(inside, solve(np.array([r >> shift for r in residuals], float))):
            card[at] += round(step) << shift


def two_boxes(names, start, rounding, gaps):
    """Bounds on the e_n. Each rises with its neighbours, so a list stays on the side it starts."""
    dollar = names["DOLLAR"]

    def update(e, n):
        if n == 0:
            return rounding(Quotient(dollar + e[1], 2))
        x, y = e[n - 1], dollar + e[n + 1]
        return rounding(Quotient(x * y, n * dollar + x + y))

    return names["sweep"](dict.fromkeys(range(gaps + 1), start), range(gaps), update)


def cards(places, A, B, by_sweeps):
    names = {"PLACES": places, "Fraction": Fraction if by_sweeps else Quotient}
    for cell in "table", "sweep":
        exec(CELLS[cell], names)
    below, above = two_boxes(names, 0, floor, 2 * B), two_boxes(names, names["DOLLAR"], ceil, 2 * B)
    positions = [(a, b) for a in range(A + 1) for b in range(a, B + 1)]
    inside = [(a, b) for a, b in positions if a < A and b < B]
    L = {(a, b): below[a] for a, b in positions}
    U = {(a, b): above[a] + above[b] for a, b in positions}
    names |= {"L": L, "U": U, "inside": inside}
    if by_sweeps:
        names["sweep"](L, inside, names["her_price"])
        names["sweep"](U, inside, lambda U, at: ceil(names["R"](U, *at)))
    else:
        U |= {at: L[at] for at in inside}
        newton(names, L, -SLACK)
        newton(names, U, SLACK)
    names["Fraction"] = Fraction
    exec(CELLS["holds"], names)
    low, high = (cut(Fraction(card[0, 0], names["DOLLAR"]), places) for card in (L, U))
    if not names["cards_hold"](L, U, inside) or low != high:
        sys.exit(f"the cards do not prove {places} decimals")
    return low, len(positions)


def timed(*settings):
    start = time.perf_counter()
    low, prices = cards(*settings)
    seconds = time.perf_counter() - start
    method = "sweeps" if settings[-1] else "Newton"
    print(f"{settings[0]} decimals by {method}: {prices:,} prices, {seconds:.1f} s, ...{low[-20:]}")
    return seconds


if __name__ == "__main__":
    print(f"{timed(100, 18, 56, True) / timed(100, 18, 56, False):.1f}x faster")
    if "--thousand" in sys.argv:  # which takes minutes
        timed(1000, 46, 360, False)
