/** What translated code finds in a machine's WebAssembly memory. The 8085's own 64K come first. */
import { FLAG, FLAG_TABLES } from "../flags.js";

export const MEMORY_PAGES = 8;

/** Variables of 32 bits. The registers wait here while no function holds them in locals. */
export const SLOTS = 0x10000;
export const SLOT = {
  A: 0,
  F: 1,
  BC: 2,
  DE: 3,
  HL: 4,
  SP: 5,
  PC: 6,
  /** The T-states left, during a call to the host. */
  LEFT: 7,
  /** Why the CPU must look at its state before more code runs: one of `PAUSE`. */
  PAUSE: 8,
  /** The address of the jump, for `PAUSE.WATCHED_JUMP`. */
  ORIGIN: 9,
  /** Which of `ENTRY_TABLES` is in use. */
  ENTRIES: 10,
  /** The interpreter stops with fewer T-states left than this: 1, or more for a single step. */
  LEAST_LEFT: 11,
  /** These two are for interrupt-control.ts. `ENABLED_AT` is in T-states left. */
  INTERRUPT_CONTROL: 12,
  ENABLED_AT: 13,
  /** The rest are for byte-queue.ts. `READY_AT` is in T-states left. */
  DATA_PORT: 14,
  STATUS_PORT: 15,
  READY_STATUS: 16,
  BUSY_STATUS: 17,
  BUSY_TIME: 18,
  READY_AT: 19,
  QUEUED: 20,
} as const;
export const SLOT_COUNT = Object.keys(SLOT).length;
export const PAUSE = { NONE: 0, END_OF_BATCH: 1, NEAR_EDGE: 2, WATCHED_JUMP: 3 } as const;
export const slotAddress = (slot: number): number => SLOTS + 4 * slot;

/** Takes the writes that the 8085 aims at ROM. */
export const DISCARD = 0x10080;

/** By a result of nine bits: the flags, but for what `CARRY_FLAGS` adds. */
export const RESULT_FLAGS = 0x10100;
/** By the carries into bits 0 to 8 of a sum: the flags to invert. */
export const CARRY_FLAGS = 0x10300;
export const INCREMENT_FLAGS = 0x10500;
export const DECREMENT_FLAGS = 0x10600;

export const QUEUE = 0x10700;
export const QUEUE_SIZE = 0x40;

/** Copies of the arrays of the CPU's `JumpWatch`. */
export const WATCHED_ORIGINS = 0x20000;
export const WATCHED_TARGETS = 0x30000;

/**
 * An entry for each address, of 16 bits: the region of the block that starts there in the high byte and its place in
 * the low one, or 0. There are two tables so that a switch between two ROMs copies neither.
 */
export const ENTRY_TABLES: readonly number[] = [0x40000, 0x60000];

/** Only the reference core runs an instruction above this, which may wrap round to address 0. */
export const HIGHEST_PC = 0xfffc;

/**
 * Generated code does not check what it pushes and pops. Instead a batch is cut so short that the stack cannot come
 * within the margin of an end of RAM: no instruction moves SP faster than POP, by two bytes in ten T-states.
 */
export const STACK_MARGIN = 2;
export const T_STATES_PER_STACK_BYTE = 5;

const { LOGIC, INCREMENT, DECREMENT } = FLAG_TABLES;
let tables: Uint8Array | undefined;

/** The bytes from `RESULT_FLAGS` on. The core's tables of sums would take too long to copy into each machine. */
export function flagTables(): Uint8Array {
  if (tables) return tables;
  const nineBits = Array.from({ length: 0x200 }, (_, bits) => bits);
  const overflows = (carries: number): boolean => ((carries ^ (carries >> 1)) & 0x80) !== 0;
  tables = Uint8Array.from([
    ...nineBits.map((result) => LOGIC[result & 0xff] | (result >> 8)),
    ...nineBits.map((carries) => (carries & FLAG.HALF_CARRY) | (overflows(carries) ? FLAG.OVERFLOW | FLAG.K : 0)),
    ...INCREMENT,
    ...DECREMENT,
  ]);
  return tables;
}
