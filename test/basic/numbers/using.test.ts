import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { insertTextFile } from "../../../emulator/files/index.js";
import { basicMachine, enter, runProgram, screen } from "../../support/machine.js";
import { abs, anyValue, basicText, exponentOf, exponentText, round, roundAt, spell, values } from "./decimal.js";

const NUMBER_FIELD = /^(\+?)(\*\*\$|\*\*|\$\$|(?=#|\.#))([#,]*)(?:(\.)(#*))?(\^{4})?/;
const STRING_FIELD = /^(!|\\ *\\)/;

function numberField(format) {
  const match = NUMBER_FIELD.exec(format);
  if (!match) return undefined;
  const [text, plus, lead, places, point = "", hashes = "", carets] = match;
  const last = plus ? "" : (/^[+-]/.exec(format.slice(text.length))?.[0] ?? "");
  const positions = (plus + lead + places).length;
  const shape = { plus, lead, point, carets, last, positions, decimals: hashes.length, commas: places.includes(",") };
  return { ...shape, length: text.length + last.length, whole: last ? positions : positions - 1 };
}

/** The magnitude as it is shown, in units of the last decimal, and its exponent if any. */
function scaled({ carets, whole, decimals }, x) {
  if (!carets) return [abs(roundAt(x, -decimals).units), ""];
  if (x.units === 0n) return [0n, "E+00"];
  const rounded = round(x, whole + decimals);
  const power = exponentOf(rounded) - whole;
  return [abs(roundAt(rounded, power - decimals).units), exponentText(power)];
}

function formatNumber(field, x) {
  const { plus, lead, point, carets, last, positions, decimals, commas } = field;
  if (!carets && x.units !== 0n && exponentOf(x) > 14) return `%${basicText(x)}`;
  const [units, exponent] = scaled(field, x);
  const digits = (units ? `${units}` : "").padStart(decimals, "0");
  const whole = digits.slice(0, digits.length - decimals);
  const sign = x.units < 0n ? "-" : plus || (last === "+" ? "+" : "");
  let left = (last ? "" : sign) + (lead.includes("$") ? "$" : "");
  left += commas && !carets ? whole.replace(/\B(?=(\d{3})+$)/g, ",") : whole;
  if (!whole && !(decimals > 0 && left.length >= positions)) left += "0";
  left = left.length > positions ? `%${left}` : left.padStart(positions, lead.includes("*") ? "*" : " ");
  return left + point + digits.slice(whole.length) + exponent + (last && (sign || " "));
}

/** Returns what is printed, with `?` and the code for an error, or undefined where the rules leave it open. */
function modelUsing(format, items) {
  const waiting = [...items];
  let out = "";
  let afterPlus = false;
  for (let rest = format; rest || waiting.length > 0; ) {
    if (!rest && waiting.length === items.length) return `${out}?5`;
    rest ||= format;
    const field = numberField(rest);
    const length = field?.length ?? STRING_FIELD.exec(rest)?.[0].length;
    if (length && waiting.length === 0) break;
    const item = length && waiting.shift();
    if (length) afterPlus = Boolean(field?.plus || field?.last === "+");
    if (!length) out += /^\+./.test(rest) && !afterPlus ? "" : rest[0];
    else if ((typeof item === "string") === Boolean(field)) return `${out}?13`;
    else if (!field) out += item.slice(0, length).padEnd(length);
    else if (field.positions + field.point.length + field.decimals > 24) return `${out}?5`;
    else if (field.carets && field.whole + field.decimals < 1) return undefined;
    else out += formatNumber(field, item);
    rest = rest.slice(length ?? 1);
  }
  return out;
}

/** An error ends the line that it cut short, so the ~ tells `printAll` to join the two. */
const HANDLER = '9999 LPRINT"~?";MID$(STR$(ERR),2):RESUME NEXT';

function printAll(trials) {
  const source = (item) => (typeof item === "string" ? `"${item}"` : spell(item));
  const lines = trials.map(
    ([format, items], n) => `${n + 10} LPRINT">";USING"${format}";${items.map(source).join(";")}`,
  );
  const program = ["1 ON ERROR GOTO 9999", ...lines, "9998 END", HANDLER, ""];
  const machine = basicMachine();
  const printed = [];
  machine.board.peripherals.printer = { busy: false, print: (byte) => printed.push(byte) };
  insertTextFile(machine.memory, "P.DO", Buffer.from(program.join("\r\n")));
  enter(machine, 'RUN"P.DO"');
  return Buffer.from(printed).toString().replaceAll("\r~", "").slice(1, -1).split("\r>");
}

function checkSamples(arbitrary) {
  for (let batch = 0; batch < 3 * Number(process.env.NUMBERS_EFFORT ?? 1); batch++) {
    const trials = fc.sample(arbitrary, { seed: batch, numRuns: 120 }).filter((t) => modelUsing(...t) !== undefined);
    const printed = printAll(trials);
    const labelled = (output) => trials.map((trial, n) => `${trial[0]} -> ${output(trial, n)}`);
    expect(labelled((_, n) => printed[n])).toEqual(labelled((trial) => modelUsing(...trial)));
  }
}

describe("PRINT USING", () => {
  const number = fc.oneof(values(-3, 3), values(0, 8), anyValue);

  it("lays out any number in any field", () => {
    const field = fc.stringMatching(/^\+?(\*\*\$|\*\*|\$\$|#|#|)[###,]{0,9}(\.#{0,4}|\.#{10,16}|)(\^{4}|||)[-+ ]$/);
    checkSamples(fc.tuple(field, fc.tuple(number)));
  });

  it("tells fields from text in any format", () => {
    const unit = fc.constantFrom(..."###..,+-*$^!\\ A", "**", "$$", "^^^^", "\\ \\");
    const item = fc.oneof({ arbitrary: number, weight: 4 }, fc.constantFrom("", "A", "LONGER"));
    checkSamples(fc.tuple(fc.string({ unit, maxLength: 9 }), fc.array(item, { minLength: 1, maxLength: 3 })));
  });

  it("keeps a format that the string collector moves", () => {
    const machine = runProgram('10 CLEAR 30:A$="X"+"Y":A$="":PRINT USING"<#"+"#>";FRE("")*0;LEN(STRING$(20,1));3');
    expect(screen(machine)).toEqual(["< 0><20>< 3>", "Ok"]);
  });

  it("prints a NUL in the format as text, and rounds the greatest number up", () => {
    const machine = runProgram('10 PRINT USING"#"+CHR$(0)+"|##.#^^^^";1;9.99E62');
    expect(screen(machine)).toEqual(["1| 1.0E+63", "Ok"]);
  });

  it("ignores the digits that are left in a zero", () => {
    const machine = runProgram('10 A!=INT(.9999999):PRINT USING"#.#^^^^ ";INT(.9999999);A!');
    expect(screen(machine)).toEqual(["0.0E+00 0.0E+00", "Ok"]);
  });

  it("leaves the stack as it found it", () => {
    const machine = runProgram('10 FOR I=1 TO 300:GOSUB 20:NEXT:PRINT"!":END', '20 PRINT@0,USING"###-#";I;:RETURN');
    expect(screen(machine)).toEqual(["300 !", "Ok"]);
  });
});
