/** Files that are dropped, pasted or picked. */

import { MAX_HOST_FILE_SIZE } from "../../files/formats/import.js";
import { ENCODINGS, FileError, type Imported, type ImportOptions, importFile } from "../../files/index.js";
import { checkNameIsForOne, withDistinctNames } from "../../files/names.js";
import { fileSlots } from "../../files/ram/layout.js";
import { offerFiles } from "../../runtime/file-commands.js";
import type { Runtime } from "../../runtime/runtime.js";
import { onPick } from "../actions.js";
import { byId } from "../elements.js";
import { attempt } from "../notices.js";
import { readUpTo } from "../transfer.js";

async function importAll(files: readonly File[], slots: number, options: ImportOptions): Promise<Imported[]> {
  if (files.length > slots) {
    throw new FileError(`That is ${files.length} files, and the machine holds ${slots}.`);
  }
  checkNameIsForOne(options.as, files.length);
  const imports: Imported[] = [];
  for (const file of files) imports.push(importFile(file.name, await readUpTo(file, MAX_HOST_FILE_SIZE), options));
  return withDistinctNames(
    imports,
    files.map(({ name }) => name),
  );
}

function receiveFiles(event: Event, data: DataTransfer | null, take: (files: File[]) => unknown): void {
  if (!data?.files.length || event.defaultPrevented) return;
  event.preventDefault();
  if (!document.querySelector("dialog")) attempt(() => take([...data.files]));
}

/** Of two targets, one within the other, the inner one takes the files. */
export function onDrop(target: HTMLElement, take: (files: File[]) => unknown): void {
  const showTarget = (shown: boolean): boolean => target.classList.toggle("dropping", shown);
  target.addEventListener("dragover", (event) => {
    const hasFiles = event.dataTransfer?.types.includes("Files") === true;
    if (showTarget(hasFiles && !event.defaultPrevented)) event.preventDefault();
  });
  target.addEventListener("dragleave", () => showTarget(false));
  target.addEventListener("drop", (event) => {
    showTarget(false);
    receiveFiles(event, event.dataTransfer, take);
  });
}

export function connectAdding(runtime: Runtime): void {
  const name = byId<HTMLInputElement>("add-as");
  const encoding = byId<HTMLSelectElement>("add-encoding");
  encoding.append(...ENCODINGS.map((value) => new Option(value)));
  const add = async (files: File[]): Promise<void> => {
    const options = {
      as: name.value.trim() || undefined,
      encoding: ENCODINGS.find((known) => known === encoding.value),
    };
    offerFiles(runtime, await importAll(files, fileSlots(runtime.machine).length, options), () => {
      name.value = "";
      encoding.value = "";
    });
  };
  onPick(byId("add"), byId("add-input"), add);
  onDrop(document.documentElement, add);
  addEventListener("paste", (event) => receiveFiles(event, event.clipboardData, add));
}
