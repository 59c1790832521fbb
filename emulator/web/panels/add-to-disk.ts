/** Files that are picked for the disk, or dropped on its panel. */
import { InputError, type Message } from "../../common/input-error.js";
import { upperCase } from "../../devices/disk/names.js";
import { LARGEST_FILE } from "../../devices/disk/protocol.js";
import type { DiskStore } from "../../devices/disk/store.js";
import { MAX_HOST_FILE_SIZE } from "../../files/formats/import.js";
import { count, importFile } from "../../files/index.js";
import { machineName, splitHostName } from "../../files/names.js";
import { ask } from "../dialog.js";
import { complain, notify } from "../notices.js";
import { readUpTo } from "../transfer.js";

interface Converted {
  readonly bytes: Uint8Array;
  readonly notes: readonly Message[];
}

/** In the machine's own form, by their paths on the disk. One bad file does not hold up a collection. */
async function convertAll(files: readonly File[]): Promise<Map<string, Converted>> {
  const converted = new Map<string, Converted>();
  for (const picked of files) {
    try {
      // The whole name is kept, since many agree in their first six characters, and the drive tells those apart.
      const stem = upperCase(splitHostName(picked.name).stem).replace(/^\./, "_");
      const bytes = await readUpTo(picked, MAX_HOST_FILE_SIZE);
      const { file, notes } = importFile(picked.name, bytes, { as: machineName(stem) });
      const path = `${stem}.${file.type}`;
      if (file.bytes.length > LARGEST_FILE) throw new InputError(`${picked.name}: is over ${LARGEST_FILE} bytes`);
      if (converted.has(path)) throw new InputError(`${picked.name}: another of these files becomes ${path} too`);
      converted.set(path, { bytes: file.bytes, notes });
    } catch (error) {
      complain(error);
    }
  }
  return converted;
}

export async function addToDisk(store: DiskStore, files: readonly File[]): Promise<void> {
  const converted = await convertAll(files);
  const taken = store.list("").flatMap(({ name }) => (converted.has(name) ? name : []));
  if (taken.length > 0) {
    const answer = await ask({
      title: `Replace ${taken.length === 1 ? taken[0] : count(taken.length, "file")} on the disk?`,
      body: ["What is replaced cannot be brought back."],
      answers: { keep: "Add only what is new", replace: "Replace" },
    });
    if (answer === undefined) return;
    if (answer === "keep") for (const path of taken) converted.delete(path);
  }
  for (const [path, { bytes }] of converted) store.write(path, bytes);
  if (converted.size > 0) notify(`Put ${count(converted.size, "file")} on the disk.`);
  notify(...[...converted.values()].flatMap(({ notes }) => notes));
}
