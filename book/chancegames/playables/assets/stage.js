/* global svg, dollars, place, heroine, chest */
/* exported LONGEST, stage */

const LONGEST = 14; // Rounds that are acted out.

/** A row of chests, at which the player acts out a game. */
function stage(picture) {
  const [row, she, caption] = [svg("g"), heroine(), svg("text", { class: "caption", x: 160, y: 100 })];
  picture.setAttribute("viewBox", "0 -10 320 120");
  picture.replaceChildren(row, she, caption);
  const spacing = (boxes) => Math.min(120, 312 / boxes.length);
  const size = (boxes) => Math.min(0.56, (spacing(boxes) - 20) / 150);
  const across = (boxes, box) => 168 + spacing(boxes) * (box - (boxes.length - 1) / 2);
  const money = (amount) => dollars(amount, Number.isInteger(amount) ? 0 : 2);

  /** `unit` is what one coin is worth, and `states` has each chest's. */
  function show(boxes, words, unit = 1, states = () => ({})) {
    row.replaceChildren(...boxes.map((count, box) =>
      place(chest(count, { label: money(count * unit), small: true, long: unit % 1, ...states(box) }), across(boxes, box), 84, size(boxes))));
    caption.textContent = words;
  }

  const walkTo = (boxes, box) => place(she, across(boxes, box) - 68 * size(boxes) - 10, 84, 0.6 + size(boxes));

  function set(boxes, words) {
    show(boxes, words);
    walkTo(boxes, 0);
  }

  /** Act out one round of a story. `name` says which, and `units` what a coin is worth before it and after. */
  function* act({ boxes, tried, locked, after, won }, name, [unit, nextUnit] = [1, 1]) {
    const most = Math.max(...boxes);
    const which = most === Math.min(...boxes) ? "a box" : boxes[tried] === most ? "the fuller" : "the emptier";
    show(boxes, `${name}: she tries ${which}`, unit);
    walkTo(boxes, tried);
    yield 550;
    const over = won !== null;
    show(after, `${name}: ${over ? `it opens, and pays ${money(won * unit)}` : "locked!"}`, over ? unit : nextUnit, (box) =>
      ({ locked: box === locked, open: over && box === tried, rattled: !over && box === tried, fresh: after[box] > boxes[box] }));
    yield 850;
  }

  return { set, act };
}
