/** Going back through the last minutes of a live machine. */

import { InputError } from "../common/input-error.js";
import { changeAtMenu, fullName, namesIn, type RamFile } from "../files/index.js";
import { addWhatFits } from "../files/ram/adding.js";
import { isSameFile } from "../files/ram/file-system.js";
import { captureUserMemory } from "../files/ram/user-memory.js";
import type { Machine } from "../machine/machine.js";
import { type Moment, Moments } from "./moments.js";
import type { Runtime } from "./runtime.js";

const lacks = (files: readonly RamFile[], wanted: RamFile): boolean => !files.some((file) => isSameFile(file, wanted));

/** A look into the past. The live machine stands still meanwhile, and is not changed before `accept`. */
export class Lookback {
  /** A copy of the machine at the chosen moment, to be drawn in its place. */
  readonly shown: Machine;
  /** The place of the present. That of the oldest moment is 0. */
  readonly last: number;
  private readonly past: readonly Moment[];
  private chosen: number;

  constructor(
    private readonly runtime: Runtime,
    private readonly moments: Moments,
  ) {
    this.shown = runtime.machine.clone();
    this.past = moments.all;
    this.last = this.chosen = this.past.length - 1;
    runtime.isPaused = true;
  }

  /** Places are about a second apart. */
  get place(): number {
    return this.chosen;
  }

  set place(place: number) {
    this.chosen = Math.max(0, Math.min(place, this.last));
    this.shown.restore(this.past[this.chosen].snapshot);
  }

  /** Such as "1:05 ago". */
  get when(): string {
    if (this.chosen === this.last) return "now";
    const seconds = Math.ceil((this.past[this.last].time - this.past[this.chosen].time) / 1000);
    return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")} ago`;
  }

  /** Says what going on from the chosen moment would not undo, if anything. */
  get warning(): string | undefined {
    const lasting = new Set(this.past.slice(this.chosen + 1).flatMap((moment) => moment.lasting));
    return lasting.size > 0 ? `Rewinding cannot take back ${[...lasting].join(", or ")}.` : undefined;
  }

  /** Goes on from the present. */
  cancel(): void {
    this.runtime.isPaused = false;
  }

  /** Goes on from the chosen moment. It asks first if the host has added files since. */
  accept(): void {
    const { runtime, moments } = this;
    this.cancel();
    if (this.chosen === this.last) return;
    const added = this.addedByHost();
    const { warning } = this;
    const goBack = (files: readonly RamFile[]): void => {
      runtime.alter(() => {
        moments.returnTo(this.past.slice(0, this.chosen + 1));
        if (warning) runtime.tell(warning);
        if (files.length === 0) return;
        runtime.tell(...changeAtMenu(runtime.machine, (ram) => addWhatFits(ram, files, { replace: true })));
      });
    };
    if (added.length === 0) goBack([]);
    else
      runtime.frontEnd.ask({
        title: "Keep the added files?",
        text: `Since that moment you have added ${namesIn(added)}.`,
        choices: [
          { key: "k", label: "Rewind, and add them again at the menu", act: () => goBack(added) },
          { key: "y", label: "Rewind without them", act: () => goBack([]) },
        ],
      });
  }

  /** The latest form of each file that the host has put in after the chosen moment. */
  private addedByHost(): RamFile[] {
    // The host may also have added some during the look.
    const moments = [...new Set([...this.past, ...this.moments.all])].slice(this.chosen);
    const added = new Map<string, RamFile>();
    for (const [index, moment] of moments.entries()) {
      if (index === 0 || !moment.isByHost) continue;
      const before = this.filesAt(moments[index - 1]);
      for (const file of this.filesAt(moment)) if (lacks(before, file)) added.set(fullName(file), file);
    }
    const kept = added.size > 0 ? this.filesAt(moments[0]) : [];
    return [...added.values()].filter((file) => lacks(kept, file));
  }

  private filesAt({ snapshot }: Moment): readonly RamFile[] {
    this.shown.restore(snapshot);
    return captureUserMemory(this.shown)?.files ?? [];
  }
}

/** Notes a moment each second, and on both sides of each change that the host makes. */
export class Rewind {
  private readonly moments: Moments;

  constructor(private readonly runtime: Runtime) {
    this.moments = new Moments(runtime.machine, runtime.frontEnd.clock.milliseconds);
    runtime.onAlteration((isDone) => this.moments.note(isDone));
    runtime.onFrame(() => {
      if (!runtime.isPaused && this.moments.isDue) this.moments.note(false);
    });
  }

  /** Whoever opens a look must end it, with `accept` or `cancel`. */
  lookBack(): Lookback {
    if (this.runtime.keyboard.isRecorded) throw new InputError("A script cannot rewind, so a recording cannot either.");
    this.runtime.keyboard.allUp();
    // Or the next save would raise the alarm over a crash in the middle of the look.
    this.runtime.save();
    this.moments.note(false);
    return new Lookback(this.runtime, this.moments);
  }
}
