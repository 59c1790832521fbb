import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  type Stats,
  statSync,
  unlinkSync,
} from "node:fs";
import { join, sep } from "node:path";
import { InputError } from "../common/input-error.js";
import { DiskError, LARGEST_FILE, RESULT } from "../devices/disk/protocol.js";
import { type DiskStore, folderOf, nameOf, pathIn, type StoreEntry } from "../devices/disk/store.js";
import { onDisk } from "./disk.js";
import { replaceFile } from "./draft.js";
import { causeOf, errorCode } from "./system-errors.js";

const RESULT_OF_ERROR: Readonly<Record<string, number>> = {
  EACCES: RESULT.PROTECTED,
  EDQUOT: RESULT.DISK_FULL,
  EEXIST: RESULT.FILE_EXISTS,
  ENOENT: RESULT.NO_FILE,
  ENOSPC: RESULT.DISK_FULL,
  ENOTEMPTY: RESULT.PROTECTED,
  EPERM: RESULT.PROTECTED,
  EROFS: RESULT.PROTECTED,
};

/** A folder of the host's as the disk. Every path is resolved as it is used, so no link leads out of the folder. */
export class FolderStore implements DiskStore {
  /** The folder's real path. */
  readonly root: string;

  /** Throws an `InputError` if there is no such folder. */
  constructor(
    folder: string,
    private readonly isReadOnly: boolean = false,
  ) {
    this.root = onDisk(folder, () => realpathSync.native(folder));
    if (!this.hasFolder("")) throw new InputError(`${folder}: is not a folder`);
    onDisk(folder, () => accessSync(folder, constants.R_OK));
  }

  hasFolder(path: string): boolean {
    return this.statsOf(path)?.isDirectory() ?? false;
  }

  list(folder: string): StoreEntry[] {
    return attempt(folder, () => readdirSync(this.resolve(folder))).map((name) => {
      const stats = this.statsOf(pathIn(folder, name));
      if (stats?.isFile()) return { name, kind: "file", size: stats.size };
      return { name, kind: stats?.isDirectory() ? "folder" : "other", size: 0 };
    });
  }

  read(path: string): Uint8Array {
    return attempt(path, () => {
      const real = this.resolve(path);
      const stats = statSync(real);
      if (!stats.isFile() || stats.size > LARGEST_FILE) throw new DiskError(RESULT.NO_FILE, `${path} has changed`);
      return readFileSync(real);
    });
  }

  requireWritable(path: string): void {
    if (this.isReadOnly) throw new DiskError(RESULT.PROTECTED, `${path}: the disk is read-only`);
    attempt(path, () => {
      accessSync(this.resolve(folderOf(path)), constants.W_OK);
      if (existsSync(this.placeOf(path))) accessSync(this.resolve(path), constants.W_OK);
    });
  }

  write(path: string, bytes: Uint8Array): void {
    attempt(path, () => {
      const place = this.placeOf(path);
      replaceFile(lstatSync(place, { throwIfNoEntry: false }) ? this.resolve(path) : place, bytes);
    });
  }

  makeFolder(path: string): void {
    attempt(path, () => mkdirSync(this.placeOf(path)));
  }

  rename(path: string, newPath: string): void {
    attempt(path, () => renameSync(this.placeOf(path), this.placeOf(newPath)));
  }

  remove(path: string): void {
    attempt(path, () => {
      const place = this.placeOf(path);
      if (lstatSync(place).isDirectory()) rmdirSync(place);
      else unlinkSync(place);
    });
  }

  /** The real path of something that exists. */
  private resolve(path: string): string {
    const real = realpathSync.native(join(this.root, path));
    if (join(real, sep).startsWith(join(this.root, sep))) return real;
    throw new DiskError(RESULT.NO_FILE, `${path} leads out of the folder`);
  }

  /** The path of the name itself, which may be new or a link. */
  private placeOf(path: string): string {
    return join(this.resolve(folderOf(path)), nameOf(path));
  }

  private statsOf(path: string): Stats | undefined {
    try {
      return statSync(this.resolve(path));
    } catch {
      return undefined;
    }
  }
}

/** Runs a file operation, and turns its failure into the drive's nearest result. */
function attempt<Result>(path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    if (error instanceof DiskError) throw error;
    throw new DiskError(
      RESULT_OF_ERROR[errorCode(error) ?? ""] ?? RESULT.BAD_DATA,
      `${path || "."}: ${causeOf(error)}`,
    );
  }
}
