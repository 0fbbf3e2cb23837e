/* global svg, say, percent, move, enable, press, place, chest, plot, flow */
/* exported mount */

const ROUNDS = 7;
const WIDEST = 3;
const LITTLE = 0.01;
const [UPPER, LOWER, DEPTH, GUTTER] = [34, 142, 32, 186]; // The floors of the two rows of tanks, and below.
const sum = (numbers) => [...numbers].reduce((total, number) => total + number, 0);
const across = (lead) => 160 - 42 * lead;
const near = (entries) => [...entries].filter(([lead]) => Math.abs(lead) <= WIDEST);
const share = (chance) => percent(chance, chance < 0.01 ? 2 : chance < 0.25 ? 1 : 0);

function mount(ui, data) {
  const states = flow(data, ROUNDS);
  let round = 0;

  /** Before the first round the picture is that of the first, with nothing yet poured. */
  function draw(pouring) {
    const shown = Math.max(round, 1);
    const [before, after] = [states[shown - 1], states[shown]];
    const full = Math.max(...before.playing.values());
    const start = round > 1 ? 450 : 0;
    const during = (node, keyframes, delay = 0, duration = 900) => {
      if (pouring) move(node, keyframes, duration, start + delay);
      return node;
    };
    const rising = (node, delay) => during(node, [{ transform: "scaleY(0)" }, { transform: "none" }], delay);
    const drops = (d, chance) => during(svg("path", { class: "drops", d, "stroke-width": 2 + (5 * chance) / full }),
      [0, 1, 1, 0].map((opacity, k) => ({ opacity, strokeDashoffset: -50 * k })), 400, 1300);
    const pipe = (d, chance, tone) => during(
      svg("path", { class: "pipe", d, pathLength: 1, "data-tone": round ? tone : "", "stroke-width": 1 + (14 * chance) / full }),
      [{ strokeDasharray: "0 1" }, { strokeDasharray: "1 0" }], 0, 450);

    function tank(lead, chance, floor, dollars) {
      const height = (DEPTH * chance) / full;
      const liquid = svg("rect", { class: "solid liquid", x: -30, y: -height, width: 60, height });
      const empty = (floor === UPPER) === (round > 0);
      if (empty) liquid.style.transform = "scaleY(0)";
      return place(svg("g", {}, empty ? during(liquid, [{ transform: "none" }, { transform: "scaleY(0)" }]) : rising(liquid, 350),
        ...(empty && round ? [svg("path", { class: "was", d: `M-30 ${-height}h60` })] : []),
        svg("path", { class: "tank", d: `M-30 ${-DEPTH}V0h60V${-DEPTH}` }),
        svg("text", { class: empty ? "" : "share", y: -12 }, floor === LOWER && !round ? "" : share(chance)),
        ...[1, -1].map((side) => place(chest((dollars + side * lead) / 2, { tiny: true }), -19 * side, 30, 0.21))), across(lead), floor);
    }

    /** A distribution, with drops from the gutter on each bar that grows. */
    function chart(name, below, x, frame) {
      const axes = plot({ x, y: [0, 0.3, 0.6], below, above: "", frame, inset: 7, showY: (at) => percent(at, 0) });
      return [...axes.axes, ...states[round][name].flatMap((chance, k) => {
        const earlier = before[name][k] ?? 0;
        if (!x.includes(k)) return [];
        return [axes.column(k, 0, earlier, "good", 11), rising(axes.column(k, earlier, chance, "money", 11), 800),
          ...(chance > earlier ? [drops(`M${axes.x(k)} ${GUTTER}V${axes.y(chance)}`, chance - earlier)] : [])];
      })];
    }

    const upper = svg("g", {}, ...near(before.playing).map(([lead, chance]) => tank(lead, chance, UPPER, shown - 1)));
    const lower = svg("g", {}, ...near(after.playing).map(([lead, chance]) => tank(lead, chance, LOWER, shown)));
    if (pouring && start) {
      move(upper, [{ transform: `translateY(${LOWER - UPPER}px)` }, { transform: "none" }], start);
      move(lower, [{ opacity: 0 }, { opacity: 1 }], 200, start - 100);
    }
    const moves = after.moves.filter(([from, to]) => Math.max(Math.abs(from), Math.abs(to)) <= WIDEST);
    const drained = ([lead, chance]) => chance - sum(after.moves.filter(([from]) => from === lead).map(([, , part]) => part));
    const counts = [...Array(ROUNDS + 1).keys()];
    ui.works.replaceChildren(
      ...near(before.playing).map((entry) => pipe(`M${across(entry[0])} ${UPPER}V${GUTTER}`, drained(entry), "money")),
      ...moves.map(([from, to, part]) => pipe(`M${across(from)} ${UPPER}v32C${across(from)} 92 ${across(to)} 74 ${across(to)} 104V${LOWER - DEPTH}`, part, "player")),
      svg("path", { class: "line", "data-tone": "money", d: `M20 ${GUTTER}H304` }), upper, lower,
      ...chart("lengths", "rounds played", counts.slice(1), [0, GUTTER, 164, 336]),
      ...chart("winnings", "dollars won", counts.slice(0, -1), [160, GUTTER, 324, 336]));
    const listed = (chances) => chances.map((chance) => percent(chance)).join(", ") || "none";
    ui.works.setAttribute("aria-label", `Tanks of probability. Ended games by rounds played, from 1: ${listed(states[round].lengths.slice(1))}. By dollars won, from 0: ${listed(states[round].winnings)}.`);
  }

  function go(to) {
    const pouring = to > round;
    round = to;
    draw(pouring);
    enable(ui.next, round < ROUNDS);
    enable(ui.back, round > 0);
    if (!round) return say(ui.status, "", "All of it starts on empty boxes.", `Play rounds until less than ${percent(LITTLE, 0)} is still in play. How many will it take?`);
    const { playing, lengths, winnings } = states[round];
    const left = sum(playing.values());
    const cents = (100 * sum(winnings.map((chance, dollars) => chance * dollars))).toFixed(2);
    return left < LITTLE
      ? say(ui.status, "good", `Done: ${percent(left, 2)} is left after ${round} rounds.`, `Ended games have paid her ${cents} of her ${(100 * data.value).toFixed(2)} cents.`)
      : say(ui.status, "money", `Round ${round} drains ${percent(lengths[round], 2)}, and leaves ${percent(left, 2)}.`,
        round > 1 ? `The tanks are magnified ${Math.round(1 / Math.max(...states[round - 1].playing.values()))} times.` : "Each ended game is counted in both charts.");
  }

  press(ui.next, () => go(round + 1), 0);
  press(ui.back, () => go(round - 1), 0);
  go(0);
}
