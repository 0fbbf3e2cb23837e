"""The general solver: beside its peers, as games of many shapes grow, and at its limits."""

import importlib.util
import resource
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from chancegames import games, stochastic
from support import large_games, symbolic_games, textbook_games


class Endless:
    """Every state leads to two new ones."""

    start = (0, 0)

    def turn(self, state):
        return "max"

    def moves(self, state):
        return [(state[0] + 1, state[1]), (state[0], state[1] + 1)]


def ours(game, exact=False):
    import scipy.sparse.linalg  # noqa: F401  (no import is timed, on either side)

    start, discount = time.process_time(), getattr(game, "discount", 1)
    try:
        found = stochastic.solve(game, game.start, discount, exact=exact, progress=False)
    except ValueError:
        return time.process_time() - start, 0, float("nan")
    return time.process_time() - start, found.states, float(found.value)


def open_spiel(goal):
    import pyspiel
    from open_spiel.python.algorithms.value_iteration import value_iteration

    game = pyspiel.load_game("pig", {"winscore": goal})
    start = time.process_time()
    values = value_iteration(game, depth_limit=-1, threshold=1e-9, cyclic_game=True)
    first = values[str(game.new_initial_state())]
    return time.process_time() - start, len(values), (1 + first) / 2


def storm(source, question, exact=False):
    import stormpy

    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "game.prism")).write_text(source, encoding="utf-8")
        start = time.process_time()
        program = stormpy.parse_prism_program(str(path))
    asked = stormpy.parse_properties(question, program)
    build = stormpy.build_model[stormpy.Rational] if exact else stormpy.build_model
    mode = stormpy.environments.exact() if exact else stormpy.environments.sound()
    model = build(program, asked)
    value = stormpy.model_checking(model, asked[0], environment=mode).get_value(0)
    return time.process_time() - start, model.nr_states, float(value)


def storm_pig(goal, exact=False):
    throws = "".join(f" + {ways}/36 : (pot'=pot+{n})" for n, ways in large_games.TOTALS.items())
    source = f"""mdp
        module pig
          score : [0..{goal}] init 0;
          pot : [0..{goal + 12}] init 0;
          [roll] score+pot<{goal} -> 1/36 : (score'=0) & (pot'=0) + 10/36 : (pot'=0){throws};
          [hold] score+pot<{goal} & pot>0 -> (score'=score+pot) & (pot'=0);
        endmodule
        rewards [roll] pot=0 : 1; endrewards"""
    seconds, states, turns = storm(source, f"Rmin=? [F score+pot>={goal}]", exact)
    return seconds, states, -turns


def storm_coins(goal):
    coins = (f"[] x>0 & x<{goal} -> {p} : (x'=x+1) + 1-{p} : (x'=x-1);" for p in (0.4, 0.6))
    source = f"mdp module coins x : [0..{goal}] init 5; {' '.join(coins)} endmodule"
    return storm(source, f"Pmax=? [F x={goal}]")


def storm_consensus(size):
    barrier = textbook_games.Consensus(size).barrier
    source = f"""mdp
        global c : [-{barrier + 9}..{barrier + 9}] init 0;
        module first
          a : [0..5] init 0;
          [] a=0 -> 0.5 : (a'=1) + 0.5 : (a'=2);
          [] a=1 -> (a'=3) & (c'=c+1);
          [] a=2 -> (a'=3) & (c'=c-1);
          [] a=3 -> (a'= c<=-{barrier} ? 4 : c>={barrier} ? 5 : 0);
        endmodule
        module second = first [a=b] endmodule
        module third = first [a=d] endmodule"""
    return storm(source, "Pmin=? [F a=5 & b=5 & d=5]")


def our_formula(rules, size):
    """The value that is compared is the formula's at 2/5."""
    import sympy

    import chancegames.stochastic.covering  # noqa: F401

    p = sympy.Symbol("p")
    game = textbook_games.Ruin(size, p) if rules == "ruin" else symbolic_games.Piglet(p, size)
    start = time.process_time()
    answer = stochastic.formula(game, game.start, progress=False)
    return time.process_time() - start, 0, float(answer.value.subs(p, sympy.Rational(2, 5)))


def linsolve(goal):
    import sympy

    p, v = sympy.Symbol("p"), sympy.symbols(f"v:{goal + 1}")
    steps = [v[k] - p * v[k + 1] - (1 - p) * v[k - 1] for k in range(1, goal)]
    start = time.process_time()
    (values,) = sympy.linsolve([v[0], v[goal] - 1, *steps], v)
    return time.process_time() - start, 0, float(values[goal // 2].subs(p, sympy.Rational(2, 5)))


def numpy_sweeps(goal):
    start = time.process_time()
    value = large_games.two_dice_by_sweeps(goal)
    return time.process_time() - start, goal**3, value


def alone(call):
    """Seconds, states, value and peak MB, from a process of its own."""
    run = subprocess.run([sys.executable, __file__, call], capture_output=True, check=True)
    return [float(word) for word in run.stdout.splitlines()[-1].split()]


def timed(*calls, runs=3):
    """The best of some runs of each, taken by turns so that a busy spell falls on all."""
    best = [*map(min, zip(*([*map(alone, calls)] for _ in range(runs))))]
    for call, (seconds, states, value, megabytes) in zip(calls, best):
        print(f"{call:32}{seconds:7.2f} s {states:10,.0f} states {megabytes:5.0f} MB  {value:.10f}")
    return best


def race(mine, theirs, needs, aim, runs=3):
    if not all(map(importlib.util.find_spec, needs)):
        print(f"{theirs} needs the extra `bench`, so there is no ratio")
        return
    mine, theirs = timed(mine, theirs, runs=runs)
    if abs(mine[2] / theirs[2] - 1) > 1e-5:
        raise SystemExit("the two values differ")
    ratio = mine[0] / theirs[0]
    print(f"    {ratio:.3g}x as long, or {1 / ratio:.3g}x as fast ({aim})", flush=True)


def growth(*rules):
    """Each game has about ten times the states of the one before."""
    results = timed(*(f"ours({game})" for game in rules), runs=2)
    if not all(states for _, states, *_ in results):
        raise SystemExit("a game was refused")
    for small, large in pairwise(results):
        times = f"{large[1] / small[1]:.1f}x the states take {large[0] / small[0]:.1f}x the time"
        print(f"    {times} (aim: 20x)", flush=True)


def main():
    race("our_formula('ruin', 50)", "linsolve(50)", [], "aim: as fast")
    timed("our_formula('piglet', 4)")
    race("ours(TwoCoins(6_000))", "storm_coins(2_000)", ["stormpy"], "aim: 3x as long")
    race("ours(Consensus(10_000))", "storm_consensus(10_000)", ["stormpy"], "aim: 5x as long")
    for kind in textbook_games.FAMILY:
        least = 3_000 if kind is textbook_games.TwoCoins else 1_000
        growth(*(f"{kind.__name__}({least * 10**k:_})" for k in range(3)))
    race("ours(Solitaire(300))", "storm_pig(300)", ["stormpy"], "aim: 3x as long")
    race("ours(Solitaire(100), True)", "storm_pig(100, True)", ["stormpy"], "aim: 10x as long")
    race("ours(TwoDice(50))", "numpy_sweeps(50)", [], "aim: 10x as long")
    growth("Tangle(20_000)", "Tangle(200_000)")
    growth("Grid(64)", "Grid(202)")
    growth("Pig(46)", "Pig(100)")
    others = "TwoDice(100)", "Goofspiel(6)", "Secretary(100_000)", "Endless()"
    timed(*(f"ours({game})" for game in others), runs=1)
    race("ours(Pig(50))", "open_spiel(50)", ["pyspiel", "cvxpy"], "aim: 63x as fast", runs=1)


if __name__ == "__main__":
    if len(sys.argv) == 1:
        main()
    else:
        result = eval(
            sys.argv[1], {**vars(games), **vars(large_games), **vars(textbook_games), **globals()}
        )
        unit = 1e6 if sys.platform == "darwin" else 1e6 / 1024
        print(*result, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit)
