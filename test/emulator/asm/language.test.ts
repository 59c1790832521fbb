import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { listing, symbolSource } from "../../../emulator/asm/listing.js";
import { readPage } from "../../support/pages.js";
import { build, bytes, withFiles } from "./support.js";

const value = (expression) => build(`x equ ${expression}`).symbols.get("x");

it("gives all 256 opcodes the mnemonics that the CPU's test vectors name them by", () => {
  const vectors = readFileSync(new URL("../cpu/vectors.jsonl", import.meta.url), "utf8");
  const named = [...vectors.matchAll(/"name":"(..) (.*?) #0"/g)];
  expect(named).toHaveLength(256);
  for (const [, opcode, syntax] of named) {
    const [operand, encoded] = /^(?:LXI|[SL]HLD|STA$|LDA$|CALL|J|C(?:N?[ZC]|P[OE]?|M)$)/.test(syntax)
      ? ["1234H", " 34 12"]
      : /^(?:MVI|[ASXOC][DCUBNRP]I|LD[HS]I|IN$|OUT)/.test(syntax)
        ? ["56H", " 56"]
        : ["", ""];
    const separator = operand && syntax.includes(" ") ? "," : " ";
    expect(bytes(` ${syntax}${separator}${operand}`), syntax).toBe(opcode + encoded);
  }
});

describe("source as it was written then", () => {
  it.each([
    ["either case", "Loop: MVI A,1 \\  jMp LOOP", "3E 01 C3 00 00"],
    [
      "labels without colons",
      "A1 NOP \\ A2 \\   A3 NOP \\ A4:NOP \\ A5:: DW A2,A3,A4,A5",
      "00 00 00 01 00 01 00 02 00 03 00",
    ],
    [
      "a line editor's numbers",
      "00100 \tORG\t2 \\ 00110 A1\tJMP\tA2 \\ 00120 * remark \\ 00130 \\ 00140 A2 \\ 150\tRET",
      "C3 05 00 C9",
    ],
    ["BASIC's way of writing hex", "HF EQU 6 \\  DB &HFF,&h1f AND &H3,3 &HF", "FF 03 02"],
    [
      "a macro's operand in angle brackets",
      "M MACRO X,Y \\  DB X \\  DB Y \\  ENDM \\  M <'>',1>, <2,3> ;x \\  M 1<2,3>2",
      "3E 01 02 03 01 01",
    ],
    ["instructions in the first column", "MOV A,B \\ RET", "78 C9"],
    [
      "labels spelled like directives",
      "ENTRY JMP END \\ TITLE DB 1 \\ PART DS 1 \\ PAGE \\ END: CALL SET \\ SET: JMP PAGE",
      "C3 05 00 01 00 CD 08 00 C3 05 00",
    ],
    ["names spelled like instructions", "SUB EQU 1AH \\ OUT MVI A,SUB \\ IN: JMP OUT", "3E 1A C3 00 00"],
    [
      "operands spelled like operations, in the first column",
      "RET: NOP \\ SET: NOP \\ JMP RET \\ JMP SET+1 \\ JMP RET + 1",
      "00 00 C3 00 00 C3 02 00 C3 01 00",
    ],
    ["names with $, ? and @", "A$B EQU 1 \\ ?C EQU 2 \\ @D: DB A$B,?C,@D", "01 02 00"],
    ["both kinds of comment", "* it's a remark \\  DB ';',1 ; it's another", "3B 01"],
    ["doubled quotes", ` DB 'It''s',"""",'"','''','' \\  MVI A,''''`, "49 74 27 73 22 22 27 3E 27"],
    ["a string in an expression", " DB 'AB','C'+80H \\  DW 'AB'", "41 42 C3 42 41"],
    [
      "TASM's spellings",
      'X = 2 \\ Y .equ 3 \\  .org $10 \\  .db X \\  .byte Y \\  .word $ \\  .text "a" \\  .end',
      "02 03 12 00 61",
    ],
    ["Zilog's directives", " DEFB 1 \\  DEFM 'a' \\  DEFS 1 \\  DEFW 2", "01 61 00 02 00"],
    ["listing controls", " TITLE Bob's game \\  .8085 \\  ASEG \\  PAGE 60 \\  NOP", "00"],
    ["other names of pairs and instructions", " LXI HL,1 \\  PUSH AF \\  JX5 0 \\  ASHR", "21 01 00 F5 FD 00 00 10"],
    ["an expression for a restart", "PUT EQU 20H \\  RST PUT/8", "E7"],
    ["$ as the statement's start", " ORG 10H \\  DW $,$ \\  JMP $", "10 00 10 00 C3 14 00"],
    ["a label beside ORG", " NOP \\ HERE ORG 2 \\  DW HERE", "00 00 02 00"],
    ["true as 0FFFFH", "T EQU 0FFFFH \\  MVI A,T \\  IF NOT T \\  NOP \\  ENDIF \\  ANI NOT 80H", "3E FF E6 7F"],
    ["nothing after END", " NOP \\  IF 1 \\  END \\ it's prose", "00"],
    ["CR, LF or both", " DB 1\r DB 2\r\n DB 3\n", "01 02 03"],
    ["marked text and filled space", ' dc "AB",13 \\  ds 2,-1', "41 42 8D FF FF"],
    ["local labels spelled like directives", "f: jz .set \\  jz .equ \\ .set: \\ .equ: nop", "CA 06 00 CA 06 00 00"],
    ["local labels", "a1: nop \\ .x: dw .x \\ a2: nop \\ .x: dw .x,a1.x", "00 01 00 00 04 00 01 00"],
    ["constants that refer forward", "x equ y+1 \\  db x \\ y equ z \\ z:", "02"],
  ])("takes %s", (_, source, expected) => expect(bytes(source)).toBe(expected));

  it("takes the manual's example", () => {
    const [, source] = /```asm\n([^`]*)```/.exec(readPage("assembler.md"));
    expect(build(source).start).toBe(60000);
    expect(bytes(source)).toMatch(/^21 6B EA 7E B7 C8 E7 23 C3 63 EA 49 74 27 73 /);
  });

  it("leaves an org with only space after it out of the output", () => {
    const { segments, symbols } = build(
      " org 0FCC0h \\ n: ds 2 \\  org 0FCC0h \\ w: ds 9 \\  org 100h \\  nop \\  ds 2",
    );
    expect(segments.map(({ address, bytes }) => [address, bytes.length])).toEqual([[0x100, 3]]);
    expect(symbols.get("w")).toBe(0xfcc0);
  });
});

describe("expressions", () => {
  it.each([
    ...[
      "255",
      "255D",
      "0FFH",
      "0ffh",
      "$FF",
      "0xff",
      "377O",
      "377q",
      "11111111B",
      "%11111111",
      "0b11111111",
      "1111$1111B",
    ].map((text) => [text, 255]),
    ["0BH", 11],
    ["1DH", 29],
    ["0B1H", 177],
    ["2+3*4", 14],
    ["(2+3)*4", 20],
    ["10-3-2", 5],
    ["-7/2", -3],
    ["7 % 4", 3],
    ["7 MOD 4+1", 4],
    ["1<<2+1", 8],
    ["1 SHL 2+1", 5],
    ["-2>>1", -1],
    ["-2 SHR 1", 0x7fff],
    ["8000H SHL 1", 0],
    ["1|2^3&4", 3],
    ["1 OR 2 AND 4", 1],
    ["NOT 1 AND 3", 2],
    ["NOT 1 EQ 2", -1],
    ["5 XOR 1", 4],
    ["-1 XOR 0FFFFH", 0],
    ["HIGH 1234H+1", 0x13],
    ["low(1234h+1)", 0x35],
    ["high -1", 255],
    ["~0", -1],
    ["!5", 0],
    ["-1<0", 1],
    ["-1 LT 0", 0],
    ["-1 EQ 0FFFFH", -1],
    ["2>=2 && 1!=1 || 3==3", 1],
    ["1=1", -1],
    ["1<>1", 0],
    ["2 GT 1", -1],
    ["2 GE 3", 0],
    ["2 LE 2", -1],
    ["2 NE 2", 0],
    ["2<=1", 0],
    ["2>1", 1],
  ])("%s is %d", (text, expected) => expect(value(text)).toBe(expected));

  it("binds signs as JavaScript does, which has C's precedence", () => {
    const term = fc.tuple(fc.constantFrom("", "~", "-"), fc.integer({ min: 0, max: 9 })).map((parts) => parts.join(""));
    const step = fc
      .tuple(fc.constantFrom("+", "-", "*", "&", "|", "^", "<", ">="), term)
      .map((parts) => parts.join(" "));
    const text = fc.tuple(term, fc.array(step, { maxLength: 8 })).map(([first, rest]) => [first, ...rest].join(" "));
    fc.assert(
      fc.property(text, (expression) => value(expression) === Number(new Function(`return ${expression}`)())),
      { seed: 1, numRuns: 500 },
    );
  });

  it("follows a chain of constants of any length", () => {
    const chain = Array.from({ length: 10_000 }, (_, n) => `c${n} equ c${n + 1}+1`);
    expect(build(`${chain.join("\n")}\nc10000 equ 0`).symbols.get("c0")).toBe(10_000);
  });
});

describe("macros, conditions and includes", () => {
  it.each([
    [
      "parameters, but not in strings",
      "put macro r,n \\  mvi R,N \\  db 'n' \\  endm \\  PUT b,1+1 \\ x put c,x",
      "06 02 6E 0E 03 6E",
    ],
    [
      "labels that are new in each use",
      "w macro \\  local a1 \\ a1 jmp a1 \\ .b: jmp .b \\  endm \\  w \\  w",
      "C3 00 00 C3 03 00 C3 06 00 C3 09 00",
    ],
    [
      "a use within a routine's local labels",
      "w macro \\  local x \\ x: nop \\  endm \\ f: nop \\ .a: w \\  dw .a",
      "00 00 01 00",
    ],
    ["a macro in place of an instruction", "LHLX MACRO \\  DB 1 \\  ENDM \\  LHLX", "01"],
    ["a macro that defines one", "mk macro name,n \\ name macro \\  db n \\  endm \\  endm \\  mk two,2 \\  two", "02"],
    ["recursion that ends", "down macro n \\  if n \\  db n \\  down n-1 \\  endif \\  endm \\  down 3", "03 02 01"],
    [
      "rept and set",
      "n set 1 \\  rept 2 \\  rept 2 \\  db n \\ n set n*2 \\  endm \\  endm \\  rept 0 \\  nop \\  endm",
      "01 02 04 08",
    ],
    [
      "nested conditions",
      " if 0 \\  if nonsense \\  db 1 \\  else \\ don't \\  endif \\  else \\  db 3 \\  endif",
      "03",
    ],
    [
      "ifdef and ifndef",
      "x: \\  ifdef X \\  db 1 \\  endif \\  ifndef y \\  db 2 \\  endif \\  ifdef y \\  db 3 \\  endif",
      "01 02",
    ],
  ])("takes %s", (_, source, expected) => expect(bytes(source)).toBe(expected));

  it("finds an include beside the file that names it, and else in the library", () => {
    const files = withFiles({ "lib/a.inc": " include ..\\b.inc\n#include 'STD.INC'", "b.inc": " db 1" });
    const library = { "std.inc": " db 2", "b.inc": " db 9" };
    expect(bytes(' include "lib/a.inc" \\  include b.inc', { ...files, library })).toBe("01 02 01");
  });
});

it("lists addresses, bytes, lines and symbols", () => {
  const source =
    "N equ -5 \\ two macro \\  dw 2 \\  endm \\  org 0F000h \\ go: two ; twice \\  db 'hello' \\ pad: ds 9";
  expect(listing(build(source), () => true).split("\n")).toEqual([
    "                        ; text",
    "    = FFFB            1 N equ -5",
    "                      2 two macro",
    "                      3  dw 2",
    "                      4  endm",
    "                      5  org 0F000h",
    "F000                  6 go: two ; twice",
    "F000  02 00           +  dw 2",
    "F002  68 65 6C 6C     7  db 'hello'",
    "F006  6F",
    "F007                  8 pad: ds 9",
    "",
    "Symbols",
    "",
    "N                       equ     -5",
    "go                      equ     0F000h",
    "pad                     equ     0F007h",
    "",
  ]);
});

it("writes symbols that assemble to the same values", () => {
  const first = build("w macro \\ .in: nop \\  endm \\ sub: w \\ .next: nop \\ end equ -1 \\ big equ 1<<20");
  expect(build(symbolSource(first, () => true)).symbols).toEqual(first.symbols);
});
