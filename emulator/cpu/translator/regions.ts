/**
 * Groups blocks into regions, each of which becomes one WebAssembly function. Within a region the registers stay in
 * locals; between two they go through memory. So blocks that often follow one another belong together.
 */
import type { Block } from "./blocks.js";

/** In instructions. The engine's optimizer takes far longer over larger functions, and makes worse code of them. */
const LARGEST_REGION = 300;
/** The engine optimizes a whole function once any part is busy, so code that seldom runs is kept in small ones. */
const LARGEST_QUIET_REGION = 60;
/** An edge is busy if it has this share of all the traffic between blocks. */
const BUSY_SHARE = 0.002;
/** An entry has one byte for its place in a region. */
const MOST_BLOCKS = 256;
/** And one for its region, from 1. What is left over stays with the interpreter. */
const MOST_REGIONS = 255;

interface Group {
  readonly blocks: Block[];
  size: number;
}

function fitTogether(first: Group, second: Group, largest: number): boolean {
  return first.size + second.size <= largest && first.blocks.length + second.blocks.length <= MOST_BLOCKS;
}

function absorb(group: Group, other: Group): void {
  group.blocks.push(...other.blocks);
  group.size += other.size;
}

/** Joins blocks along the busiest edges first. Gives the groups, the one with the busiest edge first. */
function cluster(blocks: ReadonlyMap<number, Block>): Set<Group> {
  const groupAt = new Map<number, Group>();
  const edges: { from: number; to: number; count: number }[] = [];
  for (const [from, block] of blocks) {
    groupAt.set(from, { blocks: [block], size: block.instructions.length });
    for (const [to, count] of block.exits) edges.push({ from, to, count });
  }
  edges.sort((first, second) => second.count - first.count);
  const traffic = edges.reduce((sum, { count }) => sum + count, 0);
  for (const { from, to, count } of edges) {
    const largest = count >= traffic * BUSY_SHARE ? LARGEST_REGION : LARGEST_QUIET_REGION;
    const group = groupAt.get(from);
    const other = groupAt.get(to);
    if (!group || !other || group === other || !fitTogether(group, other, largest)) continue;
    absorb(group, other);
    for (const { address } of other.blocks) groupAt.set(address, group);
  }
  return new Set(edges.flatMap(({ from }) => groupAt.get(from) ?? []));
}

/** Reverse postorder, in which only loops jump backwards: a forward jump is the one kind that WebAssembly has for free. */
function order(blocks: readonly Block[]): Block[] {
  const unvisited = new Map(blocks.map((block) => [block.address, block]));
  const finished: Block[] = [];
  const visit = (address: number): void => {
    const block = unvisited.get(address);
    if (!block) return;
    unvisited.delete(address);
    for (const [target] of [...block.exits].sort((first, second) => second[1] - first[1])) visit(target);
    finished.push(block);
  };
  for (const { address } of blocks) visit(address);
  return finished.reverse();
}

export function formRegions(blocks: ReadonlyMap<number, Block>): Block[][] {
  const regions: Group[] = [];
  for (const group of cluster(blocks)) {
    const last = regions.at(-1);
    if (last && fitTogether(last, group, LARGEST_QUIET_REGION)) absorb(last, group);
    else regions.push(group);
  }
  return regions.slice(0, MOST_REGIONS).map((region) => order(region.blocks));
}
