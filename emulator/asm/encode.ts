import { INSTRUCTIONS, type Instruction } from "../cpu/instructions.js";
import { Mistake } from "./source.js";

const BY_MNEMONIC = new Map<string, Instruction[]>();
for (const instruction of INSTRUCTIONS) {
  BY_MNEMONIC.set(instruction.mnemonic, [...(BY_MNEMONIC.get(instruction.mnemonic) ?? []), instruction]);
}

/** Finds the instruction for a statement. Its last operand is the immediate one, if it has any. */
export function findInstruction(mnemonic: string, operands: readonly string[]): Instruction {
  const family = BY_MNEMONIC.get(mnemonic);
  if (family === undefined) throw new Mistake(`${mnemonic} is not an instruction, a directive or a macro`);
  const wanted = family[0].operands.length + Math.sign(family[0].immediateBytes);
  if (operands.length !== wanted) throw new Mistake(`${mnemonic} takes ${wanted} operand${wanted === 1 ? "" : "s"}`);
  const found = family.find((instruction) =>
    instruction.operands.every((operand, index) => operand === operands[index].toLowerCase()),
  );
  if (found === undefined) throw new Mistake(`there is no instruction ${mnemonic} ${operands.join(",")}`);
  return found;
}

/** Whether execution never goes on with the next instruction. */
export function endsFlow({ mnemonic }: Instruction): boolean {
  return mnemonic === "ret" || mnemonic === "jmp" || mnemonic === "pchl";
}
