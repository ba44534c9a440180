// The exact search of the last six empty squares, with no table and no sorting. Scores are in whole pieces,
// and each function tells only on which side of `alpha` the score lies, with a bound.
import { Bits, movesOf } from './bits';
import { finalScore, Run } from './state';

export const LAST_MOVES = 6;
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
    Run.nodes++;
    const lead = 2 * Bits.count(own) - 63;
    const gained = Bits.lastFlips(square, own);
    if (gained) return -(lead + 1 + 2 * gained);
    const lost = Bits.lastFlips(square, ~own);
    if (lost) return -(lead - 1 - 2 * lost);
    return Run.emptiesToWinner ? (lead > 0 ? -lead - 1 : 1 - lead) : -lead;
  }

  @inline static flips(square: i32, own: u64, foe: u64): u64 {
    return foe & Bits.neighbours(square) ? Bits.flips(square, own, foe) : 0;
  }
}

function lastTwo(own: u64, foe: u64, alpha: i32, a: i32, b: i32, hasPassed: bool): i32 {
  Run.nodes++;
  let best = NO_SCORE;
  let flips = Last.flips(a, own, foe);
  if (flips && (best = Last.one(foe ^ flips, b)) > alpha) return best;
  flips = Last.flips(b, own, foe);
  if (flips) return max(best, Last.one(foe ^ flips, a));
  if (best !== NO_SCORE) return best;
  return hasPassed ? finalScore(own, foe) : -lastTwo(foe, own, ~alpha, a, b, true);
}

function lastThree(own: u64, foe: u64, alpha: i32, a: i32, b: i32, c: i32, hasPassed: bool): i32 {
  Run.nodes++;
  let best = NO_SCORE;
  let flips = Last.flips(a, own, foe);
  if (flips && (best = -lastTwo(foe ^ flips, own ^ flips ^ Bits.of(a), ~alpha, b, c, false)) > alpha) return best;
  flips = Last.flips(b, own, foe);
  if (flips) best = max(best, -lastTwo(foe ^ flips, own ^ flips ^ Bits.of(b), ~alpha, a, c, false));
  if (best > alpha) return best;
  flips = Last.flips(c, own, foe);
  if (flips) return max(best, -lastTwo(foe ^ flips, own ^ flips ^ Bits.of(c), ~alpha, a, b, false));
  if (best !== NO_SCORE) return best;
  return hasPassed ? finalScore(own, foe) : -lastThree(foe, own, ~alpha, a, b, c, true);
}

/** For four to six empty squares. Moves in the `odd` quadrants go first. */
export function lastMoves(own: u64, foe: u64, alpha: i32, empties: i32, odd: u64): i32 {
  Run.nodes++;
  let moves = Bits.moves(own, foe);
  if (!moves) return movesOf(foe, own) ? -lastMoves(foe, own, ~alpha, empties, odd) : finalScore(own, foe);
  let best = NO_SCORE;
  do {
    const square = Bits.first(select<u64>(moves & odd, moves, (moves & odd) !== 0));
    const flips = Bits.flips(square, own, foe);
    const nextOwn = foe ^ flips;
    const nextFoe = own ^ flips ^ Bits.of(square);
    const nextOdd = odd ^ Parity.quadrantOf(square);
    moves ^= Bits.of(square);
    if (empties > 4) {
      best = max(best, -lastMoves(nextOwn, nextFoe, ~alpha, empties - 1, nextOdd));
    } else {
      // Of three squares, at least one lies in an odd quadrant.
      const empty = ~(nextOwn | nextFoe);
      const first = Bits.first(empty & nextOdd);
      const rest = empty ^ Bits.of(first);
      best = max(best, -lastThree(nextOwn, nextFoe, ~alpha, first, Bits.first(rest), 63 - i32(clz(rest)), false));
    }
  } while (moves && best <= alpha);
  return best;
}
