/** Assembly source, where a command wants a program. */
import { basename, extname } from "node:path";
import { AssemblyError } from "../asm/source.js";
import { InputError } from "../common/input-error.js";
import { type Imported, type ImportOptions, importFile } from "../files/index.js";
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
  return importFile(`${basename(path, extname(path))}.CO`, codeFileBytes(programCode(path, assembly)), options);
}
