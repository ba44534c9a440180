// A pattern is a group of squares. A feature is what stands on them in one view of the board, as a number in base 3
// with a digit of 2 for the mover's piece, 1 for an empty square and 0 for the other side's piece.
import { Bits } from './bits';
import { BOARD_SYMMETRIES } from './network';

/** Each pattern's size, then its squares, in the order of network.ts. */
// prettier-ignore
const SHAPES = memory.data<u8>([
  10, 9, 0, 1, 2, 3, 4, 5, 6, 7, 14, // an edge, with b2 and g2
  9, 0, 1, 2, 8, 9, 10, 16, 17, 18, // three by three in a corner
  8, 0, 1, 2, 3, 8, 9, 10, 11, // four by two in a corner
  8, 8, 9, 10, 11, 12, 13, 14, 15, // the second, third and fourth lines
  8, 16, 17, 18, 19, 20, 21, 22, 23,
  8, 24, 25, 26, 27, 28, 29, 30, 31,
  8, 0, 9, 18, 27, 36, 45, 54, 63, // a1 to h8
  8, 0, 1, 10, 19, 28, 37, 46, 55, // b1 to h7, with a1
  8, 1, 2, 11, 20, 29, 38, 47, 55, // c1 to h6, with b1 and h7
  8, 3, 10, 17, 24, 4, 11, 18, 25, // d1 to a4, and e1 to b4
]);

export const PATTERN_COUNT = 10;
/** A position's features: a vector for each pattern, with a lane (u16) for each view. */
const FEATURE_BYTES = PATTERN_COUNT * 16;

/** The features of a board full of the mover's pieces. Taking any features from these swaps the sides. */
const FULL = memory.data(FEATURE_BYTES, 16);
/** For each square, what flipping its piece to the mover's side adds to the features. */
const FLIPPED = memory.data(64 * FEATURE_BYTES, 16);
/** For each square, FULL less what placing the mover's piece on it adds. */
const PLACED = memory.data(64 * FEATURE_BYTES, 16);
/** One set of features for each number of empty squares, so that a search needs no undo. */
const STACK = memory.data(65 * FEATURE_BYTES, 16);

/** The views go along the top, bottom, left and right edges, each forwards and then backwards. */
function squareInView(square: i32, view: i32): i32 {
  const mirrored = square ^ (view & 1 ? 7 : 0) ^ (view & 2 ? 56 : 0);
  return view & 4 ? ((mirrored & 7) << 3) | (mirrored >> 3) : mirrored;
}

export function initPatternTables(): void {
  for (let pattern = 0, shape = SHAPES; pattern < PATTERN_COUNT; pattern++, shape += load<u8>(shape) + 1) {
    for (let view = 0; view < BOARD_SYMMETRIES; view++) {
      const lane = pattern * 16 + view * 2;
      let power = 1;
      for (let digit = 0; digit < i32(load<u8>(shape)); digit++, power *= 3) {
        store<u16>(squareInView(load<u8>(shape + digit, 1), view) * FEATURE_BYTES + lane, 2 * power, FLIPPED);
      }
      store<u16>(lane, power - 1, FULL);
    }
  }
  for (let at = 0; at < 64 * FEATURE_BYTES; at += 2) {
    store<u16>(at, load<u16>(at % FEATURE_BYTES, FULL) - (load<u16>(at, FLIPPED) >> 1), PLACED);
  }
}

export class Features {
  @inline static at(empties: i32): usize {
    return STACK + empties * FEATURE_BYTES;
  }
}

/** Works out the features after a move, for the other side, from those before it. */
export function updateFeaturesForMove(empties: i32, square: i32, flips: u64): void {
  // Written out, so that all ten vectors stay in registers.
  const before = Features.at(empties);
  const placed = PLACED + square * FEATURE_BYTES;
  let a = i16x8.sub(v128.load(placed), v128.load(before));
  let b = i16x8.sub(v128.load(placed, 16), v128.load(before, 16));
  let c = i16x8.sub(v128.load(placed, 32), v128.load(before, 32));
  let d = i16x8.sub(v128.load(placed, 48), v128.load(before, 48));
  let e = i16x8.sub(v128.load(placed, 64), v128.load(before, 64));
  let f = i16x8.sub(v128.load(placed, 80), v128.load(before, 80));
  let g = i16x8.sub(v128.load(placed, 96), v128.load(before, 96));
  let h = i16x8.sub(v128.load(placed, 112), v128.load(before, 112));
  let i = i16x8.sub(v128.load(placed, 128), v128.load(before, 128));
  let j = i16x8.sub(v128.load(placed, 144), v128.load(before, 144));
  for (; flips; flips &= flips - 1) {
    const flipped = FLIPPED + Bits.first(flips) * FEATURE_BYTES;
    a = i16x8.sub(a, v128.load(flipped));
    b = i16x8.sub(b, v128.load(flipped, 16));
    c = i16x8.sub(c, v128.load(flipped, 32));
    d = i16x8.sub(d, v128.load(flipped, 48));
    e = i16x8.sub(e, v128.load(flipped, 64));
    f = i16x8.sub(f, v128.load(flipped, 80));
    g = i16x8.sub(g, v128.load(flipped, 96));
    h = i16x8.sub(h, v128.load(flipped, 112));
    i = i16x8.sub(i, v128.load(flipped, 128));
    j = i16x8.sub(j, v128.load(flipped, 144));
  }
  const after = Features.at(empties - 1);
  v128.store(after, a);
  v128.store(after, b, 16);
  v128.store(after, c, 32);
  v128.store(after, d, 48);
  v128.store(after, e, 64);
  v128.store(after, f, 80);
  v128.store(after, g, 96);
  v128.store(after, h, 112);
  v128.store(after, i, 128);
  v128.store(after, j, 144);
}

export function updateFeaturesForPass(empties: i32): void {
  const features = Features.at(empties);
  for (let offset = 0; offset < FEATURE_BYTES; offset += 16) {
    v128.store(features + offset, i16x8.sub(v128.load(offset, FULL), v128.load(features + offset)));
  }
}

/** Works out a position's features from scratch, and gives their address. */
export function setFeatures(own: u64, foe: u64): usize {
  const empty = ~(own | foe);
  const features = Features.at(Bits.count(empty));
  for (let offset = 0; offset < FEATURE_BYTES; offset += 16) {
    v128.store(features + offset, i16x8.add(sumOver(own, offset), i16x8.shr_u(sumOver(empty, offset), 1)));
  }
  return features;
}

/** One pattern's features if the mover had `squares`, and the other side all the rest. */
function sumOver(squares: u64, offset: i32): v128 {
  let sum = i16x8.splat(0);
  for (; squares; squares &= squares - 1) {
    sum = i16x8.add(sum, v128.load(Bits.first(squares) * FEATURE_BYTES + offset, FLIPPED));
  }
  return sum;
}
