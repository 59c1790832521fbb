/** Adding files to the running machine, with the questions that this takes. */

import { findClash } from "../files/ram/adding.js";
import { isAtMenu, putFiles } from "../files/ram/transfer.js";
import { fullName, type Imported, type RamFile } from "../files/ram-file.js";
import type { Machine } from "../machine/machine.js";
import { readHostFile } from "../node/host-files.js";
import { type Dialog, prompt, question } from "./dialogs.js";
import { completePath, parseTypedPath } from "./typed-path.js";

export interface AddContext {
  machine: Machine;
  /** Called with what to tell the user, once the files are in. */
  added(notices: string[]): void;
}

/**
 * Adds the files, or returns the question that has to be answered first. Throws an `InputError` if they do not fit.
 * @param agreed Those that may replace a file.
 */
export function offerFiles(
  context: AddContext,
  imports: readonly Imported[],
  agreed: readonly RamFile[] = [],
): Dialog | undefined {
  const { machine } = context;
  const files = imports.map(({ file }) => file);
  const names = files.map(fullName).join(", ");
  const clash = findClash(machine, files, agreed);
  if (clash) {
    const { taken, spare } = clash;
    const renamed = imports.map((entry) => (entry.file === taken ? { ...entry, file: spare } : entry));
    return question("Replace it?", `The machine already has a different ${fullName(taken)}.`, [
      { key: "y", label: "yes, replace it", act: () => offerFiles(context, imports, [...agreed, taken]) },
      {
        key: "k",
        label: `keep both: add this one as ${fullName(spare)}`,
        act: () => offerFiles(context, renamed, agreed),
      },
    ]);
  }
  const add = (): undefined => {
    const notes = [...imports.flatMap((entry) => entry.notes), ...putFiles(machine, files, { replace: true })];
    context.added([`Added ${names}.`, ...notes.map((note) => note.text)]);
  };
  if (isAtMenu(machine)) return add();
  const text = `Adding ${names} ends the program or application that is running. All files are kept.`;
  return question("Return to the menu?", text, [{ key: "y", label: "yes, return to the menu and add", act: add }]);
}

export function askForFile(context: AddContext): Dialog {
  return prompt({
    title: "Add a file",
    hint: 'Type its path or drop it here. Tab completes, Esc cancels. End with "as NAME.EX" to set its name or type.',
    complete: completePath,
    accept(typed) {
      const { path, as } = parseTypedPath(typed);
      return offerFiles(context, [readHostFile(path, { as })]);
    },
  });
}
