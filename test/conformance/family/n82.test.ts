import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { floatText } from "../../../basic/n82/floats.js";
import { decodeN82, isN82, listN82 } from "../../../basic/n82/program.js";
import { encodeProgram } from "../../../basic/program.js";
import { casesIn } from "./cases.js";

const RECORDED = casesIn("nec-tokens.jsonl");
const LINK = "0180";
const programOf = (...hexLines) => Buffer.from(hexLines.join("").replaceAll(" ", ""), "hex");
const listing = (bytes) => decodeN82(bytes).lines.map(listN82);

describe("the PC-8201A's programs", () => {
  it("list as they were typed", () => {
    const program = programOf(...RECORDED.map(({ hex }) => LINK + hex), "0000");
    expect(listing(program)).toEqual(RECORDED.map(({ text }) => text));
    expect(decodeN82(program).end).toBe(program.length - 2);
    expect(decodeN82(program).lines.filter((line) => !isN82(line))).toEqual([]);
  });

  it("keep codes in strings, remarks and DATA as text, and take up numbers again after them", () => {
    const lines = ["0100 91 22 1c 8f 22 1c 0001 00", "0200 84 1f 81 3a 91 1c 0001 00", "0300 8f 22 3a 1f 00"];
    expect(listing(programOf(...lines.map((line) => LINK + line)))).toEqual([
      '1 PRINT"\x1c\x8f"256',
      "2 DATA\x1f\x81:PRINT256",
      '3 REM":\x1f',
    ]);
  });

  it("get back the line numbers that a run has turned into addresses", () => {
    const atA001 = programOf("0aa0 0a00 89 0d 09a0 00", "13a0 0001 89 0d 00a0 00");
    const moved = encodeProgram(decodeN82(atA001).lines, 0x8001);
    expect(listing(moved)).toEqual(["10 GOTO256", "256 GOTO10"]);
  });

  it("end at the last whole line, wherever they are cut", () => {
    const whole = programOf(LINK + RECORDED[1].hex, LINK + RECORDED[0].hex);
    const first = 2 + RECORDED[1].hex.length / 2;
    for (let cut = 0; cut < whole.length; cut++)
      expect(decodeN82(whole.subarray(0, cut)).end).toBe(cut < first ? 0 : first);
  });

  it("are told from a Model 100's by its numbers", () => {
    expect(isN82({ number: 10, tokens: programOf("41 f1 31") })).toBe(false);
    expect(isN82({ number: 10, tokens: programOf("41 31 f1 12") })).toBe(true);
  });
});

describe("its floating-point constants", () => {
  /** The long way: `digits` x 10^`power` to the nearest bit, and then `error` bits off. */
  function stored(digits: bigint, power: number, size: number, error = 0n) {
    const bits = BigInt(8 * (size - 1));
    let [top, bottom, exponent] = [digits * 10n ** BigInt(Math.max(power, 0)), 10n ** BigInt(Math.max(-power, 0)), 128];
    for (; top >= bottom; exponent++) bottom *= 2n;
    for (; 2n * top < bottom; exponent--) top *= 2n;
    const fraction = (((top << (bits + 1n)) / bottom + 1n) >> 1n) + error;
    fc.pre(fraction >> (bits - 1n) === 1n);
    const bytes = Array.from({ length: size - 1 }, (_, byte) => Number((fraction >> BigInt(8 * byte)) & 0xffn));
    bytes[size - 2] &= 0x7f;
    return Uint8Array.of(...bytes, exponent);
  }

  it.each([
    [1n, -1, 4, ".1"],
    [1n, -3, 4, ".001"],
    [9999999n, 0, 4, "9999999!"],
    [1n, 7, 4, "1E+07"],
    [3141593n, -6, 4, "3.141593"],
    [125n, -12, 4, "1.25E-10"],
    [1n, 10, 8, "10000000000#"],
    [1n, 20, 8, "1D+20"],
    [3141592653589793n, -15, 8, "3.141592653589793#"],
  ])("write %i x 10^%i in %i bytes as %s", (digits, power, size, text) => {
    expect(floatText(stored(digits, power, size))).toBe(text);
  });

  it.each([
    [4, 999_999n],
    [8, 999_999_999_999_999n],
  ])("of %i bytes give back the decimal that was typed, though it was read a bit off", (size, max) => {
    const parts = [fc.bigInt({ min: 1n, max }), fc.integer({ min: -30, max: 20 }), fc.bigInt({ min: -1n, max: 1n })];
    const property = (digits, power, error) => {
      // A whole number is read exactly.
      const text = floatText(stored(digits, power, size, power < 0 ? error : 0n));
      expect(Number(text.replace("D", "E").replace(/[!#]/, ""))).toBe(Number(`${digits}E${power}`));
    };
    fc.assert(fc.property(...parts, property), { seed: 1, numRuns: 500 });
  });
});
