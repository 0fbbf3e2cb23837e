/* global html, say, bar, percent, enable, press, dieFace, POINTS, across, board, checker, arrange, diceOf, journeys, counts */
/* exported mount */

const PLACES = [...POINTS, 0];

/**
 * Why one move beats another. If the opponent needs n + 1 rolls you win only by being off in n, so
 * find the n at which the better move gains most.
 */
function comparison({ needs }, better, worse, [first, second]) {
  const gain = (n) => (needs[n + 1] ?? 0) * (better.within[n] - worse.within[n]);
  const n = [...better.within.keys()].reduce((most, each) => (gain(each) > gain(most) ? each : most));
  const deadline = `${percent(needs[n + 1], 0)} of the time your opponent needs exactly ${n + 1} rolls, which leaves you ${n === 1 ? "just one" : n}.`;
  const [mine, other] = [better, worse].map(({ within }) => (n === 1 ? Math.round(36 * within[n]) : percent(within[n])));
  const finish = n === 1
    ? `${first} lets you finish next turn with ${mine} of the 36 rolls, against ${other} for ${second}.`
    : `${first} gets you off in ${n} rolls ${mine} of the time, against ${other} for ${second}.`;
  const slower = ` Yet it is slower on average: ${better.rolls.toFixed(2)} rolls to go, against ${worse.rolls.toFixed(2)}.`;
  return `${deadline} ${finish}${better.rolls > worse.rolls ? slower : ""}`;
}

function mount(ui, puzzles) {
  const firstTries = new Map();
  let index, puzzle, checkers, unplayed, lifted;

  const dice = () => diceOf(puzzle.roll);
  const finished = () => !unplayed.length || !checkers.some(Boolean);
  const reach = (point) => journeys(checkers, point, unplayed.map((i) => dice()[i]));
  const listed = (side) => side.filter(Boolean).toSorted().reverse().join(", ") || "no point";
  const moved = (side, from, to) => side.with(side.lastIndexOf(from), to);

  const pointButtons = PLACES.map((point) => {
    const button = html("button", { class: "bare" });
    press(button, () => choose(point));
    return button;
  });

  /** Move the lifted checker here if it can come, and otherwise lift one from here or put it back. */
  function choose(point) {
    if (lifted && reach(lifted).has(point)) return play(point);
    lifted = point === lifted ? null : point;
    return prompt(lifted ? `You have lifted a checker from the ${point}-point.` : "You have put it back.");
  }

  /** A drag lifts a checker and drops it on the point under the pointer. A mere click is left alone. */
  function drag(down) {
    const from = PLACES[pointButtons.indexOf(down.target)];
    if (!reach(from).size) return;
    const piece = ui.mine.children[checkers.lastIndexOf(from)];
    const frame = ui.board.getBoundingClientRect();
    const onBoard = ({ clientX, clientY }) => [clientX - frame.left, clientY - frame.top].map((at) => (320 * at) / frame.width);
    const over = new AbortController();
    const follow = (kind, action) => window.addEventListener(kind, action, { signal: over.signal });
    follow("pointermove", (event) => {
      if (!piece.classList.contains("held")) {
        if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < 8) return;
        lifted = from;
        draw();
        piece.classList.add("held");
      }
      piece.style.transform = `translate(${onBoard(event).join("px, ")}px)`;
    });
    for (const kind of ["pointerup", "pointercancel"]) {
      follow(kind, (event) => {
        over.abort();
        if (!piece.classList.contains("held")) return;
        piece.classList.remove("held");
        const [x] = onBoard(event);
        const to = PLACES.find((point) => Math.abs(across(point) - x) <= (point ? 21 : 39));
        if (kind === "pointerup" && reach(from).has(to)) return play(to);
        lifted = null;
        return prompt("The dice cannot take it there.");
      });
    }
  }

  function draw(shown = checkers) {
    arrange(ui.mine, shown, 278, -1);
    ui.board.setAttribute("aria-label", `Your checkers are on ${listed(shown)}. The opponent's are on ${listed(puzzle.theirs)}.`);
    const ends = lifted ? reach(lifted) : new Map();
    checkers.forEach((point, i) => {
      const top = i === checkers.lastIndexOf(point);
      ui.mine.children[i].classList.toggle("movable", top && (lifted ? point === lifted : reach(point).size > 0));
    });
    PLACES.forEach((point, i) => {
      const [button, movable] = [pointButtons[i], reach(point).size > 0];
      const name = point === lifted ? `Put back on ${point}` : movable ? `Lift from ${point}` : point ? `Point ${point}` : "The tray";
      enable(button, ends.has(point) || movable);
      button.tabIndex = ends.has(point) || movable ? 0 : -1;
      button.classList.toggle("open", ends.has(point));
      button.setAttribute("aria-label", ends.has(point) ? `Move from ${lifted} ${point ? `to ${point}` : "off"}` : name);
    });
    [...ui.dice.children].forEach((die, i) => die.classList.toggle("played", !unplayed.includes(i)));
    enable(ui.undo, unplayed.length < dice().length);
    ui.next.classList.toggle("primary", finished());
  }

  function prompt(headline) {
    const left = unplayed.map((i) => dice()[i]).join(" and ");
    say(ui.status, "player", headline, lifted ? "Choose a marked place for it." : `To play: ${left}. Drag a ringed checker, or choose it and then its place.`);
    draw();
  }

  function play(to) {
    const [point, used] = [lifted, reach(lifted).get(to)];
    checkers = moved(checkers, point, to);
    unplayed = unplayed.filter((_, k) => !used.includes(k));
    lifted = null;
    return finished() ? judge() : prompt(to ? `You moved from ${point} to ${to}.` : `You took a checker off the ${point}-point.`);
  }

  /** Put a move from the ranking on the board. */
  function show(move) {
    const steps = move.notation.split(" ").map((step) => step.replace("off", "0").split("/").map(Number));
    draw(steps.reduce((side, [from, to]) => moved(side, from, to), puzzle.mine));
    puzzle.moves.forEach((each, i) => ui.ranking.children[i].setAttribute("aria-pressed", each === move));
  }

  function judge() {
    const [best, runnerUp] = puzzle.moves;
    const yours = puzzle.moves.find(({ after }) => String(after) === String(counts(checkers)));
    const right = yours.chance === best.chance;
    if (!firstTries.has(index)) firstTries.set(index, right);
    if (right) {
      ui.puzzles.children[index].classList.add("solved");
      say(ui.status, "good", `The best move: you win ${percent(best.chance)} of the time.`,
        comparison(puzzle, best, runnerUp, ["It", "the next best"]));
    } else {
      say(ui.status, "house", `Yours wins ${percent(yours.chance)}, but ${best.notation} wins ${percent(best.chance)}.`,
        comparison(puzzle, best, yours, ["That move", "yours"]));
    }
    ui.score.textContent = `${[...firstTries.values()].filter(Boolean).length} of ${firstTries.size} at first try`;
    ui.legend.textContent = "Your chance of winning after each move, where 6/3 means “from 6 to 3”. Choose one to see it.";
    ui.ranking.replaceChildren(...puzzle.moves.map((move) => {
      const note = [move === best && "best", move === yours && "yours"].filter(Boolean).join(", ");
      const tone = move === best ? "good" : note && "house";
      const button = html("button", { "aria-pressed": move === yours }, bar(move.notation, move.chance, { tone, note, full: best.chance }));
      press(button, () => show(move));
      return button;
    }));
    draw();
  }

  function restart() {
    checkers = puzzle.mine;
    unplayed = [...dice().keys()];
    lifted = null;
    ui.ranking.replaceChildren();
    ui.legend.textContent = "You are blue and move to the right, and the first side with every checker off wins. Find the move that gives you the best chance.";
    prompt(`${puzzle.title}${puzzle.title.endsWith("?") ? "" : "."} You rolled ${puzzle.roll.join("\u2011")}.`);
  }

  function open(number) {
    index = number;
    puzzle = puzzles[index];
    ui.puzzles.children[index].control.checked = true;
    ui.mine.replaceChildren(...puzzle.mine.map(checker));
    ui.theirs.replaceChildren(...puzzle.theirs.map(checker));
    ui.ghosts.replaceChildren(...puzzle.mine.map(checker));
    arrange(ui.ghosts, puzzle.mine, 278, -1);
    arrange(ui.theirs, puzzle.theirs, 22, 1);
    ui.dice.replaceChildren(...dice().map(dieFace));
    restart();
  }

  ui.felt.append(...board(300));
  ui.points.append(...pointButtons);
  ui.points.addEventListener("pointerdown", drag);
  ui.puzzles.append(...puzzles.map((_, i) =>
    html("label", {}, html("input", { type: "radio", name: "puzzle", value: i }), i + 1)));
  ui.puzzles.addEventListener("change", ({ target }) => open(Number(target.value)));
  press(ui.undo, restart);
  press(ui.next, () => open((index + 1) % puzzles.length));
  open(0);
}
