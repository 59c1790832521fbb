import { PC_8201_MATRIX } from "../key-matrices.js";
import { EMPTY } from "../memory.js";
import { KyoceraWiring, NO_HANDSHAKE } from "./kyocera.js";
import { type BoardDesign, NOTHING } from "./wiring.js";

const DEVICE = { LATCH: 0x9, BANKS: 0xa, KEYS: 0xe } as const;
/** Both `SOCKET` bits join the UART to RS-232. The other sockets, one of them for a disk drive, stand empty. */
const LATCH = { MOTOR: 0x08, CLOCK_STROBE: 0x10, PRINTER_STROBE: 0x20, SOCKET: 0xc0 } as const;

/** The bank register has two bits for each half of memory. */
const LOW_HALF = { MASK: 0x03, SYSTEM_ROM: 0, OPTION_ROM: 1 } as const;
/** By those two bits; -1 is no RAM. */
const LOW_BANKS: readonly number[] = [-1, -1, 1, 2];
const HIGH_BANKS: readonly number[] = [0, -1, 1, 2];

const HALF = 0x8000;
const MISSING_BANK = new Uint8Array(HALF).fill(EMPTY);

class Pc8201Wiring extends KyoceraWiring {
  readonly state = { controlLatch: 0, banks: 0, sod: false, powerFailing: false };
  protected readonly otherHandshake = NO_HANDSHAKE;

  /** It has no modem, whatever PB3 says. */
  override get modemSelected(): boolean {
    return false;
  }

  get modemEnabled(): boolean {
    return false;
  }

  override get rs232Selected(): boolean {
    return (this.state.controlLatch & LATCH.SOCKET) === LATCH.SOCKET;
  }

  override get dtr(): boolean {
    return this.rs232Selected && super.dtr;
  }

  private get systemRomSelected(): boolean {
    return (this.state.banks & LOW_HALF.MASK) === LOW_HALF.SYSTEM_ROM;
  }

  get optionRomSelected(): boolean {
    return (this.state.banks & LOW_HALF.MASK) === LOW_HALF.OPTION_ROM;
  }

  mapMemory(): void {
    const { memory, parts } = this;
    const low = LOW_BANKS[this.state.banks & LOW_HALF.MASK];
    const high = HIGH_BANKS[this.state.banks >> 2];
    if (this.systemRomSelected) memory.showRom(parts.systemRom, high);
    else if (this.optionRomSelected) memory.showRom(parts.optionRom, high);
    else if (low < parts.bankSizes.length) memory.showRam(low, high);
    else memory.showRom(MISSING_BANK, high);
  }

  protected clearLatches(): void {
    this.writeControlLatch(0);
    this.state.banks = 0;
  }

  protected readOwnPort(port: number): number {
    return port >> 4 === DEVICE.BANKS ? (this.state.controlLatch & LATCH.SOCKET) | this.state.banks : NOTHING;
  }

  protected writeOwnPort(port: number, value: number): void {
    if (port >> 4 === DEVICE.LATCH) this.writeControlLatch(value);
    else if (port >> 4 === DEVICE.BANKS) this.writeBanks(value);
    else if (port >> 4 !== DEVICE.KEYS) this.peripherals.expansion?.output(port, value, this.now);
  }

  private writeBanks(value: number): void {
    this.state.banks = value & 0x0f;
    this.mapMemory();
  }

  private writeControlLatch(value: number): void {
    if (this.latch(value, LATCH) & value & LATCH.CLOCK_STROBE) this.strobeClock();
  }
}

export const PC_8201_BOARD: BoardDesign = {
  clockRate: 2_457_600,
  imageSize: HALF,
  romEnd: HALF,
  ramSizesK: [16, 32],
  mostBanks: 3,
  matrix: PC_8201_MATRIX,
  wire: (parts) => new Pc8201Wiring(parts),
};
