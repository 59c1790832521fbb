import { expect, it } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { basicMachine, enter } from "../../support/machine.js";

const { VARIABLES, ARRAYS, FREE_MEMORY, PROGRAM_START } = SYSTEM_RAM;

// A host that lays the files out anew at the prompt changes the documented pointers and nothing else.
it("has no variables once the pointers say so", () => {
  const machine = basicMachine();
  enter(machine, "A=5:B=6:A=A+B");
  for (const pointer of [ARRAYS, FREE_MEMORY]) machine.memory.copyWithin(pointer, VARIABLES, VARIABLES + 2);
  expect(enter(machine, "CLS:?A;B")).toEqual([" 0  0", "Ok"]);
});

it("finds a line in the current program, when another lies where that was", () => {
  const machine = basicMachine();
  enter(machine, '1?"old"', 'SAVE"A"', "NEW", '1?"new"');
  const unsaved = machine.memory.slice(PROGRAM_START, PROGRAM_START + 2);
  enter(machine, 'LOAD"A"', "GOTO1");
  machine.memory.set(unsaved, PROGRAM_START);
  expect(enter(machine, "CLS:GOTO1")).toEqual(["new", "Ok"]);
});
