import { SYSTEM_RAM } from "../../basic/addresses.js";
import type { Key } from "../board/keyboard.js";
import { secondsToTStates } from "../board/scheduler.js";
import { runsProgram } from "../host/files/transfer.js";
import { type Chord, isUrgent } from "../host/keys.js";
import type { Machine } from "../host/machine.js";

/** The least that every ROM is sure to notice. */
const HOLD_TICKS = 6;
/** Half of the ROM's buffer. Some keys must pass unread, for programs that scan the matrix themselves. */
const TYPE_AHEAD = 16;
/** More waiting keys than this were pasted, or sent by a program: nobody types so far ahead. */
const BACKLOG = 12;

const LONGEST_DRAIN = secondsToTStates(20);
/** For the last key to take effect. */
const LAST_KEY_TIME = secondsToTStates(0.5);

export type Latch = "CAPS" | "NUM";

/** The machine's keyboard as a terminal can work it, without holding two keys at once. */
export class Keyboard {
  /** Modifiers that go down with the next key. */
  private sticky: Key[] = [];
  private readonly latched = new Set<Latch>();
  private hasBacklog = false;

  constructor(private readonly machine: Machine) {
    machine.typist.holdTicks = HOLD_TICKS;
    machine.typist.typeAheadLimit = TYPE_AHEAD;
  }

  get lamps(): string[] {
    return [...this.sticky, ...this.latched];
  }

  /** Whether the machine should run at full speed to take in a paste. A program that reads no keys keeps its pace. */
  get wantsHaste(): boolean {
    const { typist } = this.machine;
    this.hasBacklog = typist.pending > (this.hasBacklog ? 0 : BACKLOG);
    return this.hasBacklog && !(typist.isBlocked && runsProgram(this.machine));
  }

  /** Lets the machine take the keys that wait, ahead of a command that was typed after them. */
  drain(): void {
    const { machine } = this;
    if (machine.typist.pending === 0) return;
    machine.runUntil(() => machine.typist.pending === 0 && machine.memory[SYSTEM_RAM.KEY_COUNT] === 0, LONGEST_DRAIN);
    machine.run(LAST_KEY_TIME);
  }

  toggleSticky(modifier: Key): void {
    this.sticky = this.sticky.includes(modifier)
      ? this.sticky.filter((key) => key !== modifier)
      : [...this.sticky, modifier];
  }

  toggleLatch(latch: Latch): void {
    if (!this.latched.delete(latch)) this.latched.add(latch);
    this.machine.board.chips.keyboard.setKey(latch, this.latched.has(latch));
  }

  /**
   * BREAK and PAUSE overtake keys that are stuck or were pasted earlier, and BREAK cancels those.
   * @param overtakes False for a key that came in one burst with those before it.
   */
  press(chord: Chord, overtakes: boolean): void {
    const { typist } = this.machine;
    const keys = [...this.sticky, ...chord];
    this.sticky = [];
    if (!isUrgent(keys) || !(typist.isBlocked || (overtakes && this.hasBacklog))) {
      typist.type([keys]);
      return;
    }
    if (keys.includes("c") || (keys.includes("PAUSE") && keys.includes("SHIFT"))) typist.clear();
    typist.typeFirst(keys);
  }
}
