import type { Board } from "../board/board.js";
import type { Key } from "../board/keyboard.js";
import { NEVER } from "../board/scheduler.js";
import type { Machine } from "../machine/machine.js";
import { type Chord, isUrgent } from "./keys.js";

/** The limit of a press or release during which the ROM serves too few ticks, as in a SOUND. */
const LONGEST_HOLD_SECONDS = 6;
/** Many times what a stroke takes while the ROM scans the keys. */
const STALL_SECONDS = 0.25;
/** A tap of the finger, for machine code that scans the matrix itself with interrupts off. */
const SCANNED_HOLD_SECONDS = 0.08;
const READS_IN_A_SCAN = 9;
/** One that is latched, and one that is still to come. */
const MOST_SERVED_BY_NEXT_TICK = 2;

export interface Manner {
  /** For how many served ticks a key stays down, and then up. */
  readonly holdTicks: number;
  /** The key waits while the ROM holds more than this many that are not read yet. */
  readonly typeAhead: number;
  /**
   * A person's stroke outlasts any time with interrupts off, such as a CSAVE, but gives way there to BREAK or PAUSE,
   * and is a mere tap to a program that scans the keys itself.
   */
  readonly isPersonal: boolean;
}

export interface Keystroke {
  readonly chord: Chord;
  /** Those of CAPS and NUM that are down meanwhile. */
  readonly latches: Chord;
  readonly manner: Manner;
  /** The keys stay down until this time, unless they would spoil the next one. */
  heldUntil: number;
}

/** A keystroke is over once it has been up for its time. */
export type Phase = "down" | "up" | "over";

/** The press or the release of a keystroke, under way. */
interface Stroke {
  readonly keystroke: Keystroke;
  readonly down: boolean;
  readonly startTick: number;
  readonly startTime: number;
  readonly startScans: number;
}

/** Whether two chords can be down at once and each still mean what it does alone. */
function goTogether(a: Chord, b: Chord): boolean {
  return a.length === 1 && b.length === 1 && a[0] !== b[0];
}

/** Works the key matrix for the keyboard: one stroke at a time, each for long enough that no ROM misses it. */
export class Typist {
  /** When `step` is to be called. */
  due = NEVER;
  /** While there is one, keystrokes do not overlap. */
  listener: ((keystroke: Keystroke, phase: Phase) => void) | undefined;
  /** Whether the last stroke went by without a tick, so that it was a program that looked at the keys. */
  isScannedByProgram = false;
  private readonly board: Board;
  private queue: Keystroke[] = [];
  private next = 0;
  private stroke: Stroke | undefined;
  /** Those that are still down after their press. */
  private lingering: Keystroke[] = [];
  /** What is down between strokes. */
  private resting: Chord = [];
  private pressed: readonly Key[] = [];

  constructor(private readonly machine: Machine) {
    this.board = machine.board;
  }

  /** The keys not yet pressed and released. */
  get pending(): number {
    return this.queue.length - this.next + (this.stroke ? 1 : 0);
  }

  /** The keys that the ROM has taken in, and no program has read. */
  get unread(): number {
    return this.machine.systemByte("KEY_COUNT") ?? 0;
  }

  /** Whether the next key is held back until the ROM has read earlier ones, or will not drop it. */
  get isBlocked(): boolean {
    if (this.stroke || this.pending === 0) return false;
    const { chord, manner } = this.queue[this.next];
    return !isUrgent(chord) && (this.unread > manner.typeAhead || this.machine.dropsKeys);
  }

  /** Whether a key is held up because the ROM serves no ticks. */
  get isStalled(): boolean {
    return this.stroke !== undefined && this.board.now - this.stroke.startTime >= this.board.tStates(STALL_SECONDS);
  }

  /** The chord that is being pressed. */
  get pressing(): Chord {
    return this.stroke?.down ? this.stroke.keystroke.chord : [];
  }

  /** Adds a key after those that wait, or ahead of the first of them that it `overtakes`. */
  add(keystroke: Keystroke, overtakes?: (waiting: Keystroke) => boolean): void {
    const place = overtakes ? this.queue.findIndex((waiting, at) => at >= this.next && overtakes(waiting)) : -1;
    this.queue.splice(place < 0 ? this.queue.length : place, 0, keystroke);
    this.wake();
  }

  hold(keystroke: Keystroke, until: number): void {
    keystroke.heldUntil = until;
    this.wake();
  }

  rest(keys: Chord): void {
    this.resting = keys;
    this.setMatrix();
  }

  /** Forgets the keys that wait. One that is down is still released. */
  clear(): void {
    this.queue = [];
    this.next = 0;
  }

  /** Forgets everything at once. */
  abandon(): void {
    this.stroke = undefined;
    this.lingering = [];
    this.clear();
    this.setMatrix();
    this.due = NEVER;
  }

  step(): void {
    const { board, stroke } = this;
    if (stroke && this.isOver(stroke)) {
      if (stroke.down) this.lingering.push(stroke.keystroke);
      else this.listener?.(stroke.keystroke, "over");
      this.isScannedByProgram = board.cpu.state.rst75Count === stroke.startTick;
      this.stroke = undefined;
    }
    this.stroke ??= this.beginRelease() ?? this.beginPress();
    if (this.stroke !== stroke) this.setMatrix();
    if (this.next === this.queue.length) this.clear();
    this.due =
      this.pending > 0 ? this.nextLook() : Math.min(NEVER, ...this.lingering.map(({ heldUntil }) => heldUntil));
  }

  /** The next tick or, for a script's stroke, the first at which that can be over. */
  private nextLook(): number {
    const { stroke, board } = this;
    const { tick } = this.machine.model;
    const nextTick = board.now + tick - (board.now % tick);
    if (!stroke || stroke.keystroke.manner.isPersonal) return nextTick;
    const served = board.cpu.state.rst75Count - stroke.startTick;
    const untilHeld = stroke.keystroke.manner.holdTicks - served - MOST_SERVED_BY_NEXT_TICK;
    const untilLongest = Math.floor((stroke.startTime + this.board.tStates(LONGEST_HOLD_SECONDS) - nextTick) / tick);
    return nextTick + tick * Math.max(0, Math.min(untilHeld, untilLongest));
  }

  /** A stroke is only looked at between ticks. In the middle of one, it could end before that tick's scan. */
  private wake(): void {
    if (!this.stroke) this.due = Math.min(this.due, this.board.now);
  }

  private beginRelease(): Stroke | undefined {
    const next = this.queue[this.next];
    const index = this.lingering.findIndex(
      ({ chord, heldUntil }) =>
        heldUntil <= this.board.now || (next && (this.listener || !goTogether(chord, next.chord))),
    );
    return index < 0 ? undefined : this.begin(this.lingering.splice(index, 1)[0], false);
  }

  private beginPress(): Stroke | undefined {
    if (this.pending === 0 || this.isBlocked) return undefined;
    return this.begin(this.queue[this.next++], true);
  }

  private begin(keystroke: Keystroke, down: boolean): Stroke {
    this.listener?.(keystroke, down ? "down" : "up");
    const { rst75Count, time } = this.board.cpu.state;
    return { keystroke, down, startTick: rst75Count, startTime: time, startScans: this.board.chips.keyboard.scans };
  }

  private isOver({ keystroke: { chord, manner }, startTick, startTime, startScans }: Stroke): boolean {
    const ticks = this.board.cpu.state.rst75Count - startTick;
    const time = this.board.now - startTime;
    if (ticks >= manner.holdTicks) return true;
    if (time >= this.board.tStates(LONGEST_HOLD_SECONDS) && (!manner.isPersonal || isUrgent(chord))) return true;
    if (!manner.isPersonal) return false;
    if (this.isStalled && isUrgent(this.queue[this.next]?.chord ?? [])) return true;
    // A tick that was under way as the stroke began has been counted already, and its scan is over in a few reads.
    const wasScanned = Math.abs(this.board.chips.keyboard.scans - startScans) > READS_IN_A_SCAN;
    return time >= this.board.tStates(SCANNED_HOLD_SECONDS) && ticks === 0 && wasScanned;
  }

  private setMatrix(): void {
    const { keyboard } = this.board.chips;
    const held = this.lingering.flatMap(({ chord }) => chord);
    for (const key of this.pressed) keyboard.setKey(key, false);
    this.pressed = [...(this.stroke?.keystroke.latches ?? this.resting), ...held, ...this.pressing];
    for (const key of this.pressed) keyboard.setKey(key, true);
  }
}
