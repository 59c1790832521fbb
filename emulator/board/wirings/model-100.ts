import { MODEL_100_MATRIX } from "../key-matrices.js";
import { KyoceraWiring } from "./kyocera.js";
import { type BoardDesign, NOTHING } from "./wiring.js";

const DEVICE = { PHONE: 0xa, LATCH: 0xe } as const;
const LATCH = { OPTION_ROM: 0x01, PRINTER_STROBE: 0x02, CLOCK_STROBE: 0x04, MOTOR: 0x08 } as const;
const MODEM_ENABLED = 0x02;

class Model100Wiring extends KyoceraWiring {
  readonly state = { controlLatch: 0, phoneLatch: 0, sod: false, powerFailing: false };
  /** The modem's slide switches, at ORIG and DIR. The M10 has its keyboard's country there, and this is English. */
  protected readonly otherHandshake = 0;

  get modemEnabled(): boolean {
    return (this.state.phoneLatch & MODEM_ENABLED) !== 0;
  }

  get optionRomSelected(): boolean {
    return (this.state.controlLatch & LATCH.OPTION_ROM) !== 0;
  }

  mapMemory(): void {
    this.memory.showRom(this.optionRomSelected ? this.parts.optionRom : this.parts.systemRom, 0);
  }

  protected clearLatches(): void {
    this.writeControlLatch(0);
    this.state.phoneLatch = 0;
  }

  protected readOwnPort(): number {
    return NOTHING;
  }

  protected writeOwnPort(port: number, value: number): void {
    if (port >> 4 === DEVICE.LATCH) this.writeControlLatch(value);
    else if (port >> 4 === DEVICE.PHONE) this.state.phoneLatch = value;
    else this.peripherals.expansion?.output(port, value, this.now);
  }

  private writeControlLatch(value: number): void {
    const changed = this.latch(value, LATCH);
    if (changed & LATCH.OPTION_ROM) this.mapMemory();
    if (changed & value & LATCH.CLOCK_STROBE) this.strobeClock();
  }
}

/** The Tandy 102, the KC-85 and, with its own keys, the M10 have this board too. */
export const MODEL_100_BOARD: BoardDesign = {
  clockRate: 2_457_600,
  imageSize: 0x8000,
  romEnd: 0x8000,
  ramSizesK: [8, 16, 24, 32],
  mostBanks: 1,
  matrix: MODEL_100_MATRIX,
  wire: (parts) => new Model100Wiring(parts),
};
