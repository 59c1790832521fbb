import { idleUartState, type Parity, UART_ERROR, Uart, type UartState } from "./uart.js";

/** By bits 1-0 of the mode, and by bits 7-6. The first of each is for synchronous work. */
const CLOCKS_PER_BIT: readonly number[] = [1, 1, 16, 64];
const STOP_BITS: readonly number[] = [1, 1, 1.5, 2];
const MODE = { PARITY: 0x10, EVEN: 0x20 } as const;
const MODE_8N1 = 0x4e;
const COMMAND = { SEND: 0x01, DTR: 0x02, RECEIVE: 0x04, CLEAR_ERRORS: 0x10, RTS: 0x20, RESET: 0x40 } as const;
const STATUS = {
  READY_TO_SEND: 0x01,
  DATA_READY: 0x02,
  ALL_SENT: 0x04,
  PARITY_ERROR: 0x08,
  OVERRUN: 0x10,
  FRAMING_ERROR: 0x20,
  DSR: 0x80,
} as const;

export interface I82c51State extends UartState {
  /** Whether the next control byte is the mode, which `format` holds, and not a command. */
  wantsMode: boolean;
  command: number;
}

/** 82C51 UART. Not modelled: synchronous work, breaks, and CTS, which is taken as asserted. */
export class I82c51 extends Uart {
  readonly state: I82c51State = { ...idleUartState(MODE_8N1), wantsMode: true, command: 0 };

  get clocksPerBit(): number {
    return CLOCKS_PER_BIT[this.state.format & 3];
  }

  get dataBits(): number {
    return 5 + ((this.state.format >> 2) & 3);
  }

  get parity(): Parity {
    if (!(this.state.format & MODE.PARITY)) return "none";
    return this.state.format & MODE.EVEN ? "even" : "odd";
  }

  get stopBits(): number {
    return STOP_BITS[this.state.format >> 6];
  }

  get dtr(): boolean {
    return (this.state.command & COMMAND.DTR) !== 0;
  }

  get rts(): boolean {
    return (this.state.command & COMMAND.RTS) !== 0;
  }

  get isReceiving(): boolean {
    return (this.state.command & COMMAND.RECEIVE) !== 0;
  }

  readStatus(dsr: boolean): number {
    const { buffered, dataReady, errors } = this.state;
    return (
      (buffered === null ? STATUS.READY_TO_SEND : 0) |
      (dataReady ? STATUS.DATA_READY : 0) |
      (this.isSending ? 0 : STATUS.ALL_SENT) |
      (errors & UART_ERROR.PARITY ? STATUS.PARITY_ERROR : 0) |
      (errors & UART_ERROR.OVERRUN ? STATUS.OVERRUN : 0) |
      (errors & UART_ERROR.FRAMING ? STATUS.FRAMING_ERROR : 0) |
      (dsr ? STATUS.DSR : 0)
    );
  }

  writeControl(value: number, now: number): void {
    const { state } = this;
    if (state.wantsMode) Object.assign(state, { format: value, wantsMode: false });
    else if (value & COMMAND.RESET) this.reset();
    else {
      state.command = value;
      if (value & COMMAND.CLEAR_ERRORS) state.errors = 0;
      if (state.buffered !== null) this.write(state.buffered, now);
    }
  }

  override reset(): void {
    super.reset();
    Object.assign(this.state, { wantsMode: true, command: 0 });
  }

  /** While sending is off, the byte waits. */
  override write(byte: number, now: number): void {
    if (this.state.command & COMMAND.SEND) super.write(byte, now);
    else this.state.buffered = byte;
  }

  /** Errors stay until a command clears them. */
  override receive(byte: number, errors: number = 0): void {
    if (!this.isReceiving) return;
    const earlier = this.state.errors;
    super.receive(byte, errors);
    this.state.errors |= earlier;
  }
}
