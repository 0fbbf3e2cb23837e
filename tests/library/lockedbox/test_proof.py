from fractions import Fraction

import pytest

from chancegames import lockedbox
from chancegames.lockedbox import integers, proof
from chancegames.reals import exact
from support.lockedbox import FIFTY_DECIMALS, bisected


@pytest.fixture(params=["binary", "decimal"])
def either_base(request, monkeypatch):
    kind = getattr(integers, request.param.upper())
    monkeypatch.setattr(proof, "fastest", lambda digits: kind)


def test_the_bounds_are_the_truncation_found_by_bisection_and_the_next(either_base):
    value = exact(bisected(320))
    for digits in [*range(60), *range(60, 301, 16)]:
        low = Fraction(int(value * 10**digits), 10**digits)
        assert lockedbox.certify(digits) == (low, low + Fraction(1, 10**digits))


def test_fifty_decimals_fail_in_opposite_ways_in_exact_fractions():
    low, high = lockedbox.certify(50)
    assert low == Fraction(FIFTY_DECIMALS)
    assert (lockedbox.trial(low).verdict, lockedbox.trial(high).verdict) == ("low", "high")


def test_the_bounds_are_made_of_plain_python_integers():
    assert {type(bound.numerator) for bound in lockedbox.certify(30)} == {int}


def test_text_is_truncated_not_rounded(either_base):
    assert [proof.decimals(n) for n in (0, 1, 3, 50)] == ["0", "0.6", "0.624", FIFTY_DECIMALS]


def test_the_two_bases_agree_past_pythons_limit_on_printing_integers(monkeypatch):
    texts = []
    for kind in integers.BINARY, integers.DECIMAL:
        monkeypatch.setattr(proof, "fastest", lambda digits, kind=kind: kind)
        texts.append(proof.decimals(9000))
    assert texts[0] == texts[1]
    assert len(texts[0]) == 9002


def test_a_search_that_stops_too_shallow_is_caught_by_the_checker(monkeypatch):
    search = proof.excesses
    monkeypatch.setattr(proof, "excesses", lambda places, *rest: search(places[:30], *rest))
    with pytest.raises(ArithmeticError, match="rejected"):
        lockedbox.certify(1000)


def test_progress_rises_through_each_stage_to_its_end():
    stages = {}
    proof.decimals(2000, lambda stage, share: stages.setdefault(stage, []).append(share))
    assert list(stages) == ["searching", "proving the lower bound", "proving the upper bound"]
    for shares in stages.values():
        assert shares == sorted(shares)
        assert 0 <= shares[0] < 0.1 and 0.9 < shares[-1] <= 1


@pytest.mark.parametrize("digits", [-1, 1_000_001, 2.5, "50", None])
def test_a_bad_number_of_digits_is_named(digits):
    with pytest.raises((TypeError, ValueError), match=r"^digits must be"):
        lockedbox.certify(digits)
