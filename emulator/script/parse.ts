import { InputError } from "../common/input-error.js";
import type { Model } from "../machine/model.js";
import { DIRECTIVES } from "./directives.js";
import type { Action, ScriptPlace, Step, Test } from "./steps.js";

const LONGEST_QUOTE = 40;
const MOST_INCLUDED = 50_000;
const SHAPING = ["test", "setup", "include"];

/** Reads the script that `include` names in the script `from`, or throws an `InputError`. */
export type ReadScript = (path: string, from: string) => { script: string; text: string };

export function placeName(script: string, { included = script, line }: ScriptPlace): string {
  return `${included}, line ${line}`;
}

/** A mistake in a script, which its message names by line. */
export class ScriptError extends InputError {
  constructor(script: string, place: ScriptPlace, cause: string) {
    super(`${placeName(script, place)}: ${cause}`);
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
      if (!open)
        throw new ScriptError(script, { line: index + 1 }, "a block must follow its directive, with no blank line");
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
    const known = [...SHAPING, ...DIRECTIVES.keys()].sort().join(", ");
    throw new InputError(`unknown directive "${name.slice(0, LONGEST_QUOTE)}"; the directives are ${known}`);
  }
  if (block.length > 0 && !directive.takesBlock) throw new InputError(`${name} takes no block of | lines`);
  return directive.parse(text, block, model);
}

class ScriptParser {
  private readonly tests: Test[] = [{ name: "", line: 1, steps: [] }];
  private setup: Step[] | undefined;
  /** Where the next step goes. */
  private steps = this.tests[0].steps;
  private includedCount = 0;

  constructor(
    private readonly model: Model,
    private readonly read: ReadScript,
  ) {}

  /** @param outer The scripts through which this one is included. */
  add(script: string, text: string, outer: readonly string[] = []): void {
    const included = outer.length > 0 ? script : undefined;
    for (const statement of splitStatements(script, text.replace(/^\ufeff/, ""))) {
      const place = { included, line: statement.line };
      try {
        if (included && ++this.includedCount > MOST_INCLUDED)
          throw new InputError(`a script may include at most ${MOST_INCLUDED} directives`);
        this.addStatement(statement, place, [script, ...outer]);
      } catch (error) {
        const lacksPlace = error instanceof InputError && !(error instanceof ScriptError);
        throw lacksPlace ? new ScriptError(script, place, error.message) : error;
      }
    }
  }

  finish(): Test[] {
    const { tests, setup = [] } = this;
    const own = tests.length > 1 && tests[0].steps.length === 0 ? tests.slice(1) : tests;
    return own.map((test) => ({ ...test, steps: [...setup, ...test.steps] }));
  }

  private addStatement({ source, block }: Statement, place: ScriptPlace, open: readonly string[]): void {
    const [name] = source.split(/[ \t]/, 1);
    const rest = source.slice(name.length + 1);
    if (!SHAPING.includes(name))
      this.steps.push({ ...place, source, action: parseAction(name, rest, block, this.model) });
    else if (block.length > 0) throw new InputError(`${name} takes no block of | lines`);
    else if (name === "include") this.include(rest.trim(), open);
    else if (name === "setup") this.startSetup(rest.trim());
    else this.startTest(rest.trim(), place);
  }

  private include(path: string, open: readonly string[]): void {
    if (path === "") throw new InputError("the path is missing");
    const { script, text } = this.read(path, open[0]);
    if (open.includes(script)) throw new InputError(`${path} includes itself`);
    this.add(script, text, open);
  }

  private startSetup(rest: string): void {
    if (rest !== "") throw new InputError("this directive takes nothing more on its line");
    if (this.tests.length > 1 || this.tests[0].steps.length > 0)
      throw new InputError("setup must come before the first test, and before any other step");
    this.setup ??= [];
    this.steps = this.setup;
  }

  private startTest(name: string, place: ScriptPlace): void {
    if (name === "") throw new InputError("the test's name is missing");
    this.steps = [];
    this.tests.push({ ...place, name, steps: this.steps });
  }
}

function readNothing(): never {
  throw new InputError("include needs a disk to read from");
}

/** The tests of a script, of which there is at least one. `script` names it in a `ScriptError`. */
export function parseScript(script: string, text: string, model: Model, read: ReadScript = readNothing): Test[] {
  const parser = new ScriptParser(model, read);
  parser.add(script, text);
  return parser.finish();
}
