/* global svg, say, dollars, place, chest, chanceOn, rows, columns */
/* exported mount */

const SIDES = [
  { name: "p", picture: "rows", worth: rows, verb: "try", heading: ["What she wins", "by trying", "each box"] },
  { name: "q", picture: "columns", worth: columns, verb: "lock", heading: ["What the house", "pays by locking", "each box"] },
];
const GAPS = [1, 2, 3];
const ARM = 104;

/** A balance with a box on each pan. Returns the function that loads it. */
function balance(picture, { verb, heading }) {
  const beam = svg("path", { class: "metal beam", d: `M${160 - ARM} 92h${2 * ARM}` });
  const pans = [0, 1].map(() => svg("g", { class: "pan" }, svg("g"), svg("path", { class: "metal", d: "M-36-10h72M0-10V0" }), svg("text", { y: 22 })));
  picture.append(svg("path", { class: "wood", d: "M160 92l14 32h-28z" }), beam, ...pans,
    ...heading.map((line, k) => svg("text", { class: "heading", x: 160, y: 34 + 16 * k }, line)));
  return (gap, weights, level) => {
    // Any difference that is not snapped away tips the beam far enough to see.
    const excess = weights[1] - weights[0];
    const tilt = level ? 0 : 0.03 * Math.sign(excess) + 0.15 * Math.tanh(1.5 * excess);
    beam.style.transform = `rotate(${tilt}rad)`;
    picture.classList.toggle("level", level);
    pans.forEach((pan, k) => {
      const reach = k ? ARM : -ARM;
      place(pan, 160 + reach * Math.cos(tilt), 92 + reach * Math.sin(tilt));
      pan.firstChild.replaceChildren(place(chest(k ? 0 : gap, { small: true, locked: verb === "lock" }), 0, -12, 0.46));
      pan.lastChild.textContent = `${verb} it: ${dollars(weights[k], 2)}`;
    });
    picture.setAttribute("aria-label", `To ${verb} the fuller box gives her ${dollars(weights[0], 2)}, and the emptier ${dollars(weights[1], 2)}`);
  };
}

function mount(ui, game) {
  const balances = SIDES.map((side) => balance(ui[side.picture], side));
  const [solved, left] = [new Set(), {}]; // `left` has the sliders as she left them at each gap.
  let n = 1;

  /** How much more the fuller box gives her than the emptier, on one side's balance. */
  function weigh({ name, worth }, k) {
    const chance = chanceOn(ui[name], game[name][n], ui[`shown${name}`]);
    const [weights, level] = [worth(game.v, n, chance), chance === game[name][n]];
    balances[k](n, weights, level);
    return level ? 0 : weights[0] - weights[1];
  }

  function draw() {
    const [hers, its] = SIDES.map(weigh);
    const she = hers ? `She would try the ${hers > 0 ? "fuller" : "emptier"}.` : "She does not care.";
    const house = its ? `The house would lock the ${its > 0 ? "emptier" : "fuller"}.` : "The house does not care.";
    if (hers || its) return say(ui.status, "", hers && its ? "Slide until both are level." : `One is level: ${its ? "the house's chance did that to hers" : "her chance did that to the house's"}.`, `${she} ${house}`);
    const more = GAPS.some((gap) => gap !== n && !solved.has(gap));
    return say(ui.status, "good", "Level! Neither side cares.", `All four choices come to ${dollars(game.v[n], 2)}. Each side's chance has levelled the other side's balance, and not its own. ${more ? "Try another gap." : "That is all three gaps."}`);
  }

  /** A gap is solved when she lets go with both level, and not when a slider sweeps past. */
  function letGo() {
    if (ui.status.dataset.tone === "good") solved.add(n);
    ui.gaps.children[n - 1].classList.toggle("solved", solved.has(n));
  }

  function turnTo(gap) {
    left[n] = [ui.p.value, ui.q.value];
    n = gap;
    [ui.p.value, ui.q.value] = left[n] ?? [ui.p.defaultValue, ui.q.defaultValue];
    draw();
  }

  for (const slider of [ui.p, ui.q]) {
    slider.addEventListener("input", draw);
    slider.addEventListener("change", letGo);
  }
  ui.gaps.addEventListener("change", ({ target }) => turnTo(Number(target.value)));
  draw();
}
