"""Diagrams to operate. Each makes the one point of its chapter."""

from chancegames import lockedbox
from chancegames.playables.embedding import Playable
from chancegames.playables.games import CHEST, boxes

SLIDER = ("slider.js", "slider.css")
STAGE = (*CHEST, "stage.js", "plot.js", "boxes/rules.js")
LEAVES = [50, 10, 60, 30, 80, 20, 90, 70, 75, 65, 95, 85]  # four to a move, two to a toss


def pruning() -> Playable:
    """Turn over the leaves of a small tree, in any order, until the best move is certain."""
    invitation = "turn over the leaves of a small tree, and watch its branches wither"
    return Playable("pruning", invitation, LEAVES, CHEST)


def indifference() -> Playable:
    """Slide p and q at one gap, with the true values of its neighbours."""
    game = lockedbox.solve(digits=20)
    data = {
        name: [round(float(at(n)), 10) for n in range(5)]
        for name, at in {"v": game.v, "p": game.p, "q": game.q}.items()
    }
    invitation = "level two balances, so that neither side cares what the other does"
    return Playable("indifference", invitation, data, (*CHEST, *SLIDER))


def paths() -> Playable:
    """Play games as paths of the gap, until their mean length is known not to be two."""
    invitation = "set games walking, until you can tell whether they average two rounds"
    return Playable("paths", invitation, boxes().data, (*STAGE, "tally.js"))


def flow() -> Playable:
    """Say where the probability will go, and then watch it poured."""
    invitation = "say where the probability will go, and then watch it drain"
    return Playable("flow", invitation, boxes().data, (*CHEST, "plot.js"))


def prices() -> Playable:
    """Write a card a gap at a time, and have it checked in exact fractions."""
    invitation = "write a card of your own, a gap at a time, and see what it proves"
    return Playable("prices", invitation, None, (*CHEST, *SLIDER, "fractions.js", "guess/rules.js"))


def exploit() -> Playable:
    """Set a house's chances at the first three gaps, and meet the best reply."""
    invitation = "write a strategy for the house, and watch the best reply exploit it"
    borrows = (*STAGE, *SLIDER, "fractions.js")
    return Playable("exploit", invitation, {"p": boxes().data["p"]}, borrows)


def rules() -> Playable:
    """Slide the deposit, the discount or the number of boxes, and watch that game played."""
    invitation = "change each of three rules, and watch the new game played beside its fair fee"
    return Playable("rules", invitation, None, (*STAGE, "slider.css"))
