// A chapter that runs: which cells to run, in what order, and which outputs are out of date.
import { Cell } from "./cell.js";
/* global Work, button, element */
import { needs } from "./needs.js";
import { Prose } from "./prose.js";
import { Python, Stopped } from "./python.js";
import { tooDeep } from "./too-deep.js";
import { Toolbar } from "./toolbar.js";

const STALE_PROSE = "You have changed the code. Run all, and the figures in the sentences will follow.";
const HER_PROSE = "Marked paragraphs show your figures, with the printed ones in brackets. The argument was written for the printed rules.";

/** Give each saved edit its cell in today's book: by id, or failing that by the code it began from. */
function rehome(edits, listed) {
  const homed = {};
  const strays = [];
  for (const [id, edit] of Object.entries(edits)) {
    const same = listed.filter(({ source }) => source === edit.base);
    const home = same.find((cell) => cell.id === id) ?? same[0] ?? listed.find((cell) => cell.id === id);
    if (home && !homed[home.id]) homed[home.id] = edit;
    else strays.push(edit);
  }
  return { ...homed, ...Object.fromEntries(strays.map((edit, index) => [`stray ${index}`, edit])) };
}

class Chapter {
  constructor(chapter, work, { cells: listed, passages }, { onSolved, download }) {
    Object.assign(this, { chapter, work, onSolved, python: null, queue: Promise.resolve(), era: 0, prose: new Prose(passages), retoldFor: null });
    work.refresh();
    if (Object.keys(work.data.edits).length) work.update((data) => { data.edits = rehome(data.edits, listed); });
    const actions = { onEdit: (cell) => this.edited(cell), onRun: (cell) => this.run([cell]) };
    this.cells = listed.map((entry, index) => new Cell(entry, index + 1, work.data.edits[entry.id], actions));
    for (const cell of this.cells) cell.shownFor = this.inputs(cell, "printed");
    this.toolbar = new Toolbar({
      runAll: () => this.runAll(),
      stop: () => this.stop(),
      reset: () => this.reset(),
      download,
    });
    this.toolbar.say("idle", `Running a cell loads Python from ${chapter.host}.`);
    this.strays = document.querySelector(".run-bar").appendChild(element("div", "run-strays"));
    work.follow(() => this.follow());
    this.follow();
  }

  /** Take up what other tabs have saved. */
  follow() {
    for (const cell of this.cells) {
      const { source, stored } = cell;
      const theirs = this.work.data.edits[cell.id]?.source ?? cell.printed;
      if (theirs === stored) continue;
      if (source !== stored) this.work.update((data) => Work.setAside(data, cell.id, source));
      cell.type(cell.stored = theirs);
    }
    this.showVersions();
    this.refresh();
  }

  /** Offer whatever she has written that is in no editor. */
  showVersions() {
    const fold = (title, source, ...more) => element("details", "run-revised", element("summary", "", title), element("pre", "", source), ...more);
    const { edits, others } = this.work.data;
    const home = (id) => this.cells.find((cell) => cell.id === id)?.versions;
    for (const { versions } of this.cells) versions.replaceChildren();
    this.strays.replaceChildren(...Object.entries(edits).filter(([id]) => !home(id))
      .map(([, { source }]) => fold("Your version of a cell that the book no longer has", source)));
    for (const { id, source } of others) {
      const cell = this.cells.find((each) => each.id === id);
      const drop = (data) => { data.others = data.others.filter((other) => other.id !== id || other.source !== source); };
      const discard = button("Discard this version", () => {
        this.work.update(drop);
        this.showVersions();
      });
      const use = button("Use this version", () => {
        const { source: mine, edited } = cell;
        cell.type(source);
        this.work.update((data) => {
          drop(data);
          if (edited) Work.setAside(data, id, mine);
          data.solved = data.solved.filter((number) => number !== cell.exercise); // until this one has been run
        });
        this.showVersions();
        cell.editor.focus();
      });
      (home(id) ?? this.strays).append(fold("Another version of yours, from another tab or a file", source, ...(cell ? [use, " "] : []), discard));
    }
    this.onSolved();
  }

  needs(cell) {
    return needs(this.cells, cell);
  }

  /** All the code on which a cell's outputs depend, as it is now or as it was printed. */
  inputs(cell, version = "source") {
    const cells = version === "source" ? this.needs(cell) : this.cells.filter(({ id }) => cell.needs.includes(id));
    return JSON.stringify([...cells, cell].map((each) => each[version]));
  }

  current(cell) {
    return cell.shownFor === this.inputs(cell);
  }

  refresh() {
    for (const cell of this.cells) {
      if (cell === this.running) cell.mark("running");
      else if (cell.stopped) cell.mark("stopped");
      else if (!this.current(cell)) cell.mark("stale");
      else cell.mark(cell.failed ? "failed" : "fresh");
    }
    const stale = this.retoldFor !== this.rules();
    if (!this.changed && this.retoldFor) this.prose.show([]);
    if (!this.changed) this.retoldFor = null;
    this.prose.mark(this.changed, stale);
    this.toolbar.changed.textContent = this.changed ? (stale ? STALE_PROSE : HER_PROSE) : "";
  }

  get changed() {
    return this.cells.some((cell) => cell.main && cell.edited);
  }

  /** The cells on which the sentences depend. Her answers to the exercises have no bearing on them. */
  get told() {
    return this.cells.filter((cell) => !cell.exercise);
  }

  rules() {
    return JSON.stringify(this.told.map(({ source }) => source));
  }

  /** Bring the sentences up to date, if every cell has run that can. */
  async retell(whole) {
    const [rules, ran] = [this.rules(), (cell) => cell.ranFor === this.inputs(cell)];
    if (!this.changed || rules === this.retoldFor || !(whole || this.told.every(ran))) return;
    const cells = this.told.map((cell) => (ran(cell) ? cell.id : `not ${cell.id}`));
    const retold = await this.python.ask({ to: "retell", cells, sources: this.told.map(({ source }) => source), passages: JSON.stringify(this.prose.passages) });
    this.retoldFor = rules;
    await this.prose.show(retold);
  }

  edited(cell) {
    const { id, source, printed, stored } = cell;
    const saved = source !== stored && this.work.update((data) => {
      const theirs = data.edits[id]?.source ?? printed;
      if (data !== this.work.data && ![stored, source, printed].includes(theirs)) {
        Work.setAside(data, id, theirs);
        data.solved = data.solved.filter((number) => number !== cell.exercise);
      }
      if (cell.edited) data.edits[id] = { source, base: printed };
      else delete data.edits[id];
    });
    if (saved) cell.stored = source;
    if (this.work.data.others.length) this.showVersions();
    this.refresh();
  }

  /** Each cell's code, with its outputs if they belong to it and are not the printed ones. */
  shown() {
    const entry = (cell) => {
      const outputs = this.current(cell) ? cell.outputs : [];
      return [cell.id, { source: cell.source, ...(outputs && { outputs }) }];
    };
    return Object.fromEntries(this.cells.map(entry));
  }

  focus(node) {
    this.cells.find((cell) => cell.node === node).editor.focus();
  }

  runAll() {
    // The first printed result comes before any figure, which needs a large package.
    const first = this.cells.find((cell) => cell.main && cell.prints);
    return this.run(first ? [first, ...this.cells] : this.cells);
  }

  /** Run `targets` afresh, each after what it needs, once any earlier request is done. */
  run(targets) {
    const { era } = this;
    this.queue = this.queue.then(() => era === this.era && this.attempt(targets));
    return this.queue;
  }

  async attempt(targets) {
    const failures = new Set();
    this.toolbar.say("running", "Running…");
    try {
      await this.start();
      for (const cell of targets) cell.ranFor = null;
      for (const cell of targets) await this.bringUp(cell, failures);
      await this.retell(targets.length > 1);
      this.refresh();
      this.report([...failures][0]);
    } catch (error) {
      this.python = null;
      const cell = this.running;
      if (cell) Object.assign(cell, { stopped: true, shownFor: null });
      if (error instanceof Stopped) this.toolbar.say("idle", "Stopped. Your edits are kept, and the next run starts Python afresh.");
      else if (cell && tooDeep(error.message)) {
        cell.output(tooDeep(error.message));
        await cell.draw();
        this.report(cell);
      } else this.toolbar.say("failed", `Python could not go on: ${error.message}.`, button("Try again", () => this.run(targets)));
    }
    this.running = null;
    this.refresh();
  }

  async start() {
    if (this.python && !this.python.ended) return;
    this.forget();
    this.toolbar.progress({ what: "Python", bytes: 0, started: 1, finished: 0 });
    this.python = new Python((progress) => this.toolbar.progress(progress));
    const [python, library] = [this.chapter.python, this.chapter.library].map((address) => new URL(address, location.href).href);
    await this.python.ask({ to: "start", python, library, narrow: matchMedia("(max-width: 540px)").matches });
  }

  async learnNames() {
    for (let unread; (unread = this.cells.filter((cell) => cell.namedFor !== cell.source)).length;) {
      const sources = unread.map(({ source }) => source);
      const names = await this.python.ask({ to: "names", sources });
      unread.forEach((cell, k) => { [cell.namedFor, cell.binds, cell.uses] = [sources[k], ...names[k]]; });
    }
  }

  forget() {
    for (const cell of this.cells) Object.assign(cell, { ranFor: null, marked: false });
  }

  /** Run a cell and what it needs, where they are behind. Returns whether it has now run soundly. */
  async bringUp(cell, failures) {
    const behind = (each) => each.ranFor !== this.inputs(each);
    while (behind(cell)) {
      await this.learnNames();
      // A change made in place cannot be taken back. If it does not belong before this cell, begin again.
      const place = this.cells.indexOf(cell);
      if (this.cells.some((other, index) => other.marked && (index >= place || behind(other)))) this.forget();
      // She may edit one of these while another runs, so each is looked for afresh.
      const needed = this.needs(cell);
      const blocking = needed.find((other) => other.failed && !behind(other) && cell.needs.includes(other.id));
      if (blocking) {
        failures.add(blocking);
        return false;
      }
      const earlier = needed.find((other) => behind(other) && !other.needs.some((id) => needed.some((each) => each.id === id && each.failed && !behind(each))));
      if (earlier) await this.bringUp(earlier, failures);
      else await this.execute(cell);
    }
    if (cell.failed) failures.add(cell);
    return !cell.failed;
  }

  async execute(cell) {
    const inputs = this.inputs(cell);
    Object.assign(cell, { stopped: false, printedRules: inputs === this.inputs(cell, "printed") });
    this.running = cell;
    this.refresh();
    const listener = {
      began: () => {
        this.toolbar.say("running", "Running…");
        cell.began();
      },
      output: (output) => cell.output(output),
    };
    const after = this.needs(cell).filter(({ ranFor }) => ranFor).map(({ id }) => id);
    const { error, mutates, again } = await this.python.ask({ to: "run", id: cell.id, source: cell.source, needs: after }, listener);
    if (again) {
      this.running = null;
      this.forget();
      return;
    }
    if (error) cell.output(error);
    Object.assign(cell, { failed: Boolean(error), ranFor: inputs, shownFor: inputs, mutates, marked: mutates });
    for (const later of this.cells) if (this.needs(later).includes(cell)) later.ranFor = null;
    this.running = null;
    await cell.draw();
    if (cell.exercise && cell.text.includes(`Exercise ${cell.exercise}: correct.`)) {
      this.work.update((data) => { data.solved = [...new Set([...data.solved, cell.exercise])]; });
      this.onSolved();
    }
  }

  report(failure) {
    if (failure) {
      const show = () => {
        for (let fold = failure.editor.dom; (fold = fold.parentElement.closest("details"));) fold.open = true;
        failure.editor.focus();
        failure.node.scrollIntoView({ block: "center" });
      };
      this.toolbar.say("idle", "A cell raised an error.", button("Go to it", show));
    } else {
      const stale = this.cells.some((cell) => !this.current(cell) && cell.area.hasChildNodes());
      this.toolbar.say("idle", stale ? "Done. Run all will bring the other outputs up to date." : "Done.");
    }
  }

  stop() {
    if (this.toolbar.stop.getAttribute("aria-disabled") === "true") return;
    this.era += 1;
    this.python?.end();
  }

  reset() {
    if (!confirm("Discard your edits, answers and predictions in this chapter? Download it first if you want to keep them.")) return;
    this.work.discard();
    location.reload();
  }
}

export async function open(chapter, work, actions) {
  const sheet = element("link", { rel: "stylesheet", href: new URL("run.css", import.meta.url) });
  const styled = new Promise((done) => { sheet.onload = sheet.onerror = done; });
  document.head.append(sheet);
  const [response] = await Promise.all([fetch(chapter.cells, { cache: "no-cache" }), styled]);
  if (!response.ok) throw new Error(`the site answered ${response.status}`);
  const listed = await response.json();
  if (!listed.cells.every(({ id }) => document.querySelector(`.tag_id-${id}`))) throw new Error("the book has been rebuilt");
  return new Chapter(chapter, work, listed, actions);
}
