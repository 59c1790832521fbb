/** Writing and comparing bytes, for every layer. */

export function hexDigits(value: number, digits: number): string {
  return value.toString(16).toUpperCase().padStart(digits, "0");
}

export function hexBytes(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => hexDigits(byte, 2)).join(" ");
}

export function hex(address: number): string {
  return `${hexDigits(address, 4)}h`;
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  // Whole memories are compared many times a second, for which a byte at a time is too slow.
  const [aWords, bWords] = [a, b].map(({ buffer, byteOffset }) => new DataView(buffer, byteOffset));
  let at = 0;
  while (at + 4 <= a.length && aWords.getInt32(at, true) === bWords.getInt32(at, true)) at += 4;
  while (at < a.length && a[at] === b[at]) at++;
  return at === a.length;
}

/** As ZIP has it, and lists of ROM images. */
export function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}
