/** The tools that measure the tests. They change every CPU of their process, so they cannot share one with others. */
import { describe, expect, it } from "vitest";
import { INSTRUCTIONS } from "../../emulator/cpu/instructions.js";
import { REGISTER } from "../../emulator/cpu/state.js";
import { freeRom } from "../../emulator/node/rom.js";
import { buildRom } from "../../roms-free/build.js";
import { describeGap, findGaps } from "../measure/gaps.js";
import { drawMutants } from "../measure/mutants.js";
import { isConditional, sitesOf } from "../measure/sites.js";
import { WENT } from "../measure/trace.js";
import { setPatch, trace, work } from "../measure/tracing.js";
import { basicMachine, enter, newMachine, runProgram } from "../support/machine.js";
import { bareMachine, callRoutine, symbol } from "../support/routine.js";

const { image } = freeRom();
const sites = sitesOf(buildRom());
const BOTH = WENT.ON | WENT.AWAY;

it("traces what single steps show, with interrupts at many phases", () => {
  const TICK_VECTOR = 0x3c;
  const SPAN = 3_000_000;
  const machine = basicMachine();
  enter(machine, '10 A$=INKEY$:PRINT SIN(I);MID$("abc",2):I=I+1:IF I<9 THEN 10');
  machine.memory.set(
    [..."RUN\r"].flatMap((key) => [key.charCodeAt(0), 0]),
    symbol("KEY_BUFFER"),
  );
  machine.memory[symbol("KEY_COUNT")] = 4;
  const stepped = newMachine();
  stepped.restore(machine.snapshot());
  trace.take();
  machine.run(SPAN);
  const traced = trace.take();

  const seen = new Uint8Array(0x10000);
  const { registers, state } = stepped.board.cpu;
  while (stepped.now < machine.now) {
    const [from, wasHalted] = [registers[REGISTER.PC], state.halted];
    stepped.run(1);
    const to = registers[REGISTER.PC];
    if (wasHalted || to === TICK_VECTOR) continue;
    seen[from] |= to === from + 1 + INSTRUCTIONS[stepped.memory[from]].immediateBytes ? WENT.ON : WENT.AWAY;
  }
  const findings = (ways) =>
    sites.flatMap(({ address, instruction }) =>
      ways[address] ? `${address}: ${isConditional(instruction) ? ways[address] : "ran"}` : [],
    );
  expect(findings(seen).length).toBeGreaterThan(1000);
  expect(findings(traced)).toEqual(findings(seen));
});

describe("a patch", () => {
  const patched = (label, bytes, action) => {
    setPatch({ address: symbol(label), bytes });
    try {
      return action();
    } finally {
      setPatch(undefined);
    }
  };

  it("is run by the CPU, and is gone afterwards", () => {
    const machine = bareMachine();
    const MVI_A_42_RET = [0x3e, 42, 0xc9];
    expect(patched("fn_abs", MVI_A_42_RET, () => callRoutine(machine, "fn_abs").a)).toBe(42);
    expect(Buffer.compare(machine.memory.subarray(0, image.length), image)).toBe(0);
  });

  it("is given up once the ROM has worked past the limit", () => {
    const jumpToSelf = [0xc3, symbol("fn_abs") & 0xff, symbol("fn_abs") >> 8];
    work.limit = work.tStates + 20_000_000;
    expect(() => patched("fn_abs", jumpToSelf, () => runProgram("10 A=ABS(1)"))).toThrow("The ROM hangs");
  });
});

it.each([
  ["", BOTH, []],
  ["", WENT.ON, ["never taken"]],
  ["", WENT.AWAY, ["always taken"]],
  ["", 0, ["never run"]],
  ["never taken: a reason", WENT.ON, []],
  ["never taken:", WENT.ON, ["never taken"]],
  ["never taken: a reason", 0, ["never run"]],
  ["never taken: a reason", BOTH, ["needless excuse"]],
])("judges a conditional with the comment %j and the ways %d", (comment, ways, lacks) => {
  const site = { ...sites.find(({ instruction }) => isConditional(instruction)), comment };
  expect(findGaps([site], () => ways).map((gap) => describeGap(gap).split(": ").at(-1))).toEqual(lacks);
});

it("draws mutants that differ from the ROM, each in one instruction of its own", () => {
  const mutants = drawMutants(sites, image, "1", 300);
  expect(new Set(mutants.map(({ site }) => site.address)).size).toBe(300);
  for (const { site, bytes, name } of mutants) {
    expect(INSTRUCTIONS[bytes[0]].immediateBytes, name).toBe(site.instruction.immediateBytes);
    expect(bytes, name).not.toEqual([...image.subarray(site.address, site.address + bytes.length)]);
  }
});
