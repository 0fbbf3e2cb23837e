/* global landing */
/* exported stakeOf, cost, finishes */

// `worths` has what the reader wins on average, in stakes, by saying yes and by saying no.

function stakeOf({ cube }) {
  return cube === "centre" ? 1 : 2;
}

/** What an answer gives away, in dollars. */
function cost(decision, answer) {
  return stakeOf(decision) * (Math.max(...decision.worths) - decision.worths[answer]);
}

/** Whether these dice, in some order, can take every checker off. */
function finishes(checkers, dice) {
  return !checkers.some(Boolean) || dice.some((die, d) => checkers.some((point, c) => {
    const to = landing(checkers, point, die);
    return to !== null && finishes(checkers.with(c, to), dice.toSpliced(d, 1));
  }));
}
