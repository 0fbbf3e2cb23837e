/* global power, minus, less, decimal, scaled */
/* exported trial, pinned, between, height */

/** Run the recursion from a guess until it leaves the corridor n < x[n] < 1 + x[n-1]. */
function trial(guess) {
  const values = [guess, [2n * guess[0], guess[1]]];
  for (let n = 1; ; n += 1) {
    const [[a, b], [c, d]] = values.slice(-2);
    const floor = [BigInt(n), 1n];
    const ceiling = [a + b, b];
    if (!less(floor, [c, d])) return { values, verdict: "low", wall: floor };
    if (!less([c, d], ceiling)) return { values, verdict: "high", wall: ceiling };
    // x[n] (1 + x[n-1] - n) / (1 + x[n-1] - x[n]), with x[n-1] = a/b and x[n] = c/d.
    // Little would cancel, and finding it would take seconds, so the terms are left as they are.
    values.push([c * (a + b - floor[0] * b), (a + b) * d - c * b]);
  }
}

/** How far up the corridor x[n] is, as a float: 0 on the floor and 1 at the ceiling. */
function height(values, n) {
  const [a, b] = minus(values[n], [BigInt(n), 1n]);
  const [c, d] = minus(values[n - 1], [BigInt(n - 1), 1n]);
  return Number(scaled([a * d, b * c], 9)) / 1e9;
}

/** The decimals shared by every number strictly between two positive bounds, as "0.57". */
function pinned(low, high) {
  let shared = "";
  for (let places = 1; ; places += 1) {
    const digits = scaled(low, places);
    if (less([digits + 1n, power(places)], high)) return shared;
    shared = `0.${String(digits).padStart(places, "0")}`;
  }
}

/** A short decimal close to halfway between two bounds. */
function between(low, high) {
  let places = 1;
  while (scaled(minus(high, low), places) < 2n) places += 1;
  const middle = (scaled(low, places) + scaled(high, places) + 1n) / 2n;
  return decimal([middle, power(places)], places);
}
