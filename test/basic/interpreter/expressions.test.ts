/** Random trees of operators, written with no more brackets than precedence needs. */
import fc from "fast-check";
import { expect, it } from "vitest";
import { runProgram, screen } from "../../support/machine.js";

const OV = 6;
const DIVISION_BY_ZERO = 11;
const ATOM = 99;

class BasicError extends Error {
  constructor(readonly code) {
    super();
  }
}

function word(value) {
  if (value < -32768n || value > 32767n) throw new BasicError(OV);
  return value;
}

function divisor(value) {
  if (word(value) === 0n) throw new BasicError(DIVISION_BY_ZERO);
  return value;
}

const truth = (holds) => (holds ? -1n : 0n);
const BINARY = {
  "*": [10, (a, b) => a * b],
  "\\": [9, (a, b) => a / divisor(b), word],
  " MOD ": [8, (a, b) => a % divisor(b), word],
  "+": [7, (a, b) => a + b],
  "-": [7, (a, b) => a - b],
  "<": [6, (a, b) => truth(a < b)],
  "=>": [6, (a, b) => truth(a >= b)],
  "<>": [6, (a, b) => truth(a !== b)],
  "=": [6, (a, b) => truth(a === b)],
  " AND ": [5, (a, b) => a & word(b), word],
  " OR ": [4, (a, b) => a | word(b), word],
  " XOR ": [3, (a, b) => a ^ word(b), word],
  " EQV ": [2, (a, b) => ~(a ^ word(b)), word],
  " IMP ": [1, (a, b) => ~a | word(b), word],
};

const SETUP = "1 I%=-32768:J%=32767:K%=-3:D=12:S!=-700:DIM A%(2,1),B(2):A%(2,1)=181:B(2)=40000:ON ERROR GOTO 99";
const LEAVES = { "I%": -32768, "J%": 32767, "K%": -3, D: 12, "S!": -700, "A%(2,1)": 181, "B(2)": 40000, Z: 0 };

const bracketed = (node, level) => (node.level < level ? `(${node.text})` : node.text);
const leaf = (text, value) => ({ text, level: ATOM, value: () => BigInt(value) });

function binary([sign, left, right]) {
  const [level, operate, convertLeft = (value) => value] = BINARY[sign];
  return {
    text: bracketed(left, level) + sign + bracketed(right, level + 1),
    level,
    value() {
      const result = operate(convertLeft(left.value()), right.value());
      fc.pre(result < 10n ** 14n && result > -(10n ** 14n));
      return result;
    },
  };
}

const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(
      fc.constantFrom(...Object.entries(LEAVES)).map(([name, value]) => leaf(name, value)),
      fc.oneof(fc.nat(9), fc.nat(300), fc.constantFrom(32767, 32768, 65535)).map((value) => leaf(`${value}`, value)),
    ),
    tie("tree").map((node) => ({ text: `-${bracketed(node, ATOM)}`, level: ATOM, value: () => -node.value() })),
    tie("tree").map((node) => ({ text: `NOT ${bracketed(node, 6)}`, level: 0, value: () => ~word(node.value()) })),
    { weight: 6, arbitrary: fc.tuple(fc.constantFrom(...Object.keys(BINARY)), tie("tree"), tie("tree")).map(binary) },
  ),
}));

function printed(node) {
  try {
    const value = node.value();
    return value < 0n ? `${value}` : ` ${value}`;
  } catch (error) {
    if (error instanceof BasicError) return `error ${error.code}`;
    throw error;
  }
}

it("works out whole-number expressions exactly, in the order that precedence gives", () => {
  const property = fc.property(fc.array(tree, { minLength: 6, maxLength: 6 }), (nodes) => {
    const wanted = nodes.map(printed);
    const lines = nodes.map(({ text }, index) => `${10 + index} PRINT ${text}`);
    const machine = runProgram(SETUP, ...lines, "98 END", '99 PRINT "error";ERR:RESUME NEXT');
    expect(screen(machine)).toEqual([...wanted, "Ok"]);
  });
  fc.assert(property, { seed: 100, numRuns: 60 });
});
