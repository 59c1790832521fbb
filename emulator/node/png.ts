import { createRequire } from "node:module";
import type { Lcd } from "../board/lcd.js";
import { enlarged, LCD_COLOURS, PICTURE_SCALE } from "../devices/picture.js";

const RGB_COLOUR_TYPE = 2;
/** Most rows repeat the one above, so trying the other filters only takes time. */
const ROW_ABOVE_FILTER = 2;
const RGB_BYTES = 3;

/** The LCD in its own two colours, each dot a square of `scale` on a side. */
export function lcdToPng(
  lcd: Lcd,
  scale: number = PICTURE_SCALE,
  colours: readonly number[] = LCD_COLOURS,
): Uint8Array {
  // Loaded on demand, to keep it out of every launch.
  const { PNG }: typeof import("pngjs") = createRequire(import.meta.url)("pngjs");
  const png = new PNG({ width: lcd.width * scale, height: lcd.height * scale });
  const dots = enlarged(lcd.pixels(), lcd.width, lcd.area, scale);
  const rgb = Buffer.alloc(dots.length * RGB_BYTES);
  for (let at = 0; at < dots.length; at++) {
    const colour = colours[dots[at]];
    rgb[at * RGB_BYTES] = colour >> 16;
    rgb[at * RGB_BYTES + 1] = colour >> 8;
    rgb[at * RGB_BYTES + 2] = colour;
  }
  png.data = rgb;
  return PNG.sync.write(png, {
    colorType: RGB_COLOUR_TYPE,
    inputColorType: RGB_COLOUR_TYPE,
    inputHasAlpha: false,
    filterType: ROW_ABOVE_FILTER,
  });
}
