/** PRINT USING. */
import { abs, basicText, type Decimal, DIGITS, exponentOf, exponentText, round, roundAt } from "../numbers/decimal.js";
import { raise, Unspecified } from "./errors.js";
import type { Arguments } from "./functions.js";
import type { Output } from "./printer.js";
import { asNumber, asString } from "./values.js";

const NUMBER_FIELD = /^(\+?)(\*\*\$|\*\*|\$\$|(?=#|\.#))([#,]*)(?:(\.)(#*))?(\^{4})?/;
const STRING_FIELD = /^(!|\\ *\\)/;
const WIDEST_FIELD = 24;

interface NumberField {
  readonly length: number;
  /** These five are as written, or empty. */
  readonly firstSign: string;
  readonly lead: string;
  readonly point: string;
  readonly carets: string;
  readonly lastSign: string;
  readonly commas: boolean;
  /** Before the point. */
  readonly positions: number;
  readonly decimals: number;
}

function numberField(format: string): NumberField | undefined {
  const match = NUMBER_FIELD.exec(format);
  if (!match) return undefined;
  const [text, firstSign, lead, places, point = "", hashes = "", carets = ""] = match;
  const lastSign = firstSign ? "" : (/^[+-]/.exec(format.slice(text.length))?.[0] ?? "");
  const counts = { positions: (firstSign + lead + places).length, decimals: hashes.length };
  const length = text.length + lastSign.length;
  return { length, firstSign, lead, point, carets, lastSign, commas: places.includes(","), ...counts };
}

/** The magnitude as it is shown, in units of the last decimal, and its exponent if any. */
function scaled({ carets, positions, lastSign, decimals }: NumberField, x: Decimal): [bigint, string] {
  if (!carets) return [abs(roundAt(x, -decimals).units), ""];
  const whole = lastSign ? positions : positions - 1;
  if (whole + decimals < 1) throw new Unspecified("an exponent without digits");
  if (x.units === 0n) return [0n, "E+00"];
  const rounded = round(x, whole + decimals);
  const power = exponentOf(rounded) - whole;
  return [abs(roundAt(rounded, power - decimals).units), exponentText(power)];
}

function formatNumber(field: NumberField, x: Decimal): string {
  const { firstSign, lead, point, carets, lastSign, positions, decimals, commas } = field;
  if (positions + point.length + decimals > WIDEST_FIELD) raise("FC");
  if (!carets && x.units !== 0n && exponentOf(x) > DIGITS) return `%${basicText(x)}`;
  const [units, exponent] = scaled(field, x);
  const digits = (units ? `${units}` : "").padStart(decimals, "0");
  const whole = digits.slice(0, digits.length - decimals);
  const sign = x.units < 0n ? "-" : firstSign || (lastSign === "+" ? "+" : "");
  let left = (lastSign ? "" : sign) + (lead.includes("$") ? "$" : "");
  left += commas && !carets ? whole.replace(/\B(?=(\d{3})+$)/g, ",") : whole;
  if (!whole && !(decimals > 0 && left.length >= positions)) left += "0";
  left = left.length > positions ? `%${left}` : left.padStart(positions, lead.includes("*") ? "*" : " ");
  return left + point + digits.slice(whole.length) + exponent + (lastSign && (sign || " "));
}

export function printUsing(format: string, values: Arguments, output: Output): void {
  let hasField = false;
  // A + that is no part of a field shows only after a field that has one, and at the very end.
  let hadPlus = false;
  for (let rest = format; rest || values.hasMore(); ) {
    if (!rest) rest = hasField ? format : raise("FC");
    const field = numberField(rest);
    const length = field?.length ?? STRING_FIELD.exec(rest)?.[0].length;
    if (length && !values.hasMore()) return;
    if (field) output.write(formatNumber(field, asNumber(values.next())));
    else if (length) output.write(asString(values.next()).slice(0, length).padEnd(length));
    else if (hadPlus || !/^\+./s.test(rest)) output.write(rest[0]);
    if (length) hadPlus = field !== undefined && (field.firstSign || field.lastSign) === "+";
    hasField ||= length !== undefined;
    rest = rest.slice(length ?? 1);
  }
}
