import type { ProgramLine } from "../../../basic/program.js";
import type { Note } from "../ram-file.js";

export interface Converted {
  bytes: Uint8Array;
  notes: Note[];
}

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

/** Collects lines as if they were typed, and remembers what was irregular about them. */
export class LineEditor {
  private readonly stored = new Map<number, Uint8Array>();
  private readonly repeated: number[] = [];
  private readonly unordered: number[] = [];
  private readonly deleted: number[] = [];
  private readonly ignored: number[] = [];
  private previous = -1;

  enter({ number, tokens }: ProgramLine): void {
    if (this.stored.has(number)) this.repeated.push(number);
    else if (number < this.previous) this.unordered.push(number);
    this.previous = number;
    this.stored.set(number, tokens);
  }

  delete(number: number): void {
    (this.stored.delete(number) ? this.deleted : this.ignored).push(number);
  }

  lines(): ProgramLine[] {
    return [...this.stored].map(([number, tokens]) => ({ number, tokens })).sort((a, b) => a.number - b.number);
  }

  notes(): Note[] {
    return [
      ...noteOn(this.repeated, (lines) => `BASIC ${lines} repeated: kept the last`),
      ...noteOn(this.unordered, (lines) => `BASIC ${lines} out of order: sorted`),
      ...noteOn(this.deleted, (lines) => `BASIC ${lines} deleted by a number alone`),
      ...noteOn(this.ignored, (lines) => `skipped BASIC ${lines}: a number alone, with nothing to delete`),
    ];
  }
}
