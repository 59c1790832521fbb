/** Time on the board is counted in T-states, periods of the CPU's clock. */

/** The `due` of something that waits for nothing. Unlike Infinity it survives JSON. */
export const NEVER = Number.MAX_SAFE_INTEGER;

/** Something that acts by itself at a time of its choosing. */
export interface Timed {
  readonly due: number;
  /** Called at the first instruction boundary at or after `due`, which it must move on. */
  fire(): void;
}

/** Orders timed events. Each source keeps its own next time, so there is no queue to save or to keep in step. */
export class Scheduler {
  private sources: readonly Timed[] = [];
  /** When the first of `sources` was due at the last look. */
  private othersDue = 0;

  /** `ticker` makes most events, and its firing changes the time of no other. */
  constructor(private readonly ticker: Timed) {}

  add(source: Timed): void {
    this.sources = [...this.sources, source];
  }

  remove(source: Timed): void {
    this.sources = this.sources.filter((other) => other !== source);
  }

  /** Fires all that is due by `now`, and returns when the next event is. */
  fireDue(now: number): number {
    for (;;) {
      let first: Timed | undefined;
      let firstDue = NEVER;
      for (let index = 0; index < this.sources.length; index++) {
        const { due } = this.sources[index];
        if (due < firstDue) {
          first = this.sources[index];
          firstDue = due;
        }
      }
      this.othersDue = firstDue;
      if (first === undefined || firstDue > now) return this.fireTicks(now);
      first.fire();
    }
  }

  /** As `fireDue` but quicker, for when no source has changed its time since the last call of either. */
  fireDueAgain(now: number): number {
    return now < this.othersDue ? this.fireTicks(now) : this.fireDue(now);
  }

  private fireTicks(now: number): number {
    const { ticker } = this;
    while (ticker.due <= now) ticker.fire();
    return Math.min(ticker.due, this.othersDue);
  }
}
