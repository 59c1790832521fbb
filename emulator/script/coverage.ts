/** Which lines of a BASIC program run, seen from outside the ROM in its documented RAM. */

import { readerOf } from "../../basic/dialects.js";
import { rowOf } from "../../basic/source/source.js";
import { textOf } from "../../basic/tokenizer.js";
import { NEVER, type Timed } from "../board/scheduler.js";
import { type Imported, printable } from "../files/index.js";
import { NAME_LENGTH } from "../files/names.js";
import type { Machine } from "../machine/machine.js";

/** No interpreter gets through a line in less. */
const RUNNING_INTERVAL = 48;
/** Nor through an interrupt and the rest of a statement, from a halt. */
const HALTED_INTERVAL = 300;
const NAME_OFFSET = 3;

interface LineCount {
  /** Where the file has no rows, being tokenized, the line's number stands in. */
  readonly row: number;
  /** How often it was entered from another line. */
  hits: number;
}

export interface FileCoverage {
  readonly path: string;
  /** What the file's author goes by, and `counts` with it. */
  readonly unit: "line" | "row";
  readonly counts: Map<number, LineCount>;
}

/** Whether there is anything in a line to run, beside remarks and data. */
function isRunnable(listed: string): boolean {
  const code = listed.replace(/^\d+/, "").replace(/"[^"]*"?/g, '""');
  return !/^(?:[\s:]|DATA[^:]*(?::|$))*(?:$|REM|')/.test(code);
}

/** Samples the number of the current line, and counts for the programs that it has been told to follow. */
export class CoverageWatch implements Timed {
  due = NEVER;
  private readonly programs = new Map<string, Map<number, LineCount>>();
  private line = -1;

  constructor(private readonly machine: Machine) {
    machine.board.scheduler.add(this);
  }

  /** The counts for a program that has just been loaded from `path`, for `addUp`. They go up as the machine runs. */
  follow({ file, source }: Imported, path: string): FileCoverage[] {
    const rows = new Map(source?.lines.map((line) => [line.number, rowOf(line)]));
    const unit = source?.numbered === false ? "row" : "line";
    const byNumber = new Map<number, LineCount>();
    const { decode, list } = readerOf(file.dialect);
    const lines = decode(file.bytes).lines.filter((line) => isRunnable(list(line)));
    const parts = lines.map(({ number }): FileCoverage => {
      const place = rows.get(number) ?? { file: path, row: Math.max(number, 1) };
      const count = { row: place.row, hits: 0 };
      byNumber.set(number, count);
      return { path: place.file, unit, counts: new Map([[unit === "row" ? place.row : number, count]]) };
    });
    this.programs.set(file.name.padEnd(NAME_LENGTH), byNumber);
    this.due = this.machine.now;
    return [{ path, unit, counts: new Map() }, ...parts];
  }

  fire(): void {
    const { machine } = this;
    this.due =
      machine.now + (machine.board.cpu.state.halted || !machine.board.isOn ? HALTED_INTERVAL : RUNNING_INTERVAL);
    const line = machine.readWord(machine.model.addresses.CURRENT_LINE);
    if (line === this.line) return;
    this.line = line;
    const name = machine.readWord(machine.model.addresses.PROGRAM_ENTRY) + NAME_OFFSET;
    const count = this.programs.get(textOf(machine.memory.subarray(name, name + NAME_LENGTH)))?.get(line);
    if (count) count.hits++;
  }
}

/** One for each path. */
export function addUp(parts: readonly FileCoverage[]): FileCoverage[] {
  const files = new Map<string, FileCoverage>();
  for (const { path, unit, counts } of parts) {
    const total = files.get(path)?.counts ?? new Map<number, LineCount>();
    for (const [key, { row, hits }] of counts) total.set(key, { row, hits: hits + (total.get(key)?.hits ?? 0) });
    files.set(path, { path, unit, counts: total });
  }
  return [...files.values()];
}

function countRun({ counts }: FileCoverage): number {
  return [...counts.values()].filter(({ hits }) => hits > 0).length;
}

/** Such as `TIP.BA: 12 of 15 lines ran (80%); never: 40, 100-120`. */
export function describeCoverage(file: FileCoverage): string {
  const { path, unit, counts } = file;
  const gaps: number[][] = [];
  let open: number[] | undefined;
  for (const [key, { hits }] of counts) {
    if (hits > 0) open = undefined;
    else if (open) open[1] = key;
    else {
      open = [key];
      gaps.push(open);
    }
  }
  const ran = countRun(file);
  const share = counts.size === 0 ? 100 : Math.floor((100 * ran) / counts.size);
  const never = gaps.length > 0 ? `; never: ${gaps.map((gap) => gap.join("-")).join(", ")}` : "";
  return `${printable(path)}: ${ran} of ${counts.size} ${unit}s ran (${share}%)${never}`;
}

export function lcovRecord(file: FileCoverage): string {
  const rows = [...file.counts.values()].sort((a, b) => a.row - b.row).map(({ row, hits }) => `DA:${row},${hits}`);
  const totals = [`LF:${rows.length}`, `LH:${countRun(file)}`];
  return ["TN:", `SF:${printable(file.path)}`, ...rows, ...totals, "end_of_record", ""].join("\n");
}
