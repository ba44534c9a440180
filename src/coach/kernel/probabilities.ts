// The range coder's adaptive model: the probability of each bit of a unary number. Packing and unpacking share it.

export const PROBABILITY_BITS = 14;
/** A probability is that of a 0, as a fraction of this. */
export const PROBABILITY_SCALE = 1 << PROBABILITY_BITS;
export const EVEN_PROBABILITY = PROBABILITY_SCALE / 2;

/** At least as many as weights.ts uses. */
const CONTEXTS = 96;
/** Greater sizes share the last probability. */
const SIZES = 16;
/** For each context, the probability that a number ends at each size: u16. */
const PROBABILITIES = memory.data(CONTEXTS * SIZES * 2, 2);

function addressOf(context: i32, size: i32): usize {
  return PROBABILITIES + (context * SIZES + min(size, SIZES - 1)) * 2;
}

export function resetProbabilities(): void {
  for (let at = 0; at < CONTEXTS * SIZES; at++) store<u16>(at * 2, EVEN_PROBABILITY, PROBABILITIES);
}

export function probabilityOf(context: i32, size: i32): u32 {
  return load<u16>(addressOf(context, size));
}

/** Moves a probability a sixty-fourth of the way towards the bit that came. */
export function adaptProbability(context: i32, size: i32, bit: bool): void {
  const before = probabilityOf(context, size);
  store<u16>(addressOf(context, size), bit ? before - (before >> 6) : before + ((PROBABILITY_SCALE - before) >> 6));
}
