import { unless } from "../common/catching.js";
import { type Expression, evaluate, undefinedName } from "./expression.js";
import type { Position } from "./sections.js";
import { Mistake, type Place } from "./source.js";

export interface Definition {
  readonly name: string;
  readonly place: Place;
  /** A `setting` is a constant that `set` may change. */
  readonly kind: "label" | "variable" | "constant" | "setting";
  readonly expression: Expression;
  /** What `$` means in the expression. */
  readonly at?: Position;
}

/** Names and their values, each worked out when it is first needed, so that any may refer forward. */
export class SymbolTable {
  private readonly definitions = new Map<string, Definition>();
  private readonly values: Map<string, number>;
  private readonly failures = new Map<string, Mistake>();
  /** The names that some expression has needed. */
  readonly used = new Set<string>();
  /** Whether all of the source has been read, so that a name that is missing will not turn up. */
  isComplete = false;

  constructor(
    predefined: Readonly<Record<string, number>>,
    private readonly ignoresCase: boolean,
  ) {
    this.values = new Map(Object.entries(predefined).map(([name, value]) => [this.keyOf(name), value]));
  }

  /** The same for all the spellings of a name. */
  keyOf(name: string): string {
    return this.ignoresCase ? name.toLowerCase() : name;
  }

  has(name: string): boolean {
    return this.definitions.has(this.keyOf(name)) || this.values.has(this.keyOf(name));
  }

  isSetting(name: string): boolean {
    return this.definitions.get(this.keyOf(name))?.kind === "setting";
  }

  define(definition: Definition): void {
    const { name, place, kind } = definition;
    const key = this.keyOf(name);
    if (kind === "setting" && this.isSetting(name)) this.values.delete(key);
    else if (this.has(name)) {
      const earlier = this.definitions.get(key)?.place;
      const where = earlier ? `at ${earlier.file}:${earlier.line}` : "outside the source";
      throw new Mistake(`${name} is already defined ${where}`, undefined, place);
    }
    this.definitions.set(key, definition);
  }

  /** Every name that the source defines, in its order. */
  defined(): Iterable<Definition> {
    return this.definitions.values();
  }

  valueOf(name: string): number {
    const key = this.keyOf(name);
    const definition = this.definitions.get(key);
    if (definition !== undefined && !this.values.has(key)) this.workOut(definition);
    const value = this.values.get(key);
    if (value === undefined)
      throw undefinedName(name, this.isComplete ? undefined : "must be defined before this line");
    return value;
  }

  /** A name's value if it can be known before linking. */
  earlyValue(name: string): number | undefined {
    this.used.add(name);
    return unless(Mistake, () => this.valueOf(name));
  }

  evaluate(expression: Expression, at?: Position): number {
    return evaluate(expression, {
      lookUp: (name) => {
        this.used.add(name);
        return this.valueOf(name);
      },
      here: () => addressOf(at),
    });
  }

  /** With a stack of its own, since a chain of definitions may be of any length. */
  private workOut(wanted: Definition): void {
    const pending = [wanted];
    const seen = new Set(pending);
    try {
      for (let last = pending.at(-1); last !== undefined; last = pending.at(-1)) {
        const failure = this.failures.get(last.name);
        if (failure) throw failure;
        const needed = this.firstUnknown(last.expression);
        if (needed === undefined) {
          this.values.set(this.keyOf(last.name), this.evaluate(last.expression, last.at));
          pending.pop();
        } else if (seen.has(needed)) {
          throw new Mistake(`${needed.name} is defined by itself`, undefined, needed.place);
        } else {
          seen.add(needed);
          pending.push(needed);
        }
      }
    } catch (error) {
      if (!(error instanceof Mistake) || error.place !== undefined) this.fail(pending, error);
      // While the source is being read, the fault is that of the statement that cannot wait for the value.
      if (!this.isComplete) throw new Mistake(error.message);
      this.fail(pending, new Mistake(error.message, error.column, pending.at(-1)?.place));
    }
  }

  private fail(definitions: readonly Definition[], error: unknown): never {
    if (error instanceof Mistake) for (const { name } of definitions) this.failures.set(name, error);
    throw error;
  }

  private firstUnknown(expression: Expression): Definition | undefined {
    for (const term of expression) {
      const key = term.kind === "name" ? this.keyOf(term.name) : "";
      if (this.definitions.has(key) && !this.values.has(key)) return this.definitions.get(key);
    }
    return undefined;
  }
}

export function addressOf(position: Position | undefined): number {
  if (position?.section.address === undefined) throw new Mistake("an address is not known this early");
  return position.section.address + position.offset;
}
