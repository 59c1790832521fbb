import { describe, expect, it } from "vitest";
import { pack } from "../../../basic/rewrite/pack.js";
import { described, sourceOf } from "../check/support.js";
import { expectSameBehaviour, packedListing, programsToRewrite } from "./behaviour.js";

describe("pack", () => {
  it.each([
    [["10 REM title", "20 LET balance = 1 ' set", '30 PRINT "a"; balance; "b"'], ['1 BA=1:PRINT"a"BA"b']],
    [
      ["10 CLS", "20 REM loop", "30 IF A THEN GOTO 20 : ELSE GOSUB 50 draw", "40 END", "50 RETURN"],
      ["1 CLS", "2 IFATHEN2ELSEGOSUB4", "3 END", "4 RETURN"],
    ],
    [
      ['10 PRINT "open ', '20 DATA 1, a ,  "b, c"', '30 DATA 5" disk', "40 END"],
      ['1 PRINT"open ":DATA1,a ,"b, c":DATA 5" disk', "2 END"],
    ],
    [
      ["10 CLS", "20 BEEP", "30 IF ERL=20 THEN 50", "50 REM"],
      ["1 CLS", "2 BEEP", "3 IFERL=2THEN4", "4 REM"],
    ],
    [["10 IF 1/0 THEN :CLS"], ["1 IF1/0THEN:CLS"]],
    [["10 IF A THEN DATA 1:ELSE CLS"], ["1 IFATHENDATA1:ELSECLS"]],
    [['10 PRINT USING A$;B$;"c";:PRINT "a";-1;"b";(2)'], ['1 PRINTUSINGA$;B$;"c";:PRINT"a";-1"b";(2)']],
    [
      ["5 CLS 'Pace Fast, please", "10 BEEP"],
      ["1 CLS:REMpace fast", "2 BEEP"],
    ],
    [
      ["10 CLS", "20 PRINT ( 1 : GOTO 10", "30 END"],
      ["1 CLS", "2 PRINT ( 1 : GOTO 1", "3 END"],
    ],
    [['10 PRINT "in" + STR$(ERL)', '20 A$="RUN"+CHR$(13)'], ['1 PRINT"in"+STR$(ERL):A$="RUN"+CHR$(13)']],
    [["10 REM only"], ["1 REM"]],
  ])("packs %j", (rows, expected) => {
    expect(packedListing(...rows)).toEqual(expected);
  });

  it("keeps a blank where words would run together into a keyword", () => {
    expect(packedListing("10 X=T AND ERR OR 1:FOR I=GOAL TO 2:IF X THEN X=AB ELSE CLS")).toEqual([
      "1 X=T ANDERR OR1:FORI=GOALTO2:IFXTHENX=ABELSECLS",
    ]);
  });

  it("joins no more than can be typed, and maps each line to its rows", () => {
    const { lines } = pack(sourceOf(...Array.from({ length: 100 }, (_, index) => `${index} A=A+${index + 100}`)));
    expect(lines.map(({ number, text }) => `${number} ${text}`.length <= 254)).toEqual([true, true, true, true]);
    expect(lines.flatMap(({ rows }) => rows.map(({ row }) => row - 1))).toEqual([...Array(100).keys()]);
  });

  it.each([
    [["1 REM XXXX", "2 POKE 32775, 201:CALL 32775"], /2 warning \[32775\] .* lies in the program's own text/],
    [["1 REM XXXX", "2 FOR A=-32761 TO -32760", "3 B=A:POKE B, 0:NEXT"], /the address 32775 lies in/],
    [["1 REM XXXX", "2 P=PEEK(63100)+256*PEEK(63101): CALL P+5"], /leads to the program's own text/],
    [["1 REM █▒", "2 INPUT A: CALL A"], /1 warning .* may be machine code/],
    [["1 REM █▒", "2 CALL 40000"], /1 warning .* may be machine code/],
    [["1 REM text", "2 CALL 4514, 0, 32774"], /the address 32774 lies in/],
    [["10 MERGE A$ 'more"], /MERGE works on the program's own lines, so the program is not packed/],
  ])("leaves %j as it is, and says why", (rows, reason) => {
    const source = sourceOf(...rows);
    const { lines, declined } = pack(source);
    expect(lines.map(({ number, text }) => [number, text])).toEqual(
      source.lines.map(({ number, text }) => [number, text]),
    );
    expect(described(declined)).toEqual([expect.stringMatching(reason)]);
  });

  it.each([
    [["10 REM", "20 E = ERL", "30 GOTO 10"], ["20 E=ERL", "30 GOTO20"], /ERL is used for more/],
    [["10 CLS", "20 A$ = STR$(ERL)"], ["10 CLS", "20 A$=STR$(ERL)"], /ERL is used for more/],
    [["10 CLS", '20 A$ = "RESTORE" + STR$(N)'], ["10 CLS", '20 A$="RESTORE"+STR$(N)'], /may name any line/],
    [
      ['10 A$ = "ends at 00h', "20 P = VARPTR(A$) + 1", "30 CALL 4514, 0, PEEK(P)"],
      ['1 A$ = "ends at 00h', "2 P=VARPTR(A$)+1:CALL4514,0,PEEK(P)"],
      /may lead to the rest of its line/,
    ],
    [['10 KEY 1,"RUN 30"', "30 REM", "40 END"], ['10 KEY1,"RUN 30', "30 REM", "40 END"], /this text names line 30/],
    [
      ['10 A$ = "" \'code', "20 P = VARPTR(A$) + 1", "30 CALL PEEK(P)"],
      ['1 A$ = "" \'code', "2 P=VARPTR(A$)+1:CALLPEEK(P)"],
      /may lead to a REM/,
    ],
  ])("packs %j only in part, and says why", (rows, expected, reason) => {
    expect(packedListing(...rows)).toEqual(expected);
    expect(described(pack(sourceOf(...rows)).declined)).toEqual([expect.stringMatching(reason)]);
  });

  it.each(programsToRewrite(0, 10))("leaves the behaviour of generated program %i", expectSameBehaviour);
});
