import { NEVER, type Timed } from "./scheduler.js";

export const CLOCKS_PER_BIT = 16;
const TWO_STOP_BITS = 0x01;
const EVEN_PARITY = 0x02;
const NO_PARITY = 0x04;
const FORMAT_8N1 = 0x1c;

/** The status outputs, as the bits on which the board reads them. */
export const UART_STATUS = { OVERRUN: 0x02, FRAMING_ERROR: 0x04, PARITY_ERROR: 0x08, READY_TO_SEND: 0x10 } as const;

export interface Im6402State {
  format: number;
  /** T-states in one period of its clock; 0 while there is none. */
  clockPeriod: number;
  received: number;
  dataReady: boolean;
  errors: number;
  /** The byte that waits to be sent. */
  buffered: number | null;
  /** The byte that is on its way out. */
  sending: number | null;
  /** What was left of its frame, in clock periods, at `countedAt`. */
  clocksLeft: number;
  countedAt: number;
}

export interface Im6402Pins {
  /** A whole frame has gone out. */
  sent(byte: number): void;
  dataReadyChanged(ready: boolean): void;
}

/** Intersil IM6402 UART, a frame at a time. Not modelled: single bits, so a wrong speed garbles nothing. */
export class Im6402 implements Timed {
  state: Im6402State = {
    format: FORMAT_8N1,
    clockPeriod: 0,
    received: 0,
    dataReady: false,
    errors: 0,
    buffered: null,
    sending: null,
    clocksLeft: 0,
    countedAt: 0,
  };

  constructor(private readonly pins: Im6402Pins) {}

  get dataBits(): number {
    return 5 + ((this.state.format >> 3) & 3);
  }

  get parity(): "none" | "even" | "odd" {
    if (this.state.format & NO_PARITY) return "none";
    return this.state.format & EVEN_PARITY ? "even" : "odd";
  }

  get stopBits(): number {
    if (!(this.state.format & TWO_STOP_BITS)) return 1;
    return this.dataBits === 5 ? 1.5 : 2;
  }

  /** How long a byte takes on the line; 0 while there is no clock. */
  get frameTStates(): number {
    return this.frameClocks() * this.state.clockPeriod;
  }

  get isSending(): boolean {
    return this.due !== NEVER;
  }

  get status(): number {
    return this.state.errors | (this.state.buffered === null ? UART_STATUS.READY_TO_SEND : 0);
  }

  get due(): number {
    const { sending, clockPeriod, clocksLeft, countedAt } = this.state;
    return sending === null || clockPeriod === 0 ? NEVER : countedAt + clocksLeft * clockPeriod;
  }

  fire(): void {
    const byte = this.state.sending;
    this.sendBuffered(this.due);
    if (byte !== null) this.pins.sent(byte);
  }

  reset(): void {
    Object.assign(this.state, { errors: 0, buffered: null, sending: null });
    this.setDataReady(false);
  }

  setFormat(format: number): void {
    this.state.format = format;
  }

  setClockPeriod(period: number, now: number): void {
    const { state } = this;
    if (period === state.clockPeriod) return;
    if (state.sending !== null && state.clockPeriod !== 0) {
      state.clocksLeft = Math.max(0, Math.ceil((this.due - now) / state.clockPeriod));
    }
    state.countedAt = now;
    state.clockPeriod = period;
  }

  write(byte: number, now: number): void {
    this.state.buffered = byte;
    if (this.state.sending === null) this.sendBuffered(now);
  }

  read(): number {
    this.setDataReady(false);
    return this.state.received;
  }

  /** A whole frame has come in; `errors` may hold FRAMING_ERROR and PARITY_ERROR. */
  receive(byte: number, errors: number = 0): void {
    const { state } = this;
    const possible = UART_STATUS.FRAMING_ERROR | (this.parity === "none" ? 0 : UART_STATUS.PARITY_ERROR);
    state.errors = (errors & possible) | (state.dataReady ? UART_STATUS.OVERRUN : 0);
    state.received = this.toWord(byte);
    this.setDataReady(true);
  }

  private sendBuffered(now: number): void {
    const { state } = this;
    state.sending = state.buffered === null ? null : this.toWord(state.buffered);
    state.buffered = null;
    state.clocksLeft = this.frameClocks();
    state.countedAt = now;
  }

  private setDataReady(ready: boolean): void {
    this.state.dataReady = ready;
    this.pins.dataReadyChanged(ready);
  }

  private toWord(byte: number): number {
    return byte & ((1 << this.dataBits) - 1);
  }

  private frameClocks(): number {
    return CLOCKS_PER_BIT * (1 + this.dataBits + (this.parity === "none" ? 0 : 1) + this.stopBits);
  }
}
