import { refusalOf } from "../../common/catching.js";
import type { Cause } from "./history.js";
import type { KeptMachine } from "./kept-machine.js";

const INTERVAL_MS = 2000;

/** Saves a machine every two seconds while it changes. A store that refuses is reported, and tried again. */
export class Autosave {
  /** Why the last save failed. */
  failure: string | undefined;
  private due = 0;
  private touched = false;

  constructor(
    readonly saved: KeptMachine,
    private readonly report: (text: string) => void,
  ) {}

  /** Notes a key, which may change what no look at memory shows. */
  touch(): void {
    this.touched = true;
  }

  poll(milliseconds: number): void {
    if (milliseconds < this.due) return;
    this.due = milliseconds + INTERVAL_MS;
    if (this.touched || this.saved.hasChanged()) this.save();
  }

  save(cause: Cause = "machine"): void {
    const failure = refusalOf(() => this.saved.save(cause))?.message;
    if (failure === undefined) this.touched = false;
    else if (failure !== this.failure) this.report(failure);
    this.failure = failure;
  }
}
