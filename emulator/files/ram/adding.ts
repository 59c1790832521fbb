/** What every front end does when it adds files. */
import type { Machine } from "../../machine/machine.js";
import { renumbered } from "../names.js";
import { count, type Note, type RamFile } from "../ram-file.js";
import { addFiles, FileExistsError, listFiles } from "./file-system.js";
import { addWhatFits, changeAtMenu } from "./transfer.js";

/** The first file whose name is taken, and its place among the names. It changes `ram`, and throws if the files do not fit. */
export function findClash(
  ram: Uint8Array,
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

/** Gives a new machine the user's files, and then as many of the bundled games as there is room for. */
export function stockMachine(machine: Machine, files: readonly RamFile[], games: readonly RamFile[]): Note[] {
  return changeAtMenu(machine, (ram) => {
    const { notes } = addFiles(ram, files);
    const crowdedOut = addWhatFits(ram, games).filter((refusal) => !(refusal instanceof FileExistsError)).length;
    return crowdedOut === 0
      ? notes
      : [...notes, { text: `left out ${count(crowdedOut, "bundled game")}, for lack of room` }];
  });
}
