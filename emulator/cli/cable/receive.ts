import { existsSync } from "node:fs";
import { InputError } from "../../common/input-error.js";
import { count, exportText, printable } from "../../files/index.js";
import { onDisk, writeFile } from "../../node/disk.js";
import { Draft } from "../../node/draft.js";
import { receiveText } from "../../node/ports/transfer.js";
import type { Command } from "../command.js";
import { EXIT, tell } from "../output.js";
import { CABLE_OPTIONS, type CableFlags, comName, withCable } from "./options.js";

interface ReceiveFlags extends CableFlags {
  text?: boolean;
  force?: boolean;
}

/** A file that is not whole goes beside its target, so that it replaces nothing. */
function partialPath(path: string): string {
  let partial = `${path}.part`;
  for (let number = 2; existsSync(partial); number++) partial = `${path}.part${number}`;
  return partial;
}

async function receive(path: string, flags: ReceiveFlags): Promise<void> {
  if (existsSync(path) && !flags.force) throw new InputError(`${path} exists already; --force replaces it`);
  // A fault has to show now, and not once the file has crossed.
  onDisk(path, () => new Draft(path).discard());
  const interruption = new AbortController();
  process.once("SIGINT", () => interruption.abort());

  const { bytes, fault } = await withCable(flags, (device) => {
    const port = comName(flags);
    console.log(`On the Model 100, load the program in BASIC and type:\n  SAVE "${port}"`);
    console.log(`For a document, open it in TEXT, press F3 (Save) and type:\n  ${port}`);
    return receiveText(device, flags.timeout * 1000, interruption.signal);
  });
  if (fault) process.exitCode = EXIT.FAILED;
  if (fault && bytes.length === 0) return tell(`${fault}; nothing was received`);
  const target = fault ? partialPath(path) : path;
  writeFile(target, flags.text ? Buffer.from(exportText({ name: "", type: "DO", bytes })) : bytes);
  if (fault) tell(`${fault}; the ${count(bytes.length, "byte")} so far went to ${target}`);
  else console.log(`Received ${count(bytes.length, "byte")} into ${printable(target)}.`);
}

export function addReceiveCommand(program: Command): void {
  program
    .command("receive")
    .description("receive a program or document from a real Model 100 over a serial cable")
    .argument("<file>", "where to write it")
    .addOptions(CABLE_OPTIONS)
    .option("--text", "write UTF-8 with LF line ends, not the machine's own bytes")
    .option("-f, --force", "replace the file if it exists")
    .examples(["m100 receive GAME.BA --device /dev/ttyUSB0", "say what to type there, then listen"])
    .action(receive);
}
