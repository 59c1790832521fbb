/** The terminal's window. blessed sends the cells that changed; its input handling is not used. */
import { createRequire } from "node:module";
import { PassThrough } from "node:stream";
import type blessed from "blessed";
import type { Canvas, Picture, Style } from "./canvas.js";
import { encodePicture, REMOVE_KITTY_PICTURE } from "./pictures.js";

const require = createRequire(import.meta.url);
/** The package's main module also loads every widget, which takes as long again. */
const createScreen: typeof blessed.screen = require("blessed/lib/widgets/screen.js");

const BRACKETED_PASTE_ON = "\x1b[?2004h";
const BRACKETED_PASTE_OFF = "\x1b[?2004l";
const BELL = "\x07";

/** blessed packs a cell's style into a number: flags, ink and paper. */
const DEFAULT_COLOUR = 0x1ff;
const BOLD = 1;
const REVERSE = 8;

function attributeOf({ ink = DEFAULT_COLOUR, paper = DEFAULT_COLOUR, bold, reverse }: Style): number {
  return (((bold ? BOLD : 0) | (reverse ? REVERSE : 0)) << 18) | (ink << 9) | paper;
}

/** The parts of blessed's screen that its declarations leave out. */
interface ScreenInternals {
  lines: ([attribute: number, character: string][] & { dirty: boolean })[];
  tput: { brokenACS: boolean };
  /** Clears the window, and forgets what was in it. */
  alloc(): void;
  enter(): void;
  leave(): void;
}

function placeOf(picture: Picture | undefined): string | undefined {
  return picture && JSON.stringify([picture.protocol, picture.area, picture.scale]);
}

export class Display {
  private shown: { picture: Picture; dots: Uint8Array } | undefined;
  private readonly screen: blessed.Widgets.Screen;
  private readonly internals: ScreenInternals;

  /** Takes over the window until `close`. */
  constructor(
    private readonly output: NodeJS.WriteStream,
    onResize: () => void,
  ) {
    // blessed misreads many of today's terminfo entries, but its own copy of this one suits every terminal.
    const terminal = require.resolve("blessed/usr/xterm-256color");
    this.screen = createScreen({ terminal, input: new PassThrough(), output, forceUnicode: true });
    this.internals = this.screen as unknown as ScreenInternals;
    // Lines as Unicode, like all the rest, rather than through the VT100's second character set.
    this.internals.tput.brokenACS = true;
    this.screen.on("resize", () => {
      this.removePicture();
      onResize();
    });
    output.write(BRACKETED_PASTE_ON);
  }

  get size(): { width: number; height: number } {
    const { lines } = this.internals;
    return { width: lines[0].length, height: lines.length };
  }

  show({ width, characters, styles, picture }: Canvas): void {
    if (placeOf(picture) !== placeOf(this.shown?.picture)) this.removePicture();
    let style = styles[0];
    let attribute = attributeOf(style);
    for (const [y, line] of this.internals.lines.entries()) {
      for (let x = 0, at = y * width; x < width; x++, at++) {
        if (styles[at] !== style) {
          style = styles[at];
          attribute = attributeOf(style);
        }
        if (line[x][0] === attribute && line[x][1] === characters[at]) continue;
        line[x] = [attribute, characters[at]];
        line.dirty = true;
      }
    }
    this.screen.render();
    this.screen.program.flush();
    if (picture) this.showPicture(picture);
  }

  /** Sends the terminal something that leaves the window empty. */
  wipeWith(text: string): void {
    this.removePicture();
    this.internals.alloc();
    this.screen.program.flush();
    this.output.write(text);
  }

  /** Gives the window back for a while. */
  leave(): void {
    this.removePicture();
    this.output.write(BRACKETED_PASTE_OFF);
    this.internals.leave();
  }

  /** Takes the window again, empty, whatever has become of it. */
  enter(): void {
    this.internals.leave();
    this.internals.enter();
    this.output.write(BRACKETED_PASTE_ON);
  }

  ring(): void {
    this.output.write(BELL);
  }

  close(): void {
    this.removePicture();
    this.output.write(BRACKETED_PASTE_OFF);
    this.screen.destroy();
  }

  private showPicture(picture: Picture): void {
    const dots = picture.lcd.pixels();
    if (this.shown && Buffer.compare(dots, this.shown.dots) === 0) return;
    this.output.write(encodePicture(picture));
    this.shown = { picture, dots };
  }

  private removePicture(): void {
    if (!this.shown) return;
    if (this.shown.picture.protocol === "kitty") this.output.write(REMOVE_KITTY_PICTURE);
    this.shown = undefined;
    this.internals.alloc();
  }
}
