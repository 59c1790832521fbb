import type { Lcd } from "../../board/lcd.js";
import { byId, element } from "../elements.js";

const INK = [24, 32, 38];
/** A clear dot still shows faintly. */
const OPACITY = { clear: 12, dark: 255 };
const SHADOW_OPACITY = 0.11;
const GAP_COLOUR = "rgb(0 0 0 / 13%)";
/** Below this many device pixels a dot, there is no room for gaps and shadows. */
const DETAILED_SCALE = 3;
/** Dots are a whole number of device pixels, unless that would leave more of the glass empty than this. */
const MOST_WASTE = 0.08;

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

/** Draws the LCD at the display's own resolution. */
export class LcdView {
  private readonly canvas = byId<HTMLCanvasElement>("lcd");
  private readonly context = contextOf(this.canvas);
  private readonly dots: CanvasRenderingContext2D;
  private readonly image: ImageData;
  private gaps: CanvasPattern | null = null;
  private scale = 1;
  private pixelRatio = 0;
  private revision = -1;

  constructor(private lcd: Lcd) {
    this.dots = contextOf(element("canvas", { width: lcd.width, height: lcd.height }));
    this.image = new ImageData(lcd.width, lcd.height);
    byId("machine").style.setProperty("--lcd-shape", `${lcd.width / lcd.height}`);
    for (let at = 0; at < this.image.data.length; at += 4) this.image.data.set(INK, at);
    new ResizeObserver(() => {
      this.resize();
      this.update();
    }).observe(byId("dots"));
  }

  /** Draws another LCD of the same size from now on. */
  show(lcd: Lcd): void {
    this.lcd = lcd;
    this.revision = -1;
    this.update();
  }

  update(): void {
    if (devicePixelRatio !== this.pixelRatio) this.resize();
    if (this.lcd.revision === this.revision) return;
    this.revision = this.lcd.revision;
    const pixels = this.lcd.pixels();
    for (let dot = 0; dot < pixels.length; dot++)
      this.image.data[dot * 4 + 3] = pixels[dot] ? OPACITY.dark : OPACITY.clear;
    this.dots.putImageData(this.image, 0, 0);
    this.draw();
  }

  private draw(): void {
    const { context, dots, gaps } = this;
    const { width, height } = this.canvas;
    context.save();
    context.imageSmoothingEnabled = false;
    context.clearRect(0, 0, width, height);
    context.drawImage(dots.canvas, 0, 0, width, height);
    if (gaps) {
      context.globalCompositeOperation = "destination-out";
      context.fillStyle = gaps;
      context.fillRect(0, 0, width, height);
      const offset = Math.floor(this.scale / DETAILED_SCALE);
      context.globalCompositeOperation = "destination-over";
      context.globalAlpha = SHADOW_OPACITY;
      context.drawImage(dots.canvas, offset, offset, width, height);
    }
    context.restore();
  }

  private resize(): void {
    const { canvas, lcd } = this;
    const room = Math.max(1, (byId("dots").getBoundingClientRect().width * devicePixelRatio + 1) / lcd.width);
    const isExact = Math.floor(room) >= room * (1 - MOST_WASTE);
    this.scale = isExact ? Math.floor(room) : Math.ceil(room);
    this.pixelRatio = devicePixelRatio;
    canvas.width = lcd.width * this.scale;
    canvas.height = lcd.height * this.scale;
    canvas.style.width = isExact ? `${canvas.width / devicePixelRatio}px` : "100%";
    canvas.style.imageRendering = isExact ? "pixelated" : "auto";
    this.gaps = this.scale >= DETAILED_SCALE ? this.makeGaps() : null;
    this.revision = -1;
  }

  private makeGaps(): CanvasPattern | null {
    const { scale } = this;
    const tile = contextOf(element("canvas", { width: scale, height: scale }));
    tile.fillStyle = GAP_COLOUR;
    tile.fillRect(0, 0, scale, scale);
    tile.clearRect(0, 0, scale - 1, scale - 1);
    return this.context.createPattern(tile.canvas, "repeat");
  }
}
