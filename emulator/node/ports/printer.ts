import type { Board } from "../../board/board.js";
import type { Printer } from "../../board/peripherals.js";
import { toUnicode } from "../../files/index.js";
import { OutputFile } from "./output-file.js";
import type { Port, Tell } from "./port.js";

const CR = 0x0d;
const LF = 0x0a;
const KEPT_IN_TEXT = "\t\n\f";

/** Adds what is printed to the end of a file: byte for byte, or as UTF-8 text with LF for each line end. */
export class FilePrinter implements Port, Printer {
  readonly busy = false;
  activeAt = 0;
  private readonly file: OutputFile;
  private previous = 0;

  constructor(
    private readonly board: Board,
    path: string,
    private readonly raw: boolean,
    tell: Tell,
  ) {
    this.file = new OutputFile(path, "append", tell);
    board.peripherals.printer = this;
  }

  get hasFailed(): boolean {
    return this.file.hasFailed;
  }

  print(byte: number): void {
    this.file.write(this.raw ? Uint8Array.of(byte) : Buffer.from(this.asText(byte)));
    this.previous = byte;
    this.activeAt = this.board.now;
  }

  close(): void {
    this.file.close();
  }

  private asText(byte: number): string {
    if (byte === LF && this.previous === CR) return "";
    const character = String.fromCharCode(byte === CR ? LF : byte);
    return KEPT_IN_TEXT.includes(character) ? character : toUnicode(byte);
  }
}
