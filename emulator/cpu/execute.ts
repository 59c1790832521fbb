import { conditionOf, FLAG, FLAG_TABLES } from "./flags.js";
import { INSTRUCTIONS, restartVector } from "./instructions.js";
import { type Processor, REGISTER } from "./state.js";

const { ZERO, K, HALF_CARRY, OVERFLOW, CARRY } = FLAG;
const { LOGIC, ADD, SUBTRACT, INCREMENT, DECREMENT } = FLAG_TABLES;
const { A, F, B, C, D, E, H, L, SP, PC } = REGISTER;

const NO_FLAG = 0x08;
const KEPT_BY_SHIFTS = 0xff & ~(OVERFLOW | CARRY);
/** The flags after a shift to the left, by the operand's top two bits. */
const LEFT_SHIFT = Uint8Array.of(0, OVERFLOW, OVERFLOW | CARRY, CARRY);
/** The opcode bit that tells ADI from ADD M, and so on. */
const IMMEDIATE = 0x40;

// By opcode. An instruction with no condition tests no flag.
const T_STATES = Uint8Array.from(INSTRUCTIONS, ({ tStates }) => tStates);
const EXTRA_IF_TAKEN = Uint8Array.from(INSTRUCTIONS, ({ tStates, tStatesTaken }) => tStatesTaken - tStates);
const conditions = INSTRUCTIONS.map(conditionOf);
const TESTED_FLAG = Uint8Array.from(conditions, (condition) => condition?.flag ?? 0);
const WANTED_FLAG = Uint8Array.from(conditions, (condition) => (condition?.isSet ? condition.flag : 0));

function storeWord(memory: Uint8Array, firstWritable: number, address: number, high: number, low: number): void {
  const next = (address + 1) & 0xffff;
  if (address >= firstWritable) memory[address] = low;
  if (next >= firstWritable) memory[next] = high;
}

/**
 * Runs instructions for at least `budget` T-states, or until the CPU halts, an interrupt could be taken or the bus
 * asks it to stop. This is the reference core. It is one flat function so that the registers can stay in locals, and
 * so in the host's registers.
 */
// biome-ignore format: one opcode a line reads as a table
export function execute(cpu: Processor, budget: number): void {
  const { coreMemory: memory, registers, state, firstWritable, jumpWatch } = cpu;
  const { origins, targets } = jumpWatch;
  const end = state.time + budget;
  let a = registers[A], f = registers[F], b = registers[B], c = registers[C], d = registers[D], e = registers[E];
  let h = registers[H], l = registers[L], sp = registers[SP], pc = registers[PC];
  let left = budget | 0;

  batch: while (left > 0) {
    const origin = pc;
    const opcode = memory[pc];
    let address: number, value: number, carry: number;
    pc = pc + 1 & 0xffff;
    left -= T_STATES[opcode];

    switch (opcode) {
      case 0x00: case 0x40: case 0x49: case 0x52: case 0x5b: case 0x64: case 0x6d: case 0x7f: // NOP, MOV to itself
        continue;

      // MOV
      case 0x41: b = c; continue;
      case 0x42: b = d; continue;
      case 0x43: b = e; continue;
      case 0x44: b = h; continue;
      case 0x45: b = l; continue;
      case 0x46: b = memory[h << 8 | l]; continue;
      case 0x47: b = a; continue;
      case 0x48: c = b; continue;
      case 0x4a: c = d; continue;
      case 0x4b: c = e; continue;
      case 0x4c: c = h; continue;
      case 0x4d: c = l; continue;
      case 0x4e: c = memory[h << 8 | l]; continue;
      case 0x4f: c = a; continue;
      case 0x50: d = b; continue;
      case 0x51: d = c; continue;
      case 0x53: d = e; continue;
      case 0x54: d = h; continue;
      case 0x55: d = l; continue;
      case 0x56: d = memory[h << 8 | l]; continue;
      case 0x57: d = a; continue;
      case 0x58: e = b; continue;
      case 0x59: e = c; continue;
      case 0x5a: e = d; continue;
      case 0x5c: e = h; continue;
      case 0x5d: e = l; continue;
      case 0x5e: e = memory[h << 8 | l]; continue;
      case 0x5f: e = a; continue;
      case 0x60: h = b; continue;
      case 0x61: h = c; continue;
      case 0x62: h = d; continue;
      case 0x63: h = e; continue;
      case 0x65: h = l; continue;
      case 0x66: h = memory[h << 8 | l]; continue;
      case 0x67: h = a; continue;
      case 0x68: l = b; continue;
      case 0x69: l = c; continue;
      case 0x6a: l = d; continue;
      case 0x6b: l = e; continue;
      case 0x6c: l = h; continue;
      case 0x6e: l = memory[h << 8 | l]; continue;
      case 0x6f: l = a; continue;
      case 0x70: address = h << 8 | l; if (address >= firstWritable) memory[address] = b; continue;
      case 0x71: address = h << 8 | l; if (address >= firstWritable) memory[address] = c; continue;
      case 0x72: address = h << 8 | l; if (address >= firstWritable) memory[address] = d; continue;
      case 0x73: address = h << 8 | l; if (address >= firstWritable) memory[address] = e; continue;
      case 0x74: address = h << 8 | l; if (address >= firstWritable) memory[address] = h; continue;
      case 0x75: address = h << 8 | l; if (address >= firstWritable) memory[address] = l; continue;
      case 0x77: address = h << 8 | l; if (address >= firstWritable) memory[address] = a; continue;
      case 0x78: a = b; continue;
      case 0x79: a = c; continue;
      case 0x7a: a = d; continue;
      case 0x7b: a = e; continue;
      case 0x7c: a = h; continue;
      case 0x7d: a = l; continue;
      case 0x7e: a = memory[h << 8 | l]; continue;

      // MVI
      case 0x06: b = memory[pc]; pc = pc + 1 & 0xffff; continue;
      case 0x0e: c = memory[pc]; pc = pc + 1 & 0xffff; continue;
      case 0x16: d = memory[pc]; pc = pc + 1 & 0xffff; continue;
      case 0x1e: e = memory[pc]; pc = pc + 1 & 0xffff; continue;
      case 0x26: h = memory[pc]; pc = pc + 1 & 0xffff; continue;
      case 0x2e: l = memory[pc]; pc = pc + 1 & 0xffff; continue;
      case 0x36: address = h << 8 | l; if (address >= firstWritable) memory[address] = memory[pc]; pc = pc + 1 & 0xffff; continue;
      case 0x3e: a = memory[pc]; pc = pc + 1 & 0xffff; continue;

      // LXI
      case 0x01: c = memory[pc]; b = memory[pc + 1 & 0xffff]; pc = pc + 2 & 0xffff; continue;
      case 0x11: e = memory[pc]; d = memory[pc + 1 & 0xffff]; pc = pc + 2 & 0xffff; continue;
      case 0x21: l = memory[pc]; h = memory[pc + 1 & 0xffff]; pc = pc + 2 & 0xffff; continue;
      case 0x31: sp = memory[pc] | memory[pc + 1 & 0xffff] << 8; pc = pc + 2 & 0xffff; continue;

      // Other loads and stores
      case 0x0a: a = memory[b << 8 | c]; continue; // LDAX B
      case 0x1a: a = memory[d << 8 | e]; continue; // LDAX D
      case 0x02: address = b << 8 | c; if (address >= firstWritable) memory[address] = a; continue; // STAX B
      case 0x12: address = d << 8 | e; if (address >= firstWritable) memory[address] = a; continue; // STAX D
      case 0x3a: a = memory[memory[pc] | memory[pc + 1 & 0xffff] << 8]; pc = pc + 2 & 0xffff; continue; // LDA
      case 0xed: address = d << 8 | e; l = memory[address]; h = memory[address + 1 & 0xffff]; continue; // LHLX
      case 0xd9: storeWord(memory, firstWritable, d << 8 | e, h, l); continue; // SHLX
      case 0xeb: value = h; h = d; d = value; value = l; l = e; e = value; continue; // XCHG
      case 0xf9: sp = h << 8 | l; continue; // SPHL
      case 0x32: // STA
        address = memory[pc] | memory[pc + 1 & 0xffff] << 8; pc = pc + 2 & 0xffff;
        if (address >= firstWritable) memory[address] = a;
        continue;
      case 0x2a: // LHLD
        address = memory[pc] | memory[pc + 1 & 0xffff] << 8; pc = pc + 2 & 0xffff;
        l = memory[address]; h = memory[address + 1 & 0xffff];
        continue;
      case 0x22: // SHLD
        storeWord(memory, firstWritable, memory[pc] | memory[pc + 1 & 0xffff] << 8, h, l); pc = pc + 2 & 0xffff;
        continue;
      case 0xe3: // XTHL
        value = memory[sp] | memory[sp + 1 & 0xffff] << 8;
        storeWord(memory, firstWritable, sp, h, l);
        h = value >> 8; l = value & 0xff;
        continue;
      case 0x28: case 0x38: // LDHI, LDSI
        value = (opcode === 0x28 ? h << 8 | l : sp) + memory[pc]; pc = pc + 1 & 0xffff;
        d = value >> 8 & 0xff; e = value & 0xff;
        continue;

      // PUSH and POP
      case 0xc5: sp = sp - 2 & 0xffff; storeWord(memory, firstWritable, sp, b, c); continue;
      case 0xd5: sp = sp - 2 & 0xffff; storeWord(memory, firstWritable, sp, d, e); continue;
      case 0xe5: sp = sp - 2 & 0xffff; storeWord(memory, firstWritable, sp, h, l); continue;
      case 0xf5: sp = sp - 2 & 0xffff; storeWord(memory, firstWritable, sp, a, f); continue;
      case 0xc1: c = memory[sp]; b = memory[sp + 1 & 0xffff]; sp = sp + 2 & 0xffff; continue;
      case 0xd1: e = memory[sp]; d = memory[sp + 1 & 0xffff]; sp = sp + 2 & 0xffff; continue;
      case 0xe1: l = memory[sp]; h = memory[sp + 1 & 0xffff]; sp = sp + 2 & 0xffff; continue;
      case 0xf1: f = memory[sp] & ~NO_FLAG; a = memory[sp + 1 & 0xffff]; sp = sp + 2 & 0xffff; continue;

      // INR
      case 0x04: f = f & CARRY | INCREMENT[b]; b = b + 1 & 0xff; continue;
      case 0x0c: f = f & CARRY | INCREMENT[c]; c = c + 1 & 0xff; continue;
      case 0x14: f = f & CARRY | INCREMENT[d]; d = d + 1 & 0xff; continue;
      case 0x1c: f = f & CARRY | INCREMENT[e]; e = e + 1 & 0xff; continue;
      case 0x24: f = f & CARRY | INCREMENT[h]; h = h + 1 & 0xff; continue;
      case 0x2c: f = f & CARRY | INCREMENT[l]; l = l + 1 & 0xff; continue;
      case 0x3c: f = f & CARRY | INCREMENT[a]; a = a + 1 & 0xff; continue;
      case 0x34:
        address = h << 8 | l; value = memory[address]; f = f & CARRY | INCREMENT[value];
        if (address >= firstWritable) memory[address] = value + 1;
        continue;

      // DCR
      case 0x05: f = f & CARRY | DECREMENT[b]; b = b - 1 & 0xff; continue;
      case 0x0d: f = f & CARRY | DECREMENT[c]; c = c - 1 & 0xff; continue;
      case 0x15: f = f & CARRY | DECREMENT[d]; d = d - 1 & 0xff; continue;
      case 0x1d: f = f & CARRY | DECREMENT[e]; e = e - 1 & 0xff; continue;
      case 0x25: f = f & CARRY | DECREMENT[h]; h = h - 1 & 0xff; continue;
      case 0x2d: f = f & CARRY | DECREMENT[l]; l = l - 1 & 0xff; continue;
      case 0x3d: f = f & CARRY | DECREMENT[a]; a = a - 1 & 0xff; continue;
      case 0x35:
        address = h << 8 | l; value = memory[address]; f = f & CARRY | DECREMENT[value];
        if (address >= firstWritable) memory[address] = value - 1;
        continue;

      // INX and DCX: bit 16 of the result, the wrap-around, goes to K.
      case 0x03: value = (b << 8 | c) + 1; b = value >> 8 & 0xff; c = value & 0xff; f = f & ~K | value >> 11 & K; continue;
      case 0x13: value = (d << 8 | e) + 1; d = value >> 8 & 0xff; e = value & 0xff; f = f & ~K | value >> 11 & K; continue;
      case 0x23: value = (h << 8 | l) + 1; h = value >> 8 & 0xff; l = value & 0xff; f = f & ~K | value >> 11 & K; continue;
      case 0x33: value = sp + 1; sp = value & 0xffff; f = f & ~K | value >> 11 & K; continue;
      case 0x0b: value = (b << 8 | c) - 1; b = value >> 8 & 0xff; c = value & 0xff; f = f & ~K | value >> 11 & K; continue;
      case 0x1b: value = (d << 8 | e) - 1; d = value >> 8 & 0xff; e = value & 0xff; f = f & ~K | value >> 11 & K; continue;
      case 0x2b: value = (h << 8 | l) - 1; h = value >> 8 & 0xff; l = value & 0xff; f = f & ~K | value >> 11 & K; continue;
      case 0x3b: value = sp - 1; sp = value & 0xffff; f = f & ~K | value >> 11 & K; continue;

      // ADD and ADI
      case 0x80: f = ADD[a << 8 | b]; a = a + b & 0xff; continue;
      case 0x81: f = ADD[a << 8 | c]; a = a + c & 0xff; continue;
      case 0x82: f = ADD[a << 8 | d]; a = a + d & 0xff; continue;
      case 0x83: f = ADD[a << 8 | e]; a = a + e & 0xff; continue;
      case 0x84: f = ADD[a << 8 | h]; a = a + h & 0xff; continue;
      case 0x85: f = ADD[a << 8 | l]; a = a + l & 0xff; continue;
      case 0x87: f = ADD[a << 8 | a]; a = a + a & 0xff; continue;
      case 0x86: case 0xc6:
        if (opcode & IMMEDIATE) { value = memory[pc]; pc = pc + 1 & 0xffff; } else value = memory[h << 8 | l];
        f = ADD[a << 8 | value]; a = a + value & 0xff;
        continue;

      // ADC and ACI
      case 0x88: carry = f & CARRY; f = ADD[carry << 16 | a << 8 | b]; a = a + b + carry & 0xff; continue;
      case 0x89: carry = f & CARRY; f = ADD[carry << 16 | a << 8 | c]; a = a + c + carry & 0xff; continue;
      case 0x8a: carry = f & CARRY; f = ADD[carry << 16 | a << 8 | d]; a = a + d + carry & 0xff; continue;
      case 0x8b: carry = f & CARRY; f = ADD[carry << 16 | a << 8 | e]; a = a + e + carry & 0xff; continue;
      case 0x8c: carry = f & CARRY; f = ADD[carry << 16 | a << 8 | h]; a = a + h + carry & 0xff; continue;
      case 0x8d: carry = f & CARRY; f = ADD[carry << 16 | a << 8 | l]; a = a + l + carry & 0xff; continue;
      case 0x8f: carry = f & CARRY; f = ADD[carry << 16 | a << 8 | a]; a = a + a + carry & 0xff; continue;
      case 0x8e: case 0xce:
        if (opcode & IMMEDIATE) { value = memory[pc]; pc = pc + 1 & 0xffff; } else value = memory[h << 8 | l];
        carry = f & CARRY; f = ADD[carry << 16 | a << 8 | value]; a = a + value + carry & 0xff;
        continue;

      // SUB and SUI
      case 0x90: f = SUBTRACT[a << 8 | b]; a = a - b & 0xff; continue;
      case 0x91: f = SUBTRACT[a << 8 | c]; a = a - c & 0xff; continue;
      case 0x92: f = SUBTRACT[a << 8 | d]; a = a - d & 0xff; continue;
      case 0x93: f = SUBTRACT[a << 8 | e]; a = a - e & 0xff; continue;
      case 0x94: f = SUBTRACT[a << 8 | h]; a = a - h & 0xff; continue;
      case 0x95: f = SUBTRACT[a << 8 | l]; a = a - l & 0xff; continue;
      case 0x97: f = SUBTRACT[a << 8 | a]; a = a - a & 0xff; continue;
      case 0x96: case 0xd6:
        if (opcode & IMMEDIATE) { value = memory[pc]; pc = pc + 1 & 0xffff; } else value = memory[h << 8 | l];
        f = SUBTRACT[a << 8 | value]; a = a - value & 0xff;
        continue;

      // SBB and SBI
      case 0x98: carry = f & CARRY; f = SUBTRACT[carry << 16 | a << 8 | b]; a = a - b - carry & 0xff; continue;
      case 0x99: carry = f & CARRY; f = SUBTRACT[carry << 16 | a << 8 | c]; a = a - c - carry & 0xff; continue;
      case 0x9a: carry = f & CARRY; f = SUBTRACT[carry << 16 | a << 8 | d]; a = a - d - carry & 0xff; continue;
      case 0x9b: carry = f & CARRY; f = SUBTRACT[carry << 16 | a << 8 | e]; a = a - e - carry & 0xff; continue;
      case 0x9c: carry = f & CARRY; f = SUBTRACT[carry << 16 | a << 8 | h]; a = a - h - carry & 0xff; continue;
      case 0x9d: carry = f & CARRY; f = SUBTRACT[carry << 16 | a << 8 | l]; a = a - l - carry & 0xff; continue;
      case 0x9f: carry = f & CARRY; f = SUBTRACT[carry << 16 | a << 8 | a]; a = a - a - carry & 0xff; continue;
      case 0x9e: case 0xde:
        if (opcode & IMMEDIATE) { value = memory[pc]; pc = pc + 1 & 0xffff; } else value = memory[h << 8 | l];
        carry = f & CARRY; f = SUBTRACT[carry << 16 | a << 8 | value]; a = a - value - carry & 0xff;
        continue;

      // ANA and ANI
      case 0xa0: a &= b; f = LOGIC[a] | HALF_CARRY; continue;
      case 0xa1: a &= c; f = LOGIC[a] | HALF_CARRY; continue;
      case 0xa2: a &= d; f = LOGIC[a] | HALF_CARRY; continue;
      case 0xa3: a &= e; f = LOGIC[a] | HALF_CARRY; continue;
      case 0xa4: a &= h; f = LOGIC[a] | HALF_CARRY; continue;
      case 0xa5: a &= l; f = LOGIC[a] | HALF_CARRY; continue;
      case 0xa7: a &= a; f = LOGIC[a] | HALF_CARRY; continue;
      case 0xa6: a &= memory[h << 8 | l]; f = LOGIC[a] | HALF_CARRY; continue;
      case 0xe6: a &= memory[pc]; f = LOGIC[a] | HALF_CARRY; pc = pc + 1 & 0xffff; continue;

      // XRA and XRI
      case 0xa8: a ^= b; f = LOGIC[a]; continue;
      case 0xa9: a ^= c; f = LOGIC[a]; continue;
      case 0xaa: a ^= d; f = LOGIC[a]; continue;
      case 0xab: a ^= e; f = LOGIC[a]; continue;
      case 0xac: a ^= h; f = LOGIC[a]; continue;
      case 0xad: a ^= l; f = LOGIC[a]; continue;
      case 0xaf: a ^= a; f = LOGIC[a]; continue;
      case 0xae: a ^= memory[h << 8 | l]; f = LOGIC[a]; continue;
      case 0xee: a ^= memory[pc]; f = LOGIC[a]; pc = pc + 1 & 0xffff; continue;

      // ORA and ORI
      case 0xb0: a |= b; f = LOGIC[a]; continue;
      case 0xb1: a |= c; f = LOGIC[a]; continue;
      case 0xb2: a |= d; f = LOGIC[a]; continue;
      case 0xb3: a |= e; f = LOGIC[a]; continue;
      case 0xb4: a |= h; f = LOGIC[a]; continue;
      case 0xb5: a |= l; f = LOGIC[a]; continue;
      case 0xb7: a |= a; f = LOGIC[a]; continue;
      case 0xb6: a |= memory[h << 8 | l]; f = LOGIC[a]; continue;
      case 0xf6: a |= memory[pc]; f = LOGIC[a]; pc = pc + 1 & 0xffff; continue;

      // CMP and CPI
      case 0xb8: f = SUBTRACT[a << 8 | b]; continue;
      case 0xb9: f = SUBTRACT[a << 8 | c]; continue;
      case 0xba: f = SUBTRACT[a << 8 | d]; continue;
      case 0xbb: f = SUBTRACT[a << 8 | e]; continue;
      case 0xbc: f = SUBTRACT[a << 8 | h]; continue;
      case 0xbd: f = SUBTRACT[a << 8 | l]; continue;
      case 0xbf: f = SUBTRACT[a << 8 | a]; continue;
      case 0xbe: f = SUBTRACT[a << 8 | memory[h << 8 | l]]; continue;
      case 0xfe: f = SUBTRACT[a << 8 | memory[pc]]; pc = pc + 1 & 0xffff; continue;

      // 16-bit arithmetic
      case 0x09: case 0x19: case 0x29: case 0x39: // DAD
        value = opcode === 0x09 ? b << 8 | c : opcode === 0x19 ? d << 8 | e : opcode === 0x29 ? h << 8 | l : sp;
        l += value & 0xff; carry = l >> 8; l &= 0xff; value >>= 8;
        f = f & KEPT_BY_SHIFTS | ADD[carry << 16 | h << 8 | value] & ~KEPT_BY_SHIFTS;
        h = h + value + carry & 0xff;
        continue;
      case 0x08: // DSUB
        carry = l < c ? 1 : 0; l = l - c & 0xff;
        f = SUBTRACT[carry << 16 | h << 8 | b] & (l === 0 ? 0xff : ~ZERO); h = h - b - carry & 0xff;
        continue;
      case 0x10: f = f & KEPT_BY_SHIFTS | l & CARRY; l = (h << 7 | l >> 1) & 0xff; h = h & 0x80 | h >> 1; continue; // ARHL
      case 0x18: // RDEL
        carry = f & CARRY; f = f & KEPT_BY_SHIFTS | LEFT_SHIFT[d >> 6];
        d = (d << 1 | e >> 7) & 0xff; e = (e << 1 | carry) & 0xff;
        continue;

      // The accumulator and the carry
      case 0x07: f = f & KEPT_BY_SHIFTS | LEFT_SHIFT[a >> 6]; a = (a << 1 | a >> 7) & 0xff; continue; // RLC
      case 0x0f: f = f & KEPT_BY_SHIFTS | a & CARRY; a = (a << 7 | a >> 1) & 0xff; continue; // RRC
      case 0x17: value = a << 1 | f & CARRY; f = f & KEPT_BY_SHIFTS | LEFT_SHIFT[a >> 6]; a = value & 0xff; continue; // RAL
      case 0x1f: value = (f & CARRY) << 7 | a >> 1; f = f & KEPT_BY_SHIFTS | a & CARRY; a = value; continue; // RAR
      case 0x2f: a ^= 0xff; continue; // CMA
      case 0x37: f |= CARRY; continue; // STC
      case 0x3f: f ^= CARRY; continue; // CMC
      case 0x27: // DAA
        carry = f & CARRY | (a > 0x99 ? 1 : 0);
        value = carry * 0x60 | (f & HALF_CARRY || (a & 0x0f) > 9 ? 0x06 : 0);
        f = ADD[a << 8 | value] | carry; a = a + value & 0xff;
        continue;

      // Ports and interrupts: the bus sees the time at which the instruction ends.
      case 0xdb: case 0xd3: case 0x20: case 0x30: case 0xf3: case 0xfb: case 0x76: // IN, OUT, RIM, SIM, DI, EI, HLT
        state.time = end - left;
        a = cpu.useBus(opcode, memory[pc], a) & 0xff;
        if (opcode === 0xdb || opcode === 0xd3) pc = pc + 1 & 0xffff;
        if (cpu.mustEndBatch()) break batch;
        continue;

      // Transfers of control leave the switch with their target in `address`.
      case 0xe9: address = h << 8 | l; break; // PCHL
      case 0xc3: address = memory[pc] | memory[pc + 1 & 0xffff] << 8; break; // JMP
      case 0xc2: case 0xca: case 0xd2: case 0xda: case 0xe2: case 0xea: case 0xf2: case 0xfa: case 0xdd: case 0xfd:
        if ((f & TESTED_FLAG[opcode]) !== WANTED_FLAG[opcode]) { pc = pc + 2 & 0xffff; continue; }
        left -= EXTRA_IF_TAKEN[opcode];
        address = memory[pc] | memory[pc + 1 & 0xffff] << 8;
        break;
      case 0xc9: case 0xc0: case 0xc8: case 0xd0: case 0xd8: case 0xe0: case 0xe8: case 0xf0: case 0xf8: // RET
        if ((f & TESTED_FLAG[opcode]) !== WANTED_FLAG[opcode]) continue;
        left -= EXTRA_IF_TAKEN[opcode];
        address = memory[sp] | memory[sp + 1 & 0xffff] << 8; sp = sp + 2 & 0xffff;
        break;
      case 0xcd: case 0xc4: case 0xcc: case 0xd4: case 0xdc: case 0xe4: case 0xec: case 0xf4: case 0xfc: // CALL
        if ((f & TESTED_FLAG[opcode]) !== WANTED_FLAG[opcode]) { pc = pc + 2 & 0xffff; continue; }
        left -= EXTRA_IF_TAKEN[opcode];
        address = memory[pc] | memory[pc + 1 & 0xffff] << 8; pc = pc + 2 & 0xffff;
        sp = sp - 2 & 0xffff; storeWord(memory, firstWritable, sp, pc >> 8, pc);
        break;
      default: // RST, RSTV
        if ((f & TESTED_FLAG[opcode]) !== WANTED_FLAG[opcode]) continue;
        left -= EXTRA_IF_TAKEN[opcode];
        address = restartVector(opcode);
        sp = sp - 2 & 0xffff; storeWord(memory, firstWritable, sp, pc >> 8, pc);
    }
    pc = address;
    if ((origins[origin] & targets[address]) !== 0) {
      jumpWatch.report(origin, address);
      if (state.halted) break;
    }
  }

  registers[A] = a; registers[F] = f; registers[B] = b; registers[C] = c; registers[D] = d; registers[E] = e;
  registers[H] = h; registers[L] = l; registers[SP] = sp; registers[PC] = pc;
  state.time = end - left;
}
