import random
import sys
from fractions import Fraction

import pytest

from chancegames import lockedbox
from chancegames.lockedbox import certificate
from chancegames.lockedbox.certificate import HIGH, LOW, proves, verify
from chancegames.lockedbox.integers import BINARY, DECIMAL
from chancegames.reals import exact
from support.lockedbox import FIFTY_DECIMALS, bisected

both_bases = pytest.mark.parametrize("integers", [BINARY, DECIMAL], ids=["binary", "decimal"])


def check(side, guess, integers, report=None):
    top, bottom = integers.make(guess.numerator), integers.make(guess.denominator)
    return proves(side, top, bottom, integers, report)


def near_the_value(count, most_digits):
    rng, value = random.Random(9), exact(bisected(320))
    for _ in range(count):
        bottom = rng.randint(1, 10 ** rng.randint(1, most_digits))
        yield Fraction(int(value * bottom) + rng.randint(-1, 2), bottom)


@both_bases
def test_verdicts_match_the_recursion_in_exact_fractions(integers):
    walls = [Fraction(text) for text in ("-3", "0", "1/2", "8/13", "5/8", "1", "7")]
    for guess in [*walls, *near_the_value(150, 25)]:
        verdict = lockedbox.trial(guess).verdict
        assert check(LOW, guess, integers) == (verdict == "low"), guess
        assert check(HIGH, guess, integers) == (verdict == "high"), guess


@both_bases
@pytest.mark.parametrize("spare", [-3, 0, 2])
def test_too_few_places_lose_true_proofs_but_never_make_false_ones(monkeypatch, integers, spare):
    monkeypatch.setattr(certificate, "SPARE_PLACES", spare)
    value, lost = exact(bisected(320)), 0
    for guess in near_the_value(300, 100):
        if guess.denominator > 10**4:
            true_side = LOW if guess < value else HIGH
            assert not check(-true_side, guess, integers), guess
            lost += not check(true_side, guess, integers)
    assert lost


@both_bases
@pytest.mark.parametrize("side", [LOW, HIGH])
def test_each_rounded_term_errs_on_the_safe_side_of_the_exact_step(integers, side):
    terms = []

    def watch(places):
        state = sys._getframe(1).f_locals
        n, radix = state["n"], integers.radix
        before = Fraction(int(state["before"]), radix ** (places + state["dropped"]))
        terms.append((n - 1 + before, n + Fraction(int(state["excess"]), radix**places)))

    guess = lockedbox.certify(200)[side == HIGH]
    assert check(side, guess, integers, watch)
    x = [terms[0][0] / 2, terms[0][0], *(term for _, term in terms)]
    assert len(x) > 20
    assert [before for before, _ in terms] == x[1:-1]
    assert side * (guess - x[0]) > 0
    for n in range(1, len(x) - 1):
        assert n < x[n] < 1 + x[n - 1]
        assert side * (x[n] * (1 + x[n - 1] - n) / (1 + x[n - 1] - x[n]) - x[n + 1]) >= 0


def test_the_bounds_found_by_hand_are_accepted():
    assert verify(Fraction(8, 13), Fraction(5, 8), 2)


def test_changing_any_one_decimal_of_a_certificate_is_caught():
    low, width = Fraction(FIFTY_DECIMALS), Fraction(1, 10**50)
    assert verify(low, low + width, 50)
    for place in range(1, 51):
        for change in Fraction(1, 10**place), Fraction(-1, 10**place):
            assert not verify(low + change, low + change + width, 50)
            assert not verify(low + change, low + width, 50)
            assert not verify(low, low + change + width, 50)


def test_swapped_shifted_or_overclaimed_bounds_are_rejected():
    low, high = lockedbox.certify(1000)
    assert verify(low, high, 1000)
    assert not verify(high, low, 1000)
    assert not verify(low, high, 1001)
    assert not verify(high, 2 * high - low, 1000)
    assert not verify(2 * low - high, low, 1000)
