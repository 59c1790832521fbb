import type { Cpu8085 } from "../../cpu/cpu8085.js";
import { INTERRUPT } from "../../cpu/state.js";
import { Hd61830 } from "../hd61830.js";
import { I82c51 } from "../i82c51.js";
import { MODEL_100_MATRIX } from "../key-matrices.js";
import { EMPTY } from "../memory.js";
import { Rp5c01 } from "../rp5c01.js";
import type { Timed } from "../scheduler.js";
import { type BoardDesign, NOTHING, Wiring } from "./wiring.js";

/** The high nibble of a port's number selects the device. Of the UART's and the LCD's, the even ones are for data. */
const DEVICE = { CLOCK: 0x9, DIALLER: 0xa, PIO: 0xb, UART: 0xc, BANKS: 0xd, KEYS_AND_LATCH: 0xe, LCD: 0xf } as const;
const LATCH = { PRINTER_STROBE: 0x01, MOTOR: 0x02 } as const;
const POWER_GOOD = 0x01;
/** The bank register has these two bits for the ROM, and two above them for the RAM. */
const ROM = { MASK: 0x03, OPTION: 2 } as const;

/** 300 Hz. */
export const TANDY_200_TICK = 8192;
/** The system ROM reaches to here, and Multiplan follows it in the image. Only its first 32K can be switched out. */
const ROM_END = 0xa000;
const SWITCHED = 0x8000;

/** All that shows below RAM, for each value of the bank register's two bits. */
function romViews(image: Uint8Array, optionRom: Uint8Array): Uint8Array[] {
  return [image.subarray(0, SWITCHED), image.subarray(ROM_END), optionRom, []].map((rom) => {
    const view = image.slice(0, ROM_END).fill(EMPTY, 0, SWITCHED);
    view.set(rom);
    return view;
  });
}

function tickerOf(state: { nextTick: number }, cpu: Cpu8085): Timed {
  return {
    get due(): number {
      return state.nextTick;
    },
    fire(): void {
      state.nextTick += TANDY_200_TICK;
      cpu.setInterrupt(INTERRUPT.RST_7_5, true);
    },
  };
}

class Tandy200Wiring extends Wiring {
  readonly state = { controlLatch: 0, banks: 0, nextTick: TANDY_200_TICK, sod: false, powerFailing: false };
  readonly lcd = new Hd61830();
  readonly clock = new Rp5c01(this.parts.design.clockRate);
  readonly uart = new I82c51(this.uartPins);
  readonly ticker = tickerOf(this.state, this.cpu);
  private readonly roms = romViews(this.parts.systemRom, this.parts.optionRom);

  get dtr(): boolean {
    return this.uart.dtr;
  }

  get rts(): boolean {
    return this.uart.rts;
  }

  get modemEnabled(): boolean {
    return this.uart.isReceiving;
  }

  get optionRomSelected(): boolean {
    return (this.state.banks & ROM.MASK) === ROM.OPTION;
  }

  override get timed(): readonly Timed[] {
    return [this.clock, ...super.timed];
  }

  input(port: number): number {
    const isData = (port & 1) === 0;
    switch (port >> 4) {
      case DEVICE.LCD:
        return isData ? this.lcd.readData() : this.lcd.readStatus();
      case DEVICE.PIO:
        return this.pio.read(port & 7, this.now);
      case DEVICE.KEYS_AND_LATCH:
        return this.keyboard.read(this.selectLines());
      case DEVICE.UART:
        return isData ? this.uart.read() : this.uart.readStatus(this.peripherals.serial?.dsr ?? true);
      case DEVICE.BANKS:
        return this.state.banks;
      case DEVICE.CLOCK:
        return this.clock.read(port & 0x0f);
      default:
        return NOTHING;
    }
  }

  output(port: number, value: number): void {
    const isData = (port & 1) === 0;
    switch (port >> 4) {
      case DEVICE.LCD:
        if (isData) this.lcd.writeData(value);
        else this.lcd.selectRegister(value);
        break;
      case DEVICE.PIO:
        this.pio.write(port & 7, value, this.now);
        break;
      case DEVICE.KEYS_AND_LATCH:
        this.latch(value, LATCH);
        break;
      case DEVICE.UART:
        if (isData) this.uart.write(value, this.now);
        else this.uart.writeControl(value, this.now);
        this.reschedule();
        break;
      case DEVICE.BANKS:
        this.state.banks = value & 0x0f;
        this.mapMemory();
        break;
      case DEVICE.CLOCK:
        this.clock.write(port & 0x0f, value, this.now);
        this.reschedule();
        break;
      case DEVICE.DIALLER:
        break;
      default:
        this.peripherals.expansion?.output(port, value, this.now);
    }
  }

  mapMemory(): void {
    this.memory.showRom(this.roms[this.state.banks & ROM.MASK], this.state.banks >> 2);
  }

  protected clearLatches(): void {
    this.latch(0, LATCH);
    this.state.banks = 0;
  }

  protected readOwnInputs(): number {
    return this.state.powerFailing ? 0 : POWER_GOOD;
  }
}

export const TANDY_200_BOARD: BoardDesign = {
  clockRate: 2_457_600,
  imageSize: ROM_END + SWITCHED,
  romEnd: ROM_END,
  ramSizesK: [24],
  mostBanks: 3,
  matrix: MODEL_100_MATRIX,
  wire: (parts) => new Tandy200Wiring(parts),
};
