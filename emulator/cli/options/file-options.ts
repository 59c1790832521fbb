import { Option } from "commander";
import { InputError } from "../../common/input-error.js";
import { ENCODINGS, type Encoding } from "../../files/index.js";
import { writeFile } from "../../node/disk.js";
import { STANDARD_STREAM } from "../../node/host-files.js";

export interface ImportFlags {
  as?: string;
  encoding?: Encoding;
}

export const ENCODING_OPTION = new Option("--encoding <name>", "how text is encoded, where the guess is wrong").choices(
  ENCODINGS,
);

export const IMPORT_OPTIONS: readonly Option[] = [
  new Option("--as <NAME.EX>", "the name and type in the machine, or only NAME, or .EX"),
  ENCODING_OPTION,
];

/** Writes to a file, or to standard output for "-". Bytes are kept from a terminal, which would act on them. */
export function writeOutput(path: string, data: Uint8Array | string): void {
  if (path !== STANDARD_STREAM) writeFile(path, data);
  else if (typeof data === "string" || !process.stdout.isTTY) process.stdout.write(data);
  else throw new InputError("the machine's own bytes are not for a terminal: name a file with -o, or redirect them");
}
