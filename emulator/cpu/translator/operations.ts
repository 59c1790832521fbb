/** What each instruction does to registers, flags and memory, as WebAssembly. Jumps and the bus are in control.ts. */
import { FLAG } from "../flags.js";
import type { Opcode } from "./decode.js";
import { CARRY_FLAGS, DECREMENT_FLAGS, DISCARD, INCREMENT_FLAGS, RESULT_FLAGS } from "./layout.js";
import { flagsWritten } from "./live-flags.js";
import { a, bc, de, f, hl, operand, pointer, result, sp } from "./locals.js";
// biome-ignore format: a vocabulary
import {
  add, and, type Code, choose, greater, type Local, less, load8, load16, or, set, shiftLeft, shiftRight, store8, store16,
  subtract, type Value, xor,
} from "./wasm.js";

const { ZERO, K, HALF_CARRY, OVERFLOW, CARRY } = FLAG;
const NO_FLAG = 0x08;

const PAIRS: Readonly<Record<string, Local>> = { b: bc, c: bc, d: de, e: de, h: hl, l: hl, sp };
const HIGH_HALVES = "bdh";

const low = (word: Value): Code => and(word, 0xff);
const high = (word: Value): Code => shiftRight(word, 8);
const wrap = (value: Value): Code => and(value, 0xffff);
const carry = and(f, CARRY);

// See `STACK_MARGIN` for why these need no check.
export const push = (word: Value): Code => [set(sp, subtract(sp, 2)), store16(sp, word)];
export const pop = (into: Local): Code => [set(into, load16(sp)), set(sp, add(sp, 2))];

function read(register: string): Code {
  if (register === "a") return a;
  if (register === "m") return load8(hl);
  return HIGH_HALVES.includes(register) ? high(PAIRS[register]) : low(PAIRS[register]);
}

function loadWord(address: Value): Code {
  if (typeof address === "number" && address < 0xffff) return load16(address);
  return or(load8(address), shiftLeft(load8(wrap(add(address, 1))), 8));
}

/** One instruction's code in the making. */
class Operation {
  readonly first: string;
  readonly second: string;
  readonly pair: Local;

  constructor(
    private readonly instruction: Opcode,
    readonly immediate: Value,
    private readonly liveFlags: number,
    private readonly firstWritable: number,
  ) {
    [this.first, this.second] = instruction.operands;
    this.pair = PAIRS[this.first];
  }

  /** The second operand of ADD or ADI, and the like. */
  get source(): Value {
    return this.instruction.immediateBytes > 0 ? this.immediate : read(this.first);
  }

  needs(flags: number): boolean {
    return (this.liveFlags & flags) !== 0;
  }

  /** Sets the flags that the instruction writes, as far as they are live. `flags` has no others set. */
  setFlags(flags: Value): Code {
    const written = flagsWritten(this.instruction);
    if (!this.needs(written)) return [];
    return set(f, this.needs(~written) ? or(and(f, ~written), flags) : flags);
  }

  write(register: string, byte: Value): Code {
    if (register === "a") return set(a, byte);
    if (register === "m") return this.storeByte(hl, byte);
    const pair = PAIRS[register];
    return set(pair, HIGH_HALVES.includes(register) ? or(low(pair), shiftLeft(byte, 8)) : or(and(pair, 0xff00), byte));
  }

  storeByte(address: Value, byte: Value): Code {
    if (typeof address === "number") return address < this.firstWritable ? [] : store8(address, byte);
    return store8(choose(less(address, this.firstWritable), DISCARD, address), byte);
  }

  storeWord(address: Value, word: Local): Code {
    if (typeof address === "number" && address >= this.firstWritable && address < 0xffff) return store16(address, word);
    return [
      set(pointer, address),
      this.storeByte(pointer, word),
      set(pointer, wrap(add(pointer, 1))),
      this.storeByte(pointer, high(word)),
    ];
  }

  /** The flags of `result`, which is `first` plus or minus `operand`, in nine bits. */
  sumFlags(first: Value, isSubtraction: boolean): Code {
    const flags = load8(result, RESULT_FLAGS);
    if (!this.needs(HALF_CARRY | OVERFLOW | K)) return flags;
    // After a subtraction these are borrows, and the half carry is the inverse of one.
    const carries = xor(xor(first, operand), result);
    return xor(flags, load8(isSubtraction ? xor(carries, HALF_CARRY) : carries, CARRY_FLAGS));
  }
}

type Generator = (operation: Operation) => Code;

function arithmetic(isSubtraction: boolean, withCarry: boolean, keepsResult = true): Generator {
  const combine = isSubtraction ? subtract : add;
  return (op) => {
    const sum = combine(a, withCarry ? add(operand, carry) : operand);
    return [
      set(operand, op.source),
      set(result, isSubtraction ? and(sum, 0x1ff) : sum),
      op.setFlags(op.sumFlags(a, isSubtraction)),
      keepsResult ? set(a, low(result)) : [],
    ];
  };
}

function logic(combine: typeof and, setsHalfCarry = false): Generator {
  const flags = load8(a, RESULT_FLAGS);
  return (op) => [
    set(a, combine(a, op.source)),
    op.setFlags(setsHalfCarry && op.needs(HALF_CARRY) ? or(flags, HALF_CARRY) : flags),
  ];
}

function countByte(step: number, table: number): Generator {
  return (op) => [
    set(operand, read(op.first)),
    op.setFlags(load8(operand, table)),
    op.write(op.first, low(add(operand, step))),
  ];
}

/** Bit 16 of the result, the wrap-around, goes to K. */
function countWord(step: number): Generator {
  return (op) => [
    set(result, add(op.pair, step)),
    op.setFlags(and(shiftRight(result, 11), K)),
    set(op.pair, wrap(result)),
  ];
}

/** Shifts a register of `bits` bits up. The carry takes the top bit, and V tells whether the top bit has changed. */
function shiftUp(register: Local, bits: number, bitIn: Value): Generator {
  const topTwo = shiftRight(register, bits - 2);
  const top = shiftRight(register, bits - 1);
  return (op) => [
    set(result, or(shiftLeft(register, 1), bitIn)),
    op.setFlags(op.needs(OVERFLOW) ? or(top, shiftLeft(and(xor(topTwo, top), 1), 1)) : top),
    set(register, and(result, (1 << bits) - 1)),
  ];
}

/** `topBit` is the bit that comes in, in its place. */
function shiftDown(register: Local, topBit: Value): Generator {
  return (op) => [
    set(result, or(shiftRight(register, 1), topBit)),
    op.setFlags(and(register, CARRY)),
    set(register, result),
  ];
}

function addPair(op: Operation): Code {
  const carryOut = shiftRight(result, 16);
  const overflow = and(shiftRight(and(xor(hl, result), xor(op.pair, result)), 14), OVERFLOW);
  return [
    set(result, add(hl, op.pair)),
    op.setFlags(op.needs(OVERFLOW) ? or(carryOut, overflow) : carryOut),
    set(hl, wrap(result)),
  ];
}

/** The flags are those of the high bytes' difference, but that Z looks at both. */
function subtractPair(op: Operation): Code {
  return [
    set(pointer, subtract(hl, bc)),
    set(operand, high(bc)),
    set(result, and(high(pointer), 0x1ff)),
    op.setFlags(and(op.sumFlags(high(hl), true), choose(low(pointer), ~ZERO, 0xff))),
    set(hl, wrap(pointer)),
  ];
}

function adjustDecimal(op: Operation): Code {
  const carryOut = pointer;
  const adjustsLowDigit = or(and(f, HALF_CARRY), greater(and(a, 0x0f), 9));
  return [
    set(carryOut, or(carry, greater(a, 0x99))),
    set(operand, or(and(subtract(0, carryOut), 0x60), choose(adjustsLowDigit, 0x06, 0))),
    set(result, add(a, operand)),
    op.setFlags(or(op.sumFlags(a, false), carryOut)),
    set(a, low(result)),
  ];
}

const popAccumulator: Code = [pop(result), set(a, high(result)), set(f, and(result, 0xff & ~NO_FLAG))];

const GENERATORS: Readonly<Record<string, Generator>> = {
  nop: () => [],
  mov: (op) => op.write(op.first, read(op.second)),
  mvi: (op) => op.write(op.first, op.immediate),
  lxi: (op) => set(op.pair, op.immediate),
  lda: (op) => set(a, load8(op.immediate)),
  sta: (op) => op.storeByte(op.immediate, a),
  ldax: (op) => set(a, load8(op.pair)),
  stax: (op) => op.storeByte(op.pair, a),
  lhld: (op) => set(hl, loadWord(op.immediate)),
  shld: (op) => op.storeWord(op.immediate, hl),
  lhlx: () => set(hl, loadWord(de)),
  shlx: (op) => op.storeWord(de, hl),
  ldhi: (op) => set(de, wrap(add(hl, op.immediate))),
  ldsi: (op) => set(de, wrap(add(sp, op.immediate))),
  xchg: () => [set(result, hl), set(hl, de), set(de, result)],
  xthl: () => [set(result, load16(sp)), store16(sp, hl), set(hl, result)],
  sphl: () => set(sp, hl),
  push: (op) => push(op.first === "psw" ? or(shiftLeft(a, 8), f) : op.pair),
  pop: (op) => (op.first === "psw" ? popAccumulator : pop(op.pair)),

  add: arithmetic(false, false),
  adi: arithmetic(false, false),
  adc: arithmetic(false, true),
  aci: arithmetic(false, true),
  sub: arithmetic(true, false),
  sui: arithmetic(true, false),
  sbb: arithmetic(true, true),
  sbi: arithmetic(true, true),
  cmp: arithmetic(true, false, false),
  cpi: arithmetic(true, false, false),
  ana: logic(and, true),
  ani: logic(and, true),
  xra: logic(xor),
  xri: logic(xor),
  ora: logic(or),
  ori: logic(or),
  inr: countByte(1, INCREMENT_FLAGS),
  dcr: countByte(-1, DECREMENT_FLAGS),
  inx: countWord(1),
  dcx: countWord(-1),
  dad: addPair,
  dsub: subtractPair,
  daa: adjustDecimal,

  rlc: shiftUp(a, 8, shiftRight(a, 7)),
  ral: shiftUp(a, 8, carry),
  rdel: shiftUp(de, 16, carry),
  rrc: shiftDown(a, low(shiftLeft(a, 7))),
  rar: shiftDown(a, shiftLeft(carry, 7)),
  arhl: shiftDown(hl, and(hl, 0x8000)),
  cma: () => set(a, xor(a, 0xff)),
  stc: (op) => op.setFlags(CARRY),
  cmc: () => set(f, xor(f, CARRY)),
};

/** For an instruction whose flow is "next". Flags outside `liveFlags` are left with any value. */
export function operationCode(opcode: Opcode, immediate: Value, liveFlags: number, firstWritable: number): Code {
  return GENERATORS[opcode.mnemonic](new Operation(opcode, immediate, liveFlags, firstWritable));
}
