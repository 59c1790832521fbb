/** The LCD as a picture, for any format. */
import type { Rectangle } from "../board/lcd.js";

/** Of a clear dot and of a dark one, as 0xRRGGBB. */
export const LCD_COLOURS: readonly number[] = [0xb5c2a5, 0x1c2430];
/** The side of a dot in a saved picture, in pixels. */
export const PICTURE_SCALE = 4;

/** A part of `Lcd.pixels()` with each dot a square of `scale` on a side. */
export function enlarged(
  dots: Uint8Array,
  lcdWidth: number,
  { x, y, width, height }: Rectangle,
  scale: number,
): Uint8Array {
  const rowLength = width * scale;
  const pixels = new Uint8Array(rowLength * height * scale);
  for (let row = 0; row < height; row++) {
    const start = row * scale * rowLength;
    const first = (y + row) * lcdWidth + x;
    for (let at = 0; at < rowLength; at++) pixels[start + at] = dots[first + Math.floor(at / scale)];
    for (let copy = 1; copy < scale; copy++) pixels.copyWithin(start + copy * rowLength, start, start + rowLength);
  }
  return pixels;
}

/** The smallest rectangle that holds every dot in which two pictures differ, if any does. */
export function changedArea(before: Uint8Array, after: Uint8Array, lcdWidth: number): Rectangle | undefined {
  let [left, right, top, bottom] = [lcdWidth, -1, -1, -1];
  for (let at = 0; at < after.length; at++) {
    if (before[at] === after[at]) continue;
    left = Math.min(left, at % lcdWidth);
    right = Math.max(right, at % lcdWidth);
    bottom = Math.floor(at / lcdWidth);
    if (top < 0) top = bottom;
  }
  return top < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
