/**
 * The RAM file system as every ROM lays it out: a directory, and the bodies of the programs, the documents and the
 * machine code, one after another from the bottom of RAM.
 */

import { readerOf } from "../../../basic/dialects.js";
import { encodeProgram } from "../../../basic/program.js";
import { bytesOf, textOf } from "../../../basic/tokenizer.js";
import { readWord, writeWord } from "../../../basic/words.js";
import { type Model, type Ram, WARM_MARK_VALUE } from "../../machine/model.js";
import { CODE_HEADER_SIZE, codeHeader, LOWEST_RAM_ADDRESS } from "../code-file.js";
import { NAME_LENGTH } from "../names.js";
import { END_OF_TEXT, FileError, type FileType, type RamFile } from "../ram-file.js";
import { pointer, setPointer } from "./pointers.js";

const ENTRY_SIZE = 11;
const ADDRESS_FIELD = 1;
const NAME_FIELD = 3;

export const FLAGS = { IN_USE: 0x80, TEXT: 0x40, CODE: 0x20, IN_ROM: 0x10, HIDDEN: 0x08, OPEN: 0x02 } as const;

/** In the place of an entry's flags. */
const END_OF_DIRECTORY = 0xff;

/** The areas in their order in memory. */
const AREAS = [
  { type: "BA", flags: FLAGS.IN_USE, terminator: [0, 0], endPointer: "TEXT_FILES" },
  { type: "DO", flags: FLAGS.IN_USE | FLAGS.TEXT, terminator: [END_OF_TEXT], endPointer: "CODE_FILES" },
  { type: "CO", flags: FLAGS.IN_USE | FLAGS.CODE, terminator: [], endPointer: "VARIABLES" },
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

export function checkFilesAreKnown({ isOpaque, name }: Model): void {
  if (isOpaque) throw new FileError(`files cannot go in or out: this ROM does not keep them where the ${name}'s does`);
}

function entriesFrom({ memory, model }: Ram, first: number): number[] {
  const isEntry = (at: number): boolean => at < model.addresses.DIRECTORY_END && memory[at] !== END_OF_DIRECTORY;
  const entries: number[] = [];
  for (let entry = first; isEntry(entry); entry += ENTRY_SIZE) entries.push(entry);
  return entries;
}

/** The entries after the system's own. */
export function userSlots(ram: Ram): number[] {
  return entriesFrom(ram, ram.model.addresses.USER_ENTRIES);
}

/** Those of them that may hold a file. An option ROM takes one, and so does the Tandy 200's Multiplan. */
export function fileSlots(ram: Ram): number[] {
  const ofRom = FLAGS.IN_USE | FLAGS.IN_ROM;
  return userSlots(ram).filter((entry) => (ram.memory[entry] & ofRom) !== ofRom);
}

/** The entries that have a body in RAM. */
export function entriesInUse(ram: Ram): number[] {
  return entriesFrom(ram, ram.model.addresses.UNSAVED_ENTRY).filter(
    (entry) => (ram.memory[entry] & (FLAGS.IN_USE | FLAGS.IN_ROM)) === FLAGS.IN_USE,
  );
}

export function typeOfEntry(ram: Ram, entry: number): FileType {
  if (ram.memory[entry] & FLAGS.TEXT) return "DO";
  return ram.memory[entry] & FLAGS.CODE ? "CO" : "BA";
}

export function addressOfEntry(ram: Ram, entry: number): number {
  return readWord(ram.memory, entry + ADDRESS_FIELD);
}

export function setAddressOfEntry(ram: Ram, entry: number, address: number): void {
  writeWord(ram.memory, entry + ADDRESS_FIELD, address);
}

function nameOfEntry(ram: Ram, entry: number): string {
  return textOf(ram.memory.subarray(entry + NAME_FIELD, entry + NAME_FIELD + NAME_LENGTH)).replace(/ +$/, "");
}

export function writeEntry(ram: Ram, file: StoredFile, address: number): void {
  const isNew = !(ram.memory[file.entry] & FLAGS.IN_USE) || typeOfEntry(ram, file.entry) !== file.type;
  if (isNew || nameOfEntry(ram, file.entry) !== file.name) {
    ram.memory.set(bytesOf(file.name.padEnd(NAME_LENGTH) + file.type), file.entry + NAME_FIELD);
  }
  ram.memory[file.entry] = file.flags;
  setAddressOfEntry(ram, file.entry, address);
}

export function newStoredFile({ name, type, bytes, dialect }: RamFile, entry: number): StoredFile {
  return { name, type, bytes, ...(dialect && { dialect }), entry, flags: areaOf(type).flags };
}

/** The bytes that a file takes in RAM. */
export function storedSize(file: RamFile): number {
  return file.bytes.length + areaOf(file.type).terminator.length;
}

export function filesStart(ram: Ram): number {
  return pointer(ram, "RAM_BOTTOM") + 1;
}

/** Where the first body in `area` ends, its terminator aside. */
function bodyEnd({ dialect }: Model, type: FileType, area: Uint8Array): number {
  if (type === "BA") return readerOf(dialect).decode(area).end;
  return type === "CO" ? CODE_HEADER_SIZE + codeHeader(area).length : area.indexOf(END_OF_TEXT);
}

/** Every body, in the order of memory. Stored addresses may be stale, so they only say which body is whose. */
export function readLayout(ram: Ram): StoredFile[] {
  const { model } = ram;
  const { UNSAVED_ENTRY, PASTE_ENTRY } = model.addresses;
  checkFilesAreKnown(model);
  let at = filesStart(ram);
  if (pointer(ram, "WARM_MARK") !== WARM_MARK_VALUE || at <= LOWEST_RAM_ADDRESS) throw new LayoutError();
  // The free ROM clears an address's top bit for a moment, as a mark, while it refreshes the directory.
  const rank = (entry: number): number =>
    entry === UNSAVED_ENTRY || entry === PASTE_ENTRY ? 0x10000 : addressOfEntry(ram, entry) | LOWEST_RAM_ADDRESS;
  const entries = entriesInUse(ram).sort((a, b) => rank(a) - rank(b));
  const files: StoredFile[] = [];
  for (const { type, terminator, endPointer } of AREAS) {
    const areaEnd = pointer(ram, endPointer);
    for (const entry of entries.filter((candidate) => typeOfEntry(ram, candidate) === type)) {
      const area = ram.memory.subarray(at, areaEnd);
      const end = bodyEnd(model, type, area);
      if (end < 0 || terminator.some((byte, i) => area[end + i] !== byte)) throw new LayoutError();
      const body = Uint8Array.from(area.subarray(0, end));
      // An editor keeps the free memory as a run of 00h in or after its text.
      const bytes = type === "DO" ? body.filter((byte) => byte !== 0) : body;
      const dialect = type === "BA" && model.dialect && { dialect: model.dialect };
      files.push({ name: nameOfEntry(ram, entry), type, bytes, ...dialect, entry, flags: ram.memory[entry] });
      at += end + terminator.length;
    }
    if (at !== areaEnd) throw new LayoutError();
  }
  if (![UNSAVED_ENTRY, PASTE_ENTRY].every((entry) => entries.includes(entry))) throw new LayoutError();
  return files;
}

/** Lays all bodies out anew, in their given order within each type. BASIC's variables are discarded. */
export function writeLayout(ram: Ram, files: readonly StoredFile[]): void {
  const { UNSAVED_ENTRY, PASTE_ENTRY } = ram.model.addresses;
  const { decode } = readerOf(ram.model.dialect);
  for (const entry of entriesInUse(ram)) if (!files.some((file) => file.entry === entry)) ram.memory[entry] = 0;
  const current = pointer(ram, "PROGRAM_ENTRY");
  const isStillThere = ram.memory[current] & FLAGS.IN_USE;
  let at = filesStart(ram);
  for (const { type, terminator, endPointer } of AREAS) {
    for (const file of files.filter((candidate) => candidate.type === type)) {
      writeEntry(ram, file, at);
      const body = type === "BA" ? encodeProgram(decode(file.bytes).lines, at) : file.bytes;
      ram.memory.set(body, at);
      ram.memory.set(terminator, at + body.length);
      at += body.length + terminator.length;
    }
    setPointer(ram, endPointer, at);
  }
  setPointer(ram, "ARRAYS", at);
  setPointer(ram, "FREE_MEMORY", at);

  const programEntry = isStillThere && typeOfEntry(ram, current) === "BA" ? current : UNSAVED_ENTRY;
  const programStart = addressOfEntry(ram, programEntry);
  setPointer(ram, "PROGRAM_ENTRY", programEntry);
  setPointer(ram, "PROGRAM_START", programStart);
  setPointer(ram, "DATA_POSITION", programStart - 1);
  setPointer(ram, "CONTINUE_TEXT", 0);
  setPointer(ram, "ERROR_HANDLER", 0);
  setPointer(ram, "LAST_PASTE_START", addressOfEntry(ram, PASTE_ENTRY));
}
