// The bar that follows the reader down the page once she has begun.
/* global button, element */

const STALLED = 15; // seconds

export class Toolbar {
  constructor({ runAll, stop, reset, download }) {
    this.run = button("Run all", runAll);
    this.stop = button("Stop", stop);
    this.status = element("span", "run-status");
    this.status.setAttribute("role", "status");
    this.size = element("span", "run-size");
    this.meter = element("progress", "");
    this.meter.setAttribute("aria-label", "Loading");
    this.changed = element("p", "run-changed");
    this.warning = element("p", "run-warning");
    this.warning.setAttribute("role", "alert");
    document.addEventListener("work-unsaved", ({ detail }) => { this.warning.textContent = detail; });
    const buttons = element("div", "run-buttons", this.run, this.stop, button("Reset", reset), button("Download", download));
    this.node = element("div", "run-toolbar", buttons, element("p", "", this.status, " ", this.size, this.meter), this.changed, this.warning);
    this.node.setAttribute("role", "group");
    this.node.setAttribute("aria-label", "Python");
    // It comes first for the keyboard, though it is drawn at the foot of the window.
    document.querySelector(".run-bar").append(this.node);
  }

  /** `state` is "idle", "loading", "running" or "failed". `action` is a button to offer. */
  say(state, text, action) {
    clearTimeout(this.watch);
    this.node.dataset.state = state;
    if (action || this.status.textContent !== text) this.status.replaceChildren(text, ...(action ? [" ", action] : []));
    this.stop.setAttribute("aria-disabled", state === "idle" || state === "failed");
    this.meter.hidden = this.size.hidden = state !== "loading";
  }

  progress({ what, bytes, started, finished }) {
    this.say("loading", `Loading ${what}…`);
    this.size.textContent = `${(bytes / 1e6).toFixed(1)} MB so far`;
    this.meter.value = (finished + 0.5) / (started + 1);
    const stalled = `Nothing has arrived for ${STALLED} seconds. Check your connection. You can wait, or press Stop and run it again.`;
    if (finished < started || what === "Python") this.watch = setTimeout(() => this.say("loading", stalled), 1000 * STALLED);
  }
}
