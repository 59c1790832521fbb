import { secondsToTStates } from "../board/scheduler.js";
import { InputError } from "../common/input-error.js";
import { addFiles, type Note, putFiles, type RamFile } from "../files/index.js";
import { copyOf } from "../files/ram/pointers.js";
import { isIdleAtPrompt } from "../files/ram/transfer.js";
import { keyboardOf } from "../input/keyboard.js";
import { chordsForText } from "../input/keys.js";
import type { Machine } from "../machine/machine.js";
import { complete } from "../machine/tasks.js";

/** Time enough for the menu or the prompt to follow the key that was typed last. */
const PATIENCE = secondsToTStates(5);

/** Waits for one of the two moments at which the host may change the machine's files. */
function awaitFilesAtRest(machine: Machine): void {
  if (!machine.runUntil(() => machine.status.kind === "menu" || isIdleAtPrompt(machine), PATIENCE)) {
    throw new InputError("a file can only be added at the menu or at BASIC's prompt");
  }
}

/** Adds a file at the menu, which then shows it, or at BASIC's prompt, where the machine stays. */
export function loadFile(machine: Machine, file: RamFile): Note[] {
  awaitFilesAtRest(machine);
  if (machine.status.kind === "menu") return putFiles(machine, [file]);
  if (!addFiles(copyOf(machine), [file]).himemLowered) return addFiles(machine, [file]).notes;
  // A lower HIMEM moves the stack, which takes a restart.
  const notes = putFiles(machine, [file]);
  complete(keyboardOf(machine).typeAll(chordsForText("BASIC\nCLS\n"), PATIENCE));
  awaitFilesAtRest(machine);
  return notes;
}
