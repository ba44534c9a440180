// What the range coder expects of each bit of a term's size. Packing and unpacking must learn it alike.

export const CHANCE_BITS = 12;
/** A chance is that of a 0, in so many. */
export const CHANCE_SCALE = 1 << CHANCE_BITS;
export const EVEN_CHANCE = CHANCE_SCALE / 2;

/** As many as `contextOf` in weights.ts tells apart. */
const CONTEXTS = 3 * 3 * 4 * 4;
/** Greater sizes share the last chance. */
const SIZES = 16;
/** For each context, the chance that a term ends at each size: u16. */
const CHANCES = memory.data(CONTEXTS * SIZES * 2, 2);

function addressOf(context: i32, size: i32): usize {
  return CHANCES + (context * SIZES + min(size, SIZES - 1)) * 2;
}

export function resetChances(): void {
  for (let at = 0; at < CONTEXTS * SIZES; at++) store<u16>(at * 2, EVEN_CHANCE, CHANCES);
}

export function chanceOf(context: i32, size: i32): u32 {
  return load<u16>(addressOf(context, size));
}

/** Moves a chance a thirty-second of the way towards the bit that came. */
export function adaptChance(context: i32, size: i32, bit: bool): void {
  const chance = chanceOf(context, size);
  store<u16>(addressOf(context, size), bit ? chance - (chance >> 5) : chance + ((CHANCE_SCALE - chance) >> 5));
}
