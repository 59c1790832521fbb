import { describe, expect, it } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { enter, press, screen, settle, showsMenu } from "../../support/machine.js";
import { TapeDeck } from "../files/tape-deck.js";
import { FarEnd } from "./far-end.js";
import { attachPrinter, codes, control, editing, fileText, give, giveLine, machineWith, type } from "./support.js";

const numberedLines = (count: number): string => Array.from({ length: count }, (_, at) => `${at + 1}\r\n`).join("");

describe("the file prompt", () => {
  it.each(["{F8}", "{BREAK}", "  {ENTER}"])("goes back to the menu on %s", (keys) => {
    const machine = machineWith({});
    giveLine(machine, "TEXT");
    type(machine, keys);
    expect(showsMenu(machine)).toBe(true);
  });

  it("asks again after a device or a bad name, and skips leading spaces", () => {
    const machine = machineWith({ "A.DO": "found" });
    giveLine(machine, "TEXT");
    give(machine, "LABEL");
    for (const name of ["ram:a", "1a"]) giveLine(machine, name);
    expect(screen(machine)).toEqual(["File to edit? ram:a", "File to edit? 1a", "File to edit?"]);
    giveLine(machine, "  a.do");
    expect(screen(machine)).toEqual(["found\x9b"]);
  });

  it("asks again when the directory is full", () => {
    const machine = machineWith(Object.fromEntries([..."ABCDEFGHIJKLMNOPQRS"].map((name) => [`${name}.DO`, ""])));
    giveLine(machine, "TEXT");
    giveLine(machine, "NEW");
    expect(screen(machine)).toEqual(["File to edit? NEW", "File to edit?"]);
  });
});

describe("keys", () => {
  it("moves left on PAUSE, and ignores F4, CTRL-J and CTRL-K", () => {
    const machine = editing("abc");
    type(machine, "{CTRL-R}{PAUSE}{F4}{CTRL-J}{CTRL-K}#");
    expect(fileText(machine, "A.DO")).toBe("ab#c");
  });

  it("refuses 1Ah and 7Fh after CTRL-P, and does not count a quoted ESC towards leaving", () => {
    const machine = editing("");
    type(machine, "{CTRL-P}{CTRL-Z}{CTRL-P}{DEL}{CTRL-P}{ENTER}{CTRL-P}{ESC}{ESC}");
    expect(screen(machine)).toEqual(["^M^[\x9b"]);
  });

  it("inserts nothing for a function key after CTRL-P", () => {
    const machine = editing("");
    give(machine, control("P"), "F8", 0x23);
    expect(screen(machine)).toEqual(["#\x9b"]);
  });

  it("sends the screen to the printer on PRINT", () => {
    const machine = editing("abc");
    const printed = attachPrinter(machine);
    type(machine, "{PRINT}");
    expect(printed().split("\r")[1]).toBe("abc\x9b".padEnd(40));
  });

  it("calls the hook at FB12h on F8", () => {
    const machine = editing("");
    const [routine, flag] = [SYSTEM_RAM.PREVIOUS_SCREEN, SYSTEM_RAM.PREVIOUS_SCREEN + 16];
    machine.memory.set([0x3e, 42, 0x32, flag & 0xff, flag >> 8, 0xc9], routine); // MVI A,42 / STA flag / RET
    machine.memory.set([routine & 0xff, routine >> 8], 0xfb12);
    give(machine, "F8");
    expect([machine.memory[flag], showsMenu(machine)]).toEqual([42, true]);
  });
});

describe("prompts", () => {
  it("scrolls the cursor out of the bottom row, and gives the row back when cancelled", () => {
    const machine = editing(numberedLines(12));
    type(machine, "{SHIFT-DOWN}{F1}ab");
    expect(screen(machine).slice(6)).toEqual(["8\x8f", "String:ab"]);
    type(machine, "{BREAK}");
    expect(screen(machine).slice(6)).toEqual(["8\x8f", "9\x8f"]);
    expect(machine.cursor).toEqual({ row: 6, column: 0 });
  });

  it.each(["F1", "F2", "F3"] as const)("cancels %s on an empty answer", (key) => {
    const machine = editing("text");
    give(machine, key, ...codes("x\b\r"));
    expect([screen(machine), machine.cursor]).toEqual([["text\x9b"], { row: 0, column: 0 }]);
  });

  it("takes 24 characters, in the row above the labels", () => {
    const machine = editing("");
    give(machine, "LABEL", "F1", ...codes("abcdefghijklmnopqrstuvwxyz\b"));
    expect(screen(machine)[6]).toBe("String:abcdefghijklmnopqrstuvw");
  });

  it("erases the offered string at any key but ENTER", () => {
    const machine = editing("a cat and a dog");
    give(machine, "F1", ...codes("cat\r"), "F1", ...codes("d"));
    expect(screen(machine)[7]).toBe("String:d");
  });

  it.each(["9", "133", "x", "40x", "-20", "99999"])("refuses the width %s and keeps the last good one", (width) => {
    const machine = editing("text");
    const printed = attachPrinter(machine);
    give(machine, control("Y"), ...codes("60\r"), control("Y"), ...codes(`${width}\r`));
    expect(screen(machine)[7]).toBe(" aborted");
    give(machine, control("Y"));
    expect([screen(machine)[7], printed()]).toEqual(["Width:60", "\rtext\r"]);
  });

  it.each(["LCD:", "COM:12345", "XY:A", "1"])("aborts a Save to %s", (target) => {
    const machine = editing("text");
    give(machine, "F3", ...codes(`${target}\r`));
    expect(screen(machine)).toEqual(["text\x9b", "", "", "", "", "", "", " aborted"]);
  });

  it("saves to LPT: as LPRINT would", () => {
    const machine = editing(`a\tb\r\n${"word ".repeat(30)}`);
    const printed = attachPrinter(machine);
    give(machine, "F3", ...codes("lpt:\r"));
    expect(printed()).toBe(`a       b\r${"word ".repeat(30)}`);
  });

  it("saves to the cassette and loads from it by a bare name", () => {
    const text = numberedLines(80);
    const machine = editing(text);
    const recorder = new TapeDeck();
    machine.board.peripherals.cassette = recorder;
    give(machine, "F3", ...codes("memo\r"));
    machine.board.peripherals.cassette = new TapeDeck(recorder.tape);
    give(machine, "F2", ...codes("memo\r"));
    expect(fileText(machine, "A.DO")).toBe(text + text);
    expect(screen(machine).slice(6)).toEqual(["80\x8f", "1\x8f"]);
  });

  it("keeps what a Load has read when BREAK ends it", () => {
    const machine = editing("own ");
    const farEnd = new FarEnd(machine);
    press(machine, "{F2}COM:88N1E{ENTER}");
    farEnd.send("a\0b\x7f\rc\nd");
    type(machine, "{BREAK}#");
    expect(fileText(machine, "A.DO")).toBe("own #ab\r\nc\nd");
  });

  it("gives up on a printer that stays busy when BREAK is pressed", () => {
    const machine = editing("text");
    machine.board.peripherals.printer = { busy: true, print: () => {} };
    press(machine, "{CTRL-Y}{ENTER}");
    type(machine, "{BREAK}#");
    expect(screen(machine)).toEqual(["#text\x9b"]);
  });
});

it("leaves BASIC its own function keys", () => {
  const machine = editing("");
  give(machine, "F8");
  enter(machine, "BASIC", "CLS");
  give(machine, "F2");
  settle(machine);
  expect(screen(machine)).toEqual(["Ok", 'Load "']);
});
