import type { Board } from "../../board/board.js";
import { NEVER, secondsToTStates, T_STATES_PER_SECOND, type Timed } from "../../board/scheduler.js";
import type { Drive } from "./drive.js";

/** From a request's end to its reply's start. TS-DOS allows 30 ms. */
const TURNAROUND = secondsToTStates(0.001);

/**
 * The drive on the machine's RS-232 port. It answers at whatever speed it is asked, in emulated time. As with a real
 * one, nothing holds a reply back, so a byte that the machine does not take in time is lost.
 */
export class SerialDrive implements Timed {
  due = NEVER;
  private unsent: number[] = [];
  private byteTime = 0;

  constructor(
    private readonly board: Board,
    private readonly drive: Drive,
  ) {
    board.peripherals.serial = { cts: true, dsr: true, write: (byte) => this.take(byte) };
    board.scheduler.add(this);
  }

  fire(): void {
    this.board.receiveRs232(this.unsent.shift() ?? 0);
    this.due = this.unsent.length > 0 ? this.due + this.byteTime : NEVER;
  }

  private take(byte: number): void {
    const { now, chips } = this.board;
    const reply = this.drive.receive(byte, now / T_STATES_PER_SECOND);
    if (reply.length === 0) return;
    this.byteTime = chips.uart.frameTStates;
    if (this.unsent.length === 0) this.due = now + TURNAROUND + this.byteTime;
    this.unsent.push(...reply);
  }
}
