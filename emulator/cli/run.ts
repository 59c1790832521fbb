import { type Command, InvalidArgumentError, Option } from "commander";
import { secondsToTStates, T_STATES_PER_SECOND } from "../board/scheduler.js";
import { putFiles, type RamFile, readable } from "../host/files/index.js";
import { InputError } from "../host/input-error.js";
import { type Chord, parseKeys } from "../host/keys.js";
import { Machine } from "../host/machine.js";
import {
  ErrorWatch,
  keysToStart,
  runToStop,
  type StopLimits,
  type StopReason,
  startProgram,
} from "../host/program-run.js";
import { watchRomCalls } from "../host/rom-calls.js";
import { trimRow } from "../host/screen.js";
import { type Task, typeKeys } from "../host/tasks.js";
import { readHostFiles } from "../node/host-files.js";
import { DEFAULT_PNG_SCALE, writePng } from "../node/png.js";
import { completePaced } from "../node/real-time.js";
import { freeRom } from "../node/rom.js";
import { parseDuration } from "../script/directives.js";
import { ScriptError } from "../script/parse.js";
import { formatFailure } from "../script/report.js";
import { Session } from "../script/session.js";
import type { Step } from "../script/steps.js";
import { addImportOptions, type ImportFlags, tellNotes } from "./file-options.js";
import { addMachineOptions, type MachineFlags, machineOptions } from "./machine-options.js";
import { EXIT, examples, tell } from "./output.js";
import { addPortOptions, attachPorts, type PortFlags } from "./port-options.js";
import { readScript, scriptHost } from "./script-files.js";
import { showInTerminal } from "./terminal.js";

const LARGEST_PNG_SCALE = 16;

interface RunFlags extends MachineFlags, ImportFlags, PortFlags {
  keys?: string;
  script?: string;
  png?: string;
  pngScale: number;
  /** In T-states. */
  timeout: number;
  still: number;
}

/** What is done to the program once it runs. */
type Input = { keys: Chord[] } | { script: string; steps: Step[] };

interface Ending {
  message: string;
  failed?: boolean;
}

const inSeconds = (tStates: number): string => `${Number((tStates / T_STATES_PER_SECOND).toFixed(3))} s`;

function parseTime(text: string): number {
  try {
    return parseDuration(/s$/.test(text) ? text : `${text}s`);
  } catch {
    throw new InvalidArgumentError("Give seconds up to a million, such as 60 or 0.5.");
  }
}

function parseScale(text: string): number {
  if (/^[1-9]\d?$/.test(text) && Number(text) <= LARGEST_PNG_SCALE) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${LARGEST_PNG_SCALE}.`);
}

function readInput({ keys = "", script }: RunFlags): Input {
  if (script === undefined) return { keys: parseKeys(keys) };
  const [test, another] = readScript(script);
  if (another) throw new ScriptError(script, another.line, "run takes a script of one test; for more, use m100 test");
  return { script, steps: test.steps };
}

function describeStop(reason: StopReason, { stillTime, timeout }: StopLimits): string {
  return {
    prompt: "the program has ended: BASIC is back at its prompt",
    menu: "the program has ended: the machine is back at the menu",
    off: "the machine has turned itself off",
    still: `the program seems to be waiting: the screen has not changed for ${inSeconds(stillTime)}`,
    timeout: `the program is still running at the timeout, ${inSeconds(timeout)}`,
  }[reason];
}

function* play(machine: Machine, program: RamFile, input: Input, limits: StopLimits): Task<Ending> {
  if ("keys" in input) {
    yield* startProgram(machine, program);
    if (!(yield* typeKeys(machine, input.keys, limits.timeout))) {
      return { message: `${describeStop("timeout", limits)}, and has not read all the keys` };
    }
  } else {
    // Made first, so that it hears what the program prints and sends from its very start.
    const session = new Session(machine, scriptHost(input.script, tell));
    yield* startProgram(machine, program);
    const failure = yield* session.perform(input.steps);
    if (failure?.isMistake) throw new ScriptError(input.script, failure.line, failure.reason);
    if (failure) return { message: formatFailure(input.script, failure), failed: true };
  }
  return { message: describeStop(yield* runToStop(machine, limits), limits) };
}

async function runHeadless(machine: Machine, program: RamFile, input: Input, flags: RunFlags): Promise<void> {
  const ports = await attachPorts(machine, flags, tell);
  const errors = new ErrorWatch(machine);
  watchRomCalls(machine, freeRom(), tell);
  const limits = { stillTime: flags.still, timeout: flags.timeout, activeAt: () => ports.activeAt };
  const task = play(machine, program, input, limits);
  const ending = await completePaced(machine, task, () => ports.needsRealTime).finally(ports.close);

  console.log(machine.screenRows().map(trimRow).map(readable).join("\n"));
  if (errors.message) tell(`the program stopped with a BASIC error: ${errors.message}`);
  if (ending.failed || !errors.message) tell(ending.message);
  if (ending.failed || errors.message) process.exitCode = EXIT.FAILED;
  if (ports.hasFailed) process.exitCode = EXIT.BAD_INPUT;
  if (flags.png !== undefined) writePng(flags.png, machine.lcd, flags.pngScale);
}

async function run(path: string, data: string[], flags: RunFlags): Promise<void> {
  const options = machineOptions(flags);
  const input = readInput(flags);
  const imports = readHostFiles([path, ...data], { role: "program", as: flags.as, encoding: flags.encoding });
  const files = imports.map(({ file }) => file);
  if (files[0].type === "DO") throw new InputError(`${path} is to go in as a document, and only a program can be run`);
  const machine = new Machine(options);
  tellNotes([...imports.flatMap(({ notes }) => notes), ...putFiles(machine, files)]);

  const wantsHeadless = [flags.keys, flags.script, flags.png].some((flag) => flag !== undefined);
  if (wantsHeadless || !process.stdin.isTTY || !process.stdout.isTTY)
    return runHeadless(machine, files[0], input, flags);
  machine.typist.type(keysToStart(files[0]));
  return showInTerminal(machine, flags);
}

export function addRunCommand(program: Command): void {
  const time = (flags: string, description: string, seconds: number): Option =>
    new Option(flags, description).argParser(parseTime).default(secondsToTStates(seconds), `${seconds}`);
  const command = program
    .command("run")
    .summary("run one program on a cold machine, in the terminal or headless")
    .description(
      "Run one program on a cold machine that holds only the files named. With --keys, --script or --png, or " +
        "without a terminal, it runs headless and prints the screen once the program has ended or waits.",
    )
    .argument("<program>", "a BASIC or machine-code program, or the name of a bundled game")
    .argument("[data...]", "files that it needs")
    .addOption(
      new Option("--keys <text>", "keys to type once it runs, with {ENTER}, {F1} and so on").conflicts("script"),
    )
    .option("--script <file>", "a keystroke script whose steps start once it runs")
    .option("--png <file>", "write a picture of the LCD at the end")
    .option("--png-scale <n>", "the size of an LCD pixel in that picture", parseScale, DEFAULT_PNG_SCALE)
    .addOption(time("--timeout <seconds>", "emulated time to go on for after the last key", 60))
    .addOption(time("--still <seconds>", "stop once the LCD has not changed for this long", 2));
  addPortOptions(addMachineOptions(addImportOptions(command)))
    .addHelpText(
      "after",
      examples(
        ["m100 run MSTMND.BA", "play a bundled game"],
        ["m100 run MSTMND.BA --keys bnnbbbb --png game.png", "type some keys, then print and picture the screen"],
        ['m100 run REPORT.BA SALES.DO --keys "1984{ENTER}" --printer report.txt', "run on a data file, and print"],
      ),
    )
    .action(run);
}
