/* global svg */
/* exported dieFace */

const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"]; // Places on a three by three grid.

/** A die, which is blank for 0. */
function dieFace(face) {
  return svg("svg", { viewBox: "-1 -1 42 42", "aria-hidden": true },
    svg("rect", { width: 40, height: 40, rx: 7, fill: "#fffdf7", stroke: "#575e67", "stroke-width": 1.5 }),
    ...[...PIPS[face]].map((at) =>
      svg("circle", { cx: 10 + 10 * (at % 3), cy: 10 + 10 * Math.floor(at / 3), r: 3.9, fill: face === 1 ? "#c8501e" : "#22262b" })));
}
