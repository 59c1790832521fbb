import type { Board } from "../board/board.js";
import { toUnicode } from "../files/characters.js";
import type { Device } from "../machine/devices.js";

const CR = 0x0d;
const LF = 0x0a;
const KEPT_IN_TEXT = "\t\n\f";

/** A printer that is always ready. `take` gets each byte, and the text that it makes, with LF for each line end. */
export class LinePrinter implements Device {
  readonly plugs = { printer: { busy: false, print: (byte: number) => this.print(byte) } };
  readonly lasting = "what was printed";
  activeAt = 0;
  private previous = 0;

  constructor(
    private readonly board: Board,
    private readonly take: (byte: number, text: string) => void,
  ) {}

  restore(): void {
    this.activeAt = 0;
  }

  private print(byte: number): void {
    const character = String.fromCharCode(byte === CR ? LF : byte);
    const text = KEPT_IN_TEXT.includes(character) ? character : toUnicode(byte);
    this.take(byte, byte === LF && this.previous === CR ? "" : text);
    this.previous = byte;
    this.activeAt = this.board.now;
  }
}
