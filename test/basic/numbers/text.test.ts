import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { peek } from "../../support/routine.js";
import { errorName } from "../model/errors.js";
import { readNumber } from "../model/values.js";
import { anyValue, basicText, spell } from "./decimal.js";
import { currentValue, forAll, isInteger, machine, run } from "./rom.js";

const TEXT = 0x9000;

function read(text) {
  const { error, hl } = run("read_number", undefined, { hl: TEXT, memory: { [TEXT]: Buffer.from(`${text}\0`) } });
  return error ?? { value: spell(currentValue()), rest: text.slice(hl - TEXT) };
}

function write(value) {
  const { hl, b } = run("number_text", value);
  return String.fromCharCode(...peek(machine, hl, b + 1));
}

function modelRead(text) {
  try {
    const { value, length } = readNumber(text);
    return { value: spell(value), rest: text.slice(length) };
  } catch (error) {
    return errorName(error.code);
  }
}

describe("reading a number", () => {
  it("follows the grammar on any run of likely characters", () => {
    const texts = fc.string({ unit: fc.constantFrom(..."0001234599999..+- EeDLq%!#,"), maxLength: 12 });
    forAll(3000, texts, (text) => expect(read(text)).toEqual(modelRead(text)));
  });

  it("rounds on the fifteenth digit and checks the range", () => {
    const texts = fc.stringMatching(/^-?[059]{0,18}\.?0{0,3}[0-9]{0,18}(E[+-]?[0-7]?[0-9]|!|)$/);
    forAll(2000, texts, (text) => expect(read(text)).toEqual(modelRead(text)));
  });

  it.each([
    [`.${"0".repeat(240)}15E242`, ".15E2"],
    [`15${"0".repeat(240)}E-240`, ".15E2"],
    ["0E99999999", "0"],
    ["1E-65", "0"],
    ["1E0000000002", ".1E3"],
  ])("copes with long runs (%#)", (text, value) => expect(read(text)).toEqual({ value, rest: "" }));

  it.each(["1E65536", "1E-65536", "9E-66", "9.99999999999995E62"])("refuses %s", (text) =>
    expect(read(text)).toBe("OV"),
  );

  it.each([
    ["32767", true],
    ["-5", true],
    ["5.5%", true],
    ["32768", false],
    ["5.", false],
    ["5E0", false],
    ["5#", false],
  ])("reads %s as an integer: %s", (text, wanted) => {
    read(text);
    expect(isInteger()).toBe(wanted);
  });
});

describe("writing a number", () => {
  it("gives every digit in the form for its size, and reads back the same", () => {
    forAll(2000, anyValue, (x) => {
      expect(write(x)).toBe(`${basicText(x)}\0`);
      expect(read(basicText(x))).toEqual({ value: spell(x), rest: "" });
    });
  });

  it.each([0, 7, -10, 32767, -32768])("writes the integer %i", (n) => {
    expect(write(n)).toBe(`${n < 0 ? "" : " "}${n}\0`);
  });
});
