/** Draws the debugger's window: the LCD, the machine's state, the program, the log and the prompt. */

import type { Rectangle } from "../../board/lcd.js";
import { gosubRows, lineRow, programLines, variableRows } from "../../debug/basic-views.js";
import { addressBefore, callRows, codeRows, memoryRows, type Row, registerRows } from "../../debug/code-views.js";
import { breakpointRows } from "../../debug/run-commands.js";
import type { DebugSession } from "../../debug/session.js";
import { fullName } from "../../files/ram-file.js";
import type { Model } from "../../machine/model.js";
import type { Task } from "../../machine/tasks.js";
import { Canvas, grown, STYLES, type Style } from "../canvas.js";
import { type View, viewsOf, viewsThatFit } from "../views.js";
import type { CommandLine } from "./command-line.js";
import type { Log } from "./log.js";

export const SHORTCUTS: ReadonlyMap<string, string> = new Map([
  ["F1", "help"],
  ["F2", "lcd"],
  ["F3", "view"],
  ["F5", "continue"],
  ["F6", "finish"],
  ["F7", "step"],
  ["F8", "next"],
  ["F9", "break"],
]);

export interface DebugScene {
  readonly session: DebugSession;
  readonly line: CommandLine;
  readonly log: Log;
  /** The command that is running the machine. */
  readonly task: Task<void> | undefined;
  /** How often the user has asked for another view of the LCD. */
  readonly lcdChanges: number;
  /** Registers and variables as they were before the machine last ran, to show what has changed. */
  readonly earlier: { pc: number; registers: readonly string[]; variables: readonly string[] };
}

const COLOURS = {
  title: { bold: true },
  current: { ink: 235, paper: 254 },
  statement: { ink: 235, paper: 222, bold: true },
  breakpoint: { ink: 196, bold: true },
  changed: { ink: 166, bold: true },
  command: STYLES.faint,
  output: STYLES.plain,
  error: { ink: 160, bold: true },
  cursor: { reverse: true },
} as const satisfies Record<string, Style>;

const SMALLEST = { width: 60, rowsBesideLcd: 10 };
const SIDE_WIDTH = 38;
/** A listing keeps at least this much when the side column goes down beside it, or a larger LCD is chosen. */
const LISTING = { width: 62, height: 6 };
/** The prompt and the row of keys. */
const BOTTOM_ROWS = 2;
const GUTTER = 3;
const BYTES_IN_A_ROW = 8;

interface Pane {
  readonly title: string;
  /** The rows that it has if there is room, and that it keeps when the others want more. */
  readonly most: number;
  readonly least: number;
  rows(count: number): readonly string[];
  /** Whether a word of a row is new since the machine last ran. */
  isNew?(row: string, word: string, index: number): boolean;
}

function clipped(text: string, width: number): string {
  const characters = [...text];
  return characters.length > width ? `${characters.slice(0, width - 1).join("")}…` : text;
}

function drawTitle(canvas: Canvas, { x, y, width }: Omit<Rectangle, "height">, title: string): void {
  canvas.write(x, y, "─".repeat(width), STYLES.faint);
  if (title !== "") canvas.write(x + 1, y, clipped(` ${title} `, width - 1), COLOURS.title);
}

function listPane(title: string, all: readonly string[], least: number): Pane {
  const rest = (shown: number): string => (shown > 0 ? `… and ${all.length - shown} more` : `… ${all.length} in all`);
  const rows = (count: number): readonly string[] =>
    all.length > count ? [...all.slice(0, count - 1), rest(count - 1)] : all;
  return { title, rows, most: Math.max(all.length, least), least };
}

/** The first row of a backtrace is where the program stands, which the listing shows. */
function callersPane(title: string, backtrace: readonly string[]): Pane {
  const callers = backtrace.slice(1).map((row) => row.replace("called ", ""));
  return listPane(title, callers, 0);
}

function sidePanes({ session, earlier }: DebugScene): Pane[] {
  const { memory, board } = session.machine;
  const breakpoints = listPane("Breakpoints", breakpointRows(session), 0);
  if (session.level === "basic") {
    const all = variableRows(memory);
    const isNew = (row: string): boolean => !earlier.variables.includes(row);
    const [inOrder, newFirst] = [all, [...all].sort((a, b) => Number(isNew(b)) - Number(isNew(a)))].map((rows) =>
      listPane("Variables", rows, 3),
    );
    const variables: Pane = { ...inOrder, rows: (count) => (count < all.length ? newFirst : inOrder).rows(count) };
    return [{ ...variables, isNew }, callersPane("GOSUBs", gosubRows(session)), breakpoints];
  }
  const registers = listPane("Registers", registerRows(session), 4);
  const isNew = (_: string, word: string, index: number): boolean =>
    !/^(?:T=|PC=|stack|-)/.test(word) && index < 3 && !earlier.registers[index].split(" ").includes(word);
  const address = session.shownMemory ?? session.evaluate("hl");
  const bytes: Pane = {
    title: `Memory${session.shownMemory === undefined ? " at HL" : ""}${board.chips.optionRomSelected ? ", option ROM" : ""}`,
    most: 12,
    least: 4,
    rows: (count) => memoryRows(memory, address, count * BYTES_IN_A_ROW, BYTES_IN_A_ROW),
  };
  return [{ ...registers, isNew }, bytes, callersPane("Calls", callRows(session)), breakpoints];
}

/** Each pane gets its least, and then all grow in turn. One that gets no rows is left out. */
function shareRows(panes: readonly Pane[], height: number): number[] {
  const counts = panes.map(() => 0);
  let left = height;
  for (const limit of ["least", "most"] as const) {
    for (let round = 0; round < height; round++) {
      for (const [index, pane] of panes.entries()) {
        const cost = counts[index] === 0 ? 2 : 1;
        if (counts[index] >= pane[limit] || cost > left) continue;
        counts[index]++;
        left -= cost;
      }
    }
  }
  return counts;
}

function drawSide(canvas: Canvas, { x, y: top, width, height }: Rectangle, panes: readonly Pane[]): void {
  let y = top;
  for (const [at, count] of shareRows(panes, height).entries()) {
    if (count === 0) continue;
    const pane = panes[at];
    drawTitle(canvas, { x, y, width }, pane.title);
    for (const [index, row] of pane.rows(count).entries()) {
      let column = x;
      for (const word of clipped(row, width).split(" ")) {
        canvas.write(column, y + 1 + index, word, pane.isNew?.(row, word, index) ? COLOURS.changed : STYLES.plain);
        column += [...word].length + 1;
      }
    }
    y += count + 1;
  }
}

/** A long line goes on in further rows. */
function wrapRow(row: Row, width: number): Row[] {
  const characters = [...row.text];
  return Array.from({ length: Math.ceil(characters.length / width) }, (_, index) => ({
    text: characters.slice(index * width, (index + 1) * width).join(""),
    isCurrent: row.isCurrent,
    hasBreakpoint: row.hasBreakpoint && index === 0,
    span: row.span && [row.span[0] - index * width, row.span[1] - index * width],
  }));
}

/** `pc` is the address to show. */
function listingRows(session: DebugSession, pc: number, width: number, height: number): Row[] {
  const above = Math.floor(height / 3);
  if (session.level === "code") {
    const before = codeRows(session, addressBefore(session, pc, above), Infinity, pc);
    return [...before.slice(Math.max(0, before.length - above)), ...codeRows(session, pc, height)].slice(0, height);
  }
  const rows = programLines(session.machine).flatMap((line) => wrapRow(lineRow(session, line), width));
  const current = rows.findIndex(({ isCurrent, span }) => isCurrent && span && span[0] < width);
  const first = Math.max(0, Math.min(current - above, rows.length - height));
  return rows.slice(first, first + height);
}

function drawListing(canvas: Canvas, area: Rectangle, { session, task, earlier }: DebugScene): void {
  const { program, names, level, basic } = session;
  // Machine code runs too fast to follow, so its listing stands still.
  const isStill = task !== undefined && level === "code";
  const pc = isStill ? earlier.pc : session.pc;
  const place = level === "code" ? names.describe(pc) : basic.statement && `line ${basic.statement.line}`;
  drawTitle(canvas, area, [program && fullName(program), !isStill && place].filter(Boolean).join("  "));
  const width = area.width - GUTTER;
  const rows = listingRows(session, pc, width, area.height - 1);
  for (const [index, row] of rows.map((shown) => (isStill ? { ...shown, isCurrent: false } : shown)).entries()) {
    const y = area.y + 1 + index;
    const text = [...clipped(row.text, width)];
    const [start, end] = row.span ?? [0, width];
    const isRunning = row.isCurrent && start >= 0 && start < width;
    if (row.hasBreakpoint) canvas.write(area.x, y, "●", COLOURS.breakpoint);
    if (isRunning) canvas.write(area.x + 1, y, "▶", COLOURS.changed);
    for (let column = 0; column < (row.isCurrent ? width : text.length); column++) {
      const own = column >= start && column < end ? COLOURS.statement : COLOURS.current;
      canvas.write(area.x + GUTTER + column, y, text[column] ?? " ", row.isCurrent ? own : STYLES.plain);
    }
  }
}

function drawLcd(canvas: Canvas, view: View, { session: { machine }, task }: DebugScene): void {
  const glass: Rectangle = { x: 1, y: 1, width: view.width, height: view.height };
  const state = task ? " RUNNING " : " stopped ";
  canvas.box(grown(glass, 1, 1), STYLES.bezel);
  canvas.write(2, 0, " m100 ", STYLES.badge);
  canvas.write(view.width - state.length, 0, state, task ? STYLES.lamp : STYLES.bezel);
  if (machine.board.isOn) view.draw(canvas, glass.x, glass.y, machine);
  else canvas.fill(glass, STYLES.lcdOff);
}

function drawBottom(canvas: Canvas, { line, task }: DebugScene): void {
  const y = canvas.height - BOTTOM_ROWS;
  if (!task) {
    const hidden = Math.max(0, line.cursor + 3 - canvas.width);
    const text = [...line.text].slice(hidden);
    canvas.write(0, y, `> ${text.join("")}`, COLOURS.title);
    canvas.write(2 + line.cursor - hidden, y, text[line.cursor - hidden] ?? " ", COLOURS.cursor);
  }
  canvas.fill({ x: 0, y: y + 1, width: canvas.width, height: 1 }, STYLES.panel);
  let x = 1;
  for (const [key, meaning] of task ? [["Ctrl-]", "stop. All other keys go to the machine."]] : SHORTCUTS) {
    canvas.write(x, y + 1, key, STYLES.panelKey);
    canvas.write(x + key.length + 1, y + 1, meaning, STYLES.panel);
    x += key.length + meaning.length + (canvas.width >= 80 ? 3 : 2);
  }
}

function drawLog(canvas: Canvas, { log }: DebugScene, least: number): void {
  const { width, height } = canvas;
  const { rows, hasMore } = log.window(width, least, height - BOTTOM_ROWS - 1);
  const y = height - BOTTOM_ROWS - rows.length;
  canvas.fill({ x: 0, y, width, height: rows.length }, STYLES.plain);
  const hints = [hasMore && "PgDn: more", rows.length > least && "Esc: close"];
  drawTitle(canvas, { x: 0, y: y - 1, width }, hints.filter(Boolean).join("  "));
  for (const [index, { text, kind }] of rows.entries()) canvas.write(0, y + index, text, COLOURS[kind]);
}

/** The usual view first: braille if the side column fits beside it, else text. */
function lcdViews(model: Model, width: number, height: number): View[] {
  const { braille, text } = viewsOf(model);
  const fitting = viewsThatFit(model, { width, height: height - LISTING.height });
  const isRoomy = width >= braille.width + 2 + SIDE_WIDTH && fitting.includes(braille);
  return [...new Set([isRoomy ? braille : text, ...fitting])];
}

export function drawDebugger(scene: DebugScene, width: number, height: number): Canvas {
  const canvas = new Canvas(width, height);
  const { model } = scene.session.machine;
  const leastHeight = SMALLEST.rowsBesideLcd + model.screen.rows;
  if (width < SMALLEST.width || height < leastHeight) {
    canvas.write(0, 0, `The debugger needs a window of ${SMALLEST.width}x${leastHeight}.`, STYLES.notice);
    drawBottom(canvas, scene);
    return canvas;
  }
  const logRows = Math.max(2, Math.floor((height - 6) / 6));
  const bottom = height - BOTTOM_ROWS - logRows - 1;
  const views = lcdViews(model, width, bottom);
  const view = views[scene.lcdChanges % views.length];
  const lcd = { width: view.width + 2, height: view.height + 2 };
  const isBesideLcd = width - lcd.width >= SIDE_WIDTH || view === viewsOf(model).text;
  const isTall = width - SIDE_WIDTH >= LISTING.width;
  const sideX = isTall
    ? Math.min(width - SIDE_WIDTH, Math.max(isBesideLcd ? lcd.width : 0, Math.ceil(width * 0.62)))
    : lcd.width;
  const sideY = isBesideLcd ? 0 : lcd.height;

  drawLcd(canvas, view, scene);
  const side = { x: sideX + 1, y: sideY, width: width - sideX - 1, height: (isTall ? bottom : lcd.height) - sideY };
  drawSide(canvas, side, sidePanes(scene));
  drawListing(canvas, { x: 0, y: lcd.height, width: isTall ? sideX : width, height: bottom - lcd.height }, scene);
  drawLog(canvas, scene, logRows);
  drawBottom(canvas, scene);
  return canvas;
}
