/** Whole files on the host's disk, with faults put in plain words. */
import { closeSync, existsSync, fstatSync, mkdirSync, openSync, readSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../common/input-error.js";
import { causeOf } from "./host-files.js";

const CHUNK_SIZE = 0x10000;

/** Runs a file operation, and turns its failure into an `InputError` that names `path`. */
export function onDisk<Result>(path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`${path}: ${causeOf(error)}`);
  }
}

/** Returns undefined, without reading on, for a file of more than `limit` bytes. */
export function readFileUpTo(path: string, limit: number): Buffer | undefined {
  return onDisk(path, () => {
    const descriptor = openSync(path, "r");
    try {
      if (fstatSync(descriptor).size > limit) return undefined;
      // A pipe or a device has no size, so the count goes on while reading.
      const chunks: Buffer[] = [];
      for (let length = 0; length <= limit; ) {
        const chunk = Buffer.alloc(CHUNK_SIZE);
        const got = readSync(descriptor, chunk);
        if (got === 0) return Buffer.concat(chunks);
        chunks.push(chunk.subarray(0, got));
        length += got;
      }
      return undefined;
    } finally {
      closeSync(descriptor);
    }
  });
}

export function writeFile(path: string, data: Uint8Array | string): void {
  onDisk(path, () => writeFileSync(path, data));
}

/** Node's own recursive mkdir never returns from a file system that refuses new folders, as /proc does. */
export function makeFolder(path: string): void {
  if (existsSync(path) || dirname(path) === path) return;
  makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    // Another thread may have been quicker.
    if (!existsSync(path)) throw error;
  }
}

/** For reports and other things that go to a folder of their own. */
export function writeFileAndFolders(path: string, data: Uint8Array | string): void {
  onDisk(dirname(path), () => makeFolder(dirname(path)));
  writeFile(path, data);
}
