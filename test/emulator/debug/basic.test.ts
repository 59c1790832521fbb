import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { encodeProgram } from "../../../basic/program.js";
import { tokenize } from "../../../basic/tokenizer.js";
import { assembleText } from "../../../emulator/asm/index.js";
import { Debugger } from "../../../emulator/debug/debugger.js";
import { Names, NameTable } from "../../../emulator/debug/names.js";
import { Machine } from "../../../emulator/machine/machine.js";
import { complete } from "../../../emulator/machine/tasks.js";
import { debugging } from "./support.js";

const program = (text) => debugging({ "P.BA": text });
const statementsOf = (text) =>
  program(text)
    .run("continue", "trace 100")
    .map((row) => row.replace("line ", ""));

describe("statements", () => {
  it.each([
    [
      "colons in strings, remarks and empty statements",
      `10 A$=":":: B=1 'x:y \\ 20 REM a:b`,
      ['10: A$=":"', "10: B=1", "20: REM a:b"],
    ],
    [
      "a loop on one statement",
      "10 FOR I=1 TO 3:NEXT \\ 20 FOR J%=1 TO 2 \\ 30 NEXT",
      ["10: FOR I=1 TO 3", "10: NEXT", "10: NEXT", "10: NEXT", "20: FOR J%=1 TO 2", "30: NEXT", "30: NEXT"],
    ],
    [
      "a line that goes to itself",
      "10 I=I+1:IF I<2 THEN 10",
      ["10: I=I+1", "10: IF I<2 THEN 10", "10: I=I+1", "10: IF I<2 THEN 10"],
    ],
    [
      "the part of an IF that is not chosen",
      "10 IF 0 THEN A=1:B=2 ELSE C=3:D=4 \\ 20 IF 1 THEN A=1 ELSE B=2:C=3",
      ["10: IF 0 THEN A=1", "10: D=4", "20: IF 1 THEN A=1"],
    ],
    ["the search for DATA", "10 READ A,B:END:DATA 1:DATA 2", ["10: READ A,B", "10: END"]],
    [
      "an error handler",
      "10 ON ERROR GOTO 30 \\ 20 ERROR 5:END \\ 30 RESUME NEXT",
      ["10: ON ERROR GOTO 30", "20: ERROR 5", "30: RESUME NEXT", "20: END"],
    ],
    [
      "line numbers that look like text",
      "0 A=1 \\ 58 B=1 \\ 14906 C=1:D=1",
      ["0: A=1", "58: B=1", "14906: C=1", "14906: D=1"],
    ],
  ])("are told right with %s", (_, text, expected) => expect(statementsOf(text)).toEqual(expected));

  it("are found in an interpreter that reads them through RST 2, and searches with it too", () => {
    const { image } = assembleText(
      ` jmp start
        org 10h
        inx h
        mov a,m
        ret
start:  lxi sp,0F000h
        lxi h,8000h
line:   inx h
        inx h
        mov a,m
        ora a
idle:   jz idle
        inx h
        mov e,m
        inx h
        mov d,m
        xchg
        shld CURRENT_LINE
        xchg
next:   rst 2
        push h
search: rst 2
        ora a
        jnz search
        pop h
skip:   rst 2
        cpi ':'
        jz next
        ora a
        jnz skip
        jmp line`,
      { constants: SYSTEM_RAM },
    );
    const machine = new Machine({ rom: image.slice(0, 0x8000), translate: false });
    machine.memory.set(encodeProgram([10, 20].map((number) => ({ number, tokens: tokenize("A:B") }))), 0x8001);
    machine.memory.set([0x01, 0x80], SYSTEM_RAM.PROGRAM_START);
    machine.memory.set([0x00, 0x90], SYSTEM_RAM.TEXT_FILES);
    const session = new Debugger(
      machine,
      new Names({ own: [], standard: new NameTable([], () => true), rom: undefined }, () => undefined),
    );
    complete(session.run(() => false, 5000));
    expect(session.trace.lastStatements(9).map(({ line, address }) => [line, address])).toEqual([
      [10, 0x8005],
      [10, 0x8007],
      [20, 0x800d],
      [20, 0x800f],
    ]);
  });
});

const NESTED = `10 FOR I=1 TO 3:GOSUB 100:PRINT I;:NEXT
20 END
100 REM twice
110 FOR J=1 TO 2:GOSUB 200:NEXT:RETURN
200 N$=N$+"*":RETURN`;

describe("stepping", () => {
  it("goes into a GOSUB past its remark, out of it and over it", () => {
    const { run } = program(NESTED);
    expect(
      ["step", "step", "step 2", "finish", "finish", "next 2", "next", "until 100"].map((command) => run(command)[0]),
    ).toEqual([
      "line 10: GOSUB 100",
      "line 110: FOR J=1 TO 2",
      'line 200: N$=N$+"*"',
      "line 110: NEXT",
      "line 10: PRINT I;",
      "line 10: GOSUB 100",
      "line 10: PRINT I;",
      "line 100: REM twice",
    ]);
  });

  it("stops at the start of a line whose condition holds, and knows its callers", () => {
    const { run } = program(NESTED);
    expect(run('break 200 if N$>="***"', "continue")).toEqual(['Breakpoint 1 at line 200: N$=N$+"*"']);
    expect(run("backtrace")).toEqual([
      'at line 200: N$=N$+"*"',
      "called from line 110: GOSUB 200",
      "called from line 10: GOSUB 100",
    ]);
    expect(run("print I, j")).toEqual(["I = 2", "J = 2"]);
    expect(run("list 110")).toEqual(["110 FOR J=1 TO 2:GOSUB 200:NEXT:RETURN", '*> 200 N$=N$+"*":RETURN']);
    expect(run("break 15")).toEqual(["Breakpoint 2: line 15 (the program has no such line now)"]);
  });

  it("stops after a statement that changes a variable", () => {
    const { run } = program(NESTED);
    expect(run("watch n$", "continue")).toEqual([
      'Watchpoint 1: line 200 changed N$ from "" to "*"',
      "line 200: RETURN",
    ]);
    expect(run("delete", "watch I if I=3", "continue")[0]).toBe("Watchpoint 2: line 10 changed I from 2 to 3");
  });

  it("takes keys, and keeps the variables after an error", () => {
    const { run } = program("10 INPUT A:PRINT 1/A");
    expect(run("type 0{ENTER}", "continue")).toEqual([
      "The program has stopped: ?/0 Error in 10",
      expect.stringMatching(/P\.BA:1: \?\/0 Error in 10$/),
      "10 INPUT A:PRINT 1/A",
    ]);
    expect(run("vars")).toEqual(["A = 0"]);
    expect(run("type RUN{ENTER}4{ENTER}", "continue")).toEqual(["The program has ended: BASIC is back at its prompt."]);
    expect(run("screen")).toContain("| .25");
  });

  it("goes into machine code that the program calls, and back", () => {
    const files = { "P.BA": "10 POKE 64704,201:CALL 64704,7:A=1", "c.sym": "mine equ 0FCC0h" };
    const { run } = debugging(files, { symbols: ["c.sym"] });
    expect(run("break mine", "continue")[0]).toBe("Breakpoint 1 at FCC0h mine");
    expect(run("print a")).toEqual(["a = 07h 7"]);
    expect(run("view basic", "step")).toEqual(["line 10: A=1"]);
  });
});

describe("variables", () => {
  it("are shown with their types, and arrays with their subscripts", () => {
    const { run } = program(
      '10 DEFINT K:KEEP=-2:A!=1/3:A=2/3:S$="a"+CHR$(27)+CHR$(158):DIM M%(2,1),T$(1):M%(2,0)=5:M%(0,1)=7:T$(1)="t":I=2',
    );
    expect(run("continue", "vars")).toEqual([
      "KE% = -2",
      "A! = .333333",
      "A = .66666666666667",
      'S$ = "a␛♡"',
      "I = 2",
      "M%(2,1) = 0, 0, 5, 7, 0, 0",
      'T$(1) = "", "t"',
    ]);
    expect(run("vars m").slice(2, 4)).toEqual(["M%(2,0) = 5", "M%(0,1) = 7"]);
    expect(run("print keep, a#, m%(i,0), m(3,0), z")).toEqual([
      "KEEP = -2",
      "A# = .66666666666667",
      "M%(I,0) = 5",
      "M(3,0) does not exist",
      "Z does not exist",
    ]);
    run("assert Z=0", 'assert Z$=""', "assert A<>A!", "assert KE<0");
    expect(() => run("assert S$=1")).toThrow("a string and a number are mixed");
  });

  it("read as BASIC itself prints them", () => {
    const number = fc.tuple(
      fc.bigInt({ min: -(10n ** 14n) + 1n, max: 10n ** 14n - 1n }),
      fc.oneof(fc.integer({ min: -18, max: 2 }), fc.integer({ min: -60, max: 45 })),
    );
    const numbers = [
      ...fc.sample(number, { seed: 1, numRuns: 60 }).map(([digits, power]) => `${digits}E${power}`),
      ".01",
      "1E14",
      "0",
    ];
    const data = numbers.map((text, index) => `${100 + index} DATA ${text}`);
    const { run } = program(
      [
        `10 CLEAR 2000:N=${numbers.length - 1}:DIM A(N),S$(N):FOR I=0 TO N:READ A(I):S$(I)=STR$(A(I)):NEXT`,
        ...data,
      ].join("\n"),
    );
    run("continue");
    const values = (name) => run(`vars ${name}`).map((row) => row.replace(/.*= |[" ]/g, ""));
    expect(values("A")).toHaveLength(numbers.length);
    expect(values("A")).toEqual(values("S$"));
  });
});

it("profiles time and runs by line", () => {
  const { run } = program("10 FOR I=1 TO 4 \\ 20 SOUND 1000,5 \\ 30 NEXT");
  const [heading, costliest, ...others] = run("continue", "profile");
  expect(heading).toBe("ms share runs line");
  // Four tones of a tenth of a second.
  expect(costliest).toMatch(/^(39|4[01])\d\.\d\d 9\d\.\d% 4 20 SOUND 1000,5$/);
  expect(others.map((row) => row.replace(/^\S+ (\S+% )?/, "")).sort()).toEqual([
    "1 10 FOR I=1 TO 4",
    "4 30 NEXT",
    "in all",
  ]);
});

it("says why a step after the program's end gets nowhere", () => {
  expect(program("10 END").run("continue", "step").at(-1)).toBe("The program has ended: restart runs it anew.");
});
