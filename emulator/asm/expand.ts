import { type Line, quotedText, replaceNames, splitLine } from "./line.js";
import { Mistake, type Place, type Problems } from "./source.js";

/** Returns a file's text, or undefined if there is no such file. Paths are separated by `/`. */
export type ReadSource = (path: string) => string | undefined;

export interface StatementSink {
  accept(line: Line, place: Place): void;
  /** The value of an expression that must be known at this point of the source. */
  constant(text: string): number;
}

interface Macro {
  readonly parameters: readonly string[];
  readonly body: string[];
}

const MAX_NESTING = 32;

/** Resolves includes, macros and conditions, and hands the statements that remain to a sink. */
export class Expander {
  private readonly macros = new Map<string, Macro>();
  private recording: Macro | undefined;
  private readonly conditions: boolean[] = [];
  private macroUses = 0;
  private nesting = 0;

  constructor(
    private readonly read: ReadSource,
    private readonly sink: StatementSink,
    private readonly problems: Problems,
  ) {}

  expandFile(file: string): void {
    const lines = this.read(file)?.split(/\r?\n/);
    if (lines === undefined) throw new Mistake(`cannot read ${file}`);
    const openConditions = this.conditions.length;
    this.nested(lines, (index) => ({ file, line: index + 1 }));
    const end: Place = { file, line: lines.length };
    if (this.recording !== undefined) this.problems.add(end, "a macro has no endm");
    if (this.conditions.length > openConditions) this.problems.add(end, "an if has no endif");
  }

  private nested(lines: readonly string[], placeOf: (index: number) => Place): void {
    if (this.nesting === MAX_NESTING) throw new Mistake("a macro or an include uses itself");
    this.nesting++;
    for (const [index, text] of lines.entries()) {
      const place = placeOf(index);
      this.problems.attempt(place, () => this.expandLine(text, place));
    }
    this.nesting--;
  }

  private expandLine(text: string, place: Place): void {
    const line = splitLine(text);
    const operation = line.operation.toLowerCase();
    if (this.recording !== undefined) {
      if (operation === "endm") this.recording = undefined;
      else this.recording.body.push(text);
    } else if (operation === "if" || operation === "else" || operation === "endif") {
      this.condition(operation, line);
    } else if (this.isActive()) {
      this.statement(operation, line, place);
    }
  }

  private isActive(): boolean {
    return !this.conditions.includes(false);
  }

  private condition(operation: "if" | "else" | "endif", { operands }: Line): void {
    if (operation === "if") {
      this.conditions.push(this.isActive() && this.sink.constant(operands.join(",")) !== 0);
      return;
    }
    const held = this.conditions.pop();
    if (held === undefined) throw new Mistake(`${operation} without if`);
    if (operation === "else") this.conditions.push(!held);
  }

  private statement(operation: string, line: Line, place: Place): void {
    const macro = this.macros.get(line.operation);
    if (operation === "macro") {
      this.recording = { parameters: line.operands, body: [] };
      if (line.label === undefined) throw new Mistake("a macro needs a name");
      if (this.macros.has(line.label)) throw new Mistake(`macro ${line.label} is already defined`);
      this.macros.set(line.label, this.recording);
    } else if (operation === "include") {
      const path = quotedText(line.operands[0] ?? "");
      if (path === undefined) throw new Mistake("include takes a file name in quotes");
      this.expandFile(resolvePath(place.file, path));
    } else if (macro !== undefined) {
      this.sink.accept({ label: line.label, operation: "", operands: [] }, place);
      this.nested(this.instantiate(macro, line), () => place);
    } else {
      this.sink.accept(line, place);
    }
  }

  private instantiate({ parameters, body }: Macro, { operation, operands }: Line): string[] {
    if (operands.length !== parameters.length) throw new Mistake(`${operation} takes ${parameters.length} operand(s)`);
    const names = new Map(parameters.map((parameter, index) => [parameter, operands[index]]));
    const use = ++this.macroUses;
    for (const text of body) {
      const { label } = splitLine(text);
      if (label?.startsWith(".")) names.set(label, `${label}@${use}`);
    }
    return body.map((text) => replaceNames(text, (name) => names.get(name) ?? name));
  }
}

function resolvePath(from: string, path: string): string {
  const steps = from.split("/").slice(0, -1);
  for (const step of path.split("/")) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step !== ".") steps.push(step);
  }
  return steps.join("/");
}
