import { closeSync, openSync, writeSync } from "node:fs";
import { onDisk } from "../disk.js";
import { causeOf } from "../host-files.js";
import type { Tell } from "./port.js";

/** A file that a running machine writes to. A write that fails is reported once, and the machine goes on. */
export class OutputFile {
  hasFailed = false;
  private descriptor: number | undefined;

  constructor(
    private readonly path: string,
    flags: "a" | "w" | "r+",
    private readonly tell: Tell,
  ) {
    this.descriptor = onDisk(path, () => openSync(path, flags));
  }

  write(bytes: Uint8Array, position?: number): void {
    try {
      for (let done = 0; this.descriptor !== undefined && done < bytes.length; ) {
        const at = position === undefined ? null : position + done;
        done += writeSync(this.descriptor, bytes, done, bytes.length - done, at);
      }
    } catch (error) {
      this.fail(causeOf(error));
    }
  }

  fail(cause: string): void {
    if (!this.hasFailed) this.tell(`${this.path}: ${cause}; nothing more is written to it`);
    this.hasFailed = true;
    this.close();
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }
}
