import { describe, expect, it } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { REGISTER } from "../../../emulator/cpu/state.js";
import { insertTextFile } from "../../../emulator/files/index.js";
import type { Machine } from "../../../emulator/machine/machine.js";
import { screen, showsMenu } from "../../support/machine.js";
import { symbol } from "../../support/routine.js";
import { PASTE, readFiles, UNSAVED } from "../files/model.js";
import { codes, control, fileText, give, giveLine, machineWith, queue, randomIntegers, restart } from "./support.js";

const THREE = ["10 REM a", "20 REM b", "30 REM c"];
const ILL_FORMED = ["Text ill-formed", "Press space bar for TEXT"];

function withProgram(lines: string[], ...commands: string[]): Machine {
  const machine = machineWith({ "P.DO": lines.join("\r\n") });
  for (const line of ["BASIC", 'LOAD"P.DO"', 'KILL"P.DO"', "CLS", ...commands]) giveLine(machine, line);
  return machine;
}

function listing(machine: Machine): string[] {
  giveLine(machine, 'SAVE"L.DO"');
  return fileText(machine, "L.DO").split("\r\n").slice(0, -1);
}

function replaceText(machine: Machine, text: string): void {
  give(machine, control("W"), "F7", control("Z"), "F6");
  for (const code of codes(text)) give(machine, code);
}

it("gives the program that entering the text would, whatever is kept, moved, added or dropped", () => {
  const random = randomIntegers(1);
  const original = Array.from({ length: 9 }, (_, at) => `${at * 10} REM a`);
  const start = withProgram(original);
  for (let trial = 0; trial < 25; trial++) {
    const machine = start.clone();
    const first = random(8) * 10;
    const last = first + random(50);
    const text = Array.from({ length: random(7) }, () => `${random(20) * 5} REM ${"aab"[random(3)]}`);
    if (random(2)) text.sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10));
    giveLine(machine, `EDIT ${first}-${last}`);
    replaceText(machine, text.join("\r"));
    give(machine, "F8");

    const numbered = (lines: string[]) => lines.map((line) => [Number.parseInt(line, 10), line] as const);
    const kept = numbered(original).filter(([number]) => number < first || number > last);
    const expected = [...new Map([...kept, ...numbered(text)])].sort(([a], [b]) => a - b).map(([, line]) => line);
    expect(listing(machine), `${first}-${last} as ${text}`).toEqual(expected);
  }
});

describe("ill-formed text", () => {
  it.each([
    ["a line without a number", "oops", 4],
    ["a lone number of a line that was taken out", "20", 2],
    ["a lone number of no line", "25", 2],
  ])("comes back with the cursor at the end of %s", (_, faulty, column) => {
    const machine = withProgram(THREE, "EDIT 20");
    replaceText(machine, `21 END\r${faulty}\r22 END`);
    give(machine, "F8");
    give(machine, 0x78);
    expect(screen(machine)).toEqual(ILL_FORMED);
    give(machine, 0x20);
    expect(machine.cursor).toEqual({ row: 1, column });
    give(machine, "F7", control("Q"), "F6", "F8");
    expect(listing(machine)).toEqual(["10 REM a", "21 END", "22 END", "30 REM c"]);
  });

  it("includes a line of 257 characters, but not one of 256", () => {
    const longest = `20 REM ${"x".repeat(249)}`;
    const machine = withProgram([longest], "EDIT");
    give(machine, 0x31, "F8");
    expect(screen(machine)).toEqual(ILL_FORMED);
    give(machine, 0x20, control("H"), "F8");
    expect(listing(machine)).toEqual([`1${longest.slice(0, -1)}`]);
  });
});

it("finds a line that is far too long ill-formed, and loses none of it", () => {
  const machine = withProgram(THREE, "EDIT 20");
  replaceText(machine, `20 REM ${"x".repeat(400)}`);
  give(machine, "F8");
  expect(screen(machine)).toEqual(ILL_FORMED);
  give(machine, 0x20);
  for (let left = 400; left > 2; left--) give(machine, control("H"));
  give(machine, "F8");
  expect(listing(machine)).toEqual([THREE[0], "20 REM xx", THREE[2]]);
});

it("keeps a tab and drops other control codes, as MERGE does", () => {
  const machine = withProgram(THREE, "EDIT 20");
  give(machine, control("R"), ...codes("\tc"), control("P"), control("A"), ...codes("d"), "F8");
  expect(listing(machine)[1]).toBe("20 REM b\tcd");
});

it("deletes a line outside the range by its lone number", () => {
  const machine = withProgram(THREE, "EDIT 20");
  give(machine, ...codes("30\r\r  \r"), "F8");
  expect(listing(machine)).toEqual(THREE.slice(0, 2));
});

it("changes a saved program in place, restores the labels, and runs nothing after itself", () => {
  const machine = withProgram(THREE, 'SAVE"S"', "SCREEN 0,1", "EDIT 30:PRINT 7");
  give(machine, control("R"), 0x21, control("["), control("["));
  expect(screen(machine)).toEqual(["Ok", "", "", "", "", "", "", "File Load Save Run  List           Menu"]);
  giveLine(machine, "NEW");
  giveLine(machine, 'LOAD"S"');
  expect(listing(machine)[2]).toBe("30 REM c!");
  expect(machine.memory[SYSTEM_RAM.EDIT_ENTRY]).toBe(0);
});

it("is a syntax error with anything but a range, and keeps the variables when the range is empty", () => {
  const machine = withProgram(THREE, "A=5:EDIT X", "EDIT 30-10", "PRINT A");
  expect(screen(machine)).toEqual(
    ["A=5:EDIT X", "?SN Error", "Ok", "EDIT 30-10", "Ok", "PRINT A", " 5", "Ok"].slice(1),
  );
});

it("gives ?OM, and leaves the program whole, when its text does not fit", () => {
  const lines = Array.from({ length: 20 }, (_, at) => `${at} ${"RESTORE:".repeat(25)}END`);
  const machine = withProgram(lines, "CLEAR 26000", "EDIT");
  expect(screen(machine).slice(-2)).toEqual(["?OM Error", "Ok"]);
  giveLine(machine, "CLEAR 0");
  expect(listing(machine)).toEqual(lines);
});

it("goes back to the text when the new lines do not fit, so that they can be taken out", () => {
  const machine = withProgram(THREE, "CLEAR 29100", "EDIT 20");
  for (const code of codes(`15 REM ${"x".repeat(200)}\r`)) give(machine, code);
  give(machine, "F8");
  expect(screen(machine)).toEqual(["Memory full", ILL_FORMED[1]]);
  give(machine, 0x20, "F7", control("W"), "F6", "F8");
  giveLine(machine, "CLEAR 0");
  expect(listing(machine)).toEqual(THREE);
});

describe("a restart while the text is ill-formed", () => {
  const TEXT = "5 END\r\nx20 REM b\r\n";

  function spoiltEdit(files: Record<string, string>): Machine {
    const machine = withProgram(THREE);
    for (const [name, text] of Object.entries(files)) insertTextFile(machine, name, Buffer.from(text));
    giveLine(machine, "EDIT 20");
    give(machine, ...codes("5 END\rx"));
    return machine;
  }

  it.each(["reset", "power"] as const)("reaches the menu after a %s, with the text in a new file", (how) => {
    const machine = spoiltEdit({ "EDITA.DO": "mine" });
    restart(machine, how);
    expect(showsMenu(machine)).toBe(true);
    expect([fileText(machine, "EDITA.DO"), fileText(machine, "EDITB.DO")]).toEqual(["mine", TEXT]);
    giveLine(machine, "BASIC");
    expect(listing(machine)).toEqual(["5 END", ...THREE]);
  });

  it("goes back to the text if the directory has no room for it", () => {
    const machine = spoiltEdit(Object.fromEntries(Array.from({ length: 19 }, (_, slot) => [`F${slot}.DO`, ""])));
    restart(machine, "reset");
    expect(screen(machine)).toEqual(ILL_FORMED);
    give(machine, 0x20, control("Q"), 0x7f, "F8");
    giveLine(machine, 'KILL"F0.DO"');
    expect(listing(machine)).toEqual(["5 END", ...THREE]);
  });

  it("keeps the text through a second reset at any instruction of making that file", () => {
    const machine = spoiltEdit({});
    const { registers } = machine.board.cpu;
    machine.board.reset();
    while (registers[REGISTER.PC] !== symbol("rename_file")) machine.run(1);
    while (registers[REGISTER.PC] !== symbol("edit_close")) {
      const again = machine.clone();
      restart(again, "reset");
      expect(readFiles(again.memory)).toEqual({ "EDITA.DO": TEXT, [PASTE]: "", [UNSAVED]: expect.any(String) });
      machine.run(1);
    }
  });
});

it("keeps the changes through a reset at any moment of leaving", () => {
  const original = withProgram(THREE, "EDIT");
  give(original, ...codes("5 END\r"), control("X"), 0x7f, 0x34);
  const duration = give(original.clone(), "F8");
  const random = randomIntegers(2);
  for (let trial = 0; trial < 12; trial++) {
    const machine = original.clone();
    queue(machine, "F8");
    machine.run(trial === 0 ? 0 : random(duration));
    restart(machine, "reset");
    giveLine(machine, "BASIC");
    expect(listing(machine)).toEqual(["5 END", "10 REM a", "30 REM c", "40 REM b"]);
  }
});
