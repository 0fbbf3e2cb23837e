/* global svg, say, percent, performer, press, offer, dollars, place, LONGEST, stage, plot, story, twoBoxes, manyBoxes, drawn */
/* exported mount */

const ORIGINAL = twoBoxes(1);

/** Her chance of trying the emptier box after one failure. */
const daring = ({ boxes, mixtures }) => mixtures(boxes.map((_, box) => Math.min(box, 1)))[0][0];
const PLAY = { truth: (game) => daring(game) !== daring(ORIGINAL) };

// A slider's first setting is the original rule, and `casino` is the change that the chapter proposes.
const KINDS = {
  deposit: {
    asked: "Each deposit is", axis: "deposit", range: [1, 8, 1], casino: 5, top: 5, show: (at) => dollars(at),
    plan: "a $5 deposit", solve: () => ORIGINAL, unit: (at) => at, lesson: "Only the currency changes.",
    question: "Would $5 deposits change the way that she plays?", ...PLAY,
  },
  kept: {
    asked: "Each failure costs her", axis: "share of the prize kept back", range: [0, 50, 10], casino: 10, top: 0.8, show: (at) => `${at}%`,
    plan: "a 10% cut", solve: (at) => twoBoxes(1 - at / 100), unit: (at, failures) => (1 - at / 100) ** failures, lesson: "Her play changes too.",
    question: "Would losing a tenth at each failure change the way that she plays?", ...PLAY,
  },
  boxes: {
    asked: "The number of boxes is", axis: "boxes", range: [2, 4, 1], casino: 3, top: 1, show: String,
    plan: "three boxes", solve: manyBoxes, unit: () => 1, lesson: "She finds the lock less often.",
    question: "With three boxes, money arrives twice as fast. Is the game worth more?", truth: (game) => game.value > ORIGINAL.value,
  },
};

function mount(ui) {
  const [perform, table] = [performer(), stage(ui.stage)];
  const marker = svg("circle", { id: "marker", class: "solid", "data-tone": "house", r: 5.5 });
  const [curve, tried, guesses] = [svg("g"), new Set(), {}];
  let name, settings, chart;

  const current = () => settings.find(({ at }) => at === ui.slider.valueAsNumber);

  function draw() {
    const [kind, { at, game, fee }] = [KINDS[name], current()];
    perform();
    ui.shown.textContent = kind.show(at);
    ui.slider.setAttribute("aria-valuetext", kind.show(at));
    place(marker, chart.x(at), chart.y(fee));
    table.set(game.boxes, "Both sides play their best");
    current().seen = true;
    const seen = settings.filter((setting) => setting.seen);
    curve.replaceChildren(...chart.axes, chart.line(seen.map((each) => [each.at, each.fee]), "player"), ...seen.map((each) => chart.dot(each.at, each.fee, "player", 3)),
      chart.line([[kind.casino, 0], [kind.casino, kind.top]], "money", "dashed"), chart.words(kind.casino, kind.top, "money", "the casino's plan"));
    ui.sliding.hidden = ui.watch.hidden = !(name in guesses);
    if (!(name in guesses)) return say(ui.status, "player", kind.question, "Guess first, and then try it.");
    const worth = `The fair fee is ${dollars(fee, 2)}.`;
    if (at === kind.range[0]) return say(ui.status, "", worth, `These are the original rules. Slide to ${kind.plan}, as the casino plans, and see what changes.`);
    const [now, was] = [game, ORIGINAL].map((each) => percent(daring(each), 0));
    const play = `After one failure she tries the emptier ${now} of the time, ${now === was ? "as before" : `not ${was}`}.`;
    if (at !== kind.casino) return say(ui.status, "player", worth, `${play} The casino plans ${kind.plan}.`);
    const next = new Set([...tried, name]).size < ui.kinds.children.length ? "Now try another rule." : "You have tried all three, and only the deposit left the game as it was.";
    return say(ui.status, "good", `${worth} ${kind.lesson}`, `You guessed ${guesses[name] === kind.truth(game) ? "right" : "wrong"}. ${play} ${next}`);
  }

  /** Real games, until one of them pays. */
  function* watch() {
    const [{ unit }, { at, game }] = [KINDS[name], current()];
    for (let count = 1; ; count += 1) {
      const rounds = story((boxes) => game.mixtures(boxes).map(drawn), game.boxes, LONGEST);
      for (const [k, round] of rounds.entries()) yield* table.act(round, `Game ${count}`, [unit(at, k), unit(at, k + 1)]);
      if (rounds.at(-1).won !== 0) return;
    }
  }

  function choose(chosen) {
    perform();
    name = chosen;
    const kind = KINDS[name];
    const [min, max, step] = kind.range;
    settings = kind.settings ??= Array.from({ length: (max - min) / step + 1 }, (_, k) => min + k * step).map((at) => {
      const game = kind.solve(at);
      return { at, game, fee: game.value * kind.unit(at, 0) };
    });
    chart = plot({
      x: settings.map(({ at }) => at), y: [0, kind.top], frame: [6, 0, 320, 136], inset: 10, above: "fair fee", below: kind.axis,
      showX: kind.show, showY: (at) => dollars(at, at % 1 ? 2 : 0),
    });
    offer(ui.guesses, name in guesses ? [] : ["Yes", "No"], (answer) => {
      guesses[name] = !answer;
      choose(name);
      ui.slider.focus({ preventScroll: true });
    });
    Object.assign(ui.slider, { min, max, step, value: min });
    ui.asked.textContent = kind.asked;
    draw();
  }

  ui.chart.append(curve, marker);
  ui.slider.addEventListener("input", draw);
  ui.slider.addEventListener("change", () => {
    if (current().at === KINDS[name].casino) tried.add(name);
    ui.kinds.querySelector(":checked").parentNode.classList.toggle("solved", tried.has(name));
    perform(watch());
  });
  ui.kinds.addEventListener("change", ({ target }) => choose(target.value));
  press(ui.watch, () => perform(watch()));
  choose("deposit");
}
