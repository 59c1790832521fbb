/** Jumps, the bus and the reasons to pause, as WebAssembly: what the interpreter and translated code have in common. */
import { ADDRESSES } from "../state.js";
import { ifQueueServes } from "./byte-queue.js";
import type { Opcode } from "./decode.js";
import { ifControlIsLent } from "./interrupt-control.js";
import { PAUSE, SLOT, STACK_MARGIN, T_STATES_PER_STACK_BYTE, WATCHED_ORIGINS, WATCHED_TARGETS } from "./layout.js";
import { a, f, hl, left, loadRegisters, pointer, readSlot, saveRegisters, sp, writeSlot } from "./locals.js";
import { pop, push } from "./operations.js";
// biome-ignore format: a vocabulary
import {
  add, and, block, branch, type Code, callHost, type Label, less, load8, load16, multiply, not, or, set, shiftLeft,
  subtract, type Value, when,
} from "./wasm.js";

const BUS_DONE: Label = Symbol("bus done");

export const spend = (tStates: number): Code => (tStates === 0 ? [] : set(left, subtract(left, tStates)));

export const entryAt = (address: Value): Code => load16(add(readSlot(SLOT.ENTRIES), shiftLeft(address, 1)));

/** The byte or word after the opcode at `address`. */
export function fetchImmediate({ immediateBytes }: Opcode, address: Value): Code {
  return immediateBytes === 2 ? load16(address, 1) : load8(address, 1);
}

/** Runs `taken` if the instruction has no condition or meets it. */
export function ifTaken({ condition }: Opcode, taken: Code): Code {
  if (!condition) return taken;
  const flag = and(f, condition.flag);
  return when(condition.isSet ? flag : not(flag), taken);
}

/** Puts the target of a jump, call or return in `pointer`, and then does to the stack what the instruction does. */
export function takeTransfer({ flow, mnemonic, vector }: Opcode, immediate: Value, next: Value): Code {
  if (flow === "return") return pop(pointer);
  return [set(pointer, mnemonic === "pchl" ? hl : (vector ?? immediate)), flow === "call" ? push(next) : []];
}

/** Runs `stop` if the CPU's `JumpWatch` may want to hear of the jump from `origin` to `pointer`. */
export function ifWatched(origin: Value, stop: Code): Code {
  const report = [writeSlot(SLOT.PAUSE, PAUSE.WATCHED_JUMP), writeSlot(SLOT.ORIGIN, origin), stop];
  return when(and(load8(pointer, WATCHED_TARGETS), load8(origin, WATCHED_ORIGINS)), report);
}

/** After an instruction that loads SP, runs `stop` if the batch is too long for the new stack. */
export function ifStackNearsEdge({ mnemonic, operands }: Opcode, firstWritable: number, stop: Code): Code {
  if (mnemonic !== "sphl" && !(mnemonic === "lxi" && operands[0] === "sp")) return [];
  const areTooFew = (bytes: Value): Code => less(multiply(bytes, T_STATES_PER_STACK_BYTE), left);
  const below = subtract(sp, firstWritable + STACK_MARGIN);
  const above = subtract(ADDRESSES - STACK_MARGIN, sp);
  return when(or(areTooFew(below), areTooFew(above)), [writeSlot(SLOT.PAUSE, PAUSE.NEAR_EDGE), stop]);
}

/**
 * Has the host carry out a bus instruction, which ends `unpaid` T-states after `left` says. The registers go through
 * memory, as the engine would spill any that lived across the call all over the function.
 */
export function useBus(opcode: Opcode, immediate: Value, unpaid: number): Code {
  const instruction = opcode.immediateBytes > 0 ? or(shiftLeft(immediate, 8), opcode.opcode) : opcode.opcode;
  return block(BUS_DONE, [
    ifQueueServes(opcode, immediate, subtract(left, unpaid), branch(BUS_DONE)),
    ifControlIsLent(opcode, subtract(left, unpaid), branch(BUS_DONE)),
    saveRegisters,
    writeSlot(SLOT.LEFT, left),
    writeSlot(SLOT.A, callHost(instruction, a, subtract(left, unpaid))),
    loadRegisters,
    set(left, readSlot(SLOT.LEFT)),
  ]);
}

export const ifPaused = (stop: Code): Code => when(readSlot(SLOT.PAUSE), stop);
