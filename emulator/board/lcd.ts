import { DRIVER_COLUMNS, DRIVER_PAGES, Hd44102 } from "./hd44102.js";

export const LCD_WIDTH = 240;
export const LCD_HEIGHT = 64;
const DRIVERS_ACROSS = 5;

/** The number of the lowest bit that is set. */
const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** The panel: two rows of five drivers on one bus. Each access takes `selected`, with a bit for each driver. */
export class Lcd {
  readonly drivers: readonly Hd44102[] = Array.from({ length: 2 * DRIVERS_ACROSS }, () => new Hd44102());
  /** Changes whenever the picture may have, so that a front end can skip drawing. */
  revision = 0;

  /** Losing power and regaining it leave the same state: display off, `fill` in memory. */
  clear(fill: number): void {
    for (const driver of this.drivers) driver.powerOn(fill);
    this.revision++;
  }

  /** The first of the selected drivers that is busy, or -1. */
  busyDriver(selected: number, now: number): number {
    for (let rest = selected; rest !== 0; rest &= rest - 1) {
      if (this.drivers[lowestBit(rest)].isBusy(now)) return lowestBit(rest);
    }
    return -1;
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
    this.revision = (this.revision + 1) & 0x3fffffff;
  }

  /** The eight dots that show at `x` in a text row, 0 to 7. Bit 0 is the top one, and 1 is dark. */
  shownByte(x: number, row: number): number {
    const driver = Math.floor(x / DRIVER_COLUMNS) + (row < DRIVER_PAGES ? 0 : DRIVERS_ACROSS);
    return this.drivers[driver].shownByte(row % DRIVER_PAGES, x % DRIVER_COLUMNS);
  }

  isDark(x: number, y: number): boolean {
    return ((this.shownByte(x, y >> 3) >> (y & 7)) & 1) !== 0;
  }

  /** The picture, row by row, a byte a pixel: 1 for dark. */
  pixels(): Uint8Array {
    const pixels = new Uint8Array(LCD_WIDTH * LCD_HEIGHT);
    for (let top = 0; top < LCD_HEIGHT; top += 8) {
      for (let x = 0; x < LCD_WIDTH; x++) {
        const dots = this.shownByte(x, top >> 3);
        for (let bit = 0; bit < 8; bit++) pixels[(top + bit) * LCD_WIDTH + x] = (dots >> bit) & 1;
      }
    }
    return pixels;
  }
}
