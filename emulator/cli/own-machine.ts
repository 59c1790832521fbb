/** Opening the user's own machine, for the terminal and the file commands. */
import { addFiles, changeAtMenu, FileExistsError, type Note, type RamFile } from "../host/files/index.js";
import { count } from "../host/files/ram-file.js";
import { addWhatFits } from "../host/files/transfer.js";
import type { Machine } from "../host/machine.js";
import { bundledGames } from "../node/host-files.js";
import { type OpenOptions, SavedMachine, savePath } from "../node/saved-machine.js";
import { type MachineFlags, machineOptions } from "./machine-options.js";

export function openSavedMachine(
  flags: MachineFlags,
  access: OpenOptions["access"],
  report: OpenOptions["report"],
): Promise<SavedMachine> {
  const machine = machineOptions(flags);
  return SavedMachine.open({ machine, path: savePath(machine, flags.rom !== undefined), access, report });
}

/** Gives a new machine the user's files, and then as many of the bundled games as there is room for. */
export function stockNewMachine(machine: Machine, files: readonly RamFile[] = []): Note[] {
  const games = bundledGames().map(({ file }) => file);
  return changeAtMenu(machine, (ram) => {
    const { notes } = addFiles(ram, files);
    const crowdedOut = addWhatFits(ram, games).filter((refusal) => !(refusal instanceof FileExistsError)).length;
    return crowdedOut === 0
      ? notes
      : [...notes, { text: `left out ${count(crowdedOut, "bundled game")}, for lack of room` }];
  });
}
