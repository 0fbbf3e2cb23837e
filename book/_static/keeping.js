// A reader's work as files: one chapter as a notebook, or the whole book's, to be loaded again.
/* global Work, element */
/* exported Keeping */
"use strict";

const Keeping = (() => {
  const KIND = "working-backwards work";

  function save(name, contents, type) {
    const href = URL.createObjectURL(new Blob([JSON.stringify(contents, null, 1)], { type }));
    element("a", { href, download: name }).click();
  }

  function extraCell(type, id, source) {
    return { cell_type: type, id, metadata: {}, source, ...(type === "code" && { outputs: [], execution_count: null }) };
  }

  /** `printed` is the book's notebook, or null if it never came. `live` has the open cells' code and outputs, by id. */
  function saveNotebook(chapter, printed, { edits, predictions, others }, live = {}) {
    const notebook = structuredClone(printed) ?? { nbformat: 4, nbformat_minor: 5, metadata: {}, cells: [] };
    const placed = new Set(notebook.cells.map(({ id }) => id));
    const guess = (id) => (predictions[id] ? [extraCell("raw", `mine-${id}`, `My prediction: ${predictions[id]}`)] : []);
    notebook.cells = notebook.cells.flatMap((cell) => {
      const hers = live[cell.id] ?? (edits[cell.id] && { source: edits[cell.id].source, outputs: [] });
      return [{ ...cell, ...hers }, ...guess(cell.id)];
    });
    const rest = [...Object.entries(edits).map(([id, edit]) => ({ ...edit, id })).filter(({ id }) => !placed.has(id)), ...others];
    const extra = [
      ...Object.keys(predictions).filter((id) => !placed.has(id)).flatMap(guess),
      ...rest.map(({ source }, index) => extraCell("code", `other-${index}`, source)),
    ];
    if (extra.length) notebook.cells.push(extraCell("markdown", "others", "## More of your work on this chapter"), ...extra);
    save(`${chapter.name}.ipynb`, notebook, "application/x-ipynb+json");
  }

  const settled = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

  /** JupyterLite's database, with the store of her files, which it lacks if she left while it was first loading. */
  async function openLab(chapter, version) {
    const opening = indexedDB.open(`JupyterLite Storage - ${new URL(`${chapter.top}lite/`, location.href).pathname}`, version);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    const blocked = new Promise((_, reject) => { opening.onblocked = () => reject(new Error("another tab is using it")); });
    const base = await Promise.race([settled(opening), blocked]);
    if (base.objectStoreNames.contains("files")) return base;
    base.close();
    return openLab(chapter, base.version + 1);
  }

  /** Call `use` with the store in which JupyterLite keeps her files, by path. */
  async function inLab(chapter, use) {
    const base = await openLab(chapter);
    try {
      return await use(() => base.transaction("files", "readwrite").objectStore("files"));
    } finally {
      base.close();
    }
  }

  const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
  const listed = (things) => new Intl.ListFormat("en-GB").format(things);
  const title = (name) => name.replace(/^0?(\d+)-.*/, "chapter $1");

  /** Save every part that can be read, and say which could not. `current` is this chapter's work, which storage may have refused. */
  async function saveAll(chapter, current) {
    const [prefix, chapters, unread] = [Work.prefix(chapter), {}, []];
    const attempt = (part, read) => Promise.resolve().then(read).catch(() => void unread.push(part));
    for (const key of await attempt("the other chapters", () => Object.keys(Work.storage)) ?? []) {
      const name = key.slice(prefix.length);
      if (key.startsWith(prefix)) await attempt(title(name), () => { chapters[name] = JSON.parse(Work.storage.getItem(key)); });
    }
    if (chapters[chapter.name]?.version <= Work.VERSION || !chapters[chapter.name]) chapters[chapter.name] = current;
    const lab = await attempt("JupyterLite", () => inLab(chapter, (files) => settled(files().getAll()))) ?? [];
    save("my-work.json", { kind: KIND, version: Work.VERSION, chapters, lab }, "application/json");
    return `Saved as my-work.json.${unread.length ? ` What this browser holds for ${listed(unread)} could not be read, and is not in the file.` : ""}`;
  }

  function merge(data, theirs) {
    const doubtful = new Set(); // Exercises for which the answer on show is not the one that earned the tick.
    for (const [id, { source, base }] of Object.entries(theirs.edits ?? {})) {
      data.edits[id] ??= { source: String(source), base };
      if (data.edits[id].source === source) continue;
      Work.setAside(data, id, String(source));
      doubtful.add(String(base).match(/check\(\s*"([\d.]+)"/)?.[1]);
    }
    for (const { id, source } of theirs.others ?? []) if (data.edits[id]?.source !== source) Work.setAside(data, id, String(source));
    for (const [id, words] of Object.entries(theirs.predictions ?? {})) data.predictions[id] = Work.both(data.predictions[id] ?? "", String(words));
    data.solved = [...new Set([...data.solved, ...(theirs.solved ?? []).filter((number) => !doubtful.has(number))])];
  }

  /** What `after` has that `before` had not, in words. */
  function gained(before, after) {
    const grown = (part) => Object.keys(after[part]).length - Object.keys(before[part]).length;
    const predictions = Object.entries(after.predictions).filter(([id, words]) => words !== (before.predictions[id] ?? "")).length;
    return [[grown("edits"), "edited cell"], [predictions, "prediction"], [grown("solved"), "solved exercise"], [grown("others"), "second version"]]
      .filter(([number]) => number).map((each) => count(...each));
  }

  /** Add her files to JupyterLite's, under another name where they differ, and return the names of those that were new. */
  async function addFiles(files, models) {
    const added = [];
    for (let model of models) {
      let here;
      while ((here = await settled(files().get(model.path))) && JSON.stringify(here.content) !== JSON.stringify(model.content)) {
        const renamed = (name) => name.replace(/(\.[^./]*)?$/, " (loaded)$&");
        model = { ...model, path: renamed(model.path), name: renamed(model.name) };
      }
      if (!here) added.push(await settled(files().put(model, model.path)));
    }
    return added;
  }

  /** Add the work in a file to what is here, and say what came in. Nothing that is here is replaced. */
  async function loadAll(chapter, file) {
    const found = await file.text().then(JSON.parse).catch(() => null);
    if (found?.kind !== KIND) throw new Error("it is not a file made by “Save all my work”");
    if ([found, ...Object.values(found.chapters)].some(({ version }) => version !== Work.VERSION)) throw new Error("it comes from a later edition of the book");
    const news = [];
    for (const [name, theirs] of Object.entries(found.chapters).sort()) {
      try {
        const work = new Work({ ...chapter, name }, (text) => { throw new Error(text); });
        const before = structuredClone(work.data);
        work.update((data) => merge(data, theirs));
        const parts = gained(before, work.data);
        if (parts.length) news.push(`Loaded for ${title(name)}: ${listed(parts)}.`);
      } catch (error) {
        news.push(`Nothing was loaded for ${title(name)}. ${error.message}`);
      }
    }
    if (news.some((line) => line.includes("second version"))) news.push("A second version is kept under its cell, where you can change to it.");
    await inLab(chapter, (files) => addFiles(files, found.lab)).then(
      (added) => added.length && news.push(`Loaded for JupyterLite: ${listed(added)}.`),
      (error) => found.lab.length && news.push(`Nothing was loaded for JupyterLite: ${error.message}.`));
    return news.join(" ") || "Everything in that file was here already.";
  }

  return { saveNotebook, saveAll, loadAll };
})();
