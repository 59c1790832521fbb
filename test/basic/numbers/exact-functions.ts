/** The elementary functions by their textbook series, to far more digits than BASIC has. */
import { type Decimal, tenTo, unitsAt } from "./decimal.js";

const PLACES = 100;
const ONE = tenTo(PLACES);

const times = (a: bigint, b: bigint): bigint => (a * b) / ONE;
const over = (a: bigint, b: bigint): bigint => (a * ONE) / b;

function root(x: bigint): bigint {
  let above = x + ONE;
  for (let next = (above + over(x, above)) / 2n; next < above; next = (next + over(x, next)) / 2n) above = next;
  return above;
}

/** x + sign x^3 / 3 + x^5 / 5 + ... */
function oddPowers(x: bigint, sign: bigint): bigint {
  let sum = 0n;
  for (let power = x, n = 1n; power !== 0n; power = sign * times(power, times(x, x)), n += 2n) sum += power / n;
  return sum;
}

/** The sum of x^n / n!, with the signs that repeat as given. */
function taylor(x: bigint, signs: readonly bigint[]): bigint {
  let sum = 0n;
  for (let term = ONE, n = 0; term !== 0n; n++, term = times(term, x) / BigInt(n))
    sum += term * signs[n % signs.length];
  return sum;
}

function arctangent(x: bigint, halvings = 3): bigint {
  return halvings ? 2n * arctangent(over(x, ONE + root(ONE + times(x, x))), halvings - 1) : oddPowers(x, -1n);
}

function logarithm(x: bigint): bigint {
  return x > 2n * ONE || 2n * x < ONE ? 2n * logarithm(root(x)) : 2n * oddPowers(over(x - ONE, x + ONE), 1n);
}

const TURN = 8n * arctangent(ONE);
const sine = (x: bigint): bigint => taylor(x % TURN, [0n, 1n, 0n, -1n]);
const cosine = (x: bigint): bigint => taylor(x % TURN, [1n, 0n, -1n, 0n]);

function onDecimals(f: (x: bigint) => bigint): (x: Decimal) => Decimal {
  return (x) => ({ units: f(unitsAt(x, -PLACES)), scale: -PLACES });
}

export const EXACT = {
  sqr: onDecimals((x) => (x ? root(x) : 0n)),
  log: onDecimals(logarithm),
  exp: onDecimals((x) => (x < 0n ? over(ONE, taylor(-x, [1n])) : taylor(x, [1n]))),
  sin: onDecimals(sine),
  cos: onDecimals(cosine),
  tan: onDecimals((x) => over(sine(x), cosine(x))),
  atn: onDecimals((x) => arctangent(x)),
};
