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
    """Follow the probability forwards, a round at a time."""
    invitation = "advance the rounds, and watch probability drain into the two distributions"
    return Playable("flow", invitation, boxes().data, (*CHEST, "plot.js"))


def prices() -> Playable:
    """Edit a card, and have it checked in exact fractions."""
    cards = {
        "house": [("5/8", "1/2"), ("5/4", "3/5"), ("25/12", "2/3"), ("37/12", "0")],
        "player": [("8/13", "1/2"), ("16/13", "5/21"), ("2", "0"), ("3", "0")],
    }
    invitation = "edit a card, and see which price gives way or what it proves"
    data = cards | {"value": boxes().data["value"]}
    return Playable("prices", invitation, data, (*CHEST, "fractions.js"))


def exploit() -> Playable:
    """Set a house's chances at the first three gaps, and meet the best reply."""
    invitation = "write a strategy for the house, and watch the best reply exploit it"
    return Playable("exploit", invitation, {"p": boxes().data["p"]}, (*STAGE, *SLIDER))


def rules() -> Playable:
    """Slide the deposit, the discount or the number of boxes, and watch that game played."""
    invitation = "change each of three rules, and watch the new game played beside its fair fee"
    return Playable("rules", invitation, None, (*STAGE, "slider.css"))
