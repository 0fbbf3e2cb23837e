/* global chestButton, dollars, say, percent, plural, press, Tally, mixtures, drawn, playGame */
/* exported mount */

const NAMES = ["left-hand", "middle", "right-hand"];
const GOAL = 2; // dollars
const BATCH = 1000;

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
  press(ui.thousand, () => {
    const paid = Array.from({ length: BATCH }, () => playGame(excess));
    const tally = new Tally();
    for (const amount of paid) tally.add(amount);
    say(ui.status, "money", `A perfect player averaged ${dollars(tally.mean, 2)}, give or take ${dollars(tally.margin, 2)}.`,
      `Her best game paid ${dollars(Math.max(...paid))}. The fair fee is ${dollars(excess[0][0], 2)}.`);
  });
  newGame();
}
