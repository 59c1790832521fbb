/** All that the user keeps in a machine, in a form that does not depend on the ROM. */
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import type { Machine } from "../../machine/machine.js";
import { renumbered } from "../names.js";
import { FileError, fullName, type RamFile } from "../ram-file.js";
import { himem, setHimem } from "./high-memory.js";
import { FLAGS, newStoredFile, readLayout, USER_SLOTS, writeLayout } from "./layout.js";
import { awaitMenu, changeAtMenu, hasOpenFiles, settle } from "./transfer.js";

const { UNSAVED_ENTRY, PASTE_ENTRY, EDIT_ENTRY, USER_ENTRIES, MAXRAM } = SYSTEM_RAM;

export interface UserFile extends RamFile {
  hidden: boolean;
}

export interface UserMemory {
  /** In the order of the directory. */
  files: UserFile[];
  unsavedProgram: Uint8Array;
  pasteBuffer: Uint8Array;
  himem: number;
  /** The bytes from HIMEM up to MAXRAM. */
  highMemory: Uint8Array;
  maxFiles: number;
}

function readUserMemory(ram: Uint8Array): UserMemory {
  const bodies = readLayout(ram).sort((a, b) => a.entry - b.entry);
  const bodyOf = (entry: number): Uint8Array => bodies.find((body) => body.entry === entry)?.bytes ?? new Uint8Array();
  const files = bodies
    .filter(({ entry }) => entry >= USER_ENTRIES)
    .map(({ name, type, bytes, flags }) => ({ name, type, bytes, hidden: (flags & FLAGS.HIDDEN) !== 0 }));
  // The text of an EDIT that cannot be finished is kept as a document.
  const edited: RamFile = { name: "EDIT", type: "DO", bytes: bodyOf(EDIT_ENTRY) };
  if (edited.bytes.length > 0 && files.length < USER_SLOTS.length) {
    const isTaken = files.some((file) => fullName(file) === fullName(edited));
    files.push({ ...(isTaken ? renumbered(edited, files) : edited), hidden: false });
  }
  return {
    files,
    unsavedProgram: bodyOf(UNSAVED_ENTRY),
    pasteBuffer: bodyOf(PASTE_ENTRY),
    himem: himem(ram),
    highMemory: ram.slice(himem(ram), MAXRAM),
    maxFiles: ram[SYSTEM_RAM.MAX_FILES],
  };
}

/**
 * Works at any moment and leaves the machine alone: a copy of it finishes any move of memory and closes its files.
 * Undefined if the file system is damaged.
 */
export function captureUserMemory(machine: Machine): UserMemory | undefined {
  const copy = machine.clone();
  copy.board.switchOn();
  if (!settle(copy)) return undefined;
  const asItStands = readUserMemory(copy.memory);
  try {
    return hasOpenFiles(copy) ? changeAtMenu(copy, readUserMemory) : asItStands;
  } catch (error) {
    if (error instanceof FileError) return asItStands;
    throw error;
  }
}

/** Cold-starts a machine with as much RAM as the memory came from, puts it back, and stops at the menu. */
export function restoreUserMemory(machine: Machine, memory: UserMemory): void {
  machine.coldStart();
  awaitMenu(machine);
  changeAtMenu(machine, (ram) => {
    const [unsaved, paste] = readLayout(ram);
    // An option ROM's menu entry takes a slot, but gives way if the files need all of them.
    const slots = [...USER_SLOTS].sort((a, b) => (ram[a] & FLAGS.IN_USE) - (ram[b] & FLAGS.IN_USE));
    const files = memory.files.map((file, index) => {
      const stored = newStoredFile(file, slots[index]);
      return { ...stored, flags: stored.flags | (file.hidden ? FLAGS.HIDDEN : 0) };
    });
    writeLayout(ram, [...files, { ...unsaved, bytes: memory.unsavedProgram }, { ...paste, bytes: memory.pasteBuffer }]);
    setHimem(ram, memory.himem, memory.maxFiles);
    ram.set(memory.highMemory, memory.himem);
  });
}
