// The search page. PASSAGES holds every passage of the book, as [anchor, kind, section, text].
/* global PASSAGES, element */
"use strict";

(() => {
  const MOST = 40;
  const PER_PAGE = 4;
  const AROUND = 110; // Characters of an excerpt on each side of the match.
  const LOOKALIKES = { "’": "'", "–": "-", "−": "-" };

  /** Text as it is compared, one character for each of the original's. */
  const folded = (text) => text.replace(/[^ -~]/g, (c) => LOOKALIKES[c.normalize("NFKD")[0]] ?? c.normalize("NFKD")[0]).toLowerCase();
  const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

  /** A number matches from its first digit, and a word from its first letter, in the plural or not. */
  function pattern(term, loosely) {
    if (/^[\d.,]+$/.test(term)) {
      const decimal = /^0,|^\d+,(\d\d?|\d{4,})$/.test(term) ? term.replace(",", ".") : term;
      const digits = [...decimal.replace(/^\./, "0.").replaceAll(",", "")].map(escaped).join(",?");
      return /^\d{5,}$/.test(term) ? digits : `(?<![\\d.])${digits}${decimal.includes(".") ? "" : "(?!\\d)"}`;
    }
    // The paper writes v[n] for the book's subscript. An entry, such as t[6], is `loosely` in the table of t[n].
    const [, letter, index] = term.match(/^([a-z])\[([^\]]+)\]$/) ?? [];
    if (letter) return `(?<![a-z])${letter}\\[?(?:${escaped(index)}${loosely && /^\d+$/.test(index) ? "|n" : ""})\\]?(?![a-z\\d]|[-+]\\d)`;
    return (/^\w/.test(term) ? "(?<![a-z])" : "") + escaped(term.length > 4 ? term.replace(/s$/, "") : term);
  }

  function find(query) {
    const words = folded(query).replace(/(\d{5}) (?=\d{5})/g, "$1").replace(/\[[^\]]*\]/g, (index) => index.replaceAll(" ", "")).split(/\s+/)
      .map((term) => term.replace(/^["“'($]+|["”'),.;:?%…]+$/g, "")).filter(Boolean);
    const terms = words.map((word) => pattern(word, true));
    const exactly = words.map((word) => new RegExp(pattern(word, false)));
    if (!terms.length) return [];
    const each = terms.map((term) => new RegExp(term));
    const phrase = new RegExp(terms.join("\\w*\\W+"));
    const hits = Object.entries(PASSAGES).flatMap(([page, { title, passages }]) =>
      passages.flatMap(([anchor, kind, section, text]) => {
        const plain = folded(text);
        if (!each.every((term) => term.test(plain))) return [];
        const whole = phrase.exec(plain);
        const exact = exactly.every((term) => term.test(plain));
        const match = (terms.length > 1 && whole) || exactly[0].exec(plain) || each[0].exec(plain);
        // A numbered statement opens with its own name, and outranks every mention of it.
        const states = whole?.index === 0 && /^[a-z]+ \d+\.\d+(\.| \(| ?$)/.test(plain) && terms.length > 1;
        const score = 16 * exact + 8 * states + 4 * Boolean(whole) + { heading: 3, text: 1, code: -2 }[kind];
        return [{ page, title, anchor, section, text, score, from: match.index, to: match.index + match[0].length }];
      }));
    const seen = {};
    return hits.sort((a, b) => b.score - a.score).filter(({ page }) => (seen[page] = (seen[page] ?? 0) + 1) <= PER_PAGE);
  }

  function result({ page, title, anchor, section, text, from, to }) {
    const link = element("a", {}, section ? `${title} › ${section}` : title);
    link.href = `${page}.html#${anchor}`;
    const before = from > AROUND ? `…${text.slice(from - AROUND, from).replace(/^\S*\s/, "")}` : text.slice(0, from);
    const after = text.length > to + AROUND ? `${text.slice(to, to + AROUND).replace(/\s\S*$/, "")}…` : text.slice(to);
    return element("li", {}, link, element("p", {}, before, element("mark", {}, text.slice(from, to)), after));
  }

  document.addEventListener("DOMContentLoaded", () => {
    const field = document.querySelector(".bd-search-container input");
    const summary = element("p");
    const list = element("ul");
    summary.setAttribute("role", "status");
    document.querySelector("#search-results").append(summary, list);
    function show() {
      const query = field.value.trim().slice(0, 1100);
      // A number that was rounded, or padded with zeros, differs from the book's in its last places.
      let [sought, hits] = [query, find(query)];
      for (let cuts = 0; !hits.length && cuts < 4 && /^\d*[.,]\d{6,}$/.test(sought); cuts += 1) hits = find(sought = sought.slice(0, -1));
      hits = hits.slice(0, MOST);
      list.replaceChildren(...hits.map(result));
      summary.textContent = !query ? "Search for words, a number, or a name such as Theorem 9.3."
        : hits.length ? `${hits.length} ${hits.length === 1 ? "passage" : "passages"}${sought === query ? "" : ` with ${sought}`}, best first.`
          : `Nothing in the book matches “${query}”. Try fewer words or digits.`;
    }
    field.value = new URLSearchParams(location.search).get("q") ?? "";
    field.addEventListener("input", () => {
      history.replaceState(null, "", `?${new URLSearchParams({ q: field.value })}`);
      show();
    });
    show();
  });
})();
