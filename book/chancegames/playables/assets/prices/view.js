/* global svg, say, move, enable, press, place, chest, chanceControl, readGuess, decimal, scaled, trial, ZERO, HALF, conditions, firstPrice, step */
/* exported mount */

const SIDES = {
  house: { claim: "0.65", bound: "at most", most: 1, start: 0.3, verb: "locking", reply: "If she tries the fuller box, she averages", safer: "Raise", bolder: "lower", fails: "high" },
  player: { claim: "0.61", bound: "at least", most: 0.5, start: 0.4, verb: "trying", reply: "If the fuller box is locked, she averages", safer: "Lower", bolder: "higher", fails: "low" },
};
const float = (fraction) => (fraction ? Number(scaled(fraction, 12)) / 1e12 : Infinity);
const shown = (fraction) => (fraction ? decimal(fraction, 3) : "as high as you like");

/** A scale cut into `zones` of [tone, words] at the `marks`, each [share, words], with a needle at a `share` of its length. */
function gauge(top, heading, zones, marks, share) {
  const x = (at) => 8 + 304 * Math.min(1, Math.max(0, at));
  const cuts = [0, ...marks.map(([at]) => at), 1].map(x);
  return [
    svg("text", { class: "start heading", x: 8, y: top }, heading),
    ...zones.flatMap(([tone, words], k) => [
      svg("rect", { class: "zone", "data-tone": tone, x: cuts[k], y: top + 18, width: cuts[k + 1] - cuts[k], height: 20 }),
      svg("text", { class: "heading", x: (cuts[k] + cuts[k + 1]) / 2, y: top + 32 }, words)]),
    ...marks.map(([at, words]) => svg("text", { x: x(at), y: top + 52 }, words)),
    place(svg("path", { class: "needle", d: "M-7-12h14L0 2z" }), x(share), top + 18),
  ];
}

function mount(ui) {
  let side = "house";
  let control, prices, chances, over;

  function draw() {
    if (control.error) return say(ui.status, "", "That is not a chance.", control.error);
    const [gap, price, house] = [prices.length - 1, prices.at(-1), side === "house"];
    const { average, holds, next, floor, ceiling } = step(side, prices, control.fraction);
    const [good, bad] = [["good", "the card ends"], ["house", "it breaks"]];
    const reach = house ? float(prices[gap - 1]) + 1 - gap : gap;
    const ordered = (zones) => (house ? zones : zones.toReversed());
    ui.gauges.replaceChildren(...[gap, 0].map((count, k) => place(chest(count, { small: true }), 36 + 60 * k, 52, 0.37)),
      svg("text", { class: "start heading", x: 140, y: 22 }, `Gap ${gap} has the price ${shown(price)}`),
      svg("text", { class: "start", x: 140, y: 40 }, `and gap ${gap - 1} has ${shown(prices[gap - 1])}`),
      ...gauge(76, `${SIDES[side].reply} ${shown(average)}`, ordered([["good", "the price holds"], ["house", "it gives way"]]),
        [[0.5, `the price, ${shown(price)}`]], 0.5 + (1.5 * (float(average) - float(price))) / reach),
      ...gauge(148, `The next price ${house ? "can be" : "must be"} ${shown(next)}`, ordered([bad, ["", "it goes on"], good]),
        [[0.3, `floor, ${shown(floor)}`], [0.7, `ceiling, ${shown(ceiling)}`]], 0.3 + (0.4 * (float(next) - float(floor))) / (float(ceiling) - float(floor))));
    ui.gauges.setAttribute("aria-label", `At gap ${gap} the price of ${shown(price)} ${holds ? "holds" : "gives way"}. The next is ${shown(next)}, between ${shown(floor)} and ${shown(ceiling)}.`);
    return over || say(ui.status, "", `Choose your chance at gap ${gap}.`, `It must make this price hold, and it sets the next. Bring a price to the ${house ? "ceiling" : "floor"}, and the card can end.`);
  }

  /** Take in the next price. At a wall the card is over, and otherwise there is a new gap. */
  function arrive({ next, wall, ends, breaks }) {
    const { bound, bolder, fails, start } = SIDES[side];
    const [gap, claim] = [prices.length, readGuess(ui.claim.value).text];
    over = ends || breaks;
    enable(ui.write, !over);
    ui.control.inert = over;
    if (ends && conditions(side, [...prices, wall], [...chances, ZERO])) {
      return say(ui.status, "good", `You have proved that the game is worth ${bound} ${claim}.`,
        `From gap ${gap} on, your card picks the fuller box. Your claim is a guess that fails ${fails}, and the failure is the proof. Now claim something ${bolder}.`);
    }
    if (over) {
      return say(ui.status, "house", `The card breaks at gap ${gap}.`, trial(prices[0]).verdict === fails
        ? "Yet the claim is true. Start again, and leave less to spare: the best chance is the one at which a price only just holds."
        : "No chances could have saved it, for the claim is false. The other side's card can prove that.");
    }
    prices.push(next);
    control.set(start);
    return draw();
  }

  function write() {
    if (control.error) return draw();
    const found = step(side, prices, control.fraction);
    move(ui.status, [{ opacity: 0.2, offset: 0 }], 400);
    if (!found.holds) return say(ui.status, "house", `The price at gap ${prices.length - 1} gives way.`, `${SIDES[side].reply} ${shown(found.average)}. ${SIDES[side].safer} your chance.`);
    chances.push(control.fraction);
    move(ui.gauges, [{ opacity: 0.2, offset: 0 }], 400);
    return arrive(found);
  }

  function restart() {
    const { value, error } = readGuess(ui.claim.value);
    ui.claim.setAttribute("aria-invalid", Boolean(error));
    ui.gauges.replaceChildren();
    [prices, chances, over] = [[value], [HALF], true];
    enable(ui.write, false);
    ui.control.inert = true;
    return error ? say(ui.status, "", "The claim cannot be read.", error.replaceAll("guess", "claim")) : arrive(firstPrice(side, value));
  }

  function takeSide() {
    const { claim, bound, most, verb } = SIDES[side];
    control?.row.remove();
    control = chanceControl("Chance", most, draw);
    ui.control.append(control.row);
    ui.asked.textContent = `Your chance of ${verb} the emptier box. Slide it, or type it.`;
    ui.claimed.textContent = `Claim: the fee is ${bound}`;
    ui.claim.value = claim;
    restart();
  }

  ui.sides.addEventListener("change", ({ target }) => takeSide(side = target.value));
  ui.claim.addEventListener("input", restart);
  press(ui.write, write);
  press(ui.reset, restart);
  takeSide();
}
