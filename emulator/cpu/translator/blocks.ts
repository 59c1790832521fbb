/** Cuts the code that a profile has seen into blocks: runs of instructions that are entered only at the top. */
import { type Decoded, type Decoder, fallsThrough, transfersControl } from "./decode.js";
import type { Profile } from "./profile.js";

/** In T-states. The interpreter runs a block that does not fit in what is left of a batch. */
export const LONGEST_BLOCK = 160;
/** A return from an interrupt can land anywhere, so a return starts a block only if it brings this share of its runs. */
const RAREST_RETURN = 1 / 64;

export interface Block {
  readonly address: number;
  /** Any of them may jump out. */
  readonly instructions: readonly Decoded[];
  /** How often control was seen to go from here to each address. */
  readonly exits: ReadonlyMap<number, number>;
}

const STORES: readonly string[] = ["sta", "stax", "shld", "shlx", "push", "xthl"];
const STORES_TO_M: readonly string[] = ["mov", "mvi", "inr", "dcr"];

/** A block checks its opcodes in RAM at its top, so nothing may write to memory between there and any of them. */
function mustPart({ inRom, opcode: { flow, mnemonic, operands } }: Decoded, next: Decoded): boolean {
  if (inRom) return !next.inRom;
  return flow === "bus" || STORES.includes(mnemonic) || (STORES_TO_M.includes(mnemonic) && operands[0] === "m");
}

function findStarts(profile: Profile, decode: Decoder): Set<number> {
  const starts = new Set<number>();
  const fallenInto = new Set<number>();
  for (const address of profile.hotAddresses) {
    const instruction = decode(address);
    if (instruction.target !== undefined) starts.add(instruction.target);
    if (instruction.opcode.flow === "call") starts.add(instruction.next);
    if (fallsThrough(instruction.opcode)) fallenInto.add(instruction.next);
    for (const [target, count] of profile.jumps.get(address) ?? []) {
      const isUsual = count > 1 && count >= profile.runs[target] * RAREST_RETURN;
      if (isUsual || instruction.opcode.flow !== "return") starts.add(target);
    }
  }
  for (const address of profile.hotAddresses) if (!fallenInto.has(address)) starts.add(address);
  return starts;
}

function countExits(profile: Profile, instructions: readonly Decoded[]): Map<number, number> {
  const exits = new Map<number, number>();
  const count = (target: number, times: number): void => void exits.set(target, (exits.get(target) ?? 0) + times);
  let fallen = 0;
  for (const instruction of instructions) {
    fallen = profile.runs[instruction.address];
    if (!transfersControl(instruction.opcode)) continue;
    if (instruction.target !== undefined) count(instruction.target, 0);
    for (const [target, times] of profile.jumps.get(instruction.address) ?? []) {
      count(target, times);
      fallen -= times;
    }
  }
  const last = instructions[instructions.length - 1];
  if (fallsThrough(last.opcode)) count(last.next, Math.max(fallen, 0));
  return exits;
}

export function findBlocks(profile: Profile, decode: Decoder): Map<number, Block> {
  const starts = findStarts(profile, decode);
  const blocks = new Map<number, Block>();
  for (const address of starts) {
    if (!profile.isHot(address)) continue;
    let last = decode(address);
    const instructions = [last];
    let tStates = last.opcode.tStatesTaken;
    while (fallsThrough(last.opcode) && profile.isHot(last.next) && !starts.has(last.next)) {
      const next = decode(last.next);
      tStates += next.opcode.tStatesTaken;
      if (tStates > LONGEST_BLOCK || mustPart(last, next)) starts.add(next.address);
      else {
        instructions.push(next);
        last = next;
      }
    }
    blocks.set(address, { address, instructions, exits: countExits(profile, instructions) });
  }
  return blocks;
}
