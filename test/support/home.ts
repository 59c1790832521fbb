/** Scratch folders for the saved machine, and the command line run in this process. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { runCommand } from "../../emulator/cli/program.js";

/** An empty folder that is `M100_HOME` until the test ends. */
export function scratchHome(): string {
  const home = mkdtempSync(join(tmpdir(), "m100-"));
  vi.stubEnv("M100_HOME", home);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true, force: true });
  });
  return home;
}

export async function m100(...args: string[]) {
  const [out, err]: Buffer[][] = [[], []];
  const spies = [
    vi.spyOn(process.stdout, "write").mockImplementation((data) => out.push(Buffer.from(data)) > 0),
    vi.spyOn(process.stderr, "write").mockImplementation((data) => err.push(Buffer.from(data)) > 0),
    vi.spyOn(console, "log").mockImplementation((line) => void out.push(Buffer.from(`${line}\n`))),
  ];
  try {
    await runCommand(args);
    const bytes = Buffer.concat(out);
    return { status: process.exitCode ?? 0, bytes, stdout: bytes.toString(), stderr: Buffer.concat(err).toString() };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}
