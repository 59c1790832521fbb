import type { CassetteDeck } from "../board/peripherals.js";
import { secondsToTStates } from "../board/scheduler.js";
import type { Sampler } from "./sampler.js";
import type { Tape } from "./tape.js";

/** MOTOR ON may be left on for hours. */
const LONGEST_SILENCE = secondsToTStates(5);
/** How far a tape runs on after the motor's relay opens. */
const COAST = secondsToTStates(0.25);

/**
 * A recorder with one tape to play and another to record on, of which either may be missing. Each moves only while
 * the motor runs and it is in use. The one that plays is rewound at its end.
 */
export class Cassette implements CassetteDeck {
  private motorOn = false;
  private level = false;
  private isRecording = false;
  private recordedUpTo = 0;
  /** Where the playing tape stood at `startedAt`. */
  private position = 0;
  private startedAt = 0;
  private nextEdge = 0;
  private wasRewound = false;

  constructor(
    private readonly tape: Tape | undefined,
    private readonly sampler: Sampler | undefined,
    private readonly tell: (message: string) => void,
  ) {}

  /** Whether a tape is being recorded or played. */
  get isAtWork(): boolean {
    return this.motorOn && (this.isRecording || this.tape !== undefined);
  }

  setMotor(on: boolean, now: number): void {
    if (on === this.motorOn) return;
    if (this.isRecording) {
      this.recordUpTo(now + COAST);
      this.sampler?.flush();
    } else if (!on) this.position += now - this.startedAt;
    this.motorOn = on;
    this.isRecording = false;
    this.startedAt = this.recordedUpTo = now;
  }

  record(level: boolean, now: number): void {
    if (this.motorOn) {
      this.isRecording = true;
      this.recordUpTo(now);
    }
    this.level = level;
  }

  play(now: number): boolean {
    const { tape } = this;
    if (!tape || !this.motorOn || this.isRecording) return false;
    if (this.position + now - this.startedAt > tape.length) this.rewind(now);
    const place = this.position + now - this.startedAt;
    while (this.nextEdge < tape.edges.length && tape.edges[this.nextEdge] <= place) this.nextEdge++;
    return this.nextEdge % 2 === 1;
  }

  private rewind(now: number): void {
    if (!this.wasRewound) this.tell("the tape has reached its end, and plays again from the start");
    this.wasRewound = true;
    this.position = this.nextEdge = 0;
    this.startedAt = now;
  }

  private recordUpTo(time: number): void {
    this.sampler?.addLevel(this.level, Math.min(time - this.recordedUpTo, LONGEST_SILENCE));
    this.recordedUpTo = time;
  }
}
