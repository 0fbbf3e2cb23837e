"""What each playable needs to know, taken from the solvers."""

from typing import Any

from chancegames import lockedbox, showdown
from chancegames._arguments import whole
from chancegames.bearoff import (
    checkers_on,
    cube_action,
    mean_rolls,
    move_values,
    notation,
    one_sided,
    win_probability,
)
from chancegames.lockedbox import two_locks
from chancegames.playables.embedding import Playable

# Beyond this gap a float cannot tell p[n] from n/(n+1), nor 1 - q[n] from 1.
GAPS = 20
CHEST = ("chest.js", "chest.css")
BOARD = ("board.js", "board.css", "dice.js")

# A title, the points of the reader's checkers, those of the opponent's, and the roll.
PUZZLES = (
    ("A bird in the hand", (6, 4), (6,), (5, 2)),
    ("Two in the bush", (6, 3), (6, 5), (3, 1)),
    ("Nothing comes off", (6, 5), (6, 5), (4, 3)),
    ("One checker or both?", (6, 6), (6, 5), (4, 1)),
    ("A crowded board", (6, 5, 5, 3, 2), (5, 4, 4, 2, 1), (4, 1)),
    ("Time to spare", (6, 6, 6), (6, 6, 6, 5), (1, 1)),
    ("The same roll, in a hurry", (6, 6, 6), (6,), (1, 1)),
)


def boxes() -> Playable:
    """The locked boxes: take either side against the optimal opponent."""
    game = lockedbox.solve(digits=30)
    data = {
        "value": round(float(game.v(0)), 4),
        "p": [float(game.p(n)) for n in range(GAPS)],
        "q": [float(game.q(n)) for n in range(GAPS)],
    }
    invitation = (
        "play the locked boxes, as the player or the house, against an opponent who never errs"
    )
    return Playable("boxes", invitation, data, (*CHEST, "tally.js"))


def guess() -> Playable:
    """Guess v[0], to at most 60 digits, and watch the sequence leave the corridor."""
    invitation = "guess the value digit by digit, and watch each guess leave the corridor"
    return Playable("guess", invitation, None, ("fractions.js",))


def _decisions(game: showdown.Wheel, seat: int, level_with: int) -> dict[str, Any]:
    """A seat's choice on each first spin that leads, alone or level with `level_with` others."""
    cases = [(seat, s, s if level_with else 0, level_with or 1) for s in game.scores]
    options = [game.options(*case) for case in cases]
    return {
        "threshold": next(s for s, case in zip(game.scores, cases) if game.sticks(*case)),
        "stick": [round(float(option.stick), 6) for option in options],
        "spin": [round(float(option.spin), 6) for option in options],
    }


def wheel() -> Playable:
    """The wheel: take a seat and see what each decision cost, or set the thresholds."""
    data = {}
    for ties in showdown.TIES:
        game = showdown.solve(players=3, sectors=20, step=5, ties=ties)
        seats = [
            [_decisions(game, seat, k) for k in range(seat + 1 if ties == "spinoff" else 1)]
            for seat in range(game.players)
        ]
        # The first player's best threshold against each of the second player's.
        replies = [
            showdown.solve(ties=ties, thresholds=(None, s)).thresholds[0] for s in game.scores
        ]
        data[ties] = {"seats": seats, "replies": replies}
    invitation = "take a seat at the wheel, and learn what each of your decisions cost"
    return Playable("wheel", invitation, data, ("slider.css",))


def _needs(position: tuple[int, ...]) -> Any:
    """The chance of needing 0, 1, ... 6 rolls, when playing for the fewest."""
    table = one_sided(5)
    return table.distributions[table.index(position)][:7]


def _rounded(chances: Any) -> list[float]:
    return [round(float(chance), 4) for chance in chances]


def _puzzle(
    title: str, mine: tuple[int, ...], theirs: tuple[int, ...], roll: tuple[int, int]
) -> dict[str, Any]:
    position, opponent = checkers_on(*mine), checkers_on(*theirs)
    ranked = [
        {
            "after": after,
            "notation": notation(position, roll, after),
            "chance": float(chance),
            "rolls": round(float(mean_rolls(after)), 3),
            "within": _rounded(_needs(after).cumsum()),
        }
        for after, chance in move_values(position, opponent, roll).items()
    ]
    board = {"title": title, "mine": mine, "theirs": theirs, "roll": roll}
    return board | {"moves": ranked, "needs": _rounded(_needs(opponent))}


def bearoff() -> Playable:
    """Bear-off puzzles: make a move on the board, and compare it with the best."""
    return Playable(
        "bearoff",
        "solve bear-off puzzles on a board, and compare each of your moves with the best",
        [_puzzle(*puzzle) for puzzle in PUZZLES],
        BOARD,
    )


def pig(goal: int = 100) -> Playable:
    """Pig against the optimal opponent, with the price of each mistake. The page solves it."""
    invitation = "play Pig against an opponent who never errs, and see the price of each mistake"
    data = {"goal": whole("goal", goal, 2, 100)}
    return Playable("pig", invitation, data, ("dice.js", "plot.js"))


# The points of the side on roll, those of the other, the cube, and whether the reader is on roll.
CUBE_DECISIONS = (
    ((5, 2), (1,), "centre", True),
    ((6, 2), (1,), "centre", True),
    ((5, 1), (2,), "centre", False),
    ((5,), (1,), "centre", False),
    ((5, 2), (4,), "mine", True),
    ((5, 2), (6,), "mine", True),
)


def _double(on_roll: tuple[int, ...], other: tuple[int, ...], cube: str, hers: bool) -> Any:
    race = checkers_on(*on_roll), checkers_on(*other)
    action, wins = cube_action(*race, cube), win_probability(*race)
    taken = float(action.taken)
    worths = (min(taken, 1), float(action.no_double)) if hers else (-taken, -1)
    return {
        "mine": on_roll if hers else other,
        "theirs": other if hers else on_roll,
        "cube": cube,
        "onRoll": hers,
        "wins": round(float(wins if hers else 1 - wins), 6),
        "worths": [round(worth, 6) for worth in worths],
    }


def cube() -> Playable:
    """Six decisions with the doubling cube, and the price of each."""
    invitation = "make six decisions with the doubling cube, and see what each is worth"
    data = [_double(*decision) for decision in CUBE_DECISIONS]
    return Playable("cube", invitation, data, (*BOARD, "bearoff/rules.js"))


def locks() -> Playable:
    """Three boxes and two locks, against the optimal house."""
    excess = two_locks.excesses()
    table = [[round(excess[min(a, b), b], 9) for b in range(11)] for a in range(10)]
    invitation = "play at three boxes against a perfect house that locks two of them"
    return Playable("locks", invitation, table, (*CHEST, "tally.js"))
