/** Runs `m100 debug`, on the screen or in a batch. */

import { createInterface } from "node:readline";
import { InputError } from "../../common/input-error.js";
import { FailedAssertion } from "../../debug/command.js";
import { isBlank, perform } from "../../debug/commands.js";
import { DebugSession } from "../../debug/session.js";
import { printable } from "../../files/index.js";
import { Machine } from "../../machine/machine.js";
import { watchRomCalls } from "../../machine/rom-calls.js";
import { withAdvice } from "../../node/advice.js";
import { completePaced } from "../../node/real-time.js";
import { freeRom } from "../../node/rom.js";
import { readText } from "../inputs/assembly.js";
import { type MachineFlags, machineOptions } from "../options/machine-options.js";
import { attachPorts, type PortFlags, refuseOverwritingByPorts } from "../options/port-options.js";
import { EXIT, tell } from "../output.js";
import { readTarget, type TargetFlags } from "./target.js";

export interface DebugFlags extends TargetFlags, MachineFlags, PortFlags {
  commands?: string;
  execute?: string[];
  batch?: boolean;
  /** In T-states. */
  timeout: number;
}

interface GivenCommand {
  readonly text: string;
  /** For a message. */
  readonly source: string;
}

function givenCommands({ commands: path, execute = [] }: DebugFlags): GivenCommand[] {
  const lines = path === undefined ? [] : readText(path).split(/\r\n?|\n/);
  return [
    ...lines.map((text, index) => ({ text, source: `${path}:${index + 1}` })),
    ...execute.map((text) => ({ text, source: "-e" })),
  ].filter(({ text }) => !isBlank(text));
}

async function* typedCommands(): AsyncGenerator<GivenCommand> {
  let line = 0;
  try {
    for await (const text of createInterface({ input: process.stdin })) {
      line++;
      if (!isBlank(text)) yield { text, source: `stdin:${line}` };
    }
  } finally {
    process.stdin.destroy();
  }
}

async function runBatch(session: DebugSession, flags: DebugFlags): Promise<number> {
  const commands = (flags.commands ?? flags.execute) === undefined ? typedCommands() : givenCommands(flags);
  session.limit = session.machine.tStates(flags.timeout);
  session.print = (text) => process.stdout.write(`${printable(text)}\n`);
  session.start();
  for await (const { text, source } of commands) {
    session.print(`> ${text.trim()}`);
    try {
      await completePaced(session.machine, perform(session, text));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      tell(`${source}: ${error.message}`);
      return error instanceof FailedAssertion ? EXIT.FAILED : EXIT.BAD_INPUT;
    }
    if (session.wishes.quit) break;
  }
  return EXIT.DONE;
}

async function runOnScreen(session: DebugSession, flags: DebugFlags): Promise<number> {
  const [{ DebugController }, { TerminalWindow }] = await Promise.all([
    import("../../terminal/debugger/controller.js"),
    import("../../terminal/window.js"),
  ]);
  const commands = givenCommands(flags).map(({ text }) => text);
  const window = new TerminalWindow();
  const controller = new DebugController(session, window);
  controller.play(commands, session.machine.tStates(flags.timeout));
  return window.show(controller);
}

export async function debug(paths: readonly string[], flags: DebugFlags): Promise<void> {
  refuseOverwritingByPorts(flags, [...paths, ...(flags.symbols ?? []), flags.commands]);
  const machine = new Machine({ ...machineOptions(flags), translate: false });
  const session = new DebugSession(machine, () => readTarget(paths, flags, machine));
  watchRomCalls(machine, freeRom(), (warning) => session.requestStop(withAdvice(warning), "code"));
  const ports = await attachPorts(machine, flags, (text) => session.print(text));
  const run = flags.batch || !process.stdin.isTTY || !process.stdout.isTTY ? runBatch : runOnScreen;
  session.print = tell;
  const status = await run(session, flags).finally(() => {
    session.print = tell;
    ports.close();
  });
  process.exitCode = status === EXIT.DONE && ports.hasFailed ? EXIT.BAD_INPUT : status;
}
