/** The 8085's instruction set, undocumented opcodes included: one table for core, translator, assembler and disassembler. */

export interface Instruction {
  readonly opcode: number;
  readonly mnemonic: string;
  /** The operands that the opcode itself encodes: registers, pairs or a restart number. */
  readonly operands: readonly string[];
  /** Bytes of data or address after the opcode. */
  readonly immediateBytes: 0 | 1 | 2;
  /** The cost; for a conditional instruction, when its condition fails. */
  readonly tStates: number;
  /** The cost when the condition holds; the same as `tStates` for other instructions. */
  readonly tStatesTaken: number;
}

export const REGISTERS: readonly string[] = ["b", "c", "d", "e", "h", "l", "m", "a"];
const PAIRS: readonly string[] = ["b", "d", "h", "sp"];
const STACK_PAIRS: readonly string[] = ["b", "d", "h", "psw"];
const CONDITIONS: readonly string[] = ["nz", "z", "nc", "c", "po", "pe", "p", "m"];
const REGISTER_ALU: readonly string[] = ["add", "adc", "sub", "sbb", "ana", "xra", "ora", "cmp"];
const IMMEDIATE_ALU: readonly string[] = ["adi", "aci", "sui", "sbi", "ani", "xri", "ori", "cpi"];

type Row = readonly [opcode: number, syntax: string, immediateBytes: 0 | 1 | 2, tStates: number, taken?: number];

const IRREGULAR: readonly Row[] = [
  [0x00, "nop", 0, 4],
  [0x02, "stax b", 0, 7],
  [0x07, "rlc", 0, 4],
  [0x08, "dsub", 0, 10],
  [0x0a, "ldax b", 0, 7],
  [0x0f, "rrc", 0, 4],
  [0x10, "arhl", 0, 7],
  [0x12, "stax d", 0, 7],
  [0x17, "ral", 0, 4],
  [0x18, "rdel", 0, 10],
  [0x1a, "ldax d", 0, 7],
  [0x1f, "rar", 0, 4],
  [0x20, "rim", 0, 4],
  [0x22, "shld", 2, 16],
  [0x27, "daa", 0, 4],
  [0x28, "ldhi", 1, 10],
  [0x2a, "lhld", 2, 16],
  [0x2f, "cma", 0, 4],
  [0x30, "sim", 0, 4],
  [0x32, "sta", 2, 13],
  [0x37, "stc", 0, 4],
  [0x38, "ldsi", 1, 10],
  [0x3a, "lda", 2, 13],
  [0x3f, "cmc", 0, 4],
  [0x76, "hlt", 0, 5],
  [0xc3, "jmp", 2, 10],
  [0xc9, "ret", 0, 10],
  [0xcb, "rstv", 0, 6, 12],
  [0xcd, "call", 2, 18],
  [0xd3, "out", 1, 10],
  [0xd9, "shlx", 0, 10],
  [0xdb, "in", 1, 10],
  [0xdd, "jnk", 2, 7, 10],
  [0xe3, "xthl", 0, 16],
  [0xe9, "pchl", 0, 6],
  [0xeb, "xchg", 0, 4],
  [0xed, "lhlx", 0, 10],
  [0xf3, "di", 0, 4],
  [0xf9, "sphl", 0, 6],
  [0xfb, "ei", 0, 4],
  [0xfd, "jk", 2, 7, 10],
];

function* pairRows(): Generator<Row> {
  for (const [index, pair] of PAIRS.entries()) {
    const field = index << 4;
    yield [0x01 | field, `lxi ${pair}`, 2, 10];
    yield [0x03 | field, `inx ${pair}`, 0, 6];
    yield [0x09 | field, `dad ${pair}`, 0, 10];
    yield [0x0b | field, `dcx ${pair}`, 0, 6];
    yield [0xc1 | field, `pop ${STACK_PAIRS[index]}`, 0, 10];
    yield [0xc5 | field, `push ${STACK_PAIRS[index]}`, 0, 12];
  }
}

/** The families that bits 3 to 5 of the opcode select within. */
function* octalRows(): Generator<Row> {
  for (const [index, register] of REGISTERS.entries()) {
    const field = index << 3;
    const inMemory = register === "m";
    yield [0x04 | field, `inr ${register}`, 0, inMemory ? 10 : 4];
    yield [0x05 | field, `dcr ${register}`, 0, inMemory ? 10 : 4];
    yield [0x06 | field, `mvi ${register}`, 1, inMemory ? 10 : 7];
    yield [0xc0 | field, `r${CONDITIONS[index]}`, 0, 6, 12];
    yield [0xc2 | field, `j${CONDITIONS[index]}`, 2, 7, 10];
    yield [0xc4 | field, `c${CONDITIONS[index]}`, 2, 9, 18];
    yield [0xc6 | field, IMMEDIATE_ALU[index], 1, 7];
    yield [0xc7 | field, `rst ${index}`, 0, 12];
    for (const [sourceIndex, source] of REGISTERS.entries()) {
      const fromMemory = source === "m";
      yield [0x80 | field | sourceIndex, `${REGISTER_ALU[index]} ${source}`, 0, fromMemory ? 7 : 4];
      if (inMemory && fromMemory) continue; // That opcode is HLT.
      yield [0x40 | field | sourceIndex, `mov ${register} ${source}`, 0, inMemory || fromMemory ? 7 : 4];
    }
  }
}

function toInstruction([opcode, syntax, immediateBytes, tStates, tStatesTaken = tStates]: Row): Instruction {
  const [mnemonic, ...operands] = syntax.split(" ");
  return { opcode, mnemonic, operands, immediateBytes, tStates, tStatesTaken };
}

/** All 256 instructions, indexed by opcode. */
export const INSTRUCTIONS: readonly Instruction[] = [...IRREGULAR, ...pairRows(), ...octalRows()]
  .map(toInstruction)
  .sort((a, b) => a.opcode - b.opcode);

/** Where RST or RSTV goes. */
export function restartVector(opcode: number): number {
  return opcode === 0xcb ? 0x40 : opcode & 0x38;
}
