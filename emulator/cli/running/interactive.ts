import type { Imported } from "../../files/index.js";
import { keysToStart } from "../../input/menu-keys.js";
import { Machine } from "../../machine/machine.js";
import { Watch } from "../../node/watch.js";
import { errorAtRow } from "../../runtime/program-rows.js";
import type { Runtime } from "../../runtime/runtime.js";
import { withIncludes } from "../inputs/includes.js";
import { readProgramFiles } from "../inputs/source-program.js";
import { machineOptions } from "../options/machine-options.js";
import { tell } from "../output.js";
import { showInTerminal } from "../terminal/command.js";
import { Recording, sourcesOf } from "../terminal/record.js";
import { exportChanges } from "./export.js";
import { type RunFlags, stock } from "./setup.js";

/** What was last read from the host. */
interface Running {
  imports: readonly Imported[];
  /** Made before the reading, so that no save is missed. */
  watch: Watch;
}

const watchOver = (paths: readonly string[]): Watch => new Watch().add(withIncludes(paths));

function tellErrorRows(runtime: Runtime, running: Running): void {
  const { machine } = runtime;
  let told = "";
  runtime.onFrame(() => {
    const { status } = machine;
    const message = status.kind === "stopped" ? status.message : "";
    if (message !== told) runtime.tell(...errorAtRow(machine, running.imports, message));
    told = message;
  });
}

/** Goes on for as long as the process does. While the files cannot be read, the old program runs on. */
async function reloadOnChange(
  runtime: Runtime,
  paths: readonly string[],
  flags: RunFlags,
  running: Running,
): Promise<never> {
  const { machine } = runtime;
  for (;;) {
    await running.watch.changed({ ref: false });
    running.watch = watchOver(paths);
    runtime.attempt(() => {
      const imports = readProgramFiles(paths, flags);
      runtime.replace(() => {
        machine.coldStart();
        runtime.tell(...stock(machine, imports), `reloaded ${paths[0]}`);
      });
      running.imports = imports;
      start(runtime, imports, flags);
    });
  }
}

function start({ machine, keyboard }: Runtime, [program]: readonly Imported[], flags: RunFlags): void {
  if (flags.clock) machine.setClock({ ...machine.clock, ...flags.clock() });
  keyboard.type(keysToStart(program.file, machine));
}

export async function runInTerminal(paths: readonly string[], flags: RunFlags): Promise<void> {
  const options = machineOptions(flags);
  const watch = watchOver(paths);
  const imports = readProgramFiles(paths, flags);
  const recording =
    flags.record === undefined
      ? undefined
      : new Recording(flags.record, options, sourcesOf(paths, imports), flags.disk);
  const machine = recording?.machine ?? new Machine(options);
  if (!recording) tell(...stock(machine, imports));
  await showInTerminal(machine, recording ? { ...flags, disk: undefined } : flags, (runtime) => {
    start(runtime, imports, flags);
    recording?.start();
    const running = { imports, watch };
    tellErrorRows(runtime, running);
    if (flags.watch) void reloadOnChange(runtime, paths, flags, running);
  });
  recording?.finish();
  const files = imports.map(({ file }) => file);
  if (flags.out !== undefined) exportChanges(machine, files, flags.out, paths);
}
