import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { peek, symbol } from "../../support/routine.js";
import {
  add,
  anyValue,
  compare,
  decimal,
  divide,
  multiply,
  outcome,
  round,
  spell,
  subtract,
  toBytes,
  unitsAt,
  values,
} from "./decimal.js";
import { apply, forAll, isInteger, machine, operate, run, signed } from "./rom.js";

const nearlyEqual = fc.tuple(values(2, 2), values(-13, 1)).map(([x, step]) => [x, round(add(x, step))]);
const pairs = fc.oneof(
  fc.tuple(anyValue, anyValue),
  fc.tuple(values(0, 4), values(0, 4)),
  fc.tuple(values(1, 1), values(-16, -11)),
  fc.tuple(values(62, 63), values(60, 63)),
  fc.tuple(values(-63, -62), values(-63, -61)),
  fc.tuple(fc.oneof(values(-63, -62), values(62, 63)), values(-1, 2)),
  fc.tuple(anyValue, fc.integer({ min: -99, max: 99 }).map(decimal)),
  nearlyEqual,
);
const integers = fc.oneof(
  fc.integer({ min: -32768, max: 32767 }),
  fc.integer({ min: -300, max: 300 }),
  fc.constantFrom(-32768, -32767, -256, -1, 0, 1, 128, 255, 256, 32767),
);

describe("floating arithmetic", () => {
  it.each([
    ["float_add", add],
    ["float_subtract", subtract],
    ["float_multiply", multiply],
  ])("%s rounds the exact result", (routine, model) => {
    forAll(3000, pairs, ([a, b]) => expect(operate(routine, a, b)).toBe(outcome(model(a, b))));
  });

  it.each([
    ["float_add", add],
    ["float_multiply", multiply],
    ["float_divide", divide],
  ])("%s takes no long number for a short one, wherever its last digit stands", (routine, model) => {
    for (let zeros = 0; zeros < 12; zeros++) {
      for (let exponent = -5; exponent <= 5; exponent++) {
        const [long, short] = [decimal(`2.5${"0".repeat(zeros)}7`), decimal(`3E${exponent}`)];
        expect(operate(routine, long, short)).toBe(outcome(model(long, short)));
        expect(operate(routine, short, long)).toBe(outcome(model(short, long)));
      }
    }
  });

  it("float_divide rounds the exact result", () => {
    forAll(3000, pairs, ([a, b]) => {
      expect(operate("float_divide", a, b)).toBe(b.units === 0n ? "/0" : outcome(divide(a, b)));
    });
  });

  it("finds an exact quotient", () => {
    forAll(500, fc.tuple(values(-5, 5), values(-5, 5)), ([x, y]) => {
      const [a, b] = [round(x, 7), round(y, 7)];
      if (b.units !== 0n) expect(operate("float_divide", multiply(a, b), b)).toBe(spell(a));
    });
  });

  it.each([
    ["2", "5E-14", "2"],
    ["2", "5.0000000000001E-14", "1.9999999999999"],
    ["1", "5E-15", "1"],
    ["1", "5.0000000000001E-15", ".99999999999999"],
  ])("lets every digit decide a tie: %s - %s is %s", (a, b, wanted) => {
    expect(operate("float_subtract", decimal(a), decimal(b))).toBe(spell(decimal(wanted)));
  });

  it("compares, keeping C and the value", () => {
    forAll(2000, pairs, ([a, b]) => {
      const { a: order, zero, sign, c } = run("float_compare", b, { de: 0x90fc, c: 77, memory: { 37116: toBytes(a) } });
      const wanted = compare(a, b);
      expect([order, zero, sign, c]).toEqual([wanted & 0xff, wanted === 0, wanted < 0, 77]);
      expect(peek(machine, "VALUE", 8)).toEqual(toBytes(b));
    });
  });

  it("stays within its own RAM on bytes that are no value, as a POKE may leave", () => {
    const junk = fc.array(fc.oneof(fc.nat(255), fc.constantFrom(0, 0x41, 0xc1)), { minLength: 8, maxLength: 8 });
    const routines = fc.constantFrom("float_add", "float_multiply", "float_divide", "number_text", "fn_int", "fn_sqr");
    const neighbours = () => {
      const page = peek(machine, 0xfc00, 256);
      const own = [
        [symbol("VALUE"), symbol("RANDOM_STATE") - symbol("VALUE")],
        [symbol("add_entry"), 2],
        [symbol("quotient_pair"), 1],
      ];
      return page.filter(
        (_, low) => !own.some(([start, size]) => 0xfc00 + low >= start && 0xfc00 + low < start + size),
      );
    };
    forAll(1500, fc.tuple(routines, junk, junk), ([routine, operand, VALUE]) => {
      const before = neighbours();
      run(routine, decimal(1), { memory: { operand, VALUE }, limit: 1_000_000 });
      expect(neighbours()).toEqual(before);
    });
  });
});

describe("conversion", () => {
  it("makes every integer floating", () => {
    for (let n = 0; n < 65536; n += n < 1100 ? 1 : 37) {
      expect(apply("unsigned_to_value", undefined, { hl: n })).toBe(spell(decimal(n)));
      expect(apply("int_to_value", undefined, { hl: -n })).toBe(spell(decimal(signed(-n))));
    }
  });

  it("makes 32 bits floating", () => {
    forAll(300, fc.integer(), (n) => {
      expect(apply("long_to_value", undefined, { de: n >> 16, hl: n })).toBe(spell(decimal(n)));
    });
  });

  it.each([
    ["to_int", 32767n],
    ["to_address", 65535n],
  ])("%s takes -32768 to %s, and cuts toward the zero of the signed word", (routine, greatest) => {
    const edges = ["32767.9", "32768", "-32768.9", "-32769", "65535.9", "65536", "65540", "-65535", "100000", "-.5"];
    forAll(1500, fc.oneof(values(-1, 7), anyValue, fc.constantFrom(...edges.map(decimal))), (x) => {
      const whole = unitsAt(x, 0);
      const { error, hl } = run(routine, x);
      const upward = whole > 32767n && spell(decimal(`${whole}`)) !== spell(x) ? 1 : 0;
      expect(error ?? hl).toBe(whole < -32768n || whole > greatest ? "OV" : (Number(whole) + upward) & 0xffff);
    });
  });

  it("rounds a single to six digits", () => {
    forAll(1000, fc.oneof(anyValue, values(63, 63)), (x) => expect(apply("fn_csng", x)).toBe(outcome(x, 6)));
  });

  it("gives FIX, INT, ABS and SGN of any value", () => {
    forAll(1000, anyValue, (x) => {
      const whole = unitsAt(x, 0);
      const sign = compare(x, decimal(0));
      expect(apply("fn_fix", x)).toBe(spell(decimal(whole)));
      expect(apply("fn_int", x)).toBe(spell(decimal(compare(x, decimal(whole)) < 0 ? whole - 1n : whole)));
      expect(apply("fn_abs", x)).toBe(spell(multiply(x, decimal(sign))));
      expect(apply("fn_sgn", x)).toBe(spell(decimal(sign)));
    });
  });

  it.each("sgn int abs sqr rnd log exp cos sin tan atn cint csng cdbl fix".split(" "))(
    "refuses a string in %s",
    (name) => {
      expect(apply(`fn_${name}`, "string")).toBe("TM");
    },
  );
});

describe("integer arithmetic", () => {
  it("multiplies, divides and takes remainders exactly", () => {
    forAll(2000, fc.tuple(integers, integers), ([de, hl]) => {
      const [a, b] = [BigInt(de), BigInt(hl)];
      expect(apply("int_multiply", undefined, { de, hl })).toBe(spell(decimal(a * b)));
      if (Math.abs(de * hl) < 32768) expect(isInteger()).toBe(true);
      expect(apply("int_divide", undefined, { de, hl })).toBe(b ? spell(decimal(a / b)) : "/0");
      expect(apply("int_modulo", undefined, { de, hl })).toBe(b ? spell(decimal(a % b)) : "/0");
    });
  });

  it("negates, and takes magnitudes and signs", () => {
    forAll(300, integers, (n) => {
      expect(apply("negate_value", n)).toBe(spell(decimal(-n)));
      expect(apply("fn_abs", n)).toBe(spell(decimal(Math.abs(n))));
      expect(apply("fn_sgn", n)).toBe(spell(decimal(Math.sign(n))));
      expect(run("to_address", n).hl).toBe(n & 0xffff);
    });
  });
});
