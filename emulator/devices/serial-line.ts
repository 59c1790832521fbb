import type { Board } from "../board/board.js";
import { CLOCKS_PER_BIT } from "../board/im6402.js";
import type { Peripherals } from "../board/peripherals.js";
import type { Device } from "../machine/devices.js";
import type { Machine } from "../machine/machine.js";

export const XON = 0x11;
export const XOFF = 0x13;
/** By the digit that stands for each in a `COM:` setting, from 1. */
export const BAUD_RATES: readonly number[] = [75, 110, 300, 600, 1200, 2400, 4800, 9600, 19200];

/** Opening the port empties the ROM's queue, so nothing is delivered until that is surely done. */
const SETTLE_SECONDS = 0.1;
/** The ROM's queue holds 64 bytes, and it sends XOFF at 41. */
const FULLEST_ROM_QUEUE = 56;
/** Above this many waiting bytes, the far end is no longer read. */
const LONGEST_BACKLOG = 0x100000;
/** The tone of a Bell 103 modem that answers, at rest. */
const CARRIER_HZ = 2225;
const BAUD_TOLERANCE = 0.03;

export interface LineFormat {
  readonly baudRate: number;
  readonly dataBits: number;
  readonly parity: "none" | "even" | "odd";
  readonly stopBits: number;
}

/** The handshake lines that the machine drives. */
export interface OwnLines {
  readonly dtr: boolean;
  readonly rts: boolean;
}

export interface FarLines {
  readonly cts: boolean;
  readonly dsr: boolean;
}

/** The far end, such as a socket. */
export interface Link {
  readonly connected: boolean;
  /** Whether a far end may yet turn up, though there is none now. */
  readonly isListening?: boolean;
  /** Without them, the far end is ready for as long as it is there. */
  readonly farLines?: FarLines;
  setLines?(lines: OwnLines): void;
  write(byte: number): void;
  /** The machine has opened its port, or changed the format, with `backlog` bytes still to read. */
  opened(format: LineFormat, backlog: number): void;
  setPaused(paused: boolean): void;
}

interface Flow {
  heldByXoff: boolean;
  openedAt: number | undefined;
}

/**
 * Joins the UART, on RS-232 or through the modem, to a far end that may be any amount faster. Bytes wait here while
 * the port is closed, the machine has said XOFF or it has no room, and then come in at the emulated baud rate.
 */
export class SerialLine implements Device<Flow> {
  readonly plugs: Peripherals;
  readonly lasting = "what went over the cable";
  due: number;
  activeAt = 0;
  private readonly board: Board;
  private chunks: Uint8Array[] = [];
  private offset = 0;
  private backlog = 0;
  private heldByXoff = false;
  private openedAt: number | undefined;
  private announced = "";
  private lines: OwnLines = { dtr: false, rts: false };

  constructor(
    private readonly machine: Machine,
    private readonly link: Link,
  ) {
    const line = this;
    const write = (byte: number): void => this.send(byte);
    const tone = (now: number): boolean => Math.floor(machine.seconds(now * 2 * CARRIER_HZ)) % 2 === 1;
    this.plugs = {
      serial: {
        get cts(): boolean {
          return link.farLines?.cts ?? true;
        },
        get dsr(): boolean {
          return link.farLines?.dsr ?? line.isAlive;
        },
        write,
      },
      phone: { tone: (now) => this.isAlive && tone(now), write },
    };
    this.board = machine.board;
    this.due = machine.now;
  }

  get needsRealTime(): boolean {
    return this.isOpen;
  }

  /** Whether the machine has its port open. */
  get isOpen(): boolean {
    const { chips, isOn } = this.board;
    const ready = chips.modemSelected ? chips.modemEnabled : chips.dtr || chips.rts;
    return isOn && ready && chips.uart.frameTStates > 0;
  }

  /** Whether the far end is there, or has left bytes that are still to come in. */
  get isAlive(): boolean {
    return this.link.connected || this.backlog > 0;
  }

  /** Takes bytes from the far end. */
  push(bytes: Uint8Array): void {
    if (bytes.length > 0) this.chunks.push(bytes);
    this.backlog += bytes.length;
    if (this.backlog > LONGEST_BACKLOG) this.link.setPaused(true);
  }

  fire(): void {
    const { uart } = this.board.chips;
    this.followPort();
    if (this.isOpen && (this.isAlive || this.link.isListening)) this.activeAt = this.board.now;
    if (this.mayDeliver()) uart.receive(this.take());
    this.due += this.backlog > 0 && this.isOpen ? uart.frameTStates : this.machine.model.tick;
  }

  save(): Flow {
    return { heldByXoff: this.heldByXoff, openedAt: this.openedAt };
  }

  /** Bytes that have come in since are not delivered again, and those that wait still do. */
  restore(flow: Flow = { heldByXoff: false, openedAt: undefined }): void {
    Object.assign(this, flow);
    this.due = this.activeAt = this.board.now;
  }

  /** Where the ROM's setting is not known, its XOFF is taken at its word. */
  private get usesFlowControl(): boolean {
    return this.machine.systemByte("FLOW_CONTROL") !== 0;
  }

  private send(byte: number): void {
    this.followPort();
    const isFlowControl = (byte === XON || byte === XOFF) && this.usesFlowControl;
    if (byte === XON || byte === XOFF) this.heldByXoff = byte === XOFF;
    // That is meant for a far end that has finished, and would end up in the next caller's file.
    if (this.link.connected || !isFlowControl) this.link.write(byte);
  }

  /** To a far end, the modem is a port whose lines are both on while it is open. */
  private followLines(): void {
    const { chips, isOn } = this.board;
    const dtr = chips.modemSelected ? this.isOpen : isOn && chips.dtr;
    const rts = chips.modemSelected ? this.isOpen : isOn && chips.rts;
    if (dtr === this.lines.dtr && rts === this.lines.rts) return;
    this.lines = { dtr, rts };
    this.link.setLines?.(this.lines);
  }

  private followPort(): void {
    this.followLines();
    if (!this.isOpen) {
      this.openedAt = undefined;
      this.heldByXoff = false;
      this.announced = "";
      return;
    }
    this.openedAt ??= this.board.now;
    const { state, dataBits, parity, stopBits } = this.board.chips.uart;
    const setting = `${state.clockPeriod} ${state.format}`;
    if (setting === this.announced) return;
    this.announced = setting;
    // The timer also makes tones, which are no reason to change the far end's speed.
    const exact = this.board.clockRate / (state.clockPeriod * CLOCKS_PER_BIT);
    const baudRate = BAUD_RATES.find((rate) => Math.abs(exact / rate - 1) < BAUD_TOLERANCE);
    if (baudRate) this.link.opened({ baudRate, dataBits, parity, stopBits }, this.backlog);
  }

  private mayDeliver(): boolean {
    const { now, chips } = this.board;
    if (
      this.backlog === 0 ||
      now < (this.openedAt ?? now) + this.board.tStates(SETTLE_SECONDS) ||
      chips.uart.state.dataReady
    )
      return false;
    if (this.heldByXoff && this.usesFlowControl) return false;
    return !this.machine.systemByte("COM_IS_OPEN") || (this.machine.systemByte("COM_COUNT") ?? 0) < FULLEST_ROM_QUEUE;
  }

  private take(): number {
    const byte = this.chunks[0][this.offset++];
    if (this.offset === this.chunks[0].length) {
      this.chunks.shift();
      this.offset = 0;
    }
    if (--this.backlog === LONGEST_BACKLOG / 2) this.link.setPaused(false);
    return byte;
  }
}
