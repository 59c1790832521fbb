/** Carries out a line that the user has typed, or that a file holds. */
import { InputError } from "../common/input-error.js";
import type { Task } from "../machine/tasks.js";
import type { Command } from "./command.js";
import { LOOK_COMMANDS } from "./look-commands.js";
import { RUN_COMMANDS } from "./run-commands.js";
import type { DebugSession } from "./session.js";

export const LONGEST_COMMAND = 1000;

const HELP_NOTES = [
  "PLACE: a line (20, main.asm:12), a label (loop, @top) or an address (0F000h, *61440).",
  'TEST: as in a==5 && [hl]!=0 for machine code, or I>5 AND A$="Y" for BASIC.',
];

export const COMMANDS: readonly Command[] = [
  ...RUN_COMMANDS,
  ...LOOK_COMMANDS,
  {
    names: ["help", "h", "?"],
    usage: "[COMMAND]",
    summary: "list the commands",
    perform: (_, name) => [...(name === "" ? COMMANDS : [commandNamed(name)]).map(helpRow), ...HELP_NOTES],
  },
  {
    names: ["quit", "q"],
    summary: "leave the debugger",
    perform({ wishes }) {
      wishes.quit = true;
    },
  },
];

function helpRow({ names: [name, short = ""], usage = "", summary }: Command): string {
  return `${short.padEnd(4)}${`${name} ${usage}`.padEnd(26)}${summary}`;
}

function commandNamed(name: string): Command {
  const command = COMMANDS.find(({ names }) => names.includes(name.toLowerCase()));
  if (!command) throw new InputError(`there is no command ${name}: help lists them`);
  return command;
}

export function isBlank(line: string): boolean {
  return /^\s*(?:[#;]|$)/.test(line);
}

/** Prints through the session. Throws an `InputError` for a command that is wrong, and for a failed `assert`. */
export function* perform(session: DebugSession, line: string): Task<void> {
  if (isBlank(line)) return;
  if (line.length > LONGEST_COMMAND) throw new InputError(`a command may have at most ${LONGEST_COMMAND} characters`);
  const [name, ...rest] = line.trim().split(/\s/);
  const operands = rest.join(" ").trim();
  const command = commandNamed(name);
  if (command.usage === undefined && operands !== "")
    throw new InputError(`${command.names[0]} takes nothing after it`);
  if (/^[^[]/.test(command.usage ?? "") && operands === "")
    throw new InputError(`say: ${command.names[0]} ${command.usage}`);
  const result = command.perform(session, operands) ?? [];
  if ("next" in result) yield* result;
  else for (const row of result) session.print(row);
}
