/** Seeded changes to single instructions of the ROM. */
import { createHash } from "node:crypto";
import { INSTRUCTIONS, type Instruction } from "../../emulator/cpu/instructions.js";
import type { Site } from "./sites.js";

const CONDITIONAL = /^([jcr])(n?z|n?c|p|m)$/;
/** Their operand is a place in the code, not a constant. */
const TRANSFERS = /^(jmp|call|jn?k|[jc](n?z|n?c|p|m|po|pe))$/;

export interface Change {
  /** The instruction's new bytes. */
  readonly bytes: readonly number[];
  /** Such as `jc`, `mov a,e` or `operand+1`. */
  readonly text: string;
}

export interface Mutant extends Change {
  readonly site: Site;
  /** Holds no address or row, so that it outlasts edits elsewhere. */
  readonly name: string;
}

function becoming({ opcode, mnemonic, operands }: Instruction): Change {
  return { bytes: [opcode], text: `${mnemonic} ${operands.join(",")}`.trim() };
}

function otherConditions({ mnemonic }: Instruction): Change[] {
  const family = CONDITIONAL.exec(mnemonic)?.[1];
  const isSibling = (other: Instruction): boolean =>
    other.mnemonic !== mnemonic && CONDITIONAL.exec(other.mnemonic)?.[1] === family;
  return family ? INSTRUCTIONS.filter(isSibling).map(becoming) : [];
}

function otherRegisters({ mnemonic, operands }: Instruction): Change[] {
  const differsInOne = (other: Instruction): boolean =>
    other.mnemonic === mnemonic && other.operands.filter((operand, index) => operand !== operands[index]).length === 1;
  return mnemonic === "rst" ? [] : INSTRUCTIONS.filter(differsInOne).map(becoming);
}

function otherConstants({ address, instruction }: Site, image: Uint8Array): Change[] {
  const { opcode, mnemonic, immediateBytes } = instruction;
  if (immediateBytes === 0 || TRANSFERS.test(mnemonic)) return [];
  const value = image[address + 1] | (image[address + 2] << 8);
  return [1, -1].map((step) => ({
    bytes: [opcode, (value + step) & 0xff, ((value + step) >> 8) & 0xff].slice(0, 1 + immediateBytes),
    text: `operand${step > 0 ? "+" : ""}${step}`,
  }));
}

/** Every instruction with a condition, a constant or a register is as likely to be drawn as any other. */
export function drawMutants(sites: readonly Site[], image: Uint8Array, seed: string, count: number): Mutant[] {
  const repeats = new Map<string, number>();
  const lots = sites.flatMap((site) => {
    const { instruction, routine, code } = site;
    const repeat = (repeats.get(`${routine} ${code}`) ?? 0) + 1;
    repeats.set(`${routine} ${code}`, repeat);
    const place = `${routine}: ${code}${repeat > 1 ? ` (${repeat})` : ""}`;
    const kinds = [otherConditions(instruction), otherRegisters(instruction), otherConstants(site, image)].filter(
      (changes) => changes.length > 0,
    );
    if (kinds.length === 0) return [];
    const dice = createHash("sha1").update(`${seed} ${place}`).digest();
    const changes = kinds[dice[4] % kinds.length];
    const change = changes[dice.readUInt16LE(5) % changes.length];
    return { rank: dice.readUInt32LE(0), mutant: { ...change, site, name: `${place} -> ${change.text}` } };
  });
  return lots
    .sort((a, b) => a.rank - b.rank)
    .slice(0, count)
    .map(({ mutant }) => mutant);
}
