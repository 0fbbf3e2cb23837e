"""Games whose chance `p` may be a number or a symbol."""

from chancegames import games


class Tennis:
    start = (0, 0)

    def __init__(self, p):
        self.p = p

    def turn(self, score):
        return "end" if max(score) >= 4 and abs(score[0] - score[1]) >= 2 else "chance"

    def outcomes(self, score):
        a, b = score
        after = [(3, 3) if point == (4, 4) else point for point in ((a + 1, b), (a, b + 1))]
        return zip((self.p, 1 - self.p), after)

    def payoff(self, score):
        return int(score[0] > score[1])


class BentPot(games.PotLuck):
    def __init__(self, p):
        super().__init__()
        self.p = p

    def outcomes(self, state):
        (_, four), (_, none) = super().outcomes(state).values()
        return [(self.p, four), (1 - self.p, none)]


class Gambler:
    """She stakes any whole amount at even money, until she has nothing or the goal."""

    def __init__(self, p, purse=3, goal=10):
        self.p, self.start, self.goal = p, (purse, 0), goal

    def turn(self, state):
        purse, stake = state
        return "chance" if stake else "max" if 0 < purse < self.goal else "end"

    def moves(self, state):
        purse = state[0]
        return {stake: (purse, stake) for stake in range(1, min(purse, self.goal - purse) + 1)}

    def outcomes(self, state):
        purse, stake = state
        return [(self.p, (purse + stake, 0)), (1 - self.p, (purse - stake, 0))]

    def payoff(self, state):
        return int(state[0] == self.goal)


class Piglet(games.Pig):
    """Neller and Presser's Pig with a coin. She may hold after any head."""

    start = ("max", 0, 0, 0, True)

    def __init__(self, p, goal):
        self.p, self.goal = p, goal

    def moves(self, state):
        toss, (other, theirs, mine, *_) = super().moves(state)
        return {"toss": toss, "hold": (other, theirs, mine, 0, True)}

    def outcomes(self, state):
        side, mine, theirs, pot, _ = state
        other = "min" if side == "max" else "max"
        heads, tails = (side, mine, theirs, pot + 1, False), (other, theirs, mine, 0, True)
        return [(self.p, heads), (1 - self.p, tails)]
