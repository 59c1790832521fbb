/** What `m100 run` is asked to do, and the machine that it is done on. */

import { InputError } from "../../common/input-error.js";
import { type Imported, type Note, putFiles } from "../../files/index.js";
import { withDistinctNames } from "../../files/names.js";
import type { Machine } from "../../machine/machine.js";
import { readHostFiles } from "../../node/host-files.js";
import type { ImportFlags } from "../file-options.js";
import type { MachineFlags } from "../machine-options.js";
import type { PortFlags } from "../port-options.js";
import type { ScriptFlags } from "../script-options.js";
import { importSource, isSource } from "../source-program.js";

export interface RunFlags extends MachineFlags, ImportFlags, PortFlags, ScriptFlags {
  keys?: string;
  script?: string;
  record?: string;
  png?: string;
  pngScale: number;
  out?: string;
  /** In T-states. */
  timeout: number;
  still: number;
}

/** The program, and then its data. */
export function readProgramFiles(paths: readonly string[], { as, encoding }: RunFlags): Imported[] {
  const [program, ...data] = new Set(paths);
  const imports = isSource(program)
    ? withDistinctNames(
        [importSource(program, { role: "program", as }), ...readHostFiles(data, { role: "data", encoding })],
        [program, ...data],
      )
    : readHostFiles(paths, { role: "program", as, encoding });
  if (imports[0].file.type !== "DO") return imports;
  throw new InputError(`${paths[0]} is to go in as a document, and only a program can be run`);
}

/** Leaves a machine that has just been made, or cold-started, at its menu with the files. */
export function stock(machine: Machine, imports: readonly Imported[]): Note[] {
  const files = imports.map(({ file }) => file);
  return [...imports.flatMap(({ notes }) => notes), ...putFiles(machine, files)];
}
