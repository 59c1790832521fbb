/** Places in the source, and the errors that name them. */

export interface Place {
  readonly file: string;
  readonly line: number;
}

export interface Problem extends Place {
  readonly message: string;
}

/** A mistake in one statement. The caller that knows the statement's place records it. */
export class Mistake extends Error {}

export class AssemblyError extends Error {
  constructor(readonly problems: readonly Problem[]) {
    super(problems.map(({ file, line, message }) => `${file}:${line}: ${message}`).join("\n"));
  }
}

/** Collects mistakes, so that one run reports all of them. */
export class Problems {
  private readonly found: Problem[] = [];

  add({ file, line }: Place, message: string): void {
    this.found.push({ file, line, message });
  }

  attempt(place: Place, action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.add(place, error.message);
    }
  }

  throwIfAny(): void {
    if (this.found.length > 0) throw new AssemblyError(this.found);
  }
}
