/** Reads files from the host's disk for the machine. */
import { closeSync, existsSync, openSync, readdirSync, readSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { MAX_HOST_FILE_SIZE } from "../files/formats/import.js";
import { FileError, type Imported, type ImportOptions, importFile, printable, type RamFile } from "../files/index.js";
import { parseName, withDistinctNames } from "../files/names.js";
import { PACKAGE_ROOT } from "./package-root.js";

/** The path that stands for standard input or output. */
export const STANDARD_STREAM = "-";

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: "permission denied",
  EDQUOT: "the disk quota is used up",
  EEXIST: "a file of that name exists",
  EFBIG: "the file would be too large",
  EISDIR: "is a folder",
  ENAMETOOLONG: "the name is too long",
  ENOENT: "no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "a part of the path is not a folder",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** What went wrong in the operating system, in plain words. */
export function causeOf(error: unknown): string {
  return CAUSES[errorCode(error) ?? ""] ?? (error instanceof Error ? error.message : String(error));
}

const GAMES_FOLDER = fileURLToPath(new URL("programs", PACKAGE_ROOT));

function gameNames(): string[] {
  return existsSync(GAMES_FOLDER)
    ? readdirSync(GAMES_FOLDER)
        .filter((name) => name.endsWith(".BA"))
        .sort()
    : [];
}

/** The path of the bundled game of that name, in either case, with or without its extension. */
export function findGame(name: string): string | undefined {
  const game = gameNames().find((candidate) => [candidate, candidate.slice(0, -3)].includes(name.toUpperCase()));
  return game && join(GAMES_FOLDER, game);
}

function readSome(descriptor: number, buffer: Uint8Array, at: number): number {
  for (;;) {
    try {
      return readSync(descriptor, buffer, at, buffer.length - at, null);
    } catch (error) {
      // Windows reports the end of a pipe as an error; elsewhere a pipe may be non-blocking.
      if (errorCode(error) === "EOF") return 0;
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

/** Stops one byte past the limit, so that a huge file or an endless pipe is refused at once. */
function readLimited(path: string): Uint8Array {
  const descriptor = path === STANDARD_STREAM ? 0 : openSync(path, "r");
  try {
    const buffer = new Uint8Array(MAX_HOST_FILE_SIZE + 1);
    let length = 0;
    for (let got = -1; got !== 0 && length < buffer.length; length += got) got = readSome(descriptor, buffer, length);
    return buffer.slice(0, length);
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}

/** A path that does not exist may be the name of a bundled game. */
export function readHostFile(path: string, options: ImportOptions = {}): Imported {
  const game = existsSync(path) ? undefined : findGame(path);
  const label = path === STANDARD_STREAM ? "stdin" : path;
  let bytes: Uint8Array;
  try {
    bytes = readLimited(game ?? path);
  } catch (error) {
    throw new FileError(`${printable(label)}: ${causeOf(error)}`);
  }
  return importFile(game ? `${path.replace(/\.BA$/i, "")}.BA` : label, bytes, options);
}

/** Files that would get the same name are numbered. A "program" is the first file, and `as` is then for it alone. */
export function readHostFiles(paths: readonly string[], options: ImportOptions = {}): Imported[] {
  const distinct = [...new Set(paths)];
  const forOthers: ImportOptions = options.role === "program" ? { encoding: options.encoding, role: "data" } : options;
  if (forOthers.as !== undefined && parseName(forOthers.as).name !== undefined && distinct.length !== 1) {
    throw new FileError(`the name ${printable(forOthers.as)} needs exactly one file to go with it`);
  }
  const imports = distinct.map((path, index) => readHostFile(path, index === 0 ? options : forOthers));
  return withDistinctNames(imports, distinct);
}

export function bundledGames(): RamFile[] {
  return gameNames().map((name) => importFile(name, readLimited(join(GAMES_FOLDER, name))).file);
}
