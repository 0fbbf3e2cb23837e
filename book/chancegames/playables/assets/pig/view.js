/* global html, svg, say, bar, plural, move, performer, enable, press, pressToDiscard, dieFace, plot, Pig */
/* exported mount */

const points = (chance) => (chance < 0.00005 ? "under 0.01" : (100 * chance).toFixed(2));

/** Where to hold, against one score of the other side: the outline of every run of pots in every column. */
function holdingRegion(pig, other, { x, y }) {
  return [...Array(pig.goal).keys()].flatMap((own) => pig.holds(own, other).flatMap((holds, pot, column) => {
    if (!holds || column[pot - 1]) return [];
    const end = [...column, false].indexOf(false, pot);
    return `M${x(Math.max(0, own - 0.5))} ${y(pot - 0.5)}H${x(own + 0.5)}V${y(end - 0.5)}H${x(Math.max(0, own - 0.5))}z`;
  })).join("");
}

function mount(ui, { goal }) {
  const [pig, perform] = [new Pig(goal), performer()];
  const me = { name: "You", whose: "Your", tone: "player", score: ui.myScore, tray: ui.myDice };
  const rival = { name: "Opponent", whose: "Opponent's", tone: "house", score: ui.theirScore, tray: ui.theirDice };
  let up, slips, choices; // Each of her choices is her score, the pot, and whether best play holds there.

  const over = () => Math.max(me.kept, rival.kept) >= goal;

  /** The map would answer her next question, so until the game is over it has only the choices that she has made. */
  function drawMap() {
    const ticks = [0, Math.round(goal / 2), goal];
    const { against } = me;
    const map = plot({ x: ticks, y: ticks, frame: [0, 0, 320, 176], below: "your score", above: over() ? `Your pot, when your opponent has ${against}` : "Your pot, and the best choices so far" });
    const swatch = (kind, words, top) => [svg("rect", { class: kind, x: 250, y: top, width: 12, height: 12 }), svg("text", { class: "start", x: 267, y: top + 10 }, words)];
    const known = over()
      ? [svg("path", { class: "rolls region", d: `M${map.x(0)} ${map.y(goal)}V${map.y(0)}H${map.x(goal)}z` }), svg("path", { class: "holds region", d: holdingRegion(pig, against, map) })]
      : choices.map(([own, pot, holds]) => svg("circle", { class: holds ? "holds" : "rolls", cx: map.x(own), cy: map.y(pot), r: 3.5 }));
    ui.regions.replaceChildren(...map.axes, ...known, ...swatch("holds", "hold", 32), ...swatch("rolls", "roll", 50));
    ui.here.style.visibility = over() ? "hidden" : "";
    ui.here.style.transform = `translate(${map.x(Math.min(goal, me.kept))}px, ${map.y(me.pot)}px)`;
    ui.map.setAttribute("aria-label", over() ? `The whole map of where to hold, against a score of ${against}` : `A map of your ${plural(choices.length, "choice")} so far`);
  }

  function draw() {
    const width = (amount) => `width:${(100 * amount) / goal}%`;
    for (const { name, tone, score, kept, pot, note } of [me, rival]) {
      score.replaceChildren(html("span", { class: "bar", "data-tone": tone },
        html("span", {}, name, " ", html("em", {}, pot ? `${pot} in the pot` : note)), html("b", {}, `${kept}`),
        html("span", { class: "track" }, html("span", { style: width(kept) }), html("span", { class: "risked", style: width(pot) }))));
    }
    enable(ui.roll, !over() && up === me);
    enable(ui.hold, !over() && me.pot > 0);
    const lost = slips.reduce((sum, slip) => sum + slip, 0);
    ui.account.textContent = slips.length
      ? `${plural(slips.length, "mistake")} so far, costing ${points(lost)} percentage points.`
      : "No mistakes so far.";
    drawMap();
  }

  /** A side's dice stay in its tray until its next turn. */
  function throwDie() {
    const face = Pig.die();
    const die = dieFace(face);
    if (!up.pot) {
      up.faces = [];
      up.tray.replaceChildren();
    }
    up.faces.push(face);
    up.tray.append(die);
    up.tray.setAttribute("aria-label", `${up.name} rolled ${up.faces.join(", ")}`);
    move(die, [{ transform: "translateX(40px) rotate(200deg) scale(0.5)" }, { transform: "none" }], 300);
    if (face === 1) [up.note, up.pot] = [up.pot ? `lost ${up.pot}` : "rolled a one", 0];
    else if (up.kept + (up.pot += face) >= goal) keep();
    return face;
  }

  function keep() {
    [up.kept, up.note, up.pot] = [up.kept + up.pot, `kept ${up.pot}`, 0];
  }

  /** Mark a choice, before the die is thrown: a tone, and the verdict in words. */
  function judge(choice) {
    me.against = rival.kept;
    if (!me.pot) return ["player", ""];
    const options = pig.options(me.kept, rival.kept, me.pot);
    const cost = Math.max(options.roll, options.hold) - options[choice];
    ui.asked.textContent = `Your chance of winning at ${me.kept}–${rival.kept}, with ${me.pot} in the pot:`;
    ui.options.replaceChildren(...["roll", "hold"].map((each) => bar(`If you ${each}`, options[each], {
      decimals: 2, note: each === choice ? "your choice" : "", tone: each !== choice ? "" : cost ? "house" : "good",
    })));
    if (cost) slips.push(cost);
    choices.push([me.kept, me.pot, options.hold > options.roll]);
    const doing = choice === "roll" ? "Rolling" : "Holding";
    return cost ? ["house", `${doing} was a mistake, costing ${points(cost)} percentage points. `] : ["player", `${doing} was right. `];
  }

  const record = () => `${slips.length ? `You made ${plural(slips.length, "mistake")}.` : "You played it perfectly."} Now see the map: no one pot is always the right one to hold.`;

  function* answer(tone, headline, verdict) {
    up = rival;
    say(ui.status, tone, headline, `${verdict}Your opponent is rolling.`);
    draw();
    const [holds, before] = [pig.holds(rival.kept, me.kept), rival.kept];
    do {
      yield 600;
      throwDie();
      draw();
    } while (rival.pot && !holds[rival.pot]);
    yield 600;
    if (rival.pot) keep();
    up = me;
    const deed = rival.kept > before ? `keeps ${rival.kept - before}` : "rolls a one";
    if (over()) say(ui.status, "house", `You have lost: your opponent has ${rival.kept}.`, verdict, record());
    else say(ui.status, tone, headline, `${verdict}Your opponent ${deed}. Your roll.`);
    draw();
  }

  function roll() {
    const [tone, verdict] = judge("roll");
    const risked = me.pot;
    const face = throwDie();
    if (face === 1) return perform(answer(tone, risked ? `A one: you lose the pot of ${risked}.` : "A one.", verdict));
    if (over()) say(ui.status, "good", `A ${face}: you have won.`, verdict, record());
    else say(ui.status, tone, `A ${face}, making ${me.pot}.`, `${verdict}Roll or hold?`);
    return draw();
  }

  function hold() {
    const [tone, verdict] = judge("hold");
    const headline = `You keep ${me.pot}.`;
    keep();
    perform(answer(tone, headline, verdict));
  }

  function newGame() {
    perform();
    [up, slips, choices] = [me, [], []];
    for (const side of [me, rival]) {
      Object.assign(side, { kept: 0, pot: 0, note: "" });
      side.tray.replaceChildren(dieFace(0));
      side.tray.firstChild.classList.add("waiting");
      side.tray.setAttribute("aria-label", "No dice yet");
    }
    ui.asked.textContent = "Each choice is priced after you make it.";
    ui.options.replaceChildren(bar("If you roll", null), bar("If you hold", null));
    say(ui.status, "player", "You go first.", "A one loses the pot, and holding adds it to your score. Can you play a whole game with no mistake?");
    draw();
  }

  ui.goal.textContent = `First to ${goal}, against best play`;
  press(ui.roll, roll);
  press(ui.hold, hold);
  pressToDiscard(ui.again, () => !over() && me.kept + me.pot + rival.kept > 0, newGame);
  newGame();
}
