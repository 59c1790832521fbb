import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { listLine } from "../../basic/lister.js";
import { decodeProgram, encodeProgram } from "../../basic/program.js";
import { splitLineNumber, tokenize } from "../../basic/tokenizer.js";
import { importFile } from "../../emulator/files/index.js";

const recorded = readFileSync(new URL("../conformance/cases/basic/tokens.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const hex = (bytes) => Buffer.from(bytes).toString("hex").toUpperCase();

function enter(line) {
  const { number, text } = splitLineNumber(line);
  return { number, tokens: tokenize(text) };
}

describe("the tokenizer", () => {
  it("stores every recorded line as the factory ROM does", () => {
    // Through the file reader, since control codes are dropped before they reach the tokenizer.
    const store = (text) => importFile("A.BA", Buffer.from(text, "latin1")).file.bytes.subarray(2);
    const stored = recorded.map(({ text }) => ({ text, hex: hex(store(text)) }));
    expect(stored).toEqual(recorded);
  });

  it("links a program for its address", () => {
    expect(hex(encodeProgram([enter("10 ?1"), enter("20 END")]))).toBe("08800A00A331000E8014008000");
  });

  it("finds lines without following their links", () => {
    const { lines, end } = decodeProgram(Buffer.from("2A2A0A00A331002A2A140080000000FFFF", "hex"));
    expect(lines.map(listLine)).toEqual(["10 PRINT1", "20 END"]);
    expect(end).toBe(13);
  });
});

describe("the lister", () => {
  it.each([
    ['10 if a then ?"é":else b=1 \'Ünd', '10 IF A THEN PRINT"é":ELSE B=1 \'Ünd'],
    ["10 data if,?:go to 5", "10 DATA if,?:GOTO 5"],
    ["10  rem\xa3\xff", "10  REM\xa3\xff"],
  ])("lists %j as %j", (typed, listed) => {
    expect(listLine(enter(typed))).toBe(listed);
  });

  it("spells a line short if it would not load again otherwise", () => {
    const typed = `10${"?1:".repeat(80)}`;
    expect(listLine(enter(typed))).toBe(typed);
  });
});
