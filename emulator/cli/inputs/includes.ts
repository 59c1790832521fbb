/** The files that a program's source draws in, which are its inputs as much as the source itself. */
import { existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { AssemblyError } from "../../asm/source.js";
import { InputError } from "../../common/input-error.js";
import type { ReadInclude } from "../../files/formats/read-source.js";
import { readHostFile, readInclude } from "../../node/host-files.js";
import { assembleFile, readText } from "./assembly.js";
import { isSource } from "./source-program.js";

/** Also those that are missing, and as far as they can be found in a source with mistakes. */
function includesOf(path: string): string[] {
  const found: string[] = [];
  const include: ReadInclude = (wanted, from) => {
    found.push(resolve(dirname(from), wanted));
    return readInclude(wanted, from);
  };
  try {
    // A pipe can be read only once.
    if (!existsSync(path) || !statSync(path).isFile() || !/include/i.test(readText(path))) return [];
    if (isSource(path)) assembleFile(path, {}, (wanted) => void found.push(wanted));
    else readHostFile(path, { role: "program", sourceOnly: true, include });
  } catch (error) {
    // Whoever reads the source in earnest reports it.
    if (!(error instanceof InputError || error instanceof AssemblyError)) throw error;
  }
  return found;
}

export function withIncludes(paths: readonly string[]): string[] {
  return [...new Set([...new Set(paths)].flatMap((path) => [path, ...includesOf(path)]))];
}
