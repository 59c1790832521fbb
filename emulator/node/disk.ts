/** Whole files on the host's disk, with faults put in plain words. */
import { closeSync, existsSync, fstatSync, mkdirSync, openSync, readSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../common/input-error.js";
import { replaceFile } from "./draft.js";
import { causeOf, errorCode } from "./system-errors.js";

const CHUNK_SIZE = 0x10000;
const PIPE_RETRY_MS = 10;

/** Runs a file operation, and turns its failure into an `InputError` that names `path`. */
export function onDisk<Result>(path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`${path}: ${causeOf(error)}`, { cause: error });
  }
}

function readSome(descriptor: number, buffer: Uint8Array): number {
  for (;;) {
    try {
      return readSync(descriptor, buffer);
    } catch (error) {
      // Windows reports the end of a pipe as an error; elsewhere a pipe may be non-blocking.
      if (errorCode(error) === "EOF") return 0;
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PIPE_RETRY_MS);
    }
  }
}

/** Returns undefined, without reading on, for more than `limit` bytes. */
export function readUpTo(descriptor: number, limit: number): Buffer | undefined {
  if (fstatSync(descriptor).size > limit) return undefined;
  // A pipe or a device has no size, so the count goes on while reading.
  const chunks: Buffer[] = [];
  const chunk = Buffer.alloc(CHUNK_SIZE);
  for (let length = 0; length <= limit; ) {
    const got = readSome(descriptor, chunk);
    if (got === 0) return Buffer.concat(chunks);
    chunks.push(Buffer.from(chunk.subarray(0, got)));
    length += got;
  }
  return undefined;
}

/** Opens a file for as long as `read` takes. */
export function withFile<Result>(path: string, read: (descriptor: number) => Result): Result {
  return onDisk(path, () => {
    const descriptor = openSync(path, "r");
    try {
      return read(descriptor);
    } finally {
      closeSync(descriptor);
    }
  });
}

export function readFileUpTo(path: string, limit: number): Buffer | undefined {
  return withFile(path, (descriptor) => readUpTo(descriptor, limit));
}

/** The file is replaced whole, or left as it was. */
export function writeFile(path: string, data: Uint8Array | string): void {
  onDisk(path, () => replaceFile(path, data));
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
