/** Rules of the language that no recorded case checks. */
import { describe, expect, it } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { basicMachine, enter, press, runProgram, screen, settle, waitForText } from "../../support/machine.js";

const output = (...lines) => screen(runProgram(...lines));

describe("limits", () => {
  it.each([
    ["runaway GOSUB", "GOSUB 10", "OM"],
    ["FOR loops that never close", "FOR I=1 TO 2:GOSUB 10", "OM"],
    ["an array beyond memory", "DIM A(4000)", "OM"],
    ["an array of just under 64K", "DIM A%(32766)", "OM"],
    ["an array of 64K", "DIM A%(32767)", "BS"],
    ["dimensions whose product wraps round", "DIM A%(255,255,255)", "BS"],
    ["an undeclared array of five dimensions", "A(1,1,1,1,1)=1", "BS"],
    ["deep brackets in little memory", `DIM F%(FRE(0)/2-150):A=${"(1+".repeat(50)}1${")".repeat(50)}`, "OM"],
    ["a long run of signs in little memory", `DIM F%(FRE(0)/2-150):A=${"-".repeat(200)}1`, "OM"],
    ["eleven pending strings", `A$=${'"a"+('.repeat(10)}"b"${")".repeat(10)}`, "ST"],
  ])("ends %s in its error, and takes a command after it", (_, statement, error) => {
    const machine = runProgram(`10 ${statement}`);
    expect(screen(machine)).toEqual([`?${error} Error in 10`, "Ok"]);
    expect(enter(machine, "CLS:?6*7")).toEqual([" 42", "Ok"]);
  });

  it("nests brackets as deep as a line allows", () => {
    expect(output(`10 ?${"(".repeat(120)}7${")".repeat(120)}`)).toEqual([" 7", "Ok"]);
  });

  it("keeps the stack off the last array while recursion uses up memory", () => {
    const machine = runProgram(
      "10 DIM F%(FRE(0)/2-130)",
      '20 PRINT USING "##.#^^^^";TAN(1.5)^1.1;ATN(2):PRINT 1+2*3^VAL(STR$(LOG(2))):GOSUB 20',
    );
    expect(screen(machine).slice(-2)).toEqual(["?OM Error in 20", "Ok"]);
    const end = machine.readWord(SYSTEM_RAM.FREE_MEMORY);
    expect([...machine.memory.subarray(end - 64, end)]).toEqual(new Array(64).fill(0));
  });
});

describe("caches", () => {
  it("finds variables and goes on with a loop after a growing file has moved them", () => {
    const rows = output(
      '10 DIM A(3):B=5:OPEN "T" FOR OUTPUT AS 1',
      "20 FOR I=1 TO 3:PRINT #1,SPACE$(200):A(I)=B*I:NEXT:PRINT A(1);A(3);B;I",
    );
    expect(rows).toEqual([" 5  15  5  4", "Ok"]);
  });

  it("tells apart hundreds of variables, of every type", () => {
    const names = [..."ABCDEHKM"].flatMap((first) => [..." 0123456"].map((second) => (first + second).trim()));
    const typed = names.flatMap((name) => ["%", "!", "#"].map((suffix) => name + suffix));
    const chunks = Array.from({ length: typed.length / 16 }, (_, row) => typed.slice(16 * row, 16 * row + 16));
    const numberOf = (name) => typed.indexOf(name);
    const rows = output(
      ...chunks.map((chunk, row) => `${10 + row} ${chunk.map((name) => `${name}=${numberOf(name)}`).join(":")}`),
      ...chunks.map((chunk, row) => `${50 + row} Z=Z${chunk.map((name) => `-(${name}=${numberOf(name)})`).join("")}`),
      "90 PRINT Z",
    );
    expect(rows).toEqual([` ${typed.length}`, "Ok"]);
  });

  it("does not find a variable of the run before", () => {
    expect(enter(basicMachine(), "A=5:?A;:CLEAR:?A").at(-2)).toBe(" 5  0");
  });

  it("obeys a line number that the program has POKEd", () => {
    const rows = output("10 GOTO 30", "20 POKE 32771,5:GOTO 10", '30 PRINT "once":IF N=0 THEN N=1:GOTO 10 ELSE 20');
    expect(rows).toEqual(["once", "once", "?UL Error in 20", "Ok"]);
  });
});

describe("statements", () => {
  it.each([
    ["POS and LPOS use up a string argument", '10 FOR I=1 TO 20:A=POS("x")+LPOS("y"):NEXT:?"done"', ["done"]],
    [
      "a variable may point at the screen",
      '10 ?"hi":A$="..":P=VARPTR(A$):POKE P+1,0:POKE P+2,254:B$=A$:CLS:?B$',
      ["hi"],
    ],
    ["CALL takes HL without A", '10 A$="ok"+CHR$(0):P=VARPTR(A$):CALL 4514,,PEEK(P+1)+256*PEEK(P+2)', ["ok"]],
    [
      "FOR takes 25 bytes and GOSUB 7",
      "10 A=0:I=0:A=FRE(0):FOR I=1 TO 1:?A-FRE(0):GOSUB 20\r\n20 ?A-FRE(0)",
      [" 25", " 32"],
    ],
    ["tabs are blanks within names and numbers", "10 A\tB=1\t2:?AB", [" 12"]],
    [
      "an integer loop with a fractional step never ends",
      "10 FOR I%=1 TO 0 STEP .5:N=N+1:IF N<9 THEN NEXT ELSE ?N",
      [" 9"],
    ],
    ["a loop counts down across zero", "10 FOR I%=1 TO -1 STEP -1:?I%;:NEXT", [" 1  0 -1"]],
    ["an integer on the left of a double keeps its side", "10 D=8:?2-D;2/D;2^D;2<D", ["-6  .25  256 -1"]],
    [
      "a bad DATA item names its own line after a READ that ran out",
      '10 ON ERROR GOTO 40:READ A:READ A$,B$:READ B:END\r\n20 DATA 1,"X"\r\n40 ?ERR;ERL:RESUME NEXT',
      [" 4  10", " 2  20"],
    ],
    ["a false IF skips ELSE in a string and a remark", '10 IF 0 THEN ?"\x91":REM \x91?1\r\n20 ?2', [" 2"]],
  ])("%s", (_, program, rows) => {
    expect(output(program)).toEqual([...rows, "Ok"]);
  });

  it.each([
    ["a handler that always fails again", ["10 ON ERROR GOTO 20:PRINT 6*7:ERROR 5", "20 RESUME"]],
    ["RUN of its own line", ["10 PRINT 6*7", "20 RUN 20"]],
    ["a loop of trap switches", ["10 PRINT 6*7", "20 KEY ON:KEY OFF:GOTO 20"]],
  ])("BREAK stops %s", (_, lines) => {
    const machine = basicMachine();
    enter(machine, ...lines);
    press(machine, "RUN{ENTER}");
    waitForText(machine, "42");
    press(machine, "{BREAK}");
    settle(machine);
    expect(screen(machine).at(-2)).toMatch(/^Break in [12]0$/);
  });
});
