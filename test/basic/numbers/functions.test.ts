import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  abs,
  anyValue,
  decimal,
  digitsOf,
  divide,
  exponentOf,
  multiply,
  outcome,
  round,
  spell,
  subtract,
  tenTo,
  values,
} from "./decimal.js";
import { EXACT } from "./exact-functions.js";
import { apply, forAll, operate, run } from "./rom.js";

const toNumber = (x) => Number(spell(x));
const magnitude = (x) => ({ ...x, units: abs(x.units) });
const notZero = (arbitrary) => arbitrary.filter((x) => x.units !== 0n);
const positive = (arbitrary) => notZero(arbitrary).map(magnitude);
const relativeError = (got, wanted) => Math.abs(toNumber(divide(subtract(decimal(got), wanted), wanted)));
const spelt = (text) => (/^[-.\d]/.test(text) ? spell(decimal(text)) : text);

describe("the functions", () => {
  const angles = notZero(fc.oneof(values(0, 1), values(-5, 4), values(-63, 0)));

  it.each([
    ["log", 5e-13, positive(fc.oneof(anyValue, values(0, 1))).filter((x) => toNumber(x) !== 1)],
    ["exp", 5e-13, values(-5, 3).filter((x) => Math.abs(toNumber(x)) < 145)],
    ["sin", 5e-13, angles],
    ["cos", 5e-13, angles],
    ["tan", 5e-13, angles],
    ["atn", 5e-13, notZero(fc.oneof(anyValue, values(0, 1)))],
  ])("%s is within %s of the true value", (name, tolerance, argumentsFor) => {
    forAll(400, argumentsFor, (x) => {
      expect(relativeError(apply(`fn_${name}`, x), EXACT[name](x))).toBeLessThan(tolerance);
    });
  });

  it("keeps 12 places of the sine of an angle below a million", () => {
    forAll(200, values(5, 6), (x) => {
      expect(Math.abs(toNumber(subtract(decimal(apply("fn_sin", x)), EXACT.sin(x))))).toBeLessThan(2e-13);
    });
  });

  it("rounds a square root correctly", () => {
    forAll(400, positive(anyValue), (x) => expect(apply("fn_sqr", x)).toBe(outcome(EXACT.sqr(x))));
  });

  it("gives the exact root of a perfect square", () => {
    forAll(600, values(-30, 31), (x) => {
      const root = magnitude(round(x, 7));
      expect(apply("fn_sqr", multiply(root, root))).toBe(spell(root));
    });
  });

  it.each([
    ["sin", "0", "0"],
    ["tan", "0", "0"],
    ["atn", "0", "0"],
    ["log", "1", "0"],
    ["cos", "0", "1"],
    ["exp", "0", "1"],
    ["sin", "1E-20", "1E-20"],
    ["tan", "1E-20", "1E-20"],
    ["atn", "-1E-20", "-1E-20"],
    ["sin", "1.5707963267949", "1"],
    ["cos", "3.1415926535898", "-1"],
    ["atn", "1", ".78539816339745"],
    ["sin", "9E13", "0"],
    ["cos", "-9E13", "0"],
    ["tan", "9E13", "OV"],
    ["sqr", "-1E-64", "FC"],
    ["log", "0", "FC"],
    ["log", "-2", "FC"],
    ["exp", "145.07", "OV"],
    ["exp", "1E62", "OV"],
    ["exp", "-147.4", "0"],
    ["exp", "-199", "0"],
    ["exp", "-1E62", "0"],
  ])("%s(%s) is %s", (name, x, wanted) => expect(apply(`fn_${name}`, decimal(x))).toBe(spelt(wanted)));

  it.each([
    [100, 10, 2],
    [1000, 10, 3],
    [8, 2, 3],
  ])("makes LOG(%i)/LOG(%i) exactly %i", (x, base, wanted) => {
    const [a, b] = [x, base].map((n) => decimal(apply("fn_log", n)));
    expect(operate("float_divide", a, b)).toBe(spell(decimal(wanted)));
  });

  it.each([2, 10])("makes INT(LOG(b^n)/LOG(b)) n, for b = %i", (base) => {
    const powers = Array.from({ length: 16 }, (_, n) => n + 1);
    const log = (n) => decimal(apply("fn_log", decimal(`${BigInt(base) ** BigInt(n)}`)));
    const whole = (n) => Math.floor(toNumber(decimal(operate("float_divide", log(n), log(1)))));
    expect(powers.map(whole)).toEqual(powers);
  });
});

describe("powers", () => {
  it("are exact when they fit, and otherwise lose a rounding for each factor at most", () => {
    const bases = fc.oneof(values(0, 2), fc.integer({ min: -12, max: 12 }).map(decimal));
    forAll(600, fc.tuple(notZero(bases), fc.nat(30)), ([x, n]) => {
      const exact = { units: x.units ** BigInt(n), scale: x.scale * n };
      const got = operate("float_power", x, decimal(n));
      if (digitsOf(exact).length > 14) expect(relativeError(got, exact)).toBeLessThan(n * 5e-14);
      else expect(got).toBe(spell(exact));
      expect(operate("float_power", x, decimal(-n))).toBe(outcome(divide(decimal(1), decimal(got))));
    });
  });

  it("are EXP(y*LOG(x)) for a fraction", () => {
    const fractions = values(-1, 1).filter((y) => digitsOf(y).length > Math.max(exponentOf(y), 0));
    forAll(200, fc.tuple(positive(values(-2, 3)), fractions), ([x, y]) => {
      expect(relativeError(operate("float_power", x, y), EXACT.exp(multiply(y, EXACT.log(x))))).toBeLessThan(1e-11);
    });
  });

  it.each([
    ["0", "0", "1"],
    ["0", ".5", "0"],
    ["0", "-.5", "/0"],
    ["0", "-1", "/0"],
    ["-8", ".5", "FC"],
    ["-8", "1.5", "FC"],
    ["100", ".5", "10"],
    ["-1", "32767", "-1"],
    ["-1", "-32768", "1"],
    ["-1", "32768", "FC"],
    ["1", "1E40", "1"],
    ["10", "62", "1E62"],
    ["10", "63", "OV"],
    ["10", "-63", "OV"],
    [".1", "65", "0"],
    [".1", "-65", "OV"],
    [".5", "40000", "0"],
  ])("%s^%s is %s", (x, y, wanted) => expect(operate("float_power", decimal(x), decimal(y))).toBe(spelt(wanted)));
});

describe("RND", () => {
  const step = (state) => (state * 21132486540519n + 14389820420821n) % tenTo(14);
  const asResult = (units) => spell({ units, scale: -14 });

  it("follows its formula from the seed, and repeats for 0", () => {
    run("random_reset");
    for (let state = 40649651372358n, turn = 0; turn < 1000; turn++) {
      expect(apply("fn_rnd", 0)).toBe(asResult(state));
      state = step(state);
      expect(apply("fn_rnd", turn % 2 ? 1 : decimal(".5"))).toBe(asResult(state));
    }
  });

  it("starts again from the digits of a negative argument", () => {
    expect(apply("fn_rnd", -25)).toBe(spelt(".89389820420821"));
    forAll(300, positive(anyValue), (x) => {
      expect(apply("fn_rnd", { ...x, units: -x.units })).toBe(asResult(step(BigInt(digitsOf(x).padEnd(14, "0")))));
    });
  });
});
