/* global drawn */
/* exported mixtures, playGame */

// `excess[a][b]` is what a position is worth beyond its largest amount, by its gaps to the others.

function worth(excess, boxes) {
  const [least, middle, most] = boxes.toSorted((x, y) => x - y);
  return most + (excess[most - middle]?.[Math.min(most - least, excess[0].length - 1)] ?? 0);
}

/** The player's chance of trying each box, and the house's of leaving it unlocked. */
function mixtures(excess, boxes) {
  const gains = boxes.map((amount, box) => worth(excess, boxes.with(box, amount + 1)) - amount);
  const total = gains.reduce((sum, gain) => sum + 1 / gain, 0);
  const value = boxes.reduce((sum, amount, box) => sum + amount / gains[box], 2) / total;
  return [gains.map((gain, box) => Math.max(0, 1 + (boxes[box] - value) / gain)), gains.map((gain) => 1 / gain / total)];
}

/** What one game pays, when both sides play their best. */
function playGame(excess) {
  for (const boxes = [0, 0, 0]; ;) {
    const [tried, unlocked] = mixtures(excess, boxes).map(drawn);
    if (tried === unlocked) return boxes[tried];
    boxes[unlocked] += 1;
  }
}
