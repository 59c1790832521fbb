import { addSecond, type Clock, type ClockTime, fromBcd, recode, toBcd } from "./calendar.js";
import { NEVER } from "./scheduler.js";

const SHIFT = 1;
const SET = 2;
const READ = 3;
/** By command, from 4. Command 7 is a test of the chip. */
const PULSE_RATES: readonly number[] = [64, 256, 2048];
const FIRST_PULSE_COMMAND = 4;

const TOP_BIT = 2 ** 39;

export interface Upd1990State {
  /** As the chip holds it: the day, hour, minute and second in BCD. */
  counter: ClockTime;
  /** 40 bits. */
  register: number;
  /** The last command from 0 to 3. */
  mode: number;
  shiftClock: boolean;
  nextSecond: number;
  pulsePeriod: number;
  nextPulse: number;
  /** Held by the host: it can be set and read, but does not count. */
  frozen: boolean;
}

function pack({ second, minute, hour, day, weekday, month }: ClockTime): number {
  return [(month << 4) | weekday, day, hour, minute, second].reduce((bits, byte) => bits * 0x100 + byte);
}

function unpack(bits: number): ClockTime {
  const byte = (index: number): number => Math.floor(bits / 0x100 ** index) % 0x100;
  return {
    second: byte(0),
    minute: byte(1),
    hour: byte(2),
    day: byte(3),
    weekday: byte(4) & 0x0f,
    month: byte(4) >> 4,
  };
}

/**
 * NEC uPD1990 calendar clock, with its 40-bit shift register and its timer pulse. It has no year.
 * Not modelled: the test mode, and the slow square waves on the data output outside shift mode.
 */
export class Upd1990 implements Clock {
  readonly state: Upd1990State;

  /** `second` is in T-states. `pulse` is called on each rising edge of the timer pulse. */
  constructor(
    private readonly second: number,
    private readonly pulse: () => void,
  ) {
    this.state = {
      counter: { month: 1, day: 1, weekday: 0, hour: 0, minute: 0, second: 0 },
      register: 0,
      mode: 0,
      shiftClock: false,
      nextSecond: second,
      pulsePeriod: second / PULSE_RATES[0],
      nextPulse: second / PULSE_RATES[0],
      frozen: false,
    };
  }

  get dataOut(): number {
    return this.state.register % 2;
  }

  get time(): ClockTime {
    return recode(this.state.counter, fromBcd);
  }

  set time(time: ClockTime) {
    this.state.counter = recode(time, toBcd);
  }

  get due(): number {
    return Math.min(this.state.nextPulse, this.state.nextSecond);
  }

  fire(): void {
    const { state } = this;
    if (state.nextSecond <= state.nextPulse) {
      state.nextSecond += this.second;
      if (!state.frozen) addSecond(state.counter, false);
    } else {
      state.nextPulse += state.pulsePeriod;
      this.pulse();
    }
  }

  /** The rising edge of the strobe. */
  takeCommand(command: number, now: number): void {
    const { state } = this;
    if (command >= FIRST_PULSE_COMMAND) {
      const rate = PULSE_RATES[command - FIRST_PULSE_COMMAND];
      if (rate === undefined) return;
      state.pulsePeriod = this.second / rate;
      if (state.nextPulse > now) state.nextPulse = now + state.pulsePeriod - (now % state.pulsePeriod);
      return;
    }
    if (command === SET) {
      state.counter = unpack(state.register);
      state.nextSecond = NEVER;
    } else if (state.mode === SET) state.nextSecond = now + this.second;
    if (command === READ) state.register = pack(state.counter);
    state.mode = command;
  }

  setShiftPins(clock: boolean, dataIn: boolean): void {
    const { state } = this;
    if (state.mode === SHIFT && clock && !state.shiftClock) {
      state.register = Math.floor(state.register / 2) + (dataIn ? TOP_BIT : 0);
    }
    state.shiftClock = clock;
  }
}
