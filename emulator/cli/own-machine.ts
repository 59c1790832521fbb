/** Opening the user's own machine, for the terminal and the file commands. */

import type { Note, RamFile } from "../files/index.js";
import { stockMachine } from "../files/ram/adding.js";
import type { Machine } from "../machine/machine.js";
import { bundledGames } from "../node/host-files.js";
import { type OpenOptions, SavedMachine, savePath } from "../node/saved-machine.js";
import { type MachineFlags, machineOptions } from "./machine-options.js";

export function openSavedMachine(
  flags: MachineFlags,
  access: OpenOptions["access"],
  report: OpenOptions["report"],
  starter?: OpenOptions["starter"],
): Promise<SavedMachine> {
  const machine = machineOptions(flags);
  return SavedMachine.open({ machine, path: savePath(machine, flags.rom !== undefined), access, report, starter });
}

export function stockNewMachine(machine: Machine, files: readonly RamFile[] = []): Note[] {
  return stockMachine(machine, files, bundledGames());
}
