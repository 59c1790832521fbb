/** Reads what is to be debugged: the files, and the names that go with them. */

import { sameBytes } from "../../common/bytes.js";
import { NameTable } from "../../debug/names.js";
import type { Target } from "../../debug/session.js";
import { isLikeModel100 } from "../../machine/family.js";
import type { Machine } from "../../machine/machine.js";
import { freeRom } from "../../node/rom.js";
import { type Assembled, standardSymbols } from "../inputs/assembly.js";
import { assembleInput, readProgramFiles } from "../inputs/source-program.js";
import type { ImportFlags } from "../options/file-options.js";

export interface TargetFlags extends ImportFlags {
  symbols?: string[];
  define?: Record<string, number>;
}

export function readTarget(paths: readonly string[], flags: TargetFlags, machine: Machine): Target {
  const own: NameTable[] = [];
  const assemble = (path: string): Assembled => {
    const assembly = assembleInput(path, flags.define);
    own.push(NameTable.ofAssembly(assembly, assembly.sources));
    return assembly;
  };
  const imports = readProgramFiles(paths, flags, assemble);
  for (const path of flags.symbols ?? []) assemble(path);
  const { image, symbols } = freeRom();
  // The free ROM's labels and variables are in lower case, and its constants are not.
  const romNames = sameBytes(machine.options.rom, image)
    ? new NameTable(Object.entries(symbols), (name) => /^[a-z]/.test(name))
    : undefined;
  return {
    files: imports.map(({ file }) => file),
    source: imports[0]?.source,
    notes: imports.flatMap(({ notes }) => notes),
    names: {
      own,
      standard: new NameTable(isLikeModel100(machine.model) ? standardSymbols() : [], () => true),
      rom: romNames,
    },
  };
}
