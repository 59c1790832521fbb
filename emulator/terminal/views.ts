/** The ways of showing the LCD in a terminal's cells. */

import type { Lcd } from "../board/lcd.js";
import { toUnicode } from "../files/characters.js";
import { CELL_PIXELS, isReversed, pixelsUnlikeGlyph } from "../machine/cells.js";
import type { Machine } from "../machine/machine.js";
import type { Model } from "../machine/model.js";
import { CELL_HEIGHT, CELL_WIDTH } from "../machine/screen.js";
import type { Graphics, Size } from "./abilities.js";
import { type Canvas, STYLES } from "./canvas.js";
import type { ViewName } from "./view-names.js";

export interface View {
  name: ViewName;
  width: number;
  height: number;
  draw(canvas: Canvas, left: number, top: number, machine: Machine): void;
}

/** A window's size in cells, and the pictures that it can show. */
export interface Room extends Size {
  readonly graphics?: Graphics;
}

/** Larger pictures take too long to send. */
const LARGEST_SCALE = 5;
/** A picture may take the place of the frame's sides to reach this scale. */
const READABLE_SCALE = 2;
const FRAME_COLUMNS = 2;
/** For the frame, and the notices or the rewind bar below it. */
const ROWS_AROUND_PICTURE = 9;

const SMALLEST_SQUARE = 4;
const HALF_BLOCKS = [" ", "▀", "▄", "█"];

/** A braille character's bit for each of its dots, by column and row. */
const BRAILLE_BITS = [
  [0x01, 0x02, 0x04, 0x40],
  [0x08, 0x10, 0x20, 0x80],
];

function braille(isDark: (column: number, row: number) => boolean): string {
  let dots = 0;
  for (let column = 0; column < 2; column++) {
    for (let row = 0; row < 4; row++) if (isDark(column, row)) dots |= BRAILLE_BITS[column][row];
  }
  return dots === 0 ? " " : String.fromCharCode(0x2800 + dots);
}

function pixelView(
  { screen }: Model,
  name: ViewName,
  across: number,
  down: number,
  cell: (lcd: Lcd, x: number, y: number) => string,
): View {
  const width = (screen.columns * CELL_WIDTH) / across;
  const height = (screen.rows * CELL_HEIGHT) / down;
  const draw: View["draw"] = (canvas, left, top, { lcd }) => {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) canvas.put(left + x, top + y, cell(lcd, x * across, y * down), STYLES.lcd);
    }
  };
  return { name, width, height, draw };
}

/** Stand-ins for the pictures whose Unicode characters are two cells wide. */
// biome-ignore format: a table
const NARROW_PICTURES: Readonly<Record<number, string>> = {
  129: "₽", 132: "♜", 134: "⌂", 135: "₸", 144: "∩", 145: "Π", 147: "♙", 148: "λ", 224: " ",
};

/** A square that is drawn inside one cell is too small for braille to show whether it is filled. */
function squareIn(columns: readonly number[]): string | undefined {
  const [left, ...inner] = columns.filter((dots) => dots !== 0);
  const lowest = left & -left;
  const side = inner.length + 1;
  if (side < SMALLEST_SQUARE || left !== lowest * (2 ** side - 1) || inner.pop() !== left) return undefined;
  if (inner.every((dots) => dots === left)) return "■";
  return inner.every((dots) => dots === lowest * (2 ** (side - 1) + 1)) ? "□" : undefined;
}

/** Each braille dot stands for 3 x 2 pixels. */
function sketch(columns: readonly number[]): string {
  return braille((half, pair) => columns.slice(3 * half, 3 * half + 3).some((dots) => (dots >> (2 * pair)) & 3));
}

function drawTextCell(canvas: Canvas, x: number, y: number, machine: Machine, column: number, row: number): void {
  const code = machine.memory[machine.model.rowAddress(machine.memory, row) + column];
  const different = pixelsUnlikeGlyph(machine, row, column);
  if (code <= 0x20 && different % CELL_PIXELS !== 0) {
    const columns = Array.from({ length: CELL_WIDTH }, (_, dot) =>
      machine.lcd.shownByte(column * CELL_WIDTH + dot, row),
    );
    canvas.put(x, y, squareIn(columns) ?? sketch(columns), STYLES.lcd);
  } else {
    const character = code < 0x20 ? " " : (NARROW_PICTURES[code] ?? toUnicode(code));
    canvas.put(x, y, character, isReversed(machine, row, column) ? STYLES.lcdReversed : STYLES.lcd);
  }
}

function textView({ screen: { rows, columns } }: Model): View {
  const draw: View["draw"] = (canvas, left, top, machine) => {
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++)
        drawTextCell(canvas, left + column, top + row, machine, column, row);
    }
  };
  return { name: "text", width: columns, height: rows, draw };
}

/** From the best to the smallest. */
type Views = Readonly<Record<"blocks" | "braille" | "text", View>>;

const viewsByScreen = new Map<Model["screen"], Views>();

/** The views that are made of characters. */
export function viewsOf(model: Model): Views {
  const views = viewsByScreen.get(model.screen) ?? {
    blocks: pixelView(model, "blocks", 1, 2, (lcd, x, y) => HALF_BLOCKS[(lcd.shownByte(x, y >> 3) >> (y & 7)) & 3]),
    braille: pixelView(model, "braille", 2, 4, (lcd, x, y) => braille((dx, dy) => lcd.isDark(x + dx, y + dy))),
    text: textView(model),
  };
  viewsByScreen.set(model.screen, views);
  return views;
}

/** The window that a view needs, with its frame and the line below. */
export function windowFor(view: View): { width: number; height: number } {
  return { width: view.width + FRAME_COLUMNS, height: view.height + 3 };
}

/** At the largest whole scale that fits, if any does. */
function pictureView({ screen }: Model, { width: columns, height: rows, graphics }: Room): View | undefined {
  if (!graphics) return undefined;
  const { protocol, cell, largest } = graphics;
  const [lcdWidth, lcdHeight] = [screen.columns * CELL_WIDTH, screen.rows * CELL_HEIGHT];
  const scaleIn = (cells: number): number => (cells * cell.width) / lcdWidth;
  const scale = Math.floor(
    Math.min(
      LARGEST_SCALE,
      Math.max(scaleIn(columns - FRAME_COLUMNS), Math.min(READABLE_SCALE, scaleIn(columns))),
      ((rows - ROWS_AROUND_PICTURE) * cell.height) / lcdHeight,
      ...(largest ? [largest.width / lcdWidth, largest.height / lcdHeight] : []),
    ),
  );
  if (scale < 1) return undefined;
  const width = Math.ceil((lcdWidth * scale) / cell.width);
  const height = Math.ceil((lcdHeight * scale) / cell.height);
  const draw: View["draw"] = (canvas, x, y, { lcd }) => {
    canvas.picture = { protocol, area: { x, y, width, height }, lcd, scale };
  };
  return { name: "picture", width, height, draw };
}

/** The best comes first. The text view is always among them. */
export function viewsThatFit(model: Model, room: Room): View[] {
  const { width, height } = room;
  const picture = pictureView(model, room);
  const views = viewsOf(model);
  const inCells = Object.values(views).filter(
    (view) => view === views.text || (windowFor(view).width <= width && windowFor(view).height <= height),
  );
  return picture ? [picture, ...inCells] : inCells;
}
