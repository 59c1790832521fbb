/** Adding, deleting and starting the files of a live machine, with the questions that this takes. */
import { addFiles, type Imported, namesIn, type RamFile, removeFiles, shownName } from "../files/index.js";
import { findClash } from "../files/ram/adding.js";
import { inDialectOf } from "../files/ram/dialect.js";
import { copyOf } from "../files/ram/pointers.js";
import { changeAtMenu, isBusy, ramAtMenu, statusWhenOn } from "../files/ram/transfer.js";
import { keysToStart } from "../input/menu-keys.js";
import type { Runtime } from "./runtime.js";

/** The menu is the only safe place to change files. `deed` is what the user wants, such as "Adding A.DO". */
function withLeaveForMenu(runtime: Runtime, deed: string, change: () => void): void {
  const act = (): void => runtime.alter(change);
  if (statusWhenOn(runtime.machine).kind === "menu") act();
  else
    runtime.frontEnd.ask({
      title: "Return to the menu?",
      text: `${deed} ends the program or application that is running. All files are kept.`,
      choices: [{ key: "y", label: "Return to the menu", act }],
    });
}

/** Adds all the files or none. Throws an `InputError` if they do not fit. */
export function offerFiles(runtime: Runtime, imports: readonly Imported[], onAdded: () => void = () => {}): void {
  const { machine, frontEnd } = runtime;
  const ram = ramAtMenu(machine);

  function add(files: readonly RamFile[]): void {
    const names = namesIn(files);
    withLeaveForMenu(runtime, `Adding ${names}`, () => {
      const { notes } = changeAtMenu(machine, (memory) => addFiles(memory, files, { replace: true }));
      runtime.tell(`Added ${names}.`, ...imports.flatMap((entry) => entry.notes), ...notes);
      onAdded();
    });
  }

  function settleNames(files: readonly RamFile[], agreed: readonly RamFile[]): void {
    const clash = findClash(copyOf(ram), files, agreed);
    if (!clash) return void add(files);
    const { taken, spare } = clash;
    const renamed = files.map((file) => (file === taken ? spare : file));
    frontEnd.ask({
      title: `Replace ${shownName(taken)}?`,
      text: `The machine already has a different ${shownName(taken)}.`,
      choices: [
        { key: "k", label: `Keep both: add as ${shownName(spare)}`, act: () => settleNames(renamed, agreed) },
        { key: "y", label: "Replace it", act: () => settleNames(files, [...agreed, taken]) },
      ],
    });
  }

  const offered = imports.map(({ file }) => file);
  settleNames(inDialectOf(machine, offered), []);
}

export function deleteFile(runtime: Runtime, file: RamFile): void {
  const name = shownName(file);
  const remove = (): void => {
    changeAtMenu(runtime.machine, (ram) => removeFiles(ram, [name]));
    runtime.tell(`Deleted ${name}.`);
  };
  runtime.frontEnd.ask({
    title: `Delete ${name}?`,
    text: runtime.kept ? "It stays in the history of files for a while." : "It cannot be brought back.",
    choices: [{ key: "y", label: "Delete", act: () => withLeaveForMenu(runtime, `Deleting ${name}`, remove) }],
    isDestructive: true,
  });
}

/** Runs a program or opens a document. */
export function startFile(runtime: Runtime, file: RamFile, onStarted: () => void = () => {}): void {
  const start = (): void => {
    changeAtMenu(runtime.machine, () => {});
    runtime.keyboard.type(keysToStart(file, runtime.machine));
    onStarted();
  };
  if (isBusy(runtime.machine)) withLeaveForMenu(runtime, `Starting ${shownName(file)}`, start);
  else runtime.alter(start);
}
