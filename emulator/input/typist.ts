import { SYSTEM_RAM } from "../../basic/addresses.js";
import type { Board } from "../board/board.js";
import { NEVER, secondsToTStates, T_STATES_PER_TICK, type Timed } from "../board/scheduler.js";
import { type Chord, isUrgent } from "./keys.js";

/** Twice what the factory ROM needs in order to see a key go down, or up. */
const SCRIPT_HOLD_TICKS = 12;
/** The limit of a press or release during which the ROM serves too few ticks, as in a SOUND. */
const LONGEST_HOLD = secondsToTStates(6);
/** Many times what a stroke takes while the ROM scans the keys. */
const STALL_TIME = secondsToTStates(0.25);
const READS_IN_A_SCAN = 9;

interface Stroke {
  readonly chord: Chord;
  down: boolean;
  endsAtTick: number;
  startTime: number;
  startScans: number;
}

/** Whether two chords can be down at once and each still mean what it does alone. */
function goTogether(a: Chord, b: Chord): boolean {
  return a.length === 1 && b.length === 1 && a[0] !== b[0];
}

/** Types through the key matrix while the machine runs, at a pace at which no ROM drops a key. */
export class Typist implements Timed {
  due = NEVER;
  /** For how many served ticks a key stays down, and then up. */
  holdTicks = SCRIPT_HOLD_TICKS;
  /** The next key waits while the ROM holds more than this many that are not read yet. */
  typeAheadLimit = 0;
  /** A stroke also ends after this many T-states without a served tick, if a program has scanned the keys itself. */
  scannedHold = NEVER;
  /** A stroke outlasts any time with interrupts off, such as a CSAVE, but gives way there to BREAK or PAUSE. */
  waitsOutStalls = false;
  /** Told of each key as it goes down, and again once it has been up for its time. */
  listener: ((chord: Chord, isOver: boolean) => void) | undefined;
  private queue: Chord[] = [];
  /** The chords on which a finger rests, and those that have outstayed their stroke because of it. */
  private readonly held = new Set<Chord>();
  private lingering: Chord[] = [];
  private next = 0;
  private stroke: Stroke | undefined;

  constructor(private readonly board: Board) {
    board.scheduler.add(this);
  }

  /** The keys not yet pressed and released. */
  get pending(): number {
    return this.queue.length - this.next + (this.stroke ? 1 : 0);
  }

  /** Whether the next key is held back until the ROM has read earlier ones. */
  get isBlocked(): boolean {
    return !this.stroke && this.pending > 0 && !this.mayPress(this.queue[this.next]);
  }

  /** Whether a key is held up because the ROM serves no ticks. */
  get isStalled(): boolean {
    return this.stroke !== undefined && this.board.now - this.stroke.startTime >= STALL_TIME;
  }

  get keysDown(): Chord {
    return this.stroke?.down ? this.stroke.chord : [];
  }

  /** Goes back to the pace at which scripts type. */
  keepScriptPace(): void {
    this.holdTicks = SCRIPT_HOLD_TICKS;
    this.typeAheadLimit = 0;
    this.scannedHold = NEVER;
    this.waitsOutStalls = false;
  }

  /** Adds keys after those that wait. */
  type(chords: readonly Chord[]): void {
    for (const chord of chords) this.queue.push(chord);
    this.wake();
  }

  /** Adds a key before those that wait. */
  typeFirst(chord: Chord): void {
    this.queue.splice(this.next, 0, chord);
    this.wake();
  }

  /** Keeps a chord, the very array that was typed, down after its stroke, until `letGo` or a key that it would spoil. */
  hold(chord: Chord): void {
    this.held.add(chord);
  }

  letGo(chord: Chord): void {
    if (this.held.delete(chord)) this.wake();
  }

  /** Forgets the keys that wait. One that is down is still released. */
  clear(): void {
    this.queue = [];
    this.next = 0;
  }

  /** Forgets everything at once, for when time has jumped. */
  abandon(): void {
    if (this.stroke) this.setKeys(this.stroke.chord, false);
    for (const chord of this.lingering) this.setKeys(chord, false);
    this.stroke = undefined;
    this.lingering = [];
    this.clear();
  }

  fire(): void {
    const { board, stroke } = this;
    if (stroke && this.isOver(stroke)) {
      if (stroke.down) this.lingering.push(stroke.chord);
      else this.listener?.(stroke.chord, true);
      this.stroke = undefined;
    }
    if (!this.stroke) this.releaseOne();
    if (!this.stroke && this.pending > 0 && !this.isBlocked) this.stroke = this.begin(this.queue[this.next++], true);
    if (this.next === this.queue.length) this.clear();
    this.due = this.pending > 0 ? board.now + T_STATES_PER_TICK - (board.now % T_STATES_PER_TICK) : NEVER;
  }

  /** A stroke is only looked at between ticks. In the middle of one, it could end before that tick's scan. */
  private wake(): void {
    if (!this.stroke) this.due = Math.min(this.due, this.board.now);
  }

  private releaseOne(): void {
    const next = this.queue[this.next];
    const index = this.lingering.findIndex((chord) => !this.held.has(chord) || (next && !goTogether(chord, next)));
    if (index >= 0) this.stroke = this.begin(this.lingering.splice(index, 1)[0], false);
  }

  private isOver({ chord, endsAtTick, startTime, startScans }: Stroke): boolean {
    const { rst75Count, time } = this.board.cpu.state;
    if (rst75Count >= endsAtTick) return true;
    if (this.waitsOutStalls && this.isStalled && isUrgent(this.queue[this.next] ?? [])) return true;
    if (time - startTime >= LONGEST_HOLD && (!this.waitsOutStalls || isUrgent(chord))) return true;
    // A tick that was under way as the stroke began has been counted already, and its scan is over in a few reads.
    const wasScanned = Math.abs(this.board.chips.keyboard.scans - startScans) > READS_IN_A_SCAN;
    return time - startTime >= this.scannedHold && rst75Count === endsAtTick - this.holdTicks && wasScanned;
  }

  private mayPress(chord: Chord): boolean {
    return isUrgent(chord) || this.board.cpu.memory[SYSTEM_RAM.KEY_COUNT] <= this.typeAheadLimit;
  }

  private begin(chord: Chord, down: boolean): Stroke {
    if (down) this.listener?.(chord, false);
    this.setKeys(chord, down);
    const { rst75Count, time } = this.board.cpu.state;
    return {
      chord,
      down,
      endsAtTick: rst75Count + this.holdTicks,
      startTime: time,
      startScans: this.board.chips.keyboard.scans,
    };
  }

  private setKeys(chord: Chord, down: boolean): void {
    for (const key of chord) this.board.chips.keyboard.setKey(key, down);
  }
}
