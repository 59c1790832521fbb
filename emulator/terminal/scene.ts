/** Draws the whole window: the machine, the line of help, notices, and a panel over them. */
import type { Rectangle } from "../board/lcd.js";
import type { Machine } from "../machine/machine.js";
import type { Model } from "../machine/model.js";
import { Canvas, grown, STYLES, wrap } from "./canvas.js";
import type { ViewName } from "./view-names.js";
import { type Room, type View, viewsOf, viewsThatFit, windowFor } from "./views.js";

/** In its rows, `[[text]]` is a key. */
export interface Panel {
  readonly title: string;
  /** To be drawn in the place of the live one. The panel then keeps to the foot of the window. */
  readonly machine?: Machine;
  /** Rows beyond `height` are cut off. */
  rows(width: number, height: number): string[];
}

export interface Scene {
  machine: Machine;
  /** The user's choice, which holds while it fits. */
  view?: ViewName;
  /** Short words for switches that are on, such as CAPS. */
  lamps: readonly string[];
  notices: readonly string[];
  panel?: Panel;
}

const WIDEST_TEXT = 76;

export function shownView(model: Model, chosen: ViewName | undefined, room: Room): View {
  const fitting = viewsThatFit(model, room);
  return fitting.find(({ name }) => name === chosen) ?? fitting[0];
}

/** The frame grows with the room there is. Returns the first row below it. */
function drawMachine(canvas: Canvas, { machine, lamps }: Scene, view: View): number {
  const spareColumns = canvas.width - windowFor(view).width;
  const spareRows = canvas.height - windowFor(view).height;
  const marginAcross = spareColumns >= 2 ? 1 : 0;
  const marginDown = spareRows >= 3 ? 1 : 0;
  const bezelAcross = spareColumns >= 6 ? 3 : 1;
  const bezelDown = spareRows >= 8 ? 2 : 1;
  const border = marginDown + bezelDown;
  const x = Math.max(0, (canvas.width - view.width) >> 1);
  const y = spareRows < 0 ? 0 : border + Math.max(0, Math.floor((spareRows - 2 * border) / 3));
  const lcd: Rectangle = { x, y, width: view.width, height: view.height };
  const glass = grown(lcd, marginAcross, marginDown);
  const frame = grown(glass, bezelAcross, bezelDown);

  canvas.box(frame, STYLES.bezel);
  canvas.write(x, glass.y - 1, " m100 ", STYLES.badge);
  const lampText = lamps.map((lamp) => ` ${lamp} `).join("");
  canvas.write(x + view.width - lampText.length, glass.y - 1, lampText, STYLES.lamp);
  // Each function key's name stands under its place in the label line.
  const functionKeys = machine.model.board.matrix.flat().filter((key) => /^F\d/.test(key ?? "")).length;
  const keyWidth = view.width / functionKeys;
  for (let key = 0; key < functionKeys; key++) {
    canvas.writeCentred(
      { x: x + Math.round(key * keyWidth), width: keyWidth * 0.8 },
      glass.y + glass.height,
      ` F${key + 1} `,
      STYLES.bezel,
    );
  }

  canvas.fill(glass, machine.board.isOn ? STYLES.lcd : STYLES.lcdOff);
  if (machine.board.isOn) view.draw(canvas, x, y, machine);
  else canvas.writeCentred(lcd, y + (view.height >> 1) - 1, "Switched off. Any key turns it on.", STYLES.lcdOff);
  return frame.y + frame.height;
}

function graphicsHint(room: Room, model: Model): string {
  const { width, height } = windowFor(viewsOf(model).braille);
  if (viewsThatFit(model, room).length > 1) return "Text view. Ctrl-] d shows graphics.";
  return `Graphics need a ${room.width < width ? "wider" : "taller"} window (${width}x${height}).`;
}

/** From row `top` if there is room, else over the machine. */
function drawNotices(canvas: Canvas, notices: readonly string[], top: number): void {
  const rows = notices
    .flatMap((notice) => wrap(notice, Math.min(WIDEST_TEXT, canvas.width - 2)))
    .slice(0, canvas.height);
  const first = Math.min(top, canvas.height - rows.length);
  // No stumps of what they cover are left beside them.
  const width = first < top ? canvas.width : Math.max(...rows.map((row) => row.length)) + 2;
  for (const [i, row] of rows.entries())
    canvas.writeCentred({ x: 0, width: canvas.width }, first + i, ` ${row}`.padEnd(width), STYLES.notice);
}

function drawPanel(canvas: Canvas, panel: Panel): void {
  const rows = panel
    .rows(Math.min(WIDEST_TEXT, canvas.width - 4), canvas.height - 1)
    .map((row) => row.split(/\[\[(.*?\]?)\]\]/));
  const width = Math.max(panel.title.length + 2, ...rows.map((parts) => parts.join("").length));
  const x = Math.max(2, (canvas.width - width) >> 1);
  const spareRows = canvas.height - rows.length;
  const y = Math.max(1, panel.machine ? spareRows - 1 : spareRows >> 1);
  canvas.box(grown({ x, y, width, height: rows.length }, 2, 1), STYLES.panel);
  canvas.write(x, y - 1, ` ${panel.title} `, STYLES.panelKey);
  for (const [i, parts] of rows.entries()) {
    let column = x;
    for (const [index, part] of parts.entries()) {
      canvas.write(column, y + i, part, index % 2 === 1 ? STYLES.panelKey : STYLES.panel);
      column += part.length;
    }
  }
}

export function drawScene(scene: Scene, room: Room): Canvas {
  const { width, height } = room;
  const canvas = new Canvas(width, height);
  const window = { x: 0, width };
  const { model } = scene.machine;
  const { text } = viewsOf(model);
  const view = shownView(model, scene.view, room);
  let row = drawMachine(canvas, scene, view);
  const { picture } = canvas;
  canvas.writeCentred(window, row++, "Help: Ctrl-]    Quit: Ctrl-] then q", STYLES.plain);
  if (view === text) canvas.writeCentred(window, row++, graphicsHint(room, model), STYLES.faint);
  if (width < text.width || height < text.height) {
    drawNotices(canvas, [`The window is too small: the screen is ${text.width}x${text.height}.`], height);
  } else if (scene.notices.length > 0) drawNotices(canvas, scene.notices, row + 1);
  if (scene.panel) drawPanel(canvas, scene.panel);
  // Characters cannot be drawn over a picture, so it gives way to them.
  return picture && !canvas.picture ? drawScene(scene, { width, height }) : canvas;
}
