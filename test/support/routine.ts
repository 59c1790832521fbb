/** Calls single routines of the free ROM. */
import { SYSTEM_RAM } from "../../basic/addresses.js";
import { REGISTER } from "../../emulator/cpu/state.js";
import type { Machine } from "../../emulator/machine/machine.js";
import { freeRom } from "../../emulator/node/rom.js";
import { newMachine } from "./machine.js";

const { A, F, B, D, H, SP, PC } = REGISTER;
const CARRY = 0x01;
const ZERO = 0x40;
const SIGN = 0x80;
const HLT = 0x76;
const HLT_T_STATES = 5;
/** Free memory on a machine with few files. The routine returns to a HLT there, and its stack lies just below. */
const RETURN_ADDRESS = 0xf000;

type Registers = Record<"a" | "f" | "b" | "c" | "d" | "e" | "h" | "l" | "bc" | "de" | "hl", number>;

export interface Call extends Partial<Registers> {
  /** Bytes to put in first, by symbol or address. */
  memory?: Record<string | number, ArrayLike<number>>;
  /** Labels at which to stop early, such as `error`. */
  stopAt?: string[];
  /** In T-states. */
  limit?: number;
}

export interface Returned extends Registers {
  carry: boolean;
  zero: boolean;
  sign: boolean;
  /** From the routine's first instruction to the end of its RET. */
  tStates: number;
  /** The label of `stopAt` that was reached, if the routine did not return. */
  stoppedAt?: string;
}

/** The value of a label, variable or constant of the ROM's source. */
export function symbol(name: string): number {
  const value = freeRom().symbols[name] ?? (SYSTEM_RAM as Record<string, number>)[name];
  if (value === undefined) throw new Error(`The ROM has no symbol ${name}`);
  return value;
}

const addressOf = (place: string | number): number =>
  Number.isNaN(Number(place)) ? symbol(`${place}`) : Number(place);

export function peek(machine: Machine, place: string | number, length: number): number[] {
  return [...machine.memory.subarray(addressOf(place), addressOf(place) + length)];
}

/** A machine whose ROM has not run: RAM all zero, interrupts off. */
export const bareMachine: () => Machine = newMachine;

export function loadRegisters(registers: Uint16Array, call: Call): void {
  const { bc = 0, de = 0, hl = 0, a = 0, f = 0 } = call;
  const { b = bc >> 8, c = bc, d = de >> 8, e = de, h = hl >> 8, l = hl } = call;
  registers.set([a, f, b, c, d, e, h, l].map((value) => value & 0xff));
}

export function readRegisters(registers: Uint16Array): Omit<Returned, "tStates"> {
  const [b, c, d, e, h, l] = registers.subarray(B);
  const f = registers[F];
  const pair = (high: number): number => (registers[high] << 8) | registers[high + 1];
  const flags = { carry: (f & CARRY) !== 0, zero: (f & ZERO) !== 0, sign: (f & SIGN) !== 0 };
  return { a: registers[A], f, b, c, d, e, h, l, bc: pair(B), de: pair(D), hl: pair(H), ...flags };
}

/** Calls a routine by symbol or address, with 0 in the registers not given. The machine serves for further calls. */
export function callRoutine(machine: Machine, routine: string | number, call: Call = {}): Returned {
  const { memory, board } = machine;
  const { registers, state } = board.cpu;
  for (const [place, bytes] of Object.entries(call.memory ?? {})) memory.set(bytes, addressOf(place));
  loadRegisters(registers, call);
  memory.set([RETURN_ADDRESS & 0xff, RETURN_ADDRESS >> 8], RETURN_ADDRESS - 2);
  registers[SP] = RETURN_ADDRESS - 2;
  registers[PC] = addressOf(routine);
  state.halted = false;

  const stops = [RETURN_ADDRESS, ...(call.stopAt ?? []).map(symbol)];
  const covered = stops.map((address) => memory[address]);
  for (const address of stops) memory[address] = HLT;
  const start = machine.now;
  const deadline = start + (call.limit ?? 50_000_000);
  let stop = -1;
  let end = start;
  while (stop < 0 && machine.now < deadline) {
    // Unlike the board's, the CPU's own run leaves out the ticks.
    const idleBefore = machine.idleTime;
    board.cpu.runUntil(deadline);
    end = machine.now - (machine.idleTime - idleBefore);
    if (state.halted) stop = stops.indexOf(registers[PC] - 1);
  }
  for (const [index, address] of stops.entries()) memory[address] = covered[index];
  if (stop < 0) throw new Error(`${routine} did not return; PC is ${registers[PC].toString(16)}h`);
  state.time = end;
  return { ...readRegisters(registers), tStates: end - start - HLT_T_STATES, stoppedAt: call.stopAt?.[stop - 1] };
}
