/** The keys that start things from a menu that has just been drawn. */
import { InputError } from "../common/input-error.js";
import { fullName, type RamFile, readable } from "../files/index.js";
import type { Machine } from "../machine/machine.js";
import type { Model } from "../machine/model.js";
import { type Chord, chordForCode } from "./keys.js";

const ENTRY_WIDTH = 10;
const FREE_ENTRY = /^-+\.-+$/;

function chordsFor(machineText: string, model: Model): Chord[] {
  return [...machineText].map((character) => chordForCode(character.charCodeAt(0), model));
}

export function keysToBasic(model: Model): Chord[] {
  return chordsFor(model.menu.takesNames ? "BASIC\r" : "\r", model);
}

/** Goes into BASIC and carries out `command` on a clear screen. */
export function keysToCommand(command: string, model: Model): Chord[] {
  // The space may be lost, as BASIC may empty the queue of keys when it starts.
  return [...keysToBasic(model), ...chordsFor(` CLS:${command}\r`, model)];
}

/** What the menu lists, in its order, with the places that are free. */
function menuEntries(machine: Machine): string[] {
  const text = machine.screenRows().slice(1, -1).join("");
  const entries = text.match(new RegExp(`.{${ENTRY_WIDTH}}`, "gs")) ?? [];
  return entries.map((entry) => entry.trim().replace(/ *\./, "."));
}

/** The name that the menu shows at a cell of the screen, if it does. */
export function menuNameAt(machine: Machine, row: number, column: number): string | undefined {
  if (machine.status.kind !== "menu") return undefined;
  const name = menuEntries(machine)[Math.floor(((row - 1) * machine.model.screen.columns + column) / ENTRY_WIDTH)];
  return name && !FREE_ENTRY.test(name) ? name : undefined;
}

/** Opens what the menu lists under `name`. */
export function keysToOpen(name: string, machine: Machine): Chord[] {
  if (machine.model.menu.takesNames) return chordsFor(`${name}\r`, machine.model);
  const place = menuEntries(machine).indexOf(name);
  if (place < 0) throw new InputError(`the menu does not show ${readable(name)}`);
  return [...Array<Chord>(place).fill(["RIGHT"]), ["ENTER"]];
}

/** Runs a program or opens a document. The last key is the one that starts it. */
export function keysToStart(file: RamFile, machine: Machine): Chord[] {
  const { model } = machine;
  if (model.menu.takesNames || file.type === "DO") return keysToOpen(fullName(file), machine);
  const runCode = model.dialect ? "BLOAD" : "RUNM";
  return keysToCommand(`${file.type === "BA" ? "RUN" : runCode}"${file.name}"`, model);
}
