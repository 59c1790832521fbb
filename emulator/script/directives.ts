import { InputError } from "../common/input-error.js";
import { chordsForText, parseKeys } from "../input/keys.js";
import { PACES } from "../machine/machine.js";
import type { Model } from "../machine/model.js";
import { CELL_HEIGHT, CELL_WIDTH } from "../machine/screen.js";
import { parseClock } from "./clock.js";
import { type Pattern, parseBytes, parsePattern, parseRows } from "./notation.js";
import type { Action } from "./steps.js";

/** A day. A program that runs for all of it keeps the host busy for a few minutes. */
export const LONGEST_SECONDS = 86_400;
/** Twice what the machine's memory holds. */
const MOST_TYPED = 0x10000;
const CR_LF = [0x0d, 0x0a];

export interface Directive {
  readonly takesBlock?: boolean;
  /** `text` is all that follows the space after the directive's name. */
  parse(text: string, block: readonly string[], model: Model): Action;
}

/** Seconds for text such as `500ms` or `2s`. */
export function parseDuration(text: string): number {
  const match = /^(\d+(?:\.\d+)?|\.\d+) ?(ms|s)$/.exec(text.trim());
  if (!match) throw new InputError(`"${text}" is not a time such as 500ms or 2s`);
  const seconds = Number(match[1]) / (match[2] === "ms" ? 1000 : 1);
  if (seconds > LONGEST_SECONDS) throw new InputError(`${text} is longer than the limit, ${LONGEST_SECONDS}s`);
  return seconds;
}

function required(text: string, what: string): string {
  if (text === "") throw new InputError(`${what} is missing`);
  return text;
}

function toType(text: string): string {
  if (text.length > MOST_TYPED)
    throw new InputError(`a line may type at most ${MOST_TYPED} characters, not ${text.length}`);
  return text;
}

function bare(text: string, action: Action): Action {
  if (text.trim() !== "") throw new InputError("this directive takes nothing more on its line");
  return action;
}

/** Splits `FIRST as SECOND` at its last `as`. */
function splitAtAs(text: string): [string, string | undefined] {
  const at = text.lastIndexOf(" as ");
  return at < 0 ? [text.trim(), undefined] : [text.slice(0, at).trim(), text.slice(at + " as ".length).trim()];
}

function screenRowsOf(block: readonly string[], { screen }: Model): Pattern[] {
  const rows = parseRows(block);
  if (rows.length > screen.rows) throw new InputError(`the screen has ${screen.rows} rows, not ${rows.length}`);
  return rows;
}

/** A dot and a space both stand for a normal cell. */
function reverseRowsOf(block: readonly string[], model: Model): Pattern[] {
  const rows = screenRowsOf(
    block.map((row) => row.replaceAll(".", " ")),
    model,
  );
  if (rows.flat().some((piece) => /[^# ]/.test(piece)))
    throw new InputError("each cell is # for reversed, or . or a space");
  return rows;
}

function parsePixels(text: string, block: readonly string[], { screen }: Model): Action {
  if (!/^\d+( +\d+){3}$/.test(text.trim())) throw new InputError("pixels takes four numbers: X Y WIDTH HEIGHT");
  const [x, y, width, height] = text.trim().split(/ +/).map(Number);
  const [lcdWidth, lcdHeight] = [screen.columns * CELL_WIDTH, screen.rows * CELL_HEIGHT];
  if (width === 0 || height === 0 || x + width > lcdWidth || y + height > lcdHeight) {
    throw new InputError(`the rectangle must lie within the LCD's ${lcdWidth} x ${lcdHeight} pixels`);
  }
  const rows = parseRows(block);
  const fits = (row: readonly string[]): boolean =>
    /^[#.]*$/.test(row.join("")) && (row.length > 1 || row[0].length === width);
  // A block that is missing is left for --update to fill in.
  if ((rows.length > 0 && rows.length !== height) || !rows.every(fits)) {
    throw new InputError(`the block must have ${height} rows of ${width} pixels, each # or .`);
  }
  return { kind: "block", subject: { kind: "pixels", area: { x, y, width, height } }, rows };
}

function parseFile(text: string, block: readonly string[]): Action {
  const name = required(text.trim(), "the file's name");
  if (!/^[^.]{1,6}\.DO$/i.test(name)) throw new InputError(`${name} is not up to six characters and .DO`);
  return { kind: "file", name, bytes: Uint8Array.from(block.flatMap((row) => [...parseBytes(row), ...CR_LF])) };
}

function parseLoad(text: string): Action {
  const [path, name] = splitAtAs(text);
  return { kind: "load", path: required(path, "the path"), name };
}

function parseExport(text: string): Action {
  const [name, path = name] = splitAtAs(text);
  return { kind: "export", name: required(name, "the file's name"), path: required(path, "the path") };
}

function parseHold(text: string, _block: readonly string[], model: Model): Action {
  const [, keys, time] = /^(.+?) +([\d.]+ ?m?s) *$/s.exec(text) ?? [];
  if (keys === undefined) throw new InputError("hold takes keys and a time, such as {LEFT} 500ms");
  return { kind: "hold", keys: [...new Set(parseKeys(toType(keys), model).flat())], seconds: parseDuration(time) };
}

function parsePower(text: string): Action {
  if (!["on", "off"].includes(text.trim())) throw new InputError("power takes on or off");
  return { kind: "power", on: text.trim() === "on" };
}

function parsePace(text: string): Action {
  const pace = PACES.find((known) => known === text.trim());
  if (!pace) throw new InputError("pace takes period or fast");
  return { kind: "pace", pace };
}

function ramFileName(text: string): string {
  const name = required(text.trim(), "the file's name");
  if (!/^[^.]{1,6}\.(?:BA|DO|CO)$/i.test(name)) throw new InputError(`${name} is not a name such as NOTE.DO`);
  return name;
}

function parseContents(text: string, block: readonly string[]): Action {
  const name = ramFileName(text);
  if (/\.CO$/i.test(name)) throw new InputError(`${name} has no text: check it with compare`);
  return { kind: "block", subject: { kind: "contents", name }, rows: parseRows(block) };
}

function parseCompare(text: string): Action {
  const [, name, path] = /^(.*?) with (.+)/s.exec(text.trim()) ?? [];
  if (path === undefined) throw new InputError("compare takes NAME.EX with PATH");
  return { kind: "compare", name: ramFileName(name), path: path.trim() };
}

function blockCheck(
  kind: "screen" | "reverse" | "printer" | "sent",
  rowsOf: typeof screenRowsOf = parseRows,
): Directive {
  return {
    takesBlock: true,
    parse: (text, block, model) => bare(text, { kind: "block", subject: { kind }, rows: rowsOf(block, model) }),
  };
}

function textCheck(kind: "expect" | "absent"): Directive {
  return { parse: (text) => ({ kind, pattern: parsePattern(required(text, "the text")) }) };
}

/** Every directive but those that shape a script: `test`, `setup` and `include`. */
export const DIRECTIVES: ReadonlyMap<string, Directive> = new Map(
  Object.entries<Directive>({
    basic: { parse: (text) => bare(text, { kind: "basic" }) },
    line: { parse: (text, _, model) => ({ kind: "type", chords: chordsForText(`${toType(text)}\n`, model) }) },
    keys: { parse: (text, _, model) => ({ kind: "type", chords: parseKeys(toType(text), model) }) },
    hold: { parse: parseHold },
    wait: { parse: (text) => ({ kind: "wait", seconds: parseDuration(text) }) },
    timeout: { parse: (text) => ({ kind: "timeout", seconds: parseDuration(text) }) },
    "freeze-clock": { parse: (text) => bare(text, { kind: "freeze-clock" }) },
    reset: { parse: (text) => bare(text, { kind: "reset" }) },
    pace: { parse: parsePace },
    power: { parse: parsePower },
    file: { takesBlock: true, parse: parseFile },
    load: { parse: parseLoad },
    export: { parse: parseExport },
    png: { parse: (text) => ({ kind: "png", path: required(text.trim(), "the path") }) },
    disk: { parse: (text) => ({ kind: "disk", path: required(text.trim(), "the folder") }) },
    receive: { parse: (text) => ({ kind: "receive", bytes: parseBytes(text) }) },
    clock: { parse: (text) => ({ kind: "clock", setting: parseClock(text) }) },
    expect: textCheck("expect"),
    absent: textCheck("absent"),
    screen: blockCheck("screen", screenRowsOf),
    reverse: blockCheck("reverse", reverseRowsOf),
    printer: blockCheck("printer"),
    sent: blockCheck("sent"),
    pixels: { takesBlock: true, parse: parsePixels },
    contents: { takesBlock: true, parse: parseContents },
    compare: { parse: parseCompare },
  }),
);
