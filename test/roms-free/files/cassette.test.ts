import { describe, expect, it } from "vitest";
import { bytesOf } from "../../../basic/tokenizer.js";
import type { Machine } from "../../../emulator/machine/machine.js";
import { basicMachine, enter, press, screen, settle, waitFor } from "../../support/machine.js";
import { readFiles, UNSAVED } from "./model.js";
import { decodeTape, encodeTape, type TapeBlock, TapeDeck } from "./tape-deck.js";

const header = (type: number, name: string, ...words: number[]): TapeBlock => ({
  type,
  body: [
    ...bytesOf(name.padEnd(6)),
    ...[...words, 0, 0, 0, 0, 0].slice(0, 5).flatMap((word) => [word & 0xff, word >> 8]),
  ],
});
const data = (body: Iterable<number>): TapeBlock => ({ type: 0x8d, body: [...body] });
const text = (content: string): TapeBlock => data(bytesOf(content.padEnd(256, "\x1a")));

/** `10 PRINT 1` at 8001h. */
const LINE = [0x09, 0x80, 0x0a, 0x00, 0xa3, 0x20, 0x31, 0x00];
const PROGRAM = [header(0xd3, "PROG", 0, LINE.length), data(LINE)];
const LISTING = [header(0x9c, "LIST"), text("20 PRINT 2\r\n")];
/** At 60000: MVI A,'*'; RST 4; RET. */
const CODE = [header(0xd0, "CODE", 60000, 4, 60000), data([0x3e, 0x2a, 0xe7, 0xc9])];

function withTape(tape: number[]): Machine {
  const machine = basicMachine();
  machine.board.peripherals.cassette = new TapeDeck(tape);
  return machine;
}

function recorded(...lines: string[]): number[] {
  const tape: number[] = [];
  enter(withTape(tape), ...lines);
  return tape;
}

describe("recording", () => {
  it.each([
    [["10 PRINT 1", 'CSAVE"prog"'], PROGRAM],
    [["10 PRINT 1", 'SAVE"CAS:PROG"'], PROGRAM],
    [["10 PRINT 1", 'CSAVE"CAS:PROG"'], PROGRAM],
    [["20 PRINT 2", 'CSAVE"LIST",A'], LISTING],
    [
      ["CLEAR 9,60000:POKE 60000,62:POKE 60001,42:POKE 60002,231:POKE 60003,201", 'CSAVEM"CODE",60000,60003,60000'],
      CODE,
    ],
    [
      ['OPEN"CAS:T"FOR OUTPUT AS 1:?#1,STRING$(200,65):?#1,STRING$(60,66):CLOSE'],
      [header(0x9c, "T"), text(`${"A".repeat(200)}\r\n${"B".repeat(54)}`), text("BBBBBB\r\n")],
    ],
  ])("%j", (lines, blocks) => {
    expect(decodeTape(recorded(...lines))).toEqual(blocks);
  });
});

describe("playing", () => {
  it.each([0.8, 1, 1.2])("finds a program among other files on a tape of %d times the length", (stretch) => {
    const machine = withTape(encodeTape([...CODE, ...LISTING, ...PROGRAM], stretch));
    expect(enter(machine, 'CLOAD"PROG",R').slice(2)).toEqual(["Skip :CODE", "Skip :LIST", "Found:PROG", " 1", "Ok"]);
    expect((machine.board.peripherals.cassette as TapeDeck).motorIsOn).toBe(false);
  });

  it("takes the first program when no name is given, and says nothing in a running one", () => {
    const machine = withTape(encodeTape([...CODE, ...LISTING]));
    expect(enter(machine, '1 RUN"CAS:"', "CLS:RUN")).toEqual([" 2", "Ok"]);
  });

  it("reads items without spoiling the rest of their block", () => {
    const machine = withTape(encodeTape([header(0x9c, "T"), text(" a,b\r\n12\r\n")]));
    const program = '1 OPEN"CAS:"FOR INPUT AS 1:INPUT#1,A$,B$,C:PRINT A$;B$;C;EOF(1)';
    expect(enter(machine, program, "CLS:RUN")).toEqual(["ab 12 -1", "Ok"]);
  });

  it("merges text and refuses to merge a tokenized program", () => {
    const machine = withTape(encodeTape([...LISTING, ...PROGRAM]));
    expect(enter(machine, "5 END", 'MERGE"CAS:"', 'MERGE"CAS:"')).toContain("?FC Error");
    expect(readFiles(machine.memory)[UNSAVED]).toBe("5 END\r\n20 PRINT 2\r\n");
  });

  it("loads machine code without running it", () => {
    const machine = withTape(encodeTape(CODE));
    expect(enter(machine, "CLS:CLEAR 9,60000:CLOADM").slice(-2)).toEqual(["Exe: 60000", "Ok"]);
    expect([...machine.memory.subarray(60000, 60004)]).toEqual(CODE[1].body);
  });

  it("runs machine code, but not below HIMEM", () => {
    const machine = withTape(encodeTape([...CODE, ...CODE]));
    expect(enter(machine, "CLOADM")).toContain("?OM Error");
    const shown = enter(machine, 'CLS:CLEAR 9,60000:RUNM"CAS:CODE"');
    expect(shown).toEqual(["Found:CODE", "Top: 60000", "End: 60003", "Exe: 60000*", "Ok"]);
  });

  it.each([
    ["10 PRINT 1", []],
    ["10 PRINT 2", ["Verify failed"]],
    ["10 PRINT 11", ["Verify failed"]],
  ])("CLOAD? compares the tape with %s", (line, verdict) => {
    expect(enter(withTape(encodeTape(PROGRAM)), line, "CLS:CLOAD?")).toEqual(["Found:PROG", ...verdict, "Ok"]);
  });

  it("keeps nothing of a program whose checksum is wrong, and leaves the files whole", () => {
    const tape = encodeTape(PROGRAM);
    const bitOfLine = tape.length - 2 * 9 * 22 + 3;
    tape[bitOfLine] = 512;
    const machine = withTape(tape);
    expect(enter(machine, "1 END", 'SAVE"A",A', "CLOAD")).toContain("?IO Error");
    expect(readFiles(machine.memory)).toMatchObject({ [UNSAVED]: "", "A.DO": "1 END\r\n" });
  });

  it("gives IO when another header stands where the data should", () => {
    const machine = withTape(encodeTape([PROGRAM[0], ...PROGRAM]));
    expect(enter(machine, "CLS:CLOAD")).toEqual(["Found:PROG", "?IO Error", "Ok"]);
  });

  it("gives up with IO on BREAK when the tape stops in mid-leader", () => {
    const machine = withTape(encodeTape(PROGRAM).slice(0, 2 * 8 * 100));
    press(machine, "CLS:CLOAD{ENTER}");
    machine.run(2_000_000);
    press(machine, "{BREAK}");
    settle(machine);
    expect(screen(machine)).toContain("?IO Error");
  });

  it("gives up with IO on BREAK when the tape stops in mid-block", () => {
    const machine = withTape(encodeTape(PROGRAM).slice(0, -2 * 9 * 25));
    press(machine, "CLOAD{ENTER}");
    waitFor(machine, "the end of the tape", () => screen(machine).includes("Found:PROG"));
    machine.run(10_000_000);
    press(machine, "{BREAK}");
    settle(machine);
    expect(screen(machine)).toContain("?IO Error");
    expect(readFiles(machine.memory)[UNSAVED]).toBe("");
  });
});

it.each([0, 255, 256, 600])("reads back its own recording of a data file of %d bytes", (size) => {
  const byte = "CHR$(32+I MOD 90)";
  const tape = recorded(`OPEN"CAS:D"FOR OUTPUT AS 1:FOR I=0 TO ${size}:?#1,LEFT$(${byte},SGN(I));:NEXT:CLOSE`);
  const reader = [
    '1 OPEN"CAS:D"FOR INPUT AS 1',
    `2 IF NOT EOF(1)THEN I=I+1:IF INPUT$(1,1)=${byte}THEN 2`,
    "3 ?I;EOF(1)",
  ];
  expect(enter(withTape(tape), ...reader, "CLS:RUN")).toEqual([` ${size} -1`, "Ok"]);
});

it("gives up recording with IO on BREAK, and stops the motor", () => {
  const tape: number[] = [];
  const machine = withTape(tape);
  press(machine, 'CLS:CSAVEM"BIG",0,9999{ENTER}');
  waitFor(machine, "the data block", () => tape.length > 20_000);
  press(machine, "{BREAK}");
  settle(machine);
  expect(screen(machine)).toContain("?IO Error");
  expect([tape.length < 30_000, (machine.board.peripherals.cassette as TapeDeck).motorIsOn]).toEqual([true, false]);
});

it("leaves a motor that MOTOR ON started running after an error", () => {
  const machine = withTape([]);
  const deck = machine.board.peripherals.cassette as TapeDeck;
  enter(machine, "MOTOR ON:ERROR 5");
  expect(deck.motorIsOn).toBe(true);
  enter(machine, "MOTOR OFF");
  expect(deck.motorIsOn).toBe(false);
});
