/* exported survey, fewest */

/**
 * What is known of three moves, each two equally likely pairs of leaves, when the leaves numbered in
 * `seen` have been turned. Each pair, move and the root is a bracket [least, most]. A move has
 * withered if it cannot beat another, and `best` is the last move standing, or -1.
 */
function survey(leaves, seen) {
  const join = (brackets, size, combine) => Array.from({ length: brackets.length / size }, (_, k) =>
    [0, 1].map((end) => combine(...brackets.slice(size * k, size * (k + 1)).map((bracket) => bracket[end]))));
  const pairs = join(leaves.map((value, leaf) => (seen.includes(leaf) ? [value, value] : [0, 100])), 2, Math.min);
  const moves = join(pairs, 2, (a, b) => (a + b) / 2);
  const withered = moves.map(([, most], k) => moves.some(([least], other) => other !== k && most <= least));
  const best = withered.filter(Boolean).length === moves.length - 1 ? withered.indexOf(false) : -1;
  return { pairs, moves, root: join(moves, moves.length, Math.max), withered, best };
}

/** The fewest leaves that settle the best move. */
function fewest(leaves) {
  const settles = (seen, more) => (more
    ? leaves.some((_, leaf) => leaf > (seen.at(-1) ?? -1) && settles([...seen, leaf], more - 1))
    : survey(leaves, seen).best >= 0);
  return leaves.findIndex((_, count) => settles([], count + 1)) + 1;
}
