/**
 * Turns the hot code of a profile into a WebAssembly module, with a function for each region:
 *
 *     load the registers
 *     dispatch: go to the block that `entry` names, or to `leave` if it is not here
 *     each block: stop unless it fits in the batch; its instructions; jump to a later block, `dispatch` or `leave`
 *     leave: save the registers, and go on in the function that `entry` names
 *
 * Entry 0 names a function that returns to the host, with the address at which to go on in the slot of the PC.
 */
import { ADDRESSES } from "../state.js";
import { type Block, findBlocks } from "./blocks.js";
// biome-ignore format: a vocabulary
import {
  entryAt, fetchImmediate, ifPaused, ifStackNearsEdge, ifTaken, ifWatched, spend, takeTransfer, useBus,
} from "./control.js";
import { type Decoded, type Decoder, decoderFor, fallsThrough, type Platform, transfersControl } from "./decode.js";
import { SLOT } from "./layout.js";
import { flagsWritten, LOOKAHEAD, liveFlagsAfter } from "./live-flags.js";
import { entry, LOCAL_COUNT, left, loadRegisters, pointer, saveRegisters, writeSlot } from "./locals.js";
import { operationCode } from "./operations.js";
import type { Profile } from "./profile.js";
import { formRegions } from "./regions.js";
// biome-ignore format: a vocabulary
import {
  block, branch, branchByIndex, type Code, continueIn, encodeModule, equal, type Label, less, load8, loop, or, set,
  shiftRight, subtract, type Value, when, xor,
} from "./wasm.js";

/** A computed jump tests for a target, before it looks it up, if it was seen to go there this share of the time. */
const LIKELY = 0.3;

const DISPATCH: Label = Symbol("dispatch");
const LEAVE: Label = Symbol("leave");
const THIS_BLOCK: Label = Symbol("this block");

const continueAtEntry = continueIn(shiftRight(entry, 8), entry, left);

/** Returns to the host, to go on at `address`. */
const stopAt = (address: Value): Code => [writeSlot(SLOT.PC, address), set(entry, 0), branch(LEAVE)];

/** What the regions of one translation have in common. */
interface Context {
  readonly platform: Platform;
  readonly profile: Profile;
  readonly decode: Decoder;
  readonly entries: Uint16Array;
}

function immediateOf({ opcode, address, inRom, operand }: Decoded): Value {
  return inRom ? operand : fetchImmediate(opcode, address);
}

/** Whether a block must not run: it may outlast the batch, or RAM no longer holds the opcodes that were translated. */
function cannotRun(instructions: readonly Decoded[]): Code {
  const longest = instructions.reduce((sum, { opcode }) => sum + opcode.tStatesTaken, 0);
  let test = less(left, longest + LOOKAHEAD);
  for (const { inRom, address, opcode } of instructions) {
    if (!inRom) test = or(test, xor(load8(address), opcode.opcode));
  }
  return test;
}

class RegionWriter {
  private readonly labels: readonly Label[];
  /** The place in the region of the block that is being written. */
  private place = 0;

  constructor(
    private readonly context: Context,
    private readonly blocks: readonly Block[],
    private readonly firstEntry: number,
  ) {
    this.labels = blocks.map(() => Symbol("block"));
  }

  write(): Code {
    // Each block's code follows the end of a WebAssembly block that holds all the earlier ones.
    let code = branchByIndex(subtract(entry, this.firstEntry), this.labels, LEAVE);
    for (const [place, label] of this.labels.entries()) {
      this.place = place;
      code = [block(label, code), this.blockCode(this.blocks[place])];
    }
    return [loadRegisters, block(LEAVE, loop(DISPATCH, code)), saveRegisters, continueAtEntry];
  }

  private blockCode({ address, instructions, exits }: Block): Code {
    const code = [when(cannotRun(instructions), stopAt(address))];
    // T-states are taken off `left` only where control leaves the block.
    let unpaid = 0;
    for (const instruction of instructions) {
      const { opcode } = instruction;
      if (transfersControl(opcode)) code.push(this.transfer(instruction, unpaid + opcode.tStatesTaken));
      else code.push(this.operation(instruction, instructions, unpaid + opcode.tStates));
      unpaid += opcode.tStates;
    }
    const last = instructions[instructions.length - 1];
    if (fallsThrough(last.opcode)) code.push(spend(unpaid), this.goTo(last.next));
    return exits.has(address) ? loop(THIS_BLOCK, code) : code;
  }

  private operation(instruction: Decoded, instructions: readonly Decoded[], unpaid: number): Code {
    const { platform, decode } = this.context;
    const { opcode, next } = instruction;
    const immediate = immediateOf(instruction);
    const stop = [spend(unpaid), stopAt(next)];
    if (opcode.flow === "bus") return [useBus(opcode, immediate, unpaid), ifPaused(stop)];
    const liveFlags = flagsWritten(opcode) === 0 ? 0 : liveFlagsAfter(instruction, instructions, decode);
    return [
      operationCode(opcode, immediate, liveFlags, platform.firstWritable),
      ifStackNearsEdge(opcode, platform.firstWritable, stop),
    ];
  }

  private transfer(instruction: Decoded, tStates: number): Code {
    const { opcode, address, next, target, inRom } = instruction;
    const mayBeWatched = !inRom || this.context.platform.watchedOrigins[address] !== 0;
    return ifTaken(opcode, [
      spend(tStates),
      takeTransfer(opcode, immediateOf(instruction), next),
      mayBeWatched ? ifWatched(address, stopAt(pointer)) : [],
      inRom && target !== undefined ? this.goTo(target) : this.goToPointer(address),
    ]);
  }

  /** The place in this region of the block at `address`, or -1. */
  private placeOf(address: number): number {
    const place = this.context.entries[address] - this.firstEntry;
    return place >= 0 && place < this.blocks.length ? place : -1;
  }

  private goTo(address: number): Code {
    const place = this.placeOf(address);
    if (place > this.place) return branch(this.labels[place]);
    if (place === this.place) return branch(THIS_BLOCK);
    const targetEntry = this.context.entries[address];
    return targetEntry === 0 ? stopAt(address) : [set(entry, targetEntry), branch(place < 0 ? LEAVE : DISPATCH)];
  }

  private goToPointer(origin: number): Code {
    const targets = [...(this.context.profile.jumps.get(origin) ?? [])];
    const taken = targets.reduce((sum, [, count]) => sum + count, 0);
    const likely = targets.filter(([target, count]) => count >= taken * LIKELY && this.placeOf(target) >= this.place);
    return [
      likely.map(([target]) => when(equal(pointer, target), this.goTo(target))),
      writeSlot(SLOT.PC, pointer),
      set(entry, entryAt(pointer)),
      branch(DISPATCH),
    ];
  }
}

export interface TranslatedCode {
  /** A module whose `run(entry, tStates)` returns the T-states that it has not used. */
  readonly binary: Uint8Array<ArrayBuffer>;
  /** By address, as `ENTRY_TABLES` describes. */
  readonly entries: Uint16Array;
  readonly instructionCount: number;
}

export function translate(platform: Platform, profile: Profile): TranslatedCode {
  const decode = decoderFor(profile.code, platform.rom.length);
  const regions = formRegions(findBlocks(profile, decode));
  const firstEntry = (region: number): number => (region + 1) << 8;
  const entries = new Uint16Array(ADDRESSES);
  let instructionCount = 0;
  for (const [region, blocks] of regions.entries()) {
    for (const [place, { address, instructions }] of blocks.entries()) {
      entries[address] = firstEntry(region) + place;
      instructionCount += instructions.length;
    }
  }
  const context = { platform, profile, decode, entries };
  const functions = regions.map((blocks, region) => new RegionWriter(context, blocks, firstEntry(region)).write());
  return { binary: encodeModule([left, ...functions, continueAtEntry], LOCAL_COUNT), entries, instructionCount };
}
