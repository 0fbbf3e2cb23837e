"""Any finite game for two sides, with chance, circles, simultaneous moves and rewards.

`solve` finds both strategies, and bounds that are their guarantees against a best reply. A game
passes through four rooms, in this order, and never goes back.

- `rules` asks the rules about every state, and builds the graph.
- `find` proposes strategies and bounds. It may be as hopeful as it likes.
- `check` proves those bounds from the graph alone. Every answer leaves through it.
- `play` puts questions to the Markov chain that the strategies leave.

The files beside them hold the public names. The games are Shapley's stochastic games, and the
improvement of two strategies is Hoffman and Karp's. The bibliography says where to read of both.
"""

from chancegames._moves import paying
from chancegames.stochastic.formulas import Formula, formula
from chancegames.stochastic.matrices import MatrixSolution, matrix_game
from chancegames.stochastic.replies import best_reply, score
from chancegames.stochastic.rules.description import Description, describe
from chancegames.stochastic.seats import Equilibrium, backward_induction
from chancegames.stochastic.solution import BoundsApartError, Solution
from chancegames.stochastic.solver import solve

__all__ = [
    "BoundsApartError",
    "Description",
    "Equilibrium",
    "Formula",
    "MatrixSolution",
    "Solution",
    "backward_induction",
    "best_reply",
    "describe",
    "formula",
    "matrix_game",
    "paying",
    "score",
    "solve",
]
