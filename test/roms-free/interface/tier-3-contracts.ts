/** As contracts.ts, for the third tier and for what its programs rely on in the first two. */
import { expect } from "vitest";
import { codes } from "../applications/support.js";
import { CALLER, CODE_BODY, type Contract, SCRATCH, TEXT_BODY } from "./bench.js";
import {
  after,
  arrives,
  both,
  CODE_ENTRY,
  cursorAt,
  dot,
  FREE_ENTRY,
  file,
  holds,
  KEY_TABLE,
  labelRow,
  labelsOn,
  masks,
  NO_CARRY,
  opened,
  poke,
  printed,
  put,
  RAM,
  reads,
  type Step,
  shows,
  TEXT,
  TEXT_ENTRY,
  typed,
} from "./steps.js";

const TARGET = SCRATCH + 100;
const COPY = { hl: SCRATCH, de: TARGET };
const COPY_BACK = { de: SCRATCH, hl: TARGET };
const LINES = "one two\r\nThree FOUR\r\nfi\rve\x1a";
const COMMANDS = "FIND\x34\x12SORT\x78\x56\xff";
/** Two lines with wrong links. */
const PROGRAM = "\x01\x00\x0a\x00\x80\x00\x01\x00\x14\x00AB\x00\x00\x00";
const DRIVER_2 = { hl: 0x7643 + 4 };
const F1_TEXT = RAM.FUNCTION_KEYS;

const named = (name: string): Step => put(name, RAM.FILE_NAME);
const source = put("abcdef");
const lines = (word: string): Step => both(put(word), put(LINES, TARGET));
const commands = (line: string): Step => both(put(line), put(COMMANDS, TARGET));
const terminalMode = poke(RAM.CONSOLE_MODE, 0x40);
const driver2 = both(after(0x765c), after(0x753b, DRIVER_2));
const dots = (...points: number[]): Step => both(...points.map((de) => after(0x744c, { de })));
const line = (plotter: number): Step => poke(RAM.LINE_PLOTTER, plotter & 0xff, plotter >> 8);
const opening = (mode: number, a = 1) => ({ a, d: 0xf8, e: mode, hl: SCRATCH });
const open = (mode: number): Step => both(named("AB      "), after(0x4d12, opening(mode)));
const print = (a: number): Step => after(0x0020, { a });
const noneChosen = holds(RAM.CHOSEN_FILE, 0, 0);
const keyText = (key: number, text: string): Step => reads(F1_TEXT + 16 * (key - 1), text.padEnd(16, "\0"));
const chosenBlock =
  (mode: number): Step =>
  ({ machine }) =>
    expect(machine.memory[machine.readWord(RAM.CHOSEN_FILE)]).toBe(mode);
const gives =
  (address: number, results: object): Step =>
  (bench) =>
    expect(bench.call(address, {})).toMatchObject(results);
/** Makes P.BA as disk clients do, below the unsaved program. */
const savedProgram = both(
  after(0x6b6d, { hl: 0x8001, bc: PROGRAM.length }),
  poke(0x8001, ...codes(PROGRAM)),
  named("P     BA"),
  after(0x2239, { hl: FREE_ENTRY, a: 0x80, de: 0x8000 }),
  after(0x2146),
);

// biome-ignore format: a table
export const TIER_3_CONTRACTS: Contract[] = [
  // The screen.
  { at: 0x001e, gives: { a: 0x20 }, check: cursorAt(1, 1) },
  { at: 0x4bb8, check: cursorAt(1, 0) },
  { at: 0x4bb8, before: print(0x41), check: cursorAt(2, 0) },
  { at: 0x25cd, before: both(print(0x41), put("no. ")), given: { ...TEXT, de: 40000 }, check: shows("Ok", "A", "no. 40000") },
  { at: 0x39d4, given: { hl: 0 }, check: both(shows("Ok", "0"), reads(RAM.NUMBER_TEXT, "     0\0")) },
  { at: 0x4548, before: poke(RAM.OUTPUT_TO_PRINTER, 1), check: both(shows(), dot(1, 1, false), printed("")) },
  { at: 0x4441, given: { a: 7 }, check: holds(RAM.SCROLL_LOCKED, 7) },
  { at: 0x4586, given: { hl: 0x0101 }, gives: { hl: 0xfe00 } },
  { at: 0x4586, given: { hl: 0x2808 }, gives: { hl: 0xff3f } },
  { at: 0x45f0, before: poke(RAM.PREVIOUS_SCREEN + 280, 0), check: holds(RAM.PREVIOUS_SCREEN + 280, 0) },
  { at: 0x45f0, before: terminalMode, check: reads(RAM.PREVIOUS_SCREEN + 280, "Ok ") },
  { at: 0x424e, before: both(dots(0x0008, 0x050f), after(0x4249)), check: holds(RAM.CURSOR_CELL, 1, 0, 0, 0, 0, 128) },
  { at: 0x424e, before: both(dots(0x0008), after(0x4249), after(0x531a)), check: both(holds(RAM.CURSOR_CELL, 1, 0, 0, 0, 0, 0), dot(1, 8, false)) },
  { at: 0x424e, before: poke(RAM.CURSOR_CELL, 9), check: holds(RAM.CURSOR_CELL, 9) },
  { at: 0x1cd9, before: line(0x744c), given: { de: 0xef3f, hl: 0xed3d }, check: both(dot(239, 63, true), dot(238, 62, true), dot(237, 61, true)) },
  { at: 0x1cd9, before: both(dots(0x6420, 0x6520), line(0x744d)), given: { de: 0x6420, hl: 0x6420 }, check: both(dot(100, 32, false), dot(101, 32, true)) },
  { at: 0x74f5, before: both(dots(0x6708, 0x690a), driver2), given: { ...TEXT, b: 0x43, e: 3 }, gives: { hl: SCRATCH + 3 }, check: holds(SCRATCH, 1, 0, 4, 0) },
  { at: 0x74f5, before: both(source, driver2), given: { ...TEXT, b: 0, e: 0 }, gives: TEXT, check: reads(SCRATCH, "a") },
  { at: 0x74f6, before: both(source, driver2), given: { ...TEXT, b: 0xc2, e: 1 }, gives: { hl: SCRATCH + 1 }, check: both(dot(102, 24, true), dot(103, 25, false), masks(0b101)) },
  { at: 0x74f6, before: both(source, driver2), given: { ...TEXT, b: 0xc2, e: 0 }, gives: TEXT, check: dot(102, 24, false) },
  { at: 0x74f6, before: both(source, driver2), given: { ...TEXT, b: 0xc2, e: 3 }, gives: { hl: SCRATCH + 3 }, check: both(dot(103, 25, true), dot(104, 24, true), dot(105, 26, false)) },
  { at: 0x7498, before: driver2, given: { ...TEXT, a: 0x81, d: 0x31 }, check: both(holds(SCRATCH, 0x81), dot(149, 7, true), dot(100, 0, false), masks(0b001)) },
  // The cell in column 9 lies in two drivers.
  { at: 0x7432, before: both(dots(0x3028, 0x352f), source, after(0x7440, { de: 0x0906 }), after(0x765c)), given: { ...TEXT, d: 0 }, check: both(holds(SCRATCH, 1, 0, 0, 0, 0, 128, 0), masks(0b001)) },
  { at: 0x7432, before: both(dots(0x3129), poke(SCRATCH, 1, 0, 0, 0, 0, 128, 255), after(0x7440, { de: 0x0906 }), after(0x765c)), given: { ...TEXT, d: 1 }, check: both(dot(48, 40, true), dot(49, 41, false), dot(53, 47, true), dot(54, 47, false), holds(SCRATCH, 1, 0, 0, 0, 0, 128)) },

  // The keyboard and the function keys.
  { at: 0x12cb, before: both(terminalMode, typed("F1")), gives: { a: 0xf8, carry: true } },
  { at: 0x12cb, before: both(terminalMode, typed("F8")), gives: { a: 0xff, carry: true } },
  { at: 0x12cb, before: both(terminalMode, typed(0xf8)), gives: { a: 0xf8, carry: false } },
  { at: 0x12cb, before: both(poke(RAM.CONSOLE_MODE, 0x80), typed("F8")), gives: { a: 0, carry: false } },
  { at: 0x12cb, before: both(typed("F2", 0x78), after(0x12cb), poke(RAM.KEY_TEXT_PENDING, 0)), gives: { a: 0x78 } },
  { at: 0x4641, before: typed(0x61, 13), gives: { hl: 0xf684, b: 2, carry: false }, check: shows("Ok", " a") },
  { at: 0x463e, before: typed(13), gives: { b: 1 } },
  { at: 0x4644, before: typed(0x61, 0x62, 3), gives: { b: 1, carry: true } },
  { at: 0x5a79, before: labelsOn, check: shows("Ok") },
  { at: 0x5a7c, before: both(labelsOn, put(KEY_TABLE)), given: TEXT, check: labelRow(`one${" ".repeat(32)}eigh`) },
  { at: 0x556b, before: both(labelsOn, put("Yes!No! ")), given: { ...TEXT, a: 0x80, de: F1_TEXT }, check: both(keyText(1, "Yes!"), keyText(2, 'Load "'), reads(0xff18, "Yes!")) },
  { at: 0x556b, before: put("Yes!No! "), given: { ...TEXT, a: 0, de: F1_TEXT }, check: both(keyText(1, "No! "), shows("Ok")) },
  { at: 0x5544, check: keyText(4, "Full") },
  { at: 0x5544, before: poke(RAM.FULL_DUPLEX, 0), check: keyText(4, "Half") },
  { at: 0x5556, check: keyText(5, "    ") },
  { at: 0x5556, before: poke(RAM.PRINTER_ECHO, 1), check: keyText(5, "Echo") },
  { at: 0x5562, check: keyText(6, "    ") },
  { at: 0x5562, before: poke(RAM.XOFF_RECEIVED, 1), check: keyText(6, "Wait") },

  // The printer, the serial port and the clock.
  { at: 0x4ba5, before: poke(RAM.PRINTER_COLUMN, 7), gives: { a: 0 }, check: holds(RAM.PRINTER_COLUMN, 0) },
  { at: 0x1470, given: { a: 0x41 }, check: holds(RAM.PRINTER_BYTE, 0x41) },
  { at: 0x6f39, before: both(opened("88N1E"), arrives("ab\x13")), check: both(holds(RAM.XOFF_RECEIVED, 0), arrives("c"), gives(0x6d6d, { a: 1 }), gives(0x6d7e, { a: 0x63, zero: true })) },
  { at: 0x19a0, before: poke(RAM.CLOCK_DIGITS + 2, 9, 9, 9, 9), check: holds(RAM.CLOCK_DIGITS + 2, 0, 0, 0, 0) },

  // Names and the directory.
  { at: 0x4c0f, before: put('"ab    .do'), given: TEXT, gives: { hl: SCRATCH + 10, zero: true }, check: reads(RAM.FILE_NAME, "AB    DO") },
  { at: 0x4c0f, before: put('"c.co",'), given: TEXT, gives: { hl: SCRATCH + 6 }, check: reads(RAM.FILE_NAME, "C     CO") },
  { at: 0x25ec, before: named("ABCDEFDO"), check: reads(RAM.FILE_NAME, "      DO") },
  { at: 0x224c, before: both(named("ONE   BA"), after(0x224c), put("new"), after(0x2206, TEXT)), check: both(reads(RAM.FILE_NAME, "ONE   BA"), after(0x224c), reads(RAM.FILE_NAME, "NEW   DO")) },
  { at: 0x59ad, before: put("ABCDEFDO"), given: COPY_BACK, check: reads(TARGET, "ABCDEF.DO\0") },
  { at: 0x59ad, before: put("A B   CO"), given: COPY_BACK, check: reads(TARGET, "A B.CO\0") },
  { at: 0x5ab1, before: put("C.CO", RAM.SOUGHT_NAME), gives: { zero: false, hl: CODE_ENTRY } },
  { at: 0x5ab1, before: put("C.DO", RAM.SOUGHT_NAME), gives: { zero: true } },
  { at: 0x20af, before: named("C     CO"), gives: { zero: false, a: 0xa0 } },
  { at: 0x20a9, before: named("C     BA"), given: { b: 0x43, c: 0x4f }, gives: { zero: false, a: 0xa0, hl: CODE_ENTRY, de: CODE_BODY } },
  { at: 0x2089, before: named("C       "), gives: { zero: false, a: 0xa0, hl: CODE_ENTRY, de: CODE_BODY } },
  { at: 0x2089, before: named("AB    DO"), gives: { zero: true }, check: reads(RAM.FILE_NAME, "AB    CO") },
  { at: 0x20a0, before: named("AB    CO"), gives: { zero: false, a: 0xc0, hl: TEXT_ENTRY, de: TEXT_BODY } },
  { at: 0x208f, before: named("AB      "), gives: { zero: false, a: 0xc0, hl: TEXT_ENTRY, de: TEXT_BODY } },
  { at: 0x208f, before: named("C     DO"), gives: { zero: true } },
  { at: 0x20e4, gives: { hl: FREE_ENTRY } },
  { at: 0x20d5, given: { hl: 0xf957 }, gives: { hl: RAM.DIRECTORY, a: 0xb0, zero: false } },
  { at: 0x20d5, given: { hl: RAM.PASTE_ENTRY }, gives: { hl: TEXT_ENTRY, a: 0xc0, zero: false } },
  { at: 0x20d5, given: { hl: CODE_ENTRY }, gives: { hl: 0xfa8b, zero: true } },
  { at: 0x1f42, check: shows("Ok", "AB    .DO   C     .CO") },
  { at: 0x5970, given: { c: 0xb0, l: 2 }, gives: { l: 7 }, check: shows("Ok", `${" ".repeat(21)}BASIC     TEXT`, " TELCOM    ADDRSS    SCHEDL") },
  { at: 0x5970, given: { c: 0xa0, l: 23 }, gives: { l: 24 }, check: reads(0xfe00 + 6 * 40 + 31, "C.CO ") },
  { at: 0x5970, given: { c: 0x80, l: 0 }, gives: { l: 0 }, check: shows("Ok") },

  // The bodies of files.
  { at: 0x6b2d, given: { hl: TEXT_BODY + 4 }, gives: { hl: TEXT_BODY + 4 }, check: holds(RAM.TEXT_END, 0x07, 0x80) },
  { at: 0x6b6d, given: { hl: TEXT_BODY, bc: 1 }, gives: { de: TEXT_BODY, carry: false } },
  { at: 0x6b6d, given: { hl: TEXT_BODY, bc: 300 }, gives: { de: TEXT_BODY + 299, carry: false } },
  { at: 0x6b6d, given: { hl: TEXT_BODY, bc: 0 }, gives: NO_CARRY, check: file("AB.DO", "text") },
  { at: 0x219d, before: put(PROGRAM), given: { ...TEXT, a: 0 }, gives: { hl: SCRATCH + PROGRAM.length } },
  { at: 0x219d, given: { ...TEXT, a: 0 }, gives: { hl: SCRATCH + 2 } },
  { at: 0x219d, given: { hl: TEXT_BODY, a: 1 }, gives: { hl: TEXT_BODY + 5 } },
  { at: 0x219d, given: { hl: CODE_BODY, a: 2 }, gives: { hl: CODE_BODY + 9 } },
  { at: 0x05f3, before: put(PROGRAM), given: TEXT, gives: { hl: SCRATCH + 14 }, check: both(holds(SCRATCH, 6, 0xd0), holds(SCRATCH + 6, 13, 0xd0)) },
  { at: 0x05f4, before: put(PROGRAM), given: { de: SCRATCH }, gives: { hl: SCRATCH + 14 }, check: holds(SCRATCH, 6, 0xd0) },
  { at: 0x05f4, given: { de: SCRATCH }, gives: { hl: SCRATCH + 1 } },
  { at: 0x2017, before: both(savedProgram, poke(RAM.PROGRAM_START, 0x10, 0x80)), given: { hl: FREE_ENTRY, de: 0x8001 }, check: both(file("P.BA"), file("AB.DO", "text"), holds(RAM.PROGRAM_START, 1, 0x80)) },
  { at: 0x2017, before: both(savedProgram, poke(RAM.PROGRAM_ENTRY, FREE_ENTRY & 0xff)), given: { hl: FREE_ENTRY, de: 0x8001 }, check: holds(RAM.PROGRAM_ENTRY, RAM.UNSAVED_ENTRY & 0xff) },

  // File blocks.
  { at: 0x4d12, before: named("AB      "), given: opening(1), check: both(chosenBlock(1), print(0x41), shows("Ok", "A")) },
  { at: 0x4d12, before: named("AB    DO"), given: opening(2), check: both(print(0x41), after(0x4e27), file("AB.DO", "A")) },
  { at: 0x4d12, before: named("AB      "), given: opening(8), check: both(print(0x41), after(0x4e27), file("AB.DO", "textA")) },
  { at: 0x4d12, before: named("NEW     "), given: opening(8, 0), check: both(print(0x41), after(0x4e27), file("NEW.DO", "A")) },
  { at: 0x4d12, before: named("AB    DO"), given: { ...opening(2), d: 0xff }, check: both(print(0x41), after(0x4e27), shows("Ok", "A"), file("AB.DO", "text")) },
  { at: 0x4cbf, before: both(open(2), poke(RAM.CHOSEN_FILE, 0, 0), print(0x41)), given: { a: 1 }, check: both(print(0x42), after(0x4e27), file("AB.DO", "B"), shows("Ok", "A")) },
  { at: 0x4e7a, before: open(1), gives: { a: 0x74, carry: false } },
  { at: 0x4e7a, before: both(open(1), ...Array(4).fill(after(0x4e7a))), gives: { a: 0x1a, carry: true }, check: gives(0x4e7a, { a: 0x1a, carry: true }) },
  { at: 0x4d38, before: both(open(2), print(0x41)), given: { a: 1 }, check: both(noneChosen, file("AB.DO", "A")) },
  { at: 0x4d38, given: { a: 1 }, check: noneChosen },
  ...[0x4e22, 0x4e27, 0x4e28].map((at) => ({ at, before: both(open(2), print(0x41)), check: both(noneChosen, file("AB.DO", "A")) })),
  { at: 0x7f2b, emptiesStack: true, before: both(open(2), print(0x41)), given: { a: 15 }, check: both(holds(RAM.MAX_FILES, 15), file("AB.DO", "A"), after(0x4d12, opening(1, 15)), chosenBlock(1)) },
  { at: 0x7f2b, emptiesStack: true, given: { a: 0 }, check: holds(RAM.MAX_FILES, 0) },

  // Texts.
  { at: 0x65c3, before: both(source, poke(TARGET + 6, 9, 9)), given: COPY, gives: { de: TARGET + 7, a: 0, zero: true }, check: reads(TARGET, "abcdef\0\t") },
  { at: 0x65c3, given: COPY, gives: { de: TARGET + 1, a: 0, zero: true } },
  { at: 0x5a6d, before: both(source, put("abd", TARGET)), given: { ...COPY, c: 2 }, gives: { zero: true, carry: false } },
  { at: 0x5a6d, before: both(source, put("abd", TARGET)), given: { ...COPY, c: 3 }, gives: { zero: false, carry: false } },
  { at: 0x5a6d, before: both(source, put("ab", TARGET)), given: { ...COPY, c: 9 }, gives: { zero: false, carry: true } },
  { at: 0x5a6d, before: both(put("a\0x"), put("a\0y", TARGET)), given: { ...COPY, c: 9 }, gives: { zero: true, carry: false } },
  { at: 0x5c3f, before: lines("fOur"), given: COPY, gives: { carry: true, bc: TARGET + 15, de: TARGET + 9 } },
  { at: 0x5c3f, before: lines("TWO"), given: { ...TEXT, de: TARGET + 2 }, gives: { carry: true, bc: TARGET + 4, de: TARGET + 2 } },
  { at: 0x5c3f, before: lines("ve"), given: COPY, gives: { carry: true, bc: TARGET + 24, de: TARGET + 21 } },
  { at: 0x5c3f, before: lines("vex"), given: COPY, gives: NO_CARRY },
  { at: 0x5c74, before: lines(""), given: { de: TARGET }, gives: { a: 0x6f, de: TARGET + 1, zero: false } },
  { at: 0x5c74, before: lines(""), given: { de: TARGET + 7 }, gives: { a: 10, de: TARGET + 9, zero: true } },
  { at: 0x5c74, before: lines(""), given: { de: TARGET + 8 }, gives: { a: 10, de: TARGET + 9, zero: false } },
  { at: 0x5c74, before: lines(""), given: { de: TARGET + 23 }, gives: { de: TARGET + 24, zero: false } },
  { at: 0x5c6d, before: put("a\r\r\nb"), given: { de: SCRATCH }, gives: { de: SCRATCH + 4 } },
  { at: 0x5d46, before: put("  a"), given: TEXT, gives: { a: 0x20, hl: SCRATCH + 1, zero: true } },
  { at: 0x5d46, before: source, given: TEXT, gives: { a: 0x61, hl: SCRATCH, zero: false } },
  { at: 0x5db1, before: both(put("  a"), poke(RAM.BOOK_TEXT, 0x34, 0x12), typed(0x61, 13), after(0x4644), after(0x5a15), after(0x5aa9, { de: SCRATCH })), given: TEXT, gives: { hl: SCRATCH + 1, de: 0x1234 } },
  { at: 0x5db1, before: source, given: TEXT, gives: TEXT },
  { at: 0x6ca7, before: commands("find"), given: COPY, leaves: 0x1234, gives: { hl: SCRATCH + 4, zero: false } },
  { at: 0x6ca7, before: commands("  sOrted"), given: COPY, leaves: 0x5678, gives: { hl: SCRATCH + 6, zero: false } },
  { at: 0x6ca7, before: commands("  Fin"), given: COPY, gives: { hl: SCRATCH + 2, zero: true } },

  // Memory.
  { at: 0x5a62, before: source, given: { ...COPY_BACK, a: 1 }, gives: { a: 0, de: SCRATCH + 1, hl: TARGET + 1 }, check: reads(TARGET, "a\0") },
  { at: 0x5a62, given: { ...COPY_BACK, a: 0 }, gives: { de: SCRATCH + 256, hl: TARGET + 256 } },
  { at: 0x2edd, before: source, given: { ...COPY, c: 2 }, gives: { c: 0, hl: SCRATCH + 2, de: TARGET + 2 }, check: reads(TARGET, "ab\0") },
  { at: 0x346c, before: source, given: { ...COPY_BACK, b: 3 }, gives: { b: 0, de: SCRATCH + 2, hl: TARGET + 3 }, check: reads(TARGET, "\0ab\0") },
  { at: 0x346c, before: source, given: { ...COPY_BACK, b: 1 }, gives: { b: 0, de: SCRATCH, hl: TARGET + 1 }, check: holds(TARGET, 0, 0) },
  { at: 0x346c, given: { ...COPY_BACK, b: 0 }, gives: { b: 0, de: SCRATCH + 255, hl: TARGET + 256 } },
  { at: 0x2ee8, before: source, given: { hl: SCRATCH + 4, de: SCRATCH + 5, c: 4 }, gives: { c: 0, hl: SCRATCH, de: SCRATCH + 1 }, check: reads(SCRATCH, "abbcdf") },
  { at: 0x2ee8, before: source, given: { hl: SCRATCH + 4, de: SCRATCH + 5, c: 1 }, gives: { c: 0, hl: SCRATCH + 3, de: SCRATCH + 4 }, check: reads(SCRATCH, "abcdef") },
  { at: 0x6be6, before: source, given: { hl: SCRATCH + 3, de: SCRATCH + 4, bc: 3 }, gives: { bc: 0, hl: SCRATCH, de: SCRATCH + 1 }, check: reads(SCRATCH, "abbcdf") },
  { at: 0x6be6, before: source, given: { ...COPY, bc: 0 }, gives: { ...COPY, bc: 0 }, check: holds(TARGET, 0) },
  { at: 0x4f0b, given: { ...TEXT, a: 7, b: 1 }, gives: { hl: SCRATCH + 1, b: 0 }, check: holds(SCRATCH, 7, 0) },
  { at: 0x4f0b, given: { ...TEXT, a: 7, b: 0 }, gives: { hl: SCRATCH + 256, b: 0 }, check: holds(SCRATCH + 255, 7, 0) },
  { at: 0x6366, before: put("abc", SCRATCH + 255), given: { ...TEXT, bc: 257 }, gives: { hl: SCRATCH + 257, bc: 0 }, check: reads(SCRATCH + 255, "\0\0c") },
  { at: 0x6366, before: source, given: { ...TEXT, bc: 0 }, gives: { ...TEXT, bc: 0 }, check: reads(SCRATCH, "a") },
  { at: 0x3450, before: source, given: TEXT, gives: { de: 0x6261, bc: 0x6463, hl: SCRATCH + 4 } },
  { at: 0x3457, given: { hl: 0x12ff }, gives: { hl: 0x1300 } },

  // The stack.
  { at: 0x2c62 },
  { at: 0x5dbc },
  { at: 0x008e },
  { at: 0x14ed, pushed: [0x1122, 0x3344, 0x5566, 0x7741], gives: { hl: 0x1122, de: 0x3344, bc: 0x5566, a: 0x77, zero: true, carry: true } },
  { at: 0x14ee, pushed: [0x1122, 0x3344, 0x5566], gives: { hl: 0x1122, de: 0x3344, bc: 0x5566 } },
  { at: 0x14f0, pushed: [0x1122], gives: { hl: 0x1122 } },
  { at: 0x26c8, pushed: [0x7741], gives: { a: 0x77, zero: true, carry: true } },
  { at: 0x31e9, given: { hl: 0x1234 }, leaves: 0x1234, gives: { hl: CALLER + 3 } },

  // Numbers and statements.
  { at: 0x08eb, before: put(" 6 5529 ,"), given: TEXT, gives: { de: 65529, hl: SCRATCH + 8, a: 0x2c, zero: false } },
  { at: 0x08eb, before: put(" :"), given: TEXT, gives: { de: 0, hl: SCRATCH + 1, a: 0x3a, zero: true } },
  { at: 0x08ec, before: put("107"), given: TEXT, gives: { de: 7, hl: SCRATCH + 3, a: 0, zero: true } },
  { at: 0x112e, before: put("255:"), given: TEXT, gives: { a: 255, de: 255, hl: SCRATCH + 3, zero: true } },
  { at: 0x112e, before: put(" 2\xd23,"), given: TEXT, gives: { a: 6, de: 6, hl: SCRATCH + 4, zero: false } },
  { at: 0x39d8, given: { hl: 65535 }, gives: { hl: 0xfbe8 }, check: reads(0xfbe8, " 65535\0") },
  { at: 0x39d8, before: after(0x39d8, { hl: 12345 }), given: { hl: 0 }, gives: { hl: 0xfbec }, check: reads(0xfbe8, "     0\0") },
  { at: 0x39d8, given: { hl: 10000 }, check: reads(0xfbe8, " 10000\0") },
  { at: 0x36f8, given: { de: 3, hl: 5 }, gives: { hl: 0xfffe } },
  { at: 0x36f8, given: { de: 0xfffd, hl: 5 }, gives: { hl: 0xfff8 } },
  { at: 0x3725, given: { de: 0xffff, hl: 0x7fff }, gives: { hl: 0x8001 } },
  { at: 0x3725, given: { de: 1280, hl: 0 }, gives: { hl: 0 } },
  { at: 0x377e, given: { de: 32767, hl: 1280 }, gives: { hl: 25, de: 2 * 767 }, check: gives(0x3501, { hl: 25 }) },
  { at: 0x377e, given: { de: 127, hl: 128 }, gives: { hl: 0, de: 254 } },
  { at: 0x377e, given: { de: 0xfff9, hl: 2 }, gives: { hl: 0xfffd, de: 2 } },
  { at: 0x37df, given: { de: 0xfff9, hl: 4 }, gives: { hl: 0xfffd } },
  { at: 0x3501, before: both(poke(RAM.VALUE_TYPE, 8), poke(RAM.VALUE, 0x43, 0x12, 0x39, 0, 0, 0, 0, 0)), gives: { hl: 123 } },
  { at: 0x1a78, before: put('"ab.ba":'), given: { ...TEXT, f: 0 }, gives: { hl: SCRATCH + 7 }, check: reads(RAM.IPL_NAME, "ab.ba\r\0") },
  { at: 0x1a96, before: put("A\r", RAM.IPL_NAME), check: holds(RAM.IPL_NAME, 0) },
];
