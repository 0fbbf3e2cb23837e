/* global svg, say, plural, move, performer, press, dollars, place, heroine, stage, plot, optimal, HABITS, playGame, Tally, ERRORS, marginOf, gapsOf, verdict */
/* exported mount */

const DRAWN = 100;
const BATCH = 500;
const LESSONS = {
  optimal: "Now let the house hurry, by always locking the emptier box.",
  emptier: "Hurrying costs the house nothing: against her best play, every house pays the same on average.",
  fuller: "Dawdling costs the house nothing: against her best play, every house pays the same on average.",
};
const upTo = (last, step = 1) => Array.from({ length: Math.ceil(last / step) + 1 }, (_, k) => k * step);

/** The mean length and its margin, on a line that closes in on 2 as they do. */
function gauge(lengths, tone) {
  const { games, mean } = lengths;
  const margin = marginOf(lengths) ?? 0;
  const reach = Math.abs(games ? mean - 2 : 0) + margin;
  const ticks = margin && reach < 0.5 ? [1.5, 1.75, 2, 2.25, 2.5] : upTo(Math.max(2, 1 + reach), Math.ceil((1 + reach) / 8)).map((k) => k + 1);
  const x = (at) => 20 + (280 * (at - ticks[0])) / (ticks.at(-1) - ticks[0]);
  return [
    svg("path", { class: "grid", d: "M20 26H300", "stroke-width": 3 }),
    ...ticks.map((at) => svg("text", { x: x(at), y: 48 }, at)),
    svg("text", { x: 160, y: 63 }, margin ? `mean length, ± ${ERRORS} standard errors` : "mean length, in rounds"),
    svg("path", { class: "line", "data-tone": "money", d: `M${x(2)} 15V36` }),
    svg("text", { "data-tone": "money", x: x(2), y: 11 }, "a coin"),
    ...(games ? [
      svg("rect", { class: "band", "data-tone": tone, x: x(mean - margin), width: x(mean + margin) - x(mean - margin), y: 18, height: 16 }),
      svg("circle", { class: "solid", "data-tone": tone, cx: x(mean), cy: 26, r: 5 })] : []),
  ];
}

function mount(ui, data) {
  const [best, perform, table, she] = [optimal(data), performer(), stage(ui.stage), heroine()];
  let recent, field, lengths, winnings;

  const stand = (gaps, round) => place(she, field.x(round + 1), field.y(gaps[round]), 0.55);

  /** Every step that a game could take, as thick as the share of `trodden` that took it. The axes hold all of `recent`. */
  function drawField(trodden) {
    const longest = Math.max(6, ...recent.map((gaps) => gaps.length));
    const widest = Math.max(3, ...recent.flat());
    const x = upTo(longest - 1, Math.ceil(longest / 9)).map((k) => k + 1);
    field = plot({ x, y: upTo(widest), below: "round", above: "gap between the boxes", frame: [0, 0, 320, 140], inset: 8 });
    const steps = upTo(longest - 2).flatMap((round) => upTo(Math.min(round, widest)).filter((gap) => (round - gap) % 2 === 0)
      .flatMap((gap) => [gap - 1, gap + 1].filter((to) => to >= 0 && to <= widest).map((to) => {
        const count = trodden.filter((gaps) => gaps[round] === gap && gaps[round + 1] === to).length;
        const line = field.line([[round + 1, gap], [round + 2, to]], "player", count ? "trodden" : "untrodden");
        if (count) line.style.strokeWidth = Math.sqrt(3 * count) + 1;
        return line;
      })));
    ui.field.replaceChildren(...field.axes, ...steps);
  }

  function drawGauge(tone = "player") {
    ui.gauge.replaceChildren(...gauge(lengths, tone));
    ui.gauge.setAttribute("aria-label", `The mean length of ${plural(lengths.games, "game")}, against a coin's two tosses`);
  }

  function deal(count) {
    const strategies = { ...best, house: HABITS[ui.habit.value] ?? best.house };
    const games = Array.from({ length: count }, () => playGame(strategies));
    recent = [...recent, ...games.map(gapsOf)].slice(-DRAWN);
    return games;
  }

  function record(rounds) {
    lengths.add(rounds.length);
    winnings.add(rounds.at(-1).won);
  }

  function report() {
    const margin = (tally) => (marginOf(tally) === null ? "" : `\u00a0±\u00a0${marginOf(tally).toFixed(2)}`);
    const found = verdict(lengths);
    const fits = marginOf(winnings) !== null && Math.abs(winnings.mean - data.value) <= marginOf(winnings);
    const tone = found ? "good" : "player";
    drawField(recent);
    drawGauge(tone);
    say(ui.status, tone, found ? `${found} than two rounds.` : "Too few games to tell. Play more.",
      `The mean length of ${plural(lengths.games, "game")} is ${lengths.mean.toFixed(2)}${margin(lengths)}. `,
      `She wins ${dollars(winnings.mean, 2)}${margin(winnings)}${fits ? `, which fits the fair ${dollars(data.value, 2)}` : ""}.`,
      found ? ` ${LESSONS[ui.habit.value]}` : "");
  }

  function* playOne() {
    const [rounds] = deal(1);
    drawField(recent.slice(0, -1));
    for (const [k, round] of rounds.entries()) {
      stand(recent.at(-1), k);
      yield* table.act(round, `Round ${k + 1}`);
    }
    record(rounds);
    report();
  }

  /** A few of the games are seen to run their course. */
  function* playMany() {
    const games = deal(BATCH);
    table.set([0, 0], `A few of the ${BATCH} walk below`);
    say(ui.status, "", `Playing ${BATCH} games.`, "The shaded margin narrows as they mount up.");
    drawField([]);
    stand([0], 0);
    for (const [k, rounds] of games.entries()) {
      record(rounds);
      if (k % 10) continue;
      const reached = (k * DRAWN) / BATCH; // As far through the games that are drawn.
      const [gaps, runner] = [recent[reached], heroine()];
      runner.classList.add("runner");
      ui.walkers.append(runner);
      const stops = gaps.map((gap, round) => ({ transform: `translate(${field.x(round + 1)}px, ${field.y(gap)}px) scale(0.4)`, opacity: 0.9 }));
      move(runner, [...stops, { transform: `${stops.at(-1).transform} translateY(-30px)`, opacity: 0 }], 330 * gaps.length);
      drawField(recent.slice(0, reached));
      drawGauge();
      yield 40;
    }
    report();
    yield 2000;
    ui.walkers.replaceChildren(she);
  }

  function reset() {
    perform();
    [recent, lengths, winnings] = [[], new Tally(), new Tally()];
    table.set([0, 0], "She always plays her best");
    drawField([]);
    drawGauge();
    stand([0], 0);
    say(ui.status, "", "Longer or shorter than two?", "Each game walks along the dotted lines until a lid opens. Play until you can tell.");
  }

  ui.walkers.append(she);
  press(ui.one, () => perform(playOne()), 0);
  press(ui.many, () => perform(playMany()), 0);
  press(ui.reset, reset);
  ui.habit.addEventListener("change", reset);
  reset();
}
