/** Lets the ROM's source write its decimal constants as numbers. Every line keeps its number. */

const DECIMAL_LINE = /^([ \t]+)(decimal|coefficient|packed)[ \t]+([^\s;]+)/gm;
const LEADING = /^([^;\n]*)\bleading\((.*?)\)/gm;
const NUMBER = /^(-?)(\d*)\.?(\d*)(?:E([+-]?\d+))?$/;
const DOUBLE_DIGITS = 14;
const EXPONENT_BIAS = 0x40;
const SIGN_BIT = 0x80;

function packed(digits: string): number[] {
  if (!/^(\d\d){1,7}$/.test(digits)) throw new Error(`${digits} is not one to seven pairs of digits`);
  return [...Buffer.from(digits, "hex")];
}

/** The byte of sign and exponent, and the digits as written from the first that is not 0. */
function floating(text: string): { firstByte: number; digits: string } {
  const [, sign, whole = "", fraction = "", power = "0"] = NUMBER.exec(text) ?? [];
  const digits = (whole + fraction).replace(/^0+/, "");
  const exponent = digits.length - fraction.length + Number(power);
  if (digits === "" || Math.abs(exponent) >= EXPONENT_BIAS) throw new Error(`${text} is not a floating value`);
  return { firstByte: (sign ? SIGN_BIT : 0) | (exponent + EXPONENT_BIAS), digits };
}

const FORMS: Readonly<Record<string, (text: string) => number[]>> = {
  packed,
  decimal(text) {
    const { firstByte, digits } = floating(text);
    return [firstByte, ...packed(digits.padEnd(DOUBLE_DIGITS, "0"))];
  },
  coefficient(text) {
    const { firstByte, digits } = floating(text);
    return [digits.length, firstByte, ...packed(digits)];
  },
};

export function expandDecimals(source: string): string {
  return source
    .replace(DECIMAL_LINE, (_, indent, form, text) => `${indent}db ${FORMS[form](text).join()}`)
    .replace(LEADING, (_, before, text) => before + Buffer.from(FORMS.decimal(text)).readUInt16BE());
}
