/* global chestButton, dollars, say, percent, plural, press, offer, Tally, mixtures, drawn, playGame */
/* exported mount */

const NAMES = ["left-hand", "middle", "right-hand"];
const GOAL = 2; // dollars
const BATCH = 1000;
const BEHIND = 5; // dollars
const ADDS = { "Over 10 cents": 10, "1 to 10 cents": 1, "Under a cent": 0 };

function mount(ui, excess) {
  const buttons = NAMES.map((_, box) => ui[`box${box}`]);
  const record = { games: 0, total: 0, best: 0 };
  let boxes, over;

  function draw(tried, unlocked) {
    const action = over ? "Again" : "Try";
    buttons.forEach((button, box) => {
      chestButton(button, boxes[box], action, {
        fresh: !over && box === unlocked, over, locked: tried !== undefined && box !== unlocked, open: over && box === tried, rattled: !over && box === tried,
      });
      button.setAttribute("aria-label", `${action}: ${NAMES[box]}, holding ${dollars(boxes[box])}`);
    });
    ui.record.textContent = record.games ? `You have averaged ${dollars(record.total / record.games, 2)} over ${plural(record.games, "game")}. Your best is ${dollars(record.best)}.` : "";
  }

  function newGame() {
    [boxes, over] = [[0, 0, 0], false];
    offer(ui.answers, []);
    say(ui.status, "player", "Two of these are locked.", `Find a lock, and the unlocked box gains a dollar. ${record.best < GOAL
      ? `Try to go home with ${dollars(GOAL)} or more.` : `You have won ${dollars(record.best)}: can you beat it?`}`);
    draw();
  }

  function tryBox(tried) {
    const unlocked = drawn(mixtures(excess, boxes)[1]);
    over = tried === unlocked;
    if (over) {
      record.games += 1;
      record.total += boxes[tried];
      record.best = Math.max(record.best, boxes[tried]);
      const done = boxes[tried] >= GOAL;
      say(ui.status, done ? "good" : "money", `The ${NAMES[tried]} box opens, and you win ${dollars(boxes[tried])}.`,
        done ? `You have done it. A fair fee for a game is ${dollars(excess[0][0], 2)}.` : `Can you get ${dollars(GOAL)}?`);
    } else {
      boxes[unlocked] += 1;
      const [a, b, c] = mixtures(excess, boxes)[0].map((chance) => percent(chance, 0));
      say(ui.status, "player", `That was locked. The ${NAMES[unlocked]} box gains a dollar.`, `A perfect player would now try them about ${a}, ${b} and ${c} of the time.`);
    }
    draw(tried, unlocked);
  }

  buttons.forEach((button, box) => press(button, () => (over ? newGame() : tryBox(box))));
  press(ui.behind, () => {
    const adds = (gap) => 100 * (excess[0][gap] - excess[0].at(-1)); // A box as far back as the table goes adds nothing.
    [boxes, over] = [[BEHIND, BEHIND, 0], true];
    draw();
    say(ui.status, "player", `The third box is ${dollars(BEHIND)} behind.`, `Level with the others, it would add ${adds(0).toFixed(0)} cents to the two-box game. How much does it add from here?`);
    offer(ui.answers, Object.keys(ADDS), (chosen) => {
      const right = chosen === Object.values(ADDS).findIndex((least) => adds(BEHIND) >= least);
      offer(ui.answers, []);
      ui.behind.focus({ preventScroll: true });
      say(ui.status, right ? "good" : "house", `${right ? "Right" : "No"}: it adds ${adds(BEHIND).toFixed(3)} of a cent.`,
        `From $1, $2 and $3 behind it adds ${[1, 2, 3].map((gap) => adds(gap).toPrecision(2)).join(", ")} cents. A box that falls behind fades away, and the old game is left.`);
    });
  });
  press(ui.thousand, () => {
    offer(ui.answers, []);
    const paid = Array.from({ length: BATCH }, () => playGame(excess));
    const tally = new Tally();
    for (const amount of paid) tally.add(amount);
    say(ui.status, "money", `A perfect player averaged ${dollars(tally.mean, 2)}, give or take ${dollars(tally.margin, 2)}.`,
      `Her best game paid ${dollars(Math.max(...paid))}. The fair fee is ${dollars(excess[0][0], 2)}.`);
  });
  newGame();
}
