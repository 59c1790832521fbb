import { DRIVER_COLUMNS, DRIVER_PAGES, Hd44102 } from "./hd44102.js";
import { Lcd } from "./lcd.js";

const DRIVERS_ACROSS = 5;

/** The number of the lowest bit that is set. */
const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** The panel: two rows of five drivers on one bus. Each access takes `selected`, with a bit for each driver. */
export class Hd44102Panel extends Lcd {
  readonly height = 64;
  readonly drivers: readonly Hd44102[] = Array.from({ length: 2 * DRIVERS_ACROSS }, () => new Hd44102());

  clear(fill: number): void {
    for (const driver of this.drivers) driver.powerOn(fill);
    this.touch();
  }

  /** The first of the selected drivers that is busy, or -1. */
  busyDriver(selected: number, now: number): number {
    for (let rest = selected; rest !== 0; rest &= rest - 1) {
      if (this.drivers[lowestBit(rest)].isBusy(now)) return lowestBit(rest);
    }
    return -1;
  }

  /** When the last of the selected drivers stops being busy. */
  readyAt(selected: number): number {
    let time = 0;
    for (let rest = selected; rest !== 0; rest &= rest - 1) {
      time = Math.max(time, this.drivers[lowestBit(rest)].state.busyUntil);
    }
    return time;
  }

  read(selected: number, isData: boolean, now: number): number {
    let value = 0;
    for (let rest = selected; rest !== 0; rest &= rest - 1) {
      const driver = this.drivers[lowestBit(rest)];
      value |= isData ? driver.readData(now) : driver.readStatus(now);
    }
    return value;
  }

  write(selected: number, isData: boolean, value: number, now: number): void {
    for (let rest = selected; rest !== 0; rest &= rest - 1) {
      const driver = this.drivers[lowestBit(rest)];
      if (isData) driver.writeData(value, now);
      else driver.writeCommand(value, now);
    }
    this.touch();
  }

  writeAll(selected: number, bytes: Uint8Array, count: number, now: number): void {
    for (let rest = selected; rest !== 0; rest &= rest - 1) this.drivers[lowestBit(rest)].writeAll(bytes, count, now);
    this.touch();
  }

  shownByte(x: number, row: number): number {
    const driver = Math.floor(x / DRIVER_COLUMNS) + (row < DRIVER_PAGES ? 0 : DRIVERS_ACROSS);
    return this.drivers[driver].shownByte(row % DRIVER_PAGES, x % DRIVER_COLUMNS);
  }
}
