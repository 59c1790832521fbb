/** Saves jumps by putting a section that ends in `jmp label` just before that label. */
import type { Program, Range } from "./program.js";
import type { Section } from "./sections.js";

/** Sections that lie one straight after another. The first decides whether they are pinned. */
export type Chain = Section[];

const JUMP_SIZE = 3;
/** Longer chains save a few more jumps, but leave too few small pieces to fill the small gaps. */
const LONGEST_FLOATING_CHAIN = 320;

export function sizeOf(chain: Chain): number {
  return chain.reduce((sum, section) => sum + section.size, 0);
}

/** `limits` are the ranges that a pinned chain must not grow into. */
export function formChains({ sections, symbols }: Program, limits: readonly Range[]): Chain[] {
  const chainOf = new Map<Section, Chain>(sections.map((section) => [section, [section]]));
  const startingWith = new Map<string, Section>();
  for (const section of sections) {
    for (const { name, offset } of section.labels) if (offset === 0) startingWith.set(name, section);
  }
  const targetOf = (section: Section): Section | undefined => startingWith.get(finalJumpTarget(section) ?? "");

  const isLast = (section: Section): boolean => chainOf.get(section)?.at(-1) === section;

  function join(section: Section): Section | undefined {
    const target = targetOf(section);
    const chain = chainOf.get(section);
    const tail = target && chainOf.get(target);
    if (!target || !chain || !tail || tail === chain || tail[0] !== target || target.address !== undefined) return;
    if (sizeOf(chain) - JUMP_SIZE + sizeOf(tail) > room(chain[0].address, limits)) return;
    symbols.used.add(finalJumpTarget(section) ?? "");
    section.items.pop();
    section.size -= JUMP_SIZE;
    for (const member of tail) chainOf.set(member, chain);
    chain.push(...tail);
    return target;
  }

  // Pinned code goes first, as it also uses up the small gaps; then neighbours, which the author meant to run on.
  for (const section of sections.filter(({ address }) => address !== undefined)) {
    for (let last: Section | undefined = section; last !== undefined; ) last = join(last);
  }
  for (const [index, section] of sections.entries()) {
    if (isLast(section) && targetOf(section) === sections[index + 1]) join(section);
  }
  for (const section of sections) {
    if (isLast(section)) join(section);
  }
  return [...new Set(chainOf.values())];
}

function room(address: number | undefined, limits: readonly Range[]): number {
  if (address === undefined) return LONGEST_FLOATING_CHAIN;
  return Math.min(...limits.filter(({ start }) => start > address).map(({ start }) => start - address));
}

function finalJumpTarget({ items, labels, size }: Section): string | undefined {
  const last = items.at(-1);
  if (last?.instruction?.mnemonic !== "jmp" || labels.some(({ offset }) => offset === size)) return undefined;
  const [first, second] = last.value?.expression ?? [];
  return first?.kind === "name" && second === undefined ? first.name : undefined;
}
