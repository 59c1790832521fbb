/** Keeps a command's output from replacing the user's work. */
import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { InvalidArgumentError } from "commander";
import { InputError } from "../common/input-error.js";
import { STANDARD_STREAM } from "../node/host-files.js";

/** Undefined for an option that is not given. */
export type Path = string | undefined;

const isFile = (path: Path): path is string => path !== undefined && path !== STANDARD_STREAM;

/** The same for every name of one file. A device such as /dev/null has nothing to lose, and is like no other. */
function identityOf(path: string): string | symbol {
  if (!existsSync(path)) return resolve(path);
  const stats = statSync(path, { bigint: true });
  return stats.isFile() ? `${stats.dev}:${stats.ino}` : Symbol(path);
}

export function refuseOverwriting(inputs: readonly Path[], outputs: readonly Path[]): void {
  const taken = new Map(inputs.filter(isFile).map((path) => [identityOf(path), "the input"]));
  for (const path of outputs.filter(isFile)) {
    const owner = taken.get(identityOf(path));
    if (owner) throw new InputError(`${path} would overwrite ${owner}`);
    taken.set(identityOf(path), "another output");
  }
}

/** For an option that names a report, a picture or a sound. With its value forgotten, it would take the next argument. */
export function parseReportPath(path: string): string {
  if (!/\.(?:m?100|ba|bas|do|co|asm)$/i.test(path)) return path;
  throw new InvalidArgumentError("That names a script, program or document: give the name of the file to write.");
}
