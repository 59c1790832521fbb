import { readWord } from "../../basic/words.js";
import type { RamFile } from "./ram-file.js";

export const CODE_HEADER_SIZE = 6;
export const LOWEST_RAM_ADDRESS = 0x8000;

export interface CodeHeader {
  /** The load address. */
  top: number;
  length: number;
  /** 0 for none. */
  entry: number;
}

export function codeHeader(bytes: Uint8Array): CodeHeader {
  return { top: readWord(bytes, 0), length: readWord(bytes, 2), entry: readWord(bytes, 4) };
}

export function loadsIntoRam({ top, length }: CodeHeader): boolean {
  return top >= LOWEST_RAM_ADDRESS && top + length <= 0x10000;
}

/** A .CO file without an entry address, or without a place in RAM, only holds data. */
export function isCodeProgram(file: RamFile): boolean {
  const header = codeHeader(file.bytes);
  return file.type === "CO" && header.entry !== 0 && loadsIntoRam(header);
}
