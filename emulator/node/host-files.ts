/** Reads files from the host's disk for the machine. */
import { existsSync, readdirSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { fileURLToPath } from "node:url";
import { MAX_HOST_FILE_SIZE, tooLarge } from "../files/formats/import.js";
import type { ReadInclude } from "../files/formats/read-source.js";
import { type Imported, type ImportOptions, importFile, type RamFile } from "../files/index.js";
import { checkNameIsForOne, withDistinctNames } from "../files/names.js";
import { onDisk, readFileUpTo, readUpTo } from "./disk.js";
import { PACKAGE_ROOT } from "./package-root.js";

/** The path that stands for standard input or output. */
export const STANDARD_STREAM = "-";
const STANDARD_INPUT = 0;

const GAMES_FOLDER = fileURLToPath(new URL("programs", PACKAGE_ROOT));

function gameNames(): string[] {
  const names = existsSync(GAMES_FOLDER) ? readdirSync(GAMES_FOLDER) : [];
  return names.filter((name) => name.endsWith(".BA")).sort();
}

/** The path of the bundled game of that name, in either case, with or without its extension. */
export function findGame(name: string): string | undefined {
  const game = gameNames().find((candidate) => [candidate, candidate.slice(0, -3)].includes(name.toUpperCase()));
  return game && join(GAMES_FOLDER, game);
}

function readBytes(path: string, label: string): Uint8Array {
  const bytes =
    path === STANDARD_STREAM
      ? onDisk(label, () => readUpTo(STANDARD_INPUT, MAX_HOST_FILE_SIZE))
      : readFileUpTo(path, MAX_HOST_FILE_SIZE);
  if (!bytes) throw tooLarge(label);
  return bytes;
}

/** A relative path starts from the folder of the file that names it. */
export function includedPath(path: string, from: string): string {
  return isAbsolute(path) ? path : join(dirname(from), path);
}

export function readInclude(path: string, from: string): ReturnType<ReadInclude> {
  const file = includedPath(path, from);
  const bytes = readFileUpTo(file, MAX_HOST_FILE_SIZE);
  if (!bytes) throw tooLarge(file);
  return { file, bytes };
}

/** A path that does not exist may be the name of a bundled game. */
export function readHostFile(path: string, options: ImportOptions = {}): Imported {
  const game = existsSync(path) ? undefined : findGame(path);
  const label = path === STANDARD_STREAM ? "stdin" : path;
  const bytes = readBytes(game ?? path, label);
  return importFile(game ? `${path.replace(/\.BA$/i, "")}.BA` : label, bytes, { include: readInclude, ...options });
}

/** Files that would get the same name are numbered. */
export function readHostFiles(paths: readonly string[], { as, encoding }: ImportOptions): Imported[] {
  const distinct = [...new Set(paths)];
  checkNameIsForOne(as, distinct.length);
  const imports = distinct.map((path) => readHostFile(path, { as, encoding }));
  return withDistinctNames(imports, distinct);
}

export function bundledGames(): RamFile[] {
  return gameNames().map((name) => importFile(name, readBytes(join(GAMES_FOLDER, name), name)).file);
}
