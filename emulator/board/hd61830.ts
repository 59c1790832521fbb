import { Lcd } from "./lcd.js";

const RAM_SIZE = 0x2000;

const REGISTER = {
  MODE: 0,
  PITCH: 1,
  LINE_LENGTH: 2,
  START_LOW: 8,
  START_HIGH: 9,
  CURSOR_LOW: 10,
  CURSOR_HIGH: 11,
  WRITE: 12,
  READ: 13,
  CLEAR_BIT: 14,
  SET_BIT: 15,
} as const;
/** Display on, in graphics mode. */
const SHOWS_GRAPHICS = 0x22;

export interface Hd61830State {
  ram: Uint8Array;
  /** Where data goes to and comes from. */
  register: number;
  mode: number;
  dotsPerByte: number;
  bytesPerLine: number;
  start: number;
  cursor: number;
  outputRegister: number;
}

function powerOnState(fill: number): Hd61830State {
  const ram = new Uint8Array(RAM_SIZE).fill(fill);
  return { ram, register: 0, mode: 0, dotsPerByte: 8, bytesPerLine: 1, start: 0, cursor: 0, outputRegister: 0 };
}

/**
 * Hitachi HD61830 LCD controller with 8K of RAM, on a panel of 128 lines. Each byte is a run of dots, bit 0 at the left.
 * Not modelled: the busy flag, text mode, which shows nothing, and any other number of lines.
 */
export class Hd61830 extends Lcd {
  readonly height = 128;
  readonly drivers = [this];
  state = powerOnState(0);

  clear(fill: number): void {
    this.state = powerOnState(fill);
    this.touch();
  }

  /** Never busy. */
  readStatus(): number {
    return 0;
  }

  selectRegister(value: number): void {
    this.state.register = value & 0x0f;
  }

  /** Runs one byte behind, so software discards the first read after setting the cursor. */
  readData(): number {
    const { state } = this;
    const value = state.outputRegister;
    if (state.register === REGISTER.READ) state.outputRegister = state.ram[this.step()];
    return value;
  }

  writeData(value: number): void {
    const { state } = this;
    const { register } = state;
    if (register === REGISTER.WRITE) state.ram[this.step()] = value;
    else if (register === REGISTER.CURSOR_LOW) this.setCursorLow(value);
    else if (register === REGISTER.CURSOR_HIGH) state.cursor = (value << 8) | (state.cursor & 0xff);
    else if (register === REGISTER.CLEAR_BIT) state.ram[this.step()] &= ~(1 << (value & 7));
    else if (register === REGISTER.SET_BIT) state.ram[this.step()] |= 1 << (value & 7);
    else if (register === REGISTER.START_LOW) state.start = (state.start & 0xff00) | value;
    else if (register === REGISTER.START_HIGH) state.start = (value << 8) | (state.start & 0xff);
    else if (register === REGISTER.MODE) state.mode = value;
    else if (register === REGISTER.PITCH) state.dotsPerByte = (value & 7) + 1;
    else if (register === REGISTER.LINE_LENGTH) state.bytesPerLine = (value & 0x7f) + 1;
    this.touch();
  }

  shownByte(x: number, row: number): number {
    const { ram, mode, dotsPerByte, bytesPerLine, start } = this.state;
    const column = Math.floor(x / dotsPerByte);
    if ((mode & SHOWS_GRAPHICS) !== SHOWS_GRAPHICS || column >= bytesPerLine) return 0;
    const top = start + row * 8 * bytesPerLine + column;
    const bit = x % dotsPerByte;
    let dots = 0;
    for (let line = 0; line < 8; line++) dots |= ((ram[(top + line * bytesPerLine) % RAM_SIZE] >> bit) & 1) << line;
    return dots;
  }

  /** The high byte counts the falls of bit 7, however they come about. Firmware draws downwards by that. */
  private setCursorLow(value: number): void {
    const { cursor } = this.state;
    const carry = cursor & ~value & 0x80 ? 0x100 : 0;
    this.state.cursor = ((cursor + carry) & 0xff00) | value;
  }

  /** Moves the cursor on, and returns where in RAM it was. */
  private step(): number {
    const { cursor } = this.state;
    this.state.cursor = (cursor + 1) & 0xffff;
    return cursor % RAM_SIZE;
  }
}
