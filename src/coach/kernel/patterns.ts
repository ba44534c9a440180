// A pattern is a group of squares, found at up to eight places by symmetry. A feature is what stands at one such place,
// as a number in balanced ternary: 1 for the mover's piece, -1 for the other's. So changing sides is negation.
import { Bits } from './bits';
import { TWINS } from './layout';

/** Each pattern's size, then its squares. */
// prettier-ignore
const SHAPES = memory.data<u8>([
  10, 9, 0, 1, 2, 3, 4, 5, 6, 7, 14, // an edge, with b2 and g2
  10, 0, 1, 2, 3, 4, 8, 9, 10, 11, 12, // five by two in a corner
  9, 0, 1, 2, 8, 9, 10, 16, 17, 18, // three by three in a corner
  8, 8, 9, 10, 11, 12, 13, 14, 15, // rows
  8, 16, 17, 18, 19, 20, 21, 22, 23,
  8, 24, 25, 26, 27, 28, 29, 30, 31,
  8, 0, 9, 18, 27, 36, 45, 54, 63, // diagonals
  7, 1, 10, 19, 28, 37, 46, 55,
  6, 2, 11, 20, 29, 38, 47,
  5, 3, 12, 21, 30, 39,
  4, 4, 13, 22, 31,
  0,
]);

export const FEATURES = 46;
/** A position's features as i16, padded to whole vectors. */
export const FEATURE_BYTES = 96;
/** The weights after the patterns': the mover's number of moves, the other side's, and the number of empty squares. */
export const COUNTS = 167_265;
export const OWN_MOVES = COUNTS;
export const FOE_MOVES = OWN_MOVES + 64;
export const EMPTIES = FOE_MOVES + 64;
export const WEIGHT_COUNT = EMPTIES + 64;

/** For each square, what the mover's piece on it adds to the features. */
const SQUARE_FEATURES = memory.data(64 * FEATURE_BYTES, 16);
/** For each feature, the weight that it has when its squares are all empty: i32. */
export const CENTRES = memory.data(FEATURES * 4, 4);
const PLACES = memory.data(FEATURES * 8, 8);

function turn(square: i32, symmetry: i32): i32 {
  const turned = symmetry & 4 ? ((square & 7) << 3) | (square >> 3) : square;
  return turned ^ (symmetry & 1 ? 7 : 0) ^ (symmetry & 2 ? 56 : 0);
}

function squareOf(shape: usize, digit: i32): i32 {
  return load<u8>(shape + digit, 1);
}

function power(digit: i32): i32 {
  return digit ? 3 * power(digit - 1) : 1;
}

/** How many weights the first `count` patterns have. */
export function weightsOfPatterns(count: i32): i32 {
  let weights = 0;
  for (let shape = SHAPES; count--; shape += load<u8>(shape) + 1) weights += power(load<u8>(shape));
  return weights;
}

/** Points each of a pattern's weights to the lower of itself and its image under a symmetry that keeps its place. */
function pairUp(shape: usize, size: i32, symmetry: i32, first: i32): void {
  const twins = TWINS + first * 4;
  store<i32>(twins, 0);
  for (let digit = 0; digit < size; digit++) {
    let image = 0;
    while (squareOf(shape, image) !== turn(squareOf(shape, digit), symmetry)) image++;
    const known = power(digit);
    const step = power(image);
    for (let at = known; at < 3 * known; at++) store<i32>(twins + at * 4, load<i32>(twins + (at - known) * 4) + step);
  }
  for (let at = power(size) - 1; at >= 0; at--) store<i32>(twins + at * 4, first + min(at, load<i32>(twins + at * 4)));
}

export function preparePatterns(): void {
  let feature = 0;
  let first = 0;
  for (let shape = SHAPES, size: i32; (size = load<u8>(shape)); shape += size + 1) {
    const firstFeature = feature;
    let mirror = 0;
    for (let symmetry = 0; symmetry < 8; symmetry++) {
      let place: u64 = 0;
      for (let digit = 0; digit < size; digit++) place |= Bits.of(turn(squareOf(shape, digit), symmetry));
      let same = firstFeature;
      while (same < feature && load<u64>(same * 8, PLACES) !== place) same++;
      if (same < feature) {
        if (same === firstFeature) mirror = symmetry;
        continue;
      }
      for (let digit = 0; digit < size; digit++) {
        store<i16>(turn(squareOf(shape, digit), symmetry) * FEATURE_BYTES + feature * 2, power(digit), SQUARE_FEATURES);
      }
      store<u64>(feature * 8, place, PLACES);
      store<i32>(feature++ * 4, first + power(size) / 2, CENTRES);
    }
    pairUp(shape, size, mirror, first);
    first += power(size);
  }
  assert(feature === FEATURES && first === COUNTS);
  for (let weight = COUNTS; weight < WEIGHT_COUNT; weight++) store<i32>(TWINS + weight * 4, weight);
}

/** One set of features for each number of empty squares, so that a search needs no undo. */
const LINE = memory.data(65 * FEATURE_BYTES, 16);

export class Features {
  @inline static at(empties: i32): usize {
    return LINE + empties * FEATURE_BYTES;
  }

  @inline static step(before: usize, placed: usize, flipped: v128, offset: usize): void {
    const moved = i16x8.add(v128.load(before + offset), v128.load(placed + offset));
    v128.store(before + offset - FEATURE_BYTES, i16x8.sub(i16x8.add(flipped, flipped), moved));
  }
}

/** Works out the features after a move, for the other side, from those before it. */
export function playFeatures(empties: i32, square: i32, flips: u64): void {
  let a = i16x8.splat(0);
  let b = a,
    c = a,
    d = a,
    e = a,
    f = a;
  for (; flips; flips &= flips - 1) {
    const at = SQUARE_FEATURES + Bits.first(flips) * FEATURE_BYTES;
    a = i16x8.sub(a, v128.load(at));
    b = i16x8.sub(b, v128.load(at, 16));
    c = i16x8.sub(c, v128.load(at, 32));
    d = i16x8.sub(d, v128.load(at, 48));
    e = i16x8.sub(e, v128.load(at, 64));
    f = i16x8.sub(f, v128.load(at, 80));
  }
  const before = Features.at(empties);
  const placed = SQUARE_FEATURES + square * FEATURE_BYTES;
  Features.step(before, placed, a, 0);
  Features.step(before, placed, b, 16);
  Features.step(before, placed, c, 32);
  Features.step(before, placed, d, 48);
  Features.step(before, placed, e, 64);
  Features.step(before, placed, f, 80);
}

export function passFeatures(empties: i32): void {
  for (let at = Features.at(empties); at < Features.at(empties + 1); at += 16) v128.store(at, i16x8.neg(v128.load(at)));
}

/** Works out a position's features afresh, and gives their address. */
export function setFeatures(own: u64, foe: u64): usize {
  const features = Features.at(Bits.count(~(own | foe)));
  for (let offset: usize = 0; offset < usize(FEATURE_BYTES); offset += 16) {
    const squares = SQUARE_FEATURES + offset;
    let sum = i16x8.splat(0);
    for (let rest = own; rest; rest &= rest - 1)
      sum = i16x8.add(sum, v128.load(squares + Bits.first(rest) * FEATURE_BYTES));
    for (let rest = foe; rest; rest &= rest - 1)
      sum = i16x8.sub(sum, v128.load(squares + Bits.first(rest) * FEATURE_BYTES));
    v128.store(features + offset, sum);
  }
  return features;
}
