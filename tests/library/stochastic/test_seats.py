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
