import { keyboardOf } from "../input/keyboard.js";
import type { Machine } from "../machine/machine.js";
import { isWaitingForKey } from "../machine/status.js";
import { MemoryWatch, POLLING_SECONDS } from "./activity.js";

const FRAME_MS = 20;
const IDLE_FRAME_MS = 100;
/** After a longer stall, such as the host's sleep, the machine goes on from where it was rather than race. */
const LONGEST_CATCH_UP_MS = 500;

/** At full speed, the machine is looked at after this many ticks to see whether it has begun to wait. */
const SLICE_TICKS = 8;
/** The rest goes to the tick interrupt, the cursor and the menu's clock. */
const HALTED_SHARE = 0.5;

/** Ties emulated time to the host's. */
export class Pacer {
  /** Whether the machine spent the last stretch waiting. */
  waiting = false;
  /** The host's time that the machine has reached. */
  private reached: number;
  private readonly memory: MemoryWatch;
  private picture = 0;
  private changedAt: number;

  /** `drive` runs the machine for some T-states, or for fewer if something stops it. */
  constructor(
    private readonly machine: Machine,
    private readonly milliseconds: () => number,
    private readonly drive: (tStates: number) => void,
  ) {
    this.reached = milliseconds();
    this.memory = new MemoryWatch(machine);
    this.changedAt = machine.now;
  }

  /**
   * Runs the machine up to the present, and on for a frame's time while `hurry` holds and it has work to do.
   * Returns the milliseconds to sleep before the next call.
   */
  advance(hurry: () => boolean): number {
    const start = this.milliseconds();
    const tStatesPerMs = this.machine.board.clockRate / 1000;
    const due = Math.min(start - this.reached, LONGEST_CATCH_UP_MS) * tStatesPerMs;
    this.reached = start + Math.max(0, this.run(due) - due) / tStatesPerMs;
    while (hurry() && this.hasWork() && this.run(SLICE_TICKS * this.machine.model.tick) > 0) {
      this.reached = this.milliseconds();
      if (this.reached - start >= FRAME_MS) return 0;
    }
    const frame = this.hasWork() ? FRAME_MS : IDLE_FRAME_MS;
    return Math.max(0, start + frame - this.milliseconds());
  }

  private hasWork(): boolean {
    return this.machine.board.isOn && (!this.waiting || keyboardOf(this.machine).isTyping);
  }

  /** Returns the T-states that were run: the last instruction may go a little over. */
  private run(tStates: number): number {
    const { machine } = this;
    const { now, idleTime } = machine;
    if (tStates > 0) this.drive(tStates);
    const ran = machine.now - now;
    if (ran >= machine.model.tick) {
      const hasSlept = machine.idleTime - idleTime > ran * HALTED_SHARE;
      this.waiting = hasSlept || isWaitingForKey(machine.status) || this.isPolling();
    }
    return ran;
  }

  /** A program that changes neither its memory nor the screen goes round a loop, as with INKEY$. */
  private isPolling(): boolean {
    const { lcd, now } = this.machine;
    const hasKeys = keyboardOf(this.machine).pending > 0;
    if (this.memory.hasChanged() || lcd.revision !== this.picture || hasKeys || now < this.changedAt)
      this.changedAt = now;
    this.picture = lcd.revision;
    return now - this.changedAt >= this.machine.tStates(POLLING_SECONDS);
  }
}
