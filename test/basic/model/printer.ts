/** Where PRINT's output goes. */
export interface Output {
  readonly column: number;
  write(text: string): void;
}

const TAB_WIDTH = 8;
const CTRL_Z = "\x1a";

export class Printer implements Output {
  printed = "";
  column = 0;
  private previous = "";

  write(text: string): void {
    for (const character of text) {
      if (character === "\t") this.write(" ".repeat(TAB_WIDTH - (this.column % TAB_WIDTH)));
      else this.put(character);
    }
  }

  finishLine(): void {
    if (this.column !== 0) this.put("\r");
  }

  private put(character: string): void {
    if (character !== CTRL_Z && this.previous + character !== "\r\n") this.printed += character;
    if (character >= "\r") this.column = character === "\r" ? 0 : (this.column + 1) % 256;
    this.previous = character;
  }
}
