import { expect, it } from "vitest";
import type { Machine } from "../../../emulator/machine/machine.js";
import { enter } from "../../support/machine.js";
import { machineWith, restart } from "../applications/support.js";
import { readFiles, UNSAVED } from "../files/model.js";

/** What the factory ROM keeps for the stack. */
const STACK = 120;
/** From the end of a cold machine's files to the top of BASIC's stack. */
const ROOM = 0xf2d8 - 0x8004;
const LINES = Array.from({ length: 130 }, (_, line) => `${1000 + line} REM${"x".repeat(94)}\r\n`);
const TEXT = LINES.join("");
const TOKENIZED_SIZE = LINES.length * 100;

/** In BASIC, with P.DO and a filler that leaves `spare` bytes beside the program. */
function crowded(spare: number, stringSpace: number, text = TEXT): Machine {
  const filler = "f".repeat(ROOM + 256 - stringSpace - (TEXT.length + 1) - TOKENIZED_SIZE - spare - 1);
  const machine = machineWith({ "P.DO": text, "F.DO": filler });
  enter(machine, "BASIC", `CLEAR${stringSpace}`);
  return machine;
}

it.each([256, 0])("loads text that leaves only the factory's room for the stack, after CLEAR %i", (stringSpace) => {
  const machine = crowded(STACK, stringSpace);
  const before = readFiles(machine.memory);
  expect(enter(machine, 'CLS:LOAD"P"')).toEqual(["Ok"]);
  enter(machine, "LIST1120-", "MENU");
  restart(machine, "power");
  expect(readFiles(machine.memory)).toEqual({ ...before, [UNSAVED]: TEXT });
  expect(enter(machine, "BASIC", 'KILL"P.DO"', 'SAVE"P"', "CLS:FILES")).toEqual(["F     .DO   P     .BA*", "Ok"]);
});

it("loads lines in falling order into the same room, and names them with two bytes more", () => {
  const machine = crowded(STACK + 2, 256, LINES.toReversed().join(""));
  expect(enter(machine, 'LOAD"P"', 'CLS:SAVE"P"')).toEqual(["Ok"]);
  expect(readFiles(machine.memory)["P.BA"]).toBe(TEXT);
});

it("gives ?OM for the line that needs one byte more, and keeps those before it", () => {
  const machine = crowded(STACK - 1, 256);
  expect(enter(machine, 'CLS:LOAD"P"')).toContain("?OM Error");
  expect(readFiles(machine.memory)[UNSAVED]).toBe(LINES.slice(0, -1).join(""));
});

it("gives ?OM for more string space than there are addresses below HIMEM", () => {
  expect(enter(machineWith({}), "BASIC", "CLS:CLEAR 32767,33000", "?HIMEM")).toEqual([
    "?OM Error",
    "Ok",
    "?HIMEM",
    " 62960",
    "Ok",
  ]);
});
