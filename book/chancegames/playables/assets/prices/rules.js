/* global less, minus, power, scaled */
/* exported extended, conditions, bolder, mended */

const plus = ([a, b], [c, d]) => [a * d + c * b, b * d];
const times = ([a, b], [c, d]) => [a * c, b * d];
const exactly = (number) => [BigInt(number), 1n];
const notThe = ([a, b]) => [b - a, b];
const over = ([a, b], [c, d]) => [a * d, b * c]; // For a positive divisor.
const lesser = (x, y) => (less(x, y) ? x : y);
const greater = (x, y) => (less(x, y) ? y : x);
const [ZERO, HALF, ONE] = [exactly(0), [1n, 2n], exactly(1)];

const PLACES = 4;
const down = (x) => [scaled(x, PLACES), power(PLACES)];
const up = (x) => (less(down(x), x) ? plus(down(x), [1n, power(PLACES)]) : down(x));

/** A card's prices, and the next two, which each rise by a dollar. */
function extended(prices) {
  return [...prices, plus(prices.at(-1), ONE), plus(prices.at(-1), exactly(2))];
}

/**
 * Every condition of the house's lemma or the player's, in exact fractions. Each has its gap, what
 * it is about, the average that the price must cover or be covered by, and whether it holds.
 */
function conditions(side, prices, chances) {
  const w = extended(prices);
  const house = side === "house";
  return [...chances, ZERO].flatMap((c, gap) => {
    const n = exactly(gap);
    const test = (about, average, minor) => ({ gap, about, average, minor, holds: house ? !less(w[gap], average) : !less(average, w[gap]) });
    const modest = house ? test("taking the fuller box as it stands", n, true) : test("a dollar more than the gap", plus(n, ONE), true);
    if (!gap) return [test("a round at level boxes", times(w[1], HALF)), modest];
    const narrower = times(notThe(c), plus(ONE, w[gap - 1]));
    const wider = times(c, w[gap + 1]);
    return house
      ? [test("trying the fuller box", plus(times(c, n), narrower)), test("trying the emptier box", wider), modest]
      : [test("a lock on the fuller box", narrower), test("a lock on the emptier box", plus(times(notThe(c), n), wider)), modest];
  });
}

/** The next round figure that would be a better bound. The house's card has far less room than hers. */
function bolder(side, price) {
  const steps = side === "house" ? 10000n : 500n;
  const [whole, rest] = [(price[0] * steps) / price[1], (price[0] * steps) % price[1]];
  return [side === "house" ? whole - (rest ? 0n : 1n) : whole + 1n, steps];
}

/**
 * The card with one gap mended, by a step of the recursion: its chance is chosen to satisfy one
 * average, and then the next price to satisfy the other. Null if that cannot be done.
 */
function mended(side, prices, chances, gap) {
  if (gap >= prices.length) return null;
  const [w, n, house] = [prices[gap], exactly(gap), side === "house"];
  let [chance, next] = [HALF, (house ? down : up)(plus(w, w))];
  if (gap) {
    const banked = plus(ONE, prices[gap - 1]);
    if (!less(n, banked)) return null;
    const spare = greater(ZERO, minus(banked, w));
    if (house) {
      chance = lesser(ONE, up(over(spare, minus(banked, n))));
      next = down(chance[0] ? lesser(over(w, chance), plus(w, ONE)) : plus(w, ONE));
    } else {
      chance = lesser(HALF, down(over(spare, banked)));
      next = greater(plus(n, ONE), chance[0] ? up(plus(n, over(minus(w, n), chance))) : ZERO);
    }
  }
  const card = [gap + 1 < prices.length ? prices.with(gap + 1, next) : prices, chances.with(gap, chance)];
  return conditions(side, ...card).every((each) => each.gap !== gap || each.holds) ? card : null;
}
