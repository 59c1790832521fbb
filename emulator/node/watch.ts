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

/** What is to count as the state of a path. */
type Look = (path: string) => string;

/** Files and folders, each as it was when it was first added. */
export class Watch {
  private readonly watched = new Map<string, { look: Look; stamp: string }>();

  add(paths: Iterable<string | undefined>, look: Look = stampOf): this {
    for (const path of paths) {
      if (path !== undefined && !this.watched.has(path)) this.watched.set(path, { look, stamp: look(path) });
    }
    return this;
  }

  hasChanged(path: string): boolean {
    const then = this.watched.get(path);
    return then !== undefined && then.look(path) !== then.stamp;
  }

  /** Resolves once one of them has changed and the writing has stopped. It keeps the process alive only if `ref`. */
  async changed({ ref }: { ref: boolean }): Promise<void> {
    const watched = [...this.watched];
    const before = watched.map(([, { stamp }]) => stamp).join();
    for (let last = before; ; ) {
      await sleep(POLL_MS, undefined, { ref });
      const now = watched.map(([path, { look }]) => look(path)).join();
      if (now !== before && now === last) return;
      last = now;
    }
  }
}
