/* global html, say, plural, enable, press, unpack, begin, advance, amount, odds */
/* exported mount */

const LINES = 300; // of the story that are kept
const OPTIONS = 6; // that are priced, besides hers

function mount(ui, data) {
  const positions = unpack(data);
  const record = { games: 0, unfinished: 0, total: 0, cost: 0 };
  let game;

  const entry = (term, detail) => [html("dt", {}, ...term), html("dd", {}, detail)];
  const paying = (paid) => (paid ? ` You ${paid > 0 ? "get" : "pay"} ${amount(Math.abs(paid))}.` : "");
  const label = (at, move) => move.name
    ?? (at.turn === "both" ? `Choice ${at.moves.indexOf(move)}` : positions[move.draws[0][1]].words);

  function line({ from, move, chance, theirs, to, paid }, index) {
    const [tone, who] = move ? ["player", "You"] : from.turn === "chance" ? ["money", "Chance"] : ["house", "Opponent"];
    const deed = move ? (from.turn === "both" ? label(from, move) : move.name) : theirs ?? (who === "Chance" ? odds(chance) : null);
    const reply = from.turn === "both" ? [html("b", { "data-tone": "house" }, "Opponent: "), `${theirs}. `] : [];
    const after = to.words !== from.words || deed === null || who === "Chance" ? `→ ${to.words}` : "";
    return html("p", { style: `animation-delay:${Math.min(0.25 * index, 1.5)}s` },
      html("b", { "data-tone": tone }, `${who}: `), deed === null ? "" : `${deed}. `, ...reply,
      html("span", { class: "soft" }, after), html("b", {}, paying(paid)));
  }

  /** What her choice cost, beside the best of the others. */
  function price(at, move) {
    const ranked = [...at.moves].sort((a, b) => a.price - b.price || b.advised - a.advised);
    const mixed = ranked.filter(({ advised }) => advised).length > 1;
    ui.options.replaceChildren(...entry([html("b", {}, "Your last choice")], "Worth"),
      ...ranked.filter((each, rank) => rank < OPTIONS || each === move).flatMap((each) => entry([
        label(at, each),
        html("em", { "data-tone": move.price ? "house" : "good" }, each === move ? " yours" : ""),
        html("em", {}, mixed && each.advised ? ` play ${amount(100 * each.advised)}% of the time` : ""),
      ], amount(each.worth))));
    if (move.price) return ["house", `“${label(at, move)}” cost you ${amount(move.price)} on average.`, `“${label(at, ranked[0])}” was better.`];
    return ["good", `“${label(at, move)}” cost you nothing.`, mixed ? "But only a mixture is safe from an opponent who watches you." : ""];
  }

  /** A game that she leaves counts for its value, so that leaving does not help her mean. */
  function count() {
    const total = game.total + game.factor * game.at.value;
    record.games += 1;
    record.unfinished += game.at.turn !== "end";
    record.total += total;
    record.cost += game.cost;
    return total;
  }

  function step(move) {
    const place = [...ui.moves.children].indexOf(ui.moves.getRootNode().activeElement);
    const verdict = move && price(game.at, move);
    const lines = advance(positions, game, move).map(line);
    const { at } = game;
    ui.story.replaceChildren(...[...ui.story.children].slice(-LINES), ...lines);
    for (const old of [...ui.story.children].slice(0, -lines.length)) old.style.animation = "none";
    ui.story.scrollTop = ui.story.scrollHeight;
    ui.state.textContent = at.words;
    ui.state.classList.toggle("lines", at.words.includes("\n"));

    let offers = at.moves.map((each) => [label(at, each), () => step(each)]);
    if (at.turn === "end") {
      const total = count();
      const result = total ? `You ${total > 0 ? "win" : "lose"} ${amount(Math.abs(total))}.` : `You ${data.side === "max" ? "get" : "pay"} nothing.`;
      say(ui.status, total > 0 ? "money" : "", `Game over. ${result}`, verdict?.slice(1).join(" ") ?? "");
      offers = [["Play again", newGame]];
    } else if (!at.hers) {
      say(ui.status, "", "Play goes on without you.", verdict?.[1] ?? "");
      offers = [["Go on", () => step()]];
    } else if (verdict) say(ui.status, ...verdict);
    else say(ui.status, "player", "Your move.", at.turn === "both" ? "Your opponent chooses at the same time." : "");
    ui.moves.replaceChildren(...offers.map(([name, action]) => {
      const button = html("button", { class: "primary" }, name);
      press(button, action);
      return button;
    }));
    enable(ui.fresh, at.turn !== "end");
    if (place >= 0) (ui.moves.children[place] ?? ui.moves.lastChild).focus({ preventScroll: true });

    const { games, unfinished, total, cost } = record;
    ui.record.replaceChildren(
      ...(at.turn !== "end" && game.total ? entry(["This game so far"], amount(game.total)) : []),
      ...entry(["Value to you, with best play"], amount(positions[0].value)),
      ...entry([`Your mean over ${plural(games, "game")}`], games ? amount(total / games) : "–"),
      ...entry(["Cost of mistakes, per game"], games ? amount(cost / games) : "–"));
    ui.unfinished.textContent = unfinished ? `${plural(unfinished, "game")} left unfinished, and counted at the value of the last position.` : "";
  }

  function newGame() {
    if (game && game.at.turn !== "end") count();
    game = begin(positions);
    ui.story.replaceChildren(html("p", {}, html("b", {}, "Start: "), html("span", { class: "soft" }, game.at.words)));
    ui.options.replaceChildren();
    step();
  }

  ui.title.textContent = data.title;
  ui.rules.textContent = data.rules;
  ui.side.textContent = `You are “${data.side}”`;
  press(ui.fresh, newGame);
  newGame();
  for (const opening of ui.story.children) opening.style.animation = "none";
}
