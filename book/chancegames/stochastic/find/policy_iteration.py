"""Policy iteration: evaluate a pair of strategies, improve each for one move, and begin again.

All is done by a cell's *advantage*: its reward and the mean value of where it leads, less the value
of its own state. An `Arithmetic` says how advantages are found, and how much of one may be noise.
"""

from itertools import count
from typing import NamedTuple, Protocol

import numpy as np

from chancegames.stochastic.find.block import Block, Pair
from chancegames.stochastic.rules.game import Mixture, Number

CORRECTIONS = 20  # each gains two digits or more, unless all is hopeless, and a value has 32
PLAIN_ROUNDS = 3  # with padding and no look ahead, which on a grid would only stir up near ties
THRESHOLD = 6  # times its noise, which an advantage must pass to change a choice
TABLE_ROUNDS = 32  # Newton's method doubles its digits, or near Everett's game halves its error
HALVINGS = 4  # of a step from one leak to the next, which leaves steps of about a third


class NoTotalError(ArithmeticError):
    """Play from a state of the block may go on collecting rewards for ever."""

    def __init__(self, state: int | np.integer) -> None:
        self.state = int(state)


class TooSlowError(NoTotalError):
    """Play from a state ends so rarely that floating point cannot say how."""


class Evaluation(NamedTuple):
    values: np.ndarray
    advantage: np.ndarray
    noise: np.ndarray


class Arithmetic(Protocol):
    """Values have a column for each state and way out, and are the sum of their rows."""

    def initial(self, block: Block, like: np.ndarray | None = None) -> np.ndarray:
        """First values: right at the ways out, and elsewhere `like`, or 0."""

    def advantages(self, block: Block, values: np.ndarray) -> Pair:
        """Each cell's advantage, and its noise."""

    def correct(
        self, block: Block, pair: Pair, values: np.ndarray, error: Pair, padded: bool
    ) -> np.ndarray:
        """Values nearer to those of `pair`. `error` has each state's, and what would be allowed.

        A class of states that play never leaves must have a total, and has none if it is `padded`.
        """

    def look_ahead(self, block: Block, pair: Pair, found: Evaluation) -> tuple[Pair, np.ndarray]:
        """An improved pair and its values, carried on by value iteration if that saves time."""

    def mixtures(self, table: list[list[Number]]) -> tuple[Mixture, Mixture]:
        """Good mixtures of the rows and the columns."""


class Result(NamedTuple):
    pair: Pair
    values: np.ndarray
    settled: bool


def evaluate(
    block: Block, pair: Pair, values: np.ndarray, arithmetic: Arithmetic, margin: int = 0
) -> Evaluation:
    """The values of a pair, if each cell pays `margin` times its noise as well as its reward."""
    share = pair[0] * pair[1]
    used = np.flatnonzero(share)
    begins = np.searchsorted(used, block.cells)
    # Where nobody has a choice, no advantage can be passed over, and less padding will do.
    margins = np.where(block.height * block.width > 1, margin, margin + 1 - THRESHOLD)
    for _ in range(CORRECTIONS):
        advantage, noise = arithmetic.advantages(block, values)
        if margin:
            advantage = advantage + margins[block.state] * noise
        error = np.add.reduceat(share[used] * advantage[used], begins)
        allowed = np.add.reduceat(share[used] * noise[used], begins)
        wrong = ~(abs(error) <= allowed)
        if not wrong.any():
            return Evaluation(values, advantage, noise)
        error[abs(error) <= allowed / 4] = 0  # mere rounding, which would drown finer errors
        values = arithmetic.correct(block, pair, values, (error, allowed), margin > 0)
    raise TooSlowError(wrong.argmax())


def improve(block: Block, pair: Pair, found: Evaluation, arithmetic: Arithmetic) -> Pair:
    """Each side's best choices for one move. A choice is kept unless another clearly gains."""
    _, advantage, noise = found
    scores = np.where(block.width[block.state] > 1, -advantage, advantage) - noise
    held = (pair[0] != 0) & (pair[1] != 0)
    scores[held] = 0
    chosen = block.best(scores)
    rows, columns = block.pure(np.where(scores[chosen] > 0, chosen, block.best(held)))
    if block.has_tables:
        in_table = block.is_table[block.state]
        rows[in_table], columns[in_table] = pair[0][in_table], pair[1][in_table]
        beaten = np.zeros(len(rows), bool)
        for sign, line, theirs in zip((1, -1), block.lines, pair[::-1]):
            gain = np.zeros(line[-1] + 1, advantage.dtype)
            np.add.at(gain, line, (sign * advantage - noise) * theirs)
            beaten |= gain[line] > 0
        for state in np.unique(block.state[beaten & in_table]).tolist():
            down, across = arithmetic.mixtures(block.table(advantage, state).tolist())
            block.table(rows, state).T[:], block.table(columns, state)[:] = down, across
    return rows, columns


def iterate(
    block: Block,
    pair: Pair,
    values: np.ndarray,
    arithmetic: Arithmetic,
    rounds: int = 0,
    margin: int = 0,
) -> Result:
    """Improve the strategies until nothing changes, or `rounds` have passed, or all is in vain.

    To improve both at once is quickest, but can go round in a circle. So once a round changes no
    fewer choices than the last, Hoffman and Karp's method takes over: "max" improves only when
    "min" has a best reply, and her guarantee rises every time. Looking ahead can spoil that too,
    so it is given up if a pair recurs.
    """
    seen: set[int] = set()
    careful, stalled, fewest = False, False, np.inf
    for done in count(1):
        found = evaluate(block, pair, values, arithmetic, margin)
        if not block.has_tables:  # or the errors that evaluation leaves would keep breaking ties
            found = found._replace(noise=THRESHOLD * found.noise)
        values, better = found.values, improve(block, pair, found, arithmetic)
        if all(map(_unchanged, pair, better)):
            return Result(pair, values, True)
        digest = hash(np.concatenate(pair).astype(float).tobytes())
        if done == rounds or (digest in seen and (careful or block.has_tables)):
            break
        if digest in seen:
            careful, seen = True, set()
        seen.add(digest)
        changes = sum(int((old != new).sum()) for old, new in zip(pair, better))
        stalled, fewest = stalled or changes >= fewest, changes
        in_turn = (careful or stalled) and not block.has_tables
        if in_turn and not _unchanged(pair[1], better[1]):
            pair = pair[0], better[1]
        elif careful or (margin and done <= PLAIN_ROUNDS):
            pair = better
        else:
            pair, values = arithmetic.look_ahead(block, better, found)
    return Result(pair, values, False)


def _unchanged(old: np.ndarray, new: np.ndarray) -> bool:
    """Whether a strategy has changed by no more than a table's solution is rounded."""
    changed = old != new
    return bool((abs(old[changed] - new[changed]) * 10**13 <= new[changed]).all())


def continuation(
    block: Block,
    leaks: tuple[Number, Number],
    pair: Pair,
    values: np.ndarray,
    arithmetic: Arithmetic,
    halvings: int = HALVINGS,
) -> Result:
    """Solve a block with the second of `leaks`, from its solution with the first.

    With tables, Newton's method may wander if it starts too far off. Then go halfway first.
    """
    rounds = TABLE_ROUNDS if block.has_tables else 0
    found = iterate(block.leaking(leaks[1]), pair, values, arithmetic, rounds)
    if found.settled or not block.has_tables or not halvings:
        return found
    between = type(leaks[1])((float(leaks[0]) * float(leaks[1])) ** 0.5)
    half = continuation(block, (leaks[0], between), pair, values, arithmetic, halvings - 1)
    if not half.settled:
        return found
    return continuation(block, (between, leaks[1]), *half[:2], arithmetic, halvings - 1)
