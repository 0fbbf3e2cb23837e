/* exported define, html, svg, say, bar, percent, plural, still, move, performer, enable, press, pressToDiscard, offer */

/** Register a playable as a custom element. Its shadow root keeps the page's styles and MathJax out. */
function define(tag, markup, mount) {
  if (customElements.get(tag)) return;
  customElements.define(tag, class extends HTMLElement {
    connectedCallback() {
      if (this.shadowRoot) return;
      const root = this.attachShadow({ mode: "open" });
      root.innerHTML = markup;
      // Sphinx and JupyterLab both bind plain keys, and cannot see that a control in here has the focus.
      this.dataset.lmSuppressShortcuts = "true";
      root.addEventListener("keydown", (event) => {
        if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
      });
      const parts = [...root.querySelectorAll("[id]")].map((node) => [node.id, node]);
      mount(Object.fromEntries(parts), JSON.parse(this.dataset.game));
    }
  });
}

function furnish(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** A new element. Children that are strings become text, never markup. */
function html(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Show a headline and its detail in a live region, which a screen reader announces. */
function say(status, tone, headline, ...detail) {
  status.dataset.tone = tone;
  if (status.textContent === `${headline} ${detail.join("")}`) return; // A slider would have it read out at every step.
  status.replaceChildren(html("b", {}, headline), " ", ...detail);
}

function percent(chance, decimals = 1) {
  return `${(100 * chance).toFixed(decimals)}%`;
}

function plural(count, noun) {
  return `${count.toLocaleString("en-GB")} ${noun}${count === 1 ? "" : "s"}`;
}

/** A labelled bar for a chance, or for null if it is yet to be told. `full` is the chance that would fill it. */
function bar(label, chance, { tone = "", note = "", decimals = 1, full = 1 } = {}) {
  return html("span", { class: "bar", "data-tone": tone },
    html("span", {}, label, " ", html("em", {}, note)),
    html("b", {}, chance === null ? "?" : percent(chance, decimals)),
    html("span", { class: "track" }, html("span", { style: `width:${percent(chance / full)}` })));
}

/** Whether the reader has asked for reduced motion. */
function still() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Animate a node on its way to the state that it has already been given. */
function move(node, keyframes, duration, delay = 0) {
  if (!still()) node.animate(keyframes, { duration, delay, easing: "ease-in-out", fill: "backwards" });
}

/**
 * A function that performs a script: a generator that yields its pauses, in milliseconds. With reduced
 * motion there are none. A script in progress is first hurried to its end, so that no press is lost.
 */
function performer() {
  let script, timer;
  function run(hurry) {
    clearTimeout(timer);
    for (let step; script && !(step = script.next()).done;) {
      if (hurry || still()) continue;
      timer = setTimeout(() => run(false), step.value);
      return;
    }
  }
  return (next) => {
    run(true);
    script = next;
    run(false);
  };
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
function enable(button, enabled) {
  button.setAttribute("aria-disabled", !enabled);
}

let pressedAt = -Infinity;

/** Two clicks within `doubling` milliseconds are one press. Every tap of a thumb counts, unless `tapping` says the same of it. */
function press(button, action, doubling = 220, tapping = 0) {
  let [touched, last] = [false, -Infinity];
  button.addEventListener("pointerdown", ({ pointerType }) => { touched = pointerType !== "mouse"; });
  button.addEventListener("click", ({ detail, timeStamp }) => {
    const repeated = touched ? timeStamp - last < tapping : detail > 1 && timeStamp - pressedAt < doubling;
    if (button.getAttribute("aria-disabled") === "true" || repeated) return;
    [pressedAt, last] = [timeStamp, timeStamp];
    action();
  });
}

/** A button that asks first, if there is a game `inProgress` to lose. Pressing any other withdraws the question. */
function pressToDiscard(button, inProgress, action) {
  const words = button.textContent;
  press(button, () => {
    const sure = !inProgress() || button.textContent !== words;
    button.textContent = sure ? words : "Give up this game?";
    if (sure) action();
  }, 500, 500);
  button.getRootNode().addEventListener("click", ({ target }) => {
    if (target !== button) button.textContent = words;
  });
}

/** Fill a row with a button for each answer, none of them lit, and keep the keyboard's place. */
function offer(row, answers, choose) {
  const focused = row.contains(row.getRootNode().activeElement);
  row.replaceChildren(...answers.map((answer, k) => {
    const button = html("button", {}, answer);
    press(button, () => choose(k));
    return button;
  }));
  if (focused) row.firstChild?.focus({ preventScroll: true });
}
