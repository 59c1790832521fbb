/** Writes placed sections into an image. */
import { hex, type Item, type Program, type Section } from "./program.js";
import { Mistake, type Problems } from "./source.js";
import { addressOf, type SymbolTable } from "./symbols.js";

export function emitImage({ sections, symbols }: Program, size: number, fill: number, problems: Problems): Uint8Array {
  const image = new Uint8Array(size).fill(fill);
  let previous: { section: Section; end: number } | undefined;
  const placed = sections
    .filter((section) => section.size > 0)
    .map((section) => ({ section, start: addressOf({ section, offset: 0 }) }));
  for (const { section, start } of placed.sort((a, b) => a.start - b.start)) {
    if (previous !== undefined && previous.end > start) {
      const { file, line } = section.place;
      problems.add(previous.section.place, `this section runs into the one at ${hex(start)} (${file}:${line})`);
    }
    previous = { section, end: start + section.size };
    if (previous.end > size) {
      problems.add(section.place, `this section runs past ${hex(size - 1)}`);
      continue;
    }
    for (const item of section.items) {
      problems.attempt(item.place, () => image.set(encode(item, symbols), start + item.offset));
    }
  }
  return image;
}

function encode({ bytes, value }: Item, symbols: SymbolTable): readonly number[] {
  if (value === undefined) return bytes;
  const number = symbols.evaluate(value.expression, value.at);
  const limit = 1 << (8 * value.size);
  if (number >= limit || number < -limit) {
    throw new Mistake(`${number} does not fit in a ${value.size === 1 ? "byte" : "word"}`);
  }
  return [...bytes, ...[number & 0xff, (number >> 8) & 0xff].slice(0, value.size)];
}
