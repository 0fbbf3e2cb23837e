/* global html, svg, say, bar, percent, plural, still, enable, press, TOP, SCORES, NOBODY, decision, sticks, standing, chances */
/* exported mount */

const SEATS = ["First", "Second", "Third"];
// The order of the sectors changes no chance; mixing high with low keeps the suspense.
const FACE = [100, 5, 90, 25, 70, 45, 10, 65, 30, 85, 50, 95, 55, 75, 40, 20, 60, 35, 80, 15];
const ARC = 360 / FACE.length;
const SLOW_DOUBLE_CLICK = 500; // Milliseconds. Nobody weighs a second spin as fast as this.
const sum = (spins) => spins.reduce((total, spin) => total + spin, 0);
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];
const points = (chance) => `${(100 * chance).toFixed(2)} percentage points`;

function sector(score, i) {
  const [x, y] = [Math.sin, Math.cos].map((part) => 136 * part((Math.PI * ARC) / 360));
  const fill = score === TOP ? "#e8bb33" : ["#1f6fb2", "#17405f"][i % 2];
  return svg("g", { transform: `rotate(${ARC * i})`, class: score === TOP ? "top" : "" },
    svg("path", { d: `M0 0L${-x} ${-y}A136 136 0 0 1 ${x} ${-y}z`, fill }),
    svg("text", { y: -105 }, score),
    svg("circle", { cy: -141.5, r: 2.6, fill: "#f6dc8c", transform: `rotate(${ARC / 2})` }));
}

/** The game itself: the reader in one seat, and optimal players in the other two. */
function mountTable(ui, data) {
  let you = 0;
  let angle = 0;
  let record, game;

  const name = (seat) => (seat === you ? "You" : `The ${SEATS[seat].toLowerCase()} player`);
  const choiceOf = (seat) => decision(game.ties, data[game.ties].seats, game.standing, seat, game.spins[seat][0]);

  function podium(spins, seat) {
    const out = sum(spins) > TOP;
    const states = { you: seat === you, up: seat === game.turn, out, winner: seat === game.winner };
    return html("div", { class: `podium ${Object.keys(states).filter((state) => states[state]).join(" ")}` },
      html("span", {}, `${states.winner ? "★ " : ""}${seat === you ? "You" : SEATS[seat]}`),
      html("b", {}, out ? "out" : sum(spins) || "–"),
      html("span", { class: "soft" }, spins.length > 1 ? spins.join(" + ") : "\u00a0"));
  }

  /** Draw the table, and offer the reader the buttons whose actions are given. */
  function offer({ spin, stick, label = ui.spin.textContent } = {}) {
    game.actions = { spin, stick };
    ui.podiums.replaceChildren(...game.spins.map(podium));
    ui.spin.textContent = label;
    ui.stick.textContent = stick ? `Stick on ${game.spins[you][0]}` : "Stick";
    ui.stick.classList.toggle("primary", Boolean(stick));
    ui.wheel.classList.toggle("ready", Boolean(spin && !stick));
    enable(ui.spin, Boolean(spin));
    enable(ui.stick, Boolean(stick));
    ui.record.textContent = record.games
      ? `Won ${record.wins} of ${plural(record.games, "game")}. Your decisions have cost ${points(record.cost)} in all.`
      : "The other two play perfectly.";
  }

  /** Spin for whoever's turn it is, then carry on, unless the reader has left this game. */
  async function spinThen(next) {
    const current = game;
    const score = anyOf(SCORES);
    const from = angle;
    const yours = game.turn === you;
    angle = 360 * (Math.ceil(angle / 360) + (yours ? 3 : 2)) - ARC * FACE.indexOf(score);
    offer();
    ui.hub.textContent = "?";
    ui.disc.style.transform = `rotate(${angle}deg)`;
    if (!still()) {
      const turning = [{ transform: `rotate(${from}deg)` }, { transform: `rotate(${angle}deg)` }];
      await ui.disc.animate(turning, { duration: yours ? 1600 : 800, easing: "cubic-bezier(.2,.6,.2,1)" }).finished;
      if (game !== current) return;
    }
    ui.hub.textContent = score;
    game.spins[game.turn].push(score);
    offer();
    if (!still()) await new Promise((resume) => setTimeout(resume, 350));
    if (game === current) next();
  }

  function startTurn() {
    if (game.turn !== you) {
      return spinThen(() => (sticks(choiceOf(game.turn), game.spins[game.turn][0]) ? endTurn() : spinThen(endTurn)));
    }
    const { best } = game.standing;
    if (you) say(ui.status, "player", "Your turn.", best ? `The best score so far is ${best}.` : "Nobody has a score yet.");
    return you ? offer({ spin: () => spinThen(ask), label: "Spin" }) : spinThen(ask);
  }

  function ask() {
    const choice = choiceOf(you);
    const [first] = game.spins[you];
    if (!choice) {
      game.verdict = "You had no decision to make.";
      say(ui.status, "player", `You spun ${first}.`, first < game.standing.best
        ? `That loses to the ${game.standing.best} already scored, so you must spin again.`
        : "That is level with the lead, but a tie goes to the earlier player, so you must spin again.");
      return offer({ spin: () => spinThen(endTurn), label: "Spin again" });
    }
    say(ui.status, "player", `You spun ${first}${choice.alone ? "" : ", level with the lead"}.`,
      `Stick, or add a second spin and risk going over ${TOP}?`);
    offer({ spin: () => decide(choice, "spin"), stick: () => decide(choice, "stick"), label: "Spin again" });
  }

  function decide(choice, action) {
    const [first] = game.spins[you];
    const cost = Math.max(choice.stick, choice.spin) - choice[action];
    const deed = `${action === "stick" ? "Sticking" : "Spinning again"} on ${first}`;
    record.cost += cost;
    const tone = cost ? "house" : "good";
    game.verdict = cost
      ? `${deed} cut your chance from ${percent(choice[action] + cost, 2)} to ${percent(choice[action], 2)}.`
      : `${deed} was right.`;
    say(ui.status, tone, game.verdict);
    ui.worth.replaceChildren(...[["stick", "Win by sticking"], ["spin", "Win by spinning"]].map(([option, label]) =>
      bar(label, choice[option], option === action ? { tone, note: "your choice", decimals: 2 } : { decimals: 2 })));
    return action === "stick" ? endTurn() : spinThen(endTurn);
  }

  function endTurn() {
    game.standing = standing(game.ties, game.standing, game.turn, sum(game.spins[game.turn]));
    game.turn += 1;
    if (game.turn < SEATS.length) return startTurn();
    const { best, leaders } = game.standing;
    game.winner = anyOf(leaders);
    record.games += 1;
    record.wins += game.winner === you;
    const verb = game.winner === you ? "win" : "wins";
    const result = leaders.length
      ? `${name(game.winner)} ${verb} ${leaders.length > 1 ? "the spin-off at" : "with"} ${best}.`
      : "All three are out, so nobody wins.";
    const tied = game.spins.filter((spins) => sum(spins) === best).length > leaders.length;
    say(ui.status, game.winner === you ? "money" : "", result, tied ? `A tie goes to the ${game.ties} player. ` : "", game.verdict);
    offer({ spin: playAgain, label: "Play again" });
  }

  function newGame() {
    game = { ties: ui.ties.value, spins: SEATS.map(() => []), standing: NOBODY, turn: 0 };
    ui.hub.textContent = "?";
    ui.worth.replaceChildren(bar("Win by sticking", null), bar("Win by spinning", null));
    say(ui.status, "", `You go ${SEATS[you].toLowerCase()}.`, "Spin once, then stick or add a second spin.");
    offer({ spin: startTurn, label: you ? "Start" : "Spin" });
  }

  function playAgain() {
    newGame();
    startTurn();
  }

  function reset() {
    record = { games: 0, wins: 0, cost: 0 };
    newGame();
  }

  ui.disc.append(...FACE.map(sector));
  press(ui.spin, () => game.actions.spin(), SLOW_DOUBLE_CLICK, SLOW_DOUBLE_CLICK);
  press(ui.wheel, () => game.actions.stick || game.actions.spin?.(), SLOW_DOUBLE_CLICK, SLOW_DOUBLE_CLICK);
  press(ui.stick, () => game.actions.stick());
  ui.seats.addEventListener("change", ({ target }) => {
    you = Number(target.value);
    reset();
  });
  ui.ties.addEventListener("change", reset);
  reset();
}

/** The sliders: exact chances for any pair of thresholds. */
function mountSliders(ui, data) {
  const sliders = [ui.slider0, ui.slider1];

  function draw() {
    const ties = ui.ties.value;
    const thresholds = sliders.map((slider) => slider.valueAsNumber);
    const { seats, replies } = data[ties];
    const wins = chances(ties, seats, thresholds);
    const best = [replies[SCORES.indexOf(thresholds[1])], seats[1][0].threshold];
    const tones = ["player", "house", "good"];
    ui.chances.replaceChildren(...wins.map((chance, seat) =>
      bar(`${SEATS[seat]} player wins`, chance, { tone: tones[seat], decimals: 2, full: Math.max(0.5, ...wins) })));
    thresholds.forEach((threshold, seat) => {
      ui[`shown${seat}`].textContent = threshold;
      ui[`peak${seat}`].textContent = threshold === best[seat] ? "✓ best" : "";
    });
  }

  for (const control of [...sliders, ui.ties]) control.addEventListener("input", draw);
  draw();
}

function mount(ui, data) {
  mountTable(ui, data);
  mountSliders(ui, data);
}
