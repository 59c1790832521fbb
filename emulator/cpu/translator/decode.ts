import { type Condition, conditionOf } from "../flags.js";
import { INSTRUCTIONS, type Instruction, restartVector } from "../instructions.js";

/** What translated code takes for granted about a machine. Machines that agree in it share their translations. */
export interface Platform {
  /** The memory from address 0 that does not change. */
  readonly rom: Uint8Array;
  readonly firstWritable: number;
  /** The part of the `JumpWatch`'s origins that lies in the ROM. */
  readonly watchedOrigins: Uint8Array;
}

/** Where control goes. A "bus" instruction goes on to the next, but the host carries it out and may end the batch. */
export type Flow = "next" | "jump" | "call" | "return" | "bus";

/** A row of the instruction table, and what follows from it. */
export interface Opcode extends Instruction {
  readonly flow: Flow;
  readonly condition: Condition | undefined;
  /** Where RST or RSTV goes. */
  readonly vector: number | undefined;
}

/** An instruction at an address. */
export interface Decoded {
  readonly opcode: Opcode;
  readonly address: number;
  readonly next: number;
  /** Whether all its bytes are in ROM. If not, its opcode is checked and its operand is read each time it runs. */
  readonly inRom: boolean;
  readonly operand: number;
  /** Where a jump or call goes, if the instruction says so itself. Outside the ROM that may change. */
  readonly target: number | undefined;
}

const BUS_MNEMONICS: readonly string[] = ["in", "out", "rim", "sim", "ei", "di", "hlt"];

function flowOf(mnemonic: string, isConditional: boolean): Flow {
  const letter = isConditional ? mnemonic[0] : "";
  if (BUS_MNEMONICS.includes(mnemonic)) return "bus";
  if (mnemonic === "jmp" || mnemonic === "pchl" || letter === "j") return "jump";
  if (mnemonic === "call" || mnemonic.startsWith("rst") || letter === "c") return "call";
  return mnemonic === "ret" || letter === "r" ? "return" : "next";
}

export const OPCODES: readonly Opcode[] = INSTRUCTIONS.map((instruction) => {
  const { opcode, mnemonic, operands, immediateBytes, tStates, tStatesTaken } = instruction;
  const condition = conditionOf(instruction);
  const flow = flowOf(mnemonic, condition !== undefined);
  const vector = mnemonic.startsWith("rst") ? restartVector(opcode) : undefined;
  return { opcode, mnemonic, operands, immediateBytes, tStates, tStatesTaken, flow, condition, vector };
});

export const transfersControl = ({ flow }: Opcode): boolean => flow !== "next" && flow !== "bus";

/** Whether the instruction after it can be the next to run. */
export const fallsThrough = (opcode: Opcode): boolean => !transfersControl(opcode) || opcode.condition !== undefined;

export type Decoder = (address: number) => Decoded;

/** Decodes `code`, of which the first `romSize` bytes are ROM, each address once. */
export function decoderFor(code: Uint8Array, romSize: number): Decoder {
  const known = new Map<number, Decoded>();
  const decode = (address: number): Decoded => {
    const opcode = OPCODES[code[address]];
    const next = address + 1 + opcode.immediateBytes;
    const hasWord = opcode.immediateBytes === 2;
    const operand = code[address + 1] | (hasWord ? code[address + 2] << 8 : 0);
    const target = hasWord && transfersControl(opcode) ? operand : opcode.vector;
    const decoded = { opcode, address, next, inRom: next <= romSize, operand, target };
    known.set(address, decoded);
    return decoded;
  };
  return (address) => known.get(address) ?? decode(address);
}
