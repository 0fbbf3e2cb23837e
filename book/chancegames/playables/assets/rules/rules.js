/* exported twoBoxes, manyBoxes */

// A solved game is its `value`, its empty `boxes`, and `mixtures(boxes)`: the chance that each box is tried, and locked.

const CUT_OFF = 100; // Rounds. No setting of the sliders can tell this from for ever.

/** A table of two rows and two columns: its value, and the chances of the first row and the first column. */
function solveTable(a, b, c, d) {
  const [floors, ceilings] = [[Math.min(a, b), Math.min(c, d)], [Math.max(a, c), Math.max(b, d)]];
  const [guaranteed, conceded] = [Math.max(...floors), Math.min(...ceilings)];
  if (conceded - guaranteed < 1e-13) return [guaranteed, Number(floors[0] === guaranteed), Number(ceilings[0] === conceded)];
  const spread = a + d - b - c;
  return [(a * d - b * c) / spread, (d - c) / spread, (d - b) / spread];
}

/** Two boxes, when each failure multiplies the prize by `discount`. */
function twoBoxes(discount) {
  const solved = []; // By the dollars in both boxes, and then in box 0.
  for (let total = CUT_OFF - 1; total >= 0; total -= 1) {
    const next = (a) => discount * (solved[total + 1]?.[a][0] ?? 0);
    solved[total] = Array.from({ length: total + 1 }, (_, a) => solveTable(next(a), a, total - a, next(a + 1)));
  }
  return { value: solved[0][0][0], boxes: [0, 0], mixtures: ([a, b]) => solved[a + b][a].slice(1).map((first) => [first, 1 - first]) };
}

/** Any number of boxes, with the strategies in the proof of theorem 11.2. */
function manyBoxes(count) {
  if (count === 2) return twoBoxes(1);
  const d = count - 1;
  const w = (n, terms = 20) => (terms ? (d * n + 1) / (d + 1 / w(n + 1, terms - 1)) : Infinity);
  function mixtures(boxes) {
    const most = Math.max(...boxes);
    const behind = [...boxes.keys()].filter((box) => boxes[box] < most);
    const leaders = (rest) => boxes.map((amount) => (amount === most ? (1 - rest) / (count - behind.length) : rest));
    if (!behind.length) return [leaders(0), leaders(0)];
    if (behind.length > 1) return [leaders(0), boxes.map((_, box) => (behind.slice(0, 2).includes(box) ? 0.5 : 0))];
    const n = most - boxes[behind[0]];
    return [leaders(1 / (d * w(n + 1) + 1)), leaders(w(n) / w(n + 1))];
  }
  return { value: w(1) / count, boxes: Array(count).fill(0), mixtures };
}
