// The host's side of each sister machine, on the test firmware.
import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { SerialLine } from "../../../emulator/devices/serial-line.js";
import { importFile, putFiles } from "../../../emulator/files/index.js";
import { Model100 } from "../../../emulator/index.js";
import { keyboardOf } from "../../../emulator/input/keyboard.js";
import { keysToStart } from "../../../emulator/input/menu-keys.js";
import { Machine } from "../../../emulator/machine/machine.js";
import { ScriptPorts } from "../../../emulator/script/ports.js";
import { fileRows, fileSource } from "../../../emulator/script/subjects.js";
import { m100 } from "../../support/home.js";
import { screen, typeChords, waitFor, waitForText } from "../../support/machine.js";
import { folderWith } from "../../support/scratch.js";
import { factsOf, firmwareFor, SISTERS, UNDOCUMENTED } from "../../support/sisters/firmware.js";
import { secondsToTStates } from "../../support/time.js";

/** The firmware runs a program by showing the capital letters of each line. As a PC-8201A it keeps keywords as text. */
const PROGRAM = '10 ?"HI"\n20 ?"THERE"\n';
/** One that ends in K goes on as a terminal. */
const TERMINAL = '10 ?"TALK"\n';
const CODE = " org 0E000h\nstart: lxi h,4241h\n shld 0E100h\n ret\n end start\n";

function atMenu(sister, options = {}) {
  const machine = new Machine({ rom: firmwareFor(sister), ...options });
  expect(machine.runToMenu()).toBe(true);
  return machine;
}

describe.each(SISTERS)("the %s", (sister) => {
  const rom = firmwareFor(sister);
  const { ROWS } = factsOf(sister);

  it("passes a script that types, prints, sends, receives, sleeps and moves files", async () => {
    const script = `file NOTE.DO
|first
load talk.bas
expect TALK  .BA
pixels 0 ${ROWS * 8 - 1} 3 1
|...
reverse
|
|##########
basic
file LATE.DO
|second
load prog.bas
contents LATE.DO
|second
contents NOTE.DO
|first
compare PROG.BA with prog.bas
line RUN"TALK"
expect TALK
keys a@[*(_:
receive xyz
expect a@[*(_:xyz
keys +{ENTER}
printer
|a@[*(_:xyz+{0D}
sent
|a@[*(_:xyz+{0D}
keys ME
power off
power on
line NU
expect  BASIC
keys {ENTER}
expect Ok
export NOTE.DO
png lcd.png`;
    const at = folderWith({ rom, "s.m100": script, "talk.bas": TERMINAL, "prog.bas": PROGRAM });
    expect(await m100("test", at("s.m100"), "--rom", at("rom"))).toMatchObject({
      status: 0,
      stdout: "1 passed, 0 failed\n",
    });
    expect(readFileSync(at("NOTE.DO"), "latin1")).toBe("first\r\n");
    expect(readFileSync(at("lcd.png")).readUInt32BE(20)).toBe(ROWS * 8 * 4);
  });

  it("talks to the disk drive", async () => {
    const script = `load talk.bas\nbasic\ndisk .\nline RUN"TALK"\nexpect TALK\nreceive ZZ{07}{00}{F8}\nprinter\n|ZZ{07}{00}{F8}{12}{01}{00}{EC}`;
    const at = folderWith({ rom, "s.m100": script, "talk.bas": TERMINAL });
    expect((await m100("test", at("s.m100"), "--rom", at("rom"))).stdout).toBe("1 passed, 0 failed\n");
  });

  it("talks to the far end of a serial line", () => {
    const machine = atMenu(sister);
    const { file } = importFile("talk.bas", Buffer.from(TERMINAL));
    putFiles(machine, [file]);
    const far = { connected: true, cts: true, dsr: true, write: vi.fn(), opened: vi.fn(), setPaused() {} };
    machine.devices.attach(new SerialLine(machine, far)).push(Buffer.from("hello"));
    keyboardOf(machine).type(keysToStart(file, machine));
    waitFor(machine, "the echo", () => far.write.mock.calls.length === 5);
    expect(String.fromCharCode(...far.write.mock.calls.flat())).toBe("hello");
    expect(far.opened.mock.lastCall[0]).toEqual({ baudRate: 9600, dataBits: 8, parity: "none", stopBits: 1 });
  });

  it("runs a listing on a clear screen, and sees it end", async () => {
    const at = folderWith({ rom, "prog.bas": PROGRAM });
    const { status, stdout, stderr } = await m100("run", at("prog.bas"), "--rom", at("rom"), "--out", at("out"));
    expect([status, stdout.split("\n").length]).toEqual([0, ROWS + 1]);
    expect(stdout).toMatch(/^(PRINT)?HI\n(PRINT)?THERE\nOk\n/);
    expect(stderr).toMatch(/back at its prompt.*changed no file/s);
  });

  it("debugs machine code, and says that it cannot debug BASIC", async () => {
    const at = folderWith({ rom, "a.asm": CODE, "prog.bas": PROGRAM });
    const debug = (file, ...commands) =>
      m100("debug", at(file), "--rom", at("rom"), "--batch", ...commands.flatMap((text) => ["-e", text]));
    const { status, stdout } = await debug("a.asm", "step 2", "memory 0E100h,2");
    expect([status, stdout]).toEqual([0, expect.stringContaining("41 42")]);
    if (sister === "t102") return;
    for (const [file, command] of [
      ["prog.bas", "step"],
      ["a.asm", "vars"],
      ["a.asm", "view basic"],
    ])
      expect((await debug(file, command)).stderr).toContain("only machine code can be debugged");
  });

  it("takes a paste of every character that it has keys for, as the screen scrolls", () => {
    const machine = atMenu(sister);
    const ascii = String.fromCharCode(...Array.from({ length: 94 }, (_, code) => code + 0x21));
    const typed = sister === "pc8201" ? ascii.replace(/[`~]/g, "") : ascii;
    keyboardOf(machine).type([["ENTER"]]);
    waitForText(machine, "Ok");
    const notes = keyboardOf(machine).paste(`${"\n".repeat(ROWS)}${ascii}\n.`);
    waitFor(machine, "the last key", () => screen(machine).some((row) => row === "."));
    expect(screen(machine).join("")).toContain(`${typed}?SN ErrorOk`);
    expect(notes.join()).toMatch(sister === "pc8201" ? /^Left out 2 characters/ : /^The last line/);
  });

  it("holds as many files as its directory has, and writes nowhere but in the documented RAM", () => {
    const machine = atMenu(sister);
    const most = { t102: 19, kc85: 21, m10: 19, pc8201: 21, t200: 46 }[sister];
    const files = Array.from({ length: most + 1 }, (_, n) => importFile(`F${n}.DO`, Buffer.from("text")).file);
    const untouched = () => machine.memory.subarray(factsOf(sister).PROGRAM_ENTRY + 2, factsOf(sister).RAM_BOTTOM - 2);
    expect(() => putFiles(machine, files)).toThrow(`the directory is full, at ${most} files`);
    putFiles(machine, files.slice(1));
    machine.setClock({ year: 1999, month: 12, day: 31, weekday: 5, hour: 23, minute: 59, second: 0 });
    expect(machine.clock).toMatchObject({ year: 2099, month: 12, day: 31, hour: 23 });
    if (sister !== "t102") expect(new Set(untouched())).toEqual(new Set([UNDOCUMENTED]));
  });

  it("serves the library, and goes back to a snapshot", () => {
    const machine = new Model100({ rom });
    const before = machine.snapshot();
    machine.addFile("prog.bas", PROGRAM);
    expect(machine.getText("PROG.BA")).toBe('10 PRINT"HI"\n20 PRINT"THERE"\n');
    expect([machine.screen().length, machine.pixels().length]).toEqual([ROWS, 240 * 8 * ROWS]);
    machine.restore(before);
    expect(() => machine.getFile("PROG.BA")).toThrow("no file PROG.BA");
  });
});

it("reads the files of a machine that starts a program by itself, and says why it cannot add any", () => {
  const machine = new Model100({ rom: firmwareFor("kc85") });
  machine.addFile("A.DO", "text");
  machine.type("{ENTER}");
  machine.waitForText("Ok");
  machine.type("IPL{ENTER}");
  expect(machine.getText("A.DO")).toBe("text");
  expect(() => machine.addFile("B.DO", "text")).toThrow("first type IPL in BASIC");
});

it.each([
  ["t200", "{F1}"],
  ["pc8201", "{SHIFT-F5}"],
])("a script on the %s gives each bank its own files", async (sister, key) => {
  const inBank = (text) => `file A.DO\n|${text}\nkeys ${key}\n`;
  const script = `${inBank("one")}expect Microsoft\n${inBank("two")}contents A.DO\n|one\nkeys ${key}\ncontents A.DO\n|two`;
  const at = folderWith({ rom: firmwareFor(sister), "s.m100": script });
  expect((await m100("test", at("s.m100"), "--rom", at("rom"), "--banks=2")).stdout).toBe("1 passed, 0 failed\n");
});

it.each(["t200", "pc8201"])("the %s loses no key while a new bank starts up, whenever it is entered", (sister) => {
  const first = atMenu(sister, { banks: 2 });
  for (let phase = 0; phase < 40000; phase += 7000) {
    const machine = first.clone();
    machine.run(phase);
    keyboardOf(machine).type([machine.model.menu.nextBank, ["ENTER"]]);
    waitForText(machine, "Ok");
    expect(machine.board.chips.memory.shownBank).toBe(1);
  }
});

describe("the PC-8201A", () => {
  it("gets the year in each bank that it has used, and in no other", () => {
    const machine = atMenu("pc8201", { banks: 3 });
    typeChords(machine, [["SHIFT", "F5"]], 1e7);
    machine.runToMenu();
    machine.setClock({ ...machine.clock, year: 2027 });
    const years = machine.board.chips.memory.banks.map((bank) => bank.subarray(0x783c, 0x783e).join(""));
    expect(years).toEqual(["72", "72", "00"]);
  });

  it("has files whose names differ only in case", () => {
    const machine = atMenu("pc8201");
    putFiles(
      machine,
      ["a", "A"].map((name) => ({ name, type: "DO", bytes: Buffer.from(name) })),
    );
    expect(["a.DO", "A.DO"].flatMap((name) => fileRows(fileSource(machine, name)()))).toEqual(["a", "A"]);
  });

  it("gets a script's bytes only while its UART is joined to RS-232", () => {
    const { board, devices } = new Machine({ rom: new Uint8Array(0x8000).fill(0x76), model: "pc8201" });
    const ports = devices.attach(new ScriptPorts(board));
    const arrives = (latch) => {
      board.chips.output(0x90, latch);
      ports.receive([65]);
      board.runUntil(board.now + secondsToTStates(0.1));
      return board.chips.uart.state.dataReady;
    };
    expect([0x80, 0xc0].map(arrives)).toEqual([false, true]);
  });
});

describe("a menu that takes no names", () => {
  it("opens a document by the place at which it shows", () => {
    const machine = atMenu("t200");
    const files = ["A", "B", "C", "D", "LAST"].map((name) => ({ name, type: "DO", bytes: new Uint8Array() }));
    putFiles(machine, files);
    expect(keysToStart(files[4], machine).join(" ")).toBe("RIGHT RIGHT RIGHT RIGHT RIGHT ENTER");
  });

  it("loses no key to the Tandy 200's first moments, whenever the keys come", () => {
    const atPrompt = atMenu("t200", { banks: 2 });
    keyboardOf(atPrompt).paste("\n");
    waitForText(atPrompt, "Ok");
    for (let phase = 0; phase < 8192; phase += 1024) {
      const machine = atPrompt.clone();
      machine.run(phase);
      keyboardOf(machine).paste("MENU\n");
      keyboardOf(machine).type([["F1"], ["ENTER"], ["x"]]);
      machine.runUntil(() => keyboardOf(machine).pending === 0, secondsToTStates(20));
      expect([machine.board.chips.memory.shownBank, ...screen(machine)]).toEqual([1, "Ok", "x"]);
    }
  });
});
