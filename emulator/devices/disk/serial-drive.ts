import type { Board } from "../../board/board.js";
import { NEVER } from "../../board/scheduler.js";
import type { Device } from "../../machine/devices.js";
import type { Drive, DriveState } from "./drive.js";

/** From a request's end to its reply's start. TS-DOS allows 30 ms. */
const TURNAROUND_SECONDS = 0.001;

interface Sending {
  due: number;
  unsent: number[];
  byteTime: number;
}

export interface SerialDriveState {
  readonly drive: DriveState;
  readonly sending: Sending;
}

/**
 * The drive on the machine's RS-232 port. It answers at whatever speed it is asked, in emulated time. As with a real
 * one, nothing holds a reply back, so a byte that the machine does not take in time is lost.
 */
export class SerialDrive implements Device<SerialDriveState> {
  readonly plugs = { serial: { cts: true, dsr: true, write: (byte: number) => this.take(byte) } };
  readonly lasting = "changes to the disk";
  activeAt = 0;
  private sending: Sending = { due: NEVER, unsent: [], byteTime: 0 };
  private readonly firstState: SerialDriveState;

  constructor(
    private readonly board: Board,
    private readonly drive: Drive,
  ) {
    this.firstState = this.save();
  }

  get due(): number {
    return this.sending.due;
  }

  fire(): void {
    const { sending } = this;
    this.board.receiveRs232(sending.unsent.shift() ?? 0);
    sending.due = sending.unsent.length > 0 ? sending.due + sending.byteTime : NEVER;
    this.activeAt = this.board.now;
  }

  /** What is on the disk is no part of it. */
  save(): SerialDriveState {
    return { drive: this.drive.save(), sending: structuredClone(this.sending) };
  }

  restore({ drive, sending }: SerialDriveState = this.firstState): void {
    this.drive.restore(drive);
    this.sending = structuredClone(sending);
    this.activeAt = 0;
  }

  private take(byte: number): void {
    const { sending } = this;
    const { now, chips } = this.board;
    const reply = this.drive.receive(byte, now / this.board.clockRate);
    if (reply.length === 0) return;
    sending.byteTime = chips.uart.frameTStates;
    if (sending.unsent.length === 0) sending.due = now + this.board.tStates(TURNAROUND_SECONDS) + sending.byteTime;
    sending.unsent.push(...reply);
  }
}
