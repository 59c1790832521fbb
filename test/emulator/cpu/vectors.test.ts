import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { Cpu8085 } from "../../../emulator/cpu/cpu8085.js";
import { REGISTER } from "../../../emulator/cpu/state.js";

const vectors = readFileSync(new URL("vectors.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** Runs one vector, and returns what happened and what should have, in the same form. */
function outcomes({ initial, final, tStates, flagMask, ports = [] }) {
  const interruptByte = initial.regs[10];
  const traffic = [];
  let sod = initial.sod;
  const cpu = new Cpu8085({
    input(port) {
      traffic.push([port, ports[0][1], "r"]);
      return ports[0][1];
    },
    output: (port, value) => traffic.push([port, value, "w"]),
    readSid: () => (interruptByte & 0x80) !== 0,
    writeSod(level) {
      sod = Number(level);
    },
  });
  cpu.registers.set(initial.regs.slice(0, 10));
  cpu.state.masks = interruptByte & 7;
  cpu.state.interruptsEnabled = (interruptByte & 8) !== 0;
  cpu.state.requests = (interruptByte >> 4) & 7;
  for (const [address, value] of initial.ram) cpu.memory[address] = value;
  const wantedMemory = cpu.memory.slice();
  for (const [address, value] of final.ram) wantedMemory[address] = value;

  cpu.step();

  const masked = (regs) => regs.with(REGISTER.F, regs[REGISTER.F] & flagMask);
  return {
    actual: {
      regs: masked([...cpu.registers, cpu.readInterruptMask()]),
      memoryIsRight: Buffer.compare(cpu.memory, wantedMemory) === 0,
      tStates: cpu.state.time,
      ports: traffic,
      sod,
      halted: cpu.state.halted,
    },
    wanted: { regs: masked(final.regs), memoryIsRight: true, tStates, ports, sod: final.sod, halted: !!final.halted },
  };
}

it("has vectors for every opcode", () => {
  expect(new Set(vectors.map(({ name }) => name.slice(0, 2))).size).toBe(256);
});

it("gives the result and the T-states of every single-instruction vector", () => {
  for (const vector of vectors) {
    const { actual, wanted } = outcomes(vector);
    if (JSON.stringify(actual) !== JSON.stringify(wanted)) expect(actual, vector.name).toEqual(wanted);
  }
});
