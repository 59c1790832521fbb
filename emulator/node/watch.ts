import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** Polling sees a save however an editor makes it, in place or by renaming, and on any file system. */
const POLL_MS = 200;

function stampOf(path: string): string {
  try {
    const { mtimeMs, size, ino } = statSync(path);
    return `${mtimeMs} ${size} ${ino}`;
  } catch {
    return "missing";
  }
}

/** Files and folders, each as it was when it was added. */
export class Watch {
  private readonly stamps = new Map<string, string>();

  add(paths: Iterable<string | undefined>): this {
    for (const path of paths) if (path !== undefined && !this.stamps.has(path)) this.stamps.set(path, stampOf(path));
    return this;
  }

  /** Resolves once one of them has changed and the writing has stopped. It keeps the process alive only if `ref`. */
  async changed({ ref }: { ref: boolean }): Promise<void> {
    const paths = [...this.stamps.keys()];
    const before = [...this.stamps.values()].join();
    for (let last = before; ; ) {
      await sleep(POLL_MS, undefined, { ref });
      const now = paths.map(stampOf).join();
      if (now !== before && now === last) return;
      last = now;
    }
  }
}
