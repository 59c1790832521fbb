import { encodeProgram } from "../../../basic/program.js";
import type { Note } from "../ram-file.js";

export type Converted = { bytes: Uint8Array; notes: Note[] };

const MOST_LISTED = 8;

/** "line 3" or "lines 3-5, 9", cut short if there are many. */
function namedLines(numbers: readonly number[]): string {
  const runs: [number, number][] = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run && number === run[1] + 1) run[1] = number;
    else if (run?.[1] !== number) runs.push([number, number]);
  }
  const shown = runs.slice(0, MOST_LISTED).map(([first, last]) => (first === last ? `${first}` : `${first}-${last}`));
  const plural = runs.length > 1 || runs[0][0] !== runs[0][1];
  return `${plural ? "lines" : "line"} ${shown.join(", ")}${runs.length > MOST_LISTED ? " and more" : ""}`;
}

/** A note about some lines, or none if there are none. */
export function noteOn(numbers: readonly number[], text: (lines: string) => string): Note[] {
  return numbers.length === 0 ? [] : [{ text: text(namedLines(numbers)), irregular: true }];
}

/** Stores lines as if they were typed, and tells what was irregular. A line without tokens is a number alone. */
export function enterLines(lines: readonly { number: number; tokens?: Uint8Array }[]): Converted {
  const stored = new Map<number, Uint8Array>();
  const [repeated, unordered, deleted, ignored]: number[][] = [[], [], [], []];
  let previous = -1;
  for (const { number, tokens } of lines) {
    if (tokens) {
      if (stored.has(number)) repeated.push(number);
      else if (number < previous) unordered.push(number);
      previous = number;
      stored.set(number, tokens);
    } else (stored.delete(number) ? deleted : ignored).push(number);
  }
  const sorted = [...stored].map(([number, tokens]) => ({ number, tokens })).sort((a, b) => a.number - b.number);
  const notes = [
    ...noteOn(repeated, (lines) => `BASIC ${lines} repeated: kept the last`),
    ...noteOn(unordered, (lines) => `BASIC ${lines} out of order: sorted`),
    ...noteOn(deleted, (lines) => `BASIC ${lines} deleted by a number alone`),
    ...noteOn(ignored, (lines) => `skipped BASIC ${lines}: a number alone, with nothing to delete`),
  ];
  return { bytes: encodeProgram(sorted), notes };
}
