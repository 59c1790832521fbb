/** Which lines of a BASIC program run, seen from outside the ROM in its documented RAM. */

import { readerOf } from "../../basic/dialects.js";
import { textOf } from "../../basic/tokenizer.js";
import { NEVER, type Timed } from "../board/scheduler.js";
import { printable, type RamFile } from "../files/index.js";
import { NAME_LENGTH } from "../files/names.js";
import type { Machine } from "../machine/machine.js";

/** No interpreter gets through a line in less. */
const RUNNING_INTERVAL = 48;
/** Nor through an interrupt and the rest of a statement, from a halt. */
const HALTED_INTERVAL = 300;
const NAME_OFFSET = 3;

/** By line number, how often it was entered from another line. */
export type LineHits = Map<number, number>;

/** Whether there is anything in a line to run, beside remarks and data. */
function isRunnable(listed: string): boolean {
  const code = listed.replace(/^\d+/, "").replace(/"[^"]*"?/g, '""');
  return !/^(?:[\s:]|DATA[^:]*(?::|$))*(?:$|REM|')/.test(code);
}

/** Samples the number of the current line, and counts for the programs that it has been told to follow. */
export class CoverageWatch implements Timed {
  due = NEVER;
  private readonly programs = new Map<string, LineHits>();
  private line = -1;

  constructor(private readonly machine: Machine) {
    machine.board.scheduler.add(this);
  }

  /** The counts for a program that has just been loaded, which go up as the machine runs. */
  follow(program: RamFile): LineHits {
    const { decode, list } = readerOf(program.dialect);
    const lines = decode(program.bytes).lines.filter((line) => isRunnable(list(line)));
    const hits: LineHits = new Map(lines.map(({ number }) => [number, 0]));
    this.programs.set(program.name.padEnd(NAME_LENGTH), hits);
    this.due = this.machine.now;
    return hits;
  }

  fire(): void {
    const { machine } = this;
    this.due =
      machine.now + (machine.board.cpu.state.halted || !machine.board.isOn ? HALTED_INTERVAL : RUNNING_INTERVAL);
    const line = machine.readWord(machine.model.addresses.CURRENT_LINE);
    if (line === this.line) return;
    this.line = line;
    const name = machine.readWord(machine.model.addresses.PROGRAM_ENTRY) + NAME_OFFSET;
    const hits = this.programs.get(textOf(machine.memory.subarray(name, name + NAME_LENGTH)));
    const before = hits?.get(line);
    if (before !== undefined) hits?.set(line, before + 1);
  }
}

export function addHits(total: LineHits, more: LineHits): void {
  for (const [line, hits] of more) total.set(line, (total.get(line) ?? 0) + hits);
}

/** Such as `12 of 15 lines ran (80%); never: 40, 100-120`. */
export function describeCoverage(hits: LineHits): string {
  const gaps: number[][] = [];
  let open: number[] | undefined;
  for (const [line, count] of hits) {
    if (count > 0) open = undefined;
    else if (open) open[1] = line;
    else {
      open = [line];
      gaps.push(open);
    }
  }
  const ran = [...hits.values()].filter((count) => count > 0).length;
  const share = hits.size === 0 ? 100 : Math.floor((100 * ran) / hits.size);
  const never = gaps.length > 0 ? `; never: ${gaps.map((gap) => gap.join("-")).join(", ")}` : "";
  return `${ran} of ${hits.size} lines ran (${share}%)${never}`;
}

/** A record of an lcov file. Its lines are those of `source`; where that does not show a line, BASIC's number stands. */
export function lcovRecord(path: string, source: string, hits: LineHits): string {
  const numbered = source
    .split(/\r\n?|\n/)
    .map((text, index) => [Number(/^\s*(\d+)/.exec(text)?.[1]), index + 1] as const);
  const places = new Map(numbered);
  const isListing = [...hits.keys()].every((line) => places.has(line));
  const counts = [...hits].map(([line, count]) => [isListing ? (places.get(line) ?? line) : Math.max(line, 1), count]);
  const ran = counts.filter(([, count]) => count > 0).length;
  const lines = counts.sort((a, b) => a[0] - b[0]).map((entry) => `DA:${entry.join(",")}`);
  return ["TN:", `SF:${printable(path)}`, ...lines, `LF:${counts.length}`, `LH:${ran}`, "end_of_record", ""].join("\n");
}
