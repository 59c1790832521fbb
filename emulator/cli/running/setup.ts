/** What `m100 run` is asked to do, and the machine that it is done on. */

import { type Imported, type Note, putFiles } from "../../files/index.js";
import type { Machine } from "../../machine/machine.js";
import type { ImportFlags } from "../options/file-options.js";
import type { MachineFlags } from "../options/machine-options.js";
import type { PortFlags } from "../options/port-options.js";
import type { ScriptFlags } from "../options/script-options.js";

export interface RunFlags extends MachineFlags, ImportFlags, PortFlags, ScriptFlags {
  keys?: string;
  script?: string;
  record?: string;
  png?: string;
  gif?: string;
  pngScale: number;
  out?: string;
  /** In T-states. */
  timeout: number;
  still: number;
}

/** Leaves a machine that has just been made, or cold-started, at its menu with the files. */
export function stock(machine: Machine, imports: readonly Imported[]): Note[] {
  const files = imports.map(({ file }) => file);
  return [...imports.flatMap(({ notes }) => notes), ...putFiles(machine, files)];
}
