"""Compare answers as mathematics, in whatever form a student gives them."""

from collections.abc import Iterable, Mapping, Set
from fractions import Fraction
from typing import Any

from chancegames.reals import exact, typed

TOLERANCE = 1e-9


def same(answer: Any, right: Any, tolerance: float | Fraction = TOLERANCE) -> bool:
    """Whether two answers are equal, in whatever form. `tolerance` is relative."""
    answer = plain(answer)
    if is_collection(right):
        if not is_collection(answer) or len(answer) != len(right):
            return False
        if isinstance(answer, Set) or isinstance(right, Set):
            return _same_members(answer, right, tolerance)
        return all(same(a, r, tolerance) for a, r in zip(answer, right))
    if is_collection(answer):
        return False
    if _is_formula(right) or _is_formula(answer):
        return _same_formula(answer, right)
    try:
        return abs(number(answer) - exact(right)) <= exact(tolerance) * (abs(exact(right)) or 1)
    except (TypeError, ValueError, ZeroDivisionError):
        return bool(answer == right)  # infinities


def _same_members(answer: Any, right: Any, tolerance: float | Fraction) -> bool:
    """A set has no order, so it can answer only a question whose answer is a set or is sorted."""
    try:
        given, wanted = sorted(answer, key=number), sorted(right, key=number)
    except (TypeError, ValueError):
        return bool(answer == right)
    return (isinstance(right, Set) or wanted == list(right)) and same(given, wanted, tolerance)


def plain(answer: Any) -> Any:
    """An answer in Python's own containers, with a number that was typed as text read."""
    if isinstance(answer, str):
        text = answer.strip()
        try:
            return typed(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
        except ValueError:
            return answer
    if getattr(answer, "is_FiniteSet", False):
        return set(answer.args)
    if hasattr(answer, "to_numpy"):
        answer = answer.to_numpy()
    return answer.tolist() if hasattr(answer, "tolist") else answer


def number(answer: Any) -> Fraction:
    """A student's number, which may be text such as "5/8" or "0,625"."""
    answer = unwrapped(answer)
    # SymPy writes the real roots of a cubic with imaginary parts that cancel.
    if hasattr(answer, "as_real_imag") and not answer.is_real:
        root = complex(answer)
        answer = root.real if abs(root.imag) < TOLERANCE else root
    return Fraction(answer) if isinstance(answer, str) else exact(answer)


def unwrapped(answer: Any) -> Any:
    """The one item in a list of solutions, and the right side of an equation."""
    answer = plain(answer)
    while isinstance(answer, list | tuple | Set) and len(answer) == 1:
        (answer,) = map(plain, answer)
    return getattr(answer, "rhs", answer)


def _same_formula(answer: Any, right: Any) -> bool:
    from sympy import Symbol, nsimplify, simplify

    if not (_is_formula(answer) and _is_formula(right)):
        return False
    difference = nsimplify(answer - right, rational=True)
    by_name = {symbol: Symbol(symbol.name) for symbol in difference.free_symbols}
    return bool(simplify(difference.xreplace(by_name)) == 0)


def form(answer: Any) -> str:
    if isinstance(answer, Mapping):
        return f"a dictionary of {len(answer)} entries"
    if is_collection(answer):
        return f"a collection of {len(answer)} values"
    if _is_formula(answer):
        return "a formula in " + ", ".join(sorted(map(str, answer.free_symbols)))
    if isinstance(answer, str):
        return "text"
    return "a function" if is_function(answer) else "a number"


def _is_formula(answer: Any) -> bool:
    return bool(getattr(answer, "free_symbols", None))


def is_function(answer: Any) -> bool:
    return callable(answer) and hasattr(answer, "__code__")


def is_collection(answer: Any) -> bool:
    sized = isinstance(answer, Iterable) and hasattr(answer, "__len__")
    return sized and not isinstance(answer, str) and getattr(answer, "ndim", 1) > 0
