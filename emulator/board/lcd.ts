export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A liquid-crystal panel as the eye sees it, whatever drives it. */
export abstract class Lcd {
  readonly width = 240;
  abstract readonly height: number;
  /** The chips that hold the picture. */
  abstract readonly drivers: readonly { readonly state: object }[];
  /** Changes whenever the picture may have, so that a front end can skip drawing. */
  revision = 0;

  /** Losing power and regaining it leave the same state: display off, `fill` in memory. */
  abstract clear(fill: number): void;

  /** The eight dots that show at `x` in a text row. Bit 0 is the top one, and 1 is dark. */
  abstract shownByte(x: number, row: number): number;

  get area(): Rectangle {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  /** Notes that the picture may have changed. */
  touch(): void {
    this.revision = (this.revision + 1) & 0x3fffffff;
  }

  isDark(x: number, y: number): boolean {
    return ((this.shownByte(x, y >> 3) >> (y & 7)) & 1) !== 0;
  }

  /** The picture, row by row, a byte a pixel: 1 for dark. */
  pixels(): Uint8Array {
    const pixels = new Uint8Array(this.width * this.height);
    for (let top = 0; top < this.height; top += 8) {
      for (let x = 0; x < this.width; x++) {
        const dots = this.shownByte(x, top >> 3);
        for (let bit = 0; bit < 8; bit++) pixels[(top + bit) * this.width + x] = (dots >> bit) & 1;
      }
    }
    return pixels;
  }
}
