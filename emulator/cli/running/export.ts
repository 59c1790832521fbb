import { join } from "node:path";
import { fullName, type RamFile } from "../../files/index.js";
import { hostFileName } from "../../files/names.js";
import { sameContent } from "../../files/ram/file-system.js";
import { filesOf } from "../../files/ram/files-of.js";
import type { Machine } from "../../machine/machine.js";
import { writeFileAndFolders } from "../../node/disk.js";
import { tell } from "../output.js";

/** The files that went in are left out unless they have changed, so that no listing is replaced by its tokens. */
export function exportChanges(machine: Machine, given: readonly RamFile[], folder: string): void {
  const isGiven = (file: RamFile): boolean =>
    given.some((old) => fullName(old) === fullName(file) && sameContent(old, file));
  const changed = filesOf(machine).filter((file) => !isGiven(file));
  if (changed.length === 0) tell(`nothing goes to ${folder}: the program has made or changed no file`);
  for (const file of changed) {
    const path = join(folder, hostFileName(file));
    writeFileAndFolders(path, file.bytes);
    tell(`wrote ${path}`);
  }
}
