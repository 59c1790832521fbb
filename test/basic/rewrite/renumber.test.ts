import { describe, expect, it } from "vitest";
import { renumber, toLabels } from "../../../basic/rewrite/renumber.js";
import { described, sourceOf } from "../check/support.js";

const texts = ({ rows }) => rows.map(({ text }) => text);
const renumbered = (...rows) => renumber(sourceOf(...rows), 100, 10);

describe("renumber", () => {
  it("rewrites every kind of reference, and nothing else", () => {
    const result = renumbered(
      '0 on error goto 7:ON X GOSUB 3,,7:print "7";7 \'GOTO 3',
      "3 IFXTHEN7ELSE3:RESTORE 7:RUN 3:GOTO",
      "7 IF ERL=3 OR 7<>ERL OR ERL=65535 THEN RESUME 3 ELSE ON ERROR GOTO 0:RESUME 0",
    );
    expect(texts(result)).toEqual([
      '100 on error goto 120:ON X GOSUB 110,100,120:print "7";7 \'GOTO 3',
      "110 IFXTHEN120ELSE110:RESTORE 120:RUN 110:GOTO100",
      "120 IF ERL=110 OR 120<>ERL OR ERL=65535 THEN RESUME 110 ELSE ON ERROR GOTO 0:RESUME 0",
    ]);
    expect(result.diagnostics).toEqual([]);
  });

  it("keeps a bound between lines a bound between the same lines", () => {
    const rows = ["10 X=ERL>15:X=ERL>=15:X=15>ERL:X=ERL<=15:X=ERL>5:X=ERL<25:X=ERL=110", "20 LIST 5-15"];
    expect(texts(renumbered(...rows))).toEqual([
      "100 X=ERL>100:X=ERL>=110:X=110>ERL:X=ERL<=100:X=ERL>5:X=ERL<111:X=ERL=111",
      "110 LIST 100-100",
    ]);
  });

  it("lets a jump to no line go on failing, and warns of what it cannot follow", () => {
    const result = renumbered("10 GOTO 100", "20 E=ERL");
    expect(texts(result)[0]).toBe("100 GOTO 111");
    expect(described(result.diagnostics)).toEqual([
      "2 warning [ERL] ERL is used for more than printing or comparing with a constant: see that it still works",
      "1 warning [100] there is no line 100, and none is numbered 111 now",
    ]);
  });

  it("leaves the gaps in ON's list, and warns that ERL=0 has two meanings", () => {
    const gaps = sourceOf("10 ON X GOTO 10,,10,");
    expect(renumber(gaps, 100, 10)).toMatchObject({ rows: [{ text: "100 ON X GOTO 100,,100," }], diagnostics: [] });
    expect(toLabels(gaps)).toMatchObject({ rows: [{}, { text: "  ON X GOTO @line10,,@line10," }], diagnostics: [] });
    expect(texts(renumber(gaps, 0, 10))).toEqual(["0 ON X GOTO 0,1,0,1"]);
    expect(described(renumbered("0 IF ERL=0 THEN END").diagnostics).join()).toContain("ERL is 0 before any error");
  });

  it.each([
    [["1 CLS", "2 CLS"], 65529, /2 error .* 65530, is above/],
    [["1 CLS", "2 RESUME 1"], 0, /2 error \[1\] RESUME cannot lead to line 0/],
    [[`1 GOTO1:REM${"x".repeat(245)}`], 1000, /1 error .* longer than 256/],
  ])("refuses %j from %i", (rows, start, message) => {
    expect(described(renumber(sourceOf(...rows), start, 1).diagnostics).join()).toMatch(message);
  });
});

describe("renumber --labels", () => {
  it("names the lines that are referred to", () => {
    expect(texts(toLabels(sourceOf("5 PRINT@A,1", "10 IFERL=10THEN10ELSE30", "20 CLS", "30 END")))).toEqual([
      "  PRINT@A,1",
      "@line10:",
      "  IFERL=@line10 THEN@line10 ELSE@line30",
      "  CLS",
      "@line30:",
      "  END",
    ]);
  });

  it("refuses a jump to no line", () => {
    expect(described(toLabels(sourceOf("10 GOTO 20")).diagnostics)).toEqual(["1 error [20] there is no line 20"]);
  });
});
