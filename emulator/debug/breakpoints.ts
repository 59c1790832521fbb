import { refusalOf } from "../common/catching.js";

/** Each has addresses of its own: BASIC's lines are numbered, and `statement` has only the address 0. */
const EVENTS = ["execute", "line", "statement", "read", "write", "in", "out"] as const;
export type Event = (typeof EVENTS)[number];

export interface Trigger {
  readonly events: readonly Event[];
  readonly start: number;
  readonly length: number;
  /** For the list of breakpoints. */
  readonly description: string;
  /** Takes the value that was read or written. */
  readonly condition?: (value: number) => boolean;
  /** For a trigger on a change: says what has changed since the last time, if anything. */
  readonly change?: () => string | undefined;
}

export interface Breakpoint extends Trigger {
  readonly number: number;
  /** Makes the trigger anew, for a program that has been assembled again. */
  readonly make: () => Trigger;
  hits: number;
}

export class Breakpoints {
  /** For each event, 1 at the addresses that have a breakpoint. */
  readonly marks = Object.fromEntries(EVENTS.map((event) => [event, new Uint8Array(0x10000)])) as Record<
    Event,
    Uint8Array
  >;
  all: readonly Breakpoint[] = [];
  private lastNumber = 0;

  add(make: () => Trigger): Breakpoint {
    const breakpoint: Breakpoint = { ...make(), make, number: ++this.lastNumber, hits: 0 };
    this.replace([...this.all, breakpoint]);
    return breakpoint;
  }

  remove(removed: readonly Breakpoint[]): void {
    this.replace(this.all.filter((breakpoint) => !removed.includes(breakpoint)));
  }

  /** Returns what to say of those that could not be made again, and are gone. */
  renew(): string[] {
    const renewed: Breakpoint[] = [];
    const notes = this.all.flatMap(({ make, number }) => {
      const refusal = refusalOf(() => renewed.push({ ...make(), make, number, hits: 0 }));
      return refusal ? `Deleted breakpoint ${number}: ${refusal.message}` : [];
    });
    this.replace(renewed);
    return notes;
  }

  /** Those that cover any of `size` addresses. */
  at(event: Event, address: number, size = 1): Breakpoint[] {
    return this.all.filter(
      ({ events, start, length }) => events.includes(event) && address < start + length && start < address + size,
    );
  }

  replace(all: readonly Breakpoint[]): void {
    this.all = all;
    for (const event of EVENTS) this.marks[event].fill(0);
    for (const { events, start, length } of all) {
      for (const event of events) this.marks[event].fill(1, start, start + length);
    }
  }
}
