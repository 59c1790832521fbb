import { addSecond, type Clock, type ClockTime, fromBcd, recode, toBcd } from "./calendar.js";

const PAGES = 4;
const PAGE_SIZE = 13;
/** Places in `digits`. Each counter but the weekday has its units there, and its tens next. */
const DIGIT = {
  SECOND: 0,
  MINUTE: 2,
  HOUR: 4,
  WEEKDAY: 6,
  DAY: 7,
  MONTH: 9,
  YEAR: 11,
  ALARM: PAGE_SIZE + 2,
  ALARM_END: PAGE_SIZE + 9,
  LEAP_COUNTER: PAGE_SIZE + 11,
} as const;
const LEAP_CYCLE = 4;

const MODE_REGISTER = 13;
const MODE = { PAGE: 0x03, COUNTING: 0x08 } as const;
const RESET_REGISTER = 15;
const RESET = { ALARM: 0x01, SECOND: 0x02 } as const;

export interface Rp5c01State {
  /** Four pages of 13 registers: the time, the alarm, and two of RAM. */
  digits: Uint8Array;
  mode: number;
  nextSecond: number;
  /** A second has ended while the mode held the counters. */
  secondOwed: boolean;
  frozen: boolean;
}

/**
 * Ricoh RP5C01 calendar clock, whose registers have four bits. Not modelled: the 12-hour mode, the test register, the
 * pulse outputs and the alarm, whose registers are mere storage.
 */
export class Rp5c01 implements Clock {
  readonly state: Rp5c01State;

  /** `second` is in T-states. */
  constructor(private readonly second: number) {
    const digits = new Uint8Array(PAGES * PAGE_SIZE);
    this.state = { digits, mode: 0, nextSecond: second, secondOwed: false, frozen: false };
  }

  get time(): ClockTime {
    return recode(this.counter, fromBcd);
  }

  set time(time: ClockTime) {
    this.counter = recode(time, toBcd);
  }

  get year(): number {
    return fromBcd(this.pair(DIGIT.YEAR));
  }

  /** Sets the leap counter to match, as firmware does. */
  set year(year: number) {
    this.setPair(DIGIT.YEAR, toBcd(year));
    this.state.digits[DIGIT.LEAP_COUNTER] = year % LEAP_CYCLE;
  }

  get due(): number {
    return this.state.nextSecond;
  }

  fire(): void {
    this.state.nextSecond += this.second;
    if (!this.state.frozen) this.state.secondOwed = true;
    this.countOwedSecond();
  }

  read(register: number): number {
    if (register < PAGE_SIZE) return this.state.digits[this.placeOf(register)];
    return register === MODE_REGISTER ? this.state.mode : 0;
  }

  write(register: number, value: number, now: number): void {
    const { state } = this;
    if (register < PAGE_SIZE) {
      const place = this.placeOf(register);
      state.digits[place] = place === DIGIT.LEAP_COUNTER ? value % LEAP_CYCLE : value & 0x0f;
    } else if (register === MODE_REGISTER) {
      state.mode = value & 0x0f;
      this.countOwedSecond();
    } else if (register === RESET_REGISTER) {
      if (value & RESET.ALARM) state.digits.fill(0, DIGIT.ALARM, DIGIT.ALARM_END);
      if (value & RESET.SECOND) Object.assign(state, { nextSecond: now + this.second, secondOwed: false });
    }
  }

  private get counter(): ClockTime {
    return {
      month: fromBcd(this.pair(DIGIT.MONTH)),
      day: this.pair(DIGIT.DAY),
      weekday: this.state.digits[DIGIT.WEEKDAY],
      hour: this.pair(DIGIT.HOUR),
      minute: this.pair(DIGIT.MINUTE),
      second: this.pair(DIGIT.SECOND),
    };
  }

  private set counter({ month, day, weekday, hour, minute, second }: ClockTime) {
    this.setPair(DIGIT.MONTH, toBcd(month));
    this.setPair(DIGIT.DAY, day);
    this.state.digits[DIGIT.WEEKDAY] = weekday;
    this.setPair(DIGIT.HOUR, hour);
    this.setPair(DIGIT.MINUTE, minute);
    this.setPair(DIGIT.SECOND, second);
  }

  private countOwedSecond(): void {
    const { state } = this;
    if (!state.secondOwed || !(state.mode & MODE.COUNTING)) return;
    state.secondOwed = false;
    const { counter } = this;
    const leapCounter = state.digits[DIGIT.LEAP_COUNTER];
    if (addSecond(counter, leapCounter === 0)) {
      this.setPair(DIGIT.YEAR, toBcd((this.year + 1) % 100));
      state.digits[DIGIT.LEAP_COUNTER] = (leapCounter + 1) % LEAP_CYCLE;
    }
    this.counter = counter;
  }

  private placeOf(register: number): number {
    return (this.state.mode & MODE.PAGE) * PAGE_SIZE + register;
  }

  private pair(place: number): number {
    return (this.state.digits[place + 1] << 4) | this.state.digits[place];
  }

  private setPair(place: number, bcd: number): void {
    this.state.digits.set([bcd & 0x0f, (bcd >> 4) & 0x0f], place);
  }
}
