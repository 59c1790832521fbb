import type { Board } from "../board/board.js";
import { NEVER, T_STATES_PER_SECOND, type Timed } from "../board/scheduler.js";

const T_STATES_PER_BYTE = T_STATES_PER_SECOND / 30;
const CR = 0x0d;
const LF = 0x0a;

/** What a port has put out, in rows: CR LF ends one and is dropped, CR alone ends one and stays. */
export class Capture {
  readonly rows = [""];
  private previous = 0;

  add(byte: number): void {
    const { rows } = this;
    if (byte === LF && this.previous === CR) rows[rows.length - 2] = rows[rows.length - 2].slice(0, -1);
    else rows[rows.length - 1] += String.fromCharCode(byte);
    if (byte === CR) rows.push("");
    this.previous = byte;
  }
}

/**
 * A script's end of the printer and serial ports. It sits right at the UART, whichever line that is switched to,
 * and listens in on anything that is plugged in already.
 */
export class ScriptPorts implements Timed {
  due = NEVER;
  readonly printer = new Capture();
  readonly sent = new Capture();
  private incoming: number[] = [];

  constructor(private readonly board: Board) {
    const { printer, serial, phone } = board.peripherals;
    board.peripherals.printer = {
      busy: false,
      print: (byte) => {
        this.printer.add(byte);
        printer?.print(byte);
      },
    };
    const tap = (device: { write(byte: number): void } | undefined) => (byte: number) => {
      this.sent.add(byte);
      device?.write(byte);
    };
    board.peripherals.serial = { cts: true, dsr: true, write: tap(serial) };
    board.peripherals.phone = { tone: (now) => phone?.tone(now) ?? false, write: tap(phone) };
    board.scheduler.add(this);
  }

  receive(bytes: readonly number[]): void {
    if (this.incoming.length === 0 && bytes.length > 0) this.due = this.board.now + T_STATES_PER_BYTE;
    this.incoming = this.incoming.concat(bytes);
  }

  fire(): void {
    const byte = this.incoming.shift();
    if (byte !== undefined && this.board.isOn) this.board.chips.uart.receive(byte);
    this.due = this.incoming.length > 0 ? this.due + T_STATES_PER_BYTE : NEVER;
  }
}
