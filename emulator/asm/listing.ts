/** What the assembler writes for people: the listing and the symbols. */

import { hexBytes, hexDigits } from "../common/bytes.js";
import type { Assembly } from "./index.js";
import { hexLiteral } from "./program.js";
import type { Item } from "./sections.js";
import { chunks } from "./segments.js";
import { addressOf } from "./symbols.js";

const BYTES_IN_A_ROW = 4;
const CODE_WIDTH = 6 + 3 * BYTES_IN_A_ROW;

export interface PlacedItem extends Item {
  readonly address: number;
}

export function placedItems({ program }: Assembly): PlacedItem[] {
  return program.sections.flatMap((section) =>
    section.items.map((item) => ({ ...item, address: addressOf({ section, offset: item.offset }) })),
  );
}

function isSpace({ bytes, value }: Item): boolean {
  return bytes.length === 0 && value === undefined;
}

/** Source that defines each name. `isListed` says which files' names are wanted. */
export function symbolSource({ program, symbols }: Assembly, isListed: (file: string) => boolean): string {
  return [...program.symbols.defined()]
    .filter(({ name, place }) => isListed(place.file) && !name.startsWith("."))
    .map(({ name }) => ({ name, value: symbols.get(name) ?? 0 }))
    .sort((a, b) => a.value - b.value)
    .map(({ name, value }) => `${name.padEnd(23)} equ     ${value < 0 ? value : hexLiteral(value, 4)}\n`)
    .join("");
}

/** Address, bytes, line number and text. A plus marks the lines that macros make. */
export function listing(assembly: Assembly, isListed: (file: string) => boolean): string {
  const { program, symbols, image, lines } = assembly;
  const codeOfLine = new Map<number, string[]>();
  for (const { name, place, kind } of program.symbols.defined()) {
    const value = hexDigits((symbols.get(name) ?? 0) & 0xffff, 4);
    codeOfLine.set(place.order, [kind === "label" ? value : `    = ${value}`]);
  }
  const spans = new Map<number, { address: number; size: number }>();
  for (const item of placedItems(assembly)) {
    const { address, size } = spans.get(item.place.order) ?? { address: item.address, size: 0 };
    spans.set(item.place.order, { address, size: size + (isSpace(item) ? 0 : item.size) });
  }
  for (const [order, { address, size }] of spans) {
    const pieces = [...chunks({ address, bytes: image.subarray(address, address + size) }, BYTES_IN_A_ROW)];
    const rows = pieces.map((piece) => `${hexDigits(piece.address, 4)}  ${hexBytes(piece.bytes)}`);
    codeOfLine.set(order, size > 0 ? rows : [hexDigits(address, 4)]);
  }

  const rows: string[] = [];
  let file: string | undefined;
  for (const { place, text } of lines.filter((line) => isListed(line.place.file))) {
    if (place.file !== file) rows.push(`${" ".repeat(CODE_WIDTH + 6)}; ${place.file}`);
    file = place.file;
    const [code = "", ...more] = codeOfLine.get(place.order) ?? [];
    const number = place.macro === undefined ? `${place.line}` : "+";
    rows.push(`${code.padEnd(CODE_WIDTH)}${number.padStart(5)} ${text}`.trimEnd(), ...more);
  }
  return `${rows.join("\n")}\n\nSymbols\n\n${symbolSource(assembly, isListed)}`;
}
