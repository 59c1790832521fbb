/** Tells the user of files that have gone from a live machine, and brings them back from its history. */
import { InputError } from "../common/input-error.js";
import { changeAtMenu, isNamesake, type Note, namesIn, type RamFile } from "../files/index.js";
import { addWhatFits } from "../files/ram/adding.js";
import { restoreUserMemory, survivesReset } from "../files/ram/user-memory.js";
import type { Machine } from "../machine/machine.js";
import type { FrontEnd } from "./front-end.js";
import { type HistoryEntry, timeOf } from "./saving/history.js";
import type { KeptMachine, Loss } from "./saving/kept-machine.js";

/** What is needed of the `Runtime`. */
interface LiveMachine {
  readonly machine: Machine;
  readonly frontEnd: FrontEnd;
  readonly kept: KeptMachine | undefined;
  tell(...notes: (Note | string)[]): void;
  save(): void;
  replace(change: () => void): void;
}

/** As many as a small window has room for. */
const MOST_CHOICES = 5;
const MOST_NAMED = 3;

/** Puts back as many as fit, at the menu. Files of the same names give way, and so go into the history themselves. */
export function putBack(machine: Machine, files: readonly RamFile[]): { notes: Note[]; isComplete: boolean } {
  return changeAtMenu(machine, (ram) => {
    const outcomes = files.map((file) => addWhatFits(ram, [file], { replace: true }));
    const back = files.filter((_, index) => outcomes[index].length === 0);
    const done = back.length > 0 ? [{ text: `brought back ${namesIn(back)}` }] : [];
    return { notes: [...done, ...outcomes.flat()], isComplete: back.length === files.length };
  });
}

function summary(files: readonly RamFile[]): string {
  const more = files.length - MOST_NAMED;
  return more > 1 ? `${namesIn(files.slice(0, MOST_NAMED))} and ${more} more` : namesIn(files);
}

/** A crash may have harmed more than the files, so the machine starts anew. What has been made since is kept too. */
function undoCrash(runtime: LiveMachine, kept: KeptMachine, { before }: Loss): void {
  const { machine } = runtime;
  runtime.replace(() => {
    const isNew = (file: RamFile): boolean => !before.files.some((old) => isNamesake(old, file));
    const made = kept.memory().files.filter((file) => isNew(file) && file.bytes.length > 0);
    restoreUserMemory(machine, before);
    runtime.tell("The files are back.", ...changeAtMenu(machine, (ram) => addWhatFits(ram, made)));
  });
}

/** Enter, which may be meant for a program, must not be taken for a yes. */
function offerRestart(runtime: LiveMachine, cause: string, act: () => void): void {
  runtime.frontEnd.ask({
    title: "Bring the files back?",
    text: `${cause} It can start anew with its files as they were.`,
    choices: [{ key: "y", label: "Bring them back", act }],
    isDestructive: true,
  });
}

/** KILL takes files too, so only the loss of most of them at a stroke is reason to take the keyboard for a question. */
export function guardFiles(runtime: LiveMachine, kept: KeptMachine): void {
  const mentioned = new Set<string>();
  kept.onLoss = (loss) => {
    const { files, before } = loss;
    const names = summary(files);
    const isCrash = files.length > 1 && files.length * 2 > before.files.length;
    if (!isCrash && mentioned.has(names)) return;
    mentioned.add(names);
    runtime.tell({ text: `The machine has lost ${names}.`, advice: "file-history" });
    if (!isCrash) return;
    offerRestart(runtime, `The machine has lost ${names}, perhaps in a crash.`, () => undoCrash(runtime, kept, loss));
  };
  kept.onDamage = () => {
    const rebuild = (): void => {
      kept.rebuild();
      runtime.tell("The files are back.");
    };
    runtime.tell({ text: "The machine's file system is damaged.", advice: "file-history" });
    offerRestart(runtime, "A program has damaged the machine's file system.", () => runtime.replace(rebuild));
  };
}

/** Offers the latest entries of the history or, first, to mend a damaged file system. */
export function offerHistory(runtime: LiveMachine): void {
  const { kept } = runtime;
  if (!kept) throw new InputError("This machine is not saved, so it keeps no history of its files.");
  runtime.save();
  if (kept.isDamaged) kept.onDamage();
  else offerEntries(runtime, kept);
}

function offerEntries(runtime: LiveMachine, kept: KeptMachine): void {
  const { machine } = runtime;
  if (kept.history.entries.length === 0) throw new InputError("No file has been lost or changed.");
  const bringBack = ({ files }: HistoryEntry): void => {
    if (!survivesReset(machine, kept.memory().files)) kept.rebuild();
    runtime.tell(...putBack(machine, files).notes);
  };
  runtime.frontEnd.ask({
    title: "Bring files back",
    text: "Choose which to get back as they were before. That returns the machine to its menu.",
    choices: kept.history.entries.slice(0, MOST_CHOICES).map((entry, index) => ({
      key: `${index + 1}`,
      label: `${timeOf(entry)} ${entry.kind}: ${summary(entry.files)}`,
      act: () => runtime.replace(() => bringBack(entry)),
    })),
  });
}
