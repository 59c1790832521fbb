import { describe, expect, it } from "vitest";
import { debugging } from "./support.js";

function stoppedAt20(first, rest = "END") {
  const debug = debugging({ "P.BA": `10 ${first} \\ 20 ${rest}` });
  debug.run("until 20");
  return debug;
}

describe("at a stop in BASIC", () => {
  it.each([
    ["A+LEN(A$)", "8"],
    ['MID$(A$,LEN(STR$(A)),1)+"x,y"', '"bx,y"'],
    ["M(A-3)*2", "14"],
    ["M((A-1)/2)", "7"],
    ["S+S", '"ss"'],
    ["2/3", ".66666666666667"],
    ["N+H+ERR", "4"],
    ["VARPTR(M(0))-P", "0"],
  ])("print %s gives %s", (text, value) => {
    const { run } = stoppedAt20('DEFSTR S:A=5:A$="abc":S="s":N%=4:DIM M(2):M(2)=7:P=0:P=VARPTR(M(0))');
    expect(run(`print ${text}`)).toEqual([`${text} = ${value}`]);
  });

  it("leaves the machine as it was", () => {
    const { run, session } = stoppedAt20('A$="a"');
    const before = session.machine.snapshot();
    run("print RND(1)+Q(3), A$+A$+TIME$+INKEY$");
    expect(session.machine.snapshot()).toEqual(before);
  });

  it.each([
    ["print 1/(A-5)", "1/(A-5): ?/0 Error"],
    ["print TOTAL+1", "TOTAL holds the keyword TO"],
    ["print INPUT$(1)", "it waits for something"],
    ["print A+0AH", "A is a variable here"],
    ["print 1:END", "give one value"],
    ['set A="x"', "?TM Error"],
    ["break 20 if A>", "expected a value"],
  ])("%s says what is wrong", (command, words) => {
    expect(() => stoppedAt20("A=5").run(command)).toThrow(words);
  });

  it("still takes what only machine code could mean", () => {
    const { run } = stoppedAt20("A=5");
    expect(run("print 'A'+0AH, [100]")).toEqual(["'A'+0AH = 4Bh 75 'K'", "[100] = 6Bh 107 'k'"]);
  });

  it("set changes variables, also new ones, and the program goes on with them", () => {
    const { run } = stoppedAt20('DIM M(2):M(2)=7:B$="old":N%=1:FOR I=1 TO 2', "PRINT H;B$;C$;M(1);M(2);N%:NEXT");
    expect(run("set H=5")).toEqual(["H = 5"]);
    run('set B$="x"', 'set c$=B$+"é"', "set M(1)=H*2", "set N=9", 'print "other text"', "continue");
    expect(run("screen").slice(0, 2)).toEqual(["| 5 xxé 10 7 9", "| 5 xxé 10 7 9"]);
  });

  it("set changes only numbers that exist while a statement is under way", () => {
    const { run } = stoppedAt20("A=1", "INPUT M(1):PRINT A;M(1)");
    run("continue 0.5", "set A=2");
    for (const text of ["B=1", 'A$="x"']) expect(() => run(`set ${text}`)).toThrow("step to the next statement");
    expect(run("type 3{ENTER}", "continue", "screen")[1]).toBe("| 2 3");
  });

  it("a condition is any expression", () => {
    const { run } = stoppedAt20("FOR I=1 TO 30", 'A$=A$+"*":NEXT');
    expect(run("break 20 if LEN(A$)>8 AND I MOD 7==0", "continue", "print I")).toEqual(["I = 14"]);
  });
});

it("backtrace in a routine that BASIC has called shows the line, and its GOSUBs", () => {
  const { run } = debugging({ "P.BA": "10 GOSUB 20 \\ 20 POKE 64704,201:CALL 64704" });
  const rows = run("break 0FCC0h", "continue", "bt");
  expect([rows[0], ...rows.slice(-2)]).toEqual([
    expect.stringContaining("at FCC0h"),
    "called from line 20: CALL 64704",
    "called from line 10: GOSUB 20",
  ]);
  expect(run("set a=7", "print a")).toEqual(["a = 07h 7"]);
});

it("goes by rows and labels in source without numbers", () => {
  const { run, path } = debugging({
    "game.bas": '#include "lib.bas" \\  \\ GOSUB @sub \\ PRINT 1/0',
    "lib.bas": "GOTO @end \\ @sub: \\ A=1 \\ RETURN \\ @end:",
  });
  const stopAfter = (command) => run(command, "continue").map((row) => row.replace(path("/"), ""));
  expect(stopAfter("break 2")).toEqual(["Breakpoint 1 at game.bas:3: GOSUB 40"]);
  expect(stopAfter("break @SUB")).toEqual(["Breakpoint 2 at lib.bas:3: A=1"]);
  expect(stopAfter("break lib.bas:4")).toEqual(["Breakpoint 3 at lib.bas:4: RETURN"]);
  expect(stopAfter("delete").slice(1)).toEqual(["game.bas:4: ?/0 Error in 90", "PRINT 1/0"]);
  expect(() => run("break 5")).toThrow("no statement from row 5 on");
});
