import { readTarget } from "../../../emulator/cli/debugging/target.js";
import { perform } from "../../../emulator/debug/commands.js";
import { DebugSession } from "../../../emulator/debug/session.js";
import { Machine } from "../../../emulator/machine/machine.js";
import { complete } from "../../../emulator/machine/tasks.js";
import { freeRom } from "../../../emulator/node/rom.js";
import { folderWith } from "../../support/scratch.js";
import { secondsToTStates } from "../../support/time.js";

/** The first file is the program. In the files' text, ` \ ` starts a new line. It has not been started. */
export function sessionFor(files, { rom = freeRom().image, optionRom = undefined, symbols = [] } = {}) {
  const path = folderWith(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, text.replaceAll(" \\ ", "\n")])),
  );
  const paths = Object.keys(files)
    .slice(0, 1)
    .filter((name) => !symbols.includes(name))
    .map(path);
  const machine = new Machine({ rom, optionRom, translate: false });
  return { path, session: new DebugSession(machine, () => readTarget(paths, { symbols: symbols.map(path) }, machine)) };
}

/** `run` carries out commands, and returns what the last one printed, with runs of blanks made one. */
export function debugging(files, options = {}) {
  const { session, path } = sessionFor(files, options);
  let printed = [];
  session.limit = secondsToTStates(3);
  session.print = (text) => printed.push(text.replace(/ +/g, " ").trim());
  session.start();
  function run(...commands) {
    for (const command of commands) {
      printed = [];
      complete(perform(session, command));
    }
    return printed;
  }
  return { session, path, run, at: () => session.names.nameNear(session.pc) };
}
