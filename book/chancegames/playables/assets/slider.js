/* global html, readGuess, less, scaled */
/* exported chanceOn, chanceControl */

/** The chance that a slider shows, which snaps to `target` within ten pixels or so. It is written in `readout`. */
function chanceOn(slider, target, readout) {
  const chance = Math.abs(slider.valueAsNumber - target) < 0.035 ? target : slider.valueAsNumber;
  readout.textContent = chance.toFixed(2);
  slider.setAttribute("aria-valuetext", readout.textContent);
  return chance;
}

/**
 * A slider from 0 to `most`, beside a field that takes any decimal or fraction. It holds a `chance`, the same as an
 * exact `fraction`, and an `error` if the field will not do. A thumb or a mouse, which is less exact than a key, gets `snap`.
 */
function chanceControl(name, most, changed, snap = (chance) => chance) {
  const slider = html("input", { type: "range", min: 0, max: most, step: 0.01, "aria-label": name });
  const field = html("input", { type: "text", "aria-label": `${name}, as a number`, autocomplete: "off", spellcheck: false });
  const control = { row: html("div", { class: "chance" }, html("span", {}, name), slider, field), set };
  let pointed = false;

  function read() {
    const { value, error } = readGuess(field.value);
    const outside = value && (value[0] < 0n || less([BigInt(100 * most), 100n], value));
    control.error = error?.replaceAll("guess", "number") ?? (outside ? `This chance must be from 0 to ${most}.` : null);
    field.setAttribute("aria-invalid", Boolean(control.error));
    if (!control.error) Object.assign(control, { fraction: value, chance: Number(scaled(value, 15)) / 1e15 });
  }

  function set(chance) {
    slider.value = chance;
    field.value = chance.toFixed(2);
    read();
  }

  slider.addEventListener("pointerdown", () => { pointed = true; });
  slider.addEventListener("keydown", () => { pointed = false; });
  slider.addEventListener("input", () => {
    const chance = snap(slider.valueAsNumber, pointed);
    field.value = chance.toFixed(2);
    read();
    control.chance = chance;
    changed();
  });
  field.addEventListener("input", () => {
    read();
    slider.value = control.chance;
    changed();
  });
  return control;
}
