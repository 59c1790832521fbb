import { SYSTEM_RAM } from "../../basic/addresses.js";
import { T_STATES_PER_MS, T_STATES_PER_SECOND, T_STATES_PER_TICK } from "../board/scheduler.js";
import { sameBytes } from "../common/bytes.js";
import type { Machine } from "../machine/machine.js";

const FRAME_MS = 20;
const IDLE_FRAME_MS = 100;
/** After a longer stall, such as the host's sleep, the machine goes on from where it was rather than race. */
const LONGEST_CATCH_UP_MS = 500;

/** At full speed, the machine is looked at this often to see whether it has begun to wait. */
const SLICE = 8 * T_STATES_PER_TICK;
/** The rest goes to the tick interrupt, the cursor and the menu's clock. */
const HALTED_SHARE = 0.5;

/** A program that changes neither its memory nor the screen for this long is polling, as with INKEY$. */
const POLLING_TIME = T_STATES_PER_SECOND / 2;

/** Ties emulated time to the host's. */
export class Pacer {
  /** Whether the machine spent the last stretch waiting for a key. */
  waiting = false;
  /** The host's time that the machine has reached. */
  private reached: number;
  /** The user's memory and the picture as of their last change. */
  private readonly last = { memory: new Uint8Array(0x10000), picture: 0, time: 0 };

  constructor(
    private readonly machine: Machine,
    private readonly milliseconds: () => number,
  ) {
    this.reached = milliseconds();
    this.last.time = machine.now;
  }

  /**
   * Runs the machine up to the present, and on for a frame's time while `hurry` holds and it has work to do.
   * Returns the milliseconds to sleep before the next call.
   */
  advance(hurry: () => boolean): number {
    const start = this.milliseconds();
    const due = Math.min(start - this.reached, LONGEST_CATCH_UP_MS) * T_STATES_PER_MS;
    this.reached = start - (due - this.run(due)) / T_STATES_PER_MS;
    while (hurry() && this.hasWork()) {
      this.run(SLICE);
      this.reached = this.milliseconds();
      if (this.reached - start >= FRAME_MS) return 0;
    }
    const frame = this.hasWork() ? FRAME_MS : IDLE_FRAME_MS;
    return Math.max(0, start + frame - this.milliseconds());
  }

  private hasWork(): boolean {
    const { typist, board } = this.machine;
    return board.isOn && (!this.waiting || (typist.pending > 0 && !typist.isBlocked));
  }

  /** Returns the T-states that were run: the last instruction may go a little over. */
  private run(tStates: number): number {
    const { machine } = this;
    const { now, idleTime } = machine;
    if (tStates <= 0) return 0;
    machine.run(tStates);
    const ran = machine.now - now;
    if (ran >= T_STATES_PER_TICK) {
      // A ROM that never halts shows that it waits by its cursor.
      const showsWait = machine.idleTime === 0 && (machine.memory[SYSTEM_RAM.CURSOR_ON] !== 0 || machine.showsMenu());
      this.waiting = showsWait || machine.idleTime - idleTime > ran * HALTED_SHARE || this.isPolling();
    }
    return ran;
  }

  private isPolling(): boolean {
    const { machine, last } = this;
    const { memory, lcd, now } = machine;
    const isSame = (start: number, end: number): boolean =>
      sameBytes(last.memory.subarray(start, end), memory.subarray(start, end));
    const isStill =
      lcd.revision === last.picture &&
      machine.typist.pending === 0 &&
      isSame(machine.board.ramStart, machine.readWord(SYSTEM_RAM.FREE_MEMORY)) &&
      isSame(machine.readWord(SYSTEM_RAM.STACK_TOP), SYSTEM_RAM.MAXRAM);
    if (!isStill) {
      last.memory.set(memory);
      last.picture = lcd.revision;
      last.time = now;
    }
    return now - last.time >= POLLING_TIME;
  }
}
