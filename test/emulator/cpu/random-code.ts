/** Seeded random 8085 programs that loop, call, patch themselves and go to the edges of memory. */
import { INSTRUCTIONS } from "../../../emulator/cpu/instructions.js";
import { pick, type Random } from "../../support/random.js";

export const ROM_SIZE = 0x8000;
export const RAM_CODE = 0xe800;
export const STACK = 0xf400;

const EDGE_BYTES = [0x00, 0x01, 0x0f, 0x10, 0x7f, 0x80, 0x99, 0x9a, 0xfe, 0xff];
export const randomByte = (random: Random): number => (random(2) ? pick(random, EDGE_BYTES) : random(0x100));

export const opcode = (syntax: string): number =>
  INSTRUCTIONS.findIndex(({ mnemonic, operands }) => [mnemonic, ...operands].join(" ") === syntax);
export const withWord = (syntax: string, word: number): number[] => [opcode(syntax), word & 0xff, word >> 8];

const [RESTART_1, PCHL, SPHL, RET, EI] = ["rst 1", "pchl", "sphl", "ret", "ei"].map(opcode);
const LXI_SP = opcode("lxi sp");
const LXI_H = opcode("lxi h");
const TAKES_ADDRESS = /^(j|c(all|n?[zc]$|p[oe]?$|m$))/;

/** Code starts anew at each multiple of this, so that jumps have somewhere to go. */
const PIECE = 16;
const PIECES = 12;
/** One stretch straddles the end of the ROM. */
const STRETCHES = [0x0100, ROM_SIZE - (PIECES / 2) * PIECE + 1, RAM_CODE];

/** 64K, in which a jump to anywhere else than code comes back through RST 1. */
export function randomMemory(random: Random, ramStart: number): Uint8Array {
  const memory = new Uint8Array(0x10000).fill(RESTART_1);
  const target = (): number => pick(random, STRETCHES) + PIECE * random(PIECES) + (random(16) ? 0 : random(PIECE));
  const nearEdge = (): number => (pick(random, [0, ramStart, ROM_SIZE]) + random(5) - 2) & 0xffff;
  const data = (): number => STACK + random(16) - 8;
  const word = (): number => pick(random, [nearEdge, data, data, () => RAM_CODE + random(PIECES * PIECE)])();
  const stack = (): number => (random(8) ? STACK : (nearEdge() + random(200) - 100) & 0xffff);

  const instruction = (): number[] => {
    const { opcode, mnemonic, immediateBytes } = pick(random, INSTRUCTIONS);
    const loading = (first: number, value: number): number[] => [first, value & 0xff, value >> 8];
    if (opcode === PCHL) return [...loading(LXI_H, target()), PCHL];
    if (opcode === SPHL) return [...loading(LXI_H, stack()), SPHL];
    if (opcode === LXI_SP) return loading(LXI_SP, stack());
    if (immediateBytes === 2) return loading(opcode, TAKES_ADDRESS.test(mnemonic) ? target() : word());
    return immediateBytes === 1 ? [opcode, randomByte(random)] : [opcode];
  };

  for (const stretch of STRETCHES) {
    for (let start = stretch; start < stretch + PIECES * PIECE; start += PIECE) {
      const piece: number[] = [];
      while (piece.length < PIECE) piece.push(...instruction());
      memory.set(piece, start);
    }
  }
  for (let vector = 0; vector <= 0x40; vector += 4) memory.set([EI, RET], vector);
  memory.set(withWord("jmp", 0x80), 8);
  // A port chooses the next piece, so that a program does not settle in one loop.
  const choose = [opcode("in"), 0, opcode("ani"), 0x1f * 4, opcode("mov l a"), opcode("mvi h"), 2, PCHL];
  memory.set([...withWord("lxi sp", STACK), ...choose], 0x80);
  for (let slot = 0; slot < 0x20; slot++) memory.set(withWord("jmp", target()), 0x200 + 4 * slot);
  return memory;
}
