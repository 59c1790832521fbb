/** The flag byte, as PUSH PSW stores it, and tables of the flags that each operation leaves. */
import type { Instruction } from "./instructions.js";

export const FLAG = {
  SIGN: 0x80,
  ZERO: 0x40,
  /** Undocumented: signed less-than after a comparison, wrap-around after INX and DCX. */
  K: 0x20,
  HALF_CARRY: 0x10,
  PARITY: 0x04,
  /** Undocumented: signed overflow. */
  OVERFLOW: 0x02,
  CARRY: 0x01,
} as const;

const { SIGN, ZERO, K, HALF_CARRY, PARITY, OVERFLOW, CARRY } = FLAG;

export interface Condition {
  readonly flag: number;
  readonly isSet: boolean;
}

/** By a conditional's mnemonic without its first letter. */
const CONDITIONS: Readonly<Record<string, Condition>> = {
  nz: { flag: ZERO, isSet: false },
  z: { flag: ZERO, isSet: true },
  nc: { flag: CARRY, isSet: false },
  c: { flag: CARRY, isSet: true },
  po: { flag: PARITY, isSet: false },
  pe: { flag: PARITY, isSet: true },
  p: { flag: SIGN, isSet: false },
  m: { flag: SIGN, isSet: true },
  nk: { flag: K, isSet: false },
  k: { flag: K, isSet: true },
  stv: { flag: OVERFLOW, isSet: true },
};

export function conditionOf({ mnemonic, tStates, tStatesTaken }: Instruction): Condition | undefined {
  return tStatesTaken > tStates ? CONDITIONS[mnemonic.slice(1)] : undefined;
}

function logicFlags(result: number): number {
  let parity = PARITY;
  for (let bits = result; bits !== 0; bits &= bits - 1) parity ^= PARITY;
  return parity | (result === 0 ? ZERO : 0) | (result & 0x80 ? SIGN | K : 0);
}

/** By result: the flags after XRA and ORA. */
const LOGIC = Uint8Array.from({ length: 0x100 }, (_, result) => logicFlags(result));

function additionFlags(left: number, right: number, carry: number): number {
  const sum = left + right + carry;
  const overflow = (left ^ sum) & (right ^ sum) & 0x80 ? OVERFLOW | K : 0;
  return (LOGIC[sum & 0xff] ^ overflow) | ((left ^ right ^ sum) & HALF_CARRY) | (sum >> 8);
}

/** By carry << 16 | left << 8 | right. */
const ADD = new Uint8Array(0x20000);
/** By borrow << 16 | left << 8 | right. The chip adds the inverted operand and inverts the carry, in and out. */
const SUBTRACT = new Uint8Array(0x20000);
for (let index = 0; index < ADD.length; index++) {
  const flags = additionFlags((index >> 8) & 0xff, index & 0xff, index >> 16);
  ADD[index] = flags;
  SUBTRACT[index ^ 0x100ff] = flags ^ CARRY;
}

/** By operand, without the carry, which INR and DCR keep. */
const INCREMENT = LOGIC.map((_, operand) => ADD[(operand << 8) | 1] & ~CARRY);
const DECREMENT = LOGIC.map((_, operand) => SUBTRACT[(operand << 8) | 1] & ~CARRY);

export const FLAG_TABLES = { LOGIC, ADD, SUBTRACT, INCREMENT, DECREMENT } as const;
