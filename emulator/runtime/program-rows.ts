/** Leads from the lines of a program in the machine back to the rows of its source. */
import { decodeProgram, type ProgramLine } from "../../basic/program.js";
import { type Row, rowOf, type Source } from "../../basic/source/source.js";
import { sameBytes } from "../common/bytes.js";
import { tokensOf } from "../files/formats/read-source.js";
import { rowName, rowText } from "../files/formats/rows.js";
import { pointer } from "../files/ram/pointers.js";
import type { Machine } from "../machine/machine.js";

/** A file that has gone into the machine. */
export interface Sourced {
  readonly source?: Source;
}

/** The tokens of each line are a view of the machine's memory. */
export function currentProgram(machine: Machine): ProgramLine[] {
  return decodeProgram(machine.memory.subarray(pointer(machine, "PROGRAM_START"), pointer(machine, "TEXT_FILES")))
    .lines;
}

/** The row of the current program's line, if the source of one of the files has that very line. The machine may run another by now. */
export function rowOfLine(machine: Machine, files: readonly Sourced[], number: number): Row | undefined {
  const lines = files.flatMap(({ source }) => source?.lines.find((line) => line.number === number) ?? []);
  if (lines.length === 0) return undefined;
  const stored = currentProgram(machine).find((line) => line.number === number)?.tokens;
  const line = stored && lines.findLast(({ text }) => sameBytes(tokensOf(text), stored));
  return line && rowOf(line);
}

/** For a message such as `?SN Error in 360`: itself after its file and row, and then the row's text. Or nothing. */
export function errorAtRow(machine: Machine, files: readonly Sourced[], message: string): string[] {
  const number = /Error in (\d+)/.exec(message)?.[1];
  const row = number === undefined ? undefined : rowOfLine(machine, files, Number(number));
  return row ? [`${rowName(row)}: ${message}`, `  ${rowText(row).trim()}`] : [];
}
