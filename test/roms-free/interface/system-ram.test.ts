import { describe, expect, it } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { INTERRUPT } from "../../../emulator/cpu/state.js";
import type { Machine } from "../../../emulator/machine/machine.js";
import { basicMachine, enter, menuMachine, press, screen, settle, showsMenu, waitFor } from "../../support/machine.js";
import { peek } from "../../support/routine.js";
import { secondsToTStates } from "../../support/time.js";
import { FarEnd } from "../applications/far-end.js";
import { attachPrinter, codes, machineWith, prose, restart, type } from "../applications/support.js";

const hex = (address: number): string => `${address.toString(16).toUpperCase()}h`;
const words = (...values: number[]): number[] => values.flatMap((value) => [value & 0xff, value >> 8]);
const zeros = (count: number): number[] => Array(count).fill(0);
const DEFAULT_KEYS = ["Files\r", 'Load "', 'Save "', "Run\r", "List\r", "", "", "Menu\r"].flatMap((text) =>
  codes(text.padEnd(16, "\0")),
);

type Values = [address: number, bytes: number[]][];

// biome-ignore format: a table
const COLD: Values = [
  [0x8000, [0, 0, 0, 0x1a]], [0xf5f0, words(0x8a4d, 0, 0xf5f0)], [0xf5f6, [201]], [0xf5f9, [0xfb, 201]],
  [0xf5fc, [201]], [0xf5ff, [201]], [0xf602, [195]], [0xf624, [0xf3, 0x3e, 1, 0xd3, 0xe8, 0xc7, 0, 1]],
  [0xf63b, [8, 40, 0, 0]], [0xf648, [0, 80, 0x38, 0x30, 0]], [0xf64e, zeros(3)], [0xf657, [100, 255, 0, 0]],
  [0xf65b, codes("M7I1E")], [0xf674, [0, 0]], [0xf67a, words(0xffff, 0x8001)], [0xf80a, DEFAULT_KEYS],
  [0xf88c, [0, 0]], [0xf931, [100]], [0xf93d, zeros(6)], [0xf962, [0xb0, ...words(0x6c49), ...codes("BASIC  \0")]],
  [0xf999, [0x88, ...words(0x8001)]], [0xf9a4, [0xc8, ...words(0x8003)]], [0xf9af, [0x48]], [0xf9ba, zeros(19 * 11)],
  [0xfa8b, [255, ...words(0xf999)]], [0xfaae, [0, 0]], [0xfac0, words(0x8000)], [0xface, zeros(6)],
  [0xfada, words(...Array(29).fill(0x7ff3), ...Array(19).fill(0x08db))], [0xfb67, words(0xf3d8)], [0xfba5, [0, 0]],
  [0xfbac, words(0, 0x8003, 0x8004, 0x8004, 0x8004, 0x8004, 0x8000)], [0xfc7a, [0x40, 0x64, 0x96, 0x51, 0x37, 0x23, 0x58]],
  [0xfc82, [1, ...words(0xf3da)]], [0xfc93, zeros(9)], [0xfda1, words(0xf962, 0xf96d, 0xf978, 0xf983, 0xf98e)],
  [0xfdee, [0, 4]], [0xff40, [0]], [0xff42, zeros(4 + 64 + 3)], [0xff8d, [0]], [0xff91, zeros(18)], [0xffaa, [0]],
  [0xfffc, zeros(4)],
];
// biome-ignore format: a table
const IN_BASIC: Values = [
  [0xf652, [0, 0]], [0xf678, words(0xf2d8)], [0xf788, [0, ...DEFAULT_KEYS]], [0xfaad, [1]], [0xfdf0, codes("BASIC\0")],
];

function differing(machine: Machine, values: Values): string[] {
  return values.filter(([at, bytes]) => `${peek(machine, at, bytes.length)}` !== `${bytes}`).map(([at]) => hex(at));
}

it("has the factory's values on a cold machine, at the menu and in BASIC", () => {
  expect(differing(menuMachine(), [...COLD, [0xf678, words(0xf3d8)]])).toEqual([]);
  expect(differing(basicMachine(), [...COLD, ...IN_BASIC])).toEqual([]);
});

describe("what a statement leaves for PEEK", () => {
  it.each([
    ['ONTIME$="12:34:56"GOSUB1', 0xf93d, [6, 5, 4, 3, 2, 1]],
    ['LPRINT"abc";', 0xf674, [3, 0]],
    ['?"abc";', 0xf788, [3]],
    ["SCREEN0,1", 0xf63d, [1, 0, 0]],
    ["POWER30", 0xf657, [30]],
    ["POWERCONT", 0xf657, [0]],
    ["MOTORON", 0xff45, [8]],
    ["CALL21200", 0xfaae, [3]],
    ['OPEN"COM:87I1D"FORINPUTAS1', 0xff8d, [0x7f]],
    ['IPL"a.ba"', 0xfaaf, codes("a.ba\r\0")],
    ["ONERRORGOTO0", 0xfba5, [0, 0]],
  ])("%s", (statement, at, bytes) => {
    const machine = basicMachine();
    enter(machine, "1END");
    press(machine, `${statement}:FORI=0TO1STEP0:NEXT{ENTER}`);
    machine.run(secondsToTStates(0.5));
    expect(peek(machine, at, bytes.length)).toEqual(bytes);
  });
});

describe("the key-wait flag at F656h", () => {
  it.each([
    ["", 0xff],
    ["INPUTA", 0xff],
    ["A$=INPUT$(1)", 0xff],
    ["CALL22848,192,63930", 0xff],
    ["MENU", 0],
    ["FORI=0TO1STEP0:A$=INKEY$:NEXT", 0],
  ])("after `%s` stays %i", (line, flag) => {
    const machine = machineWith({ "A.DO": "" });
    enter(machine, "BASIC");
    press(machine, `${line}{ENTER}`);
    machine.run(secondsToTStates(1));
    for (let look = 0; look < 500; look++) {
      machine.run(1009);
      expect(machine.memory[0xf656]).toBe(flag);
    }
  });

  it.each(["reset", "power"] as const)("is 0 at the menu after a %s at the prompt", (how) => {
    const machine = basicMachine();
    restart(machine, how);
    expect([showsMenu(machine), machine.memory[0xf656]]).toEqual([true, 0]);
  });
});

describe("a POKE", () => {
  it("of F63Dh keeps the last row, and one into the screen shows when its row scrolls", () => {
    const machine = basicMachine();
    const rows = enter(machine, 'CLS:?@280,"kept";:POKE63037,1:POKE65024+125,239:?@240,""');
    expect([rows[7], machine.lcd.isDark(32, 4), machine.lcd.isDark(32, 12)]).toEqual(["kept", false, true]);
  });

  it("of F649h sets the width of Lfnd, and one of F64Ah what TEXT offers", () => {
    const machine = machineWith({ "ADRS.DO": "twelve chars more" });
    const printed = attachPrinter(machine);
    enter(machine, "BASIC", "POKE63049,12:POKE63050,55:CALL23400", "Lfnd", "Menu", "ADRS.DO");
    type(machine, "{SHIFT-PRINT}");
    expect([printed(), screen(machine)[7]]).toEqual(["twelve chars\rmore\r", "Width:70"]);
  });

  it("of F658h and F659h starts the terminal in half duplex with echo", () => {
    const rows = enter(basicMachine(), "POKE63064,0:POKE63065,255:POKE63067,56:CALL21589");
    expect(rows[7]).toBe("Prev Down  Up  Half Echo           Bye");
  });

  it("of FF42h or FF40h lets output go on after an XOFF", () => {
    for (const address of [0xff42, 0xff40]) {
      const machine = basicMachine();
      const farEnd = new FarEnd(machine);
      enter(machine, 'OPEN"COM:88N1E"FOROUTPUTAS1');
      farEnd.send("\x13");
      expect(machine.memory[0xff40]).not.toBe(0);
      enter(machine, `POKE${address},0:?#1,"a";`);
      expect(farEnd.heard).toBe("a");
    }
  });

  it("of F657h sets the time to power-off", () => {
    const machine = basicMachine();
    enter(machine, "POKE63063,2");
    waitFor(machine, "the power to go", () => !machine.board.isOn, 13);
  });

  it("of F80Ah sets the keys of the next BASIC, and one of F789h those of this one", () => {
    const machine = basicMachine();
    enter(machine, "POKE63498,80:POKE63369,77");
    expect(enter(machine, "SCREEN0,1")[7]).toMatch(/^Mile/);
    expect(enter(machine, "MENU", "BASIC", "SCREEN0,1")[7]).toMatch(/^Pile/);
  });

  it("of FAAFh is typed after a reset", () => {
    const machine = basicMachine();
    machine.memory.set(codes("TEXT\r\0"), 0xfaaf);
    restart(machine, "reset");
    expect(screen(machine)).toEqual(["File to edit?"]);
  });
});

describe("hooks and vectors", () => {
  const COUNTER = 0xfcc0;
  const ROUTINE = 0xfcc1;

  /** A routine that counts its calls, keeps every register but the flags, and ends as given. */
  function counting(machine: Machine, at: number, link: number[], ending = [0xc9]): () => number {
    machine.memory.set([0, 0xe5, 0x21, ...words(COUNTER), 0x34, 0xe1, ...ending], COUNTER);
    machine.memory.set([...link, ...words(ROUTINE)], at);
    return () => machine.memory[COUNTER];
  }

  it.each([
    [0xfada, "", "CLEAR:CLEAR9:CLEAR9,MAXRAM{ENTER}", 2],
    [0xfadc, "", "?HIMEM;MAXFILES;MAXRAM{ENTER}", 1],
    [0xfade, "", "abc", 3],
    [0xfade, "CALL22848,192,63930", "ab{LEFT}{CTRL-P}a", 5],
    [0xfade, "CALL20806", "abc", 3],
    [0xfade, "MENU", "abc", 3],
    [0xfade, "POKE63067,56:CALL21589", "abc", 3],
    [0xfae0, "", "CALL5083{ENTER}", 1],
    [0xfae2, "", "abc", 3],
    [0xfae4, "", 'OPEN"LPT:"FOROUTPUTAS1:?#1,"a":LPRINT"b"{ENTER}', 4],
    [0xfb0c, "POKE63067,56:CALL21589", "{F6}{F7}{F6}", 2],
    [0xfb0e, "POKE63067,56:CALL21589", "{F6}{F7}{F6}", 1],
    [0xfb12, "CALL22848,192,63930", "a{F8}", 1],
    [0xfb2c, "", "LFILES{ENTER}", 1],
  ])("%i is called after `%s` by %s", (hook, line, keys, calls) => {
    const machine = machineWith({ "A.DO": "" });
    enter(machine, "BASIC", line);
    const count = counting(machine, hook, []);
    type(machine, keys);
    expect(count()).toBe(calls);
  });

  it("F5F6h is called at each reset and power-on, and so outlives them and the menu", () => {
    const machine = basicMachine();
    const count = counting(machine, SYSTEM_RAM.BOOT_VECTOR, [0xc3]);
    for (const how of ["reset", "power", "power"] as const) restart(machine, how);
    expect(count()).toBe(3);
  });

  it("F5F9h is reached by the bar code reader's interrupt, and F602h as the power goes", () => {
    const machine = basicMachine();
    const { cpu } = machine.board;
    const wand = counting(machine, SYSTEM_RAM.WAND_VECTOR, [0xc3], [0xfb, 0xc9]);
    cpu.state.masks &= ~INTERRUPT.RST_5_5;
    cpu.setInterrupt(INTERRUPT.RST_5_5, true);
    cpu.step();
    cpu.setInterrupt(INTERRUPT.RST_5_5, false);
    settle(machine);
    expect(wand()).toBe(1);

    const down = counting(machine, SYSTEM_RAM.POWER_DOWN_VECTOR, [0xc3], peek(machine, "POWER_DOWN_VECTOR", 3));
    restart(machine, "power");
    expect([down(), showsMenu(machine)]).toEqual([1, true]);
  });
});

describe("the ROM writes nowhere that programs own", () => {
  const HIMEM = 60000;
  const ALWAYS = [
    [HIMEM, 0xf5f0],
    [0xfaa4, 0xfaac],
    [0xfac2, 0xfac4],
    [0xfac6, 0xfac7],
    [0xfad8, 0xfada],
    [0xfb9f, 0xfba1],
    [0xfcc0, 0xfd88],
    [0xfdfb, 0xfe00],
    [0xfffc, 0x10000],
  ];
  const WORK = [
    '1 MAXFILES=2:DIMA$(50):FORI=0TO99:A$(IMOD9)=STR$(SIN(I)^2):NEXT:PRINTUSING"##.##^^^^ \\ \\";I;DATE$:KEY6,DAY$',
    '2 OPEN"D"FOROUTPUTAS1:FORI=1TO40:PRINT#1,I,TIME$:NEXT:CLOSE:OPEN"D"FORINPUTAS2:INPUT#2,A,A$:LINEINPUT#2,B$',
    '3 NAME"D.DO"AS"E.DO":FILES:KILL"E.DO":LINE(0,0)-(99,50),1,BF:SOUND999,1:BEEP:LCOPY:SCREEN0,1:READA$:DATAx',
    '4 INPUTA,A$:TIME$="01:02:03":ONERRORGOTO5:A=VAL("1E99"):SAVEM"C",0,99',
    "5 RESUMENEXT",
  ];

  /** Fills the ranges, and returns a function that lists the addresses that have changed since. */
  function guard(machine: Machine, ranges: number[][]): () => string[] {
    const addresses = ranges.flatMap(([from, to]) => Array.from({ length: to - from }, (_, offset) => from + offset));
    const filler = (address: number): number => 0x80 | (address % 101);
    for (const address of addresses) machine.memory[address] = filler(address);
    return () => addresses.filter((address) => machine.memory[address] !== filler(address)).map(hex);
  }

  function loaded(): Machine {
    const machine = machineWith({ "P.DO": WORK.join("\r\n"), "ADRS.DO": prose(600, 60) });
    enter(machine, "BASIC", `CLEAR256,${HIMEM}`, 'LOAD"P"');
    return machine;
  }

  it("in BASIC, which also spares the menu's scratch, the closed port's ring and the rest of the line buffer", () => {
    const machine = loaded();
    const changed = guard(machine, [...ALWAYS, [0xfd88, 0xfdfb], [0xff46, 0xff86], [0xf685 + 12, 0xf788]]);
    enter(machine, "RUN", "1,a", "LIST", 'SAVE"L",A', "9 REM", 'SAVE"B"', "CLEAR", 'RUN"B"', "1,a");
    expect(enter(machine, "CLS:FILES")[0]).toBe("ADRS  .DO   P     .DO   C     .CO");
    expect(changed()).toEqual([]);
  });

  it("in the menu, TEXT, EDIT, ADDRSS and TELCOM's commands, and through restarts", () => {
    const machine = loaded();
    const changed = guard(machine, ALWAYS);
    const visits = [
      'OPEN"O"FOROUTPUTAS1:?#1,"held"{ENTER}',
      "BASIC{ENTER}EDIT{ENTER}{CTRL-DOWN}6 END",
      "BASIC{ENTER}EDIT{ENTER}x",
      "ADRS.DO{ENTER}ab{F7}{CTRL-DOWN}{F5}{PASTE}{F1}e{ENTER}{SHIFT-PRINT}{ENTER}",
      "ADDRSS{ENTER}{F1}{ENTER}mq{F5}{ENTER}{F8}TELCOM{ENTER}{F1}{ENTER}q{F3}{ENTER}{F8}",
    ];
    for (const keys of visits) {
      type(machine, keys);
      restart(machine, "reset");
      restart(machine, "power");
      expect([showsMenu(machine), ...changed()], keys).toEqual([true]);
    }
  });
});
