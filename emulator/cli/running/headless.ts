import { formatSeconds } from "../../common/input-error.js";
import { GIF_IS_FULL, GifRecorder } from "../../devices/gif-recorder.js";
import { type Imported, readable } from "../../files/index.js";
import { keyboardOf } from "../../input/keyboard.js";
import { type Chord, parseKeys } from "../../input/keys.js";
import { Machine } from "../../machine/machine.js";
import { watchRomCalls } from "../../machine/rom-calls.js";
import { trimRow } from "../../machine/screen.js";
import { describeStatus } from "../../machine/status.js";
import type { Task } from "../../machine/tasks.js";
import { writeFile } from "../../node/disk.js";
import { lcdToPng } from "../../node/png.js";
import { completePaced } from "../../node/real-time.js";
import { freeRom } from "../../node/rom.js";
import type { Watch } from "../../node/watch.js";
import { runToStop, type StopLimits, type StopReason, startProgram, watchForError } from "../../runtime/program-run.js";
import { ScriptError } from "../../script/parse.js";
import { formatFailure } from "../../script/report.js";
import { ScriptRun } from "../../script/script-run.js";
import type { Step } from "../../script/steps.js";
import { withIncludes } from "../inputs/includes.js";
import { inputsOf, readScript, scriptHost } from "../inputs/script-files.js";
import { readProgramFiles } from "../inputs/source-program.js";
import { machineOptions } from "../options/machine-options.js";
import { attachPorts } from "../options/port-options.js";
import { EXIT, tell } from "../output.js";
import { exportChanges } from "./export.js";
import { type RunFlags, stock } from "./setup.js";

/** What is done to the program once it runs. */
type Input = { keys: Chord[] } | { script: string; steps: Step[] };

interface Ending {
  message: string;
  failed?: boolean;
}

function readInput({ keys = "", script }: RunFlags, { model }: Machine, watch: Watch): Input {
  if (script === undefined) return { keys: parseKeys(keys, model) };
  const [test, another] = readScript(script, model, (path) => watch.add([path]));
  if (another) throw new ScriptError(script, another, "run takes a script of one test; for more, use m100 test");
  watch.add(inputsOf(script, [test]));
  return { script, steps: test.steps };
}

function describeStop(reason: StopReason, { status }: Machine, { still, timeout }: StopLimits): string {
  return {
    rest: describeStatus(status),
    waiting: `the program seems to be waiting: the screen has not changed for ${formatSeconds(still)}`,
    timeout: `the program is still running at the timeout, ${formatSeconds(timeout)}`,
  }[reason];
}

function* play(machine: Machine, imports: readonly Imported[], input: Input, limits: StopLimits): Task<Ending> {
  const program = imports[0].file;
  if ("keys" in input) {
    yield* startProgram(machine, program);
    if (!(yield* keyboardOf(machine).typeAll(input.keys, machine.tStates(limits.timeout)))) {
      return { message: `${describeStop("timeout", machine, limits)}, and has not read all the keys` };
    }
  } else {
    // Made first, so that it hears what the program prints and sends from its very start.
    const run = new ScriptRun(machine, scriptHost(input.script, tell), imports);
    yield* startProgram(machine, program);
    const failure = yield* run.perform(input.steps);
    if (failure?.isMistake) throw new ScriptError(input.script, failure, failure.reason);
    if (failure) return { message: formatFailure(input.script, failure), failed: true };
  }
  const reason = yield* runToStop(machine, limits);
  return { message: describeStop(reason, machine, limits), failed: machine.status.kind === "halted" };
}

export async function runHeadless(paths: readonly string[], flags: RunFlags, watch: Watch): Promise<void> {
  watch.add([...withIncludes(paths), flags.script, flags.rom, flags.optionRom]);
  const machine = new Machine(machineOptions(flags));
  const input = readInput(flags, machine, watch);
  const imports = readProgramFiles(paths, flags);
  const files = imports.map(({ file }) => file);
  tell(...stock(machine, imports));
  if (flags.clock) machine.setClock({ ...machine.clock, ...flags.clock() });

  const ports = await attachPorts(machine, flags, tell);
  const errors = watchForError(machine, imports);
  watchRomCalls(machine, freeRom(), tell);
  const gif =
    flags.gif === undefined ? undefined : { path: flags.gif, recorder: new GifRecorder(machine, flags.pngScale) };
  const task = play(machine, imports, input, flags);
  const ending = await completePaced(machine, task).finally(ports.close);

  console.log(machine.screenRows().map(trimRow).map(readable).join("\n"));
  if (errors.message) tell(`the program stopped with a BASIC error: ${errors.message}`);
  if (!errors.row.every((text) => ending.message.includes(text))) process.stderr.write(`${errors.row.join("\n")}\n`);
  if (ending.failed || !errors.message) tell(ending.message);
  if (ending.failed || errors.message) process.exitCode = EXIT.FAILED;
  if (ports.hasFailed) process.exitCode = EXIT.BAD_INPUT;
  if (flags.png !== undefined) writeFile(flags.png, lcdToPng(machine.lcd, flags.pngScale));
  if (gif) writeFile(gif.path, gif.recorder.finish());
  if (gif?.recorder.isFull) tell(GIF_IS_FULL);
  if (flags.out !== undefined) exportChanges(machine, files, flags.out, [...paths, flags.script]);
}
