/** Machines that run the free ROM with a strict LCD, driven as a person would. */

import type { BoardSnapshot } from "../../emulator/board/board.js";
import { scriptHost } from "../../emulator/cli/inputs/script-files.js";
import { insertTextFile } from "../../emulator/files/index.js";
import { keyboardOf } from "../../emulator/input/keyboard.js";
import { type Chord, chordsForText, parseKeys } from "../../emulator/input/keys.js";
import { Machine, type MachineOptions } from "../../emulator/machine/machine.js";
import { MODEL_100 } from "../../emulator/machine/models/model-100.js";
import { trimRow } from "../../emulator/machine/screen.js";
import { complete } from "../../emulator/machine/tasks.js";
import { freeRom } from "../../emulator/node/rom.js";
import { parseScript } from "../../emulator/script/parse.js";
import { formatFailure } from "../../emulator/script/report.js";
import { runTest } from "../../emulator/script/run-test.js";
import { secondsToTStates } from "./time.js";

const PATIENCE_SECONDS = 120;

let options: MachineOptions | undefined;

export function strictOptions(): MachineOptions {
  options ??= { rom: freeRom().image, strictLcd: true };
  return options;
}

/** Just switched on. */
export function newMachine(changes: Partial<MachineOptions> = {}): Machine {
  return new Machine({ ...strictOptions(), ...changes });
}

export function menuMachine(changes: Partial<MachineOptions> = {}): Machine {
  const machine = newMachine(changes);
  if (!machine.runToMenu()) throw stuck(machine, "the menu");
  return machine;
}

let basicSnapshot: BoardSnapshot | undefined;

/** At BASIC's prompt, with just `Ok` on the screen. */
export function basicMachine(): Machine {
  if (!basicSnapshot) {
    const first = menuMachine();
    enter(first, "BASIC", "CLS");
    basicSnapshot = first.snapshot();
  }
  const machine = newMachine();
  machine.restore(basicSnapshot);
  return machine;
}

/** The rows of the screen, without the spaces that end them or the blank rows at the bottom. */
export function screen(machine: Machine): string[] {
  const rows = machine.screenRows().map(trimRow);
  while (rows.at(-1) === "") rows.pop();
  return rows;
}

function stuck(machine: Machine, wanted: string): Error {
  return new Error(`Waited in vain for ${wanted}. The screen:\n|${screen(machine).join("\n|")}`);
}

export function waitFor(machine: Machine, wanted: string, condition: () => boolean, seconds = PATIENCE_SECONDS): void {
  if (!machine.runUntil(condition, secondsToTStates(seconds))) throw stuck(machine, wanted);
}

export function waitForText(machine: Machine, text: string, seconds = PATIENCE_SECONDS): void {
  waitFor(machine, `"${text}"`, () => machine.screenRows().some((row) => row.includes(text)), seconds);
}

/** Runs until the ROM waits for a key: over 50 ms, the CPU is halted most of the time. */
export function settle(machine: Machine, seconds = PATIENCE_SECONDS): void {
  const span = secondsToTStates(0.05);
  const isIdle = (): boolean => {
    const before = machine.idleTime;
    machine.run(span);
    return machine.idleTime - before > span / 2 && machine.board.cpu.state.halted;
  };
  waitFor(machine, "the ROM to wait for a key", isIdle, seconds);
}

export function showsMenu(machine: Machine): boolean {
  return machine.status.kind === "menu";
}

/** Runs until the keys are typed. False if the ROM leaves one unread for `patience` T-states. */
export function typeChords(machine: Machine, chords: readonly Chord[], patience: number): boolean {
  return complete(keyboardOf(machine).typeAll(chords, patience));
}

/** Queues text in which `{NAME}` is a key, without running the machine. */
export function typeAhead(machine: Machine, keys: string): void {
  keyboardOf(machine).type(parseKeys(keys, machine.model));
}

function type(machine: Machine, chords: readonly Chord[]): void {
  if (!typeChords(machine, chords, secondsToTStates(PATIENCE_SECONDS))) throw stuck(machine, "a key to be read");
}

/** Types text in which `{NAME}` is a key. */
export function press(machine: Machine, keys: string): void {
  type(machine, parseKeys(keys, machine.model));
}

/** Types each line and ENTER, and waits until the ROM wants a key again. Returns the screen. */
export function enter(machine: Machine, ...lines: string[]): string[] {
  for (const line of lines) {
    type(machine, chordsForText(`${line}\n`, machine.model));
    settle(machine);
  }
  return screen(machine);
}

/** Runs a BASIC program on a cleared screen, without the time that typing it takes. */
export function runProgram(...lines: string[]): Machine {
  const machine = basicMachine();
  insertTextFile(machine, "P.DO", Buffer.from(lines.map((line) => `${line}\r\n`).join(""), "latin1"));
  enter(machine, 'LOAD"P.DO"', "CLS:RUN");
  return machine;
}

/** Runs the tests of a keystroke script, and throws the first failure. Its paths are relative to `path`. */
export function runScript(text: string, path = "script"): void {
  for (const test of parseScript(path, text, MODEL_100)) {
    const host = scriptHost(path, () => {});
    const { failure } = runTest(test, { options: strictOptions(), host });
    if (failure) throw new Error(`${test.name}\n${formatFailure(path, failure)}`);
  }
}
