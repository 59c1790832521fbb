/**
 * The one way in which a file is replaced: the new contents go to a draft beside it, which is flushed and renamed.
 * The packages for this (write-file-atomic, atomically) take a short write for a whole one, and so would put a cut
 * file in the place of a good one when the disk fills.
 */
import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import stubborn from "stubborn-fs";

/** On Windows a virus scanner or an indexer holds a new file for a moment, and renaming fails meanwhile. */
const RENAME_PATIENCE_MS = 2000;
/** Leaves room in a file name for the draft's ending. */
const LONGEST_STEM = 50;
const PERMISSIONS = 0o777;
/** These may lead to a plain file, which the shell holds open. */
const OPEN_STREAM = /^\/(?:dev\/std(?:out|err)$|dev\/fd\/|proc\/)/;

export interface DraftOptions {
  /** The permissions of a file that does not exist yet. */
  mode?: number;
  /** No other process writes the file, so its draft can have a fixed name, and those of killed runs do not pile up. */
  isLocked?: boolean;
}

/** A link stays a link, even if what it leads to has yet to be made. */
function followLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

function draftPath(target: string, isLocked?: boolean): string {
  if (isLocked) return `${target}.tmp`;
  const tag = Math.random().toString(36).slice(2, 10);
  return join(dirname(target), `.${basename(target).slice(0, LONGEST_STEM)}.${tag}.tmp`);
}

/** New contents for a file. Whoever makes one must end with `commit` or `discard`. */
export class Draft {
  readonly descriptor: number;
  /** Undefined for a device or a pipe, which has no contents to keep and is written directly. */
  private readonly paths: { draft: string; target: string } | undefined;
  private isOpen = true;

  constructor(path: string, { mode, isLocked }: DraftOptions = {}) {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    if (old && (!old.isFile() || OPEN_STREAM.test(path))) {
      this.descriptor = fs.openSync(path, "a");
      return;
    }
    // Renaming would get round a file's own protection.
    if (old) fs.accessSync(path, fs.constants.W_OK);
    const target = followLinks(path);
    this.paths = { draft: draftPath(target, isLocked), target };
    this.descriptor = fs.openSync(this.paths.draft, isLocked ? "w" : "wx", old ? old.mode & PERMISSIONS : mode);
    if (!old) return;
    try {
      fs.fchmodSync(this.descriptor, old.mode & PERMISSIONS);
      fs.fchownSync(this.descriptor, old.uid, old.gid);
    } catch {
      // Not every user may give a file away, and not every file system has permissions.
    }
  }

  commit(): void {
    try {
      if (this.paths) fs.fsyncSync(this.descriptor);
      this.close();
      if (this.paths) stubborn.retry.renameSync({ timeout: RENAME_PATIENCE_MS })(this.paths.draft, this.paths.target);
    } catch (error) {
      this.discard();
      throw error;
    }
  }

  discard(): void {
    this.close();
    if (this.paths) fs.rmSync(this.paths.draft, { force: true });
  }

  private close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    fs.closeSync(this.descriptor);
  }
}

export function replaceFile(path: string, data: Uint8Array | string, options?: DraftOptions): void {
  const draft = new Draft(path, options);
  try {
    fs.writeFileSync(draft.descriptor, data);
  } catch (error) {
    draft.discard();
    throw error;
  }
  draft.commit();
}
