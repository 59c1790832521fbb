import fc from "fast-check";
import { expect, it } from "vitest";
import { build, bytes, errors, withFiles } from "./support.js";

it.each([
  [" mvx a,1", "1:2: mvx is not an instruction, a directive or a macro"],
  ["MVX A,1", "1:1: MVX is not an instruction, a directive or a macro"],
  ["LOOP MVX A,1", "1:6: MVX is not an instruction, a directive or a macro"],
  ["  rett", "1:3: rett is not an instruction, a directive or a macro"],
  [
    " ld a,1",
    "1:2: ld is not an instruction, a directive or a macro: it is the Z80's, and the 8085 has Intel's mnemonics",
  ],
  [" fallthrough", "1:2: fallthrough is not an instruction, a directive or a macro"],
  [" 'text'", "1:2: unexpected 'text'"],
  [" mov a", "1:2: mov takes 2 operands"],
  [" ret 1", "1:6: ret takes no operands"],
  [" inr a, b", "1:9: inr takes 1 operand"],
  [" db", "1:2: db takes at least 1 operand"],
  [" ds 1,2,3", "1:9: ds takes 1 or 2 operands"],
  [" mov m,m", "1:8: mov takes one of b, c, d, e, h, l, a here, not m"],
  [" ldax h", "1:7: ldax takes one of b, d here, not h"],
  [" rst 8", "1:6: rst takes one of 0, 1, 2, 3, 4, 5, 6, 7 here, not 8"],
  [" db 1, 'abc", "1:8: a quote is not closed"],
  [" db 1,,2", "1:7: a value is missing"],
  [" dw 1+", "1:7: a value is missing"],
  [" dw 2*(1+2", "1:7: a bracket is not closed"],
  [" dw 1 2", "1:7: unexpected 2"],
  [" dw 12G", "1:5: 12G is not a number, a character or a name"],
  [" dw 'abc'", "1:5: a string that is a value has one or two characters"],
  [" db 'é'", "1:5: the machine has no character é"],
  [" dw 1+4/0", "1:8: division by zero"],
  [" dw 1<<40", "1:6: the value needs more than 32 bits"],
  [` dw ${"(".repeat(500)}`, "1:106: the expression is nested too deeply"],
  [" mvi a, 65536", "1:9: 65536 does not fit in a byte"],
  [" ds 1,-257", "1:7: -257 does not fit in a byte"],
  [" jmp 65536", "1:6: 65536 does not fit in a word"],
  [" nop \\  end 1<<16", "2:6: 65536 does not fit in a word"],
  [" jmp 1+nowhere", "1:8: nowhere is not defined"],
  [" mvi a,FFH", "1:8: FFH is not defined; as a number it is written 0FFH"],
  [" org later \\ later equ 1", "1:6: later must be defined before this line"],
  ["x equ y \\  ds 1+x \\ y equ 1", "2:7: y must be defined before this line"],
  ["x: \\  X: nop", "2:2: X is already defined at text:1"],
  ["x equ 1 \\ x set 2", "2:1: x is already defined at text:1"],
  ["x equ y \\ y equ x \\  dw x,y", "1:1: x is defined by itself"],
  ["1st: nop", "1:1: 1st is not a name: one starts with a letter"],
  ["low: nop", "1:1: low is an operator, and cannot be a name"],
  [" equ 1", "1:2: equ needs a name before it"],
  [" org -1", "1:6: -1 is outside memory"],
  [" dc ''", "1:5: dc needs some text"],
  [" org 0FFFEh \\  nop \\  jmp 0", "3:2: this runs past FFFFh"],
  [" org 5 \\  dw 0 \\  org 6 \\  nop", "1:2: this section runs into the one at 0006h (text:3)"],
  [" assert x<2 \\ x equ 2", "1:9: x<2 does not hold"],
  [' assert 0, "too big"', "1:9: too big"],
  [" else", "1:2: else without if"],
  [" endif", "1:2: endif without if"],
  [" if 1 \\  else \\  else \\  endif", "3:2: this if has had its else"],
  [" nop \\  if 1 \\  nop", "2:2: this if has no endif"],
  [" if \\  endif", "1:2: if takes 1 operand"],
  [" endm", "1:2: endm outside a macro"],
  [" local x", "1:2: local outside a macro"],
  ["m macro \\  nop", "1:3: this has no endm"],
  [" macro \\  endm", "1:2: macro needs a name before it"],
  ["w macro \\  endm \\ w macro \\  endm", "3:1: macro w is already defined"],
  ["w macro 1 \\  endm", "1:9: 1 is not a name: one starts with a letter"],
  ["w macro x \\  endm \\  w", "3:2: w takes 1 operand"],
  [" rept -1 \\  endm", "1:7: -1 is not a count"],
  ["w macro n \\  mvi a,n \\  endm \\    w 70000", "4:4: 70000 does not fit in a byte (in macro w, text:2)"],
  ["w macro \\  w \\  w \\  endm \\  w", "5:2: macro w uses itself without end (in macro w, text:2)"],
  [' include "none.inc"', "1:10: there is no file none.inc"],
  [" include text", "1:10: text includes itself"],
  [` db ${"1,".repeat(2000)}1`, "1:1: a line may have at most 4000 characters"],
])("reports mistake %#", (source, expected) => expect(errors(source)).toEqual([expected]));

it("refuses a name that the command line has defined", () => {
  expect(errors("debug equ 0", { constants: { DEBUG: 1 } })).toEqual([
    "1:1: debug is already defined outside the source",
  ]);
});

it("cuts a word to its low byte with a warning, except in the ROM", () => {
  const source = " org 1234h \\ here: mvi l,here \\  db 255,-256,0FFFFh,-257 \\  rept 2 \\  cpi 256 \\  endm";
  expect(bytes(source)).toBe("2E 34 FF 00 FF FF FE 00 FE 00");
  expect(build(source).warnings).toEqual([
    "text:2:13: warning: 4660 is cut to its low byte, 52: write LOW before it if that is meant",
    expect.stringMatching(/^text:3:21: warning: -257 is cut to its low byte, 255/),
    expect.stringMatching(/^text:4:2: warning: 256 is cut/),
  ]);
  expect(errors("go: mvi l,256 \\ ret", { floating: true })).toEqual(["1:11: 256 does not fit in a byte"]);
});

it("reports every error once, in the order of the source, and none that follows from another", () => {
  const source = " jmp gone \\ a1: bad \\  include b \\ x equ (1 \\ y equ lost \\  dw a1,x,y,y,far,off";
  expect(errors(source, withFiles({ b: "\n\tmvi\ta,99999" }))).toEqual([
    "1:6: gone is not defined",
    "2:5: bad is not an instruction, a directive or a macro",
    "b:2:8: 99999 does not fit in a byte",
    "4:7: a bracket is not closed",
    "5:7: lost is not defined",
    "6:14: far is not defined",
    "6:18: off is not defined",
  ]);
});

it("reports includes that go round, or down without end", () => {
  expect(errors(" include a", withFiles({ a: " include b", b: " include ./a" }))).toEqual([
    "b:1:10: a includes itself",
  ]);
  const [error, another] = errors(" include a/x", { read: () => " include a/x" });
  expect([error, another]).toEqual([expect.stringContaining("includes are nested too deeply"), undefined]);
});

it.each([
  ["a rept without end", " rept 1<<30 \\ ; \\  endm", "the source expands to over"],
  ["operands that double", "w macro x \\  w x+x \\  endm \\  w 1", "a line may have at most"],
  [
    "a vast body",
    `w macro x\n${`${"x ".repeat(1999)}\n`.repeat(900)} endm\n w ${"y".repeat(3000)}`,
    "the source expands to over",
  ],
  ["errors without end", " rept 1<<30 \\  bad \\  endm", "gave up after 1000 errors"],
  ["more space than there is", " rept 20000 \\  ds 65536,1 \\  endm", "this runs past FFFFh"],
])("gives up on %s", (_, source, message) => expect(errors(source).join()).toContain(message));

it("answers any source with code or with errors that have a place", () => {
  const words =
    `x y .z x: .z: w : , , ' " ( ) $ + - * / << not high 0 1 2 70000 0FFh a h m psw ; = equ set macro endm rept
    local if ifdef else endif include text end org db dw dc ds assert mov mvi lxi jmp ret rst var varspace part entry
    fallthrough noreturn title constructor __proto__ é \0`.split(/[ \n]+/);
  const line = fc.tuple(
    fc.constantFrom("", " "),
    fc.array(fc.constantFrom(...words), { maxLength: 5 }),
    fc.constantFrom(" ", " ", ""),
  );
  const source = fc.array(
    line.map(([indent, parts, gap]) => indent + parts.join(gap)),
    { maxLength: 12 },
  );
  fc.assert(
    fc.property(
      fc.oneof(
        source.map((lines) => lines.join("\n")),
        fc.string({ unit: "binary-ascii" }),
      ),
      fc.boolean(),
      (text, floating) => {
        for (const error of errors(text, { floating })) expect(error).toMatch(/^[1-9]\d*:[1-9]\d*: \S/);
      },
    ),
    { seed: 1, numRuns: 3000 },
  );
});
