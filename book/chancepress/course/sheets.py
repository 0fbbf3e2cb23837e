"""One-page sheets for the classroom games. They give the rules, and none of the answers."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from pathlib import Path

from reportlab.graphics.shapes import Circle, Drawing, Polygon, Rect, String
from reportlab.lib.colors import HexColor, white
from reportlab.platypus import Flowable

from chancegames import bearoff, lockedbox
from chancegames.reals import exact
from chancegames.style import GREY, PALE
from chancepress.course import sheet_layout
from chancepress.course.sheet_layout import (
    FONT,
    formula,
    grid,
    heading,
    room,
    side_by_side,
    text,
    title,
)

__all__ = ["NAMES", "write"]

_FACES = range(1, 7)
_READINGS = [10 * red + blue for red in _FACES for blue in _FACES]
_BOX_RULES = (
    "Both boxes start empty. The house secretly locks one, and the player tries one. If it opens, "
    "she wins what is in it and the game ends. If it is locked, the house adds a dollar to the "
    "other box, and both choose again. The gap is the difference between the two amounts."
)


def _dice_showdown() -> list[Flowable]:
    records = ["First player's first throw", "Stuck or threw again?", "Her score", "Second's score"]
    working = ["Pairs that fail, out of 36", "Sticking wins, out of 216"]
    working += ["Throwing again wins, out of 216", "Better choice"]
    return [
        *title("The dice showdown", "one die"),
        heading("Rules"),
        text(
            "The first player throws the die, and either sticks or throws once more and adds the "
            "two. A total above 6 is out. The second player then does the same. The higher score "
            "wins, and a tie goes to the first player. If the first player is out, the second wins."
        ),
        heading("Predict"),
        text("Going first, I would stick on ____ or more. The better seat is ________."),
        heading("Play"),
        text("Play twelve games, changing seats after each."),
        grid([["Game", *range(1, 13)], *([r] for r in [*records, "Winning seat"])], 1.8, 0.34),
        heading("Work backwards"),
        text(
            "Start at the end. If the first player finishes on x, how many of the second player's "
            "36 pairs of throws fail to beat it? (Imagine that she always throws twice, and "
            "ignores the second throw if the first has won.) Use that row to fill in the next two."
        ),
        grid([["x", *_FACES], *([row] for row in working)], 2.4, 0.42),
        text("The first player should stick on ____ or more, and wins with probability ________."),
        heading("If you finish early"),
        text("What changes if a tie goes to the second player?"),
    ]


def _frame(width: float, height: float, below: float = 0) -> Drawing:
    outline = Rect(0, below, width, height, fillColor=None, strokeColor=HexColor(GREY))
    return Drawing(width, height + below, outline)


def _home_board(position: Sequence[int]) -> Drawing:
    """Six points, with rings where the counters start."""
    width, height, below = 39, 88, 14
    board = _frame(6 * width, height, below)
    for place, point in enumerate(reversed(_FACES)):
        x = (place + 0.5) * width
        corners = [x - width / 2, below, x + width / 2, below, x, below + height - 7]
        board.add(Polygon(corners, fillColor=HexColor(PALE), strokeWidth=0.3))
        board.add(String(x, 2, str(point), fontName=FONT, textAnchor="middle"))
        for level in range(position[point - 1]):
            board.add(Circle(x, below + 19 + 35 * level, 16.5, fillColor=white))
    return board


def _counters(position: Sequence[int]) -> str:
    points = [str(point) for point in reversed(_FACES) for _ in range(position[point - 1])]
    return ("a counter on " if len(points) == 1 else "counters on ") + " and ".join(points)


def _bearing_off() -> list[Flowable]:
    start = bearoff.checkers_on(6, 4, 3)
    moves = [_counters(after) for after in bearoff.moves(bearoff.checkers_on(6, 4), (5, 2))]
    squares = ["Your opponent, with one on 6", *(f"You, with {move}" for move in moves)]
    rolls: list[Sequence[object]] = [["", *_FACES], *([face] for face in _FACES)]
    return [
        *title("Bearing off", "two dice, and six counters that fit the rings"),
        heading("Rules"),
        text(
            "Take turns to roll two dice. Each die moves one of your counters down by that many "
            "points, and one that lands exactly on 0 is off. It may go past 0 only if you have "
            "none on a higher point. Play the dice in either order, on one counter or two, and "
            "play a double four times. The first to take all three off wins. Take turns to start."
        ),
        heading("Play"),
        text("Put counters on the rings. Play four races, and note any roll that made you think."),
        side_by_side({name: _home_board(start) for name in ("You", "Your opponent")}),
        heading("A decision"),
        text(
            "You have counters on 6 and 4, your opponent has one on 6, and you roll 5-2. Would you "
            f"leave yourself {moves[0]}, or {moves[1]}? Choose now. Then, in each square, shade "
            "the rolls that would finish the race."
        ),
        side_by_side({name: grid(rolls, 0.27, 0.27, width=7 * 0.27) for name in squares}),
        text(f"Chance of winning with {moves[0]}: ________ With {moves[1]}: ________"),
        text("Why need you look no further ahead than these three squares?"),
    ]


def _locked_boxes() -> list[Flowable]:
    locks = ["", "House locks fuller", "House locks emptier"]
    return [
        *title("The locked boxes", "a coin each, and counters or a pencil"),
        heading("Rules"),
        text(
            f"{_BOX_RULES} To choose, each of you hides a coin, heads up for the left box and "
            "tails up for the right. Show them together: if they match, the lid is locked."
        ),
        side_by_side({name: _frame(200, 84) for name in ("Left box (heads)", "Right box (tails)")}),
        heading("Predict"),
        text("A fair price for one game is ________ cents."),
        heading("Play"),
        text("Play ten games, then change sides and play ten more."),
        *(
            grid([["Game", *range(first, first + 10)], ["Rounds"], ["Dollars won"]], 1.2, 0.27)
            for first in (1, 11)
        ),
        text("Make a tally mark for each round in which the boxes differ by exactly one dollar."),
        grid([locks, ["Player tries fuller"], ["Player tries emptier"]], 1.8, 0.33),
        heading("Now announce your plan"),
        text(
            "The player promises always to try the fuller box. What should the house do? Next, the "
            "house promises always to lock the fuller box. What should the player do? Try each."
        ),
    ]


def _x(index: object) -> str:
    return f"<i>x<sub>{index}</sub></i>"


def _corridor() -> list[Flowable]:
    here, ceiling = _x("n"), f"1 + {_x('n−1')}"
    header = ["Interval", "Die", "Guess", *map(_x, range(1, 6)), "Fails"]
    return [
        *title("Down the corridor", "one die and a calculator"),
        heading("The recursion"),
        text("A guess <i>x</i> at the value of the locked boxes starts a sequence:"),
        formula(f"{_x(0)} = <i>x</i>, &nbsp; {_x(1)} = 2<i>x</i>,"),
        formula(f"{_x('n+1')} = {here} ({ceiling} − <i>n</i>) / ({ceiling} − {here})."),
        text(
            f"It fails low at step <i>n</i> if {here} ≤ <i>n</i>, and high if {here} ≥ {ceiling}."
        ),
        heading("Rules"),
        text(
            "Start with the interval from 0.5 to 0.75, and take turns. Throw the die: if it shows "
            "d, your guess is d sevenths of the way across the interval, to four decimals. Run it "
            "until it fails, while your partner checks. Keep every digit in the calculator, though "
            "you write down only four decimals. A guess that fails low becomes the bottom of the "
            "interval, and one that fails high becomes the top. After six turns, the pair with the "
            "narrowest interval wins."
        ),
        grid([header, ["0.5 to 0.75"], *[[]] * 5], 1.35, 0.42),
        heading("Afterwards"),
        text("The value of the game is between __________ and __________."),
        text("Without the die, where in the interval would you guess, and why?"),
        room(0.5),
        text("Would a calculator with more digits have kept any of your guesses in the corridor?"),
    ]


def _reading(chance: Fraction) -> int:
    """The highest reading of two dice that counts as a success, to the nearest 36th."""
    return _READINGS[round(len(_READINGS) * chance) - 1]


def _perfect_house() -> list[Flowable]:
    game, gaps = lockedbox.solve(), range(12)
    plans = ["A. Always try the fuller", "B. Always toss the coin", "C. Always try the emptier"]
    return [
        *title("Beat the perfect house", "two dice that you can tell apart, and a coin"),
        heading("Rules"),
        text(_BOX_RULES),
        heading("The house's card"),
        text(
            "Throw the dice out of sight, and read them in a fixed order as a two-digit number, "
            "from 11 to 66. Lock the emptier box if that is at most the number on the card, and "
            "otherwise the fuller. With level boxes, call the left one emptier. The card is the "
            "optimal strategy to the nearest 36th. Past its end, use the last entry."
        ),
        grid([["Gap", *gaps], ["At most", *(_reading(exact(game.p(n))) for n in gaps)]], 1.0),
        heading("Predict"),
        text(
            "The optimal house makes the player's two choices equally good at every gap. Each plan "
            "below therefore makes a best move in every round. Which wins most? ________"
        ),
        heading("Play"),
        text(
            "Play six games with each plan, taking turns to be the house. With level boxes, toss "
            "the coin. Write each result as dollars won / rounds played."
        ),
        grid([["Game", *_FACES, "Dollars"], *([plan] for plan in plans)], 1.9, 0.45),
        text("Pool your results with the class."),
        grid([["Plan", "A", "B", "C"], ["Dollars per game"], ["Longest game"]], 1.9),
        text("Do the results agree with your prediction? If not, why not?"),
    ]


def _promises() -> list[Flowable]:
    high, low = lockedbox.trial("5/8").values, lockedbox.trial("8/13").values
    p = [high[n] / high[n + 1] for n in (1, 2)]
    q = 1 - low[1] / (1 + low[0])
    cards: list[list[object]] = [
        ["Gap", 0, 1, 2, "3 or more"],
        ["House locks the emptier box", "coin", *p, "never"],
        ["Player tries the emptier box", "coin", q, "never", "never"],
    ]
    prices: list[list[object]] = [
        ["Gap", *range(5)],
        ["Price", *high[:3], 1 + high[2], 2 + high[2]],
    ]
    return [
        *title("Two promises", "two dice that you can tell apart, and a coin"),
        heading("Rules"),
        text(_BOX_RULES),
        heading("The cards"),
        text(
            f"The house promises that against its card nobody can average more than {high[0]} of a "
            f"dollar. The player promises that with hers she averages at least {low[0]} against "
            "anybody. Each card came from a wrong guess."
        ),
        grid(cards, 2.3),
        text(
            f"For {p[0]}, throw one die until it is not a 6: then 1 to 3 means yes. For {p[1]}, "
            f"1 to 4 means yes. For {q}, throw both until the first is no higher than the second: "
            "it is yes if the first is a 1 and the second is not."
        ),
        heading("Play"),
        text(
            "One of you follows a card, and the other may use any cunning to break its promise. "
            "Play eight games against each card. Throw and toss out of sight, and show choices "
            "together."
        ),
        grid([["Game", *range(1, 9), "Mean"], ["House's card"], ["Player's card"]], 1.3, 0.33),
        heading("Prove it"),
        text(
            "No number of games could settle it. Instead, price each gap as below, and let a "
            "position cost its smaller amount plus the price of its gap. Against the house's card, "
            "starting with one box empty, what is the player's average fortune (her winnings, or "
            "the cost of her new position) after one more round?"
        ),
        grid([*prices, ["She tries the fuller"], ["She tries the emptier"]], 1.9, 0.33),
    ]


_SHEETS: dict[str, Callable[[], list[Flowable]]] = {
    "dice-showdown": _dice_showdown,
    "bearing-off": _bearing_off,
    "locked-boxes": _locked_boxes,
    "corridor": _corridor,
    "perfect-house": _perfect_house,
    "promises": _promises,
}
NAMES = tuple(_SHEETS)


def write(directory: Path) -> None:
    """Write each sheet to `directory` as NAME.pdf."""
    directory.mkdir(parents=True, exist_ok=True)
    for name, sheet in _SHEETS.items():
        sheet_layout.write(directory / f"{name}.pdf", sheet())
