import { Cpu8085 } from "../cpu/cpu8085.js";
import { type Bus, INTERRUPT } from "../cpu/state.js";
import { DEFAULT_POLICY } from "../cpu/translator/shared-code.js";
import { I8155 } from "./i8155.js";
import { Im6402 } from "./im6402.js";
import { Keyboard } from "./keyboard.js";
import { Lcd } from "./lcd.js";
import type { Peripherals } from "./peripherals.js";
import { Upd1990 } from "./upd1990.js";

/** The high nibble of a port's number selects the device. */
const DEVICE = { PHONE: 0xa, PIO: 0xb, UART_DATA: 0xc, UART_CONTROL: 0xd, KEYS_AND_LATCH: 0xe, LCD: 0xf } as const;
const NOTHING = 0xff;

const PORT_A = { CLOCK_COMMAND: 0x07, CLOCK_SHIFT: 0x08, CLOCK_DATA: 0x10 } as const;
const PORT_B = {
  SELECTS: 0x03,
  TONE_OFF: 0x04,
  MODEM: 0x08,
  POWER_OFF: 0x10,
  BEEPER: 0x20,
  NO_DTR: 0x40,
  NO_RTS: 0x80,
} as const;
const PORT_C = {
  PRINTER_READY: 0x02,
  PRINTER_BUSY: 0x04,
  WAND: 0x08,
  NO_CTS: 0x10,
  NO_DSR: 0x20,
  ABSENT: 0xc0,
} as const;
const LATCH = { OPTION_ROM: 0x01, PRINTER_STROBE: 0x02, CLOCK_STROBE: 0x04, MOTOR: 0x08 } as const;
const PHONE = { OFF_HOOK: 0x01, MODEM_ENABLED: 0x02 } as const;
const STATUS = { MODEM_TONE: 0x01, AT_REST: 0x60, POWER_GOOD: 0x80 } as const;

/** The levels that no chip holds. */
export interface WiringState {
  controlLatch: number;
  phoneLatch: number;
  sod: boolean;
  powerFailing: boolean;
}

/** What the wiring asks of the board round it. */
export interface WiringEvents {
  selectOptionRom(selected: boolean): void;
  cutPower(): void;
  /** Without this, nobody looks. */
  readonly touchedBusyDriver: ((driver: number) => void) | undefined;
}

/** The chips, the port decoder and the lines between them. */
export class Wiring implements Bus {
  state: WiringState = { controlLatch: 0, phoneLatch: 0, sod: false, powerFailing: false };
  readonly cpu: Cpu8085;
  readonly lcd = new Lcd();
  readonly keyboard = new Keyboard();
  readonly clock = new Upd1990(() => this.cpu.setInterrupt(INTERRUPT.RST_7_5, true));
  readonly uart = new Im6402({
    sent: (byte) => (this.modemSelected ? this.peripherals.phone : this.peripherals.serial)?.write(byte),
    dataReadyChanged: (ready) => this.cpu.setInterrupt(INTERRUPT.RST_6_5, ready),
  });
  readonly pio: I8155 = new I8155({
    readPortC: () => this.readPortC(),
    portAChanged: () => this.driveClockPins(),
    portBChanged: () => this.followPortB(),
    timerChanged: () => this.followTimer(),
  });
  private beeperPeriod = 0;
  private beeperLevel = false;

  constructor(
    ramStart: number,
    private readonly peripherals: Peripherals,
    private readonly events: WiringEvents,
    translates: boolean,
  ) {
    this.cpu = new Cpu8085(this, ramStart, translates ? DEFAULT_POLICY : undefined);
  }

  /** Whether the UART is switched to the modem rather than to RS-232. */
  get modemSelected(): boolean {
    return (this.pio.state.portB & PORT_B.MODEM) !== 0;
  }

  get dtr(): boolean {
    return (this.pio.state.portB & PORT_B.NO_DTR) === 0;
  }

  get rts(): boolean {
    return (this.pio.state.portB & (PORT_B.NO_RTS | PORT_B.MODEM)) === 0;
  }

  get offHook(): boolean {
    return (this.state.phoneLatch & PHONE.OFF_HOOK) !== 0;
  }

  get modemEnabled(): boolean {
    return (this.state.phoneLatch & PHONE.MODEM_ENABLED) !== 0;
  }

  get optionRomSelected(): boolean {
    return (this.state.controlLatch & LATCH.OPTION_ROM) !== 0;
  }

  private get now(): number {
    return this.cpu.state.time;
  }

  /** The reset line, which power-on also pulls. */
  reset(): void {
    this.writeControlLatch(0);
    this.state.phoneLatch = 0;
    this.pio.reset(this.now);
    this.uart.reset();
    this.cpu.reset();
  }

  input(port: number): number {
    switch (port >> 4) {
      case DEVICE.LCD:
        return this.lcd.read(this.selectDrivers((port & 1) !== 0), (port & 1) !== 0, this.now);
      case DEVICE.PIO:
        return this.pio.read(port & 7, this.now);
      case DEVICE.KEYS_AND_LATCH:
        return this.keyboard.read(this.selectLines());
      case DEVICE.UART_DATA:
        return this.uart.read();
      case DEVICE.UART_CONTROL:
        return this.readStatus();
      default:
        return NOTHING;
    }
  }

  output(port: number, value: number): void {
    switch (port >> 4) {
      case DEVICE.LCD:
        this.lcd.write(this.selectDrivers(true), (port & 1) !== 0, value, this.now);
        break;
      case DEVICE.PIO:
        this.pio.write(port & 7, value, this.now);
        break;
      case DEVICE.KEYS_AND_LATCH:
        this.writeControlLatch(value);
        break;
      case DEVICE.UART_DATA:
        this.uart.write(value, this.now);
        this.reschedule();
        break;
      case DEVICE.UART_CONTROL:
        this.uart.setFormat(value);
        break;
      case DEVICE.PHONE:
        this.state.phoneLatch = value;
        break;
      default:
        this.peripherals.expansion?.output(port, value, this.now);
    }
  }

  readSid(): boolean {
    return this.peripherals.cassette?.play(this.now) ?? false;
  }

  writeSod(level: boolean): void {
    if (level !== this.state.sod) this.peripherals.cassette?.record(level, this.now);
    this.state.sod = level;
  }

  /** Ends the CPU's batch, as the next event may now come sooner than it was to. */
  private reschedule(): void {
    this.cpu.stopRequested = true;
  }

  /** The ten lines that are both the LCD's selects and the keyboard's columns. */
  private selectLines(): number {
    return ((this.pio.state.portB & PORT_B.SELECTS) << 8) | this.pio.state.portA;
  }

  private selectDrivers(mustBeIdle: boolean): number {
    const selected = this.selectLines();
    const { touchedBusyDriver } = this.events;
    if (mustBeIdle && touchedBusyDriver !== undefined) {
      const busy = this.lcd.busyDriver(selected, this.now);
      if (busy >= 0) touchedBusyDriver(busy);
    }
    return selected;
  }

  private readPortC(): number {
    const { printer, serial } = this.peripherals;
    const wand = this.cpu.state.requests & INTERRUPT.RST_5_5 ? PORT_C.WAND : 0;
    const printerLines = printer?.busy ? PORT_C.PRINTER_BUSY : PORT_C.PRINTER_READY;
    // With the modem selected these two bits are the slide switches, which stand at ORIG and DIR.
    const handshake =
      serial && !this.modemSelected ? (serial.cts ? 0 : PORT_C.NO_CTS) | (serial.dsr ? 0 : PORT_C.NO_DSR) : 0;
    return PORT_C.ABSENT | handshake | wand | printerLines | this.clock.dataOut;
  }

  private readStatus(): number {
    const tone = this.modemEnabled && this.peripherals.phone?.tone(this.now);
    const power = this.state.powerFailing ? 0 : STATUS.POWER_GOOD;
    return power | STATUS.AT_REST | this.uart.status | (tone ? STATUS.MODEM_TONE : 0);
  }

  private writeControlLatch(value: number): void {
    const changed = value ^ this.state.controlLatch;
    const raised = changed & value;
    const { portA } = this.pio.state;
    this.state.controlLatch = value;
    if (changed & LATCH.OPTION_ROM) this.events.selectOptionRom(this.optionRomSelected);
    if (changed & LATCH.MOTOR) this.peripherals.cassette?.setMotor((value & LATCH.MOTOR) !== 0, this.now);
    if (raised & LATCH.PRINTER_STROBE) this.peripherals.printer?.print(portA);
    if (raised & LATCH.CLOCK_STROBE) {
      this.clock.takeCommand(portA & PORT_A.CLOCK_COMMAND, this.now);
      this.reschedule();
    }
  }

  private driveClockPins(): void {
    const { portA } = this.pio.state;
    this.clock.setShiftPins((portA & PORT_A.CLOCK_SHIFT) !== 0, (portA & PORT_A.CLOCK_DATA) !== 0);
  }

  private followPortB(): void {
    this.driveBeeper();
    if (this.pio.state.portB & PORT_B.POWER_OFF) this.events.cutPower();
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
