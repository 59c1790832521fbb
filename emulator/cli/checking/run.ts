import { check } from "../../../basic/check/check.js";
import { InputError } from "../../common/input-error.js";
import { count, type Encoding } from "../../files/index.js";
import { modelNamed } from "../../machine/family.js";
import type { ModelId } from "../../machine/model.js";
import { freeRom } from "../../node/rom.js";
import { formatDiagnostic, readSource } from "../inputs/basic-source.js";
import { EXIT, tell } from "../output.js";
import { crossReference } from "./cross-reference.js";

export interface CheckFlags {
  strict?: boolean;
  xref?: boolean;
  encoding?: Encoding;
  model?: ModelId;
}

/** More than these are of no use: the file is in another language. */
const MOST_SHOWN = 500;

/** Gives the exit status. */
function checkFile(path: string, flags: CheckFlags): number {
  const checked = check(readSource(path, flags.encoding), { entryPoints: freeRom().entryPoints });
  const { diagnostics } = checked;
  process.stdout.write(diagnostics.slice(0, MOST_SHOWN).map(formatDiagnostic).join(""));
  if (diagnostics.length > MOST_SHOWN)
    tell(`${path}: left out ${count(diagnostics.length - MOST_SHOWN, "more message")}`);
  if (flags.xref) process.stdout.write(crossReference(checked));
  return diagnostics.some(({ severity }) => flags.strict || severity === "error") ? EXIT.FAILED : EXIT.DONE;
}

/** A file that cannot be read does not keep the others from being checked. */
export function checkFiles(paths: readonly string[], flags: CheckFlags): void {
  const model = modelNamed(flags.model);
  if (model?.dialect) throw new InputError(`the ${model.name}'s BASIC is another dialect, which cannot be checked`);
  const statuses = [...new Set(paths)].map((path) => {
    try {
      return checkFile(path, flags);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      tell(error.message);
      return EXIT.BAD_INPUT;
    }
  });
  process.exitCode = Math.max(...statuses);
}
