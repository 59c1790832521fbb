import { describe, expect, it } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import type { Machine } from "../../../emulator/machine/machine.js";
import { screen, showsMenu } from "../../support/machine.js";
import { callRoutine } from "../../support/routine.js";
import {
  codes,
  control,
  editing,
  fileText,
  give,
  type Key,
  latin1,
  machineWith,
  prose,
  queue,
  randomIntegers,
  restart,
} from "./support.js";

const TEXT = prose(900, 200);
const NEIGHBOURS = { "B.DO": "above\r\n", "C.DO": "higher still" };
const MOMENTS = Number(process.env.TEXT_MOMENTS ?? 12);
const [CUT_FROM, CUT_TO] = [2, 7];
const SELECT: Key[] = [...Array(CUT_FROM).fill(control("D")), "F7", ...Array(CUT_TO - CUT_FROM).fill(control("D"))];

function expectNeighbours(machine: Machine): void {
  for (const [name, text] of Object.entries(NEIGHBOURS)) expect(fileText(machine, name)).toBe(text);
}

const ACTIONS: [name: string, before: Key[], key: Key][] = [
  ["the first insertion", [], 0x23],
  ["a later insertion", codes("abc"), 0x23],
  ["an insertion far from the last", [0x23, control("B"), control("B"), control("W")], 0x23],
  ["the first deletion", [], 0x7f],
  ["paging past a change", [0x23, control("B")], control("B")],
  ["a copy", [0x23, control("W"), ...SELECT], "F5"],
  ["a cut", SELECT, "F6"],
  ["leaving", [0x23], "F8"],
];

describe.each(["reset", "power"] as const)("%s at any moment", (how) => {
  it.each(ACTIONS)("of %s leaves the file as it was before or after", (_, before, key) => {
    const original = editing(TEXT, NEIGHBOURS);
    give(original, ...before);
    const finished = original.clone();
    const duration = give(finished, key);
    const outcomes = [fileText(original, "A.DO"), fileText(finished, "A.DO")];
    const random = randomIntegers(duration);
    for (let trial = 0; trial < MOMENTS; trial++) {
      const machine = original.clone();
      queue(machine, key);
      machine.run(random(duration + 10_000));
      restart(machine, how);
      if (!showsMenu(machine)) give(machine, "F8");
      expect(outcomes).toContain(fileText(machine, "A.DO"));
      expectNeighbours(machine);
      const texts = [SYSTEM_RAM.TEXT_FILES, SYSTEM_RAM.CODE_FILES].map((pointer) => machine.readWord(pointer));
      expect(machine.memory.subarray(texts[0], texts[1]).includes(0)).toBe(false);
    }
  });
});

describe("with memory full", () => {
  const LARGE = prose(29_000, 1e9);

  /** Returns what fitted. */
  function fill(machine: Machine): string {
    let typed = "";
    while (screen(machine)[7] !== "Memory full") {
      give(machine, ...codes("x".repeat(20)));
      typed = fileText(machine, "A.DO").slice(0, -LARGE.length);
      if (typed.length > 1000) throw new Error("Memory never filled");
    }
    return typed;
  }

  it("refuses an insertion whole, and takes one again after a deletion", () => {
    const machine = editing(LARGE, NEIGHBOURS);
    const typed = fill(machine);
    give(machine, control("H"), control("M"));
    expect(screen(machine)[7]).toBe("Memory full");
    give(machine, 0x23, "F8");
    expect(fileText(machine, "A.DO")).toBe(`${typed.slice(1)}#${LARGE}`);
    expectNeighbours(machine);
  });

  it("inserts from a deep stack, which leaves less room than it seemed to, until it has to refuse", () => {
    const text = prose(28_300, 300);
    const machine = machineWith({ "A.DO": text });
    const start = machine.readWord(SYSTEM_RAM.TEXT_FILES);
    let inserted = 0;
    while (inserted < 1000 && !callRoutine(machine, "gap_insert_key", { a: 0x23, hl: start }).carry) inserted++;
    callRoutine(machine, "gap_close");
    expect(inserted).toSatisfy((count: number) => count > 0 && count < 1000);
    expect(fileText(machine, "A.DO") === "#".repeat(inserted) + text).toBe(true);
  });

  it("finishes a cut that a reset interrupts, even twice", () => {
    const original = editing(LARGE, NEIGHBOURS);
    fill(original);
    give(original, "F7", control("B"), control("B"), control("B"));
    const finished = original.clone();
    const duration = give(finished, "F6");
    const texts = (machine: Machine): string =>
      latin1(machine.memory.subarray(machine.readWord(SYSTEM_RAM.TEXT_FILES), machine.readWord(SYSTEM_RAM.CODE_FILES)));
    expect(texts(finished)).not.toBe(texts(original));
    const random = randomIntegers(3);
    for (let trial = 0; trial < MOMENTS / 2; trial++) {
      const machine = original.clone();
      queue(machine, "F6");
      machine.run(duration / 10 + random(duration * 0.8));
      machine.board.reset();
      machine.run(random(duration / 2));
      restart(machine, "reset");
      expect(texts(machine) === texts(finished), `trial ${trial}`).toBe(true);
      expectNeighbours(machine);
    }
  });

  it("cannot copy but can cut, and what was cut is in the paste buffer", () => {
    const machine = editing(LARGE, NEIGHBOURS);
    const typed = fill(machine);
    give(machine, "F7", control("W"), "F5");
    expect(screen(machine)[7]).toBe("Memory full");
    give(machine, "F6");
    expect(fileText(machine, "A.DO")).toBe(LARGE);
    expectNeighbours(machine);
    give(machine, "PASTE");
    expect(screen(machine)[7]).toBe("Memory full");
    for (const _ of typed) give(machine, 0x7f);
    give(machine, "PASTE");
    expect(fileText(machine, "A.DO")).toBe(typed + LARGE.slice(typed.length));
  });
});
