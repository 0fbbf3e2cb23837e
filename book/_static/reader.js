// What a chapter offers before Python is asked for: a place for predictions, ticks on solved
// exercises, and the buttons that fetch the rest.
/* global Keeping, Work, button, element */
"use strict";

(() => {
  const SCRIPT = document.currentScript.src;

  function offerPredictions(chapter, work) {
    document.querySelectorAll("article .box.predict").forEach((box, index) => {
      const id = chapter.predictions[index];
      const field = element("textarea", {
        className: "prediction",
        rows: 1,
        placeholder: "Your answer, kept in this browser",
        value: work.data.predictions[id] ?? "",
      });
      let known = field.value; // What storage held when this tab last looked.
      field.oninput = () => {
        const typed = field.value;
        const saved = work.update(({ predictions }) => {
          const stored = predictions[id] ?? "";
          predictions[id] = stored === known ? typed : Work.both(typed, stored);
        });
        if (saved) known = work.data.predictions[id];
        if (saved && known !== typed) field.value = known;
      };
      work.follow(() => {
        const stored = work.data.predictions[id] ?? "";
        if (stored !== known) field.value = field.value === known ? stored : Work.both(field.value, stored);
        known = stored;
      });
      field.setAttribute("aria-label", "Your prediction");
      box.append(field);
    });
  }

  /** Tick each solved exercise, and return how many there are, in words. */
  function showSolved(chapter, work) {
    const solved = Object.keys(chapter.exercises).filter((number) => work.data.solved.includes(number));
    for (const tick of document.querySelectorAll("article .solved")) tick.remove();
    for (const number of solved) {
      const heading = document.querySelector(`.tag_id-${chapter.exercises[number]}`).closest(".exercise").querySelector("strong");
      heading.after(" ", element("span", { className: "solved" }, "✓ Solved"));
    }
    const total = Object.keys(chapter.exercises).length;
    document.querySelector(".run-solved").textContent = solved.length
      ? `Solved: ${solved.join(", ")} (${solved.length} of ${total} computer exercises).` : "";
  }

  function offerFiles(chapter, work, report) {
    const chooser = element("input", { type: "file", accept: ".json" });
    // The page is loaded afresh to show what came in, and its place in the history carries the news across.
    if (history.state?.loaded) {
      report(history.state.loaded);
      history.replaceState(null, "");
    }
    chooser.onchange = () => Keeping.loadAll(chapter, chooser.files[0]).then(
      (loaded) => {
        history.replaceState({ loaded }, "");
        location.reload();
      },
      (error) => report(`That file was not loaded: ${error.message}.`),
    ).finally(() => { chooser.value = ""; });
    const saveAll = () => Keeping.saveAll(chapter, work.data).then(report);
    return element("p", "run-files", button("Save all my work", saveAll), " · ", button("Load my work", () => chooser.click()));
  }

  document.addEventListener("DOMContentLoaded", () => {
    const bar = document.querySelector(".run-bar");
    if (!bar) return;
    const chapter = JSON.parse(bar.dataset.chapter);
    const report = (text) => { bar.querySelector(".run-report").textContent = text; };
    const work = new Work(chapter, (text) => {
      report(text);
      document.dispatchEvent(new CustomEvent("work-unsaved", { detail: text }));
    });
    let opened = null;
    let failures = 0;
    let printed = null;
    let live = () => ({});

    /** The book's notebook is fetched as soon as she has work, in case the line then drops. */
    function fetchNotebook() {
      return printed ??= fetch(chapter.notebook).then((response) => response.json()).catch(() => (printed = null));
    }

    async function download() {
      const patience = new Promise((done) => setTimeout(done, 5000, null));
      Keeping.saveNotebook(chapter, await Promise.race([fetchNotebook(), patience]), work.data, live());
    }

    /** The chapter with its editors, or null if they cannot be had. `say` is told why not. */
    async function open(say = report) {
      if (location.protocol === "file:") {
        say("A browser will not run Python in a page opened from disk. In the book's folder, use “make serve”, and open the address that it prints.");
        return null;
      }
      // A browser remembers that a module failed to load, unless its address is new.
      opened ??= import(new URL(`run/chapter.js?${failures}`, SCRIPT))
        .then((module) => module.open(chapter, work, { onSolved: () => showSolved(chapter, work), download }));
      fetchNotebook();
      try {
        const running = await opened;
        live = () => running.shown();
        if (failures) report("");
        return running;
      } catch (error) {
        opened = null;
        failures += 1;
        say(`The editor did not load (${error.message}). Check your connection, then try again or reload the page.`);
        return null;
      }
    }

    const start = bar.querySelector(".run-start");
    start.hidden = bar.querySelector("#run-note").hidden = false;
    start.onclick = async () => (await open())?.runAll();
    bar.querySelector("a")?.addEventListener("click", (event) => {
      if (location.protocol !== "file:") return;
      event.preventDefault();
      open();
    });
    for (const [selector, label] of [[".tag_parameters", "Change the rules"], [".tag_template", "Write your own game"], [".tag_answer", "Answer here"]]) {
      for (const cell of document.querySelectorAll(`article ${selector}`)) {
        const line = element("p", { className: "run-invitation" });
        const say = (text) => line.replaceChildren(text, " ", opener);
        const opener = button(label, async () => (await open(say))?.focus(cell));
        line.append(opener);
        cell.append(line);
      }
    }
    document.querySelector(".btn-download-notebook-button").addEventListener("click", (event) => {
      if (!work.exists) return;
      event.preventDefault();
      download();
    });
    document.querySelector("article").addEventListener("input", ({ target }) => target.matches(".prediction") && location.protocol !== "file:" && fetchNotebook());
    bar.append(element("p", { className: "run-solved" }), offerFiles(chapter, work, report));
    offerPredictions(chapter, work);
    showSolved(chapter, work);
    function resume() {
      if (Object.keys(work.data.edits).length + work.data.others.length) open();
      else if (work.exists && location.protocol !== "file:") fetchNotebook();
    }
    resume();
    work.follow(() => {
      showSolved(chapter, work);
      resume();
    });
  });
})();
