// Banks are switched by copying, which is held here to the long way.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Board } from "../../../emulator/board/board.js";
import { PC_8201_BOARD } from "../../../emulator/board/wirings/pc-8201.js";
import { TANDY_200_BOARD } from "../../../emulator/board/wirings/tandy-200.js";

const OPTION_BYTE = 0xee;
const ADDRESSES = [0x0000, 0x3fff, 0x7fff, 0x8000, 0x9fff, 0xa000, 0xbfff, 0xc000, 0xffff];

/** Each board's address decoder: gives a place in the image, a bank and a place in it, or a constant byte. */
const BOARDS = {
  "PC-8201A": {
    design: PC_8201_BOARD,
    port: 0xa1,
    decode(register, address) {
      if (address >= 0x8000) return { bank: [0, 9, 1, 2][register >> 2], at: address };
      const inRam = (bank) => ({ bank, at: address + 0x8000 });
      return [{ rom: address }, { byte: OPTION_BYTE }, inRam(1), inRam(2)][register & 3];
    },
  },
  "Tandy 200": {
    design: TANDY_200_BOARD,
    port: 0xd8,
    decode(register, address) {
      if (address >= 0xa000) return { bank: register >> 2, at: address };
      if (address >= 0x8000) return { rom: address };
      return [{ rom: address }, { rom: address + 0xa000 }, { byte: OPTION_BYTE }, { byte: 0xff }][register & 3];
    },
  },
};

describe.each(Object.entries(BOARDS))("the banks of the %s", (_, { design, port, decode }) => {
  it("read as an address decoder has them, after any switches, writes and snapshots", () => {
    const rom = Uint8Array.from({ length: design.imageSize }, (_, offset) => offset >> 12);
    const optionRom = new Uint8Array(0x8000).fill(OPTION_BYTE);
    const step = fc.tuple(fc.nat(15), fc.constantFrom(...ADDRESSES), fc.nat(255), fc.boolean());
    const property = (ramK, banks, steps) => {
      const options = { design, rom, optionRom, ramK, banks, translate: false };
      let board = new Board(options);
      const written = new Map();
      const isFitted = ({ bank, at }) => bank < banks && (bank > 0 || at >= 0x10000 - ramK * 1024);
      const read = (place) =>
        isFitted(place) ? (written.get(`${place.bank} ${place.at}`) ?? 0) : (place.byte ?? rom[place.rom] ?? 0xff);
      for (const [register, address, value, isSaved] of steps) {
        board.chips.output(port, register);
        if (address >= board.cpu.firstWritable) board.cpu.coreMemory[address] = value;
        const { bank, at } = decode(register, address);
        written.set(`${bank} ${at}`, value);
        if (isSaved) {
          const snapshot = board.snapshot();
          board = new Board(options);
          board.restore(snapshot);
        }
        expect(ADDRESSES.map((at) => board.cpu.memory[at])).toEqual(ADDRESSES.map((at) => read(decode(register, at))));
      }
    };
    const fitted = [fc.constantFrom(...design.ramSizesK), fc.integer({ min: 1, max: 3 })];
    fc.assert(fc.property(...fitted, fc.array(step, { maxLength: 40, size: "max" }), property), {
      seed: 1,
      numRuns: 40,
    });
  });
});
