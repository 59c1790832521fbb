/** Writes N82-BASIC's binary floating-point constants as BASIC text. */

const EXPONENT_BIAS = 128;
const SINGLE = { size: 4, digits: 7, exponentLetter: "E", suffix: "!" };
const DOUBLE = { size: 8, digits: 16, exponentLetter: "D", suffix: "#" };
/** The ROM's reading of a decimal is taken to be out by no more than this many units of the last bit. */
const READING_ERROR = 2n;

function rounded(value: bigint, digits: number): bigint {
  const unit = 10n ** BigInt(Math.max(0, `${value}`.length - digits));
  return ((value + unit / 2n) / unit) * unit;
}

/** The value if it has no more than `most` digits, or else the shortest decimal that could have been read as it. */
function likeliest(value: bigint, lastBit: bigint, most: number): bigint {
  if (rounded(value, most) === value) return value;
  for (let digits = 1; digits < most; digits++) {
    const error = rounded(value, digits) - value;
    if ((error < 0n ? -error : error) <= READING_ERROR * lastBit) return rounded(value, digits);
  }
  return rounded(value, most);
}

/** `bytes` are a fraction, low byte first and with its top bit taken as 1, and then an exponent. */
export function floatText(bytes: Uint8Array): string {
  const format = bytes.length === SINGLE.size ? SINGLE : DOUBLE;
  const exponent = bytes[format.size - 1];
  if (exponent === 0) return `0${format.suffix}`;
  const bits = 8 * (format.size - 1);
  const stored = bytes.subarray(0, -1).reduceRight((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
  const power = exponent - EXPONENT_BIAS - bits;
  // Everything is counted in a power of ten in which the last bit is whole.
  const lastBit = power < 0 ? 5n ** BigInt(-power) : 2n ** BigInt(power);
  const decimal = `${likeliest((stored | (1n << BigInt(bits - 1))) * lastBit, lastBit, format.digits)}`;
  const point = decimal.length + Math.min(power, 0);
  const digits = decimal.replace(/0+$/, "");

  if (point > format.digits || digits.length - point > format.digits) {
    const scale = `${point > 0 ? "+" : "-"}${`${Math.abs(point - 1)}`.padStart(2, "0")}`;
    return `${digits[0]}${digits.length > 1 ? "." : ""}${digits.slice(1)}${format.exponentLetter}${scale}`;
  }
  if (point >= digits.length) return digits.padEnd(point, "0") + format.suffix;
  const fraction = point > 0 ? digits.slice(point) : "0".repeat(-point) + digits;
  return `${digits.slice(0, Math.max(point, 0))}.${fraction}${format === DOUBLE ? format.suffix : ""}`;
}
