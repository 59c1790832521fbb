import { InputError } from "../common/input-error.js";
import { addFiles, insertTextFile, listFiles, type Note, putFiles, type RamFile } from "../files/index.js";
import { checkFilesAreKnown } from "../files/ram/layout.js";
import { copyOf, pointer } from "../files/ram/pointers.js";
import { changeAtMenu, isIdleAtPrompt } from "../files/ram/transfer.js";
import { keyboardOf } from "../input/keyboard.js";
import { keysToCommand } from "../input/menu-keys.js";
import { isLikeModel100 } from "../machine/family.js";
import type { Machine } from "../machine/machine.js";
import type { Ram } from "../machine/model.js";
import { complete } from "../machine/tasks.js";

/** Time enough for the menu or the prompt to follow the key that was typed last. */
const PATIENCE_SECONDS = 5;

/** Waits for one of the two moments at which the host may change the machine's files. Returns whether it is the menu. */
function awaitFilesAtRest(machine: Machine): boolean {
  checkFilesAreKnown(machine.model);
  // After a change of bank, the screen's copy holds that bank's old menu until the ROM has drawn it anew.
  const isAtMenu = (): boolean => machine.status.kind === "menu" && !machine.dropsKeys;
  if (!machine.runUntil(() => isAtMenu() || isIdleAtPrompt(machine), machine.tStates(PATIENCE_SECONDS))) {
    throw new InputError("a file can only be added at the menu or at BASIC's prompt");
  }
  return machine.status.kind === "menu";
}

/** From the prompt: makes a change that ends at the menu, and comes back to the same program. */
function byWayOfMenu<Result>(machine: Machine, change: () => Result): Result {
  const current = listFiles(machine).find(({ entry }) => entry === pointer(machine, "PROGRAM_ENTRY"));
  const result = change();
  const keys = keysToCommand(current?.type === "BA" ? `LOAD"${current.name}.BA"` : "", machine.model);
  complete(keyboardOf(machine).typeAll(keys, machine.tStates(PATIENCE_SECONDS)));
  awaitFilesAtRest(machine);
  return result;
}

/** Adds a file at the menu, which then shows it, or at BASIC's prompt, where the machine stays. */
export function loadFile(machine: Machine, file: RamFile): Note[] {
  if (awaitFilesAtRest(machine)) return putFiles(machine, [file]);
  // Of the words that BASIC needs moved, only the Model 100's are known. A lower HIMEM moves the stack too.
  const needsMenu = !isLikeModel100(machine.model) || addFiles(copyOf(machine), [file]).himemLowered;
  return needsMenu ? byWayOfMenu(machine, () => putFiles(machine, [file])) : addFiles(machine, [file]).notes;
}

/** Adds a document byte for byte. A machine that can take it as it stands is not disturbed. */
export function loadText(machine: Machine, name: string, bytes: Uint8Array): void {
  const insert = (ram: Ram): void => insertTextFile(ram, name, bytes);
  if (isLikeModel100(machine.model) || awaitFilesAtRest(machine)) insert(machine);
  else byWayOfMenu(machine, () => changeAtMenu(machine, insert));
}
