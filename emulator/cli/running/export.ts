import { join } from "node:path";
import { refusalOf } from "../../common/catching.js";
import { filesOf, type RamFile } from "../../files/index.js";
import { hostFileName } from "../../files/names.js";
import { inDialectOf } from "../../files/ram/dialect.js";
import { isSameFile } from "../../files/ram/file-system.js";
import type { Machine } from "../../machine/machine.js";
import { writeFileAndFolders } from "../../node/disk.js";
import { EXIT, tell } from "../output.js";
import { type Path, refuseOverwriting } from "../overwriting.js";

/** Writes the files that the program has made or changed, but none over one of `inputs`. */
export function exportChanges(
  machine: Machine,
  given: readonly RamFile[],
  folder: string,
  inputs: readonly Path[],
): void {
  const originals = inDialectOf(machine, given);
  const isGiven = (file: RamFile): boolean => originals.some((old) => isSameFile(old, file));
  const changed = filesOf(machine).filter((file) => !isGiven(file));
  if (changed.length === 0) tell(`nothing goes to ${folder}: the program has made or changed no file`);
  for (const file of changed) {
    const path = join(folder, hostFileName(file));
    // The machine is about to go, so after a refusal the other files are still written.
    const refusal = refusalOf(() => {
      refuseOverwriting(inputs, [path]);
      writeFileAndFolders(path, file.bytes);
    });
    tell(refusal ?? `wrote ${path}`);
    if (refusal) process.exitCode = EXIT.BAD_INPUT;
  }
}
