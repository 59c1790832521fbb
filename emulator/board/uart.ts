import { NEVER, type Timed } from "./scheduler.js";

/** What can be wrong with a received byte. */
export const UART_ERROR = { OVERRUN: 0x02, FRAMING: 0x04, PARITY: 0x08 } as const;

export type Parity = "none" | "even" | "odd";

export interface UartState {
  /** As the chip was told it. */
  format: number;
  /** T-states in one period of its clock; 0 while there is none. */
  clockPeriod: number;
  received: number;
  dataReady: boolean;
  /** `UART_ERROR` bits. */
  errors: number;
  /** The byte that waits to be sent. */
  buffered: number | null;
  /** The byte that is on its way out. */
  sending: number | null;
  /** What was left of its frame, in clock periods, at `countedAt`. */
  clocksLeft: number;
  countedAt: number;
}

export interface UartPins {
  /** A whole frame has gone out. */
  sent(byte: number): void;
  dataReadyChanged(ready: boolean): void;
}

export function idleUartState(format: number): UartState {
  return {
    format,
    clockPeriod: 0,
    received: 0,
    dataReady: false,
    errors: 0,
    buffered: null,
    sending: null,
    clocksLeft: 0,
    countedAt: 0,
  };
}

/** What both UART chips do, a frame at a time. Not modelled: single bits, so a wrong speed garbles nothing. */
export abstract class Uart implements Timed {
  abstract readonly state: UartState;

  constructor(private readonly pins: UartPins) {}

  abstract get clocksPerBit(): number;
  abstract get dataBits(): number;
  abstract get parity(): Parity;
  abstract get stopBits(): number;

  /** How long a byte takes on the line; 0 while there is no clock. */
  get frameTStates(): number {
    return this.frameClocks() * this.state.clockPeriod;
  }

  get isSending(): boolean {
    return this.due !== NEVER;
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

  /** A whole frame has come in; `errors` may hold FRAMING and PARITY. */
  receive(byte: number, errors: number = 0): void {
    const { state } = this;
    const possible = UART_ERROR.FRAMING | (this.parity === "none" ? 0 : UART_ERROR.PARITY);
    state.errors = (errors & possible) | (state.dataReady ? UART_ERROR.OVERRUN : 0);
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
    return this.clocksPerBit * (1 + this.dataBits + (this.parity === "none" ? 0 : 1) + this.stopBits);
  }
}
