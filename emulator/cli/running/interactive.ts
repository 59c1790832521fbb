import { InputError } from "../../common/input-error.js";
import { Machine } from "../../machine/machine.js";
import { Watch } from "../../node/watch.js";
import { keysToStart } from "../../runtime/program-run.js";
import { tellNotes } from "../file-options.js";
import { machineOptions } from "../machine-options.js";
import { Recording, sourcesOf } from "../record.js";
import { readProgramFiles } from "../source-program.js";
import { showInTerminal } from "../terminal.js";
import { exportChanges } from "./export.js";
import { type RunFlags, stock } from "./setup.js";

/** Goes on for as long as the process does. While the files cannot be read, the old program runs on. */
async function reloadOnChange(
  machine: Machine,
  paths: readonly string[],
  flags: RunFlags,
  report: (text: string) => void,
): Promise<never> {
  for (;;) {
    await new Watch().add(paths).changed({ ref: false });
    try {
      const imports = readProgramFiles(paths, flags);
      const { clock } = machine;
      machine.coldStart();
      for (const note of stock(machine, imports)) report(note.text);
      machine.setClock({ ...clock, ...flags.clock });
      machine.typist.type(keysToStart(imports[0].file));
      report(`reloaded ${paths[0]}`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report(error.message);
    }
  }
}

export async function runInTerminal(paths: readonly string[], flags: RunFlags): Promise<void> {
  const options = machineOptions(flags);
  const imports = readProgramFiles(paths, flags);
  const recording =
    flags.record === undefined ? undefined : new Recording(flags.record, options, sourcesOf(paths, imports));
  const machine = recording?.machine ?? new Machine(options);
  if (!recording) tellNotes(stock(machine, imports));
  await showInTerminal(machine, flags, (report) => {
    if (flags.clock) machine.setClock({ ...machine.clock, ...flags.clock });
    recording?.start();
    machine.typist.type(keysToStart(imports[0].file));
    if (flags.watch) void reloadOnChange(machine, paths, flags, report);
  });
  recording?.finish();
  const files = imports.map(({ file }) => file);
  if (flags.out !== undefined) exportChanges(machine, files, flags.out, paths);
}
