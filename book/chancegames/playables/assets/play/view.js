/* global html, say, plural, percent, performer, enable, press, unpack, begin, advance, amount, odds */
/* exported mount */

const LINES = 300; // of the story that are kept
const PAUSE = 550; // milliseconds between one step and the next
const OPTIONS = 6; // that are priced, besides hers

function mount(ui, data) {
  const positions = unpack(data);
  const record = { games: 0, unfinished: 0, total: 0, cost: 0 };
  const perform = performer();
  let game;

  // Where a game pays only 1 for a win by "max", each value is a chance, and the other side has the rest.
  const total = (number) => (data.chances ? percent(number + (data.side === "min"), 2) : amount(number));
  const loss = (number) => (data.chances ? `${amount(100 * number)} percentage points` : amount(number));

  const entry = (term, detail) => [html("dt", {}, ...term), html("dd", {}, detail)];
  const paying = (paid) => (paid ? `You ${paid > 0 ? "get" : "pay"} ${amount(Math.abs(paid))}. ` : "");
  const step = (move) => perform(game.showing ? undefined : steps(move));
  const label = (at, move) => move.name
    ?? (at.turn === "both" ? `Choice ${at.moves.indexOf(move)}` : positions[move.draws[0][1]].words);

  function position({ words }, arrow) {
    return html("span", { class: words.includes("\n") ? "soft lines" : "soft" }, words.includes("\n") ? words : arrow + words);
  }

  function line({ from, move, chance, theirs, to, paid }) {
    const [tone, who] = move ? ["player", "You"] : from.turn === "chance" ? ["money", "Chance"] : ["house", "Your opponent"];
    const deed = move ? (from.turn === "both" ? label(from, move) : move.name) : theirs ?? (who === "Chance" ? odds(chance) : null);
    const reply = from.turn === "both" ? [html("b", { "data-tone": "house" }, "Your opponent: "), `${theirs}. `] : [];
    const after = to.words !== from.words || deed === null || who === "Chance" ? [position(to, "→ ")] : [];
    return html("p", {}, html("b", { "data-tone": tone }, `${who}: `), deed === null ? "" : `${deed}. `, ...reply,
      html("b", {}, paying(paid)), ...after);
  }

  function show({ words }) {
    ui.state.textContent = words;
    ui.state.classList.toggle("lines", words.includes("\n"));
  }

  /** What her choice cost, beside the best of the others. */
  function price(at, move) {
    const ranked = [...at.moves].sort((a, b) => a.price - b.price || b.advised - a.advised);
    const mixed = ranked.filter(({ advised }) => advised).length > 1;
    ui.options.replaceChildren(...entry([html("b", {}, "Your last choice")], data.chances ? "Your chance" : "Worth"),
      ...ranked.filter((each, rank) => rank < OPTIONS || each === move).flatMap((each) => entry([
        label(at, each),
        html("em", { "data-tone": move.price ? "house" : "good" }, each === move ? " yours" : ""),
        html("em", {}, mixed && each.advised ? ` play ${amount(100 * each.advised)}% of the time` : ""),
      ], total(each.worth))));
    if (move.price) return ["house", `“${label(at, move)}” cost you ${loss(move.price)}${data.chances ? "" : " on average"}.`, `“${label(at, ranked[0])}” was better.`];
    return ["good", `“${label(at, move)}” cost you nothing.`, mixed ? "But only a mixture is safe from an opponent who watches you." : ""];
  }

  /** A game that she leaves counts for its value, so that leaving does not help her mean. */
  function count() {
    const result = game.total + game.factor * game.at.value;
    record.games += 1;
    record.unfinished += game.at.turn !== "end";
    record.total += result;
    record.cost += game.cost;
    return result;
  }

  /** A press while the steps are being shown only hurries them, since she has not yet seen her choices. */
  function* steps(move) {
    const place = [...ui.moves.children].indexOf(ui.moves.getRootNode().activeElement);
    const verdict = move && price(game.at, move);
    const taken = advance(positions, game, move);
    const { at } = game;
    game.showing = true;
    for (const [index, each] of taken.entries()) {
      if (index) yield PAUSE * Math.min(1, 6 / taken.length);
      ui.story.append(line(each));
      if (ui.story.children.length > LINES) ui.story.firstChild.remove();
      ui.story.scrollTop = ui.story.scrollHeight;
      show(each.to);
    }
    game.showing = false;

    let offers = at.moves.map((each) => [label(at, each), () => step(each)]);
    if (at.turn === "end") {
      const won = count() + (data.chances && data.side === "min");
      let result = won ? `You ${won > 0 ? "win" : "lose"} ${amount(Math.abs(won))}.` : `You ${data.side === "max" ? "get" : "pay"} nothing.`;
      if (data.chances) result = won ? "You win." : "You do not win.";
      say(ui.status, won > 0 ? "money" : "", `Game over. ${result}`, verdict?.slice(1).join(" ") ?? "");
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

    const { games, unfinished, cost } = record;
    ui.record.replaceChildren(
      ...(at.turn !== "end" && game.total ? entry(["This game so far"], amount(game.total)) : []),
      ...entry([`${data.chances ? "Your chance" : "Value to you"}, with best play`], total(positions[0].value)),
      ...entry([`${data.chances ? "Won, of" : "Your mean over"} ${plural(games, "game")}`], games ? total(record.total / games) : "–"),
      ...entry(["Cost of mistakes, per game"], games ? loss(cost / games) : "–"));
    ui.unfinished.textContent = unfinished ? `${plural(unfinished, "game")} left unfinished, and counted at the value of the last position.` : "";
  }

  function newGame() {
    perform();
    if (game && game.at.turn !== "end") count();
    game = begin(positions);
    ui.story.replaceChildren(html("p", {}, html("b", {}, "Start: "), position(game.at, "")));
    show(game.at);
    ui.options.replaceChildren();
    step();
  }

  ui.title.textContent = data.title;
  ui.rules.textContent = data.rules;
  ui.side.textContent = { [data.side]: "You move first", both: "", chance: "", end: "" }[positions[0].turn] ?? "Your opponent moves first";
  if (data.discount < 1) ui.discount.textContent = `After each move, all that is still to come counts for only ${amount(100 * data.discount)}% as much.`;
  press(ui.fresh, newGame);
  newGame();
  perform(); // nothing moves until she acts
  for (const opening of ui.story.children) opening.style.animation = "none";
}
