import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { textOf } from "../../../basic/tokenizer.js";
import { MODEL_100 } from "../../../emulator/machine/models/model-100.js";
import { parseClock } from "../../../emulator/script/clock.js";
import { DIRECTIVES } from "../../../emulator/script/directives.js";
import { formatText, matchesRow, parseBytes, parseRows } from "../../../emulator/script/notation.js";
import { parseScript, ScriptError } from "../../../emulator/script/parse.js";
import { Capture } from "../../../emulator/script/ports.js";

const SEEDED = { seed: 1, numRuns: 300 };
const actions = (text) => parseScript("s", text, MODEL_100)[0].steps.map(({ action }) => action);

describe("a script", () => {
  it("is one test without the test directive, and may have a BOM, CR LF and comments", () => {
    const [test, other] = parseScript("s", "\ufeff# note\r\nwait 500ms\r\n\r\nwait 2s\r\n", MODEL_100);
    expect(other).toBeUndefined();
    expect(test.steps.map(({ line, action }) => [line, action.seconds])).toEqual([
      [2, 0.5],
      [4, 2],
    ]);
  });

  it("keeps the spaces round TEXT, and a file's lines byte for byte", () => {
    const [expected, file] = actions("expect  a \nfile A.DO\n|b {0A} \n|");
    expect(expected.pattern).toEqual([" a "]);
    expect(textOf(file.bytes)).toBe("b \n \r\n\r\n");
  });

  it.each([
    ["basic\nscren", 2, 'unknown directive "scren"'],
    ["screen\n\n|Ok", 3, "a block must follow"],
    ["wait 5", 1, "not a time"],
    ["timeout 86401s", 1, "the limit"],
    ["keys {FOO}", 1, "no key {FOO}"],
    ["line A\n|B", 1, "takes no block"],
    ["basic now", 1, "nothing more"],
    ["basic\nsetup", 2, "setup must come before"],
    ["test a\nsetup", 2, "setup must come before"],
    ["include", 1, "path is missing"],
    ["test", 1, "name is missing"],
    ["pixels 238 0 3 1\n|...", 1, "within the LCD"],
    ["pixels 0 0 3 1\n|..", 1, "1 rows of 3"],
    [`screen${"\n|x".repeat(9)}`, 1, "8 rows"],
    ["reverse\n|x", 1, "# for reversed"],
    ["file TOOLONG.DO", 1, "six characters"],
    ["contents A.CO", 1, "compare"],
    ["clock 1983-02-29", 1, "no such date"],
  ])("%j is a mistake in line %i", (text, line, cause) => {
    expect(() => parseScript("s", text, MODEL_100)).toThrow(`s, line ${line}: `);
    expect(() => parseScript("s", text, MODEL_100)).toThrow(cause);
  });

  it("is read, or refused by line, whatever it holds", () => {
    const word = fc.constantFrom(
      "test",
      "setup",
      "include",
      "|",
      "#",
      ...DIRECTIVES.keys(),
      " ",
      " as ",
      "{",
      "{0D}",
      "{*}",
      "1",
      "s",
      "A.DO",
      "\n",
      "\n",
    );
    fc.assert(
      fc.property(fc.array(fc.oneof(word, word, fc.string({ unit: "binary", maxLength: 2 }))), (words) => {
        try {
          expect(parseScript("s", words.join(""), MODEL_100).length).toBeGreaterThan(0);
        } catch (error) {
          expect(error).toBeInstanceOf(ScriptError);
        }
      }),
      SEEDED,
    );
  });
});

describe("the notation", () => {
  it("reads back all bytes that it writes", () => {
    const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from("{*}1B")));
    fc.assert(
      fc.property(
        fc.array(byte),
        (bytes) => void expect(parseBytes(formatText(textOf(Uint8Array.from(bytes))))).toEqual(bytes),
      ),
      SEEDED,
    );
  });

  it("matches wildcards as a regular expression would", () => {
    const pieces = fc.array(fc.constantFrom("a", "b", "{*}"), { maxLength: 6 });
    const row = fc.string({ unit: fc.constantFrom("a", "b"), maxLength: 6 });
    fc.assert(
      fc.property(pieces, row, (pattern, text) => {
        const wanted = new RegExp(`^${pattern.join("").replaceAll("{*}", ".*")}$`).test(text);
        expect(matchesRow(parseRows([pattern.join("")])[0] ?? [""], `${text}  `)).toBe(wanted);
      }),
      SEEDED,
    );
  });

  it("ends a port's rows at CR LF and at CR, but not at LF", () => {
    const capture = new Capture();
    for (const byte of Buffer.from("a\r\nb \rc\nd\r\r\n")) capture.add(byte);
    expect(capture.rows).toEqual(["a", "b \r", "c\nd\r", "", ""]);
  });
});

it("gives a date the weekday of the calendar", () => {
  const dates = fc.date({ min: new Date("1900-01-01"), max: new Date("2199-12-31"), noInvalidDate: true });
  fc.assert(
    fc.property(dates, (date) => {
      expect(parseClock(date.toISOString().slice(0, 19))).toMatchObject({
        weekday: date.getUTCDay(),
        second: date.getUTCSeconds(),
      });
    }),
    SEEDED,
  );
});

it("refuses a line that is longer than any machine could take", () => {
  expect(() => parseScript("s", `basic\nline ${"x".repeat(3 * 2 ** 20)}`, MODEL_100)).toThrow(
    "line 2: a line may type at most",
  );
});
