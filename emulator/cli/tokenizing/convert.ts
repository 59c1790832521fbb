import { Argument, Option } from "commander";
import { sourceFiles } from "../../../basic/source/source.js";
import { InputError } from "../../common/input-error.js";
import type { Encoding, Imported, Note } from "../../files/index.js";
import { readHostFile, STANDARD_STREAM } from "../../node/host-files.js";
import { ENCODING_OPTION, writeOutput } from "../options/file-options.js";
import { EXIT, tell } from "../output.js";
import { refuseOverwriting } from "../overwriting.js";

export interface ConvertFlags {
  output?: string;
  map?: string;
  strict?: boolean;
  encoding?: Encoding;
}

export const PROGRAM_ARGUMENT = new Argument("[file]", "a program in any form; standard input if left out");

export const CONVERT_OPTIONS: readonly Option[] = [
  new Option("-o, --output <file>", "where to write it, in place of standard output"),
  new Option("--strict", "fail, writing nothing, if a line is skipped, joined, repeated or out of order"),
  ENCODING_OPTION,
];

export interface Conversion {
  data: Uint8Array | string;
  notes?: Note[];
  /** The text for the file of `--map`. */
  map?: string;
}

export function convertProgram(
  path: string | undefined,
  flags: ConvertFlags,
  convert: (program: Imported) => Conversion,
): void {
  if (path === undefined && process.stdin.isTTY) throw new InputError("name a file, or pipe a program in");
  const program = readHostFile(path ?? STANDARD_STREAM, { as: "A.BA", role: "program", encoding: flags.encoding });
  refuseOverwriting([path, ...sourceFiles(program.source)], [flags.output, flags.map]);
  const { data, map, notes: moreNotes = [] } = convert(program);
  const notes = [...program.notes, ...moreNotes];
  tell(...notes);
  if (flags.strict && notes.some((note) => note.irregular)) {
    tell("nothing was written, because of --strict");
    process.exitCode = EXIT.FAILED;
    return;
  }
  writeOutput(flags.output ?? STANDARD_STREAM, data);
  if (flags.map !== undefined && map !== undefined) writeOutput(flags.map, map);
}
