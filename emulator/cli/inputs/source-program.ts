/** Assembly source, where a command wants a program. */
import { basename, extname } from "node:path";
import { AssemblyError } from "../../asm/source.js";
import { InputError } from "../../common/input-error.js";
import { type Imported, type ImportOptions, importFile } from "../../files/index.js";
import { withDistinctNames } from "../../files/names.js";
import { readHostFile } from "../../node/host-files.js";
import type { ImportFlags } from "../options/file-options.js";
import { type Assembled, assembleFile, codeFileBytes, programCode, requireBytes } from "./assembly.js";

export function isSource(path: string): boolean {
  return /^\.(?:asm|a85|s|src|mac)$/i.test(extname(path));
}

/** Mistakes in the source are an `InputError` here, so that a watch or a restart can show them and go on. */
export function assembleInput(path: string, constants?: Readonly<Record<string, number>>): Assembled {
  try {
    return assembleFile(path, constants);
  } catch (error) {
    throw error instanceof AssemblyError ? new InputError(error.message) : error;
  }
}

export function importSource(path: string, options: ImportOptions, assembly = assembleInput(path)): Imported {
  requireBytes(path, assembly);
  const name = `${basename(path, extname(path))}.CO`;
  const { file, notes } = importFile(name, codeFileBytes(programCode(path, assembly)), options);
  return { file, notes: [...assembly.warnings.map((text) => ({ text })), ...notes] };
}

/** A program, if there are any paths, and then its data. Source is assembled wherever it stands. */
export function readProgramFiles(
  paths: readonly string[],
  { as, encoding }: ImportFlags,
  assemble: (path: string) => Assembled = assembleInput,
): Imported[] {
  const distinct = [...new Set(paths)];
  const imports = distinct.map((path, index) => {
    const options: ImportOptions = index === 0 ? { role: "program", as } : { role: "data" };
    return isSource(path) ? importSource(path, options, assemble(path)) : readHostFile(path, { ...options, encoding });
  });
  if (imports[0]?.file.type === "DO") {
    throw new InputError(`${paths[0]} is to go in as a document, and only a program can be run`);
  }
  return withDistinctNames(imports, distinct);
}
