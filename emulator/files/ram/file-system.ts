/** Lists, adds and removes the user's files in a RAM image. A change that is refused changes nothing. */

import { readerOf } from "../../../basic/dialects.js";
import { encodeProgram } from "../../../basic/program.js";
import { sameBytes } from "../../common/bytes.js";
import type { Ram } from "../../machine/model.js";
import { printable, readable } from "../characters.js";
import { codeHeader, isCodeProgram } from "../code-file.js";
import { parseName } from "../names.js";
import {
  count,
  END_OF_TEXT,
  FileError,
  fullName,
  isNamesake,
  type Note,
  type RamFile,
  shownName,
} from "../ram-file.js";
import { filesLimit, himem, reservedBytes, setHimem } from "./high-memory.js";
import {
  addressOfEntry,
  entriesInUse,
  fileSlots,
  filesStart,
  newStoredFile,
  readLayout,
  type StoredFile,
  setAddressOfEntry,
  storedSize,
  typeOfEntry,
  writeEntry,
  writeLayout,
} from "./layout.js";
import { pointer, setPointer } from "./pointers.js";

/** The machine has another file of that name. */
export class FileExistsError extends FileError {
  constructor(readonly file: RamFile) {
    super(`the machine already has a different ${fullName(file)}`);
  }
}

function isUserFile(ram: Ram, file: StoredFile): boolean {
  return file.entry >= ram.model.addresses.USER_ENTRIES;
}

/** In the order of the directory, hidden files included. */
export function listFiles(ram: Ram): StoredFile[] {
  return readLayout(ram)
    .filter((file) => isUserFile(ram, file))
    .sort((a, b) => a.entry - b.entry);
}

/** By its full name in either case. The PC-8201A tells names apart by their case, so the very same goes first. */
export function fileNamed<File extends RamFile>(files: readonly File[], name: string): File | undefined {
  const alike = files.filter((file) => shownName(file).toUpperCase() === name.toUpperCase());
  return alike.find((file) => shownName(file) === name) ?? alike[0];
}

/** Finds a file by a name in either case, whose extension may be left out if that leaves no doubt. */
export function findFile<File extends RamFile>(files: readonly File[], name: string, holder = "the machine"): File {
  const exact = fileNamed(files, name);
  const found = exact ? [exact] : files.filter((file) => readable(file.name).toUpperCase() === name.toUpperCase());
  if (found.length === 0) throw new FileError(`${holder} has no file ${printable(name)}`);
  if (found.length > 1) {
    throw new FileError(
      `${printable(name)} could be ${readable(found.map(fullName).join(" or "))}: give the extension`,
    );
  }
  return found[0];
}

/** The bytes that more files may take. */
export function roomForFiles(ram: Ram, files: readonly RamFile[] = readLayout(ram)): number {
  return filesLimit(ram) - files.reduce((end, file) => end + storedSize(file), filesStart(ram));
}

/** What takes memory and could be given back, each with the way to do so. */
function waysToRoom(ram: Ram): { size: number; way: string }[] {
  const files = readLayout(ram);
  const sizeAt = (entry: number): number => files.find((file) => file.entry === entry)?.bytes.length ?? 0;
  const held = listFiles(ram).reduce((size, file) => size + storedSize(file), 0);
  const [unsaved, pasted] = [ram.model.addresses.UNSAVED_ENTRY, ram.model.addresses.PASTE_ENTRY].map(sizeAt);
  const { aboveHimem, strings, fileBlocks } = reservedBytes(ram);
  return [
    { size: held, way: `remove files (they take ${count(held, "byte")})` },
    { size: unsaved, way: `erase BASIC's unsaved program (NEW; it takes ${count(unsaved, "byte")})` },
    { size: pasted, way: `empty the paste buffer (copy nothing in TEXT; it takes ${count(pasted, "byte")})` },
    { size: aboveHimem, way: `free the ${count(aboveHimem, "byte")} above HIMEM (CLEAR 256,MAXRAM)` },
    { size: strings, way: `free ${count(strings, "byte")} of string space (CLEAR 256)` },
    { size: fileBlocks, way: `free ${count(fileBlocks, "byte")} of file buffers (MAXFILES=1)` },
  ].filter(({ size }) => size > 0);
}

function checkRoom(ram: Ram, room: number, added: readonly RamFile[]): void {
  if (room >= 0) return;
  const ways = waysToRoom(ram).sort((a, b) => b.size - a.size);
  const advice =
    -room > ways.reduce((sum, { size }) => sum + size, 0)
      ? "It is too big even for a machine without files: to make room, shorten it or split it."
      : `To make room, ${ways.map(({ way }) => way).join(" or ")}.`;
  const verb = added.length === 1 ? "does" : "do";
  throw new FileError(
    `${added.map(fullName).join(", ")} ${verb} not fit in memory: ${count(-room, "byte")} missing. ${advice}`,
    { advice: advice.includes("remove files") ? "remove-files" : undefined },
  );
}

function freeSlot(ram: Ram, files: readonly StoredFile[], file: RamFile): number {
  const entry = fileSlots(ram).find((slot) => !files.some((stored) => stored.entry === slot));
  if (entry !== undefined) return entry;
  throw new FileError(`${fullName(file)} does not fit: the directory is full, at ${fileSlots(ram).length} files.`, {
    advice: "remove-files",
  });
}

/** Whether two files hold the same, wherever in memory a program was linked. */
export function sameContent(a: RamFile, b: RamFile): boolean {
  const content = ({ type, bytes, dialect }: RamFile): Uint8Array =>
    type === "BA" ? encodeProgram(readerOf(dialect).decode(bytes).lines) : bytes;
  return sameBytes(content(a), content(b));
}

export function isSameFile(a: RamFile, b: RamFile): boolean {
  return isNamesake(a, b) && sameContent(a, b);
}

/** A new program goes just before the unsaved one, a document first, and machine code last. */
function placeOfNew(ram: Ram, files: readonly StoredFile[], file: RamFile): number {
  const unsaved = files.findIndex((stored) => stored.entry === ram.model.addresses.UNSAVED_ENTRY);
  return { BA: unsaved, DO: unsaved + 1, CO: files.length }[file.type];
}

/** The HIMEM that lets as many of the machine-code programs run as there is room for. */
function planHimem(ram: Ram, added: readonly RamFile[], room: number, notes: Note[]): number {
  let planned = himem(ram);
  for (const file of added.filter(isCodeProgram)) {
    const { top } = codeHeader(file.bytes);
    const missing = himem(ram) - top - room;
    if (top >= planned) continue;
    if (missing > 0) {
      const text = `${fullName(file)} cannot run yet: it loads at ${top}, and HIMEM cannot come down that far`;
      notes.push({ text: `${text}, with ${count(missing, "byte")} missing. To make room, remove files.` });
    } else {
      planned = top;
      notes.push({ text: `lowered HIMEM to ${top} for ${fullName(file)}` });
    }
  }
  return planned;
}

function checkDialect({ model }: Ram, file: RamFile): void {
  if (file.type !== "BA" || file.dialect === model.dialect) return;
  throw new FileError(
    `${fullName(file)} is tokenized for another BASIC than the ${model.name}'s: add its listing instead`,
  );
}

export interface AddOptions {
  /** Whether a different file of the same name gives way. */
  replace?: boolean;
}

export interface Added {
  notes: Note[];
  /** The stack has moved, so the machine has to be reset before it runs on. */
  himemLowered: boolean;
}

/** For a machine at the menu or at BASIC's prompt, with no file open. HIMEM comes down for machine code that runs. */
export function addFiles(ram: Ram, added: readonly RamFile[], { replace }: AddOptions = {}): Added {
  const files = readLayout(ram);
  const notes: Note[] = [];
  for (const file of added) {
    checkDialect(ram, file);
    const old = files.find((stored) => isUserFile(ram, stored) && isNamesake(stored, file));
    if (old === undefined) {
      files.splice(placeOfNew(ram, files, file), 0, newStoredFile(file, freeSlot(ram, files, file)));
    } else if (sameContent(old, file)) {
      notes.push({ text: `${fullName(file)} is already there` });
    } else if (replace) {
      old.bytes = file.bytes;
      notes.push({ text: `replaced ${fullName(file)}` });
    } else {
      throw new FileExistsError(file);
    }
  }
  const room = roomForFiles(ram, files);
  if (room < roomForFiles(ram)) checkRoom(ram, room, added);
  const planned = planHimem(ram, added, room, notes);
  const himemLowered = planned < himem(ram);
  writeLayout(ram, files);
  if (himemLowered) setHimem(ram, planned);
  return { notes, himemLowered };
}

/** For a machine at the menu or at BASIC's prompt, with no file open. */
export function removeFiles(ram: Ram, names: readonly string[]): RamFile[] {
  const files = listFiles(ram);
  const removed = [...new Set(names.map((name) => findFile(files, name)))];
  const others = readLayout(ram).filter(({ entry }) => !removed.some((file) => file.entry === entry));
  writeLayout(ram, others);
  return removed;
}

/** Adds a document byte for byte by opening a hole for it, which leaves the programs and the variables alone. */
export function insertTextFile(ram: Ram, name: string, bytes: Uint8Array): void {
  const parsed = parseName(name);
  if (parsed.name === undefined || parsed.type !== "DO") throw new FileError(`${name} is not the name of a .DO file`);
  if (bytes.includes(END_OF_TEXT)) throw new FileError(`${name} cannot hold 1Ah, which ends a .DO file`);
  const file: RamFile = { name: parsed.name, type: "DO", bytes };
  const files = readLayout(ram);
  if (files.some((stored) => isNamesake(stored, file))) throw new FileExistsError(file);
  const slot = freeSlot(ram, files, file);
  const size = storedSize(file);
  const hole = pointer(ram, "TEXT_FILES");
  const end = pointer(ram, "FREE_MEMORY");
  checkRoom(ram, filesLimit(ram) - end - size, [file]);

  ram.memory.copyWithin(hole + size, hole, end);
  ram.memory.set(bytes, hole);
  ram.memory[hole + bytes.length] = END_OF_TEXT;
  for (const name of ["CODE_FILES", "VARIABLES", "ARRAYS", "FREE_MEMORY"] as const) {
    setPointer(ram, name, pointer(ram, name) + size);
  }
  for (const entry of entriesInUse(ram)) {
    if (typeOfEntry(ram, entry) !== "BA") setAddressOfEntry(ram, entry, addressOfEntry(ram, entry) + size);
  }
  writeEntry(ram, newStoredFile(file, slot), hole);
}
