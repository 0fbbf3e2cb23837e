"""Backward induction for any number of seats."""

from fractions import Fraction

import pytest

from chancegames import showdown, stochastic
from chancegames.stochastic import paying
from support.small_games import Listed


class Seats(Listed):
    def reward(self, state):
        return self.rewards.get(state, (0, 0))


class Wheel:
    """A state is the seat to play, the best score, its holder, her own score and her stage."""

    start = (0, 0, None, 0, "first")

    def __init__(self, players, sectors):
        self.players, self.sectors = players, sectors

    def turn(self, state):
        seat, *_, stage = state
        return "end" if seat == self.players else seat if stage == "choosing" else "chance"

    def done(self, state, score):
        seat, best, leader, *_ = state
        ahead = best < score <= self.sectors
        return seat + 1, score if ahead else best, seat if ahead else leader, 0, "first"

    def outcomes(self, state):
        for spin in range(1, self.sectors + 1):
            after = (*state[:3], spin, "choosing")
            yield (
                1 / self.sectors,
                after if state[4] == "first" else self.done(state, state[3] + spin),
            )

    def moves(self, state):
        spin = {"spin": (*state[:4], "second")}
        return {"stick": self.done(state, state[3])} | spin if state[3] > state[1] else spin

    def payoff(self, state):
        return tuple(int(seat == state[2]) for seat in range(self.players))


@pytest.mark.parametrize(("players", "sectors"), [(1, 5), (2, 20), (3, 20), (5, 7)])
def test_the_wheel_has_the_librarys_fractions(players, sectors):
    found = stochastic.backward_induction(Wheel(players, sectors), Wheel.start)
    assert found.values == showdown.solve(players, sectors).wins
    assert found.chance_of(lambda state: state[::2] == (players, 0, "first")) == found.values[0]


def test_the_second_seats_options_and_its_row():
    found = stochastic.backward_induction(Wheel(3, 20), Wheel.start)
    state = 1, 0, None, 11, "choosing"
    assert tuple(found.options(state)[1]) == showdown.solve().options(seat=1, first=55)
    assert [*found.row(state)[["turn", "move", "value"]]] == [1, "stick", found.values_at(state)]
    assert stochastic.describe(Wheel(3, 4), Wheel.start).payoffs == (0, 1)


def test_an_indifferent_seat_takes_the_first_move_and_payments_add_up():
    rules = {"b": ("end", (1, 5)), "c": ("end", (0, 0)), "a": (0, ["b", paying((1, 0.25), "c")])}
    assert stochastic.backward_induction(Seats(rules), "a").values == (1, 5)
    rules["a"][1].reverse()
    found = stochastic.backward_induction(Seats(rules, {"a": (2, 2), "c": (0, 1)}), "a")
    assert (found.values, found.strategy("a")) == ((3, Fraction(13, 4)), "c")


def test_depth_is_no_limit():
    rules = {
        k: (k % 2, {"take": paying((k % 2, 1 - k % 2), -1), "pass": k + 1}) for k in range(9000)
    }
    rules |= {9000: ("end", (7, 7)), -1: ("end", (0, 0))}
    assert stochastic.backward_induction(Seats(rules), 0).values == (7, 7)


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ((2, ["b"]), "seats 0 to 1"),
        ((-1, ["b"]), "a seat from 0"),
        (("max", ["b"]), "use stochastic.solve"),
        (("end", 1), "a number for each seat"),
        (("end", (1, 2, 3)), "paid to 3 seats"),
        (("end", (1, 2**0.5)), "has been rounded"),
        ((0, [paying(1, "b")]), "a number for each seat"),
    ],
)
def test_a_fault_names_its_state(rule, words):
    with pytest.raises((TypeError, ValueError), match=words) as refusal:
        rules = {"a": (0, ["b", "odd"]), "b": ("end", (0, 0)), "odd": rule}
        stochastic.backward_induction(Seats(rules), "a")
    assert "'odd'" in str(refusal.value)


class Truel:
    """Three shoot in turn, until one is left. A state is who is alive, whose turn, and the aim."""

    start, skill = ((0, 1, 2), 0, "choose"), (Fraction(1, 3), Fraction(2, 3), 1)

    def turn(self, state):
        alive, seat, aim = state
        return "end" if len(alive) == 1 else seat if aim == "choose" else "chance"

    def next(self, alive, seat):
        return alive, next(k for k in (*alive, *alive) if k > seat or max(alive) <= seat), "choose"

    def moves(self, state):
        alive, seat, _ = state
        return {k: (alive, seat, k) for k in alive if k != seat} | {"air": self.next(alive, seat)}

    def outcomes(self, state):
        alive, seat, aim = state
        hit = self.next(tuple(k for k in alive if k != aim), seat)
        return [(self.skill[seat], hit), (1 - self.skill[seat], self.next(alive, seat))]

    def payoff(self, state):
        return tuple(int(k in state[0]) for k in range(3))


def test_the_worst_shot_in_a_truel_fires_into_the_air():
    found = stochastic.backward_induction(Truel(), Truel.start)
    assert found.values == (Fraction(25, 63), Fraction(8, 21), Fraction(2, 9))
    assert found.best_moves(Truel.start) == ["air"]
    assert found.payoffs().to_dict() == dict(zip([(1, 0, 0), (0, 1, 0), (0, 0, 1)], found.values))
    played = found.simulate(20_000, 1)
    assert [*played[[0, 1, 2]].mean()] == pytest.approx(found.values, abs=0.01)
    assert played["length"].mean() == pytest.approx(found.mean_length(), rel=0.02)


def test_a_seat_may_be_given_a_strategy_and_the_others_reply():
    def best_shot(state):
        return {max(k for k in state[0] if k != state[1]): 1}

    found = stochastic.backward_induction(Truel(), Truel.start, fixed={0: best_shot})
    assert found.values[0] == Fraction(59, 189)
    either = {0: lambda state: {"air": 0.5} | dict.fromkeys(best_shot(state), 0.5)}
    assert stochastic.backward_induction(Truel(), Truel.start, fixed=either).values[0] < 25 / 63
    with pytest.raises(ValueError, match="seats are 0 to 2"):
        stochastic.backward_induction(Truel(), Truel.start, fixed={3: best_shot})


def test_a_circle_with_no_pure_equilibrium_is_refused():
    # Each may stop, or hand on. She would rather that the next stopped, and fears the one after.
    rules = {k: (k, [("stop", k), (k + 1) % 3]) for k in range(3)}
    rules |= {("stop", k): ("end", (((2, 1, 3) * 2)[3 - k :])[:3]) for k in range(3)}
    game = Listed(rules)
    game.reward = lambda state: (0, 0, 0)
    with pytest.raises(ValueError, match="no moves were found there from which no seat gains"):
        stochastic.backward_induction(game, 0)


def test_a_seat_stays_in_a_circle_for_ever_to_avoid_a_loss():
    found = stochastic.backward_induction(Seats({"a": (0, ["b", "a"]), "b": ("end", (-1, 5))}), "a")
    assert (found.values, found.strategy("a"), found.payoffs().to_dict()) == (
        (0, 0),
        "a",
        {(0, 0): 1},
    )
