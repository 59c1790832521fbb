import { describe, expect, it } from "vitest";
import { parseLine } from "../../../basic/syntax/parse.js";
import { randomProgram } from "../generator/programs.js";
import { checkRows } from "./support.js";

const errors = (...rows) => checkRows(...rows).filter((text) => /^\d+ error/.test(text));

describe("errors", () => {
  it.each([
    [["10 GOTO 30", "20 END"], "1 error [30] there is no line 30"],
    [["10 ON ERROR GOTO 5:RESTORE"], "1 error [5] there is no line 5"],
    [["10 ON 2 GOTO 10;10"], '1 error [;] expected ",", ":" or the end of the line, not ";"'],
    [["10 ON X GOTO 10;10"], '1 error [;] expected ",", ":" or the end of the line, not ";"'],
    [["10 GOSUB START"], "1 error [] expected a line number"],
    [['10 A$="x"+1'], "1 error [1] + needs a string here, not a number"],
    [['10 IF "x" THEN 10'], '1 error ["x"] IF needs a number here, not a string'],
    [['10 A(1)="x"'], '1 error ["x"] A holds a number, not a string'],
    [["10 PRINT LEN(5)"], "1 error [5] LEN needs a string here, not a number"],
    [["10 LINE INPUT A"], "1 error [A] LINE INPUT needs a string here, not a number"],
    [["10 END", "20 PRINT (1"], '2 error [] expected ")", but the statement ends'],
    [["10 A=1", "70000 END"], "2 error [70000] the line number 70000 is above BASIC's highest, 65529"],
    [
      [`10 REM ${"x".repeat(249)}yz`],
      "1 error [yz] the line is too long: 258 characters with its number, where BASIC takes 256",
    ],
    [['10 PRINT "€"'], "1 error [\ufffd] the Model 100 has no character € (U+20AC)"],
  ])("finds the one in %j", (rows, expected) => {
    expect(errors(...rows)).toEqual([expected]);
  });

  it("points into the row that a broken line goes on in", () => {
    expect(checkRows('10 PRINT "a', 'b":GOTO 99', "20 END")).toEqual([
      '2 warning [b":GOTO 99] this row has no line number, and is joined to line 10',
      "2 error [99] there is no line 99",
    ]);
  });
});

describe("DEFSTR", () => {
  it.each([
    [["10 A=1:DEFSTR A:A=2"], "1 error [2] A holds a string, not a number: DEFSTR makes A a string"],
    [
      ["10 GOSUB 30:A=2:END", "30 DEFSTR A-C:RETURN"],
      "1 error [2] A holds a string, not a number: DEFSTR makes A a string",
    ],
    [['10 DEFSTR A:CLEAR 500:A="x"'], '1 error ["x"] A holds a number, not a string'],
  ])("is followed through %j", (rows, expected) => {
    expect(errors(...rows)).toEqual([expected]);
  });

  it.each([
    [["10 GOTO 30", '20 A="x":END', "30 DEFSTR A:GOTO 20"]],
    [["10 IF RND(1)<.5 THEN DEFSTR A", '20 IF RND(1)<.5 THEN A=1 ELSE A="x"']],
    [['10 FOR I=1 TO 2:IF I=2 THEN A="x"', "20 DEFSTR A:NEXT"]],
    [["10 ON ERROR GOTO 30:DEFSTR A", "20 ERROR 5", '30 A="x":END']],
    [['10 DEFSTR A:ON ERROR GOTO 30:LOADM"NONE"', '20 A="x":END', "30 RESUME NEXT"]],
    [["10 DEFSTR A:END", '20 A="x"']],
    [["10 DEFSTR A:A%=1:DEFINT A:A=2"]],
  ])("gives no error in %j, which may be right", (rows) => {
    expect(errors(...rows)).toEqual([]);
  });
});

describe("warnings", () => {
  it.each([
    [
      ["10 BALANCE=1", "20 BANKFEE=2:BA$=BA$"],
      ["2 warning [BANKFEE] BANKFEE and BALANCE (row 1) are one variable: only two characters count"],
    ],
    [
      ["10 DEFINT A:A%=1:PRINT A;A!;A(1)"],
      ["1 warning [A!] A! is read and never set", "1 warning [A] A() is read and never set"],
    ],
    [["10 PRINT SPC(3)"], ["1 warning [SPC] SPC() is read and never set: it is no function in this BASIC"]],
    [
      ["10 E=1:PRINT SCORE"],
      ["1 warning [SC] SC is read and never set: SCORE holds the keyword OR, so it cannot be a name"],
    ],
    [
      ["10 REMAINDER=1"],
      ["1 warning [REMAINDER] this is a remark: REMAINDER holds the keyword REM, so it cannot be a name"],
    ],
    [
      ["10 GOTO 40", "20 CLS", "30 BEEP", "40 END:CLS"],
      ["2 warning [CLS] nothing reaches this code", "4 warning [CLS] nothing reaches this code"],
    ],
    [["10 GOSUB 30:END", "20 GOSUB 30:CLS", "30 RETURN"], ["2 warning [GOSUB 30] nothing reaches this code"]],
    [["10 CALL 16945:CALL 16946:CALL 60000"], ["1 warning [16946] the free ROM does not serve the address 16946"]],
    [
      ["10 INPUT X:ON X GOTO 10 menu"],
      [expect.stringMatching(/^1 warning \[menu\] .* if no line before it is picked/)],
    ],
    [["10 ON RND(1) GOTO 10,,10"], ["1 warning [] an empty entry means line 0, and there is none"]],
    [
      ["20 CLS", "10 CLS", "10 BEEP"],
      ["2 warning [10] line 10 comes after line 20", "3 warning [10] this replaces line 10 of row 2"],
    ],
  ])("in %j", (rows, expected) => {
    expect(checkRows(...rows)).toEqual(expected);
  });

  it("does not add to the one message that a mistake gives", () => {
    expect(checkRows("10 TOTAL=1:INPUT )A:GOTO 99", "20 PRINT A:IF A) THEN 40 ELSE END", "40 END")).toEqual([
      "1 error [TOTAL] TOTAL holds the keyword TO, so it cannot be a name",
      '1 error [)] expected a variable, not ")"',
      "1 error [99] there is no line 99",
      '2 error [)] expected THEN or GOTO, not ")"',
    ]);
  });
});

describe("what old listings do", () => {
  it.each([
    [['0CLS:DEFSTRA:A=INKEY$:IFA=""THEN0ELSEIFA<"a"GOTO0ELSEPRINTA"!"FRE(X)POS(Y):GOTO']],
    [["1 GOSUB 3 DRAW IT:ON ERROR GOTO 0:ON KEY GOSUB ,3,,3:MENU", "2 DATA it's,a:REM", "3 RETURN"]],
    [["@100: PRINT@1,0:GOTO @100"]],
    [["1 IF PEEK(1)=51 THEN ELSE IF 0 THEN 1 ELSE:CLS", "2 STOP:WIDTH 80:LFILES TO:A$=DSKI$(0,1,2,0):SCREEN 1,0"]],
    [['1 P=VARPTR(A$):CALL 16945,,P:PRINT A$;B[1):READ B(1):PRINT@0,USING"#";1E:PRINT"open']],
  ])("has no message: %j", (rows) => {
    expect(checkRows(...rows)).toEqual([]);
  });

  it("takes notes where nothing runs for code that nothing reaches", () => {
    expect(checkRows("10 GOTO 30:skip the title", "20 *** TITLE ***", "30 END")).toEqual([
      "1 warning [skip the title] nothing reaches this code",
    ]);
  });

  it("finds no syntax error in generated programs", () => {
    const lines = Array.from({ length: 100 }, (_, seed) => randomProgram(seed)).flat();
    expect(lines.filter((line) => parseLine(line.replace(/^\d+/, "")).problems.length > 0)).toEqual([]);
  });
});
