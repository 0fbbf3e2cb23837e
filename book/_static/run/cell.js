// One code cell of the page: its editor, its buttons and its outputs.
/* global button, element */
import { render, setMaths } from "./outputs.js";
import * as cm from "../vendor/editor.js";

const NOTES = {
  running: "Running…",
  stale: "Out of date: run it again",
  stopped: "Stopped",
  failed: "Error",
  fresh: "",
};

export class Cell {
  /** `listed` is the cell as printed, and `saved` the reader's version of it, if she has one. */
  constructor(listed, number, saved, { onEdit, onRun }) {
    Object.assign(this, listed, { printed: listed.source, source: saved?.source ?? listed.source });
    this.stored = this.source; // What storage held when this tab last looked.
    Object.assign(this, { binds: [], uses: [], namedFor: null }); // until Python has read it
    this.node = document.querySelector(`.tag_id-${this.id}`);
    this.outputs = null; // until it has run here
    this.alt = this.node.querySelector(".drawn")?.getAttribute("aria-label");
    this.note = element("span", "run-note");
    this.restore = button("Restore the printed cell", () => {
      if (confirm("Discard your changes to this cell?")) this.type(this.printed);
    });
    const run = button("Run", () => onRun(this));
    run.setAttribute("aria-label", `Run cell ${number}`);
    const input = this.node.querySelector(".cell_input");
    input.replaceChildren();
    this.editor = new cm.EditorView({
      doc: this.source,
      parent: input,
      extensions: [
        // Tab is left to move the focus, so that the keyboard is never trapped.
        cm.keymap.of([{ key: "Shift-Enter", run: () => (onRun(this), true) }, ...cm.defaultKeymap, ...cm.historyKeymap]),
        cm.history(),
        cm.pythonLanguage,
        cm.indentUnit.of("    "),
        cm.indentOnInput(),
        cm.bracketMatching(),
        cm.syntaxHighlighting(cm.classHighlighter),
        cm.EditorView.contentAttributes.of({ "aria-label": `Cell ${number}. Shift-Enter runs it` }),
        cm.EditorView.updateListener.of(({ docChanged, state }) => {
          if (!docChanged) return;
          this.source = state.doc.toString();
          this.stopped = false;
          onEdit(this);
        }),
      ],
    });
    // Sphinx binds plain keys, such as "/", and does not know that this is a text field.
    input.addEventListener("keydown", (event) => event.stopPropagation());
    input.append(element("div", "run-controls", run, this.restore));
    this.versions = input.appendChild(element("div", ""));
    if (saved && saved.base !== this.printed) {
      const summary = element("summary", "", "The book's cell has changed since you edited it. This is yours; see the book's");
      input.append(element("details", "run-revised", summary, element("pre", "", this.printed)));
    }
    this.node.querySelector(".run-invitation")?.remove();
    this.node.prepend(this.note);
    this.area = this.outputArea();
  }

  /** The box that holds the printed outputs, made if there is none. */
  outputArea() {
    const figure = this.node.querySelector("figure");
    if (figure) {
      const area = element("div", "cell_output", ...figure.querySelectorAll(":scope > :not(figcaption)"));
      figure.prepend(area);
      return area;
    }
    return this.node.querySelector(".cell_output") ?? this.node.appendChild(element("div", "cell_output"));
  }

  get edited() {
    return this.source !== this.printed;
  }

  type(text) {
    this.editor.dispatch({ changes: { from: 0, to: this.editor.state.doc.length, insert: text } });
  }

  mark(state) {
    this.node.dataset.state = state;
    this.note.textContent = state === "stale" && !this.area.hasChildNodes() ? "" : NOTES[state];
    this.restore.hidden = !this.edited;
  }

  began() {
    this.outputs = [];
  }

  output(output) {
    const last = this.outputs.at(-1);
    if (output.name && output.name === last?.name) last.text += output.text;
    else this.outputs.push(output);
    // The old output keeps its place on the page, unless this run takes long enough to watch.
    this.drawing ??= setTimeout(() => this.draw(), 400);
  }

  async draw() {
    clearTimeout(this.drawing);
    this.drawing = null;
    const alt = this.printedRules && this.alt ? this.alt : "A figure drawn by this cell, from your changes.";
    const nodes = this.outputs.map((output) => render(output, alt));
    this.area.replaceChildren(...nodes);
    for (const long of this.area.querySelectorAll("pre")) {
      long.scrollTop = long.scrollHeight; // where a verdict is
      if (long.scrollTop) long.tabIndex = 0;
    }
    const link = this.node.querySelector("a.csv");
    if (link) {
      const csv = this.outputs.find((output) => output.metadata?.csv)?.metadata.csv;
      link.download ||= link.href.split("/").pop();
      link.hidden = !csv;
      if (csv) link.href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
    }
    await setMaths(this.area);
  }

  get text() {
    return this.outputs.map((output) => output.text ?? "").join("");
  }
}
