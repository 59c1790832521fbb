import { NEVER, type Timed } from "./scheduler.js";

const COMMAND = 0;
const PORT_A = 1;
const PORT_B = 2;
const PORT_C = 3;
const TIMER_LOW = 4;
const TIMER_HIGH = 5;

const A_IS_OUTPUT = 0x01;
const B_IS_OUTPUT = 0x02;
const STOP_NOW = 1;
const STOP_AT_END = 2;
const START = 3;
const STATUS_TERMINAL_COUNT = 0x40;

// In the timer's 16-bit setting.
const LENGTH = 0x3fff;
const MODE = 0xc000;
const MODE_REPEATS = 0x4000;
const MODE_PULSES = 0x8000;
const SHORTEST_LENGTH = 2;

export interface I8155State {
  directions: number;
  portA: number;
  portB: number;
  /** Mode and length as written. */
  setting: number;
  /** Mode and length of the count under way. */
  activeSetting: number;
  /** When the count under way ends; NEVER while the timer is stopped. */
  countEnd: number;
  atEnd: "repeat" | "stop" | "reload";
  /** What was left of the count when the timer stopped. */
  stoppedCount: number;
  terminalCount: boolean;
}

export interface I8155Pins {
  readPortC(): number;
  portAChanged(): void;
  portBChanged(): void;
  timerChanged(): void;
}

/**
 * Intel 81C55: two output ports, an input port and a 14-bit timer that counts T-states. The timer is worked out when
 * it is looked at, not ticked. Not modelled: the RAM, port C as an output, and the handshake modes. A length below 2
 * gives no output.
 */
export class I8155 implements Timed {
  state: I8155State = {
    directions: 0,
    portA: 0,
    portB: 0,
    setting: 0,
    activeSetting: 0,
    countEnd: NEVER,
    atEnd: "stop",
    stoppedCount: 0,
    terminalCount: false,
  };

  constructor(private readonly pins: I8155Pins) {}

  /** The period of the timer's output in T-states, or 0 while it does not repeat. */
  get period(): number {
    const { countEnd, activeSetting } = this.state;
    const length = activeSetting & LENGTH;
    return countEnd !== NEVER && activeSetting & MODE_REPEATS && length >= SHORTEST_LENGTH ? length : 0;
  }

  get isSquareWave(): boolean {
    return (this.state.activeSetting & MODE_PULSES) === 0;
  }

  get due(): number {
    return this.state.atEnd === "repeat" ? NEVER : this.state.countEnd;
  }

  fire(): void {
    const { state } = this;
    state.terminalCount = true;
    if (state.atEnd === "reload") this.start(state.countEnd);
    else this.stop(state.countEnd);
  }

  reset(now: number): void {
    this.writeCommand(STOP_NOW << 6, now);
    this.state.terminalCount = false;
  }

  read(register: number, now: number): number {
    const { state } = this;
    if (register === PORT_A) return state.portA;
    if (register === PORT_B) return state.portB;
    if (register === PORT_C) return this.pins.readPortC();
    this.catchUp(now);
    if (register === TIMER_LOW) return this.count(now) & 0xff;
    if (register === TIMER_HIGH) return ((state.activeSetting & MODE) | this.count(now)) >> 8;
    if (register !== COMMAND) return 0xff;
    const status = state.terminalCount ? STATUS_TERMINAL_COUNT : 0;
    state.terminalCount = false;
    return status;
  }

  write(register: number, value: number, now: number): void {
    const { state } = this;
    if (register === PORT_A) this.setPortA(value);
    else if (register === PORT_B) this.setPortB(value);
    else if (register === COMMAND) this.writeCommand(value, now);
    else if (register === TIMER_LOW) state.setting = (state.setting & 0xff00) | value;
    else if (register === TIMER_HIGH) state.setting = (value << 8) | (state.setting & 0xff);
  }

  private setPortA(value: number): void {
    this.state.portA = this.state.directions & A_IS_OUTPUT ? value : 0;
    this.pins.portAChanged();
  }

  private setPortB(value: number): void {
    this.state.portB = this.state.directions & B_IS_OUTPUT ? value : 0;
    this.pins.portBChanged();
  }

  private writeCommand(value: number, now: number): void {
    const { state } = this;
    state.directions = value & (A_IS_OUTPUT | B_IS_OUTPUT);
    this.setPortA(state.portA);
    this.setPortB(state.portB);

    this.catchUp(now);
    const command = value >> 6;
    if (state.countEnd === NEVER) {
      if (command === START) this.start(now);
    } else if (command === STOP_NOW) this.stop(now);
    else if (command === STOP_AT_END) state.atEnd = "stop";
    else if (command === START) state.atEnd = "reload";
    this.pins.timerChanged();
  }

  private start(now: number): void {
    const { state } = this;
    state.activeSetting = state.setting;
    state.countEnd = now + this.activeLength();
    state.atEnd = state.setting & MODE_REPEATS ? "repeat" : "stop";
    this.pins.timerChanged();
  }

  private stop(now: number): void {
    this.state.stoppedCount = this.count(now);
    this.state.countEnd = NEVER;
    this.pins.timerChanged();
  }

  /** Passes over the counts that have ended since the timer was last looked at. */
  private catchUp(now: number): void {
    const { state } = this;
    while (this.due <= now) this.fire();
    if (state.countEnd > now) return;
    const length = this.activeLength();
    state.countEnd = now + length - ((now - state.countEnd) % length);
    state.terminalCount = true;
  }

  private activeLength(): number {
    return Math.max(this.state.activeSetting & LENGTH, SHORTEST_LENGTH);
  }

  /** The chip runs down by twos, once for each half of the period, with bit 0 set in the first. */
  private count(now: number): number {
    const { countEnd, stoppedCount } = this.state;
    if (countEnd === NEVER) return stoppedCount;
    const left = countEnd - now;
    const secondHalf = this.activeLength() >> 1;
    return left > secondHalf ? Math.min(((left - secondHalf) << 1) | 1, LENGTH) : left << 1;
  }
}
