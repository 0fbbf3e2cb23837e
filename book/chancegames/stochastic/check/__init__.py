"""The proof of every bound, from the graph as it was read. It shares nothing with `find`.

What a player gets is the limit, as n grows, of her mean total over the first n steps, or the
long-run average of those means if they swing. A discount is a chance at each move that the game
ends and pays no more.

Let one side announce its strategy, and claim that from each state the other can get at most a
certain bound. Call her total so far, plus the bound where play stands, her fortune. At an end the
bound is the payoff. The claim is true if two things hold.

1. No move gains on the bound: what it pays, with the mean bound where it leads, is at most the
   bound where it began. So after any number of steps her mean fortune is at most the first bound.
2. Her total exceeds her fortune only while play stands at a negative bound. Either she keeps losing
   on the bound, and her fortune falls without limit, or play comes to stay in an end component of
   moves that are level with it. There the bound's long-run average must not be negative. It is
   enough that each such move raises some *potential*, on average, by at most the bound where it
   begins. With a potential of 0, that asks for no negative bound in the component.

`infinite` deals with the states whose bound is not finite.
"""

import numpy as np

from chancegames._states import named
from chancegames.stochastic.check import exact, floats, infinite
from chancegames.stochastic.check.moves import UnprovedError
from chancegames.stochastic.rules.certificate import Certificate


class ProofError(ValueError):
    """The bounds that were proposed are not proved, and so are not given."""


def prove(certificate: Certificate) -> None:
    """Raise ProofError unless both bounds hold at every state."""
    check = exact.check if certificate.graph.is_exact else floats.check
    try:
        with np.errstate(all="ignore"):
            for side, bound in enumerate([certificate.high, -certificate.low]):
                check(certificate, side, bound, infinite.check(certificate, side, bound))
    except UnprovedError as fault:
        state = named(certificate.graph.states[fault.state])
        raise ProofError(
            f"the bounds that were found could not be proved at {state}, so there is no answer. "
            "The fault is the solver's, and not that of the rules"
        ) from None
