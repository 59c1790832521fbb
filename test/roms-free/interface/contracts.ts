/** What software may rely on at each of the factory ROM's addresses that returns to its caller. */
import { expect } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { secondsToTStates } from "../../../emulator/board/scheduler.js";
import { parseKeys } from "../../../emulator/input/keys.js";
import { cursorPosition } from "../../../emulator/machine/screen.js";
import { screen } from "../../support/machine.js";
import { codes, fileText, latin1, queue } from "../applications/support.js";
import { readFiles } from "../files/model.js";
import { encodeTape, TapeDeck } from "../files/tape-deck.js";
import { type Bench, type Contract, SCRATCH } from "./bench.js";

const RAM = SYSTEM_RAM;
const ALL = "A F BC DE HL";
const PAIRS = "BC DE HL";
const PRINTS = "BC DE HL F";
const TEXT = { hl: SCRATCH };
/** The bench's files: AB.DO holds `text`, and C.CO three bytes. */
const [TEXT_ENTRY, CODE_ENTRY, FREE_ENTRY] = [0, 1, 2].map((slot) => RAM.USER_ENTRIES + 11 * slot);
const [TEXT_BODY, CODE_BODY] = [0x8003, 0x8009];
const KEY_TABLE = "on\xe5\x80\x80\x80\x80\x80\x80eigh\xf4";

type Step = (bench: Bench) => void;
const both =
  (...steps: Step[]): Step =>
  (bench) => {
    for (const step of steps) step(bench);
  };
const poke =
  (at: number, ...bytes: number[]): Step =>
  ({ machine }) =>
    machine.memory.set(bytes, at);
const put = (text: string, at = SCRATCH): Step => poke(at, ...codes(`${text}\0`));
const typed =
  (...keys: Parameters<typeof queue>[1][]): Step =>
  ({ machine }) =>
    queue(machine, ...keys);
const pressed =
  (keys: string): Step =>
  (bench) =>
    bench.type(keys);
const after =
  (address: number, given = {}): Step =>
  (bench) =>
    void bench.call(address, given);
const holds =
  (at: number, ...bytes: number[]): Step =>
  ({ machine }) =>
    expect([...machine.memory.subarray(at, at + bytes.length)]).toEqual(bytes);
const reads = (at: number, text: string): Step => holds(at, ...codes(text));
const isSet =
  (at: number): Step =>
  ({ machine }) =>
    expect(machine.memory[at]).not.toBe(0);
const shows =
  (...rows: string[]): Step =>
  ({ machine }) =>
    expect(screen(machine)).toEqual(rows);
const cursorAt =
  (row: number, column: number): Step =>
  ({ machine }) =>
    expect(cursorPosition(machine.memory)).toEqual({ row, column });
const printed =
  (text: string): Step =>
  (bench) =>
    expect(bench.printed()).toBe(text);
const sent =
  (text: string): Step =>
  (bench) => {
    bench.machine.run(secondsToTStates(0.3));
    expect(bench.farEnd.heard).toBe(text);
  };
const took =
  (seconds: number): Step =>
  (bench) =>
    expect(bench.seconds / seconds).toBeCloseTo(1, 1);
const port =
  (number: number, mask: number, bits: number): Step =>
  ({ machine }) =>
    expect(machine.board.cpu.bus.input(number) & mask).toBe(bits);
const masks =
  (bits: number): Step =>
  ({ machine }) =>
    expect(machine.board.cpu.state.masks).toBe(bits);
const interrupts =
  (on: boolean): Step =>
  ({ machine }) =>
    expect(machine.board.cpu.state.interruptsEnabled).toBe(on);
const dot =
  (x: number, y: number, dark: boolean): Step =>
  ({ machine }) =>
    expect(machine.lcd.isDark(x, y)).toBe(dark);
const file =
  (name: string, text?: string): Step =>
  ({ machine }) =>
    expect(readFiles(machine.memory)[name]).toBe(text);
const matches =
  (size: number, form: RegExp): Step =>
  ({ machine }) =>
    expect(latin1(machine.memory.subarray(SCRATCH, SCRATCH + size))).toMatch(form);
const opened = (setting: string): Step => both(put(setting), after(0x17e6, { hl: SCRATCH, carry: true }));
const arrives =
  (text: string): Step =>
  (bench) =>
    bench.farEnd.send(text);
const carrier: Step = (bench) => {
  bench.farEnd.hasCarrier = true;
};
const tape: Step = (bench) => {
  bench.machine.board.peripherals.cassette = new TapeDeck(encodeTape([{ type: 0x9c, body: [] }]));
  bench.call(0x14a8, {});
};
const labelsOn = after(0x42a8);
const labelRow =
  (text: string): Step =>
  ({ machine }) =>
    expect(machine.screenRows()[7].trimEnd()).toBe(text);
const clockLine =
  (row: number): Step =>
  ({ machine }) =>
    expect(screen(machine)[row]).toMatch(/^Jan 01,2000 Sun 00:00:\d\d$/);
const NO_CARRY = { carry: false };
const CARRY = { carry: true };

/** The screen is `Ok`, and the cursor below it. Registers that are not `given` hold junk. */
// biome-ignore format: a table
export const CONTRACTS: Contract[] = [
  // The restarts.
  { at: 0x0008, keeps: "BC DE", inline: 0x41, before: put("A 5"), given: TEXT, gives: { hl: SCRATCH + 2, a: 0x35, carry: true } },
  { at: 0x0010, keeps: "BC DE", before: put("x \t\n:"), given: TEXT, gives: { hl: SCRATCH + 4, a: 0x3a, zero: true, carry: false } },
  { at: 0x0010, keeps: "BC DE", before: put("x"), given: TEXT, gives: { a: 0, zero: true, carry: false } },
  { at: 0x0010, keeps: "BC DE", before: put("x0"), given: TEXT, gives: { zero: false, carry: true } },
  { at: 0x0010, keeps: "BC DE", before: put("x\r"), given: TEXT, gives: { a: 13, zero: false, carry: false } },
  { at: 0x0018, keeps: PAIRS, given: { hl: 0x7fff, de: 0x8000 }, gives: { zero: false, carry: true } },
  { at: 0x0018, keeps: PAIRS, given: { hl: 0x8001, de: 0x8001 }, gives: { zero: true, carry: false } },
  { at: 0x0020, keeps: ALL, given: { a: 0x41 }, check: shows("Ok", "A") },
  { at: 0x0028, keeps: PAIRS, before: poke(RAM.VALUE_TYPE, 2), gives: { a: 0xff, sign: true, zero: false, carry: true } },
  { at: 0x0028, keeps: PAIRS, before: poke(RAM.VALUE_TYPE, 3), gives: { a: 0, sign: false, zero: true, carry: true } },
  { at: 0x0028, keeps: PAIRS, before: poke(RAM.VALUE_TYPE, 4), gives: { a: 1, sign: false, zero: false, carry: true } },
  { at: 0x0028, keeps: PAIRS, before: poke(RAM.VALUE_TYPE, 8), gives: { a: 5, sign: false, zero: false, carry: false } },
  { at: 0x0030, keeps: PAIRS, before: poke(RAM.VALUE, 0), gives: { a: 0, zero: true } },
  { at: 0x0030, keeps: PAIRS, before: poke(RAM.VALUE, 0xc1), gives: { a: 0xff, zero: false } },
  { at: 0x0030, keeps: PAIRS, before: poke(RAM.VALUE, 0x41), gives: { a: 1, zero: false } },
  { at: 0x0038, keeps: ALL, inline: 50, before: poke(RAM.HOOKS + 50, 0x20, 0), given: { a: 0x41 }, check: shows("Ok", "A") },

  // The screen.
  { at: 0x11a2, keeps: "BC DE", before: put('a"b'), given: TEXT, gives: { hl: SCRATCH + 3, a: 0 }, check: shows("Ok", 'a"b') },
  { at: 0x5a58, keeps: "BC DE", before: put("ab"), given: TEXT, gives: { hl: SCRATCH + 2, a: 0 }, check: shows("Ok", "ab") },
  { at: 0x1be0, keeps: "", before: put("a\rbc"), given: { ...TEXT, b: 3 }, check: shows("Ok", "a b") },
  { at: 0x27b1, keeps: "", before: put('a"b'), given: TEXT, check: shows("Ok", "a") },
  { at: 0x5791, keeps: "", before: both(put("a"), after(0x27b1, TEXT)), given: TEXT, check: shows("Ok", "a", "a") },
  { at: 0x39d4, keeps: "", given: { hl: 65535 }, check: shows("Ok", "65535") },
  { at: 0x4222, keeps: PRINTS, check: cursorAt(2, 0) },
  { at: 0x4229, keeps: PRINTS, before: poke(RAM.OUTPUT_TO_PRINTER, 1), check: printed("\x07") },
  { at: 0x422d, keeps: PRINTS, check: both(cursorAt(0, 0), shows("Ok")) },
  { at: 0x4231, keeps: PRINTS, check: both(cursorAt(0, 0), shows()) },
  { at: 0x4235, keeps: PRINTS, check: isSet(RAM.LAST_ROW_KEPT) },
  { at: 0x423a, keeps: PRINTS, before: labelsOn, check: both(holds(RAM.LAST_ROW_KEPT, 0), reads(0xff18, "File")) },
  { at: 0x423f, keeps: PRINTS, check: isSet(RAM.SCROLL_LOCKED) },
  { at: 0x4244, keeps: PRINTS, before: after(0x423f), check: holds(RAM.SCROLL_LOCKED, 0) },
  { at: 0x4249, keeps: PRINTS, check: isSet(RAM.CURSOR_ON) },
  { at: 0x44af, keeps: PRINTS, check: isSet(RAM.CURSOR_ON) },
  { at: 0x424e, keeps: PRINTS, before: after(0x4249), check: holds(RAM.CURSOR_ON, 0) },
  { at: 0x4253, keeps: PRINTS, before: poke(RAM.CURSOR_ROW, 1, 5), check: both(shows(), cursorAt(0, 0)) },
  { at: 0x4258, keeps: PRINTS, before: poke(RAM.CURSOR_ROW, 1, 5), check: both(shows("", "Ok"), cursorAt(0, 0)) },
  { at: 0x425d, keeps: PRINTS, before: poke(RAM.CURSOR_ROW, 1, 2), check: shows("O") },
  { at: 0x4269, keeps: PRINTS, check: isSet(RAM.REVERSE_VIDEO) },
  { at: 0x426d, keeps: PRINTS, before: after(0x4269), check: holds(RAM.REVERSE_VIDEO, 0) },
  { at: 0x426e, keeps: PRINTS, before: after(0x4269), check: holds(RAM.REVERSE_VIDEO, 0) },
  { at: 0x4270, keeps: ALL, given: { a: 0x45 }, check: shows() },
  { at: 0x4277, keeps: "", check: cursorAt(7, 0) },
  { at: 0x427c, keeps: PAIRS, given: { hl: 0x0503 }, check: cursorAt(2, 4) },
  { at: 0x427c, keeps: PAIRS, given: { hl: 0 }, check: cursorAt(7, 39) },
  { at: 0x427c, keeps: PAIRS, given: { hl: 0xf0f0 }, check: cursorAt(7, 39) },
  { at: 0x457a, keeps: "HL", check: both(holds(RAM.CURSOR_CELL, 255, 255, 255, 255, 255, 255), dot(5, 15, true)) },
  { at: 0x45d3, keeps: "DE HL", before: poke(RAM.CONSOLE_MODE, 0x40), check: reads(RAM.PREVIOUS_SCREEN, `${" ".repeat(320)}Ok`) },
  { at: 0x45d3, keeps: "DE HL", check: holds(RAM.PREVIOUS_SCREEN, 0) },
  { at: 0x45f5, keeps: "", check: reads(RAM.PREVIOUS_SCREEN + 280, "Ok ") },
  { at: 0x4b44, keeps: ALL, given: { a: 0x41 }, check: shows("Ok", "A") },
  { at: 0x4b44, keeps: ALL, before: poke(RAM.OUTPUT_TO_PRINTER, 1), given: { a: 9 }, check: printed("        ") },
  { at: 0x5523, keeps: "", before: typed(0x61), check: both(holds(RAM.KEY_COUNT, 0), isSet(RAM.CURSOR_ON), shows("Ok")) },
  { at: 0x5a12, keeps: "", check: both(clockLine(0), cursorAt(0, 24)) },
  { at: 0x5a15, keeps: "", check: both(clockLine(0), cursorAt(0, 24)) },
  { at: 0x5a18, keeps: "", check: clockLine(1) },
  { at: 0x5d70, keeps: "", before: ({ machine }) => machine.typist.type(parseKeys("a")), check: isSet(RAM.KEY_COUNT) },
  { at: 0x743c, keeps: PRINTS, before: after(0x765c), check: masks(0b001) },
  { at: 0x765c, keeps: PRINTS, check: both(masks(0b101), interrupts(true)) },
  { at: 0x7440, keeps: "BC", given: { de: 0x0503 }, check: both(holds(RAM.LCD_ROW, 2, 4), cursorAt(1, 0)) },
  { at: 0x744c, keeps: "", given: { de: 0xef3f }, check: dot(239, 63, true) },
  { at: 0x744d, keeps: "", before: after(0x744c, { de: 0x6420 }), given: { de: 0x6420 }, check: dot(100, 32, false) },
  { at: 0x753b, keeps: "BC DE", before: both(after(0x765c), poke(SCRATCH, 0x55, 2)), given: TEXT, gives: { hl: SCRATCH + 2 }, check: both(port(0xb9, 0xff, 0x55), port(0xba, 0xff, 0xee)) },
  { at: 0x7548, keeps: ALL, before: both(after(0x765c), poke(SCRATCH, 1, 0), after(0x753b, TEXT)) },

  // The keyboard and the function keys.
  { at: 0x12cb, keeps: PAIRS, before: typed(0x61), gives: { a: 0x61, carry: false } },
  { at: 0x12cb, keeps: PAIRS, before: both(typed("F2"), after(0x12cb)), gives: { a: 0x6f, carry: false } },
  { at: 0x12cb, keeps: PAIRS, before: pressed("{BREAK}"), gives: { a: 3, carry: false } },
  { at: 0x12cb, keeps: PAIRS, before: typed("PASTE"), gives: { a: 0, carry: false } },
  { at: 0x12cb, keeps: PAIRS, before: typed("LABEL"), gives: { a: 0, carry: false }, check: isSet(RAM.LAST_ROW_KEPT) },
  { at: 0x12cb, keeps: PAIRS, before: pressed("{PAUSE}a"), gives: { a: 0x61 } },
  { at: 0x5d64, keeps: PAIRS, before: typed(0x61), gives: { a: 0x41 } },
  { at: 0x13a5, keeps: "", check: isSet(RAM.LAST_ROW_KEPT) },
  { at: 0x13db, keeps: PAIRS, gives: { zero: true, carry: false } },
  { at: 0x13db, keeps: PAIRS, before: both(typed("F2"), after(0x12cb)), gives: { zero: false, carry: false } },
  { at: 0x13db, keeps: PAIRS, before: pressed("{BREAK}"), gives: { zero: false, carry: true }, check: holds(RAM.KEY_COUNT, 1, 3) },
  { at: 0x428a, keeps: "BC DE", before: labelsOn, check: both(shows("Ok"), holds(RAM.LAST_ROW_KEPT, 0)) },
  { at: 0x42a5, keeps: "", before: put(KEY_TABLE), given: TEXT, check: labelRow(`one${" ".repeat(32)}eigh`) },
  { at: 0x42a8, keeps: "", check: both(labelRow("File Load Save Run  List           Menu"), cursorAt(1, 0)) },
  { at: 0x463e, keeps: "", before: typed(0x61, 13), gives: { hl: 0xf684, carry: false }, check: shows("Ok", "? a") },
  { at: 0x4644, keeps: "", before: typed(0x61, 0x62, 8, 13), gives: { hl: 0xf684, carry: false }, check: both(reads(0xf685, "a\0"), cursorAt(2, 0)) },
  { at: 0x4644, keeps: "", before: typed(0x61, 3), gives: CARRY, check: both(holds(0xf685, 0), shows("Ok", "a^C")) },
  { at: 0x5a79, keeps: "", check: both(reads(RAM.FUNCTION_KEYS, "\0".repeat(128)), reads(0xf87a, "Menu")) },
  { at: 0x5a7c, keeps: "", before: put(KEY_TABLE), given: TEXT, check: both(reads(RAM.FUNCTION_KEYS, `${"one".padEnd(112, "\0")}eight\0`), reads(0xf87a, "Menu")) },
  { at: 0x5a9e, keeps: "", before: both(labelsOn, after(0x5a79)), check: shows("Ok") },
  { at: 0x5a9e, keeps: "", check: shows("Ok") },
  { at: 0x5f24, keeps: "", before: both(put("more"), typed(0x61, 0x20)), given: TEXT, check: shows("Ok", "", "Press space bar for more") },
  { at: 0x5f2f, keeps: PAIRS, before: typed(0x61, 3, 0x20, 0x62), check: holds(RAM.KEY_COUNT, 1, 0x62) },
  { at: 0x65b9, keeps: PAIRS, before: both(typed("F2", 0x61), after(0x12cb)), check: (bench) => expect(bench.call(0x13db, {}).zero).toBe(true) },
  { at: 0x6c93, keeps: "", before: after(0x5a79), check: holds(0xf87a, 0) },
  { at: 0x6c9c, keeps: "", before: after(0x5a79), check: reads(RAM.FUNCTION_KEYS + 112, "Menu\r") },
  { at: 0x7242, keeps: "", gives: { zero: true, carry: false } },
  { at: 0x7242, keeps: "", before: typed(0), gives: { a: 0, zero: false, carry: false } },
  { at: 0x7242, keeps: "", before: typed("F1"), gives: { a: 0, zero: false, carry: true } },
  { at: 0x7242, keeps: "", before: typed("PASTE"), gives: { a: 11, zero: false, carry: true } },
  { at: 0x7270, keeps: PAIRS, gives: { zero: true, carry: false } },
  { at: 0x7270, keeps: PAIRS, before: typed(0x61), gives: { zero: false, carry: false } },
  { at: 0x7270, keeps: PAIRS, before: pressed("{CTRL-C}"), gives: { a: 3, zero: false, carry: true }, check: holds(RAM.KEY_COUNT, 1, 3) },
  { at: 0x7283, keeps: PAIRS, before: pressed("{BREAK}"), gives: { a: 3, zero: false, carry: false } },
  { at: 0x7283, keeps: PAIRS, before: pressed("{PAUSE}"), gives: { a: 0x13, zero: false, carry: false } },
  { at: 0x7283, keeps: PAIRS, before: both(pressed("{BREAK}"), after(0x7283)), gives: { a: 0, zero: true, carry: false } },
  { at: 0x729f, keeps: PAIRS, gives: NO_CARRY },
  { at: 0x729f, keeps: PAIRS, breaks: true, gives: CARRY },

  // The printer.
  { at: 0x1470, keeps: `A ${PAIRS}`, given: { a: 9 }, check: both(printed("\t"), holds(RAM.PRINTER_COLUMN, 0)) },
  { at: 0x6d3f, keeps: `A ${PAIRS}`, before: poke(RAM.HOOKS + 10, 0xdb, 0x08), given: { a: 0x41 }, gives: NO_CARRY, check: printed("A") },
  { at: 0x4b55, keeps: `A ${PAIRS}`, given: { a: 9 }, check: both(printed("        "), holds(RAM.PRINTER_COLUMN, 8)) },
  { at: 0x1e5e, keeps: "BC HL", check: printed(`\r${"Ok".padEnd(40)}\r${`${" ".repeat(40)}\r`.repeat(7)}`) },

  // The serial port and the telephone.
  { at: 0x17e6, keeps: "A F", before: put("88n1ex"), given: { ...TEXT, ...CARRY }, check: both(reads(RAM.COM_SETTING, "88N1E"), isSet(RAM.FLOW_CONTROL), holds(RAM.COM_MASK, 255), port(0xba, 0xc8, 0)) },
  { at: 0x17e6, keeps: "A F", before: put("7i1d"), given: { ...TEXT, ...NO_CARRY }, check: both(reads(RAM.COM_SETTING, "M7I1D"), holds(RAM.FLOW_CONTROL, 0, 255), holds(RAM.COM_MASK, 127), port(0xba, 0xc8, 8)) },
  { at: 0x6ea6, keeps: ALL, given: { hl: 0x081c, ...CARRY }, check: both(port(0xba, 0xc8, 0), holds(RAM.FLOW_CONTROL, 0, 255), reads(RAM.COM_SETTING, "M7I1E")) },
  { at: 0x6e75, keeps: "BC HL", before: opened("98N1D"), given: { h: 3 }, check: both(after(0x6e32), after(0x6e32), after(0x6e32), took(1 / 30)) },
  { at: 0x6ecb, keeps: PAIRS, before: opened("88N1D"), check: both(port(0xba, 0xc0, 0xc0), holds(RAM.COM_IS_OPEN, 0)) },
  { at: 0x6d6d, keeps: PAIRS, before: opened("88N1D"), gives: { a: 0, zero: true } },
  { at: 0x6d6d, keeps: PAIRS, before: both(opened("88N1D"), arrives("ab")), gives: { a: 2, zero: false } },
  { at: 0x6d7e, keeps: PAIRS, before: both(opened("88N1D"), arrives("ab")), gives: { a: 0x61, zero: true, carry: false } },
  { at: 0x6d7e, keeps: PAIRS, before: opened("88N1D"), breaks: true, gives: CARRY },
  { at: 0x6e32, keeps: `A ${PAIRS}`, before: opened("88N1E"), given: { a: 0x41 }, gives: NO_CARRY, check: sent("A") },
  { at: 0x6e3a, keeps: "DE HL", before: both(opened("88N1E"), arrives("\x13")), pushed: 0x1234, given: { c: 0x41 }, gives: { bc: 0x1234 }, check: sent("A") },
  { at: 0x6e0b, keeps: PAIRS, before: opened("88N1E"), check: sent("") },
  { at: 0x6e0b, keeps: PAIRS, before: both(opened("88N1E"), after(0x6e1e)), check: sent("\x13\x11") },
  { at: 0x6e1e, keeps: PAIRS, before: both(opened("88N1E"), after(0x6e1e)), check: sent("\x13") },
  { at: 0x6e1e, keeps: PAIRS, before: opened("88N1D"), check: sent("") },
  { at: 0x6eef, keeps: PAIRS, gives: { a: 255, zero: false } },
  { at: 0x6eef, keeps: PAIRS, before: both(carrier, put("7I1E"), after(0x17e6, { ...TEXT, ...NO_CARRY }), after(0x52d0)), gives: { a: 0, zero: true } },
  { at: 0x52b4, keeps: PAIRS, check: port(0xba, 0x80, 0) },
  { at: 0x52d0, keeps: PAIRS, check: both(port(0xba, 0x80, 0), holds(RAM.MODEM_LATCH, 3)) },
  { at: 0x52bb, keeps: PAIRS, before: after(0x52d0), check: both(port(0xba, 0x80, 0x80), holds(RAM.MODEM_LATCH, 0)) },
  { at: 0x5310, keeps: "DE HL", check: took(2.1) },
  { at: 0x5316, keeps: "DE HL", given: { a: 3 }, check: took(1.26) },
  { at: 0x531a, keeps: "A DE HL", check: took(0.42) },
  { at: 0x532d, keeps: "", before: put("(1) 2:3"), given: TEXT, gives: NO_CARRY, check: both(shows("Ok", "12"), holds(RAM.MODEM_LATCH, 0)) },
  { at: 0x532d, keeps: "", before: put("12"), given: TEXT, breaks: true, gives: CARRY },
  { at: 0x5390, keeps: "", before: both(put("8", RAM.COM_SETTING), put("<a>")), given: { ...TEXT, a: 0x3c }, gives: CARRY },
  { at: 0x5390, keeps: "", before: put("<a>"), given: { ...TEXT, a: 0x3c }, breaks: true, gives: CARRY },
  { at: 0x5390, keeps: "", before: both(carrier, put("<a>")), given: { ...TEXT, a: 0x3c }, gives: NO_CARRY, check: sent("a") },
  { at: 0x53c3, keeps: "DE", before: both(opened("88N1D"), arrives("xpPy"), put("<a?P^M!?>b")), given: TEXT, gives: NO_CARRY, check: both(sent("a\r?"), shows("Ok", "xpP")) },
  { at: 0x53c3, keeps: "DE", before: both(opened("88N1D"), put("<?a")), given: TEXT, breaks: true, gives: CARRY },

  // The cassette, sound and the clock.
  { at: 0x14a8, keeps: "BC HL", check: both(holds(RAM.CONTROL_LATCH, 8), interrupts(false)) },
  { at: 0x14aa, keeps: "BC HL", before: after(0x14a8), check: both(holds(RAM.CONTROL_LATCH, 0), interrupts(true)) },
  { at: 0x6f46, keeps: "HL", before: after(0x14a8), check: took(2.6) },
  { at: 0x6f5b, keeps: "C HL", before: after(0x14a8), given: { a: 0 }, check: took((9 * 2048) / 2457600) },
  { at: 0x14c1, keeps: "B DE HL", before: after(0x14a8), given: { a: 200, c: 100 }, gives: { c: 44 } },
  { at: 0x6f85, keeps: "DE HL", before: tape, gives: NO_CARRY },
  { at: 0x6f85, keeps: "DE HL", breaks: true, gives: CARRY },
  { at: 0x702a, keeps: "HL", before: both(tape, after(0x6f85)), gives: { d: 0x9c, carry: false } },
  { at: 0x702a, keeps: "HL", breaks: true, gives: CARRY },
  { at: 0x14b0, keeps: "", before: both(tape, after(0x6f85)), given: { c: 1 }, gives: { a: 0x9c, c: 0x9d } },
  { at: 0x72c5, keeps: "DE HL", given: { de: 5586, b: 50 }, check: took(1) },
  { at: 0x7662, keeps: "DE HL", before: poke(RAM.OUTPUT_TO_PRINTER, 1), check: both(printed(""), took(0.127)) },
  { at: 0x7676, keeps: PAIRS, check: port(0xba, 0x20, 0) },
  { at: 0x190f, keeps: "", given: TEXT, gives: { hl: SCRATCH + 8 }, check: matches(9, /^00:00:\d\d\0$/) },
  { at: 0x192f, keeps: "", given: TEXT, gives: { hl: SCRATCH + 8 }, check: reads(SCRATCH, "01/01/00\0") },
  { at: 0x1962, keeps: "", given: TEXT, gives: { de: SCRATCH + 3 }, check: reads(SCRATCH, "Sun\0") },

  // Files.
  { at: 0x1f3a, keeps: "HL", check: shows("Ok", "AB    .DO   C     .CO") },
  { at: 0x1fbe, keeps: "", pushed: 0x1234, given: { hl: TEXT_ENTRY, de: TEXT_BODY }, gives: { hl: 0x1234 }, check: file("AB.DO") },
  { at: 0x1fbf, keeps: "HL", given: { hl: TEXT_ENTRY, de: TEXT_BODY }, check: file("AB.DO") },
  { at: 0x1fd9, keeps: "HL", given: { hl: CODE_ENTRY, de: CODE_BODY }, check: both(file("C.CO"), file("AB.DO", "text")) },
  { at: 0x20af, keeps: "", before: put("AB    DO", RAM.FILE_NAME), gives: { zero: false, hl: TEXT_ENTRY, de: TEXT_BODY } },
  { at: 0x20af, keeps: "", before: put("AB    BA", RAM.FILE_NAME), gives: { zero: true } },
  { at: 0x20ec, keeps: "", gives: { hl: FREE_ENTRY } },
  { at: 0x2146, keeps: "", before: poke(CODE_ENTRY + 1, 0, 0x90), check: holds(CODE_ENTRY + 1, 0x09, 0x80) },
  { at: 0x2262, keeps: "", before: poke(TEXT_ENTRY + 1, 0, 0x90), check: holds(TEXT_ENTRY + 1, 0x03, 0x80) },
  { at: 0x2206, keeps: "", before: put("new"), given: TEXT, gives: { hl: TEXT_BODY, de: FREE_ENTRY, carry: false }, check: file("NEW.DO", "") },
  { at: 0x220f, keeps: "", before: put("AB      ", RAM.FILE_NAME), gives: { hl: TEXT_BODY, de: TEXT_ENTRY, carry: true } },
  { at: 0x2239, keeps: "C DE", before: put("NEW   DO", RAM.FILE_NAME), given: { hl: FREE_ENTRY, a: 0x40, de: 0x8281 }, check: reads(FREE_ENTRY, "\x40\x81\x82NEW   DO\0") },
  { at: 0x4c0b, keeps: "HL", before: put("ab.cox"), given: { ...TEXT, e: 5 }, gives: { zero: true }, check: reads(RAM.FILE_NAME, "AB    CO") },
  { at: 0x4c0b, keeps: "HL", before: put("ram:ab"), given: { ...TEXT, e: 6 }, gives: { zero: false }, check: reads(RAM.FILE_NAME, "AB      ") },
  { at: 0x5aa9, keeps: "", before: put("AB.DO"), given: { de: SCRATCH }, gives: { zero: false, hl: TEXT_ENTRY } },
  { at: 0x5aa9, keeps: "", before: put("TELCOM"), given: { de: SCRATCH }, gives: { zero: false, hl: RAM.DIRECTORY + 22 } },
  { at: 0x5aa9, keeps: "", before: put("AB"), given: { de: SCRATCH }, gives: { zero: true } },
  { at: 0x5aa9, keeps: "", before: put("AB.DOC"), given: { de: SCRATCH }, gives: { zero: true } },
  { at: 0x5aab, keeps: "", before: put("C.CO"), given: { de: SCRATCH, a: 5 }, gives: { zero: false, hl: CODE_ENTRY } },
  { at: 0x5ae3, keeps: "A BC F", given: { hl: CODE_ENTRY }, gives: { hl: CODE_BODY, de: CODE_ENTRY + 2 } },
  { at: 0x6b2d, keeps: "", given: { hl: TEXT_BODY }, gives: { hl: TEXT_BODY + 4 } },
  { at: 0x6b61, keeps: "", given: { hl: TEXT_BODY, a: 0x41 }, gives: { hl: TEXT_BODY + 1, carry: false }, check: file("AB.DO", "Atext") },
  { at: 0x6b6d, keeps: "BC HL", given: { hl: TEXT_BODY + 1, bc: 2 }, gives: NO_CARRY, check: both(poke(TEXT_BODY + 1, 0x41, 0x42), file("AB.DO", "tABext")) },
  { at: 0x6b6d, keeps: "BC", given: { hl: TEXT_BODY, bc: 30000 }, gives: CARRY, check: ({ machine }) => expect(fileText(machine, "AB.DO")).toBe("text") },
  { at: 0x6b9f, keeps: "HL", given: { hl: TEXT_BODY + 1, bc: 2 }, check: file("AB.DO", "tt") },
  { at: 0x7eac, keeps: "", check: shows("Ok", `${29382 - 5 - 9} Bytes free`) },

  // The system, and BASIC.
  { at: 0x0fe8, keeps: PAIRS, before: put("z"), given: TEXT, gives: { a: 0x5a } },
  { at: 0x0fe9, keeps: PAIRS, given: { a: 0x7b }, gives: { a: 0x7b } },
  { at: 0x1bb1, keeps: PRINTS, before: poke(RAM.POWER_TIME, 77), check: holds(RAM.POWER_COUNTDOWN, 77) },
  { at: 0x21fa, keeps: "BC D HL", before: put("abc"), given: TEXT, gives: { e: 3 } },
  { at: 0x2540, keeps: "C", before: put("abcdefg"), given: { ...TEXT, de: SCRATCH + 9 }, gives: { hl: SCRATCH + 6, de: SCRATCH + 15, b: 0 }, check: reads(SCRATCH + 9, "abcdef\0") },
  { at: 0x2542, keeps: "C", before: put("a"), given: { ...TEXT, de: SCRATCH + 1, b: 2 }, gives: { hl: SCRATCH + 2, de: SCRATCH + 3, b: 0 }, check: reads(SCRATCH, "aaa\0") },
  { at: 0x3469, keeps: "C", before: put("a"), given: { de: SCRATCH, hl: SCRATCH + 1, b: 2 }, gives: { de: SCRATCH + 2, hl: SCRATCH + 3, b: 0 }, check: reads(SCRATCH, "aaa\0") },
  { at: 0x6bdb, keeps: "", before: put("a"), given: { ...TEXT, de: SCRATCH + 1, bc: 300 }, gives: { hl: SCRATCH + 300, de: SCRATCH + 301, bc: 0 }, check: reads(SCRATCH + 299, "aa\0") },
  { at: 0x4f0a, keeps: "", before: put("abc"), given: { ...TEXT, b: 2 }, check: reads(SCRATCH, "\0\0c") },
  { at: 0x5d53, keeps: "A DE F", emptiesStack: true, before: poke(RAM.CURRENT_LINE, 10, 0), check: holds(RAM.CURRENT_LINE, 255, 255) },
  { at: 0x5d5d, keeps: "A DE F", emptiesStack: true, before: poke(RAM.CURRENT_LINE, 10, 0), check: holds(RAM.CURRENT_LINE, 10, 0) },
  { at: 0x6cd6, keeps: "DE", before: both(typed(0x61), poke(RAM.SOUND_IS_OFF, 1), poke(0xfffc, 1, 1)), check: both(holds(RAM.KEY_COUNT, 0), holds(RAM.SOUND_IS_OFF, 0), holds(0xfffc, 0, 1), shows("Ok")) },
  { at: 0x6ce0, keeps: "A B DE F", before: after(0x52d0), check: both(holds(RAM.MODEM_LATCH, 0), port(0xba, 0xfc, 0xec)) },
  { at: 0x7ec6, keeps: "A", before: poke(RAM.HOOKS + 56, 1, 2, 3, 4), check: holds(RAM.HOOKS + 56, 0xf3, 0x7f, 0xdb, 0x08) },
  { at: 0x7ff3, keeps: ALL },
  { at: 0x0646, keeps: "", before: put("print a"), given: TEXT, gives: { hl: 0xf680 }, check: reads(0xf681, "\xa3 A\0") },
  { at: 0x09c3, keeps: "", before: put("A%\xdd258:"), given: TEXT, gives: { hl: SCRATCH + 6 }, check: holds(CODE_BODY + 9, 2, 0x41, 0, 2, 1) },
];
