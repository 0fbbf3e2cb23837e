/* global html, svg, say, plural, enable, press, MAX_DIGITS, power, less, readGuess, trial, decimal, scaled, pinned, between, height */
/* exported mount */

const OPENING_GUESS = "0.7";
const GOAL = 5; // steps inside the corridor
const [CEILING, FLOOR] = [42, 148];
const symbol = (letter, index) => html("span", {}, html("i", {}, letter), html("sub", {}, String(index)));

function wall(tone, hit, top, edge, baseline, ...label) {
  return svg("g", { "data-tone": tone, class: hit ? "hit" : "" },
    svg("rect", { class: "wall", y: top, width: 320, height: CEILING }),
    svg("path", { class: "edge", d: `M0 ${edge}H320` }),
    svg("text", { x: 160, y: baseline }, ...label));
}

/** The sequence between level walls. A step that overshoots is drawn just inside its wall. */
function chart({ values, verdict }) {
  const last = values.length - 1;
  const steps = Math.max(6, last);
  const x = (n) => 46 + (258 * (n - 1)) / (steps - 1);
  const marks = [
    wall("house", verdict === "high", 0, CEILING, 16, "too high: the ceiling is 1 + x",
      svg("tspan", { dy: 3, "font-size": 9 }, "n−1")),
    wall("player", verdict === "low", FLOOR, FLOOR, FLOOR + 35, "too low: the floor is n"),
    svg("text", { x: 17, y: 206 }, "step"),
  ];
  for (let n = 1; n <= steps; n += 1) {
    marks.push(svg("path", { class: "rule", d: `M${x(n)} ${CEILING}V${FLOOR}` }),
      svg("text", { x: x(n), y: 206 }, n));
  }
  const path = [];
  let from = null;
  for (let n = 1; n <= last; n += 1) {
    // A guess of 0 or less has no corridor to be measured against.
    const level = values[0][0] > 0n ? Math.min(Math.max(height(values, n), -0.11), 1.11) : -0.11;
    const at = [x(n), FLOOR - (FLOOR - CEILING) * level];
    const step = svg("g", { class: "step", style: `animation-delay:${70 * (n - 1)}ms` },
      svg("path", { d: `M${from ?? at}L${at}` }));
    if (n < last) {
      step.append(svg("circle", { cx: at[0], cy: at[1], r: 4.5 }));
    } else {
      step.dataset.tone = verdict === "low" ? "player" : "house";
      step.append(svg("path", { class: "cross", d: `M${at}m-6-6 12 12m0-12-12 12` }));
    }
    path.unshift(step); // Beneath the step before, whose dot covers the join.
    from = at;
  }
  return [...marks, ...path];
}

/** The comparison that failed, to just enough decimals to show that it did. */
function evidence({ values, verdict, wall: limit }) {
  const n = values.length - 1;
  let places = 3;
  while (places < MAX_DIGITS && scaled(values[n], places - 1) === scaled(limit, places - 1)) places += 1;
  const side = verdict === "low" ? "above the floor" : "below the ceiling";
  return [symbol("x", n), ` = ${decimal(values[n], places)} is not ${side} (${decimal(limit, places)}). `];
}

function mount(ui) {
  let guess, bounds;
  let chosen = 1; // The decimal place that the arrow keys nudge.

  function dial(place, digit) {
    const arrow = (sign, glyph, verb) => {
      const button = html("button", { class: "bare", tabindex: -1, "aria-label": `${verb} decimal ${place}` }, glyph);
      press(button, () => nudge(place, sign), 0);
      return button;
    };
    const face = html("span", {
      role: "spinbutton", tabindex: place === chosen ? 0 : -1, "data-place": place,
      "aria-label": `Decimal ${place}`, "aria-valuenow": digit,
    }, digit);
    return html("div", { class: place > guess.places ? "dial spare" : "dial" },
      arrow(1n, "▲", "Raise"), face, arrow(-1n, "▼", "Lower"));
  }

  /** The guess's decimals and one to spare, so that there is always a next digit to nudge. */
  const shownPlaces = () => Math.min(guess.places + 1, MAX_DIGITS);

  function drawDials() {
    const places = shownPlaces();
    const [whole, decimals = ""] = decimal(guess.value, places).replace("…", "").split(".");
    chosen = Math.min(chosen, places);
    ui.dials.replaceChildren(html("span", { class: "units" }, `${whole}.`), ...[...decimals.padEnd(places, "0")].map((digit, i) => dial(i + 1, digit)));
  }

  function focusDial(place) {
    chosen = Math.max(place, 1);
    drawDials();
    ui.dials.querySelector('[tabindex="0"]').focus({ preventScroll: true });
  }

  function nudge(place, sign) {
    const places = Math.max(place, guess.places);
    const moved = [scaled(guess.value, places) + sign * power(places - place), power(places)];
    const [whole, decimals = ""] = decimal(moved, places).split(".");
    attempt(`${whole}.${decimals.padEnd(places, "0")}`);
    focusDial(place);
  }

  function drawBounds() {
    const { low, high } = bounds;
    const known = low && high && low.value[0] > 0n ? pinned(low.value, high.value) : "";
    ui.low.textContent = low?.text ?? "?";
    ui.high.textContent = high?.text ?? "?";
    ui.known.textContent = known ? `${known}… (${plural(known.length - 2, "decimal")})` : "?";
    enable(ui.split, Boolean(low && high));
  }

  function attempt(typed) {
    const read = readGuess(typed);
    ui.typed.value = typed;
    ui.typed.setAttribute("aria-invalid", Boolean(read.error));
    if (read.error) return say(ui.status, "", "No guess was tried.", read.error);
    guess = read;
    const result = trial(guess.value);
    const low = result.verdict === "low";
    const old = bounds[result.verdict];
    const tighter = !old || (low ? less(old.value, guess.value) : less(guess.value, old.value));
    if (tighter) bounds[result.verdict] = guess;
    const headline = `Fails ${result.verdict} at step ${result.values.length - 1}.`;
    const lasted = result.values.length - 2;
    say(ui.status, lasted >= GOAL ? "good" : low ? "player" : "house", headline, ...evidence(result),
      "This failure proves that ", symbol("v", 0), `\u00a0${low ? ">" : "<"}\u00a0${guess.text}`,
      tighter ? "." : ", which you knew already.",
      lasted >= GOAL ? ` It lasted ${lasted} steps, so you have done it, steered by wrong answers alone.` : "");
    ui.chart.replaceChildren(...chart(result));
    ui.chart.setAttribute("aria-label", `The sequence in the corridor. ${headline}`);
    drawDials();
    drawBounds();
  }

  function reset() {
    bounds = {};
    attempt(OPENING_GUESS);
  }

  ui.form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(ui.typed.value);
  });
  ui.dials.addEventListener("keydown", (event) => {
    const place = Number(event.target.dataset.place);
    const action = {
      ArrowUp: () => nudge(place, 1n),
      ArrowDown: () => nudge(place, -1n),
      ArrowLeft: () => focusDial(place - 1),
      ArrowRight: () => focusDial(place + 1),
    }[event.key];
    if (!place || !action) return;
    event.preventDefault();
    action();
  });
  press(ui.split, () => attempt(between(bounds.low.value, bounds.high.value)));
  press(ui.reset, reset);
  reset();
  for (const step of ui.form.getRootNode().querySelectorAll(".step")) step.style.animation = "none"; // She has not acted yet.
}
