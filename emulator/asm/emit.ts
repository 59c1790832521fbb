/** Writes placed sections into an image. */
import { hex } from "../common/bytes.js";
import { checkFit, fits, type Program } from "./program.js";
import type { Item, Section, Value } from "./sections.js";
import { atColumn, type Place, type Problems } from "./source.js";
import { addressOf } from "./symbols.js";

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
      problems.attempt(item.place, () => emitItem(item, image.subarray(start + item.offset), program, problems));
    }
  }
}

export function evaluateValue(value: Value, place: Place, { symbols, cutsWords }: Program, problems: Problems): number {
  const { expression, at, size, column } = value;
  const number = symbols.evaluate(expression, at);
  if (!cutsWords || fits(number, size) || !fits(number, 2)) return checkFit(number, size, column) & 0xffff;
  const low = number & 0xff;
  problems.warn(
    atColumn(place, column),
    `${number} is cut to its low byte, ${low}: write LOW before it if that is meant`,
  );
  return low;
}

/** Writes as much as `target` holds. */
function emitItem(item: Item, target: Uint8Array, program: Program, problems: Problems): void {
  const { size, bytes, value, place, fill = 0 } = item;
  const number = value && evaluateValue(value, place, program, problems);
  const all = number === undefined ? bytes : [...bytes, number & 0xff, number >> 8];
  target.fill(fill, 0, size).set(all.slice(0, Math.min(size, target.length)));
}
