import { expect, it } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import type { Machine } from "../../../emulator/machine/machine.js";
import { press, runProgram, screen } from "../../support/machine.js";
import { codes, control, editing, give, latin1, machineWith, restart, type } from "./support.js";

const [RIGHT, LEFT, DOWN] = [0x1c, 0x1d, 0x1f];
const HIDDEN = 0x08;
const ENTRY_SIZE = 11;

const typedText = (machine: Machine): string => screen(machine)[7].slice(8, 22).trimEnd();

it("shows the year in this century, and its own notice", () => {
  const machine = machineWith({});
  machine.setClock({ year: 2085, month: 12, day: 25, weekday: 3, hour: 13, minute: 4, second: 5 });
  give(machine, RIGHT);
  expect(screen(machine)[0]).toBe("Dec 25,2085 Wed 13:04:05   m100 free ROM");
});

it("edits the typed text, and ignores keys that mean nothing to it", () => {
  const machine = machineWith({});
  type(machine, "x{CTRL-U}{BKSP}a b{LEFT}{F1}{TAB}{ESC}{LABEL}c{DEL}");
  expect(typedText(machine)).toBe("A B_");
  type(machine, "{BREAK}");
  expect(typedText(machine)).toBe("A B_");
});

it("moves the bar back by one cell on LEFT", () => {
  const machine = machineWith({});
  give(machine, RIGHT, RIGHT, LEFT, 0x0d);
  expect(screen(machine)).toEqual(["File to edit?"]);
});

it("empties the function keys, and nothing after them", () => {
  const machine = machineWith({});
  const { FUNCTION_KEYS } = SYSTEM_RAM;
  machine.memory.fill(0x2a, FUNCTION_KEYS, FUNCTION_KEYS + 129);
  restart(machine, "reset");
  expect(latin1(machine.memory.subarray(FUNCTION_KEYS, FUNCTION_KEYS + 129))).toBe(`${"\0".repeat(128)}*`);
});

it("types the paste buffer", () => {
  const machine = editing("tel");
  give(machine, "F7", control("Z"), "F5", "F8", "PASTE");
  give(machine, ...codes("com\r"));
  expect(screen(machine)[1]).toBe("Telcom:");
});

it("shows 24 files, and leaves the name of the one under the bar for it", () => {
  const machine = machineWith(Object.fromEntries([..."SRQPONMLKJIHGFEDCBA"].map((name) => [`${name}.DO`, name])));
  restart(machine, "reset");
  expect(screen(machine)[6]).toBe(" P.DO      Q.DO      R.DO      S.DO");
  give(machine, LEFT, DOWN, 0x0d);
  expect(screen(machine)).toEqual(["S\x9b"]);
  expect(latin1(machine.memory.subarray(SYSTEM_RAM.MENU_POSITION).subarray(0, 7))).toBe("\x17\x17S.DO\0");
});

it("stays in order when a program has hidden every entry", () => {
  const machine = machineWith({});
  for (let slot = 0; slot < 5; slot++) machine.memory[SYSTEM_RAM.DIRECTORY + slot * ENTRY_SIZE] |= HIDDEN;
  restart(machine, "reset");
  give(machine, LEFT, RIGHT, DOWN, LEFT);
  expect(screen(machine).slice(1, 7)).toEqual(Array(6).fill(" -.-       -.-       -.-       -.-"));
  give(machine, ...codes("TEXT\r"));
  expect(screen(machine)).toEqual(["File to edit?"]);
});

it("serves the clock line at 5A12h, 5A18h and 5D70h", () => {
  const line = /Jan 01,2000 Sun 00:00:\d\d/.source;
  const placed = runProgram('10 PRINT"old":PRINT"old":CALL23058:PRINT:PRINT"at ";:CALL23064');
  expect(screen(placed).join("/")).toMatch(new RegExp(`^${line}/at ${line}/Ok$`));

  const running = runProgram('10 TIME$="00:00:00":CALL23920:PRINT INKEY$');
  running.run(3.2 * 2_457_600);
  press(running, "k");
  expect(screen(running)[0]).toBe("Jan 01,2000 Sun 00:00:03k");
});
