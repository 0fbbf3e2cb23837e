"""Games written out in full, and their solution by trying every pure strategy, in fractions."""

import itertools
import random
from fractions import Fraction

from chancegames.stochastic import paying

# Endless play is valued as the limit of a slight discount. This is slight enough to show no trace.
SLIGHT = Fraction(1, 10**250)


class Listed:
    """`rules[state]` is a turn and its payoff, moves, outcomes or table."""

    def __init__(self, rules, rewards=None):
        self.rules, self.rewards = rules, rewards or {}

    def __repr__(self):
        return f"Listed({self.rules}, {self.rewards})"

    def turn(self, state):
        return self.rules[state][0]

    def moves(self, state):
        return self.rules[state][1]

    outcomes = choices = payoff = moves

    def reward(self, state):
        return self.rewards.get(state, 0)


def random_game(seed, turns=("max", "min", "chance"), rewards=(0,), most=5):
    rng = random.Random(seed)
    inner, ends = rng.randint(1, most), rng.randint(1, 3)

    def states(count):
        return [rng.randrange(inner + ends) for _ in range(count)]

    rules = {inner + k: ("end", rng.randint(-2, 2)) for k in range(ends)}
    for state in range(inner):
        turn = rng.choice(turns)
        if turn == "chance":
            weights = [rng.randint(1, 3) for _ in range(rng.randint(1, 3))]
            chances = [Fraction(weight, sum(weights)) for weight in weights]
            rules[state] = turn, list(zip(chances, states(len(chances))))
        elif turn == "both":
            width = rng.randint(1, 3)
            rules[state] = turn, [states(width) for _ in range(rng.randint(2, 3))]
        else:
            rules[state] = turn, states(rng.randint(2, 3))
    return Listed(rules, {state: rng.choice(rewards) for state in rules})


def wild_game(seed, turns=("max", "min", "chance")):
    """A game with amounts from 1e-12 to 1e15 and rare events, and a discount that may be near 1."""
    rng = random.Random(f"wild {seed}")

    def amount():
        size = Fraction(10) ** rng.choice([-12, -6, 0, 0, 0, 6, 12, 15])
        return rng.choice([-1, 1]) * size * (1 - Fraction(rng.choice([0, 1, 3000]), 10**4))

    game = random_game(seed, turns)
    paying = rng.choice([0, 0, 0.3, 0.8])
    for state, (turn, listed) in game.rules.items():
        game.rewards[state] = amount() if rng.random() < paying else 0
        if turn == "end":
            game.rules[state] = turn, amount()
        elif turn == "chance":
            weights = [p / 10 ** rng.choice([0, 0, 6, 9, 13]) for p, _ in listed]
            game.rules[state] = (
                turn,
                [(w / sum(weights), to) for w, (_, to) in zip(weights, listed)],
            )
    return game, 1 - rng.choice([0, 0, 0, *(Fraction(1, 10**k) for k in (1, 6, 9, 12))])


def with_payments(game, seed, amounts):
    """The same game, in which some links pay. No two of a player's moves lead to one state."""
    rng = random.Random(f"paying {seed}")

    def priced(to):
        return paying(amount, to) if (amount := rng.choice(amounts)) else to

    for state, (turn, listed) in game.rules.items():
        if turn == "chance":
            listed = [(chance, priced(to)) for chance, to in listed]
        elif turn == "both":
            listed = [[*map(priced, row)] for row in listed]
        elif turn != "end":
            listed = [*map(priced, dict.fromkeys(listed))]
        game.rules[state] = turn, listed
    return game


def split(entry):
    return getattr(entry, "amount", 0), getattr(entry, "state", entry)


def steps(game, state, hers, its):
    """Each chance, payment and next state, under two strategies."""
    turn, listed = game.rules[state]
    if turn == "both":
        x, y = ([Fraction(p) for p in mixture[state]] for mixture in (hers, its))
        total = sum(x) * sum(y)
        listed = [(p * q / total, to) for p, line in zip(x, listed) for q, to in zip(y, line)]
    elif turn != "chance":
        chosen = (hers if turn == "max" else its)[state]
        listed = [(1, next(move for move in listed if split(move)[1] == chosen))]
    return [(chance, *split(entry)) for chance, entry in listed if chance]


def reachable(game):
    found = [0]
    for state in found:
        turn, listed = game.rules[state]
        if turn != "end":
            after = {"chance": [pair[1] for pair in listed if turn == "chance"]}.get(turn, listed)
            after = itertools.chain(*after) if turn == "both" else after
            found.extend({split(entry)[1] for entry in after} - set(found))
    return found


def pure_strategies(game, side):
    """Each gives a state to move to or, in a table, a mixture that is all on one choice."""
    options = {}
    for state in reachable(game):
        turn, listed = game.rules[state]
        if turn == side:
            options[state] = {split(move)[1] for move in listed}
        elif turn == "both":
            count = len(listed if side == "max" else listed[0])
            options[state] = [[int(i == k) for i in range(count)] for k in range(count)]
    return [dict(zip(options, picks)) for picks in itertools.product(*options.values())]


def worth(game, hers, its, discount):
    """Every state's total reward under two strategies, by Gaussian elimination."""
    states = reachable(game)
    rows = {}
    for state in states:
        turn, listed = game.rules[state]
        row = rows[state] = dict.fromkeys(states, Fraction(0))
        row[state], row["paid"] = Fraction(1), Fraction(game.reward(state))
        if turn == "end":
            row["paid"] += listed
            continue
        for chance, paid, to in steps(game, state, hers, its):
            row["paid"] += chance * paid
            row[to] -= chance * (1 - SLIGHT) * (1 if turn == "chance" else Fraction(discount))
    for state in states:
        lead = rows[state] = {k: entry / rows[state][state] for k, entry in rows[state].items()}
        for other in states:
            if other != state and (factor := rows[other][state]):
                rows[other] = {k: entry - factor * lead[k] for k, entry in rows[other].items()}
    return {state: rows[state]["paid"] for state in states}


def _each(choose, tables):
    tables = list(tables)
    return {state: choose(table[state] for table in tables) for state in tables[0]}


def secured(game, hers, discount=1):
    return _each(min, (worth(game, hers, its, discount) for its in pure_strategies(game, "min")))


def conceded(game, its, discount=1):
    return _each(max, (worth(game, hers, its, discount) for hers in pure_strategies(game, "max")))


def values(game, discount=1):
    """The value of each state of a game with no tables."""
    return _each(max, (secured(game, hers, discount) for hers in pure_strategies(game, "max")))


def strategies(game, found):
    """The two strategies of a solution, in the form that `worth` takes."""
    hers, its = {}, {}
    for state in reachable(game):
        if game.turn(state) == "both":
            hers[state], its[state] = found.strategy(state)
        elif game.turn(state) in ("max", "min"):
            (hers if game.turn(state) == "max" else its)[state] = found.strategy(state)
    return hers, its


def pays_one_way(game):
    """Whether all that is paid on the way, at states that can be reached, has one sign."""
    amounts = []
    for state in reachable(game):
        turn, listed = game.rules[state]
        if turn != "end":
            entries = [pair[1] for pair in listed] if turn == "chance" else listed
            amounts += [game.reward(state), *(split(entry)[0] for entry in entries)]
    return min(amounts) >= 0 or max(amounts) <= 0


def can_swing(game, discount):
    """Whether some best play has a mean total that never settles, as a game of turns can."""
    best = values(game, discount)
    for hers in pure_strategies(game, "max"):
        for its in pure_strategies(game, "min"):
            total = worth(game, hers, its, discount)
            for start in (s for s in best if abs(total[s] - best[s]) < 1e-100):
                mass, paid = {start: 1.0}, []
                for _ in range(600):
                    onward, mean = dict.fromkeys(best, 0.0), 0.0
                    for state in (s for s in mass if game.turn(s) != "end"):
                        kept = 1 if game.turn(state) == "chance" else float(discount)
                        for chance, amount, to in steps(game, state, hers, its):
                            mean += mass[state] * chance * (game.reward(state) + amount)
                            onward[to] += mass[state] * chance * kept
                    mass = onward
                    paid.append(mean)
                if min(paid[-60:]) < -1e-3 and max(paid[-60:]) > 1e-3:
                    return True
    return False
