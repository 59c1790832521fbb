export const DRIVER_COLUMNS = 50;
export const DRIVER_PAGES = 4;
/** About 14 microseconds. */
export const BUSY_T_STATES = 34;

const DISPLAY_OFF = 0x38;
const DISPLAY_ON = 0x39;
const COUNT_DOWN = 0x3a;
const COUNT_UP = 0x3b;
/** In the column field; the page field holds the page. */
const START_PAGE = 0x3e;

export const STATUS_BUSY = 0x80;
const STATUS_COUNTING_UP = 0x40;
const STATUS_OFF = 0x20;

export interface Hd44102State {
  ram: Uint8Array;
  page: number;
  column: number;
  startPage: number;
  countingUp: boolean;
  displayOn: boolean;
  outputRegister: number;
  busyUntil: number;
}

function powerOnState(fill: number): Hd44102State {
  return {
    ram: new Uint8Array(DRIVER_PAGES * DRIVER_COLUMNS).fill(fill),
    page: 0,
    column: 0,
    startPage: 0,
    countingUp: true,
    displayOn: false,
    outputRegister: 0,
    busyUntil: 0,
  };
}

/** No remainder: the division would be felt in every byte of a scroll. */
function nextColumn(column: number, countingUp: boolean): number {
  if (countingUp) return column === DRIVER_COLUMNS - 1 ? 0 : column + 1;
  return column === 0 ? DRIVER_COLUMNS - 1 : column - 1;
}

/**
 * Hitachi HD44102 LCD column driver: four pages of 50 bytes, each byte eight dots tall with bit 0 on top.
 * It shows when it is busy, but loses no access meanwhile. Not modelled: the time that its reset takes.
 */
export class Hd44102 {
  state = powerOnState(0);

  /** On the chip the memory is then undefined; here it holds `fill`. */
  powerOn(fill: number): void {
    this.state = powerOnState(fill);
  }

  isBusy(now: number): boolean {
    return now < this.state.busyUntil;
  }

  readStatus(now: number): number {
    const { countingUp, displayOn } = this.state;
    return (this.isBusy(now) ? STATUS_BUSY : 0) | (countingUp ? STATUS_COUNTING_UP : 0) | (displayOn ? 0 : STATUS_OFF);
  }

  writeCommand(value: number, now: number): void {
    const { state } = this;
    const column = value & 0x3f;
    state.busyUntil = now + BUSY_T_STATES;
    if (column < DRIVER_COLUMNS) {
      state.page = value >> 6;
      state.column = column;
    } else if (column === START_PAGE) state.startPage = value >> 6;
    else if (value === DISPLAY_OFF || value === DISPLAY_ON) state.displayOn = value === DISPLAY_ON;
    else if (value === COUNT_DOWN || value === COUNT_UP) state.countingUp = value === COUNT_UP;
  }

  writeData(value: number, now: number): void {
    this.state.ram[this.access(now)] = value;
  }

  /** As `writeData` for each of the first `count` bytes, of which the last comes at `now`. */
  writeAll(bytes: Uint8Array, count: number, now: number): void {
    const { state } = this;
    const { ram, countingUp } = state;
    const start = state.page * DRIVER_COLUMNS;
    let { column } = state;
    // Up to the column at which the count wraps round, the loop need not look for it.
    const plain = countingUp ? Math.min(count, DRIVER_COLUMNS - 1 - column) : 0;
    for (let index = 0; index < plain; index++) ram[start + column++] = bytes[index];
    for (let index = plain; index < count; index++) {
      ram[start + column] = bytes[index];
      column = nextColumn(column, countingUp);
    }
    state.column = column;
    state.busyUntil = now + BUSY_T_STATES;
  }

  /** Runs one byte behind, so software discards the first read after setting an address. */
  readData(now: number): number {
    const value = this.state.outputRegister;
    this.state.outputRegister = this.state.ram[this.access(now)];
    return value;
  }

  /** The eight dots that show in a column, `row` bytes from the top. */
  shownByte(row: number, column: number): number {
    const { ram, startPage, displayOn } = this.state;
    return displayOn ? ram[((row + startPage) % DRIVER_PAGES) * DRIVER_COLUMNS + column] : 0;
  }

  private access(now: number): number {
    const { state } = this;
    const address = state.page * DRIVER_COLUMNS + state.column;
    state.column = nextColumn(state.column, state.countingUp);
    state.busyUntil = now + BUSY_T_STATES;
    return address;
  }
}
