/**
 * The RAM file system as both ROMs lay it out: a directory, and the bodies of the programs, the documents and the
 * machine code, one after another from the bottom of RAM. `ram` is the whole 64K address space.
 */

import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { decodeProgram, encodeProgram } from "../../../basic/program.js";
import { bytesOf, textOf } from "../../../basic/tokenizer.js";
import { readWord, writeWord } from "../../../basic/words.js";
import { CODE_HEADER_SIZE, codeHeader, LOWEST_RAM_ADDRESS } from "../code-file.js";
import { NAME_LENGTH } from "../names.js";
import { END_OF_TEXT, FileError, type FileType, type RamFile } from "../ram-file.js";

const { UNSAVED_ENTRY, PASTE_ENTRY, USER_ENTRIES, DIRECTORY_END } = SYSTEM_RAM;

const ENTRY_SIZE = 11;
const ADDRESS_FIELD = 1;
const NAME_FIELD = 3;

export const FLAGS = { IN_USE: 0x80, TEXT: 0x40, CODE: 0x20, IN_ROM: 0x10, HIDDEN: 0x08, OPEN: 0x02 } as const;

const WARM_MARK_VALUE = 0x8a4d;

/** The areas in their order in memory. */
const AREAS = [
  { type: "BA", flags: FLAGS.IN_USE, terminator: [0, 0], endPointer: SYSTEM_RAM.TEXT_FILES },
  { type: "DO", flags: FLAGS.IN_USE | FLAGS.TEXT, terminator: [END_OF_TEXT], endPointer: SYSTEM_RAM.CODE_FILES },
  { type: "CO", flags: FLAGS.IN_USE | FLAGS.CODE, terminator: [], endPointer: SYSTEM_RAM.VARIABLES },
] as const;

function areaOf(type: FileType): (typeof AREAS)[number] {
  return AREAS.find((area) => area.type === type) ?? AREAS[0];
}

/** A body with its directory entry. The unsaved program, the paste buffer and EDIT's text are such too. */
export interface StoredFile extends RamFile {
  /** The address of the directory entry. */
  entry: number;
  flags: number;
}

/** The bodies do not agree with the pointers: RAM is damaged, or the ROM is in the middle of moving it. */
export class LayoutError extends FileError {
  constructor() {
    super("the machine's file system is damaged or in the middle of a change");
  }
}

function entriesFrom(first: number): number[] {
  return Array.from({ length: (DIRECTORY_END - first) / ENTRY_SIZE }, (_, slot) => first + slot * ENTRY_SIZE);
}

export const USER_SLOTS: readonly number[] = entriesFrom(USER_ENTRIES);

/** The entries that have a body in RAM. */
export function entriesInUse(ram: Uint8Array): number[] {
  return entriesFrom(UNSAVED_ENTRY).filter((entry) => (ram[entry] & (FLAGS.IN_USE | FLAGS.IN_ROM)) === FLAGS.IN_USE);
}

export function typeOfEntry(ram: Uint8Array, entry: number): FileType {
  if (ram[entry] & FLAGS.TEXT) return "DO";
  return ram[entry] & FLAGS.CODE ? "CO" : "BA";
}

export function addressOfEntry(ram: Uint8Array, entry: number): number {
  return readWord(ram, entry + ADDRESS_FIELD);
}

export function setAddressOfEntry(ram: Uint8Array, entry: number, address: number): void {
  writeWord(ram, entry + ADDRESS_FIELD, address);
}

function nameOfEntry(ram: Uint8Array, entry: number): string {
  return textOf(ram.subarray(entry + NAME_FIELD, entry + NAME_FIELD + NAME_LENGTH)).replace(/ +$/, "");
}

export function writeEntry(ram: Uint8Array, file: StoredFile, address: number): void {
  const isNew = !(ram[file.entry] & FLAGS.IN_USE) || typeOfEntry(ram, file.entry) !== file.type;
  if (isNew || nameOfEntry(ram, file.entry) !== file.name) {
    ram.set(bytesOf(file.name.padEnd(NAME_LENGTH) + file.type), file.entry + NAME_FIELD);
  }
  ram[file.entry] = file.flags;
  setAddressOfEntry(ram, file.entry, address);
}

export function newStoredFile(file: RamFile, entry: number): StoredFile {
  return { name: file.name, type: file.type, bytes: file.bytes, entry, flags: areaOf(file.type).flags };
}

/** The bytes that a file takes in RAM. */
export function storedSize(file: RamFile): number {
  return file.bytes.length + areaOf(file.type).terminator.length;
}

export function filesStart(ram: Uint8Array): number {
  return readWord(ram, SYSTEM_RAM.RAM_BOTTOM) + 1;
}

/** Where the first body in `area` ends, its terminator aside. */
function bodyEnd(type: FileType, area: Uint8Array): number {
  if (type === "BA") return decodeProgram(area).end;
  return type === "CO" ? CODE_HEADER_SIZE + codeHeader(area).length : area.indexOf(END_OF_TEXT);
}

/** Every body, in the order of memory. Stored addresses may be stale, so they only say which body is whose. */
export function readLayout(ram: Uint8Array): StoredFile[] {
  let at = filesStart(ram);
  if (readWord(ram, SYSTEM_RAM.WARM_MARK) !== WARM_MARK_VALUE || at <= LOWEST_RAM_ADDRESS) throw new LayoutError();
  // The free ROM clears an address's top bit for a moment, as a mark, while it refreshes the directory.
  const rank = (entry: number): number =>
    entry === UNSAVED_ENTRY || entry === PASTE_ENTRY ? 0x10000 : addressOfEntry(ram, entry) | LOWEST_RAM_ADDRESS;
  const entries = entriesInUse(ram).sort((a, b) => rank(a) - rank(b));
  const files: StoredFile[] = [];
  for (const { type, terminator, endPointer } of AREAS) {
    const areaEnd = readWord(ram, endPointer);
    for (const entry of entries.filter((candidate) => typeOfEntry(ram, candidate) === type)) {
      const area = ram.subarray(at, areaEnd);
      const end = bodyEnd(type, area);
      if (end < 0 || terminator.some((byte, i) => area[end + i] !== byte)) throw new LayoutError();
      const body = Uint8Array.from(area.subarray(0, end));
      // An editor keeps the free memory as a run of 00h in or after its text.
      const bytes = type === "DO" ? body.filter((byte) => byte !== 0) : body;
      files.push({ name: nameOfEntry(ram, entry), type, bytes, entry, flags: ram[entry] });
      at += end + terminator.length;
    }
    if (at !== areaEnd) throw new LayoutError();
  }
  if (![UNSAVED_ENTRY, PASTE_ENTRY].every((entry) => entries.includes(entry))) throw new LayoutError();
  return files;
}

/** Lays all bodies out anew, in their given order within each type. BASIC's variables are discarded. */
export function writeLayout(ram: Uint8Array, files: readonly StoredFile[]): void {
  for (const entry of entriesInUse(ram)) if (!files.some((file) => file.entry === entry)) ram[entry] = 0;
  if (!(ram[readWord(ram, SYSTEM_RAM.PROGRAM_ENTRY)] & FLAGS.IN_USE)) {
    writeWord(ram, SYSTEM_RAM.PROGRAM_ENTRY, UNSAVED_ENTRY);
  }
  let at = filesStart(ram);
  for (const { type, terminator, endPointer } of AREAS) {
    for (const file of files.filter((candidate) => candidate.type === type)) {
      writeEntry(ram, file, at);
      const body = type === "BA" ? encodeProgram(decodeProgram(file.bytes).lines, at) : file.bytes;
      ram.set(body, at);
      ram.set(terminator, at + body.length);
      at += body.length + terminator.length;
    }
    writeWord(ram, endPointer, at);
  }
  writeWord(ram, SYSTEM_RAM.ARRAYS, at);
  writeWord(ram, SYSTEM_RAM.FREE_MEMORY, at);

  const current = readWord(ram, SYSTEM_RAM.PROGRAM_ENTRY);
  const programEntry = typeOfEntry(ram, current) === "BA" ? current : UNSAVED_ENTRY;
  const programStart = addressOfEntry(ram, programEntry);
  writeWord(ram, SYSTEM_RAM.PROGRAM_ENTRY, programEntry);
  writeWord(ram, SYSTEM_RAM.PROGRAM_START, programStart);
  writeWord(ram, SYSTEM_RAM.DATA_POSITION, programStart - 1);
  writeWord(ram, SYSTEM_RAM.CONTINUE_TEXT, 0);
  writeWord(ram, SYSTEM_RAM.ERROR_HANDLER, 0);
  writeWord(ram, SYSTEM_RAM.LAST_PASTE_START, addressOfEntry(ram, PASTE_ENTRY));
}
