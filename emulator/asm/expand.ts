import { directiveNamed, IGNORED, needsName } from "./directives.js";
import { isMnemonic } from "./encode.js";
import { checkName, located } from "./expression.js";
import {
  expectOperands,
  type Line,
  quotedText,
  replaceNames,
  splitLine,
  splitMacroOperands,
  splitOperands,
  type Vocabulary,
} from "./line.js";
import { atColumn, Mistake, type Place, type Problems, type Word } from "./source.js";

/** Returns a file's text, or undefined if there is none; throws a `Mistake` if it is unreadable. `/` parts a path. */
export type ReadSource = (path: string) => string | undefined;

export interface StatementSink {
  readonly floating: boolean;
  /** `directive` is the usual name of the line's operation, if that is one. */
  accept(line: Line, directive: string | undefined, place: Place): void;
  /** The value of an expression that must be known at this point of the source. */
  constant(operand: Word): number;
  isDefined(name: string): boolean;
  keyOf(name: string): string;
}

export interface SourceLine {
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

/** A line as it was assembled. */
export interface ExpandedLine {
  readonly place: Place;
  readonly text: string;
}

interface Macro {
  readonly name: string;
  readonly parameters: readonly string[];
  readonly body: SourceLine[];
}

/** The body of a macro or a `rept`, while it is being read. */
interface Recording {
  readonly place: Place;
  readonly body: SourceLine[];
  /** How many blocks are open, this one included. */
  depth: number;
  finish(): void;
}

interface Condition {
  readonly place: Place;
  readonly isReached: boolean;
  holds: boolean;
  hasElse: boolean;
}

/** Leaves every macro that is being expanded, as going on would meet the same fault at each level. */
class EndlessMacro extends Error {}

const DEEPEST_NESTING = 64;
const LONGEST_LINE = 4000;
const MOST_LINES = 150_000;
const MOST_CHARACTERS = 8_000_000;

/** Resolves includes, macros and conditions, and hands the statements that remain to a sink. */
export class Expander implements Vocabulary {
  /** Indexed by the `order` of their places. */
  readonly lines: ExpandedLine[] = [];
  readonly needsColons: boolean;
  private readonly macros = new Map<string, Macro>();
  private readonly takenFromLibrary = new Set<string>();
  private readonly openFiles: string[] = [];
  /** Those of the file or the macro that is being read, which must close them. */
  private conditions: Condition[] = [];
  private recording: Recording | undefined;
  private macroUses = 0;
  private nesting = 0;
  private characters = 0;
  private hasEnded = false;

  constructor(
    private readonly read: ReadSource,
    private readonly sink: StatementSink,
    private readonly problems: Problems,
    /** Includes that need no file, by their name in lower case. Each is read only the first time. */
    private readonly library: Readonly<Record<string, string>>,
  ) {
    this.needsColons = sink.floating;
  }

  kindOf(word: string): ReturnType<Vocabulary["kindOf"]> {
    if (this.macros.has(this.sink.keyOf(word)) || isMnemonic(word.toLowerCase())) return "other";
    const directive = directiveNamed(word, this.sink.floating);
    if (directive === undefined) return undefined;
    return needsName(directive) ? "defining" : IGNORED.includes(directive) ? "ignored" : "other";
  }

  expandFile(path: string, name: Word = { text: path, column: 1 }): void {
    const own = located(name.column, () => this.read(path));
    const standardName = name.text.toLowerCase();
    const isStandard = own === undefined && Object.hasOwn(this.library, standardName);
    if (isStandard && this.takenFromLibrary.has(standardName)) return;
    if (isStandard) this.takenFromLibrary.add(standardName);
    const [file, text] = isStandard ? [standardName, this.library[standardName]] : [path, own];
    if (text === undefined) throw new Mistake(`there is no file ${path}`, name.column);
    if (this.openFiles.includes(file)) throw new Mistake(`${file} includes itself`, name.column);
    if (this.openFiles.length === DEEPEST_NESTING) throw new Mistake("includes are nested too deeply", name.column);
    const lines = text.replace(/(?:\r\n?|\n)$/, "").split(/\r\n?|\n/);
    this.openFiles.push(file);
    try {
      this.expandLines(lines.map((line, index) => ({ file, line: index + 1, text: line })));
    } finally {
      this.openFiles.pop();
    }
  }

  /** `use` is given for the body of a macro. */
  private expandLines(lines: Iterable<SourceLine>, use?: { place: Place; macro: string }): void {
    const outer = this.conditions;
    this.conditions = [];
    try {
      for (const source of lines) {
        if (this.hasEnded) return;
        const { file, line, text } = source;
        const order = this.lines.length;
        const place: Place = use
          ? { ...use.place, order, macro: `${use.macro}, ${file}:${line}` }
          : { file, line, column: 1, order };
        this.countLine(text, place);
        if (text.length > LONGEST_LINE) this.problems.add(place, `a line may have at most ${LONGEST_LINE} characters`);
        else this.expandLine(source, place);
      }
      if (this.recording) this.problems.add(this.recording.place, "this has no endm");
      if (!this.hasEnded) for (const { place } of this.conditions) this.problems.add(place, "this if has no endif");
    } finally {
      this.recording = undefined;
      this.conditions = outer;
    }
  }

  private countLine(text: string, place: Place): void {
    this.lines.push({ place, text });
    this.characters += text.length;
    if (this.lines.length > MOST_LINES || this.characters > MOST_CHARACTERS) {
      this.problems.giveUp(place, `the source expands to over ${MOST_LINES} lines or ${MOST_CHARACTERS} characters`);
    }
  }

  private expandLine(source: SourceLine, lineStart: Place): void {
    const line = splitLine(source.text, this);
    const directive = directiveNamed(line.operation.text, this.sink.floating);
    const place = atColumn(lineStart, line.operation.column);
    this.problems.attempt(place, () => {
      if (this.recording) this.record(this.recording, directive, source);
      else if (/^(?:if|else|endif)/.test(directive ?? "")) this.condition(directive, line, place);
      else if (this.isActive()) this.statement(directive, line, place);
    });
  }

  private record(recording: Recording, directive: string | undefined, source: SourceLine): void {
    if (directive === "macro" || directive === "rept") recording.depth++;
    if (directive !== "endm" || --recording.depth > 0) {
      recording.body.push(source);
    } else {
      this.recording = undefined;
      recording.finish();
    }
  }

  private isActive(): boolean {
    const last = this.conditions.at(-1);
    return last === undefined || (last.isReached && last.holds);
  }

  private condition(directive: string | undefined, line: Line, place: Place): void {
    if (this.isActive()) this.defineLabel(line, place);
    const open = this.conditions.at(-1);
    if (directive === "else" || directive === "endif") {
      if (open === undefined) throw new Mistake(`${directive} without if`);
      if (directive === "endif") this.conditions.pop();
      else if (open.hasElse) throw new Mistake("this if has had its else");
      else Object.assign(open, { holds: !open.holds, hasElse: true });
      return;
    }
    const condition: Condition = { place, isReached: this.isActive(), holds: false, hasElse: false };
    this.conditions.push(condition);
    if (!condition.isReached) return;
    const operand = soleOperand(line);
    condition.holds =
      directive === "if"
        ? this.sink.constant(operand) !== 0
        : this.sink.isDefined(operand.text) === (directive === "ifdef");
  }

  private statement(directive: string | undefined, line: Line, place: Place): void {
    const macro = this.macros.get(this.sink.keyOf(line.operation.text));
    if (macro === undefined && directive === "macro") {
      this.defineMacro(line, place);
    } else if (macro !== undefined) {
      this.defineLabel(line, place);
      const operands = splitMacroOperands(line.rest);
      expectOperands(line.operation.text, operands, macro.parameters.length);
      this.useMacro(macro, operands, place);
    } else if (directive === "rept") {
      this.defineLabel(line, place);
      this.repeat(line, place);
    } else if (directive === "include") {
      this.defineLabel(line, place);
      const { text, column } = soleOperand(line);
      const name = (quotedText(text) ?? text).replaceAll("\\", "/");
      this.expandFile(resolvePath(this.openFiles.at(-1) ?? "", name), { text: name, column });
    } else if (directive === "endm" || directive === "local") {
      if (directive === "endm" || this.nesting === 0) throw new Mistake(`${directive} outside a macro`);
    } else {
      this.hasEnded = directive === "end";
      this.sink.accept(line, directive, place);
    }
  }

  private defineLabel({ label }: Line, place: Place): void {
    const nothing: Word = { text: "", column: place.column };
    if (label) this.sink.accept({ label, operation: nothing, rest: nothing }, undefined, place);
  }

  private defineMacro({ label, rest }: Line, place: Place): void {
    const body: SourceLine[] = [];
    this.recording = { place, body, depth: 1, finish() {} };
    if (label === undefined) throw new Mistake("macro needs a name before it");
    const key = this.sink.keyOf(label.text);
    if (this.macros.has(key)) throw new Mistake(`macro ${label.text} is already defined`, label.column);
    const parameters = splitOperands(rest);
    this.macros.set(key, { name: `macro ${label.text}`, parameters: parameters.map(({ text }) => text), body });
    for (const name of [label, ...parameters]) checkName(name);
  }

  private repeat(line: Line, place: Place): void {
    const block: Macro = { name: "rept", parameters: [], body: [] };
    let times = 0;
    const finish = (): void => {
      for (let turn = 0; turn < times && block.body.length > 0 && !this.hasEnded; turn++)
        this.useMacro(block, [], place);
    };
    this.recording = { place, body: block.body, depth: 1, finish };
    const operand = soleOperand(line);
    times = this.sink.constant(operand);
    if (times < 0) throw new Mistake(`${times} is not a count`, operand.column);
  }

  private useMacro(macro: Macro, operands: readonly Word[], place: Place): void {
    if (this.nesting === DEEPEST_NESTING) {
      this.problems.add(place, `${macro.name} uses itself without end`);
      throw new EndlessMacro();
    }
    this.nesting++;
    try {
      this.expandLines(this.instantiate(macro, operands), { place, macro: macro.name });
    } catch (error) {
      if (!(error instanceof EndlessMacro) || this.nesting > 1) throw error;
    } finally {
      this.nesting--;
    }
  }

  /** A line at a time, so that the limits stop a body that grows without measure. */
  private *instantiate({ parameters, body }: Macro, operands: readonly Word[]): Generator<SourceLine> {
    const { sink } = this;
    const names = new Map(parameters.map((parameter, index) => [sink.keyOf(parameter), operands[index].text]));
    const use = ++this.macroUses;
    for (const { text } of body) {
      const { label, operation, rest } = splitLine(text, this);
      const declared = directiveNamed(operation.text, sink.floating) === "local" ? splitOperands(rest) : [];
      for (const own of label?.text.startsWith(".") ? [label, ...declared] : declared) {
        names.set(sink.keyOf(own.text), `${own.text}@${use}`);
      }
    }
    const substitute = (name: string): string => names.get(sink.keyOf(name)) ?? name;
    for (const line of body) yield { ...line, text: replaceNames(line.text, substitute) };
  }
}

function soleOperand({ operation, rest }: Line): Word {
  const operands = splitOperands(rest);
  expectOperands(operation.text, operands, 1);
  return operands[0];
}

function resolvePath(from: string, path: string): string {
  if (/^(?:\/|[a-z]:\/)/i.test(path)) return path;
  const steps = from.split("/").slice(0, -1);
  for (const step of path.split("/")) {
    if (step === ".." && !["..", ".", "", undefined].includes(steps.at(-1))) steps.pop();
    else if (step !== "." && step !== "") steps.push(step);
  }
  return steps.join("/");
}
