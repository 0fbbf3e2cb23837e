/* global svg, say, percent, move, performer, offer, place, chest, plot, flow */
/* exported mount */

const ROUNDS = 12;
const WIDEST = 3; // Wider gaps are not drawn.
const [UPPER, LOWER, DEPTH, GUTTER] = [34, 142, 32, 186]; // The floors of the two rows of tanks, and below.
const sum = (numbers) => [...numbers].reduce((total, number) => total + number, 0);
const across = (gap) => 52 + 74 * gap;
const near = (entries) => [...entries].filter(([gap]) => gap <= WIDEST);
const share = (chance) => percent(chance, chance < 0.01 ? 2 : chance < 0.25 ? 1 : 0);
const greatest = (numbers) => numbers.indexOf(Math.max(...numbers));

/** Each has its answers, the right one, what to say afterwards, and the round as far as which to pour. */
function questions(states, fee) {
  const [, first, second] = states;
  const left = states.map(({ playing }) => sum(playing.values()));
  const fates = [second.winnings[1], second.winnings[0] - first.winnings[0], second.playing.get(0), second.playing.get(2)].map((part) => part / left[1]);
  const [last, prizes] = [left.findIndex((chance) => chance < 0.01), states.at(-1).winnings];
  return [
    { ask: "One box has a dollar. What is likeliest to happen in round 2?", answers: ["She wins $1", "She wins nothing", "The gap closes", "The gap widens"], right: greatest(fates), round: 2,
      told: `She wins $1 in ${percent(fates[0], 0)} of these games, and nothing in ${percent(fates[1], 0)}. The gap closes in ${percent(fates[2], 0)}, and widens in ${percent(fates[3], 0)}.` },
    { ask: "The boxes are level again, or two apart. Which games are likelier to end in round 3?", answers: ["The level ones", "Those with a gap of 2"], round: 3,
      ...ending(second, states[3]) },
    { ask: "After how many rounds will fewer than one game in a hundred be left?", answers: [last - 2, last, last + 3, 2 * last + 3].map(String), right: 1, round: last,
      told: `After ${last} rounds, ${percent(left[last], 2)} is left. Each round drains a little over half.` },
    { ask: `The fair fee is ${(100 * fee).toFixed(0)} cents. Which prize is paid most often?`, answers: ["Nothing", "$1", "$2 or more"], right: greatest([prizes[0], prizes[1], sum(prizes.slice(2))]), round: last, chart: "winnings",
      told: `${percent(prizes[0], 0)} of games pay nothing. We found that with no guess and no equation, since the game has a first move to pour from.` },
  ];
}

const drained = (before, after, gap) => before.playing.get(gap) - sum(after.moves.filter(([from]) => from === gap).map(([, , part]) => part));

function ending(before, after) {
  const shares = [0, 2].map((gap) => drained(before, after, gap) / before.playing.get(gap));
  return { right: greatest(shares), told: `Of the level games ${percent(shares[0], 0)} end, and of the others ${percent(shares[1], 0)}. She goes for the fuller box, and the house mostly lets her have it.` };
}

function mount(ui, data) {
  const [states, perform] = [flow(data, ROUNDS), performer()];
  const quiz = questions(states, data.value);
  let round, right;

  function draw(pouring, name = "lengths") {
    const [before, after] = [states[round - 1], states[round]];
    const full = Math.max(...before.playing.values());
    const start = 450;
    const during = (node, keyframes, delay = 0, duration = 900) => {
      if (pouring) move(node, keyframes, duration, start + delay);
      return node;
    };
    const rising = (node, delay) => during(node, [{ transform: "scaleY(0)" }, { transform: "none" }], delay);
    const pipe = (d, chance, tone) => during(
      svg("path", { class: "pipe", d, pathLength: 1, "data-tone": tone, "stroke-width": 1 + (14 * chance) / full }),
      [{ strokeDasharray: "0 1" }, { strokeDasharray: "1 0" }], 0, 450);

    function tank(gap, chance, floor, dollars) {
      const height = (DEPTH * chance) / full;
      const liquid = svg("rect", { class: "solid liquid", x: -36, y: -height, width: 72, height });
      const empty = floor === UPPER;
      if (empty) liquid.style.transform = "scaleY(0)";
      return place(svg("g", {}, empty ? during(liquid, [{ transform: "none" }, { transform: "scaleY(0)" }]) : rising(liquid, 350),
        svg("path", { class: "tank", d: `M-36 ${-DEPTH}V0h72V${-DEPTH}` }),
        svg("text", { class: empty ? "" : "share", y: -12 }, `${empty ? "was " : ""}${share(chance)}`),
        ...[1, -1].map((side) => place(chest((dollars + side * gap) / 2, { tiny: true }), -23 * side, 34, 0.24))), across(gap), floor);
    }

    const [x, chances] = name === "lengths" ? [[1, 2, 3, 4, 5, 6], after.lengths] : [[0, 1, 2, 3, 4], states.at(-1).winnings];
    const axes = plot({ x, y: [0, 0.8], below: name === "lengths" ? "rounds played" : "dollars won", above: "", frame: [0, GUTTER, 320, 300], inset: 18, showY: (at) => percent(at, 0) });
    const bars = x.filter((k) => chances[k]).flatMap((k) => {
      const column = axes.column(k, 0, chances[k], "money", 26);
      if (k === round) rising(column, 800);
      return [column, axes.words(k, chances[k], "money", share(chances[k]))];
    });
    const upper = svg("g", {}, ...near(before.playing).map(([gap, chance]) => tank(gap, chance, UPPER, round - 1)));
    const lower = svg("g", {}, ...near(after.playing).map(([gap, chance]) => tank(gap, chance, LOWER, round)));
    if (pouring) {
      move(upper, [{ transform: `translateY(${LOWER - UPPER}px)` }, { transform: "none" }], start);
      move(lower, [{ opacity: 0 }, { opacity: 1 }], 200, start - 100);
    }
    ui.works.replaceChildren(
      ...near(before.playing).map(([gap]) => pipe(`M${across(gap)} ${UPPER}V${GUTTER}`, drained(before, after, gap), "money")),
      ...after.moves.filter(([from, to]) => Math.max(from, to) <= WIDEST).map(([from, to, part]) =>
        pipe(`M${across(from)} ${UPPER}v36C${across(from)} 96 ${across(to)} 78 ${across(to)} ${LOWER - DEPTH}`, part, "player")),
      svg("path", { class: "line", "data-tone": "money", d: `M20 ${GUTTER}H304` }), upper, lower, ...axes.axes, ...bars);
    ui.works.setAttribute("aria-label", `Tanks of probability after round ${round}. Ended games by ${name === "lengths" ? "rounds played, from 1" : "dollars won, from 0"}: ${x.map((k) => percent(chances[k] ?? 0)).join(", ")}.`);
  }

  function* pour(question) {
    if (question.chart) draw(false, question.chart);
    while (round < question.round) {
      round += 1;
      draw(true);
      yield 2200;
    }
  }

  function ask(number) {
    perform();
    if (!number) [round, right] = [1, 0];
    const question = quiz[number];
    draw(false);
    ui.score.textContent = `Question ${number + 1} of ${quiz.length}, ${right} right`;
    say(ui.status, "player", question.ask, number ? "Choose, and the probability will be poured." : "Round 1 is over, and half the games have drained away.");
    offer(ui.answers, question.answers, (chosen) => {
      const good = chosen === question.right;
      right += good;
      ui.score.textContent = `Question ${number + 1} of ${quiz.length}, ${right} right`;
      say(ui.status, good ? "good" : "house", good ? "Right." : `No: ${question.answers[question.right].replace(/^./, (letter) => letter.toLowerCase())}.`, question.told);
      offer(ui.answers, [quiz[number + 1] ? "Next question" : "Start again"], () => ask((number + 1) % quiz.length));
      perform(pour(question));
    });
  }

  ask(0);
}
