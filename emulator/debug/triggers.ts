/** Reads the operands of `break`, `watch` and the other commands that name a place. */

import { rowOf, type Source, sourceFiles } from "../../basic/source/source.js";
import { MAX_LINE_NUMBER } from "../../basic/tokenizer.js";
import { MEMORY_SIZE } from "../asm/program.js";
import { hexDigits } from "../common/bytes.js";
import { InputError } from "../common/input-error.js";
import { count } from "../files/ram-file.js";
import { basicCondition, basicValue, meansVariable } from "./basic-expressions.js";
import { formatValue } from "./basic-variables.js";
import type { Event, Trigger } from "./breakpoints.js";
import { compile } from "./expressions.js";
import type { DebugSession } from "./session.js";

export interface Location {
  readonly event: "execute" | "line";
  /** An address, or BASIC's line number. */
  readonly at: number;
}

const WATCHED_EVENTS: ReadonlyMap<string, readonly Event[]> = new Map([
  ["write", ["write"]],
  ["read", ["read"]],
  ["access", ["read", "write"]],
  ["in", ["in"]],
  ["out", ["out"]],
  ["port", ["in", "out"]],
]);

/** Splits at the commas that are in no brackets or quotes. */
export function splitList(text: string): string[] {
  const items = [""];
  let depth = 0;
  for (const part of text.match(/"[^"]*"|'[^']*'|./g) ?? []) {
    depth += part === "(" ? 1 : part === ")" ? -1 : 0;
    if (part === "," && depth <= 0) items.push("");
    else items[items.length - 1] += part;
  }
  return items.filter((item) => item !== "").map((item) => item.trim());
}

/** The line at a label, or at a row or the next that makes one. */
function lineInSource(source: Source, place: { label: string } | { file: string | undefined; row: number }): number {
  if ("label" in place) {
    const label = source.labels.get(place.label.toLowerCase());
    if (!label) throw new InputError(`there is no label ${place.label}`);
    return label.line;
  }
  const file = sourceFiles(source).find((path) => isNamed(path, place.file ?? source.file));
  const lines = source.lines.filter((line) => rowOf(line).file === file && rowOf(line).row >= place.row);
  if (lines.length === 0) throw new InputError(`${file ?? source.file} has no statement from row ${place.row} on`);
  return lines.reduce((first, line) => (rowOf(line).row < rowOf(first).row ? line : first)).number;
}

/** Whether a name is the end of a path. */
function isNamed(path: string, name: string): boolean {
  return `/${path}`.replaceAll("\\", "/").endsWith(`/${name.replaceAll("\\", "/").replace(/^\.\//, "")}`);
}

/** A plain number is a line: of the BASIC program if that is being debugged and has numbers, else a row of the source. */
export function parseLocation(session: DebugSession, text: string): Location {
  const { source } = session;
  if (source && text.startsWith("@")) return { event: "line", at: lineInSource(source, { label: text }) };
  const [, file, line, digits] = /^(?:(.+):|(line\s+))?(\d+)$/i.exec(text) ?? [];
  if (digits === undefined) return { event: "execute", at: session.evaluate(text.replace(/^\*/, ""), 0xffff) };
  const isRow =
    file === undefined ? !line && !source?.numbered : sourceFiles(source).some((path) => isNamed(path, file));
  if (source && isRow) return { event: "line", at: lineInSource(source, { file, row: Number(digits) }) };
  const isBasic = file === undefined && (session.level === "basic" || session.program?.type !== "CO");
  if (!isBasic) return { event: "execute", at: session.names.addressOfLine(file, Number(digits)) };
  if (Number(digits) > MAX_LINE_NUMBER) throw new InputError(`BASIC's line numbers end at ${MAX_LINE_NUMBER}`);
  return { event: "line", at: Number(digits) };
}

function splitCondition(text: string): { what: string; condition: string | undefined; suffix: string } {
  const [, what, condition] = /^(.*?)(?:(?:^|\s)if(?:\s|$)(.*))?$/i.exec(text) ?? [];
  return { what: what.trim(), condition: condition?.trim(), suffix: condition ? ` if ${condition.trim()}` : "" };
}

function codeCondition({ machine, names }: DebugSession, text: string, isWatched: boolean): Trigger["condition"] {
  const compiled = compile(text, machine, names, isWatched);
  return (value) => compiled(value) !== 0;
}

export function currentLocation({ level, basic: { statement }, pc }: DebugSession): Location {
  if (level === "code") return { event: "execute", at: pc };
  if (!statement) throw new InputError("no BASIC program is running: name a line");
  return { event: "line", at: statement.line };
}

/** Returns the maker of the trigger, which looks up labels and source lines anew each time. */
export function breakTrigger(session: DebugSession, text: string): () => Trigger {
  const { what, condition, suffix } = splitCondition(text);
  const first = what === "" ? currentLocation(session) : parseLocation(session, what);
  return () => {
    const { event, at } =
      what === "" || (first.event === "line" && !session.source) ? first : parseLocation(session, what);
    const place = { events: [event], start: at, length: 1 };
    const isLine = event === "line";
    const description = `${isLine ? session.lineName(at) : session.names.describe(at)}${suffix}`;
    if (condition === undefined) return { ...place, description };
    const holds = isLine ? basicCondition(session, condition) : codeCondition(session, condition, false);
    return { ...place, description, condition: holds };
  };
}

function variableTrigger(session: DebugSession, text: string): Trigger {
  const { basic } = session;
  const { what, condition, suffix } = splitCondition(text);
  const read = basicValue(session, what);
  let last = read();
  let line = basic.statement?.line;
  const change = (): string | undefined => {
    const [before, changedIn] = [last, line];
    [last, line] = [read(), basic.statement?.line];
    // A variable that does not exist reads as 0 or as nothing.
    if (before === last || (!before && !last)) return undefined;
    const shown = (value: typeof last): string => formatValue(value ?? (typeof (before ?? last) === "string" ? "" : 0));
    return `${changedIn === undefined ? "" : `${session.lineName(changedIn)} `}changed ${what.toUpperCase()} from ${shown(before)} to ${shown(last)}`;
  };
  const description = `changes of ${what.toUpperCase()}${suffix}`;
  const holds = condition === undefined ? undefined : basicCondition(session, condition);
  return { events: ["statement"], start: 0, length: 1, description, change, condition: holds };
}

function accessTrigger(session: DebugSession, text: string): Trigger {
  const { what, condition, suffix } = splitCondition(text);
  const [, word = "", rest] = /^(\w+)\s+(?![-+,])(.*)/.exec(what) ?? [];
  const kind = WATCHED_EVENTS.has(word.toLowerCase()) ? word.toLowerCase() : undefined;
  const events = WATCHED_EVENTS.get(kind ?? "write") ?? [];
  const isPort = events.includes("in") || events.includes("out");
  const size = isPort ? 0x100 : MEMORY_SIZE;
  const [address = "", span = "1", extra] = splitList(kind ? rest : what);
  if (extra !== undefined) throw new InputError("watch takes an address and at most a length");
  const start = session.evaluate(address, size - 1);
  const length = session.evaluate(span);
  if (length < 1 || start + length > size) throw new InputError(`the length has to be from 1 to ${size - start}`);
  const where = isPort ? `port ${hexDigits(start, 2)}h` : session.names.describe(start);
  const extent = length > 1 ? `, ${count(length, isPort ? "port" : "byte")}` : "";
  const holds = condition === undefined ? undefined : codeCondition(session, condition, true);
  return { events, start, length, description: `${events.join(" or ")}: ${where}${extent}${suffix}`, condition: holds };
}

export function watchTrigger(session: DebugSession, text: string): () => Trigger {
  const make = meansVariable(session, splitCondition(text).what) ? variableTrigger : accessTrigger;
  return () => make(session, text);
}
