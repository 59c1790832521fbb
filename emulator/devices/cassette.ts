import type { Board } from "../board/board.js";
import type { CassetteDeck } from "../board/peripherals.js";
import type { Device } from "../machine/devices.js";
import type { Sampler } from "./sampler.js";
import type { Tape } from "./tape.js";

/** MOTOR ON may be left on for hours. */
const LONGEST_SILENCE_SECONDS = 5;
/** How far a tape runs on after the motor's relay opens. */
const COAST_SECONDS = 0.25;

interface Transport {
  motorOn: boolean;
  level: boolean;
  isRecording: boolean;
  /** Where the playing tape stood at `startedAt`. */
  position: number;
  startedAt: number;
  nextEdge: number;
}

const AT_REST: Transport = { motorOn: false, level: false, isRecording: false, position: 0, startedAt: 0, nextEdge: 0 };

/**
 * A recorder with one tape to play and another to record on, of which either may be missing. Each moves only while
 * the motor runs and it is in use. The one that plays is rewound at its end.
 */
export class Cassette implements CassetteDeck, Device<Transport> {
  readonly plugs = { cassette: this };
  private state = { ...AT_REST };
  private recordedUpTo = 0;
  private stoppedAt = 0;
  private wasRewound = false;

  constructor(
    private readonly board: Board,
    private readonly tape: Tape | undefined,
    private readonly sampler: Sampler | undefined,
    private readonly tell: (message: string) => void,
  ) {}

  get lasting(): string | undefined {
    return this.sampler && "what was recorded on tape";
  }

  get activeAt(): number {
    return this.isAtWork ? this.board.now : this.stoppedAt;
  }

  save(): Transport {
    return { ...this.state };
  }

  /** What has been recorded stays on the tape. */
  restore(state: Transport = AT_REST): void {
    this.sampler?.flush();
    this.state = { ...state };
    this.recordedUpTo = this.stoppedAt = this.board.now;
  }

  setMotor(on: boolean, now: number): void {
    if (on === this.state.motorOn) return;
    if (this.isAtWork) this.stoppedAt = now;
    if (this.state.isRecording) {
      this.recordUpTo(now + this.board.tStates(COAST_SECONDS));
      this.sampler?.flush();
    } else if (!on) this.state.position += now - this.state.startedAt;
    this.state.motorOn = on;
    this.state.isRecording = false;
    this.state.startedAt = this.recordedUpTo = now;
  }

  record(level: boolean, now: number): void {
    if (this.state.motorOn) {
      this.state.isRecording = true;
      this.recordUpTo(now);
    }
    this.state.level = level;
  }

  play(now: number): boolean {
    const { tape } = this;
    if (!tape || !this.state.motorOn || this.state.isRecording) return false;
    if (this.state.position + now - this.state.startedAt > tape.length) this.rewind(now);
    const place = this.state.position + now - this.state.startedAt;
    while (this.state.nextEdge < tape.edges.length && tape.edges[this.state.nextEdge] <= place) this.state.nextEdge++;
    return this.state.nextEdge % 2 === 1;
  }

  private get isAtWork(): boolean {
    return this.state.motorOn && (this.state.isRecording || this.tape !== undefined);
  }

  private rewind(now: number): void {
    if (!this.wasRewound) this.tell("the tape has reached its end, and plays again from the start");
    this.wasRewound = true;
    this.state.position = this.state.nextEdge = 0;
    this.state.startedAt = now;
  }

  private recordUpTo(time: number): void {
    this.sampler?.addLevel(
      this.state.level,
      Math.min(time - this.recordedUpTo, this.board.tStates(LONGEST_SILENCE_SECONDS)),
    );
    this.recordedUpTo = time;
  }
}
