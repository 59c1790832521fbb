import { describe, expect, it } from "vitest";
import { DebugController } from "../../../emulator/terminal/debugger/controller.js";
import { drawDebugger } from "../../../emulator/terminal/debugger/scene.js";
import { InputDecoder, isInput } from "../../../emulator/terminal/input-decoder.js";
import { STILL_CLOCK } from "../../support/runtime.js";
import { folderWith } from "../../support/scratch.js";
import { AS_FOUND, start } from "../../support/terminal.js";
import { sessionFor } from "../debug/support.js";

const KEY = {
  F1: "\x1bOP",
  F2: "\x1bOQ",
  F3: "\x1bOR",
  F5: "\x1b[15~",
  F7: "\x1b[18~",
  F9: "\x1b[20~",
  UP: "\x1b[A",
  LEFT: "\x1b[D",
  PGDN: "\x1b[6~",
  STOP: "\x1d",
};
const ECHO = { "echo.asm": " org 60000\nstart: mvi b,7\nloop: call 12CBh\n rst 4\n jmp loop" };
const BASIC = { "P.BA": `10 A=1:B$="two":PRINT B$\n20 REM ${"long ".repeat(30)}end` };

function screenFor(files) {
  const controller = new DebugController(sessionFor(files).session, { clock: STILL_CLOCK, quit() {} });
  const decoder = new InputDecoder();
  const draw = (width = 80, height = 24) => drawDebugger(controller, width, height);
  return {
    controller,
    draw,
    text: (width = 80, height = 24) => draw(width, height).rows().join("\n"),
    press(keys) {
      controller.handle([...decoder.feed(keys), ...decoder.flush()].filter(isInput));
      for (let ticks = 0; ticks < 100; ticks++) controller.advance();
    },
  };
}

/** The characters that are drawn in bold on a colour, or in one. */
function marked({ characters, styles }, onPaper) {
  const isMarked = ({ ink, paper, bold }) => bold && (onPaper ? paper === 222 : ink === 166);
  return characters
    .filter((_, index) => isMarked(styles[index]))
    .join("")
    .trim();
}

describe("the debugger's screen", () => {
  it("steps with a key, repeats with Enter, and marks what has changed", () => {
    const { press, text, draw } = screenFor(BASIC);
    press(KEY.F7);
    expect(text()).toMatch(/│ A = 1 /);
    expect(marked(draw(), true)).toBe('B$="two"');
    press("\r");
    expect(marked(draw(), true)).toBe("PRINT B$");
    expect(marked(draw(), false)).toBe('B$="two"▶');
    expect(text()).toMatch(/ lo\n +ng end/);
    press(KEY.F3);
    expect(text()).toMatch(/─ Registers ─/);
  });

  it("gives the keys to the machine while it runs, until Ctrl-]", () => {
    const { press, text } = screenFor(ECHO);
    press(KEY.F5);
    press("quit");
    expect(text()).toMatch(/RUNNING.*\n│quit /);
    press(KEY.STOP);
    expect(text()).toMatch(/stopped[\s\S]*in the ROM, from EA62h loop \(echo.asm:3\)/);
  });

  it("sets and deletes a breakpoint with one key", () => {
    const { press, text } = screenFor(ECHO);
    press(KEY.F9);
    expect(text()).toMatch(/●▶ EA60 {2}06 07 +mvi b,07h +2 start: mvi b,7/);
    press(KEY.F9);
    expect(text()).not.toContain("●");
  });

  it("edits the line, recalls earlier ones, and shows mistakes", () => {
    const { press, text } = screenFor(ECHO);
    press(`p 13${KEY.LEFT}2\r`);
    expect(text()).toContain("123 = 7Bh");
    press(`${KEY.UP}\x17nobody\r`);
    expect(text()).toContain("there is no name nobody");
  });

  it("carries out pasted lines in turn, and Ctrl-] drops the rest", () => {
    const { press, text, controller } = screenFor(ECHO);
    press("\x1b[200~step\ncontinue\nquit\nreg\x1b[201~");
    press(KEY.STOP);
    expect(text()).toMatch(/BC=07[\s\S]*\n> reg /);
    expect(controller.session.wishes.quit).toBe(false);
  });

  it("pages through long output, and folds it away", () => {
    const { press, text } = screenFor(ECHO);
    press(KEY.F1);
    expect(text()).toMatch(/PgDn: more.*\n> help/);
    press(KEY.PGDN);
    expect(text()).toContain("leave the debugger");
    press("\x1b");
    expect(text()).toContain("─ Registers ─");
  });

  it.each([[ECHO], [BASIC]])("shows the LCD and the current line in every window that is large enough", (files) => {
    const { press, text } = screenFor(files);
    for (let view = 0; view < 3; view++) {
      for (const [width, height] of [
        [60, 18],
        [80, 24],
        [100, 20],
        [124, 33],
        [130, 50],
        [170, 40],
        [250, 70],
      ]) {
        expect(text(width, height), `${width}x${height}`).toMatch(/m100[\s\S]*╯[\s\S]*▶/);
      }
      press(KEY.F2);
    }
    expect(text(1, 1)).toHaveLength(1);
    expect(text(50, 10)).toContain("needs a window of 60x18");
  });
});

it.skipIf(process.platform === "win32")("m100 debug takes over the terminal, and leaves it as found", async () => {
  const terminal = start("debug", folderWith(ECHO)("echo.asm"), "-e", "break 4");
  await terminal.shows(/● {2}EA65/);
  terminal.type(KEY.F5);
  await terminal.shows(/RUNNING/);
  terminal.type("A");
  await terminal.shows(/A=41[\s\S]*Breakpoint 1 at/);
  terminal.type("quit\r");
  expect(await terminal.ending()).toEqual({ status: 0, ...AS_FOUND });
});
