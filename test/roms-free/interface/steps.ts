/** The steps from which contracts are made: what to do before a call, and what to expect after it. */
import { expect } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { screen } from "../../support/machine.js";
import { secondsToTStates } from "../../support/time.js";
import { codes, latin1, queue } from "../applications/support.js";
import { readFiles } from "../files/model.js";
import { encodeTape, TapeDeck } from "../files/tape-deck.js";
import { type Bench, SCRATCH } from "./bench.js";

export const RAM = SYSTEM_RAM;
export const TEXT = { hl: SCRATCH };
/** Of the bench's two files, and the next. */
export const [TEXT_ENTRY, CODE_ENTRY, FREE_ENTRY] = [0, 1, 2].map((slot) => RAM.USER_ENTRIES + 11 * slot);
export const KEY_TABLE = "on\xe5\x80\x80\x80\x80\x80\x80eigh\xf4";

export type Step = (bench: Bench) => void;
export const both =
  (...steps: Step[]): Step =>
  (bench) => {
    for (const step of steps) step(bench);
  };
export const poke =
  (at: number, ...bytes: number[]): Step =>
  ({ machine }) =>
    machine.memory.set(bytes, at);
export const put = (text: string, at = SCRATCH): Step => poke(at, ...codes(`${text}\0`));
export const typed =
  (...keys: Parameters<typeof queue>[1][]): Step =>
  ({ machine }) =>
    queue(machine, ...keys);
export const pressed =
  (keys: string): Step =>
  (bench) =>
    bench.type(keys);
export const after =
  (address: number, given = {}): Step =>
  (bench) =>
    void bench.call(address, given);
export const holds =
  (at: number, ...bytes: number[]): Step =>
  ({ machine }) =>
    expect([...machine.memory.subarray(at, at + bytes.length)]).toEqual(bytes);
export const reads = (at: number, text: string): Step => holds(at, ...codes(text));
export const isSet =
  (at: number): Step =>
  ({ machine }) =>
    expect(machine.memory[at]).not.toBe(0);
export const shows =
  (...rows: string[]): Step =>
  ({ machine }) =>
    expect(screen(machine)).toEqual(rows);
export const cursorAt =
  (row: number, column: number): Step =>
  ({ machine }) =>
    expect(machine.cursor).toEqual({ row, column });
export const printed =
  (text: string): Step =>
  (bench) =>
    expect(bench.printed()).toBe(text);
export const sent =
  (text: string): Step =>
  (bench) => {
    bench.machine.run(secondsToTStates(0.3));
    expect(bench.farEnd.heard).toBe(text);
  };
export const took =
  (seconds: number): Step =>
  (bench) =>
    expect(bench.seconds / seconds).toBeCloseTo(1, 1);
export const port =
  (number: number, mask: number, bits: number): Step =>
  ({ machine }) =>
    expect(machine.board.cpu.bus.input(number) & mask).toBe(bits);
export const masks =
  (bits: number): Step =>
  ({ machine }) =>
    expect(machine.board.cpu.state.masks).toBe(bits);
export const interrupts =
  (on: boolean): Step =>
  ({ machine }) =>
    expect(machine.board.cpu.state.interruptsEnabled).toBe(on);
export const dot =
  (x: number, y: number, dark: boolean): Step =>
  ({ machine }) =>
    expect(machine.lcd.isDark(x, y)).toBe(dark);
export const file =
  (name: string, text?: string): Step =>
  ({ machine }) =>
    expect(readFiles(machine.memory)[name]).toBe(text);
export const matches =
  (size: number, form: RegExp): Step =>
  ({ machine }) =>
    expect(latin1(machine.memory.subarray(SCRATCH, SCRATCH + size))).toMatch(form);
export const opened = (setting: string): Step => both(put(setting), after(0x17e6, { hl: SCRATCH, carry: true }));
export const arrives =
  (text: string): Step =>
  (bench) =>
    bench.farEnd.send(text);
export const carrier: Step = (bench) => {
  bench.farEnd.hasCarrier = true;
};
export const tape: Step = (bench) => {
  bench.machine.board.peripherals.cassette = new TapeDeck(encodeTape([{ type: 0x9c, body: [] }]));
  bench.call(0x14a8, {});
};
export const labelsOn = after(0x42a8);
export const labelRow =
  (text: string): Step =>
  ({ machine }) =>
    expect(machine.screenRows()[7].trimEnd()).toBe(text);
export const clockLine =
  (row: number): Step =>
  ({ machine }) =>
    expect(screen(machine)[row]).toMatch(/^Jan 01,2000 Sun 00:00:\d\d$/);
export const NO_CARRY = { carry: false };
export const CARRY = { carry: true };
