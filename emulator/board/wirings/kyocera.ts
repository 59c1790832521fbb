import { type ByteSink, INTERRUPT } from "../../cpu/state.js";
import { BUSY_T_STATES, STATUS_BUSY } from "../hd44102.js";
import { Hd44102Panel } from "../hd44102-panel.js";
import { Im6402 } from "../im6402.js";
import { Upd1990 } from "../upd1990.js";
import { Wiring } from "./wiring.js";

/** The high nibble of a port's number selects the device. */
const DEVICE = { PIO: 0xb, UART_DATA: 0xc, UART_CONTROL: 0xd, KEYS: 0xe, LCD: 0xf } as const;

const PORT_A = { CLOCK_COMMAND: 0x07, CLOCK_SHIFT: 0x08, CLOCK_DATA: 0x10 } as const;
const PORT_B = { NO_DTR: 0x40, NO_RTS: 0x80 } as const;
const PORT_C = { NO_CTS: 0x10, NO_DSR: 0x20 } as const;
export const NO_HANDSHAKE = PORT_C.NO_CTS | PORT_C.NO_DSR;
const STATUS = { MODEM_TONE: 0x01, AT_REST: 0x60, POWER_GOOD: 0x80 } as const;

/** The LCD, at those of its ports that programs use. */
class LcdSink implements ByteSink {
  readonly statusPort = 0xfe;
  readonly dataPort = 0xff;
  readonly busyBits = STATUS_BUSY;
  readonly busyTime = BUSY_T_STATES;

  constructor(private readonly wiring: KyoceraWiring) {}

  isListening(): boolean {
    return this.wiring.selectLines() !== 0;
  }

  busyFor(): number {
    const { wiring } = this;
    return Math.max(0, wiring.lcd.readyAt(wiring.selectLines()) - wiring.now);
  }

  take(bytes: Uint8Array, count: number, ago: number): void {
    const { wiring } = this;
    wiring.lcd.writeAll(wiring.selectLines(), bytes, count, wiring.now - ago);
  }
}

/** Kyocera's design, which the Model 100 and the PC-8201A vary: ten LCD drivers, a uPD1990 and an IM6402. */
export abstract class KyoceraWiring extends Wiring {
  readonly lcd = new Hd44102Panel();
  readonly clock = new Upd1990(this.parts.design.clockRate, () => this.cpu.setInterrupt(INTERRUPT.RST_7_5, true));
  readonly uart = new Im6402(this.uartPins);
  readonly ticker = this.clock;
  readonly byteSink: ByteSink = new LcdSink(this);

  /** The ports that the boards do not share. */
  protected abstract readOwnPort(port: number): number;
  protected abstract writeOwnPort(port: number, value: number): void;
  /** What port C has in place of CTS and DSR while the UART is not switched to RS-232. */
  protected abstract readonly otherHandshake: number;

  get dtr(): boolean {
    return (this.pio.state.portB & PORT_B.NO_DTR) === 0;
  }

  get rts(): boolean {
    return (this.pio.state.portB & PORT_B.NO_RTS) === 0 && this.rs232Selected;
  }

  input(port: number): number {
    switch (port >> 4) {
      case DEVICE.LCD:
        return this.lcd.read(this.selectDrivers((port & 1) !== 0), (port & 1) !== 0, this.now);
      case DEVICE.PIO:
        return this.pio.read(port & 7, this.now);
      case DEVICE.KEYS:
        return this.keyboard.read(this.selectLines());
      case DEVICE.UART_DATA:
        return this.uart.read();
      case DEVICE.UART_CONTROL:
        return this.readStatus();
      default:
        return this.readOwnPort(port);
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
      case DEVICE.UART_DATA:
        this.uart.write(value, this.now);
        this.reschedule();
        break;
      case DEVICE.UART_CONTROL:
        this.uart.setFormat(value);
        break;
      default:
        this.writeOwnPort(port, value);
    }
  }

  protected strobeClock(): void {
    this.clock.takeCommand(this.pio.state.portA & PORT_A.CLOCK_COMMAND, this.now);
    this.reschedule();
  }

  protected override followPortA(): void {
    const { portA } = this.pio.state;
    this.clock.setShiftPins((portA & PORT_A.CLOCK_SHIFT) !== 0, (portA & PORT_A.CLOCK_DATA) !== 0);
  }

  protected readOwnInputs(): number {
    return (this.rs232Selected ? this.readHandshake() : this.otherHandshake) | this.clock.dataOut;
  }

  private readHandshake(): number {
    const { serial } = this.peripherals;
    return serial ? (serial.cts ? 0 : PORT_C.NO_CTS) | (serial.dsr ? 0 : PORT_C.NO_DSR) : 0;
  }

  private selectDrivers(mustBeIdle: boolean): number {
    const selected = this.selectLines();
    const { touchedBusyDriver } = this.parts;
    if (mustBeIdle && touchedBusyDriver !== undefined) {
      const busy = this.lcd.busyDriver(selected, this.now);
      if (busy >= 0) touchedBusyDriver(busy);
    }
    return selected;
  }

  private readStatus(): number {
    const tone = this.modemEnabled && this.peripherals.phone?.tone(this.now);
    const power = this.state.powerFailing ? 0 : STATUS.POWER_GOOD;
    return power | STATUS.AT_REST | this.uart.status | (tone ? STATUS.MODEM_TONE : 0);
  }
}
