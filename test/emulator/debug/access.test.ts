import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { INSTRUCTIONS } from "../../../emulator/cpu/instructions.js";
import { REGISTER } from "../../../emulator/cpu/state.js";
import { ACCESSES } from "../../../emulator/debug/access.js";

const { SP, PC } = REGISTER;
const span = (start, size) => Array.from({ length: size }, (_, index) => (start + index) & 0xffff);
const sorted = (addresses) => [...new Set(addresses)].sort((a, b) => a - b);

it("knows the memory and the port that each of the CPU's test vectors touches", () => {
  const memory = new Uint8Array(0x10000);
  const lines = readFileSync(new URL("../cpu/vectors.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  const wrong = lines
    .map((line) => JSON.parse(line))
    .filter(({ initial, final, ports = [] }) => {
      for (const [address, value] of initial.ram) memory[address] = value;
      const opcode = memory[initial.regs[PC]];
      const access = ACCESSES[opcode];
      const address = access?.address(Uint16Array.from(initial.regs), memory);
      const touched = access?.space === "memory" ? span(address, access.size) : [];
      const isTaken = !access?.flow || initial.regs[SP] !== final.regs[SP];
      const fetched = span(initial.regs[PC], 1 + INSTRUCTIONS[opcode].immediateBytes);
      const predicted = [
        sorted([...fetched, ...(access?.reads ? touched : [])]),
        sorted(access?.writes && isTaken ? touched : []),
        access?.space === "port" ? [[address, access.reads ? "r" : "w"]] : [],
      ];
      const recorded = [
        sorted(initial.ram.map(([at]) => at)),
        sorted(final.ram.map(([at]) => at)),
        ports.map(([port, , way]) => [port, way]),
      ];
      return JSON.stringify(predicted) !== JSON.stringify(recorded);
    });
  expect(lines.length).toBeGreaterThan(10_000);
  expect(wrong.map(({ name }) => name)).toEqual([]);
});
