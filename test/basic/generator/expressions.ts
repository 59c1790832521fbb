/** Random constants, variables, expressions and formats, as BASIC text. */
import type { Dice } from "./dice.js";

const DIGITS = "0001234567899";
const EDGES = [9, 99, 127, 255, 999, 3276, 6552, 9999, 16383, 32767, 65529, 65535, 99999, 999999];
const TEXT = "ABCEZab019  ,.:+-";
const NUMBER_NAMES = ["A", "B", "I", "AB", "ABC", "A1", "C%", "D%", "J%", "E!", "F#", "A%", "B!"];
const STRING_NAMES = ["A$", "B$", "C$", "AB$"];
const RELATIONS = ["=", "<>", "<", ">", "<=", ">=", "=<", "=>", "><"];
const INTEGER_OPERATORS = ["\\", " MOD ", " AND ", " OR ", " XOR ", " EQV ", " IMP "];

export class Expressions {
  constructor(private readonly dice: Dice) {}

  /** Mostly from 0 to `greatest`, but now and then out of range, fractional or worked out. */
  small(greatest: number): string {
    const { dice } = this;
    if (!dice.oneIn(10)) return `${dice.between(0, greatest)}`;
    return dice.any("-1", "-.5", "255", "256", "32768", `${dice.between(0, 300)}`, `${greatest}.9`, () =>
      this.number(1),
    );
  }

  /** In any of the ways in which a number may be written. */
  constant(): string {
    const { dice } = this;
    const digits = (least: number, greatest: number): string => dice.characters(least, greatest, DIGITS);
    const body = dice.any(
      () => digits(1, 3),
      () => digits(1, 7),
      () => `${dice.pick(EDGES) + dice.between(-1, 2)}${digits(0, 2)}`,
      () => `${digits(0, 3)}.${digits(1, 3)}`,
      () => `${digits(1, 9)}.${digits(0, 9)}`,
      () => `${digits(1, 3)} ${digits(1, 3)}`,
      () => dice.characters(5, 17, "999999945"),
    );
    const exponent = (): string => dice.pick("EEDe") + dice.any("", "+", "-") + dice.between(0, dice.pick([9, 40, 70]));
    return body + dice.any("", "", "", exponent, () => dice.pick("%!#"));
  }

  signedConstant(): string {
    return this.dice.any("", "", "-") + this.constant();
  }

  text(): string {
    return `"${this.dice.characters(0, this.dice.pick([1, 4, 20]), TEXT)}"`;
  }

  numberVariable(): string {
    const { dice } = this;
    if (!dice.oneIn(4)) return dice.pick(NUMBER_NAMES);
    return dice.oneIn(3) ? `M(${this.small(3)},${this.small(3)})` : `N${dice.any("", "%", "!")}(${this.small(10)})`;
  }

  stringVariable(): string {
    return this.dice.oneIn(4) ? `S$(${this.small(10)})` : this.dice.pick(STRING_NAMES);
  }

  variable(): string {
    return this.dice.oneIn(3) ? this.stringVariable() : this.numberVariable();
  }

  /** Its result is exact or rounded by rule. Brackets are left to chance, so that precedence decides the rest. */
  number(depth = 3): string {
    const { dice } = this;
    if (depth === 0 || dice.oneIn(5))
      return dice.any(`${dice.between(0, 12)}`, `${dice.between(0, 999)}`, this.constant(), this.numberVariable());
    const number = (): string => this.number(depth - 1);
    const string = (): string => this.string(depth - 1);
    return dice.any(
      () => number() + dice.pick("+-") + number(),
      () => number() + dice.pick("+-*/") + number(),
      () => number() + dice.pick(INTEGER_OPERATORS) + number(),
      () => number() + dice.pick(RELATIONS) + number(),
      () => `(${string()}${dice.pick(RELATIONS)}${string()})`,
      () => dice.any("-", "-", "+", "NOT ") + number(),
      () => dice.any(`(${number()})`, `(${number()})^2`, `${dice.between(0, 20)}^${dice.between(-2, 9)}`),
      () => `${dice.any("ABS", "SGN", "INT", "FIX", "CINT", "CSNG", "CDBL", "RND")}(${number()})`,
      () => `${dice.any("LEN", "ASC", "VAL")}(${string()})`,
      () => `INSTR(${dice.any("", () => `${this.small(6)},`)}${string()},${string()})`,
    );
  }

  string(depth = 2): string {
    const { dice } = this;
    if (depth === 0 || dice.oneIn(4)) return dice.oneIn(2) ? this.text() : this.stringVariable();
    const string = (): string => this.string(depth - 1);
    const code = (): string => (dice.oneIn(8) ? this.small(255) : `${dice.between(32, 126)}`);
    return dice.any(
      () => `${string()}+${string()}`,
      () => `${dice.any("LEFT$", "RIGHT$")}(${string()},${this.small(8)})`,
      () => `MID$(${string()},${this.small(6)}${dice.any("", () => `,${this.small(6)}`)})`,
      () => `STRING$(${this.small(9)},${dice.any(code, string)})`,
      () => dice.any(`CHR$(${code()})`, `SPACE$(${this.small(6)})`),
      () => `STR$(${this.number(depth - 1)})`,
    );
  }

  value(depth?: number): string {
    return this.dice.oneIn(3) ? this.string(depth) : this.number(depth);
  }

  /** A function or power whose last digits are open, rounded to the six that are not. */
  approximation(): string {
    const { dice } = this;
    const x = (): string => `${dice.any("", "", "-")}${dice.between(0, 99)}.${dice.characters(0, 4, DIGITS)}`;
    return `CSNG(${dice.any(
      () => `${dice.any("SIN", "COS", "TAN", "EXP")}(${x()})`,
      () => `${dice.any("SQR", "LOG", "ATN")}(${dice.any(x, () => this.signedConstant())})`,
      () => `(${x()})^${dice.any(`${dice.between(-12, 12)}`, ".5", "1.25", "-.3", x)}`,
    )})`;
  }

  numberField(): string {
    const { dice } = this;
    const lead = dice.any("#", "#", "#", "**", "$$", "**$", "+#", "+**", "+$$");
    const decimals = dice.any("", "", ".", `.${dice.characters(1, 4, "#")}`, `.${dice.characters(1, 18, "#")}`);
    return lead + dice.characters(0, 7, "######,") + decimals + dice.any("", "", "#^^^^") + dice.any("", "", "-", "+");
  }

  /** What follows the word USING. */
  formatted(): string {
    const { dice } = this;
    const numberFormat = (): string => dice.any("", "", "X", " ", "-") + this.numberField() + dice.any("", " ", " Y");
    const values = (make: () => string): string => dice.several(1, 3, make).join(dice.pick(";,"));
    const number = (): string => (dice.oneIn(5) ? this.number(1) : this.signedConstant());
    return dice.any(
      () => `"${dice.several(1, 2, numberFormat).join(" ")}";${values(number)}`,
      () => `"${numberFormat()}";${number()}${dice.any("", ";")}`,
      () => `"${dice.any("!", `\\${dice.characters(0, 4, " ")}\\`)}/";${values(() => this.string(1))}`,
      () => `"${dice.characters(0, 9, [..."###..,+-*$^!\\ A&", "**", "$$", "^^^^"])}";${values(() => this.value(0))}`,
    );
  }
}
