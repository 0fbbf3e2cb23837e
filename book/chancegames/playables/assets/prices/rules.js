/* global less, minus */
/* exported ZERO, HALF, conditions, firstPrice, step */

const plus = ([a, b], [c, d]) => [a * d + c * b, b * d];
const times = ([a, b], [c, d]) => [a * c, b * d];
const exactly = (number) => [BigInt(number), 1n];
const notThe = ([a, b]) => [b - a, b];
const over = ([a, b], [c, d]) => [a * d, b * c]; // For a positive divisor.
const [ZERO, HALF, ONE] = [exactly(0), [1n, 2n], exactly(1)];

/** A card's prices, and the next two, which each rise by a dollar. */
function extended(prices) {
  return [...prices, plus(prices.at(-1), ONE), plus(prices.at(-1), exactly(2))];
}

/** Whether a card meets every condition of the house's lemma or the player's, in exact fractions. */
function conditions(side, prices, chances) {
  const w = extended(prices);
  const house = side === "house";
  return [...chances, ZERO].every((c, gap) => {
    const n = exactly(gap);
    const averages = gap ? [fuller(side, w, gap, c), plus(house ? ZERO : times(notThe(c), n), times(c, w[gap + 1]))] : [times(w[1], HALF)];
    return house ? [...averages, n].every((each) => !less(w[gap], each)) : [...averages, plus(n, ONE)].every((each) => !less(each, w[gap]));
  });
}

/** Her average at a gap, if the other side picks the fuller box against this card's `chance`. */
function fuller(side, prices, gap, chance) {
  return plus(side === "house" ? times(chance, exactly(gap)) : ZERO, times(notThe(chance), plus(ONE, prices[gap - 1])));
}

/** Where the next price falls in its corridor. A card `ends` at its own side's wall, and `breaks` at the other. Null is infinite. */
function placed(side, prices, next) {
  const [floor, ceiling] = [exactly(prices.length), plus(ONE, prices.at(-1))];
  const [low, high] = [Boolean(next) && !less(floor, next), !next || !less(next, ceiling)];
  const ends = side === "house" ? high && !less(ceiling, floor) : low;
  return { next, floor, ceiling, ends, breaks: !ends && (low || high), wall: side === "house" ? ceiling : floor };
}

/** A coin at level boxes makes the first price twice the claim. */
function firstPrice(side, claim) {
  return placed(side, [claim], plus(claim, claim));
}

/** What a chance does at the card's last gap: whether its price `holds` against the fuller box, and the best next price that the emptier allows. */
function step(side, prices, chance) {
  const [gap, price] = [prices.length - 1, prices.at(-1)];
  const [n, average] = [exactly(gap), fuller(side, prices, gap, chance)];
  const next = chance[0] ? (side === "house" ? over(price, chance) : plus(n, over(minus(price, n), chance))) : null;
  return { average, holds: side === "house" ? !less(price, average) : !less(average, price), ...placed(side, prices, next) };
}
