/** The LCD in the three forms in which terminals take a picture. It is drawn from the cursor's cell. */
import { createRequire } from "node:module";
import { enlarged } from "../devices/picture.js";
import { lcdToPng } from "../node/png.js";
import type { Graphics } from "./abilities.js";
import type { Picture } from "./canvas.js";

/** The paper and ink of `STYLES.lcd`, so that the picture has no edge on the glass. */
const COLOURS = [0xafd7af, 0x1c1c1c];
const KITTY_CHUNK = /.{1,4096}/g;
/** The rest of the last band of six rows is left as it is. */
const SIXEL_KEEPS_BACKGROUND = 1;

/** A kitty picture lies over the cells. The others are in them, and go when they are cleared. */
export const REMOVE_KITTY_PICTURE = "\x1b_Ga=d,d=I,i=1,q=2\x1b\\";

function pngText({ lcd, scale }: Picture): string {
  return Buffer.from(lcdToPng(lcd, scale, COLOURS)).toString("base64");
}

/** With the same numbers each time, a picture replaces the last. */
function kitty(picture: Picture): string {
  const chunks = pngText(picture).match(KITTY_CHUNK) ?? [];
  return chunks
    .map((chunk, index) => {
      const start = index === 0 ? "a=T,f=100,i=1,p=1,C=1," : "";
      return `\x1b_G${start}q=2,m=${index < chunks.length - 1 ? 1 : 0};${chunk}\x1b\\`;
    })
    .join("");
}

function iterm(picture: Picture): string {
  const { width, height } = picture.area;
  return `\x1b]1337;File=inline=1;width=${width};height=${height}:${pngText(picture)}\x07`;
}

function sixel({ lcd, scale }: Picture): string {
  // Loaded on demand, to keep it out of every launch.
  const encoder: typeof import("sixel/lib/SixelEncoder.js") = createRequire(import.meta.url)("sixel/lib/SixelEncoder");
  const pixels = enlarged(lcd.pixels(), lcd.width, lcd.area, scale);
  const palette = COLOURS.map((rgb): [number, number, number] => [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff]);
  const data = encoder.sixelEncodeIndexed(new Uint16Array(pixels), lcd.width * scale, lcd.height * scale, palette);
  return encoder.introducer(SIXEL_KEEPS_BACKGROUND) + data.replaceAll("\n", "") + encoder.FINALIZER;
}

const ENCODERS: Readonly<Record<Graphics["protocol"], (picture: Picture) => string>> = { kitty, iterm, sixel };

export function encodePicture(picture: Picture): string {
  const { x, y } = picture.area;
  return `\x1b[${y + 1};${x + 1}H${ENCODERS[picture.protocol](picture)}`;
}
