import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const HELPER = fileURLToPath(new URL("pty.py", import.meta.url));

/** Pseudo-terminals need a Unix with Python. */
export const HAS_PTY: boolean = spawnSync("python3", ["-c", "import termios"]).status === 0;

export interface Cable {
  ends: string[];
  unplug(): void;
}

/** Two serial devices, joined to each other. */
export async function nullModemCable(): Promise<Cable> {
  const helper = spawn("python3", [HELPER, "cable"]);
  const [line] = await once(helper.stdout, "data");
  return { ends: `${line}`.trim().split(" "), unplug: () => helper.stdin.end() };
}

/** Runs a command in a terminal of 130 x 30. Write keys to `stdin`, and end that to end the command. */
export function spawnInTerminal(command: readonly string[], env: NodeJS.ProcessEnv): ChildProcessWithoutNullStreams {
  return spawn("python3", [HELPER, "run", "130", "30", ...command], {
    env: { ...process.env, TERM: "xterm-256color", ...env },
  });
}
