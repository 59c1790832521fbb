/** A model of the RAM files, and the things that a user does to them from BASIC and from TEXT. */
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { listLine } from "../../../basic/lister.js";
import { decodeProgram } from "../../../basic/program.js";
import { textOf } from "../../../basic/tokenizer.js";
import { readLayout } from "../../../emulator/files/ram/layout.js";
import { fullName } from "../../../emulator/files/ram-file.js";
import { MODEL_100 } from "../../../emulator/machine/models/model-100.js";
import { freeRom } from "../../../emulator/node/rom.js";

export const UNSAVED = "(unsaved).BA";
export const PASTE = "(paste).DO";
export const RESCUED = "EDITA.DO";

/** The content of each file by name. That of a program is its listing. */
export type Files = Record<string, string | undefined>;

export interface Action {
  /** For `parseKeys`, from BASIC's prompt. */
  keys: string;
  /** What becomes of the files that it changes; `undefined` if one goes. */
  changes: Files;
  /** Whether a changed file may be left like this, as well as old or new, when the action is cut short. */
  partly?(name: string, content: string | undefined): boolean;
}

export function readFiles(memory: Uint8Array): Files {
  const hidden = { [SYSTEM_RAM.UNSAVED_ENTRY]: UNSAVED, [SYSTEM_RAM.PASTE_ENTRY]: PASTE };
  const files: Files = {};
  for (const file of readLayout({ memory, model: MODEL_100 })) {
    const name = hidden[file.entry] ?? fullName(file);
    if (name in files) throw new Error(`Two files are named ${name}`);
    const lines = file.type === "BA" ? decodeProgram(file.bytes).lines : undefined;
    files[name] = lines ? lines.map((line) => `${listLine(line)}\r\n`).join("") : textOf(file.bytes);
  }
  return files;
}

/** What is wrong with `actual`, as a list of names. */
export function damaged(before: Files, action: Action, actual: Files, cutShort: boolean): string[] {
  const wanted = { ...before, ...action.changes };
  const mayBePartial = (name: string): boolean =>
    cutShort && name in action.changes && (actual[name] === before[name] || !!action.partly?.(name, actual[name]));
  return Object.keys({ ...wanted, ...actual }).filter((name) => actual[name] !== wanted[name] && !mayBePartial(name));
}

const linesOf = (listing = ""): string[] => listing.match(/.*\r\n/g) ?? [];
const numberOf = (line: string): number => Number.parseInt(line, 10);

function merged(program: string | undefined, text: string | undefined): string {
  const byNumber = new Map([...linesOf(program), ...linesOf(text)].map((line) => [numberOf(line), line]));
  return [...byNumber]
    .sort(([a], [b]) => a - b)
    .map(([, line]) => line)
    .join("");
}

/** A file is written from its start, so what is there of it is always right. */
function growing(keys: string, name: string, kept: string, added: string): Action {
  const whole = kept + added;
  return {
    keys,
    changes: { [name]: whole },
    partly: (_, content) => content !== undefined && content.length >= kept.length && whole.startsWith(content),
  };
}

export function write(files: Files, name: string, mode: "OUTPUT" | "APPEND", word: string, records: number): Action {
  const keys = `OPEN"${name}"FOR${mode}AS1:FORI=1TO${records}:?#1,"${word}",I:NEXT:CLOSE{ENTER}`;
  const text = Array.from({ length: records }, (_, i) => `${word}${" ".repeat(14)} ${i + 1} \r\n`).join("");
  return growing(keys, name, mode === "APPEND" ? (files[name] ?? "") : "", text);
}

export function saveAsText(files: Files, current: string, name: string): Action {
  return growing(`SAVE"${name}"{ENTER}`, name, "", files[current] ?? "");
}

export function kill(name: string): Action {
  return { keys: `KILL"${name}"{ENTER}`, changes: { [name]: undefined } };
}

export function rename(files: Files, from: string, to: string): Action {
  return { keys: `NAME"${from}"AS"${to}"{ENTER}`, changes: { [from]: undefined, [to]: files[from] } };
}

/** Saves a piece of the ROM. An old file of that name goes first. */
export function saveCode(name: string, top: number, length: number): Action {
  const header = Uint8Array.of(top, top >> 8, length, length >> 8, 0, 0);
  return {
    keys: `SAVEM"${name}",${top},${top + length - 1}{ENTER}`,
    changes: { [name]: textOf(header) + textOf(freeRom().image.subarray(top, top + length)) },
    partly: (_, content) => content === undefined,
  };
}

export function saveProgram(files: Files, name: string): Action {
  return {
    keys: `SAVE"${name}"{ENTER}`,
    changes: { [name]: files[UNSAVED], [UNSAVED]: "" },
    partly: (changed, content) => changed === name && content === undefined,
  };
}

export function eraseProgram(): Action {
  return { keys: "NEW{ENTER}", changes: { [UNSAVED]: "" } };
}

export function selectProgram(name: string): Action {
  return { keys: `LOAD"${name}"{ENTER}`, changes: {} };
}

/** A line is whole or absent, and no other is touched. The line that it replaces goes only after it is in. */
function enterLines(files: Files, keys: string, program: string, text: string, replacesAll: boolean): Action {
  const whole = merged(replacesAll ? "" : files[program], text);
  const known = new Set([...linesOf(files[program]), ...linesOf(text)]);
  const untouched = linesOf(whole).filter((line) => !linesOf(text).includes(line));
  return {
    keys,
    changes: { [program]: whole },
    partly: (_, content) =>
      linesOf(content).every((line, i, all) => i === 0 || numberOf(all[i - 1]) <= numberOf(line)) &&
      linesOf(content).every((line) => known.has(line)) &&
      untouched.every((line) => linesOf(content).includes(line)),
  };
}

export function typeLine(files: Files, current: string, line: string): Action {
  return enterLines(files, `${line}{ENTER}`, current, `${line}\r\n`, false);
}

/**
 * Types a line after the program's text. A reset acts as F8, so it enters as much of the line as was typed, or
 * leaves the text in a file if it cannot. The line's number must have one digit, lest a part of it name another.
 */
export function editProgram(files: Files, current: string, line: string): Action {
  const old = files[current] ?? "";
  const texts = [...line, ""].map((_, typed) => `${old}${line.slice(0, typed)}`);
  const whole = merged(old, `${line}\r\n`);
  const known = new Set([...linesOf(old), ...texts.map((text) => `${text.slice(old.length)}\r\n`)]);
  const untouched = linesOf(whole).filter((kept) => kept !== `${line}\r\n`);
  return {
    keys: `EDIT{ENTER}{CTRL-DOWN}${line}{F8}`,
    changes: { [current]: whole, [RESCUED]: undefined },
    partly: (name, content) =>
      name === RESCUED
        ? texts.includes(content ?? "")
        : linesOf(content).every((kept) => known.has(kept)) &&
          untouched.every((kept) => linesOf(content).includes(kept)),
  };
}

/** A listing that a reset or a full memory has cut off in mid-line may mean anything, so it is not entered. */
const isWhole = (listing = ""): boolean => linesOf(listing).join("") === listing;

export function mergeText(files: Files, current: string, name: string): Action | undefined {
  if (!isWhole(files[name])) return undefined;
  return enterLines(files, `MERGE"${name}"{ENTER}`, current, files[name] ?? "", false);
}

export function loadText(files: Files, name: string): Action | undefined {
  if (!isWhole(files[name])) return undefined;
  return enterLines(files, `LOAD"${name}"{ENTER}`, UNSAVED, files[name] ?? "", true);
}

export function clear(stringSpace: number, himem: number): Action {
  return { keys: `CLEAR${stringSpace},${himem}{ENTER}`, changes: { [PASTE]: "" } };
}

export function setMaxFiles(count: number): Action {
  return { keys: `MAXFILES=${count}{ENTER}`, changes: {} };
}

const inText = (name: string, keys: string): string => `MENU{ENTER}${name}{ENTER}${keys}{F8}BASIC{ENTER}`;

export function typeAtStart(files: Files, name: string, word: string): Action {
  const old = files[name] ?? "";
  return {
    keys: inText(name, word),
    changes: { [name]: word + old },
    partly: (_, content) => [...word].some((_, typed) => content === word.slice(0, typed) + old),
  };
}

export function typeAtEnd(files: Files, name: string, word: string): Action {
  return growing(inText(name, `{CTRL-DOWN}${word}`), name, files[name] ?? "", word);
}

/** Copies the whole text and pastes it at its end. If the copy is refused, the paste may add the old buffer or none. */
export function double(files: Files, name: string): Action {
  const old = files[name] ?? "";
  return {
    keys: inText(name, "{F7}{CTRL-DOWN}{F5}{PASTE}"),
    changes: { [name]: old + old, [PASTE]: old },
    partly: (changed, content) => content === (changed === PASTE ? "" : old + files[PASTE]),
  };
}

export function cutAll(files: Files, name: string): Action {
  return {
    keys: inText(name, "{F7}{CTRL-DOWN}{F6}"),
    changes: { [name]: "", [PASTE]: files[name] },
    partly: (changed, content) => changed === PASTE && content === "",
  };
}
