/** String space and its collector against a model that only counts live bytes. */
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { runProgram, screen } from "../../support/machine.js";

const ELEMENTS = 12;
const NAMES = ["A$", "B$", "C$", ...Array.from({ length: ELEMENTS }, (_, index) => `S$(${index})`)];
const OS = 14;
const LS = 15;

const variable = fc.nat(NAMES.length - 1);
const step = fc.record({
  kind: fc.constantFrom("literal", "repeat", "copy", "join", "join", "part", "nested", "overwrite"),
  target: variable,
  left: variable,
  right: variable,
  count: fc.nat(90),
  letter: fc.constantFrom(..."abcdefghij"),
});

/** Gives a step's statement, and changes the model as it must. Returns the error code too, or 0. */
function apply({ kind, target, left, right, count, letter }, values, space) {
  const [to, a, b] = [target, left, right].map((index) => NAMES[index]);
  const live = values.reduce((sum, value) => sum + (value.inProgram ? 0 : value.text.length), 0);
  const make = (text, pending = 0) => {
    if (text.length > 255) return LS;
    if (live + pending + text.length > space) return OS;
    values[target] = { text, inProgram: false };
    return 0;
  };
  const share = (text) => {
    values[target] = { text, inProgram: true };
    return 0;
  };
  const [old, first, second] = [values[target], values[left], values[right]];
  switch (kind) {
    case "literal":
      return [`${to}="${letter.repeat(count % 9)}"`, share(letter.repeat(count % 9))];
    case "repeat":
      return [`${to}=STRING$(${count},"${letter}")`, make(letter.repeat(count))];
    case "copy":
      return [`${to}=${a}`, first.inProgram ? share(first.text) : make(first.text)];
    case "join":
      return [`${to}=${a}+${b}`, make(first.text + second.text)];
    case "part":
      return [`${to}=MID$(${a},${1 + (count % 7)},${count})`, make(first.text.substr(count % 7, count))];
    case "nested": {
      const [head, tail] = [first.text.slice(0, count), second.text.slice(-3)];
      const pending = head.length + tail.length;
      return [`${to}=LEFT$(${a},${count})+RIGHT$(${b},3)`, live + pending > space ? OS : make(head + tail, pending)];
    }
    default: {
      if (old.text === "") return ["REM", 0];
      const statement = `MID$(${to},1)="${letter}"`;
      if (old.inProgram) return [statement, make(letter + old.text.slice(1))];
      values[target] = { text: letter + old.text.slice(1), inProgram: false };
      return [statement, 0];
    }
  }
}

function stringAt(machine, descriptor) {
  const start = machine.readWord(descriptor + 1);
  return String.fromCharCode(...machine.memory.subarray(start, start + machine.memory[descriptor]));
}

function readStrings(machine) {
  const variables = machine.readWord(SYSTEM_RAM.VARIABLES);
  const elements = machine.readWord(SYSTEM_RAM.ARRAYS) + 8;
  return NAMES.map((_, index) => stringAt(machine, index < 3 ? variables + 6 * index + 3 : elements + 3 * (index - 3)));
}

describe.each([
  ["plenty of", 8000],
  ["a little", 560],
  ["no", 200],
])("with %s free memory", (_, freeBytes) => {
  it("keeps every string, and runs out of space only when the live ones do not fit", () => {
    const property = fc.property(
      fc.integer({ min: 40, max: 900 }),
      fc.array(step, { minLength: 60, maxLength: 90 }),
      (space, steps) => {
        const values = NAMES.map(() => ({ text: "", inProgram: true }));
        const results = steps.map((next) => apply(next, values, space));
        const machine = runProgram(
          `1 CLEAR ${space}:A$="":B$="":C$="":E=0:DIM S$(${ELEMENTS - 1}),F%((FRE(0)-${freeBytes})/2)`,
          "2 ON ERROR GOTO 999",
          ...results.map(([statement], index) => `${100 + index} ${statement}`),
          '998 PRINT E;FRE(""):END',
          "999 E=E+ERR*ERL:RESUME NEXT",
        );
        const errorSum = results.reduce((sum, [, code], index) => sum + code * (100 + index), 0);
        const live = values.reduce((sum, value) => sum + (value.inProgram ? 0 : value.text.length), 0);
        expect(screen(machine)).toEqual([` ${errorSum}  ${space - live}`, "Ok"]);
        expect(readStrings(machine)).toEqual(values.map(({ text }) => text));
      },
    );
    fc.assert(property, { seed: 100, numRuns: 12 });
  });
});

it("collects the strings of arrays of any shape and size, among numbers that look like descriptors", () => {
  const machine = runProgram(
    "1 CLEAR 300:DIM N%(200),A$(2,2),D(1,1,1),B$(400),C$(1)",
    '2 A$(0,0)="a"+"":A$(2,2)="b"+"":B$(0)="c"+"":B$(400)="d"+"":C$(1)="e"+""',
    "3 FOR I=0 TO 200:N%(I)=PEEK(VARPTR(C$(1))+2)*257-65536:NEXT:N=N%(0)",
    '4 A$(0,0)="f"+"":PRINT FRE("");A$(0,0);A$(2,2);B$(0);B$(400);C$(1);',
    "5 FOR I=0 TO 200:S=S+N%(I)-N:NEXT:PRINT S",
  );
  expect(screen(machine)).toEqual([" 295 fbcde 0", "Ok"]);
});
