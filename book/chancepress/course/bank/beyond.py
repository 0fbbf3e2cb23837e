"""Questions on Parts III and IV. Every computed number comes from the library."""

from fractions import Fraction

from chancegames import games, lockedbox, stochastic
from chancegames.lockedbox import replies
from chancegames.tables import percent
from chancepress.course.bank.questions import Variant, ask, once, varied

VALUE = float(lockedbox.solve(digits=20).v(0))


@varied(9, "What a failure proves", ["0.63", "0.62", "0.6245"])
def proves(guess: str) -> Variant:
    verdict = lockedbox.trial(guess).verdict
    hers, its = f"The player can guarantee {guess}", f"The house can hold her to {guess}"
    return ask(
        f"At the locked boxes, the guess {guess} fails {verdict}. What does that prove?",
        hers if verdict == "low" else its,
        "The failed sequence, with its last term repaired, is a card for that side.",
        [
            (its if verdict == "low" else hers, "The repair helps the other side's inequalities."),
            ("Nothing, since the guess is wrong", "Every failure proves a bound."),
        ],
    )


@varied(9, "Checking a card", [("1/2", "3/5"), ("2/3", "3/4"), ("3/4", "2/3")])
def card(price: str, chance: str) -> Variant:
    w, p = Fraction(price), Fraction(chance)
    return ask(
        f"A card prices level boxes at {w}. At a gap of 1, with one box empty, the house locks the emptier with chance {p}. What is her average fortune if she tries the fuller box?",
        str(p + (1 - p) * (1 + w)),
        "Either it opens on a dollar, or a dollar is banked and the boxes are level.",
        [
            (str(p + (1 - p) * w), "That forgets the dollar which is now in both boxes."),
            (
                str(1 - p + p * (1 + w)),
                "That is for a house which locks the fuller box with the given chance.",
            ),
            (str(p), "A locked lid does not end the game."),
        ],
    )


@varied(10, "The cost of a constant house", [0.5, 0.7, 0.4])
def constant(p: float) -> Variant:
    value, wins = (round(100 * float(x), 1) for x in (VALUE, replies.against_house(p).value))
    return ask(
        f"The locked boxes are worth {value} cents. A house that locks the emptier box with chance {p} at every gap pays {wins} to a best reply. How much less does it pay to the optimal player, who does not adapt?",
        f"{wins - value:.1f} cents",
        "Her optimal strategy wins the value from every house. It cannot be exploited, and does not exploit.",
        [
            ("No less", "An optimal strategy is not a best reply to a house that blunders."),
            (f"{value} cents", "That is all that it pays her."),
        ],
    )


@varied(10, "Climbing", [3, 4, 5])
def climbing(turn: int) -> Variant:
    game = lockedbox.solve(digits=20)
    return ask(
        f"Against the optimal house, she tries the emptier box until the gap is {turn}, which is worth {game.v(turn):.2f}. Empty boxes are worth {VALUE:.2f}. What is her chance of getting there?",
        percent(game.v(0) / game.v(turn), 0),
        "The chance times the prize is the value of the game, wherever she turns.",
        [
            (percent(Fraction(1, 2**turn), 0), "That is against a house which tosses a coin."),
            (percent(game.p(turn - 1), 0), "That is the chance of the last step alone."),
        ],
    )


@varied(11, "A change of currency", [2, 5, 10])
def currency(deposit: int) -> Variant:
    return ask(
        f"The locked-box game is worth {VALUE:.4f} dollars. What is it worth if every deposit is {deposit} dollars?",
        f"{deposit * VALUE:.2f}",
        "Count the money in deposits, and it is the old game.",
        [
            (
                f"{deposit - 1 + VALUE:.2f}",
                "The extra money is not banked. She may still open an empty box.",
            ),
            (f"{VALUE:.2f}", "The strategies are unchanged, but the prizes are not."),
            (
                f"{deposit / 2:.2f}",
                "That is all that she can guarantee by always trying the fuller box.",
            ),
        ],
    )


@varied(12, "The best average turn", [6, 8, 10])
def average_turn(faces: int) -> Variant:
    safe = sum(range(2, faces + 1))
    return ask(
        f"Pig is played with a die of {faces} faces, and a one loses the pot. At what pot does a further roll stop adding points on average?",
        str(safe),
        "The pot, lost on one face, must balance the total of all the others.",
        [
            (str(safe + 1), "The one adds nothing."),
            (
                f"{safe / (faces - 1):g}",
                "That is the average safe roll, which comes far more often than the loss.",
            ),
        ],
    )


@varied(12, "The smallest circle", [6, 4, 10])
def circle(faces: int) -> Variant:
    miss = Fraction(1, faces)
    return ask(
        f"Two players take turns with a die of {faces} faces, and the first to roll anything but a one wins. What is the first player's chance?",
        str(1 / (1 + miss)),
        "If she fails, her opponent stands where she stood.",
        [
            (str(1 - miss), "She can also win on a later turn."),
            (str(1 - miss + miss**2 * (1 - miss)), "That stops after her second turn."),
            ("1/2", "Going first is worth a great deal here."),
        ],
    )


@varied(13, "A leader", [(4, 10), (5, 20), (10, 25)])
def leader(seen: int, total: int) -> Variant:
    game = games.Secretary(total)
    return ask(
        f"Of {total} candidates in a random order, number {seen} is the best so far. What is the chance that she is the best of all?",
        percent(stochastic.solve(game, game.start).value_at((seen, "hired")), 0),
        "She is the best of all just when the best is among those already seen.",
        [
            (percent(Fraction(1, total), 0), "That was her chance before you saw that she leads."),
            (percent(Fraction(1, seen), 0), "That was her chance of being the best so far."),
        ],
    )


@varied(13, "The prisoner", [10, 20, 5])
def prisoner(nights: int) -> Variant:
    return ask(
        f"The prisoner runs with chance 1/{nights} each night. The sentry knows that, and has one flare. What chance of freedom does she guarantee?",
        percent(1 - Fraction(1, nights), 0),
        "He catches her only if she runs on the very night that he fires.",
        [
            (
                percent(Fraction(1, nights), 0),
                "She gets another chance on every night that she stays.",
            ),
            ("None, since he can wait for ever", "If he waits, she runs in the end."),
            ("100%", "No strategy guarantees that, though she can come as near as she likes."),
        ],
    )


@varied(13, "A bent coin", [4, 5, 10])
def bent_coin(tosses: int) -> Variant:
    p = Fraction(1, tosses)
    return ask(
        f"Two players take turns to toss a coin that comes up heads with chance {p}. The first to throw heads wins a dollar from the other. What is it worth to go first?",
        str(p / (2 - p)),
        "Her value r is p, less her opponent's r when she misses: r = p - (1 - p)r.",
        [
            (str(p), "That leaves out the games in which she misses."),
            (str(1 / (2 - p)), "That is her chance of winning. She pays when she loses."),
            ("0", "The first toss is hers."),
        ],
    )


IDEAS = [
    once(
        9,
        "Many digits",
        "Two runs at different precisions agree to fifty decimals. What follows?",
        "That rounding probably did not affect those decimals",
        "They may still share a mistake or an assumption.",
        {
            "That the fifty decimals which they share are proved correct": "Agreement is evidence, and not proof.",
            "That the game has a value": "No arithmetic can show that.",
        },
    ),
    once(
        9,
        "The player's extra step",
        "At the locked boxes, the player's card never lets her fortune fall on average. Why is that not yet a guarantee?",
        "Part of it is unpaid, and may never be paid",
        "Her lemma must show that the unpaid part dwindles.",
        {
            "The house might make use of the whole history of play": "The argument already covers every history.",
            "Her fortune can fall in a particular game": "A guarantee is only about the average.",
        },
    ),
    once(
        9,
        "An interval that straddles",
        "In interval arithmetic, a term's interval lies across the floor of the corridor. What should the program report?",
        "That it cannot tell",
        "More digits may settle it. A guess would lose the proof.",
        {
            "That the guess fails low": "The true term may be above the floor.",
            "Whatever the middle of the interval says": "The true term need not be near the middle.",
        },
    ),
    once(
        10,
        "Always the emptier box",
        "The optimal house makes both her choices equally good in every round. What does she average by always trying the emptier box?",
        "Nothing",
        "That box stays empty, and sooner or later it opens.",
        {
            f"{100 * VALUE:.0f} cents, like any other plan": "Indifference in each round says nothing about a prize that is put off for ever.",
            "An unlimited amount": "The fuller box grows without limit, but she never opens it.",
        },
    ),
    once(
        10,
        "Rounding to one",
        "The house rounds its chances to two decimals, so that at very wide gaps it always locks the emptier box. What can that cost?",
        "An unbounded amount",
        "She has a fixed chance of getting there, and can then climb as far as she likes.",
        {
            "Less than a cent, like the rounding": "A small error can be costly. Once a chance is rounded to 1, she climbs at no risk.",
            "Nothing, since such gaps are never reached": "A player who aims for them reaches them now and then.",
        },
    ),
    once(
        10,
        "Who can afford a coin",
        "At the locked boxes, which side loses more by tossing a coin in every round, against a best reply?",
        "The player",
        f"She loses {100 * (VALUE - replies.against_player(0.5).value):.0f} cents, and the house only {100 * (replies.against_house(0.5).value - VALUE):.0f}.",
        {
            "The house": "Its optimal chances are not far from a half at the gaps that matter most.",
            "Both lose the same, since the game is zero-sum": "These are two different games, with a different side blundering in each.",
        },
    ),
    once(
        11,
        "A discount",
        "At the locked boxes, a tenth of the prize is lost at each failure. Which fact about the game breaks?",
        "That money in both boxes is banked",
        "It shrinks while she plays, so more than the gap matters.",
        {
            "That the game has a value": "It still has one.",
            "None: every value is just multiplied by 0.9": "A long game is discounted more than a short one.",
        },
    ),
    once(
        11,
        "Three boxes",
        "With three boxes and one lock, each failure adds two dollars. Is the game worth more than with two boxes?",
        "No: she survives the first round less often",
        "Two games in three end at once, with nothing.",
        {
            "Yes, twice as much, since twice as much is added": "The money comes only when she finds the lock.",
            "It is worth the same": "The two effects do not cancel.",
        },
    ),
    once(
        11,
        "One equation, two games",
        "The original values also solve the equations of the game in which the locked box gains. What is that game worth, from empty boxes?",
        "Nothing",
        "The house locks the same box for ever.",
        {
            f"{100 * VALUE:.0f} cents, since the equations are the same": "Solving a game's equations is not solving the game.",
            "It has no value": "It has one: the least solution that is never negative.",
        },
    ),
    once(
        11,
        "Bounds that stay apart",
        "Payouts are never negative, and endless play pays nothing. Value iteration from zero and from a cap gives bounds that never meet. What do you know?",
        "The value is the limit of the lower bound",
        "That is what a later and later closing time gives.",
        {
            "The value is midway between them": "It can be at the very bottom.",
            "The program must be wrong": "A house that can keep play going can keep them apart.",
        },
    ),
    once(
        12,
        "Hold at 20",
        "Holding at 20 scores the most in an average turn of Pig. Why is it not the best strategy?",
        "The aim is to win, and the right risk depends on both scores",
        "A player who is far behind must gamble.",
        {
            "The best fixed pot is really 25": "No fixed pot is best.",
            "It is predictable, so the opponent can exploit it": "Every move is made in the open, and the best strategy is predictable too.",
        },
    ),
    once(
        12,
        "Why there is no order",
        "What stops us from working back through Pig one position at a time?",
        "Two positions can each lead to the other",
        "If both sides roll a one, they are back where they began.",
        {
            "It has infinitely many positions": "It has finitely many.",
            "A roll of the die cannot be known in advance": "The bear-off has dice too, and an order.",
        },
    ),
    once(
        12,
        "Why the guess settles",
        "Why does going round a circle in Pig shrink the error in a guess?",
        "The guess matters only if both turns end in a one",
        "So each trip multiplies the error by a probability.",
        {
            "The errors above and below the true value cancel out": "A guess that is too low stays too low.",
            "Each trip halves an interval": "That is bisection, which is not needed here.",
        },
    ),
    once(
        13,
        "What the solver cannot do",
        "Which of these games cannot be written for the general solver?",
        "One with hidden cards",
        "Both sides must know the state.",
        {
            "One in which both sides move at once": "That is a table of choices.",
            "One in which positions repeat": "It solves the positions of a circle together.",
            "One with a single player": "The other side just never gets a turn.",
        },
    ),
    once(
        13,
        "What a state holds",
        "You are writing the rules of a game of your own. What is it best for a state to record?",
        "Just what bears on the future",
        "Then two histories with the same future are solved only once.",
        {
            "Every move that has been made so far": "That works, but makes the game far larger than it need be.",
            "Only the score": "Whose turn it is, at least, affects what happens next.",
        },
    ),
    once(
        13,
        "Bounds that meet",
        "The solver's low and high are equal. What has that checked?",
        "That neither strategy can be beaten, in the game as written",
        "Each has been tried against a best reply.",
        {
            "That the rules of the game were written correctly": "It will solve the wrong game just as happily.",
            "That an iteration has stopped changing": "The bounds are guarantees, and are not read from a small last step.",
        },
    ),
]
