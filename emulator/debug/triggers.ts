/** Reads the operands of `break`, `watch` and the other commands that name a place. */
import { MAX_LINE_NUMBER } from "../../basic/tokenizer.js";
import { MEMORY_SIZE } from "../asm/program.js";
import { hexDigits } from "../common/bytes.js";
import { InputError } from "../common/input-error.js";
import { count } from "../files/ram-file.js";
import { basicCondition, basicReader, formatValue, isReference } from "./basic-variables.js";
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
  return (text.match(/(?:"[^"]*"|'[^']*'|\([^()]*\)|[^,])+/g) ?? []).map((item) => item.trim());
}

/** Whether a word means one of BASIC's variables just now, rather than a register or a name. */
export function meansVariable(session: DebugSession, text: string): boolean {
  const name = /^[a-z\d]*/i.exec(text)?.[0] ?? "";
  const isPlainWord = name === text;
  if (!isReference(text) || /^(?:high|low|not)$/i.test(name) || (isPlainWord && session.level === "code")) return false;
  return !isPlainWord || name.length <= 2 || session.names.valueOf(name) === undefined;
}

/** A plain number is a line: of the BASIC program if that is what is being debugged, else of the source. */
export function parseLocation(session: DebugSession, text: string): Location {
  const [, file, digits] = /^(?:(.+):|line\s+)?(\d+)$/i.exec(text) ?? [];
  if (digits === undefined) return { event: "execute", at: session.evaluate(text.replace(/^\*/, ""), 0xffff) };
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
    const { event, at } = what === "" || first.event === "line" ? first : parseLocation(session, what);
    const place = { events: [event], start: at, length: 1 };
    const isLine = event === "line";
    const description = `${isLine ? `line ${at}` : session.names.describe(at)}${suffix}`;
    if (condition === undefined) return { ...place, description };
    const holds = isLine ? basicCondition(session.machine.memory, condition) : codeCondition(session, condition, false);
    return { ...place, description, condition: holds };
  };
}

function variableTrigger({ machine: { memory }, basic }: DebugSession, text: string): Trigger {
  const { what, condition, suffix } = splitCondition(text);
  const read = basicReader(memory, what);
  let last = read();
  let line = basic.statement?.line;
  const change = (): string | undefined => {
    const [before, changedIn] = [last, line];
    [last, line] = [read(), basic.statement?.line];
    // A variable that does not exist reads as 0 or as nothing.
    if (before === last || (!before && !last)) return undefined;
    const shown = (value: typeof last): string => formatValue(value ?? (typeof (before ?? last) === "string" ? "" : 0));
    return `${changedIn === undefined ? "" : `line ${changedIn} `}changed ${what.toUpperCase()} from ${shown(before)} to ${shown(last)}`;
  };
  const description = `changes of ${what.toUpperCase()}${suffix}`;
  const holds = condition === undefined ? undefined : basicCondition(memory, condition);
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
