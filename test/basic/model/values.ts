/** BASIC's values. A number needs no type here: no result depends on whether an operand was an integer. */
import { compare, type Decimal, decimal, exponentOf, outcome, round, unitsAt } from "../numbers/decimal.js";
import { raise } from "./errors.js";

export type Value = Decimal | string;
export type Suffix = "%" | "!" | "#" | "$";

export const ZERO: Decimal = decimal(0);
export const MAX_STRING_LENGTH = 255;
const SINGLE_DIGITS = 6;
const LEAST_READABLE_EXPONENT = -64;

export const asNumber = (value: Value): Decimal => (typeof value === "string" ? raise("TM") : value);
export const asString = (value: Value): string => (typeof value === "string" ? value : raise("TM"));
export const signOf = (value: Value): number => compare(asNumber(value), ZERO);
export const truth = (holds: boolean): Decimal => decimal(holds ? -1 : 0);

export function asInteger(value: Value): number {
  const whole = unitsAt(asNumber(value), 0);
  return BigInt.asIntN(16, whole) === whole ? Number(whole) : raise("OV");
}

export function asByte(value: Value, least = 0): number {
  const whole = asInteger(value);
  return whole >= least && whole <= 255 ? whole : raise("FC");
}

/** An exact result as BASIC keeps it. */
export function rounded(exact: Decimal, digits?: number): Decimal {
  const kept = outcome(exact, digits);
  return kept === "OV" ? raise("OV") : decimal(kept);
}

export function convert(value: Value, suffix: Suffix): Value {
  if (suffix === "$") return asString(value);
  if (suffix === "%") return decimal(asInteger(value));
  return suffix === "!" ? rounded(asNumber(value), SINGLE_DIGITS) : asNumber(value);
}

const NUMBER = /^([+-]?)(\d*)(?:\.(\d*))?(?:(?:D|E(?![LQ]))([+-]?)(\d*)|([%!#]))?/i;

/** The number that starts a text, and how many characters it takes with the blanks in and after it. */
export function readNumber(text: string): { value: Decimal; length: number } {
  const parts = NUMBER.exec(text.replace(/[ \t\n]/g, "")) as RegExpExecArray;
  const [used, sign, whole, fraction = "", powerSign = "", power = "", suffix = "#"] = parts;
  const exact = decimal(`${sign}0${whole}.${fraction}E${powerSign}0${power.replace(/^0+/, "").slice(0, 5)}`);
  if (exact.units !== 0n && exponentOf(round(exact)) < LEAST_READABLE_EXPONENT) raise("OV");
  const rest = text.replace(new RegExp(`^([ \t\n]*[^ \t\n]){${used.length}}[ \t\n]*`), "");
  return { value: asNumber(convert(rounded(exact), suffix as Suffix)), length: text.length - rest.length };
}
