// On the opening page, the reader names her price before the book names its own.
/* global element, Work */
"use strict";

document.addEventListener("DOMContentLoaded", () => {
  const fold = document.querySelector("details.price");
  if (!fold) return;
  const MOST = 10000; // cents
  const form = element("form", { className: "offer-price" });
  form.innerHTML = `<label>I would pay <input inputmode="decimal" size="5" autocomplete="off"> cents.</label>
    <button class="run-start">That is my price</button><p role="status"></p>`;
  const [field, status, said] = [form.querySelector("input"), form.querySelector("p"), element("p")];
  const work = new Work({ top: document.documentElement.dataset.content_root, name: "index" }, () => {});
  const inWords = (cents) => `${cents.toLocaleString("en-GB")} ${cents === 1 ? "cent" : "cents"}`;

  /** What she typed, as { cents }, or as { error } with the cause. A bare number is cents, as the label says. */
  function read(typed) {
    const text = typed.normalize("NFKC").trim().replace(/(?<=[1-9]\d*),(?=\d{3}\b)/g, "").replace(",", ".");
    const [, sign, number, unit = ""] = text.match(/^(\$?)\s*(\d+\.?\d*|\.\d+)\s*(¢|c|cents?|\$|dollars?)?$/i) ?? [];
    const inCents = /^[¢c]/i.test(unit);
    if (!number || (sign && inCents)) return { error: "Type an amount, such as 40 or $1.25." };
    const rounded = (amount) => Number(amount.toFixed(1));
    if (!sign && !unit && number > 0 && (number < 1 || /^\d\.\d\d$/.test(number))) {
      return { error: `Is that dollars? The box is for cents, so for $${Number(number).toFixed(2)} type ${rounded(100 * number)}.` };
    }
    const cents = rounded(number * (inCents || !(sign || unit) ? 1 : 100));
    return cents > MOST ? { error: `The most that you can offer is $${MOST / 100}.` } : { cents };
  }

  function show(cents, kept = true) {
    said.textContent = `You said ${inWords(cents)}.`;
    status.textContent = `${inWords(cents)} it is, and it is on the chart. Play a few games, and then look under them for the fair price.`;
    if (!kept) status.append(" This browser cannot remember it.");
    document.querySelector("chance-boxes").dispatchEvent(new CustomEvent("offer", { detail: cents / 100 }));
  }

  function recall() {
    const cents = parseFloat(work.data.predictions.price);
    if (!(cents >= 0)) return;
    field.value = cents;
    show(cents);
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    const { cents, error } = read(field.value);
    if (error) status.textContent = error;
    else show(cents, work.update((data) => { data.predictions.price = String(cents); }));
  };
  fold.append(said);
  document.querySelector("article .tag_playable").before(form);
  work.follow(recall);
  recall();
});
