/** How scripts write bytes. In "machine text", each code unit of a string is one of the machine's bytes. */

import { textOf } from "../../basic/tokenizer.js";
import { hexDigits } from "../common/bytes.js";
import { machineCodes } from "../files/characters.js";
import { trimRow } from "../machine/screen.js";

const WILDCARD = "{*}";

/** The pieces of machine text that lie between wildcards. */
export type Pattern = readonly string[];

export function parseBytes(source: string): number[] {
  return source
    .split(/\{([0-9A-F]{2})\}/)
    .flatMap((part, index) => (index % 2 === 0 ? machineCodes(part) : Number.parseInt(part, 16)));
}

export function parsePattern(source: string): Pattern {
  return source.split(WILDCARD).map((piece) => textOf(Uint8Array.from(parseBytes(piece))));
}

/** The rows of a check, without the spaces that end them or the blank rows that end the block. */
export function parseRows(block: readonly string[]): Pattern[] {
  const rows = block.map(parsePattern).map((row) => [...row.slice(0, -1), trimRow(row[row.length - 1])]);
  while (rows.length > 0 && formatPattern(rows[rows.length - 1]) === "") rows.pop();
  return rows;
}

export function formatText(text: string): string {
  const hex = (character: string): string => hexDigits(character.charCodeAt(0), 2);
  return text.replace(/[^ -z|}~]/g, (character) => `{${hex(character)}}`);
}

export function formatPattern(pattern: Pattern): string {
  return pattern.map(formatText).join(WILDCARD);
}

/** Finds the pieces in order, each as early as it can be. Returns where the last ends, or -1. */
function findInOrder(pieces: Pattern, text: string, from: number): number {
  let end = from;
  for (const piece of pieces) {
    const start = text.indexOf(piece, end);
    if (start < 0) return -1;
    end = start + piece.length;
  }
  return end;
}

export function isWithin(pattern: Pattern, text: string): boolean {
  return findInOrder(pattern, text, 0) >= 0;
}

/** Whether a row of `parseRows` is the whole of `row`, the spaces that end that aside. */
export function matchesRow(pattern: Pattern, row: string): boolean {
  const first = pattern[0];
  const last = pattern[pattern.length - 1];
  if (pattern.length === 1) return trimRow(row) === first;
  const text = last === "" ? row : trimRow(row);
  if (!text.startsWith(first) || !text.endsWith(last)) return false;
  const end = findInOrder(pattern.slice(1, -1), text, first.length);
  return end >= 0 && end <= text.length - last.length;
}
