/** Files that are dropped, pasted or picked, with the questions that adding them takes. */

import { MAX_HOST_FILE_SIZE } from "../../files/formats/import.js";
import {
  ENCODINGS,
  FileError,
  fullName,
  type Imported,
  type ImportOptions,
  importFile,
  putFiles,
  type RamFile,
} from "../../files/index.js";
import { parseName, withDistinctNames } from "../../files/names.js";
import { findClash } from "../../files/ram/adding.js";
import { USER_SLOTS } from "../../files/ram/layout.js";
import { isAtMenu } from "../../files/ram/transfer.js";
import type { Machine } from "../../machine/machine.js";
import { onPick } from "../actions.js";
import { ask } from "../dialog.js";
import { byId, element } from "../elements.js";
import { attempt, notify } from "../notices.js";
import type { Session } from "../session.js";
import { readUpTo } from "../transfer.js";

/** Whether the machine may be taken to its menu, which is the only safe place to change files. */
export async function mayGoToMenu(machine: Machine, deed: string): Promise<boolean> {
  if (isAtMenu(machine)) return true;
  const body = [`${deed} ends the program or application that is running. All files are kept.`];
  return (await ask({ title: "Return to the menu?", body, answers: { yes: "Return to the menu" } })) === "yes";
}

/** The files under the names that the user has agreed to. Undefined if they cancel. */
async function settleNames(machine: Machine, offered: readonly RamFile[]): Promise<readonly RamFile[] | undefined> {
  const agreed: RamFile[] = [];
  for (let files = offered; ; ) {
    const clash = findClash(machine, files, agreed);
    if (!clash) return files;
    const { taken, spare } = clash;
    const answer = await ask({
      title: `Replace ${fullName(taken)}?`,
      body: ["The machine already has a different file of that name."],
      answers: { keep: `Keep both: add as ${fullName(spare)}`, replace: "Replace it" },
    });
    if (answer === undefined) return undefined;
    if (answer === "replace") agreed.push(taken);
    else files = files.map((file) => (file === taken ? spare : file));
  }
}

/** Adds all the files or none, and returns which. Throws an `InputError` if they do not fit. */
export async function offerFiles(session: Session, imports: readonly Imported[]): Promise<boolean> {
  const { machine } = session;
  const files = await settleNames(
    machine,
    imports.map(({ file }) => file),
  );
  const names = files?.map(fullName).join(", ");
  if (!files || !(await mayGoToMenu(machine, `Adding ${names}`))) return false;
  session.alter(() => {
    const notes = [...imports.flatMap((entry) => entry.notes), ...putFiles(machine, files, { replace: true })];
    notify(`Added ${names}.`, ...notes.map((note) => note.text));
  });
  return true;
}

async function importAll(files: readonly File[], options: ImportOptions): Promise<Imported[]> {
  if (files.length > USER_SLOTS.length) {
    throw new FileError(`That is ${files.length} files, and the machine holds ${USER_SLOTS.length}.`);
  }
  if (options.as !== undefined && parseName(options.as).name !== undefined && files.length > 1) {
    throw new FileError(`the name ${options.as} needs exactly one file to go with it`);
  }
  const imports: Imported[] = [];
  for (const file of files) imports.push(importFile(file.name, await readUpTo(file, MAX_HOST_FILE_SIZE), options));
  return withDistinctNames(
    imports,
    files.map(({ name }) => name),
  );
}

function connectDropping(take: (files: File[]) => void): void {
  const showTarget = (shown: boolean): boolean => document.body.classList.toggle("dropping", shown);
  const receive = (event: Event, data: DataTransfer | null): void => {
    if (!data?.files.length) return;
    event.preventDefault();
    if (!document.querySelector("dialog")) take([...data.files]);
  };
  addEventListener("dragover", (event) => {
    if (showTarget(event.dataTransfer?.types.includes("Files") === true)) event.preventDefault();
  });
  addEventListener("dragleave", () => showTarget(false));
  addEventListener("drop", (event) => {
    showTarget(false);
    receive(event, event.dataTransfer);
  });
  addEventListener("paste", (event) => receive(event, event.clipboardData));
}

export function connectAdding(session: Session): void {
  const name = byId<HTMLInputElement>("add-as");
  const encoding = byId<HTMLSelectElement>("add-encoding");
  encoding.append(...ENCODINGS.map((value) => element("option", { value }, value)));
  const add = async (files: File[]): Promise<void> => {
    const options = {
      as: name.value.trim() || undefined,
      encoding: ENCODINGS.find((known) => known === encoding.value),
    };
    if (!(await offerFiles(session, await importAll(files, options)))) return;
    name.value = "";
    encoding.value = "";
  };
  onPick(byId("add"), byId("add-input"), add);
  connectDropping((files) => attempt(() => add(files)));
}
