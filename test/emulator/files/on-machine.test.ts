import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bytesOf, textOf } from "../../../basic/tokenizer.js";
import { KEYWORDS } from "../../../basic/tokens.js";
import { machineText } from "../../../emulator/files/formats/export.js";
import {
  changeAtMenu,
  exportText,
  findFile,
  fullName,
  importFile,
  insertTextFile,
  listFiles,
  putFiles,
} from "../../../emulator/files/index.js";
import { roomForFiles } from "../../../emulator/files/ram/file-system.js";
import { captureUserMemory, restoreUserMemory } from "../../../emulator/files/ram/user-memory.js";
import { chordsForText } from "../../../emulator/input/keys.js";
import { MODEL_100 } from "../../../emulator/machine/models/model-100.js";
import {
  basicMachine,
  enter,
  menuMachine,
  newMachine,
  press,
  screen,
  showsMenu,
  typeChords,
  waitForText,
} from "../../support/machine.js";

const SAMPLES = new URL("../../conformance/cases/host-files/", import.meta.url);

const document = (name, text) => ({ name, type: "DO", bytes: bytesOf(text) });
const program = (name, text) => importFile(`${name}.BA`, Buffer.from(text)).file;

describe("a sample of the forms that programs come in", () => {
  it.each(readdirSync(SAMPLES).filter((name) => !/^refuse-|^\./.test(name)))("%s prints READY", (name) => {
    const machine = newMachine();
    const { file } = importFile(name, readFileSync(new URL(name, SAMPLES)));
    putFiles(machine, [file]);
    press(machine, `${fullName(file)}{ENTER}`);
    waitForText(machine, "READY", 5);
    expect(screen(machine)[0]).toBe("READY");
  });
});

describe("the host and the ROM", () => {
  it("tokenize and list any line alike", () => {
    const piece = fc.oneof(
      fc
        .constantFrom(...KEYWORDS)
        .chain((keyword) => fc.constantFrom(keyword, keyword.toLowerCase(), keyword.slice(0, -1))),
      fc.constantFrom('"', '"', ":", " ", "\t", "?", "go to", "G O\tT", "DATA", "1", "e", "\x91", "\xff"),
      fc.integer({ min: 0x20, max: 0x7e }).map(String.fromCharCode),
    );
    const line = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(""));
    fc.assert(
      fc.property(fc.array(line, { minLength: 60, maxLength: 60 }), (lines) => {
        const text = bytesOf(lines.map((rest, i) => `${i} A=${rest}\r\n`).join(""));
        const machine = basicMachine();
        insertTextFile(machine, "T.DO", text);
        enter(machine, 'LOAD"T', 'SAVE"L",A', 'SAVE"P');
        const files = listFiles(machine);
        const { file } = importFile("P.BA", text, { encoding: "machine" });
        expect(textOf(file.bytes)).toBe(textOf(findFile(files, "P").bytes));
        expect(machineText(file)).toBe(textOf(findFile(files, "L").bytes));
      }),
      { seed: 100, numRuns: 10, endOnFailure: true },
    );
  });
});

describe("putting files into a running machine", () => {
  it("names the unsaved program if that takes the room", () => {
    const machine = basicMachine();
    enter(machine, `1 REM${"x".repeat(200)}`);
    const room = changeAtMenu(machine, roomForFiles);
    expect(() => putFiles(machine, [document("BIG", "x".repeat(room + 100))])).toThrow(
      /To make room, erase .*unsaved.*206 bytes/,
    );
  });

  it("closes its files, keeps its program, and stops at the menu in spite of IPL", () => {
    const machine = basicMachine();
    enter(machine, '10 OPEN"LOG"FOROUTPUTAS1:PRINT#1,"kept":A$=INPUT$(1)', 'IPL"BASIC"', "RUN");
    putFiles(machine, [program("NEW", "1 END")]);
    machine.run(5_000_000);
    expect(showsMenu(machine)).toBe(true);
    expect(screen(machine)[2]).toMatch(/LOG.DO +NEW.BA/);
    expect(exportText(findFile(listFiles(machine), "LOG"))).toBe("kept\n");
    machine.board.reset();
    waitForText(machine, "Ok");
    expect(enter(machine, "CLS:LIST")[0]).toMatch(/^10 OPEN/);
  });

  it("changes nothing if they are refused", () => {
    const machine = basicMachine();
    const before = machine.snapshot();
    expect(() => putFiles(machine, [document("BIG", "x".repeat(30000))])).toThrow("bytes missing");
    expect(machine.snapshot()).toEqual(before);
  });

  it("leaves a working BASIC after lowering HIMEM", () => {
    const machine = menuMachine();
    putFiles(machine, [importFile("M.CO", readFileSync(new URL("machine-code.CO", SAMPLES))).file]);
    const rows = enter(machine, "BASIC", 'CLS:OPEN"A"FOROUTPUTAS1:?#1,"a":CLOSE:?HIMEM;VARPTR(#1)+65536');
    expect(rows[0]).toBe(` 62000  ${62000 - 265}`);
  });
});

describe("the user's memory", () => {
  it("comes back whole in a cold machine", () => {
    const machine = basicMachine();
    enter(
      machine,
      "1 BEEP",
      'SAVE"P',
      "NEW",
      "2 CLS",
      "CLEAR 100,60000:MAXFILES=3:POKE 60000,7:POKE 62959,8",
      'SAVEM"C",60000,60001',
    );
    enter(machine, 'POKE 63930,PEEK(63930)OR 8:OPEN"D"FOROUTPUTAS3:PRINT#3,"unflushed"');
    const memory = captureUserMemory(machine);
    expect(memory.files.map((file) => [fullName(file), file.hidden])).toEqual([
      ["P.BA", true],
      ["C.CO", false],
      ["D.DO", false],
    ]);
    expect(exportText(memory.files[2])).toBe("unflushed\n");

    const other = newMachine();
    restoreUserMemory(other, memory);
    expect(captureUserMemory(other)).toEqual(memory);
    const rows = enter(other, "BASIC", "CLS:?HIMEM;MAXFILES;PEEK(60000);PEEK(62959):LIST");
    expect(rows.slice(0, 2)).toEqual([" 60000  3  7  8", "2 CLS"]);
  });

  it("has what was typed in TEXT and in EDIT, even a line that BASIC would refuse", () => {
    const machine = menuMachine();
    const texts = () => {
      const { files, unsavedProgram } = captureUserMemory(machine);
      return [...files, { type: "BA", bytes: unsavedProgram }].map(exportText);
    };
    enter(machine, "TEXT", "NOTE", "one");
    press(machine, "two{UP}!");
    expect(texts()).toEqual(["one!\ntwo", ""]);
    putFiles(machine, [document("NOTE", "")], { replace: true });
    enter(machine, "BASIC", "2 END", "EDIT", "1 CLS");
    expect(texts()).toEqual(["", "1 CLS\n2 END\n"]);
    enter(machine, "junk");
    expect(texts()).toEqual(["", "1 CLS\njunk\n2 END\n", "1 CLS\n2 END\n"]);
  });

  it("is left alone in an EDIT whose text BASIC refuses and the directory has no room for", () => {
    const machine = menuMachine();
    putFiles(
      machine,
      Array.from({ length: 19 }, (_, slot) => document(`F${slot}`, "")),
    );
    enter(machine, "BASIC", "2 END", "EDIT", "junk");
    expect(() => putFiles(machine, [document("A", "")])).toThrow("cannot leave EDIT");
  });

  it("has every file whole at any moment of a program that keeps moving them", () => {
    const machine = menuMachine();
    const pattern = (length) => Uint8Array.from({ length }, (_, i) => 33 + (i % 89));
    const kept = [
      { name: "TEXT", type: "DO", bytes: pattern(5000) },
      { name: "CODE", type: "CO", bytes: Uint8Array.of(0, 0x90, 0, 0x20, 0, 0, ...pattern(0x2000)) },
    ];
    putFiles(machine, [
      ...kept,
      program("MOVE", '1 OPEN"T"FOROUTPUTAS1:PRINT#1,STRING$(200,65):CLOSE:KILL"T.DO":GOTO 1'),
    ]);
    typeChords(machine, chordsForText("MOVE.BA\n", MODEL_100), 1e8);
    let caughtInMidMove = 0;
    for (let moment = 0; moment < 40; moment++) {
      machine.run(77_777);
      try {
        if (kept.some((file) => textOf(findFile(listFiles(machine), file.name).bytes) !== textOf(file.bytes)))
          caughtInMidMove++;
      } catch {
        caughtInMidMove++;
      }
      const { files } = captureUserMemory(machine);
      for (const file of kept) expect(textOf(findFile(files, file.name).bytes)).toBe(textOf(file.bytes));
    }
    expect(caughtInMidMove).toBeGreaterThan(10);
  });
});
