import { mkdirSync, readdirSync, readFileSync, rmdirSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import { exportText, fullName, listFiles } from "../../../emulator/files/index.js";
import { keyboardOf } from "../../../emulator/input/keyboard.js";
import { bellDevice } from "../../../emulator/terminal/bell.js";
import { Controller } from "../../../emulator/terminal/controller.js";
import { InputDecoder, isInput } from "../../../emulator/terminal/input-decoder.js";
import { completePath, parseTypedPath } from "../../../emulator/terminal/typed-path.js";
import { scratchHome } from "../../support/home.js";
import { basicMachine, enter, menuMachine, screen, showsMenu } from "../../support/machine.js";
import { STILL_CLOCK, steppedClock } from "../../support/runtime.js";

const SECOND = 2_457_600;
const COMMAND = "\x1d";

function terminal(machine = basicMachine(), width = 80, height = 24, clock = STILL_CLOCK) {
  const state = { quit: false };
  const controller = new Controller(machine, {
    clock,
    isMuted: false,
    toggleMute: () => {},
    windowSize: () => ({ width, height }),
    quit: () => Object.assign(state, { quit: true }),
  });
  const decoder = new InputDecoder();
  const wait = (seconds) => machine.run(seconds * SECOND);
  const send = (text, seconds = 1 + text.length / 15) => {
    controller.handle([...decoder.feed(text), ...decoder.flush()].filter(isInput));
    wait(seconds);
  };
  const canvas = () => controller.draw(width, height);
  return { machine, controller, state, wait, send, canvas, window: () => canvas().rows().join("\n") };
}

/** The cells of the rectangle whose top left one has the LCD's first character. */
function cellsFrom(canvas, corner, width, height) {
  return Array.from({ length: height }, (_, y) =>
    canvas.characters.slice(corner + y * canvas.width, corner + y * canvas.width + width),
  );
}

describe("the window", () => {
  it("shows text with reverse video at 80x24, and says what graphics need", () => {
    const { canvas, window } = terminal(menuMachine());
    const { characters, styles } = canvas();
    expect(characters.filter((_, at) => styles[at].reverse).join("")).toBe(" BASIC    ");
    expect(window()).toMatch(/Help: Ctrl-\].*Quit: .*\n.*Graphics need a wider window/);
  });

  it("shows the cursor blinking in the text view", () => {
    const { canvas, wait } = terminal();
    const reversed = [1, 2, 3, 4].map(() => {
      wait(0.26);
      return canvas().styles.filter((style) => style.reverse).length;
    });
    expect(new Set(reversed)).toEqual(new Set([0, 1]));
  });

  it.each([
    [242, 35, 1, 2, (cell, _, y) => ["▀█", "▄█"][y].includes(cell)],
    [
      122,
      19,
      2,
      4,
      (cell, x, y) =>
        cell !== " " &&
        (cell.charCodeAt(0) &
          [
            [1, 2, 4, 64],
            [8, 16, 32, 128],
          ][x][y]) !==
          0,
    ],
  ])("shows every pixel at %ix%i", (width, height, across, down, isDark) => {
    const { machine, canvas } = terminal(basicMachine(), width, height);
    enter(machine, "LINE(0,63)-(239,0):PSET(239,63):A$=INPUT$(1)");
    const cells = cellsFrom(canvas(), width + 1, width - 2, height - 3);
    const pixels = Array.from(machine.lcd.pixels(), (_, at) => {
      const [x, y] = [at % 240, Math.floor(at / 240)];
      return Number(isDark(cells[Math.floor(y / down)][Math.floor(x / across)], x % across, y % down));
    });
    expect(pixels.join("")).toBe(machine.lcd.pixels().join(""));
    expect(canvas().rows().at(-1)).toContain("Help");
  });

  it("goes round the views that fit", () => {
    const { send, window } = terminal(menuMachine(), 250, 40);
    const view = () => [/[▀▄]/, /[⠁-⣿]/, /Select:/].findIndex((mark) => mark.test(window()));
    const seen = [1, 2, 3].map(() => {
      send(`${COMMAND}d`, 0);
      return view();
    });
    expect(seen).toEqual([1, 2, 0]);
  });

  it("lists the keys, at any size", () => {
    for (const [width, height] of [
      [80, 24],
      [42, 11],
    ]) {
      const { send, window } = terminal(basicMachine(), width, height);
      send(COMMAND, 0);
      for (const name of "quit BREAK PAUSE PASTE LABEL PRINT GRPH CODE CAPS NUM F1-F8 RESET".split(" "))
        expect(window()).toContain(name);
    }
  });

  it("is drawn at any size, with a cell to each character", () => {
    const { machine, controller, send } = terminal();
    enter(machine, "FOR I=128 TO 255:?CHR$(I);:NEXT");
    send(`${COMMAND}a日本\u009b😀`, 0);
    controller.tell({ text: "日本 \x1b[2J" });
    for (const size of [1, 2, 5, 9, 39, 41, 60]) {
      const { characters } = controller.draw(size, Math.ceil(size / 2));
      expect(characters.filter((cell) => cell.length !== 1 || /[\p{C}\p{Emoji_Presentation}日]/u.test(cell))).toEqual(
        [],
      );
    }
  });
});

describe("the keyboard", () => {
  it("reaches the keys that a terminal lacks through Ctrl-]", () => {
    const { machine, send } = terminal();
    enter(machine, 'KEY 6,"*":CLS:FOR I=1 TO 9:?ASC(INPUT$(1));:NEXT');
    send("^gq^c^sa^6^e^tj^s\x1b[D^ka^k^nj^nj".replaceAll("^", COMMAND));
    expect(screen(machine).join("").match(/\d+/g).map(Number)).toEqual([147, 177, 42, 127, 10, 1, 65, 1 + 48, 106]);
  });

  it("loses nothing of a paste, even while the machine is busy", () => {
    const { machine, controller, send, wait } = terminal();
    const lines = Array.from({ length: 6 }, (_, i) => `${i + 1} PRINT "aaa bbb ${i} é"\n`).join("");
    send(`\x1b[200~FOR I=1 TO 3000:NEXT\n${lines}SAVE "P"\n\x1b[201~`, 0.1);
    expect(controller.runtime.keyboard.needsFastForward).toBe(true);
    wait(30);
    expect(listFiles(machine).map(exportText)).toEqual([lines]);
    expect(controller.runtime.keyboard.needsFastForward).toBe(false);
  });

  it("lets BREAK overtake and cancel keys that are stuck", () => {
    const { machine, send } = terminal();
    send(`1 GOTO 1\rCLS:RUN\r${"x".repeat(60)}`);
    send("\x03");
    expect(screen(machine)).toEqual(["Break in 1", "Ok"]);
  });

  it("loses no key while the cassette keeps interrupts off", () => {
    const { machine, send } = terminal();
    machine.memory.fill(1, 0xc000, 0xd000);
    send('CLS:CSAVEM"T",49152,53000\r', 3);
    send("?6*7\r", 40);
    expect(screen(machine)).toEqual(["Ok", "?6*7", " 42", "Ok"]);
  });

  it.each(["CLOAD", 'LOAD"COM:98N1E"', 'OPEN"MDM:8N1E"FOR INPUT AS 1'])("ends the wait of %s with Ctrl-C", (line) => {
    const { machine, send } = terminal();
    send(`CLS:${line}\r`, 4);
    send("xyz");
    send("\x03", 2);
    expect(screen(machine).slice(0, 2)).toEqual(["?IO Error", "Ok"]);
  });

  it("gives Ctrl-C once to a program that reads it", () => {
    const { machine, send } = terminal();
    enter(machine, "1 POKE 63056,128:CLS", '2 A$=INKEY$:IF A$>"" THEN PRINT ASC(A$)', "3 GOTO 2");
    send("RUN\r");
    send("\x03", 2);
    expect(screen(machine)).toEqual([" 3"]);
  });

  it("does not pile up the repeats of an arrow that is held", () => {
    const { machine, send, wait } = terminal();
    enter(machine, '1 A$=INPUT$(1):IF A$<>"q" THEN N=N+1:FOR I=1 TO 400:NEXT:GOTO 1', "RUN");
    for (let repeat = 0; repeat < 60; repeat++) send("\x1b[C", 0.04);
    expect(keyboardOf(machine).pending + machine.memory[0xffaa]).toBeLessThanOrEqual(4);
    wait(5);
    send("qCLS:?N>2\r");
    expect(screen(machine)[0]).toBe("-1");
  });

  it("still reaches a program that only watches the matrix, once the ROM's buffer is full", () => {
    const { machine, send } = terminal();
    send('1 IF PEEK(65425)<>1 THEN 1 ELSE PRINT "seen":A$=INPUT$(99)\rCLS:RUN\r');
    send("a".repeat(40), 12);
    send("z");
    expect(screen(machine)).toEqual(["seen"]);
  });

  it("only taps a key for machine code that scans with interrupts off", () => {
    const { machine, send } = terminal();
    // DI; drive all columns; wait for a key to go down and then up; EI; RET.
    machine.memory.set(
      [0xf3, 0xaf, 0xd3, 0xb9, 0xdb, 0xe8, 0x3c, 0xca, 0xc4, 0xfc, 0xdb, 0xe8, 0x3c, 0xc2, 0xca, 0xfc, 0xfb, 0xc9],
      0xfcc0,
    );
    send('FOR I=1 TO 200:NEXT:CALL 64704:CLS:?"up"\r');
    expect(screen(machine)).not.toContain("up");
    send("a", 0.5);
    expect(screen(machine)[0]).toBe("up");
  });

  it("types what came before quitting", () => {
    const { machine, send, state } = terminal();
    send(`CLS:?6*7\r${COMMAND}q`, 0);
    expect([state.quit, screen(machine)[0]]).toEqual([true, " 42"]);
  });

  it("rings once for each BEEP, and not for SOUND", () => {
    const machine = basicMachine();
    let rings = 0;
    machine.devices.attach(bellDevice(machine, () => rings++));
    enter(machine, "BEEP:FOR I=1 TO 40:SOUND 5586,1:NEXT:?CHR$(7)");
    expect(rings).toBe(2);
  });
});

describe("the switches", () => {
  it("say that the machine is off, and any key turns it on", () => {
    const { machine, send, window } = terminal();
    for (const off of ["POWER OFF\r", `${COMMAND}o`]) {
      send(off);
      expect(window()).toContain("Switched off. Any key turns it on.");
      send("x");
      expect(screen(machine)[7]).toMatch(/^Select: _/);
    }
  });

  it("keep the files at RESET, and erase them only at a cold start that is confirmed", () => {
    const { machine, send } = terminal();
    send(`1 END\rSAVE"A\r${COMMAND}r`);
    send(`${COMMAND}x\rxn`);
    expect([showsMenu(machine), listFiles(machine).length]).toEqual([true, 1]);
    // The menu redraws its clock once the last digit has changed, which takes up to a second and a half.
    send(`${COMMAND}xy`, 2);
    expect(listFiles(machine)).toEqual([]);
    expect(screen(machine)[0]).toContain(`${new Date().getFullYear()}`);
  });
});

describe("adding a file", () => {
  it("asks before it leaves a program or replaces a file", () => {
    const path = join(scratchHome(), "my notes.txt");
    const { machine, send, window } = terminal();
    const add = (text, answers) => {
      writeFileSync(path, text);
      send(`${COMMAND}a${path}\r`, 0);
      const asked = window();
      send(answers, 0);
      return asked;
    };
    const files = () => listFiles(machine).map((file) => `${fullName(file)} ${exportText(file)}`);
    expect(add("one", "n")).toContain("Return to the menu?");
    expect([screen(machine), files()]).toEqual([["Ok"], []]);
    add("one", "y");
    expect(window()).toMatch(/MYNOTE.DO[\s\S]*Added MYNOTE.DO/);
    expect(add("two", "k")).toContain("already has a different MYNOTE.DO");
    add("three", "y");
    expect(files()).toEqual(["MYNOTE.DO three", "MYNOT2.DO two"]);
  });

  it("says why it cannot, and goes on", () => {
    const { send, window } = terminal();
    send(`${COMMAND}anowhere.bas\r`);
    expect(window()).toContain("nowhere.bas: no such file");
  });

  it("takes a path as it is typed or dropped", () => {
    const home = scratchHome();
    const path = join(home, "a b.ba");
    for (const typed of [` '${path}' `, `"${path}"`, pathToFileURL(path).href])
      expect(parseTypedPath(typed)).toEqual({ path });
    expect(parseTypedPath(`${path} as X.DO`)).toEqual({ path, as: "X.DO" });
    mkdirSync(join(home, "games"));
    writeFileSync(join(home, "gap"), "");
    expect(["g", "gam", "x"].map((start) => completePath(join(home, start)))).toEqual(
      ["ga", `games${sep}`, "x"].map((name) => join(home, name)),
    );
  });
});

describe("rewind and pictures", () => {
  it("shows the past above the bar, and plays on from there or from the present", () => {
    const clock = steppedClock();
    const { machine, controller, send, window } = terminal(basicMachine(), 80, 24, clock);
    controller.runtime.start();
    clock.pass(2);
    send("?6*7\r", 0);
    clock.pass(2);
    send(`${COMMAND}w`, 0);
    expect(window()).toMatch(/ 42.*Rewind: 0:01 ago/s);
    send("\x1b[A", 0);
    expect(window()).toMatch(/^(?!.* 42).*Ok.*Rewind: 0:0[45] ago/s);
    send("\x1b", 0);
    expect([window(), controller.runtime.isPaused]).toEqual([expect.stringContaining(" 42"), false]);
    send(`${COMMAND}w\x1b[A\r?5\r`, 0);
    clock.pass(1);
    expect(screen(machine)).toEqual(["Ok", "?5", " 5", "Ok"]);
  });

  it("saves pictures in the current folder, over no other file", () => {
    const folder = process.cwd();
    process.chdir(scratchHome());
    onTestFinished(() => process.chdir(folder));
    writeFileSync("m100-1.png", "mine");
    const { send, window } = terminal();
    send(`${COMMAND}i${COMMAND}j`);
    expect(window()).toMatch(/ GIF .*Saved m100-2.png/s);
    send(`${COMMAND}j`);
    const starts = readdirSync(".").map((name) => `${name} ${readFileSync(name, "latin1").slice(0, 4)}`);
    expect(starts).toEqual(["m100-1.gif GIF8", "m100-1.png mine", "m100-2.png \x89PNG"]);
  });

  it.skipIf(process.platform === "win32")("keeps a GIF that cannot be saved, for another try", () => {
    const [folder, home] = [process.cwd(), scratchHome()];
    onTestFinished(() => process.chdir(folder));
    mkdirSync(join(home, "gone"));
    process.chdir(join(home, "gone"));
    const { send, window } = terminal();
    send(`${COMMAND}j`);
    rmdirSync(join(home, "gone"));
    send(`${COMMAND}j`);
    expect(window()).toMatch(/ GIF .*m100-1.gif: /s);
    process.chdir(home);
    send(`${COMMAND}j`);
    expect(readdirSync(".")).toEqual(["m100-1.gif"]);
  });
});

describe("dialogs", () => {
  it.each([
    ["a question", "x"],
    ["a prompt", "a"],
    ["the rewind bar", "w"],
  ])("give way to a command, whose letter does not answer %s", (_, opener) => {
    const { machine, controller, state, send } = terminal();
    enter(machine, "1 REM", 'SAVE"A"');
    send(`${COMMAND}${opener}${COMMAND}y${COMMAND}${opener}${COMMAND}q`);
    expect([state.quit, controller.runtime.isPaused, listFiles(machine).length]).toEqual([true, false, 1]);
  });

  it.each([8, 10, 14])("show every choice, and the rewind bar's keys, in a window of 40x%i", (height) => {
    const { controller, send, window } = terminal(basicMachine(), 40, height);
    const choices = [..."12345"].map((key) => ({ key, label: `choice ${"of some length ".repeat(3)}`, act() {} }));
    controller.ask({ title: "Which?", text: "A long story. ".repeat(9), choices });
    expect(window()).toMatch(/Which\?.*A long story.*1 choice.*5 choice.*n No/s);
    send(`${COMMAND}w`);
    expect(window()).toMatch(/Enter play {2}Esc +│/);
  });
});
