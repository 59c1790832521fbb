import { INSTRUCTIONS } from "../cpu/instructions.js";
import { hexLiteral } from "./program.js";

export interface Disassembled {
  /** Source that assembles to the same bytes. */
  readonly text: string;
  readonly size: number;
}

/** The instruction at an address. `nameOf` may give a name to an address that it refers to. */
export function disassemble(
  memory: Uint8Array,
  address: number,
  nameOf: (address: number) => string | undefined = () => undefined,
): Disassembled {
  const byteAt = (offset: number): number => memory[(address + offset) % memory.length];
  const { mnemonic, operands, immediateBytes } = INSTRUCTIONS[byteAt(0)];
  const written = [...operands];
  if (immediateBytes === 1) written.push(hexLiteral(byteAt(1), 2));
  if (immediateBytes === 2) {
    const word = byteAt(1) | (byteAt(2) << 8);
    written.push(nameOf(word) ?? hexLiteral(word, 4));
  }
  return { text: `${mnemonic} ${written.join(",")}`.trimEnd(), size: 1 + immediateBytes };
}
