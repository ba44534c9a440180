// The positions to learn from. A sample is the mover's pieces (u64), the other side's (u64) and a target (f32).
import { Bits } from '../../../src/coach/kernel/bits';
import { SCORE_UNITS_PER_PIECE } from '../../../src/coach/kernel/evaluation';
import { SAMPLES } from './memory';

export const SAMPLE_BYTES = 20;
/** The search seldom evaluates a position with fewer empty squares, so only one in four of those is kept. */
const FEW_EMPTIES = 8;

let randomState: u64 = 1;

export function seedRandom(seed: u32): void {
  randomState = u64(seed);
}

function randomBelow(limit: i32): i32 {
  randomState = randomState * 6364136223846793005 + 1442695040888963407;
  return i32(((randomState >> 32) * u64(limit)) >> 32);
}

export function sampleAt(index: i32): usize {
  return SAMPLES + usize(index) * SAMPLE_BYTES;
}

/**
 * Turns the records of self-play.mjs from `first` to `end` into samples in place, and gives the samples' end. This is
 * TD(λ): a target is `lambda` of the next position's, and for the rest the position's own search.
 */
export function toSamples(first: i32, end: i32, lambda: f32): i32 {
  let nextTarget: f32 = 0;
  for (let index = end - 1; index >= first; index--) {
    const at = sampleAt(index);
    const score = f32(load<i16>(at, 16)) / f32(SCORE_UNITS_PER_PIECE);
    const sign: f32 = load<u8>(at, 18) ? -1 : 1;
    const target = load<u8>(at, 19) ? score : (1 - lambda) * score + lambda * sign * nextTarget;
    nextTarget = sign * target;
    store<f32>(at, target, 16);
  }
  let kept = first;
  for (let index = first; index < end; index++) {
    const at = sampleAt(index);
    const empties = Bits.count(~(load<u64>(at) | load<u64>(at, 8)));
    if (empties >= FEW_EMPTIES || !randomBelow(4)) memory.copy(sampleAt(kept++), at, SAMPLE_BYTES);
  }
  return kept;
}

export function shuffle(first: i32, end: i32): void {
  for (let index = end - 1; index > first; index--) {
    const one = sampleAt(index);
    const other = sampleAt(first + randomBelow(index - first + 1));
    const board = v128.load(one);
    const target = load<f32>(one, 16);
    v128.store(one, v128.load(other));
    store<f32>(one, load<f32>(other, 16), 16);
    v128.store(other, board);
    store<f32>(other, target, 16);
  }
}
