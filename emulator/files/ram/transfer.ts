/** Changes the files of a machine that is running. That is only safe at the menu, so these take it there. */

import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { writeWord } from "../../../basic/words.js";
import { T_STATES_PER_SECOND, T_STATES_PER_TICK } from "../../board/scheduler.js";
import { sameBytes } from "../../common/bytes.js";
import type { Machine } from "../../machine/machine.js";
import { isAtPrompt, type Status } from "../../machine/status.js";
import { FileError, type Note, type RamFile } from "../ram-file.js";
import { type AddOptions, addFiles, listFiles } from "./file-system.js";
import { entriesInUse, FLAGS, filesStart, LayoutError, readLayout } from "./layout.js";

/** Long enough for a move of memory to change something, and short enough to fit between two moves. */
const QUIET_TIME = 4 * T_STATES_PER_TICK;

/** Twice what a move of all memory takes. */
const SETTLE_LIMIT = 2 * T_STATES_PER_SECOND;

/** Whether a file is open or a program is being edited as text, so that RAM alone does not hold the last word. */
export function hasOpenFiles({ memory }: Machine): boolean {
  return entriesInUse(memory).some((entry) => memory[entry] & FLAGS.OPEN || entry === SYSTEM_RAM.EDIT_ENTRY);
}

/** Whether BASIC waits at its prompt with no file open, so that `addFiles` can work where it stands. */
export function isIdleAtPrompt(machine: Machine): boolean {
  return isAtPrompt(machine.status) && !hasOpenFiles(machine);
}

/** What the machine does, or would go on with if it were switched on. */
export function statusWhenOn(machine: Machine): Status {
  if (machine.board.isOn) return machine.status;
  if (machine.readWord(machine.model.addresses.RESUME_MARK) === 0) return { kind: "menu" };
  const copy = machine.clone();
  copy.switchOn();
  return copy.status;
}

/** Whether going to the menu would cut anything short. */
export function isBusy(machine: Machine): boolean {
  const status = statusWhenOn(machine);
  return status.kind !== "menu" && (!isAtPrompt(status) || hasOpenFiles(machine));
}

function hasSoundLayout(ram: Uint8Array): boolean {
  try {
    readLayout(ram);
    return true;
  } catch (error) {
    if (error instanceof LayoutError) return false;
    throw error;
  }
}

/** Runs until no move of the files is under way. Returns false if they never make sense. */
export function settle(machine: Machine): boolean {
  const { memory } = machine;
  const files = (): Uint8Array => memory.slice(filesStart(memory), machine.readWord(SYSTEM_RAM.VARIABLES));
  for (const deadline = machine.now + SETTLE_LIMIT; machine.now < deadline; ) {
    const before = files();
    machine.run(QUIET_TIME);
    if (sameBytes(before, files()) && hasSoundLayout(memory)) return true;
  }
  return hasSoundLayout(memory);
}

/** Runs a machine that has just been reset until it shows the menu. */
export function awaitMenu(machine: Machine): void {
  if (machine.runToMenu()) return;
  if (entriesInUse(machine.memory).includes(SYSTEM_RAM.EDIT_ENTRY) && hasSoundLayout(machine.memory)) {
    throw new FileError("the machine cannot leave EDIT, as its text has a line that BASIC refuses: finish that first");
  }
  throw new FileError("the machine does not reach its menu: is that a Model 100's ROM?");
}

/** Presses RESET, which closes the files and keeps them, and stops at the menu even if IPL names a program. */
function resetToMenu(machine: Machine): void {
  const { memory } = machine;
  const iplInitial = memory[SYSTEM_RAM.IPL_NAME];
  memory[SYSTEM_RAM.IPL_NAME] = 0;
  writeWord(memory, SYSTEM_RAM.RESUME_MARK, 0);
  machine.devices.interrupt();
  machine.board.switchOn();
  machine.board.reset();
  awaitMenu(machine);
  memory[SYSTEM_RAM.IPL_NAME] = iplInitial;
}

function waitsAtMenu(machine: Machine): boolean {
  return machine.status.kind === "menu" && machine.board.cpu.state.halted && !hasOpenFiles(machine);
}

/** Ends whatever runs. */
function goToMenu(machine: Machine): Machine {
  if (waitsAtMenu(machine)) return machine;
  machine.board.switchOn();
  settle(machine);
  resetToMenu(machine);
  return machine;
}

/** A copy of memory as it would be at the menu, with every file closed. The machine is left as it is. */
export function ramAtMenu(machine: Machine): Uint8Array {
  return waitsAtMenu(machine) ? machine.memory.slice() : goToMenu(machine.clone()).memory;
}

/** The user's files at any moment, with what still waits in the buffers of open ones. */
export function filesOf(machine: Machine): RamFile[] {
  return listFiles(ramAtMenu(machine));
}

/** Ends whatever runs, makes a change to RAM, and draws the menu anew. */
export function changeAtMenu<Result>(machine: Machine, change: (ram: Uint8Array) => Result): Result {
  const result = change(goToMenu(machine).memory);
  resetToMenu(machine);
  return result;
}

/** Leaves the machine at the menu with the files added or, if they are refused, exactly as it was. */
export function putFiles(machine: Machine, files: readonly RamFile[], options: AddOptions = {}): Note[] {
  const add = (ram: Uint8Array): Note[] => addFiles(ram, files, options).notes;
  add(ramAtMenu(machine));
  return changeAtMenu(machine, add);
}

/** Adds those of the files that there is room for, and returns why the others were refused. */
export function addWhatFits(ram: Uint8Array, files: readonly RamFile[], options: AddOptions = {}): FileError[] {
  return files.flatMap((file) => {
    try {
      addFiles(ram, [file], options);
      return [];
    } catch (error) {
      if (error instanceof FileError) return [error];
      throw error;
    }
  });
}
