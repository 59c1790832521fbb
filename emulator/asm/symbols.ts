import { type Expression, evaluate } from "./expression.js";
import type { Position } from "./program.js";
import { Mistake, type Place } from "./source.js";

interface Definition {
  readonly place: Place;
  readonly compute: () => number;
}

/** Names and their values, each worked out when it is first needed, so that any may refer forward. */
export class SymbolTable {
  private readonly definitions = new Map<string, Definition>();
  private readonly values: Map<string, number>;
  private readonly inProgress = new Set<string>();
  /** The names that some expression has needed. */
  readonly used = new Set<string>();

  constructor(predefined: Readonly<Record<string, number>>) {
    this.values = new Map(Object.entries(predefined));
  }

  define(name: string, place: Place, compute: () => number): void {
    const earlier = this.definitions.get(name)?.place;
    if (earlier !== undefined) throw new Mistake(`${name} is already defined at ${earlier.file}:${earlier.line}`);
    if (this.values.has(name)) throw new Mistake(`${name} is already defined by the build`);
    this.definitions.set(name, { place, compute });
  }

  /** Every name that the source defines, and where. */
  *defined(): Generator<[name: string, place: Place]> {
    for (const [name, { place }] of this.definitions) yield [name, place];
  }

  valueOf(name: string): number {
    const known = this.values.get(name);
    if (known !== undefined) return known;
    const definition = this.definitions.get(name);
    if (definition === undefined) throw new Mistake(`${name} is not defined`);
    if (this.inProgress.has(name)) throw new Mistake(`${name} is defined by itself`);
    this.inProgress.add(name);
    try {
      const value = definition.compute();
      this.values.set(name, value);
      return value;
    } finally {
      this.inProgress.delete(name);
    }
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
}

export function addressOf(position: Position | undefined): number {
  if (position?.section.address === undefined) throw new Mistake("an address is not known this early");
  return position.section.address + position.offset;
}
