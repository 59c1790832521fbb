import { closeSync, fstatSync, ftruncateSync, openSync, writeSync } from "node:fs";
import { onDisk } from "../disk.js";
import { Draft } from "../draft.js";
import { causeOf } from "../system-errors.js";
import type { Tell } from "./port.js";

/** An open file, and the two ways to be done with it. */
type Target = Pick<Draft, "descriptor" | "commit" | "discard">;

/** A file that a running machine writes to. A write that fails is reported once, and the machine goes on. */
export class OutputFile {
  hasFailed = false;
  private target: Target | undefined;
  /** What a failure cuts the file back to. */
  private wholeSize: number | undefined;

  /** A file that is replaced keeps its old contents until `close`. The others are written in place. */
  constructor(
    private readonly path: string,
    mode: "replace" | "append" | "update",
    private readonly tell: Tell,
  ) {
    this.target = onDisk(path, () =>
      mode === "replace" ? new Draft(path) : this.open(mode === "append" ? "a" : "r+"),
    );
  }

  write(bytes: Uint8Array, position?: number): void {
    this.attempt(({ descriptor }) => {
      for (let done = 0; done < bytes.length; ) {
        const at = position === undefined ? null : position + done;
        done += writeSync(descriptor, bytes, done, bytes.length - done, at);
      }
    });
  }

  /** What has been written so far makes sense without what follows. */
  markWhole(): void {
    this.attempt(({ descriptor }) => {
      const stats = fstatSync(descriptor);
      if (stats.isFile()) this.wholeSize = stats.size;
    });
  }

  fail(cause: string): void {
    const { target } = this;
    if (!target) return;
    this.target = undefined;
    this.hasFailed = true;
    this.tell(`${this.path}: ${cause}; nothing more is written to it`);
    try {
      target.discard();
    } catch {
      // The disk may be gone, which the user has just been told.
    }
  }

  close(): void {
    this.attempt((target) => target.commit());
    this.target = undefined;
  }

  private open(flags: string): Target {
    const descriptor = openSync(this.path, flags);
    const commit = (): void => closeSync(descriptor);
    const discard = (): void => {
      if (this.wholeSize !== undefined) ftruncateSync(descriptor, this.wholeSize);
      closeSync(descriptor);
    };
    return { descriptor, commit, discard };
  }

  private attempt(operation: (target: Target) => void): void {
    try {
      if (this.target) operation(this.target);
    } catch (error) {
      this.fail(causeOf(error));
    }
  }
}
