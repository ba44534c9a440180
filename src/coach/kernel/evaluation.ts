import { Bits } from './bits';
import { WEIGHTS } from './layout';
import { Moves } from './moves';
import { COUNTS, EMPTIES, Features, FOE_MOVES, WEIGHT_COUNT } from './patterns';
import { phaseOf } from './weights';

/** Scores are in this fraction of a piece. */
export const PIECE = 32;
export const BEYOND = 65 * PIECE;

class Sum {
  /** The weights of two places of the pattern whose weights have their middle at `centre`. */
  @inline static ofTwo(table: usize, features: usize, first: i32, centre: i32): i32 {
    return (
      i32(load<i16>(table + centre * 2 + i32(load<i16>(features + first * 2)) * 2)) +
      i32(load<i16>(table + centre * 2 + i32(load<i16>(features + first * 2, 2)) * 2))
    );
  }

  @inline static ofFour(table: usize, features: usize, first: i32, centre: i32): i32 {
    return Sum.ofTwo(table, features, first, centre) + Sum.ofTwo(table, features, first + 2, centre);
  }
}

/** The expected final score for the side to move, whose features must be current. */
export function evaluate(own: u64, foe: u64, empties: i32): i32 {
  const moves = Moves.ofBoth(own, foe);
  return evaluateWith(i64x2.extract_lane(moves, 0), i64x2.extract_lane(moves, 1), empties);
}

/** The same, for a caller that has both sides' moves already. */
export function evaluateWith(ownMoves: u64, foeMoves: u64, empties: i32): i32 {
  const table = WEIGHTS + phaseOf(empties) * WEIGHT_COUNT * 2;
  const features = Features.at(empties);
  const counts = table + COUNTS * 2;
  // Written out, with the centres of patterns.ts as constants: this is the hottest code of the mid-game.
  const sum =
    Sum.ofFour(table, features, 0, 29_524) +
    Sum.ofFour(table, features, 4, 88_573) +
    Sum.ofFour(table, features, 8, 88_573) +
    Sum.ofFour(table, features, 12, 127_939) +
    Sum.ofFour(table, features, 16, 141_061) +
    Sum.ofFour(table, features, 20, 147_622) +
    Sum.ofFour(table, features, 24, 154_183) +
    Sum.ofTwo(table, features, 28, 160_744) +
    Sum.ofFour(table, features, 30, 165_118) +
    Sum.ofFour(table, features, 34, 166_576) +
    Sum.ofFour(table, features, 38, 167_062) +
    Sum.ofFour(table, features, 42, 167_224) +
    i32(load<i16>(counts + Bits.count(ownMoves) * 2)) +
    i32(load<i16>(counts + Bits.count(foeMoves) * 2, (FOE_MOVES - COUNTS) * 2)) +
    i32(load<i16>(counts + empties * 2, (EMPTIES - COUNTS) * 2));
  return min(max(sum >> 3, 1 - 64 * PIECE), 64 * PIECE - 1);
}
