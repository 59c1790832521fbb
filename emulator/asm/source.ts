/** Places in the source, and the errors that name them. */

/** A line that comes from a macro has the place of the macro's use. */
export interface Place {
  readonly file: string;
  readonly line: number;
  /** From 1; a tab counts as one. */
  readonly column: number;
  /** How many lines were read before this one, those of includes and macros too. */
  readonly order: number;
  /** The macro, and the line of its body. */
  readonly macro?: string;
}

/** A piece of a line, and where it starts. */
export interface Word {
  readonly text: string;
  readonly column: number;
}

export interface Problem {
  readonly place: Place;
  readonly message: string;
}

const MOST_PROBLEMS = 1000;

export function atColumn(place: Place, column: number | undefined): Place {
  const { file, line, order, macro } = place;
  return column === undefined || macro !== undefined ? place : { file, line, column, order };
}

/** A mistake in one statement. Unless it names another place, the caller that knows the statement's supplies it. */
export class Mistake extends Error {
  constructor(
    message: string,
    readonly column?: number,
    readonly place?: Place,
  ) {
    super(message);
  }
}

function describe({ place: { file, line, column, macro }, message }: Problem): string {
  return `${file}:${line}:${column}: ${message}${macro === undefined ? "" : ` (in ${macro})`}`;
}

/** A line for each problem, in the order of the source. */
function describeAll(problems: readonly Problem[]): string[] {
  const inOrder = [...problems].sort((a, b) => a.place.order - b.place.order || a.place.column - b.place.column);
  return [...new Set(inOrder.map(describe))];
}

export class AssemblyError extends Error {
  constructor(problems: readonly Problem[]) {
    super(describeAll(problems).join("\n"));
  }
}

/** Collects mistakes, so that one run reports all of them. */
export class Problems {
  private readonly found: Problem[] = [];
  private readonly recorded = new Set<Mistake>();
  private readonly doubts: Problem[] = [];

  get warnings(): string[] {
    return describeAll(this.doubts);
  }

  warn(place: Place, message: string): void {
    if (this.doubts.length < MOST_PROBLEMS) this.doubts.push({ place, message: `warning: ${message}` });
  }

  add(place: Place, message: string): void {
    if (this.found.length === MOST_PROBLEMS) this.giveUp(place, `gave up after ${MOST_PROBLEMS} errors`);
    this.found.push({ place, message });
  }

  attempt(place: Place, action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      if (!this.recorded.has(error)) this.add(atColumn(error.place ?? place, error.column), error.message);
      this.recorded.add(error);
    }
  }

  giveUp(place: Place, message: string): never {
    throw new AssemblyError([...this.found, { place, message }]);
  }

  throwIfAny(): void {
    if (this.found.length > 0) throw new AssemblyError(this.found);
  }
}
