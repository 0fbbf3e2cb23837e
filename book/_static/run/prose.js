// The figures in a chapter's sentences, under the reader's rules. Each passage ends at a numbered comment.
/* global element */
import { setMaths } from "./outputs.js";

const spoken = (words) => element("span", "visually-hidden", words);

/** The printed figure or formula that comes just before `comment`, as an element of its own. */
function printedBefore(comment, { text, formula }) {
  if (formula) {
    const precedes = (node) => node.compareDocumentPosition(comment) & Node.DOCUMENT_POSITION_FOLLOWING;
    return [...document.querySelectorAll("article .math:not(.tie-hers *)")].findLast(precedes);
  }
  const figure = comment.previousSibling.splitText(comment.previousSibling.length - text.length);
  figure.replaceWith(element("span", "", figure.data));
  return comment.previousSibling;
}

export class Prose {
  constructor(passages) {
    this.passages = passages;
    this.comments = [];
    this.boxes = [];
    const walker = document.createTreeWalker(document.querySelector("article"), NodeFilter.SHOW_COMMENT);
    while (walker.nextNode()) {
      const number = walker.currentNode.data.match(/^tie (\d+)$/)?.[1];
      if (number) this.comments[number] = walker.currentNode;
    }
  }

  box(number) {
    if (!this.boxes[number]) {
      const printed = printedBefore(this.comments[number], this.passages[number]);
      const box = element(this.passages[number].formula === "$$" ? "div" : "span", "tie");
      printed.replaceWith(box);
      box.append(printed);
      this.boxes[number] = { box, printed };
    }
    return this.boxes[number];
  }

  /** `retold` has what Python made of each passage, or is empty for the printed rules. */
  async show(retold) {
    for (const { box, printed } of this.boxes.filter(Boolean)) box.replaceChildren(printed);
    for (const marked of document.querySelectorAll("article .retold")) marked.classList.remove("retold");
    retold.forEach(({ hers, own }, number) => {
      if (hers === null && !own) return;
      const { box, printed } = this.box(number);
      const { formula } = this.passages[number];
      const tag = box.localName;
      if (own) box.append(element(tag, "tie-own", " (printed rules only)"));
      else {
        const value = formula ? element(tag, "math", formula === "$$" ? `\\[${hers}\\]` : `\\(${hers}\\)`) : hers;
        const late = element("span", "visually-hidden tie-stale", "out of date, ");
        box.replaceChildren(element(tag, "tie-hers", late, spoken("with your rules, "), value), " ",
          element(tag, "tie-printed", spoken("and in print, "), printed));
      }
      (box.closest("p, li, figcaption") ?? box).classList.add("retold");
    });
    await Promise.all([...document.querySelectorAll("article .tie-hers")].map(setMaths));
  }

  /** Whether a rule has `changed`, and whether the figures are `stale`. */
  mark(changed, stale) {
    document.querySelector("article").classList.toggle("prose-stale", stale);
    for (const cell of document.querySelectorAll("article .tag_playable")) {
      cell.querySelector(".run-printed")?.remove();
      if (changed) cell.prepend(element("p", "run-printed", "This keeps the printed rules, and does not follow yours."));
    }
  }
}
