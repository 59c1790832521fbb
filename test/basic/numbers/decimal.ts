/** Exact decimal numbers on BigInt: the model that the ROM's arithmetic is held against. */
import fc from "fast-check";

/** `units` times ten to the `scale`. */
export interface Decimal {
  readonly units: bigint;
  readonly scale: number;
}

export const DIGITS = 14;
const BIAS = 64;
const SIGN = 0x80;

export const abs = (n: bigint): bigint => (n < 0n ? -n : n);
export const tenTo = (power: number): bigint => 10n ** BigInt(power);
export const digitsOf = (x: Decimal): string => abs(x.units).toString().replace(/0+$/, "");
/** The e of 0.ddd times ten to the e. */
export const exponentOf = (x: Decimal): number => abs(x.units).toString().length + x.scale;
export const negate = (x: Decimal): Decimal => ({ units: -x.units, scale: x.scale });

export function decimal(text: string | number | bigint): Decimal {
  const [mantissa, exponent = "0"] = `${text}`.split(/e/i);
  const [whole, fraction = ""] = mantissa.split(".");
  return { units: BigInt(whole + fraction), scale: Number(exponent) - fraction.length };
}

/** The units that x has at another scale, cut toward zero. */
export function unitsAt(x: Decimal, scale: number): bigint {
  return x.scale >= scale ? x.units * tenTo(x.scale - scale) : x.units / tenTo(scale - x.scale);
}

export function add(a: Decimal, b: Decimal): Decimal {
  const scale = Math.min(a.scale, b.scale);
  return { units: unitsAt(a, scale) + unitsAt(b, scale), scale };
}

export const subtract = (a: Decimal, b: Decimal): Decimal => add(a, negate(b));
export const multiply = (a: Decimal, b: Decimal): Decimal => ({ units: a.units * b.units, scale: a.scale + b.scale });

/** Cut after far more digits than any rounding looks at. */
export function divide(a: Decimal, b: Decimal): Decimal {
  const extra = 200;
  return { units: (a.units * tenTo(extra)) / b.units, scale: a.scale - b.scale - extra };
}

export const compare = (a: Decimal, b: Decimal): number => Math.sign(Number(subtract(a, b).units));

/** To a multiple of ten to the `scale`, a half away from zero. */
export function roundAt(x: Decimal, scale: number): Decimal {
  return { units: (unitsAt(x, scale - 1) + (x.units < 0n ? -5n : 5n)) / 10n, scale };
}

export const round = (x: Decimal, digits = DIGITS): Decimal => roundAt(x, exponentOf(x) - digits);

/** One spelling for each value. */
export function spell(x: Decimal): string {
  return x.units === 0n ? "0" : `${x.units < 0n ? "-" : ""}.${digitsOf(x)}E${exponentOf(x)}`;
}

/** What BASIC should make of an exact result. */
export function outcome(exact: Decimal, digits = DIGITS): string {
  const x = round(exact, digits);
  if (x.units === 0n || exponentOf(x) <= -BIAS) return "0";
  return exponentOf(x) >= BIAS ? "OV" : spell(x);
}

/** As `STR$` writes it. */
export function basicText(x: Decimal): string {
  if (x.units === 0n) return " 0";
  const sign = x.units < 0n ? "-" : " ";
  const digits = digitsOf(x);
  const exponent = exponentOf(x);
  const pointAfter = (whole: number): string =>
    digits.length > whole ? `${digits.slice(0, whole)}.${digits.slice(whole)}` : digits.padEnd(whole, "0");
  if (exponent === -1) return `${sign}.0${digits}`;
  return (
    sign + (exponent >= 0 && exponent <= DIGITS ? pointAfter(exponent) : pointAfter(1) + exponentText(exponent - 1))
  );
}

export const exponentText = (power: number): string =>
  `E${power < 0 ? "-" : "+"}${`${Math.abs(power)}`.padStart(2, "0")}`;

const STRAY_DIGITS = ["99999999999999", "1234", ""];

/** A zero gets digits, which the ROM must ignore. */
export function toBytes(x: Decimal): number[] {
  if (x.units === 0n) return [0, ...Buffer.from(STRAY_DIGITS[Math.abs(x.scale) % 3].padEnd(DIGITS, "0"), "hex")];
  const first = (x.units < 0n ? SIGN : 0) | (exponentOf(x) + BIAS);
  return [first, ...Buffer.from(digitsOf(x).padEnd(DIGITS, "0"), "hex")];
}

export function fromBytes(bytes: readonly number[]): Decimal {
  if (bytes[0] === 0) return decimal(0);
  const digits = Buffer.from(bytes.slice(1)).toString("hex");
  if (!/^[1-9]\d{13}$/.test(digits) || bytes[0] === SIGN) throw new Error(`Not a value: ${bytes[0]}, ${digits}`);
  return { units: BigInt(digits) * (bytes[0] & SIGN ? -1n : 1n), scale: (bytes[0] & ~SIGN) - BIAS - DIGITS };
}

const anyDigit = fc.integer({ min: 0, max: 9 });

/** Short and full runs of digits, and runs of those that make carries and ties. */
const digitRuns = fc.oneof(
  fc.array(anyDigit, { minLength: 1, maxLength: 4 }),
  fc.array(anyDigit, { minLength: 5, maxLength: DIGITS }),
  fc.array(anyDigit, { minLength: DIGITS, maxLength: DIGITS }),
  fc.array(fc.constantFrom(0, 0, 0, 1, 5), { minLength: 1, maxLength: DIGITS }),
  fc.array(fc.constantFrom(9, 9, 9, 9, 4, 5), { minLength: 1, maxLength: DIGITS }),
);

/** Values whose exponents are in a range, and now and then zero. */
export function values(least: number, greatest: number): fc.Arbitrary<Decimal> {
  return fc.tuple(fc.boolean(), digitRuns, fc.integer({ min: least, max: greatest })).map(([negative, run, power]) => {
    const units = BigInt(run.join(""));
    return { units: negative ? -units : units, scale: power - `${units}`.length };
  });
}

export const anyValue: fc.Arbitrary<Decimal> = fc.oneof(values(-1, 5), values(-9, 16), values(-63, 63));
