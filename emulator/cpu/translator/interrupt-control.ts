/**
 * Lets generated code carry out EI, DI and SIM without leaving WebAssembly. While no interrupt is requested they change
 * only the enable and the masks, which are lent to it in a slot until it next calls the host or returns.
 */
import { ALL_MASKED, type ControlState, SIM } from "../state.js";
import type { Opcode } from "./decode.js";
import { SLOT } from "./layout.js";
import { a, readSlot, writeSlot } from "./locals.js";
import { and, type Code, not, or, type Value, when } from "./wasm.js";

/** The slot's bits, above the masks. */
const ENABLED = 0x08;
const LENT = 0x10;
const EI_HAS_RUN = 0x20;

/** Carries out an instruction that ends with `left` T-states to go, and runs `done`, if the host is not needed for it. */
export function ifControlIsLent({ mnemonic }: Opcode, left: Value, done: Code): Code {
  const bits = readSlot(SLOT.INTERRUPT_CONTROL);
  const change = (to: Value): Code => writeSlot(SLOT.INTERRUPT_CONTROL, to);
  const ifLent = (code: Code): Code => when(and(bits, LENT), code);
  if (mnemonic === "ei")
    return ifLent([change(or(bits, ENABLED | EI_HAS_RUN)), writeSlot(SLOT.ENABLED_AT, left), done]);
  if (mnemonic === "di") return ifLent([change(and(bits, ~ENABLED)), done]);
  if (mnemonic !== "sim") return [];
  const setMasks = when(and(a, SIM.SET_MASKS), change(or(and(bits, ~ALL_MASKED), and(a, ALL_MASKED))));
  return ifLent(when(not(and(a, SIM.SET_SOD)), [setMasks, done]));
}

export function lendControl(slots: Int32Array, { requests, masks, interruptsEnabled }: ControlState): void {
  slots[SLOT.INTERRUPT_CONTROL] = requests === 0 ? LENT | masks | (interruptsEnabled ? ENABLED : 0) : 0;
}

/** `end` is the time at which generated code would have no T-states left. */
export function takeBackControl(slots: Int32Array, state: ControlState, end: number): void {
  const bits = slots[SLOT.INTERRUPT_CONTROL];
  if (bits === 0) return;
  slots[SLOT.INTERRUPT_CONTROL] = 0;
  state.masks = bits & ALL_MASKED;
  state.interruptsEnabled = (bits & ENABLED) !== 0;
  if (bits & EI_HAS_RUN) state.enabledAt = end - slots[SLOT.ENABLED_AT];
}
