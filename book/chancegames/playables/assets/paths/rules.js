/* exported ERRORS, ENOUGH, gapsOf, verdict */

// She looks after every game, and among so many looks two standard errors would often mislead.
const ERRORS = 3;
const ENOUGH = 100; // Fewer games than this say too little about the spread.

/** The gap at the start of each round of a game. */
function gapsOf(rounds) {
  return rounds.map(({ boxes: [a, b] }) => Math.abs(a - b));
}

/** How a tally of lengths compares with two rounds, or null if it is too soon to say. */
function verdict({ games, mean, error }) {
  if (games < ENOUGH || Math.abs(mean - 2) <= ERRORS * error) return null;
  return mean < 2 ? "Shorter" : "Longer";
}
