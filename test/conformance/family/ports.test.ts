import { expect, it } from "vitest";
import { Board } from "../../../emulator/board/board.js";
import { INTERRUPT } from "../../../emulator/cpu/state.js";
import { modelNamed } from "../../../emulator/machine/family.js";
import { casesIn } from "./cases.js";

const hex = (text) => Number.parseInt(text, 16);
const numbered = (length, first) => Uint8Array.from({ length }, (_, offset) => first + (offset >> 12));

/** The steps of a case, on a board whose CPU stays halted. */
function stepsOn({ machine, ram, banks, option }) {
  const design = modelNamed(machine).board;
  const optionRom = option ? numbered(0x8000, 0x80) : undefined;
  const board = new Board({ design, rom: numbered(design.imageSize, 0), optionRom, ramK: ram, banks });
  const { chips, cpu } = board;
  const sent = [];
  const printed = [];
  const serial = { cts: true, dsr: true, write: (byte) => sent.push(byte) };
  Object.assign(board.peripherals, { serial, printer: { busy: false, print: (byte) => printed.push(byte) } });
  const wait = (tStates) => {
    cpu.state.halted = true;
    cpu.setInterrupt(INTERRUPT.TRAP, false);
    board.runUntil(board.now + Number(tStates));
  };
  return {
    out: (port, value) => chips.output(hex(port), hex(value)),
    in(port, answer) {
      const [value, mask = 0xff] = answer.split("/").map(hex);
      expect(chips.input(hex(port)) & mask).toBe(value);
    },
    poke(address, value) {
      if (hex(address) >= cpu.firstWritable) cpu.coreMemory[hex(address)] = hex(value);
    },
    peek: (address, value) => expect(cpu.memory[hex(address)]).toBe(hex(value)),
    pixels: (x, y, row) =>
      expect([...row].map((_, dot) => (chips.lcd.isDark(Number(x) + dot, Number(y)) ? "#" : ".")).join("")).toBe(row),
    wait,
    ticks(tStates, count) {
      let pulses = 0;
      for (const end = board.now + Number(tStates); board.now < end; ) {
        cpu.setInterrupt(INTERRUPT.RST_7_5, false);
        wait(1024);
        if (cpu.state.requests & INTERRUPT.RST_7_5) pulses++;
      }
      expect(Math.abs(pulses - count)).toBeLessThanOrEqual(1);
    },
    down: (column, bit) => chips.keyboard.setKey(design.matrix[column][bit], true),
    cable: (level) => Object.assign(serial, { cts: level === "1", dsr: level === "1" }),
    arrive: (byte) => board.receiveRs232(hex(byte)),
    rst65: (level) => expect((cpu.state.requests & INTERRUPT.RST_6_5) !== 0).toBe(level === "1"),
    sent: (...bytes) => expect(sent).toEqual(bytes.map(hex)),
    printed: (...bytes) => expect(printed).toEqual(bytes.map(hex)),
    reset: () => board.reset(),
    "switch-off": () => board.switchOff(),
    off() {
      wait(0);
      expect(board.isOn).toBe(false);
    },
  };
}

it.each(casesIn("ports.jsonl"))("$machine: $name", (recorded) => {
  const steps = stepsOn(recorded);
  for (const [name, ...words] of recorded.steps.map((step) => step.split(" "))) steps[name](...words);
});
