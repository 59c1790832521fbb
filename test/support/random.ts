/** Seeded random numbers. */

/** Gives whole numbers below a limit. */
export type Random = (limit: number) => number;

export function seeded(seed: number): Random {
  let state = seed;
  return (limit) => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    return Math.floor(((Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32) * limit);
  };
}

export const pick = <Item>(random: Random, items: ArrayLike<Item>): Item => items[random(items.length)];
