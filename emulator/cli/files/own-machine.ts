/** Opening the user's own machine, for the terminal and the file commands. */
import { createInterface } from "node:readline/promises";
import { InputError } from "../../common/input-error.js";
import type { Note, RamFile } from "../../files/index.js";
import { stockMachine } from "../../files/ram/adding.js";
import { checkFilesAreKnown } from "../../files/ram/layout.js";
import { isBusy, statusWhenOn } from "../../files/ram/transfer.js";
import type { Machine } from "../../machine/machine.js";
import { bundledGames } from "../../node/host-files.js";
import { type OpenOptions, SavedMachine, savePath } from "../../node/saved-machine.js";
import { type MachineFlags, machineOptions } from "../options/machine-options.js";
import { tell } from "../output.js";

export interface ChangeFlags extends MachineFlags {
  force?: boolean;
  menu?: boolean;
}

export function openSavedMachine(
  flags: MachineFlags,
  access: OpenOptions["access"],
  report: OpenOptions["report"],
  starter?: OpenOptions["starter"],
): Promise<SavedMachine> {
  const machine = machineOptions(flags);
  return SavedMachine.open({ machine, path: savePath(machine), access, report, starter });
}

export function stockNewMachine(machine: Machine, files: readonly RamFile[] = []): Note[] {
  return stockMachine(machine, files, bundledGames());
}

export async function openToRead(flags: MachineFlags): Promise<SavedMachine> {
  const saved = await openSavedMachine(flags, "reader", tell);
  checkFilesAreKnown(saved.machine.model);
  if (saved.isNew) stockNewMachine(saved.machine);
  return saved;
}

async function agreesToMenu(): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return false;
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<string>((resolve) => lines.on("close", () => resolve("")));
  const question = "The machine is inside a program or application. Return it to the menu? All files are kept. [y/N] ";
  const answer = await Promise.race([lines.question(question).catch(() => ""), closed]);
  lines.close();
  return /^\s*y/i.test(answer);
}

async function getLeaveForMenu(machine: Machine, flags: ChangeFlags): Promise<void> {
  if (flags.menu || !isBusy(machine) || (await agreesToMenu())) return;
  throw new InputError(
    "nothing was changed, as the machine is inside a program or application. Add --menu to return it to the menu first; all files are kept.",
  );
}

/** The machine is saved only if `change` goes through, and only then is the user told of it. */
export async function changeSavedMachine(flags: ChangeFlags, change: (saved: SavedMachine) => Note[]): Promise<void> {
  const saved = await openSavedMachine(flags, "command", tell);
  try {
    checkFilesAreKnown(saved.machine.model);
    await getLeaveForMenu(saved.machine, flags);
    const moved = statusWhenOn(saved.machine).kind === "menu" ? [] : [{ text: "the machine is back at its menu" }];
    const notes = change(saved);
    saved.save();
    tell(...notes, ...moved);
  } finally {
    saved.close();
  }
}
