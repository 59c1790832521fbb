/** The local variables of a generated function. Pairs are kept whole, so that all the 8085's registers fit in the host's. */
import { SLOT, slotAddress } from "./layout.js";
import { type Code, type Local, load32, local, set, store32, type Value } from "./wasm.js";

/** A region's first parameter: the block to run next, as `ENTRY_TABLES` has it. */
export const entry = local(0);
/** The interpreter's first parameter. */
export const pc = local(0);
/** The second parameter: the T-states that are left of the batch. */
export const left = local(1);
export const a = local(2);
export const f = local(3);
export const bc = local(4);
export const de = local(5);
export const hl = local(6);
export const sp = local(7);
/** These three hold nothing from one instruction to the next. */
export const operand = local(8);
export const result = local(9);
export const pointer = local(10);
export const LOCAL_COUNT = 11;

const SAVED: readonly (readonly [Local, slot: number])[] = [
  [a, SLOT.A],
  [f, SLOT.F],
  [bc, SLOT.BC],
  [de, SLOT.DE],
  [hl, SLOT.HL],
  [sp, SLOT.SP],
];

export const readSlot = (slot: number): Code => load32(slotAddress(slot));
export const writeSlot = (slot: number, value: Value): Code => store32(slotAddress(slot), value);

export const saveRegisters: Code = SAVED.map(([register, slot]) => writeSlot(slot, register));
export const loadRegisters: Code = SAVED.map(([register, slot]) => set(register, readSlot(slot)));
