import type { Dialect } from "../../basic/dialects.js";
import type { Source } from "../../basic/source/source.js";

import { InputError, type Message } from "../common/input-error.js";
import { readable } from "./characters.js";

export type FileType = "BA" | "DO" | "CO";

/** A file of the machine, in the form that it has on a host. */
export interface RamFile {
  /** Up to six characters, without the extension. */
  name: string;
  type: FileType;
  /** A program's lines without the final 00 00, text without the final 1Ah, or machine code with its header. */
  bytes: Uint8Array;
  /** Of a program that is not in the Model 100's BASIC. */
  dialect?: Dialect;
  /** Of a program whose tokens make sense in that dialect too. A machine that has it takes them as its own. */
  mayBe?: Dialect;
}

/** Something that the user should hear about a file. */
export interface Note extends Message {
  /** A line was skipped, joined, repeated or out of order, or lost a character. */
  irregular?: boolean;
}

export interface Imported {
  file: RamFile;
  notes: Note[];
  /** The rows of a program that came as text. */
  source?: Source;
}

/** A file cannot be read, converted or stored. The message is for the user. */
export class FileError extends InputError {}

export const END_OF_TEXT = 0x1a;

export function fullName(file: Pick<RamFile, "name" | "type">): string {
  return `${file.name}.${file.type}`;
}

/** The full name in the host's characters. */
export function shownName(file: RamFile): string {
  return readable(fullName(file));
}

export function namesIn(files: readonly RamFile[]): string {
  return files.map(shownName).join(", ");
}

export function isNamesake(a: RamFile, b: RamFile): boolean {
  return fullName(a) === fullName(b);
}

/** The length without the 00h and 1Ah that transfer programs add to fill a block. */
export function unpaddedLength(bytes: Uint8Array): number {
  let length = bytes.length;
  while (bytes[length - 1] === 0 || bytes[length - 1] === END_OF_TEXT) length--;
  return length;
}

/** "1 byte", "2 bytes". */
export function count(amount: number, unit: string): string {
  return `${amount} ${unit}${amount === 1 ? "" : "s"}`;
}
