import { INSTRUCTIONS, type Instruction } from "../cpu/instructions.js";
import { expectOperands } from "./line.js";
import { Mistake, type Word } from "./source.js";

const BY_MNEMONIC = new Map<string, Instruction[]>();
for (const instruction of INSTRUCTIONS) {
  BY_MNEMONIC.set(instruction.mnemonic, [...(BY_MNEMONIC.get(instruction.mnemonic) ?? []), instruction]);
}

/** The undocumented instructions have gone by several names. */
const OTHER_MNEMONICS = { jx5: "jk", jnx5: "jnk", jui: "jk", jnui: "jnk", ashr: "arhl", rlde: "rdel" };
for (const [other, mnemonic] of Object.entries(OTHER_MNEMONICS)) {
  BY_MNEMONIC.set(other, BY_MNEMONIC.get(mnemonic) ?? []);
}

const PAIR_NAMES: ReadonlyMap<string, string> = new Map(Object.entries({ bc: "b", de: "d", hl: "h", af: "psw" }));
const TAKES_A_PAIR = /^(?:lxi|inx|dcx|dad|push|pop|ldax|stax)$/;
const ZILOG_MNEMONIC = /^(?:ld|ldir|jr|djnz|inc|dec|ex|and|or|xor|sbc|halt)$/;

export function isMnemonic(word: string): boolean {
  return BY_MNEMONIC.has(word);
}

/** Finds the instruction for a statement. Its last operand is the immediate one, if it has any. */
export function findInstruction(written: string, operands: readonly Word[]): Instruction {
  const mnemonic = written.toLowerCase();
  let family = BY_MNEMONIC.get(mnemonic);
  if (family === undefined) {
    const hint = ZILOG_MNEMONIC.test(mnemonic) ? ": it is the Z80's, and the 8085 has Intel's mnemonics" : "";
    throw new Mistake(`${written} is not an instruction, a directive or a macro${hint}`);
  }
  const registers = family[0].operands.length;
  expectOperands(written, operands, registers + Math.sign(family[0].immediateBytes));
  for (const [index, { text, column }] of operands.slice(0, registers).entries()) {
    const name = (TAKES_A_PAIR.test(mnemonic) && PAIR_NAMES.get(text.toLowerCase())) || text.toLowerCase();
    const fitting: Instruction[] = family.filter((instruction) => instruction.operands[index] === name);
    if (fitting.length === 0) {
      const choices = [...new Set(family.map((instruction) => instruction.operands[index]))];
      throw new Mistake(`${written} takes one of ${choices.join(", ")} here, not ${text || "nothing"}`, column);
    }
    family = fitting;
  }
  return family[0];
}

/** Whether execution never goes on with the next instruction. */
export function endsFlow({ mnemonic }: Instruction): boolean {
  return mnemonic === "ret" || mnemonic === "jmp" || mnemonic === "pchl";
}
