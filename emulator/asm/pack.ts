/** Gives every floating section an address in the gaps between the pinned ones. */
import { type Chain, formChains, sizeOf } from "./chains.js";
import type { Program, Range } from "./program.js";
import type { Problems } from "./source.js";

export interface Packing {
  /** Bytes in gaps that no section could use. */
  readonly lost: number;
  readonly free: number;
}

/** Once a gap has this little left, it is filled exactly instead of greedily. */
const EXACT_FILL_SIZE = 256;

export function packSections(program: Program, imageSize: number, problems: Problems): Packing {
  const { sections } = program;
  const imageEnd: Range = { start: imageSize, end: imageSize };
  const pins = sections.flatMap(({ address }) => (address === undefined ? [] : [{ start: address, end: address }]));
  const chains = formChains(program, [...pins, imageEnd]);

  const taken: Range[] = [imageEnd];
  let waiting: Chain[] = [];
  for (const chain of chains) {
    const start = chain[0].address;
    if (start === undefined) waiting.push(chain);
    else taken.push({ start, end: layOut(chain, start) });
  }
  waiting.sort((a, b) => sizeOf(b) - sizeOf(a));

  let free = 0;
  for (const gap of gapsBetween(taken)) {
    const chosen = choose(waiting, gap.end - gap.start);
    let address = gap.start;
    for (const chain of chosen) address = layOut(chain, address);
    waiting = waiting.filter((chain) => !chosen.has(chain));
    if (waiting.length === 0) free += gap.end - address;
  }
  if (waiting.length > 0) {
    const missing = waiting.reduce((sum, chain) => sum + sizeOf(chain), 0);
    problems.add(waiting[0][0].place, `the image is full: ${missing} bytes do not fit, this section among them`);
  }
  return { free, lost: imageSize - free - sizeOf([...sections]) };
}

function layOut(chain: Chain, start: number): number {
  let address = start;
  for (const section of chain) {
    section.address = address;
    address += section.size;
  }
  return address;
}

/** The smallest first: they have the fewest candidates. */
function gapsBetween(taken: readonly Range[]): Range[] {
  const gaps: Range[] = [];
  let start = 0;
  for (const range of [...taken].sort((a, b) => a.start - b.start)) {
    if (range.start > start) gaps.push({ start, end: range.start });
    start = Math.max(start, range.end);
  }
  return gaps.sort((a, b) => a.end - a.start - (b.end - b.start));
}

/** The chains that fill `room` best, preferring large ones. `waiting` is sorted from the largest down. */
function choose(waiting: readonly Chain[], room: number): Set<Chain> {
  const chosen = new Set<Chain>();
  let left = room;
  for (const chain of waiting) {
    const size = sizeOf(chain);
    if (size > left || (size <= EXACT_FILL_SIZE && left - size < EXACT_FILL_SIZE && size > 0)) continue;
    chosen.add(chain);
    left -= size;
  }
  // Subset sums: `lastOf[sum]` is the chain that first made that sum reachable.
  const lastOf = new Map<number, Chain | undefined>([[0, undefined]]);
  for (const chain of waiting) {
    if (lastOf.has(left)) break;
    const size = sizeOf(chain);
    if (chosen.has(chain) || size > left) continue;
    for (const sum of [...lastOf.keys()]) {
      if (sum + size <= left && !lastOf.has(sum + size)) lastOf.set(sum + size, chain);
    }
  }
  let sum = Math.max(...lastOf.keys());
  for (let chain = lastOf.get(sum); chain !== undefined; chain = lastOf.get(sum)) {
    chosen.add(chain);
    sum -= sizeOf(chain);
  }
  return chosen;
}
