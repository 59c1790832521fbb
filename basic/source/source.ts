/** A program as its author keeps it: lines, each of which knows the rows of the host's files that it comes from. */
import type { Span } from "../syntax/tree.js";

/** A row of a host's file. */
export interface Row {
  file: string;
  /** From 1. */
  row: number;
  /** Machine text, with U+FFFD for each character that the machine lacks. */
  text: string;
  /** Those characters, in order. */
  unknown: readonly string[];
}

/** A span of a row's text. */
export interface Place extends Span {
  row: Row;
}

export interface Diagnostic {
  severity: "error" | "warning";
  message: string;
  place: Place;
}

/** From `at` on, a line's text comes from this place. */
export interface Stretch extends Place {
  at: number;
  /** The text is the number of this label, whose name stands at the place. */
  label?: string;
}

export interface Line {
  number: number;
  /** What follows the number. */
  text: string;
  /** In order, and at least one. */
  stretches: Stretch[];
  /** Where its number is written, if it is. */
  numberPlace?: Place;
}

export interface Label {
  /** Where `@name` is defined. */
  place: Place;
  line: number;
}

export interface Source {
  /** The file that was read, which may include others. */
  file: string;
  /** By rising number. */
  lines: Line[];
  /** Whether the rows have line numbers, or were given them. */
  numbered: boolean;
  /** By name in lower case, with its @. */
  labels: Map<string, Label>;
  /** What is wrong with the rows, before any BASIC is parsed. With an error the program cannot be loaded. */
  diagnostics: Diagnostic[];
}

export function error(place: Place, message: string): Diagnostic {
  return { severity: "error", message, place };
}

export function warning(place: Place, message: string): Diagnostic {
  return { severity: "warning", message, place };
}

export function wholeRow(row: Row): Place {
  return { row, start: row.text.length - row.text.trimStart().length, end: row.text.length };
}

/** The row on which a line starts. */
export function rowOf(line: Line): Row {
  return line.stretches[0].row;
}

/** The files that a program's lines come from. */
export function sourceFiles(source: Source | undefined): string[] {
  return [...new Set(source?.lines.map((line) => rowOf(line).file))];
}

export function stretchAt(line: Line, offset: number): Stretch {
  return line.stretches.findLast(({ at }) => at <= offset) ?? line.stretches[0];
}

/** Where a span of a line's text is written. It is cut off at the end of the row on which it starts. */
export function placeOf(line: Line, span: Span): Place {
  const first = stretchAt(line, span.start);
  const last = stretchAt(line, Math.max(span.start, span.end - 1));
  const start = first.label ? first.start : first.start + span.start - first.at;
  if (last.row !== first.row) return { row: first.row, start, end: first.end };
  return { row: first.row, start, end: last.label ? last.end : last.start + span.end - last.at };
}
