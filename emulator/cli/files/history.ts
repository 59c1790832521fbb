/** `m100 files history` and `m100 files restore`. */
import { InputError } from "../../common/input-error.js";
import { count, findFile, fullName, type RamFile, shownName } from "../../files/index.js";
import { readFileUpTo } from "../../node/disk.js";
import { putBack } from "../../runtime/lost-files.js";
import { LARGEST_SAVE, readBackup } from "../../runtime/saving/format.js";
import { type HistoryEntry, timeOf } from "../../runtime/saving/history.js";
import type { MachineFlags } from "../options/machine-options.js";
import { EXIT } from "../output.js";
import { type ChangeFlags, changeSavedMachine, openToRead } from "./own-machine.js";

export async function listHistory(flags: MachineFlags): Promise<void> {
  const { entries } = (await openToRead(flags)).history;
  if (entries.length === 0) console.log("No file has been lost or changed.");
  for (const [index, entry] of entries.entries()) {
    const files = entry.files.map((file) => `${shownName(file)} (${count(file.bytes.length, "byte")})`);
    console.log(`${`${index + 1}`.padStart(2)}  ${timeOf(entry)}  ${entry.kind.padEnd(7)}  ${files.join(", ")}`);
  }
}

function filesFrom(from: string, entries: readonly HistoryEntry[]): RamFile[] {
  if (!/^\d+$/.test(from)) return readBackup(from, readFileUpTo(from, LARGEST_SAVE) ?? new Uint8Array()).memory.files;
  const entry = entries[Number(from) - 1];
  if (!entry) throw new InputError(`the history has no entry ${from}: m100 files history lists them`);
  return entry.files;
}

/** The latest version of each file. */
function latestFiles(entries: readonly HistoryEntry[]): RamFile[] {
  const oldestFirst = entries.flatMap(({ files }) => files).reverse();
  return [...new Map(oldestFirst.map((file) => [fullName(file), file])).values()];
}

function choose(entries: readonly HistoryEntry[], names: readonly string[], from: string | undefined): RamFile[] {
  const given = from === undefined ? undefined : filesFrom(from, entries);
  if (names.length > 0)
    return names.map((name) => findFile(given ?? latestFiles(entries), name, from ? `--from ${from}` : "the history"));
  const files = given ?? entries.find(({ kind }) => kind === "lost")?.files;
  if (!files) throw new InputError("no file has been lost. For an earlier version of one, give its name.");
  return files;
}

export function restoreFiles(names: string[], flags: ChangeFlags & { from?: string }): Promise<void> {
  return changeSavedMachine(flags, ({ machine, history }) => {
    const { notes, isComplete } = putBack(machine, choose(history.entries, names, flags.from));
    if (!isComplete) process.exitCode = EXIT.BAD_INPUT;
    return notes;
  });
}
