/** Has the ROM itself do what the host cannot do to its RAM, by keys that do not queue behind the user's. */
import type { Machine } from "../../machine/machine.js";
import type { Chord } from "../../machine/models/key-layouts.js";
import { trimRow } from "../../machine/screen.js";
import { isWaitingForKey } from "../../machine/status.js";
import { complete, holds } from "../../machine/tasks.js";
import { printable } from "../characters.js";
import { FileError } from "../ram-file.js";

/** For which a key is down, and then up. */
const STROKE_TICKS = 12;
/** Several times what loading the longest listing takes. */
const PATIENCE_SECONDS = 600;
const ERROR_MESSAGE = /^\?.. Error/i;

/** Presses and releases keys, with CAPS and NUM up meanwhile. */
export function pressKeys(machine: Machine, chord: Chord): void {
  const { board, model } = machine;
  const { keyboard } = board.chips;
  const latched = (["CAPS", "NUM"] as const).filter((key) => keyboard.isDown(key));
  for (const keys of [chord, []]) {
    keyboard.releaseAll();
    for (const key of keys) keyboard.setKey(key, true);
    const end = board.cpu.state.rst75Count + STROKE_TICKS;
    machine.runUntil(() => board.cpu.state.rst75Count >= end, machine.tStates(PATIENCE_SECONDS));
  }
  for (const key of latched) keyboard.setKey(key, true);
  machine.runUntil(() => machine.memory[model.addresses.KEY_COUNT] === 0, machine.tStates(PATIENCE_SECONDS));
}

/** Goes from a fresh menu into BASIC and carries out the commands, each to its end. Throws if one fails. */
export function runCommands(machine: Machine, commands: readonly string[]): void {
  const isDone = (): boolean => machine.status.kind !== "menu" && isWaitingForKey(machine.status);
  for (const command of ["", ...commands]) {
    for (const character of `${command}\r`)
      pressKeys(machine, machine.model.keys.chords.get(character.charCodeAt(0)) ?? []);
    const hasEnded = complete(holds(machine, isDone, machine.tStates(PATIENCE_SECONDS)));
    const error = machine.screenRows().find((row) => ERROR_MESSAGE.test(row));
    if (hasEnded && error === undefined) continue;
    const answer = error === undefined ? "does not come back from" : `says ${printable(trimRow(error))} to`;
    throw new FileError(`the ${machine.model.name} ${answer} ${command || "ENTER at its menu"}`);
  }
}
