/* global svg, chestButton, dollars, say, plural, still, enable, press, optimal, HABITS, pick, playRound, playGame, Tally */
/* exported mount */

const NAMES = ["left", "right"];
const BATCH = 1000;
const BAND_FROM = 10; // Fewer games than this say too little about the spread.
const TALLEST = 5; // Dollars. A higher price would flatten everything else.

/** The running mean and its band against the number of games, on a logarithmic scale. `offer` is the reader's price. */
function chart(history, value, offer) {
  const last = history.at(-1);
  const decades = Math.max(2, Math.log10(last?.games ?? 1));
  const top = Math.max(1, offer <= TALLEST ? Math.ceil(offer) : 0, ...history.map(({ mean }) => Math.ceil(mean)));
  const x = (games) => 30 + (272 * Math.log10(games)) / decades;
  const y = (amount) => 178 - (134 * Math.min(Math.max(amount, 0), top)) / top;
  const marks = [svg("text", { x: 166, y: 210 }, `${plural(last?.games ?? 0, "game")} played`)];
  for (let amount = 0; amount <= top; amount += Math.ceil(top / 4)) {
    marks.push(svg("path", { class: "grid", d: `M30 ${y(amount)}H302` }),
      svg("text", { class: "end", x: 24, y: y(amount) + 4 }, dollars(amount)));
  }
  for (let games = 1; games <= 10 ** decades + 0.5; games *= 10) {
    marks.push(svg("text", { x: x(games), y: 194 }, games.toLocaleString("en-GB")));
  }
  const banded = history.filter(({ games }) => games >= BAND_FROM);
  if (banded.length) {
    const edge = (sign) => banded.map((at) => [x(at.games), y(at.mean + sign * at.margin)]);
    marks.push(svg("polygon", { class: "band", points: [...edge(1), ...edge(-1).reverse()] }),
      svg("path", { class: "value", d: `M30 ${y(value)}H302M30 8h21` }),
      svg("text", { class: "start price", x: 58, y: 12 }, `the fair price, about ${dollars(value, 2)}`),
      svg("rect", { class: "band", x: 30, y: 20, width: 21, height: 11 }),
      svg("text", { class: "start", x: 58, y: 30 }, "the mean ± 2 standard errors"));
  } else {
    marks.push(svg("text", { x: 166, y: 24 }, `The fair price appears after ${BAND_FROM} games.`));
  }
  if (offer !== undefined) {
    const name = `your price, ${dollars(offer, Number.isInteger(Number((100 * offer).toFixed(6))) ? 2 : 3)}`;
    if (offer <= top) marks.push(svg("path", { class: "offer", d: `M30 ${y(offer)}H302` }));
    // Its name goes on the side away from the fair price, where there is room.
    const beneath = offer >= 0.9 * top || (offer < value && offer > 0.13 * top);
    marks.push(svg("text", { class: "end hers", x: 302, y: y(offer) + (beneath ? 14 : -5) }, offer > top ? `${name}, is off the top` : name));
  }
  if (last) {
    marks.push(svg("polyline", { class: "trace", points: history.map((at) => [x(at.games), y(at.mean)]) }),
      svg("circle", { class: "head", cx: x(last.games), cy: y(last.mean), r: 3.5 }));
  }
  return marks;
}

function mount(ui, data) {
  const best = optimal(data);
  const buttons = [ui.left, ui.right];
  let side = "player";
  let state, records, way, tally, history, offer;

  function drawBoxes({ tried, locked } = {}) {
    const over = state.won !== null;
    const action = over ? "Play again" : `${side === "player" ? "Try" : "Lock"} this box`;
    buttons.forEach((button, box) => {
      const amount = state.after[box];
      chestButton(button, amount, action, {
        fresh: !over && locked === 1 - box, over, locked: box === locked, open: over && box === tried, rattled: !over && box === tried,
      });
      button.setAttribute("aria-label", `${action}: ${NAMES[box]}, holding ${dollars(amount)}`);
    });
  }

  const noun = () => (side === "player" ? "winnings" : "payment");

  /** Each way of playing keeps a record of its own. */
  function turnTo(chosen) {
    way = chosen;
    ({ tally, history } = records[way] ??= { tally: new Tally(), history: [] });
    enable(ui.thousand, true);
    drawTally();
  }

  function summary() {
    if (!tally.games) return "–";
    const mean = dollars(tally.mean, 2);
    return tally.games < BAND_FROM || !tally.margin ? mean : `${mean} ± ${tally.margin.toFixed(2)}`;
  }

  function drawTally() {
    const how = way === "hand" ? "by hand" : `with ${ui.habit.querySelector(`[value=${way}]`).text}`;
    ui.measure.textContent = `Mean ${noun()} ${how}`;
    ui.mean.textContent = summary();
    ui.chart.replaceChildren(...chart(history, data.value, offer));
    ui.chart.setAttribute("aria-label", `Chart of the mean ${noun()} over ${plural(tally.games, "game")}`);
  }

  function record(won) {
    tally.add(won);
    // The chart's last point is always the latest game; earlier ones are thinned to 1% apart.
    if (history.length > 1 && history.at(-1).games < 1.01 * history.at(-2).games) history.pop();
    history.push({ games: tally.games, mean: tally.mean, margin: tally.margin });
  }

  function newGame() {
    state = { after: [0, 0], won: null };
    drawBoxes();
    if (side === "player") {
      say(ui.status, "", "The house has secretly locked one box.",
        "Open the other and you keep what is in it. Try the locked one, and the other gains a dollar.");
    } else {
      say(ui.status, "", "Lock one box in secret.",
        "You pay out whatever the player opens. If she tries your locked box, you add a dollar to the other.");
    }
  }

  function choose(box) {
    if (state.won !== null) return newGame();
    const playing = side === "player";
    const tried = playing ? box : pick(best.player, state.after);
    const locked = playing ? pick(best.house, state.after) : box;
    state = playRound(state.after, tried, locked);
    drawBoxes({ tried, locked });
    if (state.won === null) {
      const grown = `The ${NAMES[1 - locked]} box gains a dollar, making ${dollars(state.after[1 - locked])}.`;
      return playing
        ? say(ui.status, "house", `The ${NAMES[tried]} box was locked.`, `${grown} The house has chosen afresh: try again.`)
        : say(ui.status, "house", `She tried the ${NAMES[tried]} box, which you had locked.`, `${grown} Lock one again.`);
    }
    turnTo("hand");
    record(state.won);
    drawTally();
    const rounds = plural(state.after[0] + state.after[1] + 1, "round");
    say(ui.status, state.won ? "money" : "",
      `The ${NAMES[tried]} box opens: you ${playing ? "win" : "pay"} ${state.won ? dollars(state.won) : "nothing"}.`,
      `${playing ? "The house" : "You"} had locked the ${NAMES[locked]} one. The game is over after ${rounds}.`);
  }

  async function playBatch() {
    const strategies = { ...best, [side]: HABITS[ui.habit.value] ?? best[side] };
    turnTo(ui.habit.value);
    const mine = tally;
    enable(ui.thousand, false);
    for (let played = 1; played <= BATCH; played += 1) {
      record(playGame(strategies).at(-1).won);
      if (!still() && Number.isInteger(Math.sqrt(played))) {
        drawTally();
        await new Promise((resume) => setTimeout(resume, 35));
        if (tally !== mine) return;
      }
    }
    drawTally();
    enable(ui.thousand, true);
    report();
  }

  function report() {
    if (!tally.games) return say(ui.status, "", "No games have been played this way.", "Play a thousand, and compare.");
    const fits = Math.abs(tally.mean - data.value) <= tally.margin;
    const gain = Math.round(100 * (data.value - offer));
    const bargain = gain ? `At your price you would ${gain > 0 ? "gain" : "lose"} ${plural(Math.abs(gain), "cent")} a game.` : "You named it.";
    return say(ui.status, side, `After ${plural(tally.games, "game")} the mean is ${summary()}.`,
      `The fair price, about ${dollars(data.value, 2)}, is ${fits ? "within that margin" : "outside that margin, as happens by luck one time in twenty"}. `,
      offer === undefined || side === "house" ? "Can another way of choosing do better?" : bargain);
  }

  function reset() {
    records = {};
    ui.verb.textContent = side === "player" ? "Each round, try" : "Each round, lock";
    // A player who always tries the emptier box makes games of infinite mean length.
    ui.emptier.hidden = ui.emptier.disabled = side === "player";
    ui.habit.value = "optimal";
    newGame();
    turnTo("hand");
  }

  buttons.forEach((button, box) => press(button, () => choose(box)));
  ui.habit.addEventListener("change", () => report(turnTo(ui.habit.value)));
  press(ui.thousand, playBatch);
  press(ui.reset, reset);
  ui.chart.getRootNode().host.addEventListener("offer", ({ detail }) => drawTally(offer = detail));
  ui.sides.addEventListener("change", ({ target }) => {
    side = target.value;
    reset();
  });
  reset();
}
