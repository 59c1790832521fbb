/** What each instruction does to memory and ports, beside fetching itself. */
import { readWord } from "../../basic/words.js";
import { INSTRUCTIONS, type Instruction } from "../cpu/instructions.js";
import { REGISTER } from "../cpu/state.js";

const { B, D, H, SP, PC } = REGISTER;

export interface Access {
  readonly space: "memory" | "port";
  readonly reads: boolean;
  readonly writes: boolean;
  readonly size: 1 | 2;
  /** It happens only if the stack pointer moves: a call or a return may not be taken. */
  readonly flow?: "call" | "return";
  /** From the state before the instruction. */
  address(registers: Uint16Array, memory: Uint8Array): number;
}

type Address = Access["address"];

export function pairAt(registers: Uint16Array, high: number): number {
  return (registers[high] << 8) | registers[high + 1];
}

const inPair =
  (high: number): Address =>
  (registers) =>
    pairAt(registers, high);
const direct: Address = (registers, memory) => readWord(memory, registers[PC] + 1);
const port: Address = (registers, memory) => memory[(registers[PC] + 1) & 0xffff];
const stackTop: Address = (registers) => registers[SP];
const belowStack: Address = (registers) => (registers[SP] - 2) & 0xffff;

function access(how: "r" | "w" | "rw", size: 1 | 2, address: Address, rest: Partial<Access> = {}): Access {
  return { space: "memory", reads: how !== "w", writes: how !== "r", size, flow: undefined, address, ...rest };
}

/** Also what taking an interrupt does. */
export const CALL: Access = access("w", 2, belowStack, { flow: "call" });

const BY_MNEMONIC: Readonly<Record<string, Access>> = {
  lda: access("r", 1, direct),
  sta: access("w", 1, direct),
  lhld: access("r", 2, direct),
  shld: access("w", 2, direct),
  lhlx: access("r", 2, inPair(D)),
  shlx: access("w", 2, inPair(D)),
  pop: access("r", 2, stackTop),
  push: access("w", 2, belowStack),
  xthl: access("rw", 2, stackTop),
  in: access("r", 1, port, { space: "port" }),
  out: access("w", 1, port, { space: "port" }),
};

function accessOf({ mnemonic, operands }: Instruction): Access | undefined {
  if (/^(?:call|rstv?|c(?:n?[zc]|p[oe]?|m))$/.test(mnemonic)) return CALL;
  if (/^r(?:et|n?[zc]|p[oe]?|m)$/.test(mnemonic)) return access("r", 2, stackTop, { flow: "return" });
  if (mnemonic === "ldax" || mnemonic === "stax") {
    return access(mnemonic === "ldax" ? "r" : "w", 1, inPair(operands[0] === "b" ? B : D));
  }
  if (!operands.includes("m")) return BY_MNEMONIC[mnemonic];
  if (mnemonic === "inr" || mnemonic === "dcr") return access("rw", 1, inPair(H));
  return access(/^m[ov][vi]$/.test(mnemonic) && operands[0] === "m" ? "w" : "r", 1, inPair(H));
}

/** By opcode. */
export const ACCESSES: readonly (Access | undefined)[] = INSTRUCTIONS.map(accessOf);
