import { expect, it } from "vitest";
import { assembleText } from "../../../emulator/asm/index.js";
import { Cpu8085 } from "../../../emulator/cpu/cpu8085.js";
import { INTERRUPT, REGISTER } from "../../../emulator/cpu/state.js";

const { RST_5_5, RST_6_5, RST_7_5, TRAP } = INTERRUPT;
const { A, B, PC, SP } = REGISTER;
const UNMASK = ["mvi a,08h", "sim"];

/** Every vector halts, but TRAP's, which first does two RIMs. */
function cpuFor(...lines) {
  const cpu = new Cpu8085({ input: () => 0, output() {}, readSid: () => false, writeSod() {} });
  const vectors = ["org 24h", "rim", "mov b,a", "rim", "hlt", "org 2Ch", "hlt", "org 34h", "hlt", "org 3Ch", "hlt"];
  cpu.memory.set(assembleText(["jmp start", ...vectors, "org 100h", "start:", ...lines].join("\n")).image);
  return cpu;
}

const returnAddress = ({ memory, registers }) => memory[registers[SP]] | (memory[registers[SP] + 1] << 8);

it.each([
  [RST_7_5 | RST_6_5 | RST_5_5, 0x3c],
  [RST_6_5 | RST_5_5, 0x34],
  [RST_5_5, 0x2c],
])("takes the highest of requests %i", (requests, vector) => {
  const cpu = cpuFor(...UNMASK, "ei", "hlt");
  cpu.setInterrupt(requests, true);
  cpu.runUntil(1000);
  expect(cpu.registers[PC]).toBe(vector + 1);
  expect(cpu.state.interruptsEnabled).toBe(false);
});

it("runs one more instruction after EI, wherever the batch ends, and takes 12 T-states to enter", () => {
  for (const batch of [1, 1000]) {
    const cpu = cpuFor(...UNMASK, "ei", "inr b", "inr b");
    cpu.setInterrupt(RST_6_5, true);
    while (!cpu.state.halted) cpu.runUntil(cpu.state.time + batch);
    expect(cpu.registers[B]).toBe(1);
    expect(returnAddress(cpu)).toBe(0x105);
    expect(cpu.state.time - cpu.state.haltedTime).toBe(10 + 7 + 4 + 4 + 4 + 12 + 5);
  }
});

it("takes nothing between EI and DI", () => {
  const cpu = cpuFor(...UNMASK, "ei", "di", "hlt");
  cpu.setInterrupt(RST_7_5, true);
  cpu.runUntil(1000);
  expect(cpu.registers[PC]).toBe(0x106);
});

it("remembers RST 7.5 while it is masked, and takes it as SIM unmasks it", () => {
  const cpu = cpuFor("ei", "nop", ...UNMASK, "inr b");
  cpu.setInterrupt(RST_7_5, true);
  cpu.runUntil(1000);
  expect([cpu.registers[PC], cpu.registers[B], cpu.state.requests]).toEqual([0x3d, 0, 0]);
});

it("wakes from HLT, and returns past it", () => {
  const cpu = cpuFor(...UNMASK, "ei", "hlt");
  cpu.runUntil(1000);
  expect(cpu.state.time).toBe(1000);
  cpu.setInterrupt(RST_5_5, true);
  cpu.runUntil(2000);
  expect(returnAddress(cpu)).toBe(0x105);
});

it.each([
  ["ei", 0x08],
  ["di", 0x00],
])("takes TRAP after %s, and shows the enable that it found to one RIM", (instruction, shown) => {
  const cpu = cpuFor(instruction, "hlt");
  cpu.runUntil(1000);
  cpu.setInterrupt(TRAP | RST_7_5, true);
  cpu.runUntil(2000);
  expect([cpu.registers[B] & 0x08, cpu.registers[A] & 0x08]).toEqual([shown, 0]);
  expect(cpu.registers[PC]).toBe(0x28);
});

it("is reset to address 0, disabled, masked and with no latch set", () => {
  const cpu = cpuFor(...UNMASK, "ei", "hlt");
  cpu.runUntil(1000);
  cpu.setInterrupt(RST_7_5, true);
  cpu.reset();
  expect([cpu.registers[PC], cpu.state.halted, cpu.readInterruptMask()]).toEqual([0, false, 0x07]);
});
