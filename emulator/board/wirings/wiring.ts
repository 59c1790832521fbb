import { Cpu8085 } from "../../cpu/cpu8085.js";
import { type Bus, INTERRUPT } from "../../cpu/state.js";
import { DEFAULT_POLICY } from "../../cpu/translator/shared-code.js";
import type { Clock } from "../calendar.js";
import { I8155 } from "../i8155.js";
import type { KeyMatrix } from "../key-matrices.js";
import { Keyboard } from "../keyboard.js";
import type { Lcd } from "../lcd.js";
import { Memory } from "../memory.js";
import type { Peripherals } from "../peripherals.js";
import type { Timed } from "../scheduler.js";
import type { Uart, UartPins } from "../uart.js";

/** What a port reads at which nothing answers. */
export const NOTHING = 0xff;

const PORT_B = { SELECTS: 0x03, TONE_OFF: 0x04, MODEM: 0x08, POWER_OFF: 0x10, BEEPER: 0x20 } as const;
const PORT_C = { PRINTER_READY: 0x02, PRINTER_BUSY: 0x04, WAND: 0x08, ABSENT: 0xc0 } as const;

/** One kind of board: what can be fitted to it, and how it is wired. */
export interface BoardDesign {
  /** T-states in a second. */
  readonly clockRate: number;
  /** The bytes in an image of its system ROM. */
  readonly imageSize: number;
  /** The address at which ROM ends and RAM may begin. */
  readonly romEnd: number;
  /** Of the first bank, the largest last. Any further bank is as large as that. */
  readonly ramSizesK: readonly number[];
  readonly mostBanks: number;
  readonly matrix: KeyMatrix;
  wire(parts: Parts): Wiring;
}

/** What the board hands to its wiring. */
export interface Parts {
  readonly design: BoardDesign;
  readonly systemRom: Uint8Array;
  /** All FFh if the socket is empty. */
  readonly optionRom: Uint8Array;
  readonly bankSizes: readonly number[];
  readonly translates: boolean;
  readonly peripherals: Peripherals;
  cutPower(): void;
  /** Without this, nobody looks. */
  readonly touchedBusyDriver: ((driver: number) => void) | undefined;
}

/** The levels that no chip holds. A board may add its own. */
export interface WiringState {
  controlLatch: number;
  sod: boolean;
  powerFailing: boolean;
}

/**
 * The chips of a board, the port decoder and the lines between them. Here is what all the boards share: the CPU, the
 * keyboard, the cassette's signals, and an 81C55 that drives the beeper, clocks the UART and cuts the power.
 */
export abstract class Wiring implements Bus {
  abstract readonly state: WiringState;
  abstract readonly lcd: Lcd;
  abstract readonly clock: Clock;
  abstract readonly uart: Uart;
  /** What raises RST 7.5. */
  abstract readonly ticker: Timed;
  readonly cpu: Cpu8085;
  readonly memory: Memory;
  readonly keyboard: Keyboard;
  readonly pio: I8155 = new I8155({
    readPortC: () => this.readPortC(),
    portAChanged: () => this.followPortA(),
    portBChanged: () => this.followPortB(),
    timerChanged: () => this.followTimer(),
  });
  protected readonly peripherals: Peripherals;
  protected readonly uartPins: UartPins = {
    sent: (byte) => {
      if (this.rs232Selected) this.peripherals.serial?.write(byte);
      else if (this.modemSelected) this.peripherals.phone?.write(byte);
    },
    dataReadyChanged: (ready) => this.cpu.setInterrupt(INTERRUPT.RST_6_5, ready),
  };
  private beeperPeriod = 0;
  private beeperLevel = false;

  constructor(protected readonly parts: Parts) {
    this.cpu = new Cpu8085(this, parts.translates ? DEFAULT_POLICY : undefined);
    this.memory = new Memory(this.cpu, parts.design.romEnd, parts.bankSizes);
    this.keyboard = new Keyboard(parts.design.matrix);
    this.peripherals = parts.peripherals;
  }

  abstract get dtr(): boolean;
  abstract get rts(): boolean;
  abstract get modemEnabled(): boolean;
  abstract get optionRomSelected(): boolean;
  abstract input(port: number): number;
  abstract output(port: number, value: number): void;
  /** Shows the ROM and the RAM that `state` selects. */
  abstract mapMemory(): void;
  /** Clears what the reset line clears, beside the chips. */
  protected abstract clearLatches(): void;
  /** Bits 0, 4 and 5 of port C. */
  protected abstract readOwnInputs(): number;

  /** Whether the UART is switched to the modem. */
  get modemSelected(): boolean {
    return (this.pio.state.portB & PORT_B.MODEM) !== 0;
  }

  /** Whether the UART is switched to the RS-232 socket. */
  get rs232Selected(): boolean {
    return !this.modemSelected;
  }

  /** What else acts by itself as time passes. */
  get timed(): readonly Timed[] {
    return [this.pio, this.uart];
  }

  get now(): number {
    return this.cpu.state.time;
  }

  /** The reset line, which power-on also pulls. */
  reset(): void {
    this.clearLatches();
    this.mapMemory();
    this.pio.reset(this.now);
    this.uart.reset();
    this.cpu.reset();
  }

  readSid(): boolean {
    return this.peripherals.cassette?.play(this.now) ?? false;
  }

  writeSod(level: boolean): void {
    if (level !== this.state.sod) this.peripherals.cassette?.record(level, this.now);
    this.state.sod = level;
  }

  /** Ends the CPU's batch, as the next event may now come sooner than it was to. */
  protected reschedule(): void {
    this.cpu.stopRequested = true;
  }

  /** The ten lines that are the keyboard's columns and, on most boards, the LCD's selects. */
  selectLines(): number {
    return ((this.pio.state.portB & PORT_B.SELECTS) << 8) | this.pio.state.portA;
  }

  /** Stores the control latch, and works the two lines that it has on every board. Returns the bits that have changed. */
  protected latch(value: number, lines: { readonly MOTOR: number; readonly PRINTER_STROBE: number }): number {
    const changed = value ^ this.state.controlLatch;
    this.state.controlLatch = value;
    if (changed & lines.MOTOR) this.peripherals.cassette?.setMotor((value & lines.MOTOR) !== 0, this.now);
    if (changed & value & lines.PRINTER_STROBE) this.peripherals.printer?.print(this.pio.state.portA);
    return changed;
  }

  protected followPortA(): void {}

  private readPortC(): number {
    const wand = this.cpu.state.requests & INTERRUPT.RST_5_5 ? PORT_C.WAND : 0;
    const printer = this.peripherals.printer?.busy ? PORT_C.PRINTER_BUSY : PORT_C.PRINTER_READY;
    return PORT_C.ABSENT | wand | printer | this.readOwnInputs();
  }

  private followPortB(): void {
    this.driveBeeper();
    if (this.pio.state.portB & PORT_B.POWER_OFF) this.parts.cutPower();
  }

  private followTimer(): void {
    this.uart.setClockPeriod(this.pio.period, this.now);
    this.driveBeeper();
    this.reschedule();
  }

  private driveBeeper(): void {
    const { portB } = this.pio.state;
    const level = (portB & PORT_B.BEEPER) !== 0;
    const period = level && !(portB & PORT_B.TONE_OFF) && this.pio.isSquareWave ? this.pio.period : 0;
    if (period === this.beeperPeriod && level === this.beeperLevel) return;
    this.beeperPeriod = period;
    this.beeperLevel = level;
    this.peripherals.speaker?.drive(period, level, this.now);
  }
}
