import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import xterm from "@xterm/headless";
import { expect, onTestFinished, vi } from "vitest";

export const MAIN = fileURLToPath(new URL("../../emulator/cli/main.ts", import.meta.url));
const PRETEND_TTY = new URL("./pretend-tty.js", import.meta.url).href;
export const PATIENCE = { timeout: 40_000, interval: 50 };

/** The whole command in a process of its own, shown on a terminal emulator. */
export function start(...args: string[]) {
  // With no PATH, no player of sound is found.
  const env = { ...process.env, PATH: "" };
  const child = fork(MAIN, args, { execArgv: ["--import", "tsx", "--import", PRETEND_TTY], env, silent: true });
  const terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const seen = { raw: false, bells: 0 };
  let output = "";
  const closed = once(child, "close");
  onTestFinished(() => void child.kill("SIGKILL"));
  child.stdout?.on("data", (data) => {
    output += data;
    terminal.write(data);
  });
  child.on("message", (message) => Object.assign(seen, message));
  terminal.onBell(() => seen.bells++);
  const text = () =>
    Array.from({ length: terminal.rows }, (_, y) => terminal.buffer.active.getLine(y)?.translateToString()).join("\n");
  return {
    child,
    seen,
    output: () => output,
    type: (keys: string) => child.stdin?.write(keys),
    shows: (wanted: RegExp) => vi.waitFor(() => expect(text()).toMatch(wanted), PATIENCE),
    resize(columns: number, rows: number) {
      terminal.resize(columns, rows);
      child.send({ columns, rows });
    },
    async ending() {
      const [status] = await closed;
      await new Promise<void>((resolve) => terminal.write("", resolve));
      return { status, raw: seen.raw, buffer: terminal.buffer.active.type, paste: terminal.modes.bracketedPasteMode };
    },
  };
}

export const AS_FOUND = { raw: false, buffer: "normal", paste: false };
