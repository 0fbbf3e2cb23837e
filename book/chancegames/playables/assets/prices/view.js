/* global html, svg, say, move, enable, press, place, coin, chest, less, readGuess, decimal, scaled, extended, conditions, bolder, mended */
/* exported mount */

const FLOOR = 128;
const float = (fraction) => Number(scaled(fraction, 6)) / 1e6;

/** For each gap, its boxes, a pile of coins for each average, and a shelf at the height of its price. */
function shelves(picture, gaps) {
  const heading = svg("text", { class: "start caption", y: 12 });
  const parts = Array.from({ length: gaps }, (_, gap) => {
    const x = 32 + 64 * gap;
    const piles = [0, 1].map(() => svg("g", { class: "pile" }, ...Array.from({ length: 24 }, (__, k) => coin(0, 7 * (23 - k) + 5))));
    const shelf = svg("g", { class: "shelf" }, svg("rect", { x: -27, y: -4, width: 54, height: 4, rx: 2 }), svg("text", { y: -11 }));
    picture.append(svg("svg", { width: 320, height: FLOOR }, ...piles), shelf,
      ...[gap, 0].map((count, k) => place(chest(count, { tiny: true }), x - 14 + 28 * k, FLOOR + 27, 0.19)),
      svg("text", { x, y: 169 }, gap === gaps - 1 ? `${gap} and on` : `gap ${gap}`));
    return { x, piles, shelf };
  });
  picture.append(svg("path", { class: "grid", d: `M0 ${FLOOR}h320` }), heading);

  return (house, prices, found) => {
    const top = Math.max(4, ...prices.slice(0, gaps).map(float), ...found.filter(({ minor }) => !minor).map(({ average }) => float(average)));
    const y = (amount) => FLOOR - (92 * Math.max(0, float(amount))) / top;
    heading.textContent = house ? "No pile may rise above its price" : "Both piles must reach their price";
    parts.forEach(({ x, piles, shelf }, gap) => {
      const here = found.filter((each) => each.gap === gap);
      const faulty = here.findIndex(({ holds }) => !holds);
      piles.forEach((pile, k) => place(pile, x - 12 + 24 * k, y(here[gap ? k : 0].average), 0.62));
      place(shelf, x, y(prices[gap]));
      shelf.style.setProperty("--tip", `${(faulty === 1) === house ? -16 : 16}deg`);
      shelf.lastChild.textContent = decimal(prices[gap], 4).replace(/^(.{6}).+/, "$1…");
      shelf.classList.toggle("broken", faulty >= 0);
    });
  };
}

function mount(ui, cards) {
  const drawShelves = shelves(ui.shelves, cards.house.length + 1);
  const proofs = {};
  let side = "house";
  let fields, rows, card, repair;

  /** The numbers on the card, or the reason that one of them will not do. */
  function read() {
    const most = side === "house" ? [1n, 1n] : [1n, 2n];
    let error = null;
    const numbers = fields.map((pair, gap) => pair.map((field, isChance) => {
      const found = field ? readGuess(field.value) : { value: [1n, 2n] };
      let fault = found.error?.replaceAll("guess", "number");
      if (!fault && isChance && (found.value[0] < 0n || less(most, found.value))) {
        fault = side === "house" ? "A chance is between 0 and 1." : "Her chance must be from 0 to 1/2, so that the game is sure to end.";
      }
      field?.setAttribute("aria-invalid", Boolean(fault));
      error ??= fault && `At gap ${gap}: ${fault}`;
      return found.value;
    }));
    return { error, prices: numbers.map(([price]) => price), chances: numbers.map(([, chance]) => chance) };
  }

  function drawTable(prices, found) {
    rows.forEach(({ cells: [name, price, , ...averages] }, gap) => {
      const here = found.filter((each) => each.gap === gap);
      const holds = here.every((each) => each.holds);
      name.textContent = `${gap}${fields[gap] ? "" : "+"} ${here.length ? (holds ? "✓" : "✗") : ""}`;
      name.dataset.tone = holds ? "good" : "house";
      if (!fields[gap]) price.textContent = here.length ? decimal(prices[gap], 4) : "";
      averages.forEach((cell, k) => {
        const each = here[gap ? k : 0];
        cell.textContent = each ? decimal(each.average, 4) : "";
        cell.dataset.tone = each?.holds ? "good" : "house";
      });
    });
  }

  function giveWay({ gap, about, average }, price) {
    let places = 4;
    while (places < 60 && scaled(price, places) === scaled(average, places)) places += 1;
    const fault = `At that gap ${about} is worth ${decimal(average, places)}, ${side === "house" ? "above" : "below"} the price of ${decimal(price, places)}.`;
    if (repair) return say(ui.status, "house", `Gap ${gap} gives way. Mend it.`, fault);
    // The value is given to four places, and is a little more.
    const claim = float(card.prices[0]);
    return (side === "house" ? claim <= cards.value : claim > cards.value + 1e-4)
      ? say(ui.status, "money", `Gap ${gap} gives way, for the claim is false.`, `No card can prove it. ${proofs[side] ?? ""}Reset to start again.`)
      : say(ui.status, "house", `Gap ${gap} gives way. Change a price, or reset.`, fault);
  }

  function check() {
    card = read();
    const { error, prices, chances } = card;
    const [found, heights] = error ? [[], []] : [conditions(side, prices, chances), extended(prices)];
    const broken = found.find(({ holds }) => !holds);
    repair = broken && mended(side, prices, chances, broken.gap);
    enable(ui.mend, Boolean(repair));
    enable(ui.bolder, !error && !broken);
    drawTable(heights, found);
    if (error) return say(ui.status, "", "The card cannot be read.", error);
    const house = side === "house";
    drawShelves(house, heights, found);
    ui.shelves.setAttribute("aria-label", `The prices as shelves, ${broken ? `giving way at gap ${broken.gap}` : "all holding"}`);
    if (broken) return giveWay(broken, heights[broken.gap]);
    const printed = readGuess(cards[side][0][0]).value;
    const proved = `the game is worth at ${house ? "most" : "least"} ${decimal(prices[0], Math.max(4, String(prices[0][1]).length))}`;
    const better = house ? less(prices[0], printed) : less(printed, prices[0]);
    if (better) proofs[side] = `You did prove that ${proved}. `;
    return better
      ? say(ui.status, "good", `You have proved that ${proved}`, "That beats the book's card. How far can you go?")
      : say(ui.status, "", `Every gap holds, so ${proved}`, `Can you beat ${cards[side][0][0]}? Claim ${house ? "less" : "more"}, and mend what gives way.`);
  }

  function mend() {
    [card.prices, card.chances].forEach((old, column) => old.forEach((number, gap) => {
      const fresh = repair[column][gap];
      if (!fields[gap][column] || !(less(number, fresh) || less(fresh, number))) return;
      fields[gap][column].value = decimal(fresh, 4);
      move(fields[gap][column], [{ background: "var(--glow)", offset: 0 }], 1200);
    }));
    check();
  }

  function reset() {
    const field = (value, name) => html("input", { type: "text", value, "aria-label": name, autocomplete: "off", spellcheck: false });
    fields = cards[side].map(([price, chance], gap) => [field(price, `Price at gap ${gap}`), gap ? field(chance, `Chance at gap ${gap}`) : null]);
    rows = [...fields, ["", "0"]].map(([price, chance]) =>
      html("tr", {}, html("th"), html("td", {}, price), html("td", {}, chance ?? "1/2"), html("td"), html("td")));
    const verb = side === "house" ? "Try" : "Lock";
    [ui.first.textContent, ui.second.textContent] = [`${verb} fuller`, `${verb} emptier`];
    ui.bolder.textContent = side === "house" ? "Claim less" : "Claim more";
    ui.lines.replaceChildren(...rows);
    check();
  }

  ui.lines.addEventListener("input", check);
  ui.sides.addEventListener("change", ({ target }) => reset(side = target.value));
  press(ui.bolder, () => check(fields[0][0].value = decimal(bolder(side, card.prices[0]), 4)));
  press(ui.mend, mend);
  press(ui.reset, reset);
  reset();
}
