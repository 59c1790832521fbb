/** The last minutes of a machine, as snapshots that share whatever has not changed between them. */
import { sameBytes } from "../common/bytes.js";
import type { Machine, MachineSnapshot } from "../machine/machine.js";

const MOMENT_MS = 1000;
/** Five minutes, and some more for the host's changes. */
const MOST_MOMENTS = 320;

export interface Moment {
  /** The host's time, in milliseconds. */
  readonly time: number;
  readonly snapshot: MachineSnapshot;
  /** Whether the host has changed the machine since the moment before. */
  readonly isByHost: boolean;
  /** What devices have done since the moment before that going back does not undo. */
  readonly lasting: readonly string[];
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** Changes plain data so that each part that equals that of `earlier` is that of `earlier`. */
function share<Data>(data: Data, earlier: unknown): Data {
  if (!isObject(data) || !isObject(earlier) || data.constructor !== earlier.constructor) return data;
  if (data instanceof Uint8Array) return sameBytes(data, earlier as Data & Uint8Array) ? (earlier as Data) : data;
  if (data instanceof Map && earlier instanceof Map) {
    for (const [key, part] of data) data.set(key, share(part, earlier.get(key)));
    return data;
  }
  const parts: Record<string, unknown> = data;
  const keys = Object.keys(parts);
  for (const key of keys) parts[key] = share(parts[key], earlier[key]);
  const isSame =
    keys.length === Object.keys(earlier).length && keys.every((key) => key in earlier && parts[key] === earlier[key]);
  return isSame ? (earlier as Data) : data;
}

export class Moments {
  /** The oldest first. */
  all: readonly Moment[] = [];
  private notedAt: number;

  constructor(
    private readonly machine: Machine,
    private readonly milliseconds: () => number,
  ) {
    this.notedAt = machine.now;
  }

  get isDue(): boolean {
    return this.milliseconds() - (this.all.at(-1)?.time ?? -Infinity) >= MOMENT_MS;
  }

  note(isByHost: boolean): void {
    const { machine } = this;
    const snapshot = share(machine.snapshot(), this.all.at(-1)?.snapshot);
    const lasting = machine.devices.lastingSince(this.notedAt);
    this.all = [...this.all.slice(1 - MOST_MOMENTS), { time: this.milliseconds(), snapshot, isByHost, lasting }];
    this.notedAt = machine.now;
  }

  /** Takes the machine back to the last of these moments, and forgets all others. */
  returnTo(past: readonly Moment[]): void {
    this.machine.restore(past[past.length - 1].snapshot);
    this.all = past;
    this.notedAt = this.machine.now;
  }
}
