import type { Lcd, Rectangle } from "../board/lcd.js";
import type { Graphics } from "./abilities.js";

/** Colours are numbers of the 256-colour palette. */
export interface Style {
  ink?: number;
  paper?: number;
  bold?: boolean;
  reverse?: boolean;
}

export const STYLES = {
  plain: {},
  faint: { ink: 244 },
  lcd: { ink: 234, paper: 151 },
  lcdReversed: { ink: 234, paper: 151, reverse: true },
  lcdOff: { ink: 238, paper: 108 },
  bezel: { ink: 246, paper: 235 },
  badge: { ink: 254, paper: 235, bold: true },
  lamp: { ink: 214, paper: 235, bold: true },
  panel: { ink: 235, paper: 254 },
  panelKey: { ink: 124, paper: 254, bold: true },
  notice: { ink: 235, paper: 222 },
} as const satisfies Record<string, Style>;

/** The LCD, to be shown over the blank cells of `area` with each dot a square of `scale` pixels. */
export interface Picture {
  readonly protocol: Graphics["protocol"];
  readonly area: Rectangle;
  readonly lcd: Lcd;
  readonly scale: number;
}

/** Marks and characters that take no cell or two, which a grid of cells cannot hold. */
const NOT_ONE_CELL =
  /[\p{C}\p{M}\p{Emoji_Presentation}\u1100-\u11ff\u2e80-\ud7ff\uf900-\ufaff\ufe30-\uff60\uffe0-\uffe6\u{10000}-\u{10ffff}]/gu;

/** A picture of the terminal's window, a character and a style to a cell. What falls outside is cut off. */
export class Canvas {
  readonly characters: string[];
  readonly styles: Style[];
  /** Whatever is put in one of its cells removes it. */
  picture: Picture | undefined;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.characters = new Array<string>(width * height).fill(" ");
    this.styles = new Array<Style>(width * height).fill(STYLES.plain);
  }

  put(x: number, y: number, character: string, style: Style): void {
    if (x < 0 || x >= this.width || y < 0 || y >= this.height) return;
    if (this.picture && contains(this.picture.area, x, y)) this.picture = undefined;
    this.characters[y * this.width + x] = character;
    this.styles[y * this.width + x] = style;
  }

  write(x: number, y: number, text: string, style: Style): void {
    for (const [i, character] of [...text.replace(NOT_ONE_CELL, "?")].entries()) this.put(x + i, y, character, style);
  }

  writeCentred({ x, width }: Pick<Rectangle, "x" | "width">, y: number, text: string, style: Style): void {
    this.write(x + Math.max(0, (width - text.length) >> 1), y, text, style);
  }

  fill({ x, y, width, height }: Rectangle, style: Style): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.put(column, row, " ", style);
    }
  }

  /** Fills a rectangle and draws a line along its edge. */
  box(area: Rectangle, style: Style): void {
    const { x, y, width, height } = area;
    const line = "─".repeat(Math.max(0, width - 2));
    this.fill(area, style);
    for (let row = y; row < y + height; row++) {
      this.put(x, row, "│", style);
      this.put(x + width - 1, row, "│", style);
    }
    this.write(x, y, `╭${line}╮`, style);
    this.write(x, y + height - 1, `╰${line}╯`, style);
  }

  rows(): string[] {
    return Array.from({ length: this.height }, (_, y) =>
      this.characters.slice(y * this.width, (y + 1) * this.width).join(""),
    );
  }
}

function contains(area: Rectangle, x: number, y: number): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

export function grown({ x, y, width, height }: Rectangle, across: number, down: number): Rectangle {
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

/** Breaks text at spaces, and inside a word that is longer than a row. */
export function wrap(text: string, width: number): string[] {
  const most = Math.max(1, width);
  return text.match(new RegExp(`\\S.{0,${most - 1}}(?= |$)|\\S{1,${most}}`, "g"))?.map((row) => row.trimEnd()) ?? [""];
}
