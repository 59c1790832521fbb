/** All that the user keeps in a machine, in a form that does not depend on the ROM. */

import { unless } from "../../common/catching.js";
import { ADDRESSES } from "../../cpu/state.js";
import type { Machine } from "../../machine/machine.js";
import type { Ram } from "../../machine/model.js";
import { renumbered } from "../names.js";
import { FileError, isNamesake, type RamFile } from "../ram-file.js";
import { pressKeys } from "./commands.js";
import { fitsAboveFiles, himem, maxFiles, setHimem } from "./high-memory.js";
import { checkFilesAreKnown, FLAGS, newStoredFile, readLayout, userSlots, writeLayout } from "./layout.js";
import { awaitMenu, changeAtMenu, filesOf, hasOpenFiles, hasSoundLayout, isInEdit, settle, wake } from "./transfer.js";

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
  /** On a machine with several banks: which this is of, from 0. */
  bank?: number;
  /** And the others that have been used. */
  otherBanks?: UserMemory[];
}

const NONE = new Uint8Array();
const NOTHING_KNOWN: UserMemory = {
  files: [],
  unsavedProgram: NONE,
  pasteBuffer: NONE,
  himem: 0,
  highMemory: NONE,
  maxFiles: 0,
};

function readUserMemory(ram: Ram): UserMemory {
  const { UNSAVED_ENTRY, PASTE_ENTRY, EDIT_ENTRY, USER_ENTRIES, MAXRAM } = ram.model.addresses;
  const bodies = readLayout(ram).sort((a, b) => a.entry - b.entry);
  const bodyOf = (entry: number): Uint8Array => bodies.find((body) => body.entry === entry)?.bytes ?? new Uint8Array();
  const files = bodies
    .filter(({ entry }) => entry >= USER_ENTRIES)
    .map(({ entry: _, flags, ...file }): UserFile => ({ ...file, hidden: (flags & FLAGS.HIDDEN) !== 0 }));
  // The text of an EDIT that cannot be finished is kept as a document.
  const edited: RamFile = { name: "EDIT", type: "DO", bytes: bodyOf(EDIT_ENTRY) };
  if (edited.bytes.length > 0 && files.length < userSlots(ram).length) {
    const isTaken = files.some((file) => isNamesake(file, edited));
    files.push({ ...(isTaken ? renumbered(edited, files) : edited), hidden: false });
  }
  return {
    files,
    unsavedProgram: bodyOf(UNSAVED_ENTRY),
    pasteBuffer: bodyOf(PASTE_ENTRY),
    himem: himem(ram),
    highMemory: ram.memory.slice(himem(ram), MAXRAM),
    maxFiles: maxFiles(ram),
  };
}

/** Those that do not show were left at their menus. */
function readOtherBanks({ board, model }: Machine): Pick<UserMemory, "bank" | "otherBanks"> {
  const { banks, shownBank } = board.chips.memory;
  const otherBanks = banks.flatMap((bytes, bank) => {
    const ram = { memory: new Uint8Array(ADDRESSES), model };
    ram.memory.set(bytes, ADDRESSES - bytes.length);
    return bank !== shownBank && hasSoundLayout(ram) ? [{ ...readUserMemory(ram), bank }] : [];
  });
  return banks.length > 1 ? { bank: shownBank, otherBanks } : {};
}

function readWithFilesClosed(machine: Machine): UserMemory {
  const asItStands = readUserMemory(machine);
  if (!hasOpenFiles(machine)) return asItStands;
  return unless(FileError, () => changeAtMenu(machine, readUserMemory)) ?? asItStands;
}

/**
 * Works at any moment and leaves the machine alone: a copy of it finishes any move of memory and closes its files.
 * Undefined if the file system is damaged.
 */
export function captureUserMemory(machine: Machine): UserMemory | undefined {
  if (machine.model.isOpaque) return NOTHING_KNOWN;
  const copy = machine.clone();
  wake(copy);
  return settle(copy) ? { ...readWithFilesClosed(copy), ...readOtherBanks(copy) } : undefined;
}

function goToBank(machine: Machine, bank: number): void {
  const { memory } = machine.board.chips;
  for (let tries = memory.banks.length; memory.shownBank !== bank; tries--) {
    if (tries === 0) throw new FileError(`the machine does not go to its bank ${bank + 1}`);
    pressKeys(machine, machine.model.menu.nextBank ?? []);
    awaitMenu(machine);
  }
}

/** Whether RESET would bring a machine to its menu with as many files as it should have. */
export function survivesReset(machine: Machine, files: readonly RamFile[]): boolean {
  if (machine.model.isOpaque) return true;
  const survivors = unless(FileError, () => filesOf(machine));
  // EDIT does not let go of a text that BASIC refuses.
  return survivors ? survivors.length >= files.length : isInEdit(machine) && captureUserMemory(machine) !== undefined;
}

function restoreBank(machine: Machine, memory: UserMemory): void {
  goToBank(machine, memory.bank ?? 0);
  const size = memory.files.reduce((sum, { bytes }) => sum + bytes.length, memory.unsavedProgram.length);
  const isTopSound = fitsAboveFiles(machine, memory.himem, memory.maxFiles, size);
  if (isTopSound) changeAtMenu(machine, (ram) => setHimem(ram, memory.himem, memory.maxFiles));
  changeAtMenu(machine, (ram) => {
    const { UNSAVED_ENTRY, PASTE_ENTRY } = ram.model.addresses;
    const [unsaved, paste] = readLayout(ram).filter(({ entry }) => entry === UNSAVED_ENTRY || entry === PASTE_ENTRY);
    // An option ROM's menu entry takes a slot, but gives way if the files need all of them.
    const slots = userSlots(ram).sort((a, b) => (ram.memory[a] & FLAGS.IN_USE) - (ram.memory[b] & FLAGS.IN_USE));
    const files = memory.files.map((file, index) => {
      const stored = newStoredFile(file, slots[index]);
      return { ...stored, flags: stored.flags | (file.hidden ? FLAGS.HIDDEN : 0) };
    });
    writeLayout(ram, [...files, { ...unsaved, bytes: memory.unsavedProgram }, { ...paste, bytes: memory.pasteBuffer }]);
    if (isTopSound) ram.memory.set(memory.highMemory, memory.himem);
  });
}

/** Cold-starts a machine with as much RAM as the memory came from, puts it back, and stops at the menu. */
export function restoreUserMemory(machine: Machine, memory: UserMemory): void {
  checkFilesAreKnown(machine.model);
  machine.coldStart();
  awaitMenu(machine);
  for (const bank of [...(memory.otherBanks ?? []), memory]) restoreBank(machine, bank);
}
