import { renumber, toLabels } from "../../../basic/rewrite/renumber.js";
import { sourceFiles } from "../../../basic/source/source.js";
import { InputError } from "../../common/input-error.js";
import { rowText } from "../../files/formats/rows.js";
import type { Encoding } from "../../files/index.js";
import { STANDARD_STREAM } from "../../node/host-files.js";
import { readSource, tellDiagnostics } from "../inputs/basic-source.js";
import { writeOutput } from "../options/file-options.js";
import { EXIT, tell } from "../output.js";
import { refuseOverwriting } from "../overwriting.js";

export interface RenumberFlags {
  output?: string;
  start: number;
  step: number;
  labels?: boolean;
  encoding?: Encoding;
}

export function renumberFile(path: string, flags: RenumberFlags): void {
  const source = readSource(path, flags.encoding);
  if (flags.labels && !source.numbered) throw new InputError(`${path}: has no line numbers to turn into labels`);
  refuseOverwriting([path, ...sourceFiles(source)], [flags.output]);
  const rewrite = (): ReturnType<typeof renumber> =>
    flags.labels ? toLabels(source) : renumber(source, flags.start, flags.step);
  const result = tellDiagnostics(source.diagnostics) ? undefined : rewrite();
  if (result && !tellDiagnostics(result.diagnostics)) {
    writeOutput(flags.output ?? STANDARD_STREAM, result.rows.map((row) => `${rowText(row)}\n`).join(""));
  } else {
    tell("nothing was written");
    process.exitCode = EXIT.FAILED;
  }
}
