import copy
import pickle
import subprocess
import sys
from fractions import Fraction

import mpmath
import pytest

from chancegames import lockedbox
from chancegames.reals import exact
from support import needs
from support.lockedbox import FIFTY_DECIMALS, bisected, swept

# Bottomley's paper, sections 5 and 6: v, p, q and t, truncated. Row 9 is corrected.
PUBLISHED = """
0.6245357205 0.5 0.5 1.9023718998
1.2490714411 0.6011894388 0.2311209748 1.8047437996
2.0776669721 0.6881739159 0.0762112158 1.5934512036
3.0191016021 0.7540575916 0.0190291446 1.4028392395
4.0038077138 0.8006599767 0.0038053002 1.2822768795
5.0006342643 0.8334264590 0.0006342069 1.2140782081
6.0000906018 0.8571544134 0.0000906008 1.1734990523
7.0000113251 0.8750012780 0.0000113251 1.1466953926
8.0000012583 0.8888890162 0.0000012583 1.1274115374
9.0000001258 0.9000000115 0.0000001258 1.1127412512
10.0000000114 0.9090909100 0.0000000114 1.1011583046
"""
PUBLISHED_LENGTH = (
    "1.90237 18998 37624 04708 14619 39689 78343 00723 57222 99043 52580 57263 24893 39292 80652"
    "19959 58614 51160 99647 56773 42930 58758 81813 44989 31395 82703 20343 62351 08945 20891"
    "82465 09104 41578 34861 67959 86409 84083 59844 40650 19046"
).replace(" ", "")


def starts(number, printed):
    return 0 <= exact(number) - Fraction(printed) < Fraction(1, 10 ** len(printed.split(".")[1]))


def agree(number, reference, digits):
    with mpmath.workdps(digits + 20):
        return abs(mpmath.mpf(number) / reference - 1) < mpmath.mpf(10) ** -digits


def test_the_tables_of_the_paper_are_reproduced():
    game = lockedbox.solve()
    for n, row in enumerate(PUBLISHED.strip().splitlines()):
        for method, printed in zip((game.v, game.p, game.q, game.t), row.split(), strict=True):
            assert starts(method(n), printed), (n, printed)


def test_all_200_published_decimals_of_the_expected_length_are_reproduced():
    assert starts(lockedbox.solve(digits=201).t(0), PUBLISHED_LENGTH)


@pytest.mark.parametrize("digits", [1, 2, 7, 15, 50, 123, 300])
def test_the_value_agrees_with_bisection(digits):
    assert agree(lockedbox.solve(digits).v(0), bisected(320), digits)


def test_a_thousand_digits_lie_between_the_proved_bounds():
    low, high = lockedbox.certify(1000)
    assert low < exact(lockedbox.solve(1000).v(0)) < high


@pytest.mark.parametrize("digits", [1, 12, 50])
def test_every_quantity_has_its_significant_digits_at_every_gap(digits):
    game, e = lockedbox.solve(digits), swept(140, 60)
    with mpmath.workdps(70):
        p = [0.5] + [1 - e[n] / e[n - 1] for n in range(1, 140)]
        q = [0.5] + [e[n] / (1 + e[n + 1]) for n in range(1, 140)]
        t = [1] * 141
        for _ in range(150):
            t[0] = 1 + t[1] / mpmath.mpf(2)
            for n in range(1, 140):
                t[n] = 1 + p[n] * q[n] * t[n + 1] + (1 - p[n]) * (1 - q[n]) * t[n - 1]
        for n in range(130):
            assert agree(game.excess(n), e[n], digits), n
            assert agree(game.v(n), n + e[n], digits), n
            assert agree(game.p(n), p[n], digits), n
            assert agree(game.q(n), q[n], digits), n
            assert agree(game.t(n), t[n], digits), n


@pytest.mark.parametrize("n", [60, 1000, 10**6, 10**30])
def test_distant_gaps_follow_the_factorial_law(n):
    game = lockedbox.solve(30)
    with mpmath.workdps(60):
        excess = mpmath.mpf("0.456628157192790772159787896127") / mpmath.factorial(n + 1)
        length = mpmath.fsum(1 / mpmath.ff(n + 1, k) for k in range(40))
        assert agree(game.q(n), excess, 29)
        assert agree(game.excess(n), excess, 29)
        assert agree(game.v(n), n, 30)
        assert agree(game.p(n), mpmath.mpf(n) / (n + 1), 30)
        assert agree(game.t(n), length, 30)


@pytest.mark.parametrize("precision", [5, 15, 200])
def test_numbers_print_their_digits_and_leave_the_global_precision_alone(precision):
    with mpmath.workdps(precision):
        value = lockedbox.solve(50).v(0)
        assert isinstance(value, mpmath.mpf)
        assert f"{value}" == str(value) == FIFTY_DECIMALS
        assert repr(value) == f"mpf('{FIFTY_DECIMALS}')"
        assert str(1 - (1 - value)).startswith(FIFTY_DECIMALS)
        assert mpmath.mp.dps == precision


def test_a_later_solution_does_not_disturb_an_earlier_one():
    game = lockedbox.solve(50)
    assert str(lockedbox.solve(3).v(0)) == "0.625"
    assert str(game.v(0)) == FIFTY_DECIMALS


def test_solutions_and_numbers_survive_pickling_and_copying():
    game = lockedbox.solve(50)
    assert str(pickle.loads(pickle.dumps(game)).v(0)) == FIFTY_DECIMALS
    assert str(pickle.loads(pickle.dumps(game.v(0)))) == FIFTY_DECIMALS
    assert copy.deepcopy(game.q(60)) == game.q(60)


def test_what_is_pickled_with_gmpy2_loads_without_it():
    needs.module("gmpy2")
    game = lockedbox.solve(50)
    results = [
        *(game.v(0), game.v(0) / 3, game, game.frame(3), game.lengths(3), game.winnings(3)),
        *(lockedbox.certify(30), lockedbox.certify_length(30), lockedbox.trial("5/8")),
    ]
    program = """
import pickle, sys
sys.modules["gmpy2"] = None
value, third, *_ = pickle.load(sys.stdin.buffer)
print(value, abs(3 * third - value) < 1e-55)
"""
    done = subprocess.run(
        [sys.executable, "-c", program], input=pickle.dumps(results), capture_output=True
    )
    assert done.stdout.decode().split() == [FIFTY_DECIMALS, "True"], done.stderr


@pytest.mark.parametrize("digits", [0, -5, 5001, 2.5, "50", True])
def test_a_bad_number_of_digits_is_named(digits):
    with pytest.raises((TypeError, ValueError), match=r"^digits must be"):
        lockedbox.solve(digits)


@pytest.mark.parametrize("method", ["v", "p", "q", "t", "excess"])
@pytest.mark.parametrize("n", [-1, 1.5])
def test_a_bad_gap_is_named(method, n):
    with pytest.raises((TypeError, ValueError), match=r"^n must be"):
        getattr(lockedbox.solve(5), method)(n)


def test_the_solver_loads_neither_numpy_nor_scipy():
    code = "import sys, chancegames.lockedbox; print({'numpy', 'scipy'} & set(sys.modules))"
    assert (
        subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").strip() == "set()"
    )
