"""Games that a student might write in her first hour. Each has about `size` states."""

from math import isqrt

from chancegames.stochastic import paying


class Ruin:
    """Stake a dollar at a time from halfway, until she has nothing or the goal."""

    def __init__(self, size, chance=0.4):
        self.goal, self.chance, self.start = size, chance, size // 2

    def turn(self, purse):
        return "chance" if 0 < purse < self.goal else "end"

    def outcomes(self, purse):
        return [(self.chance, purse + 1), (1 - self.chance, purse - 1)]

    def payoff(self, purse):
        return int(purse == self.goal)


class TwoCoins:
    """The same from 5 dollars, on a coin of her choice. A wall at 0 sends her back to 1."""

    start = (5, None)

    def __init__(self, size, wall=False):
        self.goal, self.floor = size // 3, -1 if wall else 0

    def turn(self, state):
        purse, coin = state
        return "chance" if coin else "max" if self.floor < purse < self.goal else "end"

    def moves(self, state):
        return [(state[0], 0.4), (state[0], 0.6)]

    def outcomes(self, state):
        purse, coin = state
        return [(coin, (purse + 1, None)), (1 - coin, (abs(purse - 1), None))]

    def payoff(self, state):
        return int(state[0] == self.goal)


class RockPaperScissors(Ruin):
    """For a dollar a round, until one is ruined."""

    def turn(self, purse):
        return "both" if 0 < purse < self.goal else "end"

    def choices(self, purse):
        return [[purse + (i - j + 1) % 3 - 1 for j in range(3)] for i in range(3)]


class Queue:
    """Serve slowly for nothing, or quickly at a cost. Each customer who waits costs too."""

    start, discount = (0, 0), 0.999

    def __init__(self, size):
        self.room = size // 3

    def turn(self, state):
        return "chance" if state[1] else "max"

    def moves(self, state):
        waiting = state[0]
        return [paying(-waiting, (waiting, 0.3)), paying(-waiting - 20, (waiting, 0.55))]

    def outcomes(self, state):
        waiting, served = state
        more, fewer = min(waiting + 1, self.room), max(waiting - 1, 0)
        return [(0.4, (more, 0)), (served, (fewer, 0)), (0.6 - served, (waiting, 0))]


class Stock:
    """Order 0, 2 or 5 each day, sell what is asked for, and pay to store the rest."""

    start, discount = (0, False), 0.99

    def __init__(self, size):
        self.room = size // 2

    def turn(self, state):
        return "chance" if state[1] else "max"

    def moves(self, state):
        orders = (n for n in (0, 2, 5) if state[0] + n <= self.room)
        return [paying(-2 * n - 3 * (n > 0), (state[0] + n, True)) for n in orders]

    def outcomes(self, state):
        sold = [min(state[0], asked) for asked in range(4)]
        return [(0.25, paying(5 * n - (state[0] - n) / 10, (state[0] - n, False))) for n in sold]


class Casino:
    """Stake 1, 2 or 10 dollars on red, from halfway to the goal."""

    def __init__(self, size):
        self.goal = size // 4
        self.start = (self.goal // 2, 0)

    def turn(self, state):
        purse, stake = state
        return "chance" if stake else "max" if 0 < purse < self.goal else "end"

    def moves(self, state):
        purse = state[0]
        return [(purse, n) for n in (1, 2, 10) if n <= min(purse, self.goal - purse)]

    def outcomes(self, state):
        purse, stake = state
        return [(18 / 37, (purse + stake, 0)), (19 / 37, (purse - stake, 0))]

    def payoff(self, state):
        return int(state[0] == self.goal)


class Wind:
    """Two sides pull a counter about a board by turns, and then the wind blows it, mostly east.

    "max" is paid the share of the way north at which it leaves the board.
    """

    def __init__(self, size):
        self.side = isqrt(size // 3)
        self.start = (self.side // 4, self.side // 2, "max")

    def turn(self, state):
        x, y, turn = state
        return turn if 0 < x < self.side and 0 < y < self.side else "end"

    def moves(self, state):
        x, y, turn = state
        after = "min" if turn == "max" else "chance"
        return [(x + dx, y + dy, after) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))]

    def outcomes(self, state):
        x, y, _ = state
        gusts = (0.4, 1, 0), (0.1, -1, 0), (0.25, 0, 1), (0.25, 0, -1)
        return [(chance, (x + dx, y + dy, "max")) for chance, dx, dy in gusts]

    def payoff(self, state):
        x, y, _ = state
        return y / self.side + (x == 0) / 2


class Pursuit:
    """A cat and a mouse move at once along a corridor. Each round that the mouse lasts costs 1."""

    discount = 0.95

    def __init__(self, size):
        self.last = isqrt(2 * size)
        self.start = (0, self.last // 2)

    def turn(self, state):
        cat, mouse = state
        return "end" if cat == mouse else "both"

    def choices(self, state):
        cat, mouse = state
        cats = [min(max(cat + step, 0), self.last) for step in (-1, 0, 1, 2)]
        mice = [min(max(mouse + step, 0), self.last) for step in (-1, 0, 1)]
        return [[(min(a, b), max(a, b)) for b in mice] for a in cats]

    def reward(self, state):
        return -1

    def payoff(self, state):
        return 0


class Consensus:
    """Three processes push a shared counter with coins, in an order that "min" chooses.

    It is the shape of Aspnes and Herlihy's protocol: one large component, full of ties. A process
    tosses (0), adds (1) or subtracts (2), and looks (3), until it has decided low (4) or high (5).
    """

    def __init__(self, size):
        self.barrier = max(size // 640, 1)
        self.start = (0, (0, 0, 0), None)

    def turn(self, state):
        _, stages, tossing = state
        return "end" if min(stages) > 3 else "min" if tossing is None else "chance"

    def _with(self, state, k, stage, step=0):
        counter, stages, _ = state
        return counter + step, (*stages[:k], stage, *stages[k + 1 :]), None

    def moves(self, state):
        counter, stages, _ = state
        seen = 4 if counter <= -self.barrier else 5 if counter >= self.barrier else 0
        return [
            [
                (counter, stages, k),
                self._with(state, k, 3, 1),
                self._with(state, k, 3, -1),
                self._with(state, k, seen),
            ][stage]
            for k, stage in enumerate(stages)
            if stage < 4
        ]

    def outcomes(self, state):
        return [(0.5, self._with(state, state[2], stage)) for stage in (1, 2)]

    def payoff(self, state):
        return int(state[1] == (5, 5, 5))


FAMILY = [Ruin, TwoCoins, RockPaperScissors, Queue, Stock, Casino, Wind, Pursuit, Consensus]
