import { GifWriter } from "omggif";
import type { Rectangle } from "../board/lcd.js";
import type { Device } from "../machine/devices.js";
import type { Machine } from "../machine/machine.js";
import { changedArea, enlarged, LCD_COLOURS, PICTURE_SCALE } from "./picture.js";

const MOST_MEGABYTES = 16;
export const GIF_IS_FULL = `The GIF has reached its limit of ${MOST_MEGABYTES} MB, and shows nothing later.`;

/** A GIF counts time in hundredths of a second. */
const FRAME_DELAY = 4;
const LONGEST_DELAY = 0xffff;
/** So that the end can be seen before the loop starts again. */
const SHORTEST_LAST_DELAY = 100;
const LOOP_FOR_EVER = 0;
/** The disposal method that leaves a frame for the next one to be drawn over. */
const KEEP_FRAME = 1;

/** It is written when the next one comes, as only then is its delay known. */
interface Frame {
  readonly dots: Uint8Array;
  readonly area: Rectangle;
  delay: number;
}

/** Films the LCD in emulated time, from now until `finish`. */
export class GifRecorder {
  isFull = false;
  private readonly shutter: Device;
  private readonly bytes = new Uint8Array(MOST_MEGABYTES * 2 ** 20);
  private readonly writer: GifWriter;
  private frame: Frame;
  private revision: number;

  constructor(
    private readonly machine: Machine,
    private readonly scale: number = PICTURE_SCALE,
  ) {
    const { lcd } = machine;
    const options = { palette: [...LCD_COLOURS], loop: LOOP_FOR_EVER };
    this.writer = new GifWriter(this.bytes, lcd.width * scale, lcd.height * scale, options);
    this.frame = { dots: lcd.pixels(), area: lcd.area, delay: 0 };
    this.revision = lcd.revision;
    this.shutter = machine.devices.every(machine.tStates(FRAME_DELAY / 100), () => {
      if (this.isFull) return;
      this.frame.delay += FRAME_DELAY;
      this.look();
    });
  }

  /** Returns the file. */
  finish(): Uint8Array {
    this.machine.devices.detach(this.shutter);
    if (!this.isFull) this.look();
    this.write({ ...this.frame, delay: Math.max(this.frame.delay, SHORTEST_LAST_DELAY) });
    return this.bytes.slice(0, this.writer.end());
  }

  private look(): void {
    const { lcd } = this.machine;
    if (lcd.revision === this.revision) return;
    this.revision = lcd.revision;
    const dots = lcd.pixels();
    const area = changedArea(this.frame.dots, dots, lcd.width);
    if (!area) return;
    this.write(this.frame);
    this.frame = { dots, area, delay: 0 };
    // A frame takes well under half a byte a pixel, and there may be two more.
    this.isFull = this.writer.getOutputBufferPosition() + dots.length * this.scale ** 2 > this.bytes.length;
  }

  private write({ dots, area, delay }: Frame): void {
    const { scale } = this;
    const pixels = Array.from(enlarged(dots, this.machine.lcd.width, area, scale));
    this.writer.addFrame(area.x * scale, area.y * scale, area.width * scale, area.height * scale, pixels, {
      delay: Math.min(Math.max(delay, FRAME_DELAY), LONGEST_DELAY),
      disposal: KEEP_FRAME,
    });
  }
}
