/** What the commands that take or give files have in common. */
import { type Command, Option } from "commander";
import { InputError } from "../../common/input-error.js";
import { ENCODINGS, type Encoding, type Note } from "../../files/index.js";
import { writeFile } from "../../node/disk.js";
import { STANDARD_STREAM } from "../../node/host-files.js";
import { tell } from "../output.js";

export interface ImportFlags {
  as?: string;
  encoding?: Encoding;
}

export function addEncodingOption(command: Command): Command {
  return command.addOption(
    new Option("--encoding <name>", "how text is encoded, where the guess is wrong").choices(ENCODINGS),
  );
}

export function addImportOptions(command: Command): Command {
  return addEncodingOption(command.option("--as <NAME.EX>", "the name and type in the machine, or only NAME, or .EX"));
}

export function tellNotes(notes: readonly Note[]): void {
  for (const note of notes) tell(note);
}

/** Writes to a file, or to standard output for "-". Bytes are kept from a terminal, which would act on them. */
export function writeOutput(path: string, data: Uint8Array | string): void {
  if (path !== STANDARD_STREAM) writeFile(path, data);
  else if (typeof data === "string" || !process.stdout.isTTY) process.stdout.write(data);
  else throw new InputError("the machine's own bytes are not for a terminal: name a file with -o, or redirect them");
}
