/** Machine code as files hold it. */

export interface Segment {
  readonly address: number;
  readonly bytes: Uint8Array;
}

export interface Code {
  /** They do not overlap. */
  readonly segments: readonly Segment[];
  /** Where it is entered, if that is said. */
  readonly start: number | undefined;
}

/** From the lowest address to the highest, with zeros in the gaps. There has to be a segment. */
export function joined(segments: readonly Segment[]): Segment {
  const address = segments.reduce((lowest, segment) => Math.min(lowest, segment.address), Infinity);
  const end = segments.reduce((highest, segment) => Math.max(highest, segment.address + segment.bytes.length), 0);
  const bytes = new Uint8Array(end - address);
  for (const segment of segments) bytes.set(segment.bytes, segment.address - address);
  return { address, bytes };
}

export function* chunks({ address, bytes }: Segment, size: number): Generator<Segment> {
  for (let at = 0; at < bytes.length; at += size) yield { address: address + at, bytes: bytes.subarray(at, at + size) };
}
