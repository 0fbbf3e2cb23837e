/* exported optimal, HABITS, pick, playRound, story, playGame */

/**
 * Each side's optimal chance of choosing the emptier box, as a function of the gap. Past the end
 * of the library's tables, p is n/(n+1) and q is 0 to the precision of a float.
 */
function optimal({ p, q }) {
  return { house: (gap) => p[gap] ?? gap / (gap + 1), player: (gap) => q[gap] ?? 0 };
}

const HABITS = { fuller: () => 0, coin: () => 0.5, emptier: () => 1 };

/** The box, 0 or 1, that a strategy chooses. Between equal boxes it tosses a coin. */
function pick(strategy, boxes) {
  const gap = Math.abs(boxes[0] - boxes[1]);
  const emptier = boxes[0] <= boxes[1] ? 0 : 1;
  return Math.random() < (gap ? strategy(gap) : 0.5) ? emptier : 1 - emptier;
}

/** One round: the boxes before it and after, and the winnings, which are null if play goes on. */
function playRound(boxes, tried, locked) {
  const found = tried === locked;
  const after = boxes.map((dollars, box) => dollars + (found && box !== locked ? 1 : 0));
  return { boxes, tried, locked, after, won: found ? null : boxes[tried] };
}

/** The rounds of a game, up to `limit`. `choose` gives the box tried and the box locked. */
function story(choose, boxes = [0, 0], limit = Infinity) {
  const rounds = [playRound(boxes, ...choose(boxes))];
  while (rounds.at(-1).won === null && rounds.length < limit) {
    const { after } = rounds.at(-1);
    rounds.push(playRound(after, ...choose(after)));
  }
  return rounds;
}

function playGame({ player, house }) {
  return story((boxes) => [pick(player, boxes), pick(house, boxes)]);
}
