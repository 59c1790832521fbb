/** Finds bytes that the ROM could do without. */
import { disassemble } from "../emulator/asm/disassemble.js";
import type { Item } from "../emulator/asm/sections.js";
import type { RomBuild } from "./build.js";

const CALL_SIZE = 3;
const LONGEST_SEQUENCE = 12;
const SEQUENCES_SHOWN = 60;

const where = ({ place }: Pick<Item, "place">): string => `${place.file}:${place.line}`;

export function findSavings(rom: RomBuild): string[] {
  return [...unusedNames(rom), ...tailCalls(rom), ...repeatedSequences(rom)];
}

function* unusedNames({ program: { symbols } }: RomBuild): Generator<string> {
  for (const { name, place } of symbols.defined()) {
    if (!symbols.used.has(name) && !name.includes("@")) yield `${where({ place })}: nothing refers to ${name}`;
  }
}

function* tailCalls({ program }: RomBuild): Generator<string> {
  for (const { items, labels } of program.sections) {
    for (const [index, item] of items.entries()) {
      const next = items[index + 1];
      if (item.instruction?.mnemonic !== "call" || next?.instruction?.mnemonic !== "ret") continue;
      if (!labels.some(({ offset }) => offset === next.offset)) yield `${where(item)}: call and ret could be a jump`;
    }
  }
}

interface Sequence {
  readonly size: number;
  /** A sequence that ends the flow can be shared by a jump, and needs no `ret` of its own. */
  readonly isTail: boolean;
  readonly uses: Item[][];
}

function* repeatedSequences(rom: RomBuild): Generator<string> {
  const gain = ({ size, isTail, uses }: Sequence): number =>
    isTail ? (uses.length - 1) * (size - CALL_SIZE) : uses.length * (size - CALL_SIZE) - size - 1;
  const ranked = [...allSequences(rom)].filter(([, sequence]) => gain(sequence) > 2);
  const reported = new Set<Item>();
  let shown = 0;
  for (const [text, sequence] of ranked.sort(([, a], [, b]) => gain(b) - gain(a))) {
    const items = sequence.uses.flat();
    if (items.some((item) => reported.has(item))) continue;
    for (const item of items) reported.add(item);
    yield `${gain(sequence)} bytes: ${text}\n    ${sequence.uses.map(([first]) => where(first)).join(" ")}`;
    if (++shown === SEQUENCES_SHOWN) return;
  }
}

/** Every run of instructions that no label interrupts, by its text. */
function allSequences({ program, image, symbols }: RomBuild): Map<string, Sequence> {
  const names = new Map([...symbols].map(([name, value]) => [value, name]));
  const nameOf = (address: number): string | undefined => (address > 0xff ? names.get(address) : undefined);
  const sequences = new Map<string, Sequence>();
  for (const { items, labels, address = 0 } of program.sections) {
    for (let first = 0; first < items.length; first++) {
      const texts: string[] = [];
      let size = 0;
      for (const item of items.slice(first, first + LONGEST_SEQUENCE)) {
        if (!item.instruction || (size > 0 && labels.some(({ offset }) => offset === item.offset))) break;
        const instruction = disassemble(image, address + item.offset, nameOf);
        texts.push(instruction.text);
        size += instruction.size;
        const text = texts.join("; ");
        const sequence = sequences.get(text) ?? { size, isTail: /^(ret|jmp|pchl)/.test(instruction.text), uses: [] };
        sequence.uses.push(items.slice(first, first + texts.length));
        sequences.set(text, sequence);
      }
    }
  }
  return sequences;
}
