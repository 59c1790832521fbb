import { expect, it } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import type { Machine } from "../../../emulator/machine/machine.js";
import { screen } from "../../support/machine.js";
import { attachPrinter, give, giveLine, machineWith, type } from "./support.js";

function inBook(text: string, ...commands: string[]): Machine {
  const machine = machineWith({ "ADRS.DO": text });
  for (const line of ["ADDRSS", ...commands]) giveLine(machine, line);
  return machine;
}

const rows = (machine: Machine): string[] => screen(machine).slice(0, 7).filter(Boolean);

it("skips spaces before the command and one after it, and shows a record once", () => {
  const machine = inBook("a b b\r\nab\r\nb", "  FIND  b", "findab");
  expect(rows(machine)).toEqual(["Adrs:   FIND  b", "a b b", "Adrs: findab", "ab", "Adrs:"]);
});

it("folds the case of letters only", () => {
  expect(rows(inBook("a{\r\nA[", "find a["))).toEqual(["Adrs: find a[", "A[", "Adrs:"]);
});

it("leaves no blank row after a full one, and does not end a record at a lone LF", () => {
  const full = "x".repeat(40);
  const machine = inBook(`${full} y\nz\r\n`, "find z");
  expect(screen(machine).slice(1, 4)).toEqual([full, " y^Jz", "Adrs:"]);
});

it("pauses after six rows in mid-record and when nothing is left, for its own keys only", () => {
  const machine = inBook(`${"x".repeat(38)} `.repeat(12), "find x");
  const isPaused = (): boolean => screen(machine)[7].includes("More Quit");
  type(machine, "{BREAK}c{F2}{ENTER}");
  expect([isPaused(), rows(machine).length]).toEqual([true, 6]);
  type(machine, " ");
  expect(isPaused()).toBe(true);
  type(machine, "m");
  expect([isPaused(), rows(machine).at(-1)]).toEqual([false, "Adrs:"]);
});

it("prints at TEXT's width without pausing", () => {
  const machine = inBook("one two three four\r\n".repeat(4));
  const printed = attachPrinter(machine);
  machine.memory[SYSTEM_RAM.PRINT_WIDTH] = 13;
  giveLine(machine, "lfnd two");
  expect(printed()).toBe("one two three\rfour\r".repeat(4));
});

it("prompts again after BREAK, and leaves the labels off once LABEL has hidden them", () => {
  const machine = inBook("a");
  give(machine, "LABEL");
  type(machine, "fi{BREAK}");
  expect(screen(machine)).toEqual(["Adrs: fi^C", "Adrs:"]);
});
