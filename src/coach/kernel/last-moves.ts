// The exact search of the last five empty squares, with no table and no sorting. Scores are in whole pieces,
// and each function tells only on which side of `alpha` the score lies, with a bound.
import { Bits } from './bits';
import { Flips } from './flips';
import { Moves, movesOf } from './moves';
import { Stability } from './stability';
import { finalScore, SearchState } from './state';

export const LAST_MOVES_EMPTIES = 5;
export const NO_SCORE = -65;

const QUADRANT: u64 = 0x0f0f0f0f;

export class Parity {
  @inline static ifOdd(empty: u64, quadrant: u64): u64 {
    return quadrant & (0 - (popcnt(empty & quadrant) & 1));
  }

  /** The quadrants with an odd number of empty squares, where a move is likely to be the last. */
  @inline static odd(empty: u64): u64 {
    return (
      Parity.ifOdd(empty, QUADRANT) |
      Parity.ifOdd(empty, QUADRANT << 4) |
      Parity.ifOdd(empty, QUADRANT << 32) |
      Parity.ifOdd(empty, QUADRANT << 36)
    );
  }

  @inline static quadrantOf(square: i32): u64 {
    return QUADRANT << (square & 36);
  }
}

class Last {
  /** The score for `foe`, who has just moved, when one square is left. */
  @inline static one(own: u64, square: i32): i32 {
    SearchState.nodes++;
    const lead = 2 * Bits.count(own) - 63;
    const gained = Flips.countLast(square, own);
    if (gained) return -(lead + 1 + 2 * gained);
    const lost = Flips.countLast(square, ~own);
    if (lost) return -(lead - 1 - 2 * lost);
    return SearchState.emptiesToWinner ? (lead > 0 ? -lead - 1 : 1 - lead) : -lead;
  }
}

function lastTwo(own: u64, foe: u64, alpha: i32, a: i32, b: i32): i32 {
  SearchState.nodes++;
  let best = NO_SCORE;
  let flips = Flips.of(a, own, foe);
  if (flips) best = Last.one(foe ^ flips, b);
  if (best > alpha) return best;
  flips = Flips.of(b, own, foe);
  if (flips) return max(best, Last.one(foe ^ flips, a));
  if (best !== NO_SCORE) return best;
  return movesOf(foe, own) ? -lastTwo(foe, own, ~alpha, a, b) : finalScore(own, foe);
}

function lastThree(own: u64, foe: u64, alpha: i32, odd: u64): i32 {
  SearchState.nodes++;
  // Of three squares, at least one lies in an odd quadrant.
  const empty = ~(own | foe);
  const a = Bits.first(empty & odd);
  const b = Bits.first(empty ^ Bits.of(a));
  const c = Bits.last(empty ^ Bits.of(a));
  let best = NO_SCORE;
  let flips = Flips.of(a, own, foe);
  if (flips) best = -lastTwo(foe ^ flips, own ^ flips ^ Bits.of(a), ~alpha, b, c);
  if (best > alpha) return best;
  flips = Flips.of(b, own, foe);
  if (flips) best = max(best, -lastTwo(foe ^ flips, own ^ flips ^ Bits.of(b), ~alpha, a, c));
  if (best > alpha) return best;
  flips = Flips.of(c, own, foe);
  if (flips) return max(best, -lastTwo(foe ^ flips, own ^ flips ^ Bits.of(c), ~alpha, a, b));
  if (best !== NO_SCORE) return best;
  return movesOf(foe, own) ? -lastThree(foe, own, ~alpha, odd) : finalScore(own, foe);
}

/** For four or five empty squares. Moves in the `odd` quadrants go first, and of those the ones that stand alone. */
export function solveLastMoves(own: u64, foe: u64, alpha: i32, empties: i32, odd: u64): i32 {
  SearchState.nodes++;
  const upperBound = Stability.upperBound(own, foe, alpha, empties);
  if (upperBound <= alpha) return upperBound;
  let moves = Moves.of(own, foe);
  if (!moves) return movesOf(foe, own) ? -solveLastMoves(foe, own, ~alpha, empties, odd) : finalScore(own, foe);
  const alone = ~Bits.touching(~(own | foe));
  let best = NO_SCORE;
  do {
    const square = Bits.first(Bits.preferring(Bits.preferring(moves, odd), alone));
    const flips = Flips.of(square, own, foe);
    const nextOwn = foe ^ flips;
    const nextFoe = own ^ flips ^ Bits.of(square);
    const nextOdd = odd ^ Parity.quadrantOf(square);
    moves ^= Bits.of(square);
    if (empties > 4) best = max(best, -solveLastMoves(nextOwn, nextFoe, ~alpha, empties - 1, nextOdd));
    else best = max(best, -lastThree(nextOwn, nextFoe, ~alpha, nextOdd));
  } while (moves && best <= alpha);
  return best;
}
