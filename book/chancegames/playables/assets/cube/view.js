/* global html, say, percent, move, enable, press, dieFace, board, checker, arrange, diceOf, stakeOf, cost, finishes */
/* exported mount */

const ROLLS = [...Array(36).keys()].map((k) => [1 + Math.floor(k / 6), 1 + (k % 6)]);
const HEIGHTS = { theirs: 38, centre: 85, mine: 132 };
const cents = (amount) => `${Math.abs(100 * amount).toFixed(1)} cents`;
const outcome = (amount) => `${amount < 0 ? "loses" : "wins"} ${cents(amount)}`;

function mount(ui, decisions) {
  const [right, missed] = [new Set(), new Set()];
  let index = 0;

  const verbs = ({ onRoll, cube }) => (onRoll ? [cube === "centre" ? "Double" : "Redouble", "Just roll"] : ["Take", "Pass"]);

  function placeCube(place, stake, turning) {
    ui.cube.classList.toggle("turning", turning);
    ui.cube.style.transform = `translate(291px, ${HEIGHTS[place]}px) rotate(${turning ? 360 : 0}deg)`;
    ui.face.textContent = stake;
  }

  function offer(open) {
    for (const button of [ui.yes, ui.no]) enable(button, open);
    enable(ui.next, !open);
    ui.score.textContent = `Decision ${index + 1} of ${decisions.length}, ${right.size} right`;
  }

  function ask() {
    const decision = decisions[index];
    const { mine, theirs, onRoll, cube } = decision;
    ui.tables.hidden = true;
    for (const [side, base, direction] of [["mine", 148, -1], ["theirs", 22, 1]]) {
      ui[side].replaceChildren(...decision[side].map(checker));
      arrange(ui[side], decision[side], base, direction);
    }
    ui.finishers.textContent = `The 36 rolls that ${onRoll ? "you" : "your opponent"} might throw`;
    ui.rolls.replaceChildren(...ROLLS.map((roll) => html("span", {}, ...roll.map(dieFace))));
    ui.board.setAttribute("aria-label", `You have checkers on ${mine.join(" and ")}, and your opponent on ${theirs.join(" and ")}.`);
    placeCube(cube, stakeOf(decision), false);
    [ui.yes.textContent, ui.no.textContent] = verbs(decision);
    const stake = cube === "centre" ? "The stake is $1." : "The stake is $2, and you own the cube.";
    const headline = onRoll ? "You are about to roll." : "Your opponent doubles, and is about to roll.";
    for (const button of [ui.yes, ui.no]) button.classList.remove("chosen");
    say(ui.status, "player", missed.has(index) ? `A second chance. ${headline}` : headline,
      `You are blue, on ${mine.join(" and ")}, against ${theirs.join(" and ")}. ${onRoll ? stake : "Take and play for $2, or pass and pay $1."} `,
      `Choose what wins most on average, and try to get all ${decisions.length} right.`);
    offer(true);
  }

  function lightRolls({ onRoll, mine, theirs }) {
    const ends = ROLLS.map((roll) => finishes(onRoll ? mine : theirs, diceOf(roll)));
    ui.finishers.textContent = `${ends.filter(Boolean).length} of ${onRoll ? "your" : "your opponent's"} 36 rolls win at once`;
    [...ui.rolls.children].forEach((pair, k) => {
      pair.className = ends[k] ? "ends" : "misses";
      move(pair, [{ opacity: 1, background: "none", offset: 0 }], 250, 25 * k);
    });
  }

  /** The chapter's two tables, side by side. */
  function compare(pair) {
    const cell = (decision, k) => html("td", { class: cost(decision, k) ? "" : "best" }, cents(stakeOf(decision) * decision.worths[k]));
    ui.tables.hidden = false;
    ui.tables.replaceChildren(html("tr", {}, html("th", {}, "His checker"), ...pair.map(({ theirs }) => html("th", {}, `on ${theirs}`))),
      ...verbs(pair[0]).map((verb, k) => html("tr", {}, html("th", {}, verb), ...pair.map((decision) => cell(decision, k)))));
  }

  function answer(choice) {
    const decision = decisions[index];
    const [stake, lost] = [stakeOf(decision), cost(decision, choice)];
    if (!choice) placeCube(decision.onRoll ? "theirs" : "mine", 2 * stake, true);
    (lost ? missed : right).add(index);
    [ui.yes, ui.no][choice].classList.add("chosen");
    const [yes, no] = verbs(decision).map((verb, k) => `“${verb}” ${outcome(stake * decision.worths[k])}`);
    const paired = index === decisions.length - 1;
    if (paired) compare(decisions.slice(-2));
    say(ui.status, lost ? "house" : "good",
      lost ? `That costs you ${cents(lost)}.` : right.size === decisions.length ? "Right, and you have now got them all." : "Right.",
      paired ? "The answer runs the wrong way: you redouble against the better position, and not against the worse. His weakness pays you only while he can be made to roll."
        : `With no cube you would win ${percent(decision.wins, 0)} of these races. On average ${yes}, and ${no}.`);
    lightRolls(decision);
    offer(false);
  }

  /** On to the next that she has not got right, or round again if there is none. */
  function next() {
    if (right.size === decisions.length) for (const answers of [right, missed]) answers.clear();
    do index = (index + 1) % decisions.length; while (right.has(index));
    ask();
  }

  ui.felt.append(...board(170));
  press(ui.yes, () => answer(0));
  press(ui.no, () => answer(1));
  press(ui.next, next);
  ask();
}
