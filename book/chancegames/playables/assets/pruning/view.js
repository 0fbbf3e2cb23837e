/* global html, svg, say, move, performer, enable, press, place, heroine, survey, fewest */
/* exported mount */

const NAMES = "ABC";
const ROLES = { pairs: "lower", moves: "average", root: "best" }; // What a node says while nothing is known.
const pairAt = (pair) => [27 + 53.2 * pair, 168];
const moveAt = (k) => [53.6 + 106.4 * k, 108];
const leafAt = (leaf) => [pairAt(leaf >> 1)[0] + (leaf % 2 ? 4 : -5), leaf % 2 ? 272 : 220];
const ROOT = [160, 44];

function bracket([least, most]) {
  return least === most ? `${most}` : least ? `${least}–${most}` : `≤ ${most}`;
}

function mount(ui, leaves) {
  const perform = performer();
  let seen, needed;

  const twig = ([x, y], to, width, bend = 0) => svg("path", { class: "twig", d: `M${x} ${y}Q${to[0] + bend} ${y + bend} ${to}`, "stroke-width": width });
  const node = (at, kind, shape) => place(svg("g", { class: `node ${kind}` }, shape, svg("text", { y: 4 })), ...at);
  const plate = (tone, width) => svg("rect", { class: "solid", "data-tone": tone, x: -width / 2, y: -12, width, height: 24, rx: 6 });
  const nodes = {
    pairs: [0, 1, 2, 3, 4, 5].map((pair) => node(pairAt(pair), "", plate("house", 48))),
    moves: [0, 1, 2].map((k) => node(moveAt(k), "toss", svg("ellipse", { class: "coin", rx: 38, ry: 17 }))),
    root: [node(ROOT, "", plate("player", 84))],
  };
  const branches = nodes.moves.map((toss, k) => svg("g", { class: "branch" }, twig(ROOT, moveAt(k), 6),
    ...[2 * k, 2 * k + 1].flatMap((pair) => [twig(moveAt(k), pairAt(pair), 4),
      twig(pairAt(pair), leafAt(2 * pair), 2), twig(pairAt(pair), leafAt(2 * pair + 1), 2, 40), nodes.pairs[pair]]),
    toss, svg("text", { class: "name", x: moveAt(k)[0] + (k === 2 ? 20 : -20), y: 84 }, NAMES[k])));
  const token = svg("g", { class: "node token" }, svg("circle", { r: 16 }), svg("text", { y: 4 }));
  const buttons = leaves.map((_, leaf) => html("button", { style: `left:${leafAt(leaf)[0] / 3.2}%;top:${leafAt(leaf)[1] / 3}%` }));

  function write(level, known) {
    nodes[level].forEach((each, k) => {
      const text = bracket(known[level][k]);
      each.lastChild.textContent = text === bracket([0, 100]) ? ROLES[level] : text;
    });
  }

  function drawLeaves({ withered, best, moves }) {
    buttons.forEach((button, leaf) => {
      const [turned, dead] = [seen.includes(leaf), withered[leaf >> 2]];
      button.textContent = turned ? leaves[leaf] : "?";
      button.classList.toggle("turned", turned);
      button.setAttribute("aria-label", `${NAMES[leaf >> 2]}, ${leaf & 2 ? "tails" : "heads"}, leaf ${1 + (leaf % 2)}: ${turned ? leaves[leaf] : dead ? "withered" : "unseen"}`);
      enable(button, !turned && !dead && best < 0);
    });
    ui.count.textContent = `${seen.length} of ${leaves.length} turned`;
    ui.tree.setAttribute("aria-label", `A tree. ${moves.map((each, k) => `${NAMES[k]} is worth ${bracket(each)}.`).join(" ")}`);
  }

  function wither({ withered }) {
    branches.forEach((branch, k) => branch.classList.toggle("withered", withered[k]));
    buttons.forEach((button, leaf) => button.classList.toggle("withered", withered[leaf >> 2]));
  }

  function advice(best) {
    const name = NAMES[best];
    if (seen[0] >> 2 !== best) return `Turn them back, and start with ${name}.`;
    if (seen.slice(0, 4).some((leaf) => leaf >> 2 !== best)) return `You began well. Next time, settle all of ${name} before you look elsewhere.`;
    return `Settling ${name} first was right. After that, one low leaf can condemn a move: remember where they lie.`;
  }

  function verdict(leaf, before, { moves, root, withered, best }) {
    const worth = ([least, most]) => (least === most ? most : least ? `from ${least} to ${most}` : `at most ${most}`);
    if (best >= 0) {
      needed ??= fewest(leaves);
      return seen.length === needed
        ? ["good", `${NAMES[best]} is best, and you turned only ${needed}.`, "You have done it: no fewer will do. A good move, found first, withers the rest."]
        : ["money", `${NAMES[best]} is best. You turned ${seen.length}.`, `It can be proved with ${needed}. ${advice(best)}`];
    }
    const dead = withered.findIndex((is, k) => is && !before.withered[k]);
    if (dead >= 0) return ["house", `${NAMES[dead]} withers.`, `It is worth ${worth(moves[dead])}, and you are sure of ${root[0][0]} already.`];
    const [least, most] = moves[leaf >> 2];
    return ["player", `${leaves[leaf]}: so ${NAMES[leaf >> 2]} is worth ${worth([least, most])}.`,
      least === most ? "That is the average of the lower leaf from each pair." : "An unseen leaf could be anything from 0 to 100."];
  }

  function* turn(leaf) {
    const before = survey(leaves, seen);
    seen.push(leaf);
    const known = survey(leaves, seen);
    drawLeaves(known);
    say(ui.status, ...verdict(leaf, before, known));
    move(buttons[leaf], [{ transform: "scaleX(0)" }, { transform: "none" }], 250);
    let [from, carried] = [leafAt(leaf), leaves[leaf]];
    for (const [level, k, to] of [["pairs", leaf >> 1, pairAt(leaf >> 1)], ["moves", leaf >> 2, moveAt(leaf >> 2)], ["root", 0, ROOT]]) {
      token.lastChild.textContent = carried;
      move(token, [from, to].map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)`, opacity: 1 })), 330);
      yield 330;
      write(level, known);
      if (String(known[level][k]) === String(before[level][k])) break; // It changes nothing higher up.
      [from, carried] = [to, known[level][k][1]];
    }
    wither(known);
  }

  function reset() {
    perform();
    const known = survey(leaves, seen = []);
    for (const level of Object.keys(nodes)) write(level, known);
    drawLeaves(known);
    wither(known);
    say(ui.status, "", "Which move is best: A, B or C?", "Turn over leaves until you are sure. How few will do?");
  }

  ui.tree.append(...branches, ...nodes.root, place(heroine(), ROOT[0], 32, 0.75), place(token, ...ROOT));
  ui.leaves.append(...buttons);
  buttons.forEach((button, leaf) => press(button, () => perform(turn(leaf)), 0));
  press(ui.reset, reset);
  reset();
}
