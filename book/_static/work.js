/* exported Work */
"use strict";

/**
 * A reader's work on one chapter, kept in her browser. Format 1 is
 * { version: 1, edits: { cell id: { source, base } }, predictions: { cell id: text }, solved: [exercise] },
 * where `base` is the printed cell that she began from. It may also have others: [{ id, source }],
 * the versions of a cell that lost a conflict with another tab or with a file.
 */
class Work {
  static VERSION = 1;

  /** `warn` is told, in a sentence, when work cannot be kept. */
  constructor(chapter, warn) {
    this.key = Work.prefix(chapter) + chapter.name;
    this.warn = warn;
    this.data = this.read() ?? Work.blank();
  }

  /** Where storage is refused, the page's head has given the theme a stand-in that keeps nothing. */
  static get storage() {
    if (localStorage.refused instanceof Error) throw localStorage.refused;
    return localStorage;
  }

  static prefix(chapter) {
    return `working-backwards:${new URL(chapter.top, location.href).pathname}:`;
  }

  static blank() {
    return { version: Work.VERSION, edits: {}, predictions: {}, solved: [], others: [] };
  }

  static setAside(data, id, source) {
    if (!data.others.some((other) => other.id === id && other.source === source)) data.others.push({ id, source });
  }

  /** Two answers to one prediction, with neither lost. */
  static both(mine, theirs) {
    return mine.includes(theirs) ? mine : theirs.includes(mine) ? theirs : `${mine}\n${theirs}`;
  }

  get exists() {
    const { edits, predictions, others } = this.data;
    return Object.keys(edits).length + others.length > 0 || Object.values(predictions).some(Boolean);
  }

  refresh() {
    this.data = this.read() ?? this.data;
  }

  /** Call `listener` whenever another tab may have changed something. */
  follow(listener) {
    const again = () => {
      this.refresh();
      listener();
    };
    addEventListener("storage", ({ key }) => key === this.key && again());
    addEventListener("pageshow", ({ persisted }) => persisted && again());
  }

  /** What is stored, or null if it is not ours to read and so not ours to replace. */
  read() {
    try {
      const stored = JSON.parse(Work.storage.getItem(this.key)) ?? Work.blank();
      if (stored.version === Work.VERSION) return { ...Work.blank(), ...stored };
      this.warn("This browser holds work from a later edition of the book. It is untouched, and new changes will not be saved.");
    } catch (error) {
      this.warn(`Changes will not be saved, because this browser's storage cannot be read (${error.name}).`);
    }
    return null;
  }

  /** Change one thing, and say whether it was saved. Storage is read afresh, so that another tab's changes stay. */
  update(change) {
    change(this.data);
    const stored = this.read();
    if (!stored) return false;
    change(stored);
    try {
      Work.storage.setItem(this.key, JSON.stringify(stored));
      this.data = stored;
      // Without this, a browser may clear the storage of a site that has not been visited lately.
      Work.asked ??= navigator.storage?.persist?.().catch(() => false);
      return true;
    } catch (error) {
      this.warn(`Your last change was not saved (${error.name}). Download the notebook to keep it.`);
      return false;
    }
  }

  discard() {
    this.update((data) => Object.assign(data, Work.blank()));
  }
}
