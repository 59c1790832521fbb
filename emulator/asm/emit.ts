/** Writes placed sections into an image. */
import { hex } from "../common/bytes.js";
import { checkFit, type Item, type Program, type Section, type Value } from "./program.js";
import type { Problems } from "./source.js";
import { addressOf, type SymbolTable } from "./symbols.js";

export function emitImage(sections: readonly Section[], program: Program, image: Uint8Array, problems: Problems): void {
  let previous: { section: Section; end: number } | undefined;
  const placed = sections.map((section) => ({ section, start: addressOf({ section, offset: 0 }) }));
  for (const { section, start } of placed.sort((a, b) => a.start - b.start)) {
    if (previous !== undefined && previous.end > start) {
      const { file, line } = section.place;
      problems.add(previous.section.place, `this section runs into the one at ${hex(start)} (${file}:${line})`);
    }
    if (previous === undefined || start + section.size > previous.end)
      previous = { section, end: start + section.size };
    const overflow = section.items.find(({ offset, size }) => start + offset + size > image.length);
    if (overflow) problems.add(overflow.place, `this runs past ${hex(image.length - 1)}`);
    for (const item of section.items) {
      problems.attempt(item.place, () => emitItem(item, image.subarray(start + item.offset), program.symbols));
    }
  }
}

export function evaluateValue({ expression, at, size, column }: Value, symbols: SymbolTable): number {
  return checkFit(symbols.evaluate(expression, at), size, column) & 0xffff;
}

/** Writes as much as `target` holds. */
function emitItem({ size, bytes, value, fill = 0 }: Item, target: Uint8Array, symbols: SymbolTable): void {
  const number = value && evaluateValue(value, symbols);
  const all = number === undefined ? bytes : [...bytes, number & 0xff, number >> 8];
  target.fill(fill, 0, size).set(all.slice(0, Math.min(size, target.length)));
}
