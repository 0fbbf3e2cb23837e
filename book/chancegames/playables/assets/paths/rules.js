/* exported ERRORS, marginOf, gapsOf, verdict */

// She looks after every game, and among so many looks two standard errors would often mislead.
const ERRORS = 3;
const ENOUGH = 100; // Fewer games than this say too little about the spread.

/** A tally's margin of error, or null if it has too few games for one. */
function marginOf({ games, error }) {
  return games < ENOUGH ? null : ERRORS * error;
}

/** The gap at the start of each round of a game. */
function gapsOf(rounds) {
  return rounds.map(({ boxes: [a, b] }) => Math.abs(a - b));
}

/** How a tally of lengths compares with two rounds, or null if it is too soon to say. */
function verdict(lengths) {
  if (Math.abs(lengths.mean - 2) <= (marginOf(lengths) ?? Infinity)) return null;
  return lengths.mean < 2 ? "Shorter" : "Longer";
}
