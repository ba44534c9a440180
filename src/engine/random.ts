function stir(hash: number, word: number): number {
  hash = (hash ^ word) + 0x9e3779b9;
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** Hashes safe integers, all 53 bits of each, to a uint32. Their order matters. */
export const hashIntegers = (...integers: number[]): number =>
  integers.reduce((hash, integer) => stir(stir(hash, integer), Math.floor(integer / 2 ** 32)), 0);

/** Gives an integer from 0 up to, but not including, `sides`. */
export type RandomInt = (sides: number) => number;

/** Dice whose rolls are a function of `integers` alone. */
export function seededRandomInt(...integers: number[]): RandomInt {
  const seed = hashIntegers(...integers);
  let rolls = 0;
  return (sides) => Math.floor((hashIntegers(seed, rolls++) / 2 ** 32) * sides);
}

export const pickRandom = <Item>(items: readonly Item[], roll: RandomInt): Item => items[roll(items.length)];
