/** What every front end does when it adds files. */

import { refusalOf } from "../../common/catching.js";
import type { InputError } from "../../common/input-error.js";
import { isLikeModel100 } from "../../machine/family.js";
import type { Machine } from "../../machine/machine.js";
import type { Ram } from "../../machine/model.js";
import { renumbered } from "../names.js";
import { count, type Note, type RamFile } from "../ram-file.js";
import { inDialectOf } from "./dialect.js";
import { type AddOptions, addFiles, FileExistsError, listFiles } from "./file-system.js";
import { awaitMenu, changeAtMenu, ramAtMenu } from "./transfer.js";

/** Leaves the machine at the menu with the files added or, if they are refused, exactly as it was. */
export function putFiles(machine: Machine, files: readonly RamFile[], options: AddOptions = {}): Note[] {
  if (machine.model.isOpaque && files.length === 0) {
    awaitMenu(machine);
    return [];
  }
  const own = inDialectOf(machine, files);
  const add = (ram: Ram): Note[] => addFiles(ram, own, options).notes;
  add(ramAtMenu(machine));
  return changeAtMenu(machine, add);
}

/** Adds those of the files that there is room for, and returns why the others were refused. */
export function addWhatFits(ram: Ram, files: readonly RamFile[], options: AddOptions = {}): InputError[] {
  return files.flatMap((file) => refusalOf(() => addFiles(ram, [file], options)) ?? []);
}

/** The first file whose name is taken, and its place among the names. It changes `ram`, and throws if the files do not fit. */
export function findClash(
  ram: Ram,
  files: readonly RamFile[],
  agreed: readonly RamFile[],
): { taken: RamFile; spare: RamFile } | undefined {
  try {
    addFiles(ram, agreed, { replace: true });
    addFiles(ram, files);
    return undefined;
  } catch (error) {
    if (!(error instanceof FileExistsError)) throw error;
    return { taken: error.file, spare: renumbered(error.file, [...listFiles(ram), ...files]) };
  }
}

/** Gives a new machine the user's files, and then as many of the bundled games as there is room for, if they are written for it. */
export function stockMachine(machine: Machine, files: readonly RamFile[], games: readonly RamFile[]): Note[] {
  if (!isLikeModel100(machine.model)) return putFiles(machine, files);
  return changeAtMenu(machine, (ram) => {
    const { notes } = addFiles(ram, files);
    const crowdedOut = addWhatFits(ram, games).filter((refusal) => !(refusal instanceof FileExistsError)).length;
    return crowdedOut === 0
      ? notes
      : [...notes, { text: `left out ${count(crowdedOut, "bundled game")}, for lack of room` }];
  });
}
