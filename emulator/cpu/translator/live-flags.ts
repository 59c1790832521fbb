/**
 * Most flags are overwritten before anything reads them, and translated code does not work those out. That must not
 * show when a batch ends, so a flag counts as dead only if every path overwrites it within `LOOKAHEAD` T-states, and
 * translated code leaves the last `LOOKAHEAD` T-states of a batch to the interpreter.
 */
import { FLAG } from "../flags.js";
import { type Decoded, type Decoder, fallsThrough, type Opcode, transfersControl } from "./decode.js";

export const LOOKAHEAD = 48;

const { K, HALF_CARRY, OVERFLOW, CARRY } = FLAG;
export const ALL_FLAGS = Object.values(FLAG).reduce((all: number, flag) => all | flag, 0);

const EFFECTS: readonly (readonly [mnemonics: string, reads: number, writes: number])[] = [
  ["add adi sub sui ana ani xra xri ora ori cmp cpi dsub", 0, ALL_FLAGS],
  ["adc aci sbb sbi", CARRY, ALL_FLAGS],
  ["daa", CARRY | HALF_CARRY, ALL_FLAGS],
  ["inr dcr", 0, ALL_FLAGS & ~CARRY],
  ["inx dcx", 0, K],
  ["dad rlc rrc arhl", 0, OVERFLOW | CARRY],
  ["ral rar rdel", CARRY, OVERFLOW | CARRY],
  ["stc", 0, CARRY],
  ["cmc", CARRY, CARRY],
];

const EFFECT_BY_MNEMONIC = new Map(
  EFFECTS.flatMap(([mnemonics, reads, writes]) => mnemonics.split(" ").map((name) => [name, { reads, writes }])),
);

function flagsRead({ mnemonic, operands, condition, flow }: Opcode): number {
  // A batch may end after these, and then the host sees every flag.
  if (flow === "bus") return ALL_FLAGS;
  if (mnemonic === "push" && operands[0] === "psw") return ALL_FLAGS;
  return condition?.flag ?? EFFECT_BY_MNEMONIC.get(mnemonic)?.reads ?? 0;
}

export function flagsWritten({ mnemonic, operands }: Opcode): number {
  if (mnemonic === "pop" && operands[0] === "psw") return ALL_FLAGS;
  return EFFECT_BY_MNEMONIC.get(mnemonic)?.writes ?? 0;
}

/** The flags that may be read after `instruction`, which is one of `block`'s and no jump. */
export function liveFlagsAfter(instruction: Decoded, block: readonly Decoded[], decode: Decoder): number {
  /** Those of `flags` that may be read from `address` on. Code in RAM is known only while it runs on within the block. */
  const live = (address: number, flags: number, tStatesLeft: number, hasJumped: boolean): number => {
    if (flags === 0 || tStatesLeft <= 0) return flags;
    const here = decode(address);
    const { opcode, next, target } = here;
    if (!here.inRom && (hasJumped || !block.includes(here) || transfersControl(opcode))) return flags;
    const read = flags & flagsRead(opcode);
    const open = flags & ~read & ~flagsWritten(opcode);
    const ifNotTaken = fallsThrough(opcode) ? live(next, open, tStatesLeft - opcode.tStates, hasJumped) : 0;
    if (!transfersControl(opcode)) return read | ifNotTaken;
    const ifTaken = target === undefined ? open : live(target, open, tStatesLeft - opcode.tStatesTaken, true);
    return read | ifNotTaken | ifTaken;
  };
  return live(instruction.next, ALL_FLAGS, LOOKAHEAD, false);
}
