import { idleUartState, type Parity, Uart } from "./uart.js";

export const CLOCKS_PER_BIT = 16;
const TWO_STOP_BITS = 0x01;
const EVEN_PARITY = 0x02;
const NO_PARITY = 0x04;
const FORMAT_8N1 = 0x1c;
const READY_TO_SEND = 0x10;

/** Intersil IM6402 UART. Its format is set by five pins. */
export class Im6402 extends Uart {
  readonly state = idleUartState(FORMAT_8N1);

  get clocksPerBit(): number {
    return CLOCKS_PER_BIT;
  }

  get dataBits(): number {
    return 5 + ((this.state.format >> 3) & 3);
  }

  get parity(): Parity {
    if (this.state.format & NO_PARITY) return "none";
    return this.state.format & EVEN_PARITY ? "even" : "odd";
  }

  get stopBits(): number {
    if (!(this.state.format & TWO_STOP_BITS)) return 1;
    return this.dataBits === 5 ? 1.5 : 2;
  }

  /** The status outputs, on the bits on which the boards read them: the errors are as in `UART_ERROR`. */
  get status(): number {
    return this.state.errors | (this.state.buffered === null ? READY_TO_SEND : 0);
  }

  setFormat(format: number): void {
    this.state.format = format;
  }
}
