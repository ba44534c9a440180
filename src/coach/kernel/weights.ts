// A weight varies smoothly over the game: it is the sum of three terms, each times a curve over the phases.
// The terms are whole numbers, packed by an adaptive binary range coder. scripts/train/pack.mjs is the other half.
import { adaptChance, CHANCE_BITS, chanceOf, EVEN_CHANCE, resetChances } from './chances';
import { PACKED, TERMS, TWINS, WEIGHTS } from './layout';
import { COUNTS, WEIGHT_COUNT } from './patterns';

export const PHASES = 16;
export const TERM_COUNT = 3;
/** Weights are in this fraction of a piece. */
export const WEIGHT_UNIT = 256;
/** The weights of the three largest patterns, which come first, are the most in number and the least often used. */
export const COARSE_WEIGHTS = 137_781;

/** A phase is four numbers of empty squares. */
export function phaseOf(empties: i32): i32 {
  return empties >> 2;
}

/** Where a weight's term lies: i16. */
export function termAddress(weight: i32, term: i32): usize {
  return TERMS + weight * 8 + term * 2;
}

export function curve(term: i32, phase: i32): f32 {
  const along = f32(min(phase, 13) - 6) / 4;
  return term === 0 ? 1 : term === 1 ? along : (along * along - 1) * 0.8;
}

/** What a term of 1 is worth, in pieces. */
export function stepOf(weight: i32): f32 {
  return weight < COARSE_WEIGHTS ? 0.44 : weight < COUNTS ? 0.25 : 0.0625;
}

let cursor: usize = 0;
let range: u32 = 0;
let code: u32 = 0;

function readBit(chance: u32): bool {
  const bound = (range >> CHANCE_BITS) * chance;
  const bit = code >= bound;
  code -= bit ? bound : 0;
  range = bit ? range - bound : bound;
  for (; range < 1 << 24; range <<= 8) code = (code << 8) | load<u8>(cursor++);
  return bit;
}

function readTerm(context: i32): i32 {
  let size = 0;
  for (; ; size++) {
    const goesOn = readBit(chanceOf(context, size));
    adaptChance(context, size, goesOn);
    if (!goesOn) break;
  }
  return size && readBit(EVEN_CHANCE) ? -size : size;
}

function sizeClass(size: i32): i32 {
  return size < 2 ? size : size < 5 ? 2 : 3;
}

function sizeAt(weight: i32, term: i32): i32 {
  return abs(i32(load<i16>(termAddress(weight, term))));
}

/** Says which chances a term is packed with, from the terms before it: sizes come in clusters. */
export function contextOf(weight: i32, term: i32): i32 {
  const group = weight < COARSE_WEIGHTS ? 0 : weight < COUNTS ? 1 : 2;
  const near = sizeAt(weight - 1, term) + sizeAt(weight - 3, term) + sizeAt(weight - 9, term);
  const earlier = term
    ? sizeAt(weight, 0) + (term > 1 ? sizeAt(weight, 1) : 0)
    : sizeAt(weight - 27, 0) + sizeAt(weight - 81, 0) + sizeAt(weight - 243, 0);
  return ((group * 3 + term) * 4 + sizeClass(near)) * 4 + sizeClass(earlier);
}

/** Unpacks the weights at PACKED into a table for each phase. */
export function unpackWeights(): void {
  resetChances();
  code = bswap(load<u32>(PACKED));
  cursor = PACKED + 4;
  range = u32.MAX_VALUE;
  for (let weight = 0; weight < WEIGHT_COUNT; weight++) {
    const twin = load<i32>(TWINS + weight * 4);
    if (twin < weight) store<u64>(TERMS + weight * 8, load<u64>(TERMS + twin * 8));
    else
      for (let term = 0; term < TERM_COUNT; term++)
        store<i16>(termAddress(weight, term), readTerm(contextOf(weight, term)));
  }
  for (let phase = 0; phase < PHASES; phase++) {
    const slope = curve(1, phase);
    const bend = curve(2, phase);
    for (let weight = 0; weight < WEIGHT_COUNT; weight++) {
      const at = TERMS + weight * 8;
      const sum = f32(load<i16>(at)) + f32(load<i16>(at, 2)) * slope + f32(load<i16>(at, 4)) * bend;
      store<i16>(WEIGHTS + (phase * WEIGHT_COUNT + weight) * 2, i32(nearest(sum * stepOf(weight) * f32(WEIGHT_UNIT))));
    }
  }
}
