import type { Board } from "../board/board.js";
import { NEVER } from "../board/scheduler.js";
import type { Device } from "../machine/devices.js";

const BYTE_SECONDS = 1 / 30;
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
 * A script's end of the printer and serial ports. It is on both the cable and the telephone line,
 * and listens in on anything else that is plugged in.
 */
export class ScriptPorts implements Device {
  due = NEVER;
  readonly printer = new Capture();
  readonly sent = new Capture();
  private incoming: number[] = [];

  readonly plugs = {
    printer: { busy: false, print: (byte: number) => this.printer.add(byte) },
    serial: { cts: true, dsr: true, write: (byte: number) => this.sent.add(byte) },
    phone: { tone: () => false, write: (byte: number) => this.sent.add(byte) },
  };

  constructor(private readonly board: Board) {}

  receive(bytes: readonly number[]): void {
    if (this.incoming.length === 0 && bytes.length > 0) this.due = this.board.now + this.board.tStates(BYTE_SECONDS);
    this.incoming = this.incoming.concat(bytes);
  }

  restore(): void {
    if (this.due !== NEVER) this.due = this.board.now;
  }

  fire(): void {
    const byte = this.incoming.shift();
    if (byte !== undefined) {
      this.board.receiveRs232(byte);
      this.board.receiveModem(byte);
    }
    this.due = this.incoming.length > 0 ? this.due + this.board.tStates(BYTE_SECONDS) : NEVER;
  }
}
