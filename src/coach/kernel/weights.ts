// A weight varies smoothly over the game: it is the sum of three terms, each times a curve over the phases.
// The terms are whole numbers, packed by an adaptive binary range coder. scripts/train/pack.mjs is the other half.
import { PACKED, TERMS, TWINS, WEIGHTS } from './layout';
import { COUNTS, WEIGHT_COUNT } from './patterns';

/** A phase is four numbers of empty squares. */
export const PHASES = 16;
/** Weights are in this fraction of a piece. */
export const WEIGHT_UNIT = 256;
/** The weights of the three largest patterns, which come first, are the most in number and the least often used. */
const COARSE_WEIGHTS = 137_781;

export function curve(term: i32, phase: i32): f32 {
  const along = f32(min(phase, 13) - 6) / 4;
  return term === 0 ? 1 : term === 1 ? along : (along * along - 1) * 0.8;
}

/** What a term of 1 is worth, in pieces. */
export function stepOf(weight: i32): f32 {
  return weight < COARSE_WEIGHTS ? 0.44 : weight < COUNTS ? 0.25 : 0.0625;
}

const CONTEXTS = 3 * 3 * 4 * 4;
/** For each context, the chance in 4096 that a magnitude ends at each of 0 to 15. */
const CHANCES = memory.data(CONTEXTS * 16 * 2, 2);

let cursor: usize = 0;
let range: u32 = 0;
let code: u32 = 0;

function readBit(chance: u32): bool {
  const bound = (range >> 12) * chance;
  const bit = code >= bound;
  code -= bit ? bound : 0;
  range = bit ? range - bound : bound;
  for (; range < 1 << 24; range <<= 8) code = (code << 8) | load<u8>(cursor++);
  return bit;
}

function readTerm(context: i32): i32 {
  let size = 0;
  for (; ; size++) {
    const at = CHANCES + (context * 16 + min(size, 15)) * 2;
    const chance = u32(load<u16>(at));
    const goesOn = readBit(chance);
    store<u16>(at, goesOn ? chance - (chance >> 5) : chance + ((4096 - chance) >> 5));
    if (!goesOn) break;
  }
  return size && readBit(2048) ? -size : size;
}

function sizeClass(size: i32): i32 {
  return size < 2 ? size : size < 5 ? 2 : 3;
}

function sizeAt(weight: i32, term: i32): i32 {
  return abs(i32(load<i16>(TERMS + weight * 8 + term * 2)));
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
  for (let at = 0; at < CONTEXTS * 16; at++) store<u16>(at * 2, 2048, CHANCES);
  code = bswap(load<u32>(PACKED));
  cursor = PACKED + 4;
  range = u32.MAX_VALUE;
  for (let weight = 0; weight < WEIGHT_COUNT; weight++) {
    const twin = load<i32>(TWINS + weight * 4);
    if (twin < weight) store<u64>(TERMS + weight * 8, load<u64>(TERMS + twin * 8));
    else
      for (let term = 0; term < 3; term++) store<i16>(TERMS + weight * 8 + term * 2, readTerm(contextOf(weight, term)));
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
