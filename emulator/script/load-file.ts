import { secondsToTStates } from "../board/scheduler.js";
import { InputError } from "../common/input-error.js";
import { addFiles, isAtMenu, type Note, putFiles, type RamFile } from "../files/index.js";
import { isAtPrompt } from "../files/ram/transfer.js";
import { chordsForText } from "../input/keys.js";
import type { Machine } from "../machine/machine.js";

/** Time enough for the menu or the prompt to follow the key that was typed last. */
const PATIENCE = secondsToTStates(5);

/** Waits for one of the two moments at which the host may change the machine's files. */
function awaitFilesAtRest(machine: Machine): void {
  if (!machine.runUntil(() => isAtMenu(machine) || isAtPrompt(machine), PATIENCE)) {
    throw new InputError("a file can only be added at the menu or at BASIC's prompt");
  }
}

/** Adds a file at the menu, which then shows it, or at BASIC's prompt, where the machine stays. */
export function loadFile(machine: Machine, file: RamFile): Note[] {
  awaitFilesAtRest(machine);
  if (isAtMenu(machine)) return putFiles(machine, [file]);
  if (!addFiles(machine.memory.slice(), [file]).himemLowered) return addFiles(machine.memory, [file]).notes;
  // A lower HIMEM moves the stack, which takes a restart.
  const notes = putFiles(machine, [file]);
  machine.type(chordsForText("BASIC\nCLS\n"), PATIENCE);
  awaitFilesAtRest(machine);
  return notes;
}
