/**
 * An 8085 interpreter in WebAssembly, generated from the instruction table. It runs what is not translated, and the end
 * of each batch. Unlike JavaScript, it is fast from its first instruction.
 */
import { LONGEST_BLOCK } from "./blocks.js";
// biome-ignore format: a vocabulary
import {
  entryAt, fetchImmediate, ifPaused, ifStackNearsEdge, ifTaken, ifWatched, spend, takeTransfer, useBus,
} from "./control.js";
import { fallsThrough, OPCODES, type Opcode, transfersControl } from "./decode.js";
import { HIGHEST_PC, PAUSE, SLOT } from "./layout.js";
import { ALL_FLAGS, LOOKAHEAD } from "./live-flags.js";
import { LOCAL_COUNT, left, loadRegisters, pc, pointer, readSlot, saveRegisters, writeSlot } from "./locals.js";
import { operationCode } from "./operations.js";
// biome-ignore format: a vocabulary
import {
  add, block, branch, branchByIndex, type Code, encodeModule, greater, type Label, less, load8, loop, set, when,
} from "./wasm.js";

/** With fewer T-states than this to go, translated code might not get through one block. */
export const SHORTEST_TRANSLATED_RUN = LONGEST_BLOCK + LOOKAHEAD;

const NEXT_INSTRUCTION: Label = Symbol("next instruction");
const JUMP: Label = Symbol("jump");
const STOP: Label = Symbol("stop");
const stop = branch(STOP);

function caseFor(opcode: Opcode, firstWritable: number): Code {
  const immediate = fetchImmediate(opcode, pc);
  const next = add(pc, 1 + opcode.immediateBytes);
  const advance = [spend(opcode.tStates), set(pc, next)];
  const goOn = branch(NEXT_INSTRUCTION);
  if (transfersControl(opcode)) {
    const taken = ifTaken(opcode, [spend(opcode.tStatesTaken), takeTransfer(opcode, immediate, next), branch(JUMP)]);
    return fallsThrough(opcode) ? [taken, advance, goOn] : taken;
  }
  if (opcode.flow === "bus") {
    const call = useBus(opcode, immediate, opcode.tStates);
    return [writeSlot(SLOT.PC, pc), call, set(pc, readSlot(SLOT.PC)), advance, ifPaused(stop), goOn];
  }
  const operation = operationCode(opcode, immediate, ALL_FLAGS, firstWritable);
  return [operation, advance, ifStackNearsEdge(opcode, firstWritable, stop), goOn];
}

/**
 * A module whose `run(pc, tStates)` returns the T-states that it has not used, and leaves the PC in its slot. It stops
 * early to pause, or after a jump to a translated block.
 */
export function generateInterpreter(firstWritable: number): Uint8Array<ArrayBuffer> {
  const labels = OPCODES.map(({ mnemonic }) => Symbol(mnemonic));
  let cases = branchByIndex(load8(pc), labels, STOP);
  for (const opcode of OPCODES) cases = [block(labels[opcode.opcode], cases), caseFor(opcode, firstWritable)];
  const instruction = [
    when(greater(pc, HIGHEST_PC), [writeSlot(SLOT.PAUSE, PAUSE.NEAR_EDGE), stop]),
    when(less(left, readSlot(SLOT.LEAST_LEFT)), stop),
    block(JUMP, cases),
    ifWatched(pc, [set(pc, pointer), stop]),
    set(pc, pointer),
    when(entryAt(pc), when(greater(left, SHORTEST_TRANSLATED_RUN), stop)),
    branch(NEXT_INSTRUCTION),
  ];
  const run = [
    loadRegisters,
    block(STOP, loop(NEXT_INSTRUCTION, instruction)),
    saveRegisters,
    writeSlot(SLOT.PC, pc),
    left,
  ];
  return encodeModule([run], LOCAL_COUNT);
}
