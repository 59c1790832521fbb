/** The 8085's 16-bit words, low byte first. */

const ADDRESS_MASK = 0xffff;

/** Addresses wrap round at 64K, as they do for the CPU. */
export function readWord(bytes: Uint8Array, at: number): number {
  return bytes[at & ADDRESS_MASK] | (bytes[(at + 1) & ADDRESS_MASK] << 8);
}

export function writeWord(bytes: Uint8Array, at: number, value: number): void {
  bytes[at] = value;
  bytes[at + 1] = value >> 8;
}
