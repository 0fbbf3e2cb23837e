/* exported MAX_DIGITS, power, minus, less, readGuess, decimal, scaled */

// A fraction is a pair of BigInts, [numerator, denominator], with the denominator positive.

const MAX_DIGITS = 60;
const MAX_CHARACTERS = 200;
const power = (places) => 10n ** BigInt(places);
const minus = ([a, b], [c, d]) => [a * d - c * b, b * d];
const less = ([a, b], [c, d]) => a * d < c * b;

function lowestTerms([numerator, denominator]) {
  let [a, b] = [numerator < 0n ? -numerator : numerator, denominator];
  while (b) [a, b] = [b, a % b];
  return [numerator / a, denominator / a];
}

/** The fraction times 10^places, cut to a whole number. */
function scaled([numerator, denominator], places) {
  return (numerator * power(places)) / denominator;
}

/** The fraction cut to `places` decimals, with an ellipsis if anything was lost. */
function decimal([numerator, denominator], places) {
  if (numerator < 0n) return `−${decimal([-numerator, denominator], places)}`;
  const digits = String(scaled([numerator, denominator], places)).padStart(places + 1, "0");
  const point = digits.length - places;
  const text = `${digits.slice(0, point)}.${digits.slice(point)}`;
  return (numerator * power(places)) % denominator ? `${text}…` : text.replace(/\.?0*$/, "");
}

/** What a reader typed, as { value, text, places }, or as { error } with the cause. */
function readGuess(typed) {
  const tooLong = { error: `That guess is too long: the limit is ${MAX_DIGITS} digits.` };
  if (typed.length > MAX_CHARACTERS) return tooLong;
  const text = typed.trim()
    .replace(/[！-～]|^[¼-¾⅐-⅞]$/g, (character) => character.normalize("NFKC"))
    .replace(/^\$\s*|\s*(…|\.\.\.)$/g, "").replace("−", "-").replace("⁄", "/");
  if (!text) return { error: "Type a guess first, such as 0.6 or 2/3." };

  const ratio = text.match(/^([+-]?)(\d+)\s*\/\s*(\d+)$/);
  if (ratio) {
    const [, sign, above, below] = ratio;
    if (above.length + below.length > MAX_DIGITS) return tooLong;
    if (!BigInt(below)) return { error: "A fraction cannot have 0 underneath." };
    const value = lowestTerms([BigInt(sign + above), BigInt(below)]);
    const places = [0, 1, 2, 3, 4].find((few) => power(few) % value[1] === 0n) ?? 5;
    return { value, text: places ? value.join("/").replace("-", "−") : decimal(value, 0), places };
  }

  const number = text.match(/^([+-]?)(?=[.,·]?\d)(\d*)(?:[.,·]((?:\d\s?)*))?(?:e([+-]?\d+))?$/i);
  if (!number) return { error: `“${typed.trim()}” is not a decimal or a fraction. Try something like 0.6 or 2/3.` };
  const [, sign, whole, grouped = "", exponent = 0] = number;
  const decimals = grouped.replace(/\s/g, "");
  const digits = BigInt(sign + whole + decimals);
  const shift = decimals.length - Number(exponent);
  const [places, zeros] = [Math.max(shift, 0), Math.max(-shift, 0)];
  if (Math.max(places, (whole + decimals).replace(/^0+/, "").length + zeros) > MAX_DIGITS) return tooLong;
  const value = lowestTerms([digits * power(zeros), power(places)]);
  return { value, text: decimal(value, places), places };
}
