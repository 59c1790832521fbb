import { describe, expect, it } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { bytesOf } from "../../../basic/tokenizer.js";
import { insertTextFile } from "../../../emulator/files/index.js";
import type { Machine } from "../../../emulator/machine/machine.js";
import { basicMachine, enter, runProgram, screen } from "../../support/machine.js";
import { readFiles, UNSAVED } from "./model.js";

function withText(content: string): Machine {
  const machine = basicMachine();
  insertTextFile(machine, "A.DO", bytesOf(content));
  return machine;
}

describe("errors", () => {
  const causes = {
    NM: [
      ...["", " A", "$A", "*", ".DO", ":A", "1:A", "LCDX:", "RAMS A:", "A.DO.", "A..", "ABCDEFG.DO", "A.D"].map(
        (name) => `OPEN"${name}"FOR OUTPUT AS 1`,
      ),
      'OPEN"CAS:A"FOR APPEND AS 1',
      'OPEN"COM:88N1D"FOR APPEND AS 1',
      'OPEN"COM:M8N1D"FOR INPUT AS 1',
      'OPEN"MDM:38N1D"FOR INPUT AS 1',
      'SAVE"A.BA",A',
      'SAVE"A.CO"',
      'LOAD"A.CO"',
      'LOAD"P.BA"',
      'CSAVE".BA"',
      'LOAD"LPT:"',
      'CSAVE""',
    ],
    FC: [
      'OPEN"CRT:"FOR OUTPUT AS 1',
      'OPEN"WAND:"FOR INPUT AS 1',
      'OPEN"A"FOR OUTPUT AS 256',
      "CLOSE -1",
      'KILL"CAS:P.DO"',
      'NAME"P.DO"AS"P.DO"',
      'NAME"P.DO"AS"B"',
      'NAME"P.DO"AS"COM:B.DO"',
      'SAVEM"COM:88N1D",1,2',
      'LOADM"LCD:"',
      'CSAVE"RAM:A"',
      'CLOAD"COM:88N1D"',
      'IPL"ABCDEFG.BA"',
      "CLEAR -1",
      "CLEAR 0,32767",
      "MAXFILES=-1",
    ],
    SN: [
      'SAVE"A",B',
      'SAVE"A",A 1',
      'RUN"P",X',
      'MERGE"P",R',
      "FILES 1",
      "NEW 1",
      "CLEAR ,60000",
      "MAXRAM=1",
      'NAME"P.DO"',
      "MOTOR 1",
    ],
    OM: ["CLEAR 30000", 'SAVEM"A",0,65535', 'SAVEM"A",0,65531', 'SAVEM"A",0,30000', "CLEAR 28000:MAXFILES=15"],
    OV: ["CLEAR 32768", "CLEAR 0,65536", 'SAVEM"A",0,65536'],
    BN: ["CLOSE 2", "A=EOF(2)", "A$=INPUT$(1,2)", "A=VARPTR(#2)", 'OPEN"P"FOR INPUT AS 1:PRINT#1,1'],
    CF: ["PRINT#0,1", "A=EOF(0)", "INPUT#1,A", "A$=INPUT$(1,#1)"],
    FF: ['LOAD"Q.DO"', 'LOADM"P.DO"', 'NAME"P"AS"B"', 'KILL"BASIC"', 'KILL"RAM:"+STRING$(8,0)'],
    TM: ['OPEN"P"FOR INPUT AS 1:LINE INPUT#1,A'],
    AO: ['OPEN"P"FOR INPUT AS 1:RUN"P",R'],
  };
  it.each(Object.entries(causes).flatMap(([error, all]) => all.map((statement) => [statement, error])))(
    "%s is %s",
    (statement, error) => {
      expect(screen(runProgram(`10 ${statement}`))).toEqual([`?${error} Error in 10`, "Ok"]);
    },
  );
});

describe("names", () => {
  it.each([
    ["a.", "A.DO"],
    ["A*", "A*.DO"],
    ["abcdef.doc", "ABCDEF.DO"],
    ["ABCDEFDOXYZ", "ABCDEF.DO"],
    ["RAM:1", "1.DO"],
    ["RAM:A:B", "A:B.DO"],
    ["RAM:", ".DO"],
    ["TEXT", "TEXT.DO"],
  ])("%s opens %s", (given, name) => {
    expect(readFiles(runProgram(`10 OPEN"${given}"FOR OUTPUT AS 1:?#1,"x":CLOSE`).memory)[name]).toBe("x\r\n");
  });

  it("SAVEM ignores the extension and wraps a negative address", () => {
    const { memory } = runProgram('10 POKE -2,65:SAVEM"M.XX",-2,-2,-1');
    expect(readFiles(memory)["M.CO"]).toBe("\xfe\xff\x01\x00\xff\xffA");
  });
});

describe("program text", () => {
  const long = `10 REM${"x".repeat(250)}`;
  it.each([
    ["control codes are dropped, but not TAB", '10 ?"a\x1b\x00\tb\x7f\xc8"', '10 PRINT"a\tb\x7f\xc8"\r\n'],
    ["a number alone deletes its line", "10 END\r20 END\r10\r", "20 END\r\n"],
    ["a line number ends before it gets too large", "70000 END\r\n", "7000 0 END\r\n"],
    ["what follows the 256th character is another line", `${long}20 END\r\n`, `${long}\r\n20 END\r\n`],
  ])("%s", (_, text, listing) => {
    const machine = withText(text);
    expect(enter(machine, 'CLS:LOAD"A"')).toEqual(["Ok"]);
    expect(readFiles(machine.memory)[UNSAVED]).toBe(listing);
  });

  it("leaves Wait above the message of a load that fails, and the file closed", () => {
    const machine = withText("10 END\r\n20\r\n");
    expect(enter(machine, 'CLS:LOAD"A"')).toEqual([" Wait", "?UL Error", "Ok"]);
    expect(enter(machine, 'CLS:OPEN"A"FOR INPUT AS 1')).toEqual(["Ok"]);
  });

  it("keeps the lines that fitted when text and program outgrow memory", () => {
    const lines = Array.from({ length: 12 }, (_, i) => `${i} REM${"x".repeat(95)}\r\n`);
    const machine = withText(lines.join(""));
    expect(enter(machine, "CLEAR 0,35400", 'CLS:LOAD"A"')).toContain("?OM Error");
    const files = readFiles(machine.memory);
    expect(files["A.DO"]).toBe(lines.join(""));
    expect(lines.map((_, count) => lines.slice(0, count + 1).join(""))).toContain(files[UNSAVED]);
  });

  it("works with MAXFILES=0", () => {
    expect(enter(withText("10 ?7"), "MAXFILES=0", 'CLS:RUN"A"')).toEqual([" 7", "Ok"]);
  });
});

describe("memory", () => {
  it.each([
    [
      "variables and loops outlive a file that grows",
      "DIM A(9):A(9)=5:FOR I=1 TO 30:?#1,SPACE$(30):NEXT:?I;A(9)",
      " 31  5",
    ],
    [
      "output enters the body 256 bytes at a time",
      "?#1,SPACE$(200):?#1,SPACE$(200):V=VARPTR(#1):?PEEK(V+6);PEEK(V+7);PEEK(V+8)",
      " 148  0  1",
    ],
    ["a block names its entry and device", "V=VARPTR(#1):?PEEK(V);PEEK(V+2)+256*PEEK(V+3);PEEK(V+4)", " 2  63942  248"],
    ["NAME leaves an open file open", 'NAME"A.DO"AS"B.DO":?#1,"x":CLOSE:OPEN"B"FOR INPUT AS 1:?INPUT$(1,1)', "x"],
    ["MAXFILES keeps the size of string space", 'CLEAR 77:MAXFILES=2.9:?MAXFILES;FRE("")', " 2  77"],
    ["HIMEM may be given negative", "CLEAR 9,-5536:?HIMEM", " 60000"],
    [
      "CLOSE takes a list",
      'MAXFILES=2:OPEN"LCD:"FOR OUTPUT AS 1:OPEN"LPT:"FOR OUTPUT AS 2:CLOSE #1 , 2:?PEEK(VARPTR(#1));PEEK(VARPTR(#2))',
      " 0  0",
    ],
  ])("%s", (_, statements, shown) => {
    expect(screen(runProgram('10 OPEN"A"FOR OUTPUT AS 1', `20 ${statements}`))).toEqual([shown, "Ok"]);
  });

  it("changes nothing in a CLEAR that fails", () => {
    expect(enter(basicMachine(), "CLEAR 25000,50000", 'CLS:?HIMEM;FRE("")')).toEqual([" 62960  256", "Ok"]);
  });

  it("forgets subroutines and CONT in SAVEM, but not open files", () => {
    const machine = runProgram('10 OPEN"LCD:"FOR OUTPUT AS 1:GOSUB 20', '20 SAVEM"M",0,1');
    const answers = ["RETURN", "CONT", '?#1,"open"'].map((line) => enter(machine, `CLS:${line}`)[0]);
    expect(answers).toEqual(["?RG Error", "?CN Error", "open"]);
  });

  it("sets the header's words when LOADM fails, so that a program can make room", () => {
    const machine = basicMachine();
    enter(
      machine,
      'SAVEM"M",61000,61001',
      '1 ON ERROR GOTO 2:LOADM"M":?HIMEM:END',
      "2 CLEAR 9,PEEK(-1330)+256*PEEK(-1329):RUN",
    );
    expect(enter(machine, "CLS:RUN")).toEqual([" 61000", "Ok"]);
  });

  it("still enters BASIC, without string space, and kills a file when the files fill memory", () => {
    const machine = basicMachine();
    enter(machine, 'CLEAR 0:SAVEM"BIG",0,29450', "MENU", "BASIC");
    expect(enter(machine, 'CLS:?FRE(""):KILL"BIG.CO"')).toEqual([" 0", "Ok"]);
    expect(machine.readWord(SYSTEM_RAM.VARIABLES)).toBe(0x8004);
  });

  it("puts the bodies right at the menu after a program has shifted them by POKE", () => {
    const machine = withText("ab");
    insertTextFile(machine, "B.DO", bytesOf("cd"));
    enter(machine, "POKE 32772,26:POKE 32773,120", "MENU", "BASIC");
    expect(enter(machine, 'CLS:OPEN"A"FOR INPUT AS 1:?INPUT$(3,1)')).toEqual(["xab", "Ok"]);
  });

  it("leaves 00h bytes that a program put in a text file alone at a reset", () => {
    const machine = withText("a\0b");
    machine.board.reset();
    machine.runToMenu();
    expect([...machine.memory.subarray(0x8003, 0x8007)]).toEqual([97, 0, 98, 26]);
  });
});

it("loads a .CO file without an entry address from the menu, and comes back", () => {
  const machine = basicMachine();
  enter(machine, 'CLEAR 9,60000:POKE 60000,77:SAVEM"C",60000,60000', "POKE 60000,0:MENU", "C.CO");
  expect(machine.memory[60000]).toBe(77);
  expect(screen(machine).at(-1)).toMatch(/^Select:/);
});

describe("items", () => {
  it.each([
    ["INPUT#1,A$", '"a\r\nb" x,c', "[a\r\nb][x][c]"],
    ["INPUT#1,A$", "\n \na\nb\r\n\r\nc", "[ ab][][c]"],
    ["INPUT#1,A$", '\ta,"b', "[\ta][b]"],
    ["INPUT#1,A$", '"', "[]"],
    ["INPUT#1,A$", '\n"a"b', '["a"b]'],
    ["INPUT#1,A$", "a\r\n\nb\n\rc", "[a][b][c]"],
    ["INPUT#1,A$", `${"x".repeat(257)},y`, `[${"x".repeat(255)}][xx][y]`],
    ["INPUT#1,A:A$=STR$(A)", "1\n2 \r\n3  x,-.5e1", "[ 12][ 3][ 0][-5]"],
    ["INPUT#1,A%:A$=STR$(A%)", "2.9,-2.9", "[ 2][-2]"],
    ["LINE INPUT#1,A$", "a\n\rb\r\n\nc", "[a\n\rb][\nc]"],
    ["LINE INPUT#1,A$", `${"x".repeat(255)}\r\ny`, `[${"x".repeat(255)}][][y]`],
  ])("%s reads %j", (statement, content, items) => {
    const machine = withText(content);
    const program = `1 CLEAR 999:MAXFILES=2:OPEN"A"FOR INPUT AS 1:OPEN"B"FOR OUTPUT AS 2\r2 ${statement}:?#2,"["A$"]";:IF EOF(1)THEN END ELSE 2`;
    insertTextFile(machine, "P.DO", bytesOf(program));
    expect(enter(machine, 'CLS:RUN"P"')).toEqual(["Ok"]);
    expect(readFiles(machine.memory)["B.DO"]).toBe(items);
  });

  it("keeps to its file when a subscript looks at another", () => {
    const machine = withText("a");
    insertTextFile(machine, "B.DO", bytesOf("b"));
    enter(machine, 'MAXFILES=2:OPEN"A"FOR INPUT AS 1:OPEN"B"FOR INPUT AS 2');
    expect(enter(machine, "CLS:LINE INPUT#1,A$(EOF(2)):?A$(0)")).toEqual(["a", "Ok"]);
  });

  it("reads a line in direct mode without spoiling the rest of the command", () => {
    const shown = enter(withText("x".repeat(99)), 'CLS:OPEN"A"FOR INPUT AS 1:LINE INPUT#1,A$:?LEN(A$)');
    expect(shown).toEqual([" 99", "Ok"]);
  });
});
