import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import { KEYWORDS } from "../../../basic/tokens.js";
import { survey } from "../../../emulator/cli/language-server/diagnostics.js";
import { readManual } from "../../../emulator/cli/language-server/manual.js";
import { Spot } from "../../../emulator/cli/language-server/navigation.js";
import { Workspace } from "../../../emulator/cli/language-server/workspace.js";
import { folderWith } from "../../support/scratch.js";

const manual = readManual();

/** Opens files that are not saved. The cursor is at the ‸ in the first. */
function editing(open: Record<string, string>, onDisk = {}) {
  const path = folderWith(onDisk);
  const documents = Object.entries(open).map(([name, text]) =>
    TextDocument.create(pathToFileURL(path(name)).href, "", 1, text.replace("‸", "")),
  );
  const workspace = new Workspace(documents);
  const found = survey(workspace);
  const [[first, text]] = Object.entries(open);
  const spot = new Spot(workspace, found, path(first), documents[0].positionAt(text.indexOf("‸")));
  return {
    spot,
    messages: (name = first) =>
      found.diagnostics.get(path(name)).map(({ range, message }) => `${where(range)} ${message}`),
    renamed: (name) => TextDocument.applyEdits(documents[0], spot.rename(name).changes[documents[0].uri]),
  };
}

const where = ({ start, end }) => `${start.line}:${start.character}-${end.character}`;

describe("diagnostics", () => {
  it("count characters as the editor does", () => {
    expect(editing({ "a.bas": '10 PRINT "🚘…":GOTO 5' }).messages()).toEqual(["0:20-21 there is no line 5"]);
  });

  it("check an included file as a part of the open file that includes it", () => {
    const { messages } = editing({
      "lib.bas": "@sub: X=LEN(N):GOTO @top",
      "main.bas": '@top: N=1\n#include "lib.bas"',
    });
    expect([messages("main.bas"), messages()]).toEqual([[], ["0:12-13 LEN needs a string here, not a number"]]);
  });

  it("are none for an empty file, and the assembler's for assembly", () => {
    expect(editing({ "a.bas": "\n" }).messages()).toEqual([]);
    const { messages } = editing({ "a.asm": '  org 60000\n  include "b.asm"', "b.asm": "  jmp nowhere" });
    expect([messages(), messages("b.asm")]).toEqual([[], [expect.stringMatching(/^0:6-13 .*nowhere/)]]);
  });
});

describe("at the cursor", () => {
  it("finds a line and its uses", () => {
    const { spot } = editing({ "a.bas": "10 GOTO 2‸0\n20 IF ERL=20 THEN 10" });
    expect(where(spot.definition().range)).toBe("1:0-2");
    expect(spot.references(false).map(({ range }) => where(range))).toEqual(["0:8-10", "1:10-12"]);
  });

  it("finds a label in a file that is not open", () => {
    const { spot } = editing({ "a.bas": 'GOSUB @s‸ub\n#include "b.bas"' }, { "b.bas": "END\n @sub: RETURN" });
    expect(spot.definition()).toMatchObject({
      uri: expect.stringMatching(/b\.bas$/),
      range: { start: { line: 1, character: 1 } },
    });
  });

  it.each([
    ["10 DEFINT A:‸AB=1:AB$=STR$(ABLE%)+AB$(1)", "AX", "10 DEFINT A:AX=1:AB$=STR$(AX%)+AB$(1)"],
    ["1‸0 GOTO 10\n20 X=ERL>12", "15", "15 GOTO 15\n20 X=ERL>15"],
    ["@‸a: GOTO @A", "again", "@again: GOTO @again"],
  ])("renames in %j", (text, name, expected) => {
    expect(editing({ "a.bas": text }).renamed(name)).toBe(expected);
  });

  it.each([
    ["10 ‸A=1", "TOTAL", /holds the keyword TO/],
    ["10 ‸A=1:BANK=2", "BALL", /would be another variable/],
    ["10 DEFINT I:‸A=1", "I", /or type/],
    ["10 ‸A=1:X=AAND1", "T", /make a keyword/],
    ["1‸0 CLS\n20 END", "25", /from 1 to 19/],
    ["@‸a:\n@b: END", "B", /already is a label/],
  ])("refuses to rename in %j to %s", (text, name, why) => {
    expect(() => editing({ "a.bas": text }).renamed(name)).toThrow(why);
  });

  it("completes labels after @, and otherwise variables and keywords", () => {
    const offered = (text) =>
      editing({ "a.bas": text })
        .spot.completions(manual)
        .map(({ label }) => label);
    expect(offered("@Top: N$=A$\nGOTO @‸")).toEqual(["@Top"]);
    expect(offered("@Top: N$=A$\nPRINT@‸")).toEqual(expect.arrayContaining(["N$", "LEFT$", "DEFINT"]));
  });

  it.each([
    ["10 A$=le‸ft$(A$,1)", "the first or last n characters"],
    ["10 DEFI‸NT A", "gives names without a suffix"],
    ["10 ‸?1", "`PRINT items`"],
    ["GOTO @pr‸int\n@print: CLS", "@print: CLS"],
  ])("explains %j", (text, words) => {
    expect(editing({ "a.bas": text }).spot.hover(manual).contents.value).toContain(words);
  });

  it("has an entry in the manual for every keyword", () => {
    const words = [...manual.keys()];
    const spelled = KEYWORDS.filter((keyword) => /^\w/.test(keyword)).map((keyword) => keyword.replace("(", ""));
    expect(spelled.filter((keyword) => !words.some((word) => word.startsWith(keyword)))).toEqual([]);
  });
});
