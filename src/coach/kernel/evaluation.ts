// Runs the network of network.ts in integers. scripts/train/learner runs the same one in floating point.
import { Bits } from './bits';
import {
  EVALUATION_CACHE_ADDRESS,
  EVALUATION_CACHE_BYTES,
  PACKED_WEIGHTS_ADDRESS,
  WEIGHT_ROWS_ADDRESS,
} from './layout';
import { MOVE_LINES, MoveLines } from './move-lines';
import { Moves } from './moves';
import * as net from './network';
import { Features, updateFeaturesForMove } from './patterns';

/** Scores are in this fraction of a piece. */
export const SCORE_UNITS_PER_PIECE = 32;
/** Above any score. */
export const INFINITE_SCORE = 65 * SCORE_UNITS_PER_PIECE;

/** The head's weights (i16) are used where they lie, at the start of the weights file. */
const HEAD = PACKED_WEIGHTS_ADDRESS;
/** The first layer's output is scaled by ROW_SCALE * POOL_DIVISOR, which is 2 to this power. */
const POOLED_BITS = 7;
/** The second layer's is scaled by HEAD_SCALE. */
const HIDDEN_BITS = 10;
/** The output is scaled by HEAD_SCALE squared, and a score by PIECES_PER_OUTPUT_UNIT * SCORE_UNITS_PER_PIECE. */
const OUTPUT_SHIFT = 11;

/** The first layer's output: LAYER_WIDTH i16. */
const POOLED = memory.data(net.LAYER_WIDTH * 2, 16);

class Layers {
  /** The first layer's units in one view, before the negative ones are cut off. */
  @inline static first(sum: v128, features: usize, lines: usize): v128 {
    // Written out, since a load's offset must be a constant. This is the hottest code of the mid-game.
    sum = i8x16.add_sat_s(
      sum,
      v128.load(usize(load<u16>(features, 0)) << 4, WEIGHT_ROWS_ADDRESS + net.EDGE_OFFSET * 16),
    );
    sum = i8x16.add_sat_s(
      sum,
      v128.load(usize(load<u16>(features, 16)) << 4, WEIGHT_ROWS_ADDRESS + net.CORNER_3X3_OFFSET * 16),
    );
    sum = i8x16.add_sat_s(
      sum,
      v128.load(usize(load<u16>(features, 32)) << 4, WEIGHT_ROWS_ADDRESS + net.CORNER_2X4_OFFSET * 16),
    );
    sum = i8x16.add_sat_s(
      sum,
      v128.load(usize(load<u16>(features, 48)) << 4, WEIGHT_ROWS_ADDRESS + net.SECOND_LINE_OFFSET * 16),
    );
    sum = i8x16.add_sat_s(
      sum,
      v128.load(usize(load<u16>(features, 64)) << 4, WEIGHT_ROWS_ADDRESS + net.THIRD_LINE_OFFSET * 16),
    );
    sum = i8x16.add_sat_s(
      sum,
      v128.load(usize(load<u16>(features, 80)) << 4, WEIGHT_ROWS_ADDRESS + net.FOURTH_LINE_OFFSET * 16),
    );
    sum = i8x16.add_sat_s(
      sum,
      v128.load(usize(load<u16>(features, 96)) << 4, WEIGHT_ROWS_ADDRESS + net.DIAGONAL_8_OFFSET * 16),
    );
    sum = i8x16.add_sat_s(
      sum,
      v128.load(usize(load<u16>(features, 112)) << 4, WEIGHT_ROWS_ADDRESS + net.DIAGONAL_7_OFFSET * 16),
    );
    sum = i8x16.add_sat_s(
      sum,
      v128.load(usize(load<u16>(features, 128)) << 4, WEIGHT_ROWS_ADDRESS + net.DIAGONAL_6_OFFSET * 16),
    );
    sum = i8x16.add_sat_s(
      sum,
      v128.load(usize(load<u16>(features, 144)) << 4, WEIGHT_ROWS_ADDRESS + net.SHORT_DIAGONALS_OFFSET * 16),
    );
    sum = i8x16.add_sat_s(
      sum,
      v128.load(usize(load<u8>(lines, MOVE_LINES + 0)) << 4, WEIGHT_ROWS_ADDRESS + net.OWN_EDGE_MOVES_OFFSET * 16),
    );
    sum = i8x16.add_sat_s(
      sum,
      v128.load(usize(load<u8>(lines, MOVE_LINES + 8)) << 4, WEIGHT_ROWS_ADDRESS + net.FOE_EDGE_MOVES_OFFSET * 16),
    );
    sum = i8x16.add_sat_s(
      sum,
      v128.load(usize(load<u8>(lines, MOVE_LINES + 16)) << 4, WEIGHT_ROWS_ADDRESS + net.OWN_INNER_MOVES_OFFSET * 16),
    );
    sum = i8x16.add_sat_s(
      sum,
      v128.load(usize(load<u8>(lines, MOVE_LINES + 24)) << 4, WEIGHT_ROWS_ADDRESS + net.FOE_INNER_MOVES_OFFSET * 16),
    );
    return sum;
  }

  /** Four units of the second layer. Their weights lie in pairs, as a dot product takes them. */
  @inline static second(weights: usize, biases: usize): v128 {
    let sum = i32x4.shl(v128.load16x4_s(biases), POOLED_BITS);
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(v128.load32_splat(POOLED + 0), v128.load(weights, 0)));
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(v128.load32_splat(POOLED + 4), v128.load(weights, 64)));
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(v128.load32_splat(POOLED + 8), v128.load(weights, 128)));
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(v128.load32_splat(POOLED + 12), v128.load(weights, 192)));
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(v128.load32_splat(POOLED + 16), v128.load(weights, 256)));
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(v128.load32_splat(POOLED + 20), v128.load(weights, 320)));
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(v128.load32_splat(POOLED + 24), v128.load(weights, 384)));
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(v128.load32_splat(POOLED + 28), v128.load(weights, 448)));
    return i32x4.shr_s(sum, POOLED_BITS);
  }

  /** The LAYER_WIDTH units in `low` and `high`, each times its weight, as four partial sums. */
  @inline static weigh(low: v128, high: v128, weights: usize): v128 {
    return i32x4.add(i32x4.dot_i16x8_s(low, v128.load(weights)), i32x4.dot_i16x8_s(high, v128.load(weights, 16)));
  }
}

/** An entry is the low 48 bits of a position's hash, and then its score (i16). Higher bits choose the entry. */
class Cache {
  @inline static addressOf(hash: u64): usize {
    return EVALUATION_CACHE_ADDRESS + (usize(hash >> 46) & (EVALUATION_CACHE_BYTES - 8));
  }

  @inline static has(hash: u64): bool {
    return load<u64>(Cache.addressOf(hash)) >> 16 === (hash << 16) >> 16;
  }

  @inline static get(hash: u64): i32 {
    return load<i16>(Cache.addressOf(hash));
  }

  @inline static set(hash: u64, score: i32): i32 {
    store<u64>(Cache.addressOf(hash), (hash << 16) | u64(u16(score)));
    return score;
  }
}

/** The expected final score for the side to move, whose features must be current. */
export function evaluate(own: u64, foe: u64, empties: i32): i32 {
  const hash = Bits.hash(own, foe, 0);
  return Cache.has(hash) ? Cache.get(hash) : Cache.set(hash, runNetwork(own, foe, empties));
}

/** The same for the other side after a move. The features after it are worked out only if they are needed. */
export function evaluateAfter(own: u64, foe: u64, empties: i32, square: i32, flips: u64): i32 {
  const nextOwn = foe ^ flips;
  const nextFoe = own ^ flips ^ Bits.of(square);
  const hash = Bits.hash(nextOwn, nextFoe, 0);
  if (Cache.has(hash)) return Cache.get(hash);
  updateFeaturesForMove(empties, square, flips);
  return Cache.set(hash, runNetwork(nextOwn, nextFoe, empties - 1));
}

function runNetwork(own: u64, foe: u64, empties: i32): i32 {
  const moves = Moves.ofBoth(own, foe);
  MoveLines.set(moves);
  const counts = i8x16.add_sat_s(
    v128.load(Bits.count(i64x2.extract_lane(moves, 0)) << 4, WEIGHT_ROWS_ADDRESS + net.OWN_MOVE_COUNT_OFFSET * 16),
    v128.load(Bits.count(i64x2.extract_lane(moves, 1)) << 4, WEIGHT_ROWS_ADDRESS + net.FOE_MOVE_COUNT_OFFSET * 16),
  );
  const shared = i8x16.add_sat_s(counts, v128.load(empties << 4, WEIGHT_ROWS_ADDRESS + net.EMPTY_COUNT_OFFSET * 16));
  const features = Features.at(empties);
  const zero = i8x16.splat(0);
  let low = zero;
  let high = zero;
  for (let view = 0; view < net.BOARD_SYMMETRIES; view++) {
    const units = i8x16.max_s(Layers.first(shared, features + view * 2, view), zero);
    low = i16x8.add(low, i16x8.extend_low_i8x16_u(units));
    high = i16x8.add(high, i16x8.extend_high_i8x16_u(units));
  }
  v128.store(POOLED, low);
  v128.store(POOLED + 16, high);

  const weights = HEAD + net.gamePhaseOf(empties) * net.WEIGHTS_PER_PHASE * 2;
  const biases = HEAD + (net.BIASES_OFFSET + empties * net.BIASES_SIZE) * 2;
  const hiddenLow = i16x8.narrow_i32x4_s(Layers.second(weights, biases), Layers.second(weights + 16, biases + 8));
  const hiddenHigh = i16x8.narrow_i32x4_s(
    Layers.second(weights + 32, biases + 16),
    Layers.second(weights + 48, biases + 24),
  );
  const sums = i32x4.add(
    Layers.weigh(i16x8.max_s(hiddenLow, zero), i16x8.max_s(hiddenHigh, zero), weights + net.OUTPUT_WEIGHTS_OFFSET * 2),
    i32x4.shl(Layers.weigh(low, high, weights + net.SKIP_WEIGHTS_OFFSET * 2), HIDDEN_BITS - POOLED_BITS),
  );
  const output =
    i32x4.extract_lane(sums, 0) +
    i32x4.extract_lane(sums, 1) +
    i32x4.extract_lane(sums, 2) +
    i32x4.extract_lane(sums, 3) +
    (i32(load<i16>(biases, net.LAYER_WIDTH * 2)) << HIDDEN_BITS);
  return min(max(output >> OUTPUT_SHIFT, 1 - 64 * SCORE_UNITS_PER_PIECE), 64 * SCORE_UNITS_PER_PIECE - 1);
}
