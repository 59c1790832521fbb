/** The keys that start things from a menu that has just been drawn. */
import { InputError } from "../common/input-error.js";
import { fullName, type RamFile, readable } from "../files/index.js";
import type { Machine } from "../machine/machine.js";
import type { Model } from "../machine/model.js";
import { type Chord, chordForCode } from "./keys.js";

const ENTRY_WIDTH = 10;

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

function keysToPick(file: RamFile, machine: Machine): Chord[] {
  const entries =
    machine
      .screenRows()
      .slice(1)
      .join("")
      .match(new RegExp(`.{${ENTRY_WIDTH}}`, "gs")) ?? [];
  const place = entries.findIndex((entry) => entry.trim().replace(/ *\./, ".") === fullName(file));
  if (place < 0) throw new InputError(`the menu does not show ${readable(fullName(file))}`);
  return [...Array<Chord>(place).fill(["RIGHT"]), ["ENTER"]];
}

/** Runs a program or opens a document. The last key is the one that starts it. */
export function keysToStart(file: RamFile, machine: Machine): Chord[] {
  const { model } = machine;
  if (model.menu.takesNames) return chordsFor(`${fullName(file)}\r`, model);
  if (file.type === "DO") return keysToPick(file, machine);
  const runCode = model.dialect ? "BLOAD" : "RUNM";
  return keysToCommand(`${file.type === "BA" ? "RUN" : runCode}"${file.name}"`, model);
}
