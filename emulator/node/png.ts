import { createRequire } from "node:module";
import { LCD_HEIGHT, LCD_WIDTH, type Lcd } from "../board/lcd.js";

export const DEFAULT_PNG_SCALE = 4;
const CLEAR = [0xb5, 0xc2, 0xa5, 0xff];
const DARK = [0x1c, 0x24, 0x30, 0xff];
const RGB_COLOUR_TYPE = 2;

/** The LCD in its own two colours, each pixel a square of `scale` on a side. */
export function lcdToPng(lcd: Lcd, scale: number = DEFAULT_PNG_SCALE): Uint8Array {
  // Loaded on demand, to keep it out of every launch.
  const { PNG }: typeof import("pngjs") = createRequire(import.meta.url)("pngjs");
  const png = new PNG({ width: LCD_WIDTH * scale, height: LCD_HEIGHT * scale });
  for (let y = 0; y < png.height; y++) {
    for (let x = 0; x < png.width; x++) {
      const colour = lcd.isDark(Math.floor(x / scale), Math.floor(y / scale)) ? DARK : CLEAR;
      png.data.set(colour, (y * png.width + x) * colour.length);
    }
  }
  return PNG.sync.write(png, { colorType: RGB_COLOUR_TYPE });
}
