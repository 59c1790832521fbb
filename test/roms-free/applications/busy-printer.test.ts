import { expect, it } from "vitest";
import type { Machine } from "../../../emulator/machine/machine.js";
import { enter, press, screen } from "../../support/machine.js";
import { secondsToTStates } from "../../support/time.js";
import { FarEnd } from "./far-end.js";
import { machineWith, type } from "./support.js";

function withBusyPrinter(...lines: string[]): Machine {
  const machine = machineWith({});
  machine.board.peripherals.printer = { busy: true, print: () => {} };
  enter(machine, ...lines);
  return machine;
}

function printAndBreak(machine: Machine): string[] {
  press(machine, "{PRINT}");
  machine.run(secondsToTStates(0.5));
  type(machine, "{BREAK}");
  return screen(machine);
}

it("stays at the menu when BREAK gives up on PRINT", () => {
  expect(printAndBreak(withBusyPrinter())[7]).toMatch(/^Select: _/);
});

it("asks for TEXT's file again on a new row", () => {
  expect(printAndBreak(withBusyPrinter("TEXT"))).toEqual(["File to edit?", "File to edit?"]);
});

it("turns the terminal's Echo off when BREAK gives up on it", () => {
  const machine = withBusyPrinter("TELCOM", "Stat 88N1D", "Term");
  type(machine, "{F5}");
  new FarEnd(machine).send("abc");
  type(machine, "{BREAK}");
  expect([screen(machine)[3], screen(machine)[7]]).toEqual(["abc", "Prev Down  Up  Full                Bye"]);
});
