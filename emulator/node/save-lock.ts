/**
 * Keeps a saved machine to one process. Each writes a claim with its process id in the name and then looks for rivals,
 * so two can never both win. Unlike a lock that expires, a claim is void the moment its process is killed, and
 * holds while the host sleeps.
 */
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { uptime } from "node:os";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../common/input-error.js";
import { errorCode } from "./system-errors.js";

/** A command is soon done, so it is worth waiting for. A terminal is not. */
export type Holder = "command" | "terminal";

const PATIENCE_MS = 30_000;
const RETRY_MS = 80;

function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

/** The holder that a claim names, unless it is gone. Process ids start over when the host does. */
function liveHolder(claim: string, pid: number): string | undefined {
  try {
    if (isAlive(pid) && statSync(claim).mtimeMs > Date.now() - uptime() * 1000) return readFileSync(claim, "utf8");
    rmSync(claim, { force: true });
  } catch (error) {
    if (errorCode(error) !== "ENOENT") throw error;
  }
  return undefined;
}

function findRivals(path: string): { pid: number; holder: string }[] {
  return readdirSync(dirname(path)).flatMap((name) => {
    const [, locked, digits] = /^(.*)\.(\d+)\.lock$/.exec(name) ?? [];
    const pid = Number(digits);
    if (locked !== basename(path) || pid === process.pid) return [];
    const holder = liveHolder(join(dirname(path), name), pid);
    return holder === undefined ? [] : [{ pid, holder }];
  });
}

/** Returns the function that gives the lock up. */
export async function lockSave(path: string, holder: Holder): Promise<() => void> {
  const claim = `${path}.${process.pid}.lock`;
  const release = (): void => rmSync(claim, { force: true });
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(Math.random() * RETRY_MS)) {
    writeFileSync(claim, "");
    const rivals = findRivals(path);
    if (rivals.length === 0) {
      writeFileSync(claim, holder);
      return release;
    }
    release();
    const lasting = Date.now() > deadline ? rivals[0] : rivals.find((rival) => rival.holder === "terminal");
    if (lasting) {
      const advice = "Quit that first, add files from within it (Ctrl-] a), or start another machine with --fresh.";
      throw new InputError(`the saved machine is in use by another m100 (process ${lasting.pid}). ${advice}`);
    }
  }
}
