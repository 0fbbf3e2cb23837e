/* exported chanceOn */

/** The chance that a slider shows, which snaps to `target` within `magnet`: ten pixels or so. It is written in `readout`. */
function chanceOn(slider, target, readout, magnet = 0.035) {
  const chance = Math.abs(slider.valueAsNumber - target) < magnet ? target : slider.valueAsNumber;
  readout.textContent = chance.toFixed(2);
  slider.setAttribute("aria-valuetext", readout.textContent);
  return chance;
}
