import type { Machine } from "../machine/machine.js";
import { trimRow } from "../machine/screen.js";
import { describeStatus } from "../machine/status.js";
import { formatPattern, formatText, matchesRow, type Pattern } from "./notation.js";
import type { ScriptPlace } from "./steps.js";

const BASIC_ERROR = /\?(?:[A-Z]{2}|\/0) Error(?: in \d+)?/g;

/** How a check came out wrong. Rows are in the script's notation. */
export interface Mismatch {
  readonly reason: string;
  readonly wanted?: readonly string[];
  readonly actual?: readonly string[];
  /** The indexes of the rows that differ. */
  readonly differing?: readonly number[];
}

export interface Failure extends Mismatch, ScriptPlace {
  readonly source: string;
  /** The fault is the script's, such as a missing file, and not the machine's. */
  readonly isMistake: boolean;
  /** What the machine was doing, if that may be the cause. */
  readonly hint: string | undefined;
  /** For a BASIC error on the screen: its file and row, and the row's text. */
  readonly errorRow: readonly string[];
  readonly screen: readonly string[];
}

export function formatRows(rows: readonly string[]): string[] {
  const lines = rows.map((row) => formatText(trimRow(row)));
  while (lines[lines.length - 1] === "") lines.pop();
  return lines;
}

export function rowsMatch(wanted: readonly Pattern[], actual: readonly string[]): boolean {
  return (
    wanted.every((pattern, index) => matchesRow(pattern, actual[index] ?? "")) &&
    actual.every((row, index) => index < wanted.length || trimRow(row) === "")
  );
}

function differingRows(wanted: readonly Pattern[], actual: readonly string[]): number[] {
  const differing: number[] = [];
  for (let index = 0; index < Math.max(wanted.length, actual.length); index++) {
    if (!matchesRow(wanted[index] ?? [""], actual[index] ?? "")) differing.push(index);
  }
  return differing;
}

export function rowMismatch(reason: string, wanted: readonly Pattern[], actual: readonly string[]): Mismatch {
  return {
    reason,
    wanted: wanted.map(formatPattern),
    actual: formatRows(actual),
    differing: differingRows(wanted, actual),
  };
}

export function errorOnScreen(machine: Machine): string | undefined {
  return machine.screenRows().join("\n").match(BASIC_ERROR)?.at(-1);
}

export function hintFrom(machine: Machine): string | undefined {
  const { status } = machine;
  if (status.kind === "off") return "the machine is off";
  const error = errorOnScreen(machine);
  if (error) return `the screen shows a BASIC error: ${error}`;
  return status.kind === "halted" || ("line" in status && status.line !== undefined)
    ? describeStatus(status)
    : undefined;
}
