import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseLine } from "../../../basic/syntax/parse.js";
import { KEYWORDS } from "../../../basic/tokens.js";

const names = (text) => parseLine(text).statements.map(({ name }) => name);
const problems = (text) => parseLine(text).problems.map(({ start, end, message }) => [text.slice(start, end), message]);

function bracketed(node) {
  if (node.kind !== "operation") return node.name ?? node.value;
  const [left, right] = node.operands.map(bracketed);
  return right === undefined ? `(${node.operator} ${left})` : `(${left} ${node.operator} ${right})`;
}

describe("the parser", () => {
  it.each([
    ["IFA=1THEN10ELSEB=2:?B'done", ["IF", "GOTO", "ELSE", "LET", "PRINT", "REM"]],
    ["if a, go to 10", ["IF", "GOTO"]],
    ['LINEINPUT#1,A$:LINE-(1,2),1,BF::DATA a\'b,"c:d":REM x:y', ["LINE INPUT", "LINE", "DATA", "REM"]],
    ["ONKEYGOSUB1,,2:ONERRORGOTO0:ONXGOSUB5:RESUMENEXT", ["ON KEY", "ON ERROR", "ON GOSUB", "RESUME NEXT"]],
    ['DEFSTRA-C,X:MAXFILES=2:SAVEM"A",1,2:CLOAD?', ["DEFSTR", "MAXFILES", "SAVEM", "CLOAD?"]],
    ["GOSUB 30 DRAW THE BOARD:MENU now", ["GOSUB", "MENU"]],
    ['OPENF$FORAPPENDAS#1:?#1,A$B$1.2.3TAB(4)USING"#";X,', ["OPEN", "PRINT"]],
  ])("cuts %s into statements", (text, expected) => {
    expect(problems(text)).toEqual([]);
    expect(names(text)).toEqual(expected);
  });

  it.each([
    ["-2^2*3", "((- (2 ^ 2)) * 3)"],
    ["1+2 MOD 3\\4*5", "(1 + (2 MOD (3 \\ (4 * 5))))"],
    ["NOT A=<B AND C OR D", "(((NOT (A =< B)) AND C) OR D)"],
    ["1 2E-1-A B", "(1.2 - AB)"],
  ])("groups %s as the ROM does", (text, expected) => {
    expect(bracketed(parseLine(`X=${text}`).statements[0].operands[0].value)).toBe(expected);
  });

  it("finds line numbers, also in a broken statement, and takes 0 for none where the ROM does", () => {
    const text = "ON X) GOTO 1 0,20:ON ERROR GOTO 0:RESUME 0:RESTORE 30:GOTO";
    const references = parseLine(text).statements.flatMap((statement) => statement.references);
    expect(references.map(({ line, start, end }) => [line, text.slice(start, end)])).toEqual([
      [10, "1 0"],
      [20, "20"],
      [30, "30"],
      [0, ""],
    ]);
  });

  it.each([
    ["PRINT (1", "", 'expected ")", but the statement ends'],
    ["A=1 B=2", "B", 'expected ":" or the end of the line, not B'],
    ['INPUT "A",A', ",", 'expected ";", not ","'],
    ["IF A==1 THEN 10", "==", "== is not an operator: a sign may come only once"],
    ["A$=LEFT$(B$)", "LEFT$(B$)", "LEFT$ takes 2 arguments, not 1"],
    ["CLEAR 1,2,3", "CLEAR 1,2,3", "CLEAR takes 0, 1 or 2 arguments, not 3"],
    ['TIME$="9:00"', '"9:00"', 'TIME$ takes text like "hh:mm:ss"'],
    ['PRNT "x"', '"x"', 'expected a keyword of this BASIC, or "=" after PRNT, not a string'],
    ["FOR I=1", "", "expected TO, but the statement ends"],
    ["TOTAL=TOTAL+1", "TOTAL", "TOTAL holds the keyword TO, so it cannot be a name"],
    ["score=0", "score", "score holds the keyword OR, so it cannot be a name"],
    ["IFTOTAL>5THEN10", "TOTAL", "TOTAL holds the keyword TO, so it cannot be a name"],
    ["PRINT TOTAL", "TOTAL", "TOTAL holds the keyword TO, so it cannot be a name"],
    ["THEOREM=1", "THEOREM", "THEOREM holds the keyword OR, so it cannot be a name"],
    ['INPUT "Who";NAME$', "NAME$", "NAME is a keyword, so it cannot be a name"],
  ])("explains %s", (text, where, message) => {
    expect(problems(text)).toEqual([[where, message]]);
  });

  it("goes on after a mistake", () => {
    expect(problems("COST=LENGTH*2:IF ) THEN A=").map(([where]) => where)).toEqual(["COST", "LENGTH", ")", ""]);
  });

  it("ends on any text, with statements in order and problems inside the line", () => {
    const parts = fc.constantFrom(...KEYWORDS, ...'AE1.:,;"()$#@ \x80');
    const check = (pieces) => {
      const text = pieces.join("");
      const line = parseLine(text);
      const edges = [0, ...line.statements.flatMap(({ start, end }) => [start, end]), text.length];
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      expect(line.problems.every(({ start, end }) => start >= 0 && start <= end && end <= text.length)).toBe(true);
      expect(line.problems.length > 0).toBe(line.statements.some(({ broken }) => broken));
    };
    fc.assert(fc.property(fc.array(parts, { maxLength: 20 }), check), { seed: 1, numRuns: 400 });
  });
});
