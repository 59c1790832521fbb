import { InputError } from "../common/input-error.js";
import type { Model } from "../machine/model.js";
import { MODEL_100 } from "../machine/models/model-100.js";
import { DIRECTIVES } from "./directives.js";
import type { Action, Test } from "./steps.js";

const LONGEST_QUOTE = 40;

/** A mistake in a script, which its message names by line. */
export class ScriptError extends InputError {
  constructor(script: string, line: number, cause: string) {
    super(`${script}, line ${line}: ${cause}`);
  }
}

export interface Statement {
  readonly line: number;
  readonly source: string;
  readonly block: string[];
  /** The number of each of the block's lines. */
  readonly blockLines: number[];
}

export function splitStatements(script: string, text: string): Statement[] {
  const statements: Statement[] = [];
  let open: Statement | undefined;
  for (const [index, source] of text
    .replace(/\p{Zs}/gu, " ")
    .split(/\r\n?|\n/)
    .entries()) {
    if (source.startsWith("|")) {
      if (!open) throw new ScriptError(script, index + 1, "a block must follow its directive, with no blank line");
      open.block.push(source.slice(1));
      open.blockLines.push(index + 1);
    } else if (source.trim() === "") {
      open = undefined;
    } else if (!source.trimStart().startsWith("#")) {
      open = { line: index + 1, source: source.trimStart(), block: [], blockLines: [] };
      statements.push(open);
    }
  }
  return statements;
}

function parseAction(name: string, text: string, block: readonly string[], model: Model): Action {
  const directive = DIRECTIVES.get(name);
  if (!directive) {
    const known = ["test", ...DIRECTIVES.keys()].sort().join(", ");
    throw new InputError(`unknown directive "${name.slice(0, LONGEST_QUOTE)}"; the directives are ${known}`);
  }
  if (block.length > 0 && !directive.takesBlock) throw new InputError(`${name} takes no block of | lines`);
  return directive.parse(text, block, model);
}

/** The tests of a script, of which there is at least one. `script` names it in a `ScriptError`. */
export function parseScript(script: string, text: string, model: Model = MODEL_100): Test[] {
  const tests: Test[] = [{ name: "", line: 1, steps: [] }];
  for (const { line, source, block } of splitStatements(script, text.replace(/^\ufeff/, ""))) {
    const [name] = source.split(/[ \t]/, 1);
    const rest = source.slice(name.length + 1);
    try {
      if (name !== "test")
        tests[tests.length - 1].steps.push({ line, source, action: parseAction(name, rest, block, model) });
      else if (block.length > 0) throw new InputError("test takes no block of | lines");
      else if (rest.trim() === "") throw new InputError("the test's name is missing");
      else tests.push({ name: rest.trim(), line, steps: [] });
    } catch (error) {
      throw error instanceof InputError ? new ScriptError(script, line, error.message) : error;
    }
  }
  return tests.length > 1 && tests[0].steps.length === 0 ? tests.slice(1) : tests;
}
