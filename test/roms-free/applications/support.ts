/** Machines with text files in them, and a quick way to give keys to the applications. */
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import type { BoardSnapshot } from "../../../emulator/board/board.js";
import { findFile, insertTextFile, listFiles } from "../../../emulator/files/index.js";
import type { Machine } from "../../../emulator/machine/machine.js";
import { menuMachine, newMachine, press, settle } from "../../support/machine.js";
import { secondsToTStates } from "../../support/time.js";

/** A character's code, or one of the keys that have none. */
export type Key = number | keyof typeof SPECIAL_KEYS;

const SPECIAL_KEYS = { F1: 0, F2: 1, F3: 2, F4: 3, F5: 4, F6: 5, F7: 6, F8: 7, LABEL: 8, PASTE: 11 };
const STEP = 500;
const PATIENCE = secondsToTStates(60);

export const control = (letter: string): number => letter.charCodeAt(0) & 0x1f;
export const codes = (text: string): number[] => [...Buffer.from(text, "latin1")];
export const latin1 = (bytes: ArrayLike<number>): string => Buffer.from(Array.from(bytes)).toString("latin1");

let menuSnapshot: BoardSnapshot | undefined;

/** At the menu. The files lie in memory in the order given. */
export function machineWith(files: Record<string, string>): Machine {
  menuSnapshot ??= menuMachine().snapshot();
  const machine = newMachine();
  machine.restore(menuSnapshot);
  for (const [name, text] of Object.entries(files).reverse()) {
    insertTextFile(machine, name, Buffer.from(text, "latin1"));
  }
  return machine;
}

export function fileText(machine: Machine, name: string): string {
  return latin1(findFile(listFiles(machine), name).bytes);
}

/** Adds keys to the type-ahead buffer, as programs do by POKE. */
export function queue(machine: Machine, ...keys: Key[]): void {
  const { memory } = machine;
  for (const key of keys) {
    const entry = typeof key === "number" ? [key, 0] : [SPECIAL_KEYS[key], 0xff];
    memory.set(entry, SYSTEM_RAM.KEY_BUFFER + 2 * memory[SYSTEM_RAM.KEY_COUNT]++);
  }
}

/** Queues keys and runs until the ROM has acted on them all. Returns the T-states that it was busy for. */
export function give(machine: Machine, ...keys: Key[]): number {
  const start = machine.now;
  const busyBefore = start - machine.idleTime;
  queue(machine, ...keys);
  while (machine.memory[SYSTEM_RAM.KEY_COUNT] > 0 || !machine.board.cpu.state.halted) {
    machine.run(STEP);
    if (machine.now - start > PATIENCE) throw new Error(`No rest after ${keys}:\n${machine.screenRows().join("\n")}`);
  }
  return machine.now - machine.idleTime - busyBefore;
}

/** Gives a line and ENTER. */
export function giveLine(machine: Machine, line: string): void {
  for (const code of codes(`${line}\r`)) give(machine, code);
}

/** Types on the keyboard, then waits until the ROM wants another key. */
export function type(machine: Machine, keys: string): void {
  press(machine, keys);
  settle(machine);
}

/** In TEXT, on A.DO, which is the first of the files. */
export function editing(text: string, others: Record<string, string> = {}): Machine {
  const machine = machineWith({ "A.DO": text, ...others });
  giveLine(machine, "A.DO");
  return machine;
}

/** Plugs in a printer, and returns a function that gives what it has printed. */
export function attachPrinter(machine: Machine): () => string {
  const printed: number[] = [];
  machine.board.peripherals.printer = { busy: false, print: (byte) => printed.push(byte) };
  return () => latin1(printed);
}

/** Whole numbers below a limit, the same for the same seed. */
export function randomIntegers(seed: number): (limit: number) => number {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/** Words in paragraphs of about the given length. */
export function prose(size: number, paragraph: number): string {
  const random = randomIntegers(size);
  let text = "";
  while (text.length < size) {
    for (let letters = 1 + random(9); letters > 0; letters--) text += String.fromCharCode(0x61 + random(26));
    text += random(paragraph) < 6 ? "\r\n" : " ";
  }
  return text.slice(0, size);
}

/** Presses RESET, or switches off and on, and runs until the ROM wants a key. */
export function restart(machine: Machine, how: "reset" | "power"): void {
  if (how === "reset") machine.board.reset();
  else {
    machine.switchOff();
    machine.board.switchOn();
  }
  settle(machine);
}
