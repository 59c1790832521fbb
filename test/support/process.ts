import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, vi } from "vitest";
import { MAIN } from "./terminal.js";

export interface Started {
  child: ChildProcess;
  closed: Promise<unknown[]>;
  shows(text: string | RegExp): Promise<void>;
  output(): string;
}

/** Runs `m100` in a process of its own, which lasts until the test ends. */
export function start(args: readonly string[]): Started {
  const child = fork(MAIN, args, { execArgv: ["--import", "tsx"], silent: true });
  const closed = once(child, "close");
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding("utf8").on("data", (text) => (output += text));
  const shows: Started["shows"] = (text) =>
    vi.waitFor(() => expect(output).toMatch(text), { timeout: 40_000, interval: 50 });
  return { child, closed, shows, output: () => output };
}
