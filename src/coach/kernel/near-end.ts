// The exact search of the last ten empty squares, where the evaluation would cost more than it saves.
// Scores are in whole pieces.
import { Bits, CORNERS } from './bits';
import { Flips } from './flips';
import { LAST_MOVES_EMPTIES, NO_SCORE, Parity, solveLastMoves } from './last-moves';
import { MOVE_BYTES, MoveList } from './move-list';
import { Moves, movesOf } from './moves';
import { Stability } from './stability';
import { finalScore, SearchState } from './state';
import { TranspositionTable } from './table';

const NEAR_END = 10;
/** From this many empty squares, it pays to look in the table for each move's outcome. */
const TABLE_CUTOFF_FROM = 8;
// What a move's rank gains for each reply, for each that takes a corner, and for each empty square beside its pieces.
const REPLY_COST = 6;
const CORNER_REPLY_COST = 6;
const FRONTIER_COST = 1;
// What it loses for taking a corner, and for lying in a quadrant with an odd number of empty squares.
const CORNER_BONUS = 3;
const PARITY_BONUS = 2;

/** These take the position after a move. */
class Child {
  /** Moves that leave the fewest replies, now and later, are the quickest to prove. */
  @inline static rank(own: u64, foe: u64, placed: u64, odd: u64): i32 {
    const replies = Moves.of(own, foe);
    return (
      REPLY_COST * Bits.count(replies) +
      CORNER_REPLY_COST * Bits.count(replies & CORNERS) +
      FRONTIER_COST * Bits.frontier(foe, own) -
      CORNER_BONUS * Bits.count(placed & CORNERS) -
      PARITY_BONUS * Bits.count(placed & odd)
    );
  }

  /** A score that the table says the mover cannot exceed. */
  @inline static storedUpperBound(own: u64, foe: u64): i32 {
    const key = TranspositionTable.keyOf(own, foe);
    const entry = TranspositionTable.near(key);
    return select<i32>(entry.upper, 64, entry.key === key);
  }
}

/** Whether `solveNearEnd` is the search for so many empty squares. */
export function isNearEnd(empties: i32): bool {
  return empties > LAST_MOVES_EMPTIES && empties <= NEAR_END;
}

/** Tells on which side of `alpha` the score lies, and gives a bound on that side. */
export function solveNearEnd(own: u64, foe: u64, alpha: i32, empties: i32, odd: u64): i32 {
  SearchState.nodes++;
  const upperBound = Stability.upperBound(own, foe, alpha, empties);
  if (upperBound <= alpha) return upperBound;
  let moves = Moves.of(own, foe);
  if (!moves) return movesOf(foe, own) ? -solveNearEnd(foe, own, ~alpha, empties, odd) : finalScore(own, foe);

  const key = TranspositionTable.keyOf(own, foe);
  const entry = TranspositionTable.near(key);
  if (entry.key === key) {
    if (entry.lower > alpha) return entry.lower;
    if (entry.upper <= alpha) return entry.upper;
  }

  const list = MoveList.at(empties);
  let end = list;
  for (; moves; moves &= moves - 1) {
    const square = Bits.first(moves);
    const flips = Flips.of(square, own, foe);
    const nextOwn = foe ^ flips;
    const nextFoe = own ^ flips ^ Bits.of(square);
    // Stable pieces or the table may show, with no search, that this move is good enough.
    let floor = -Stability.upperBound(nextOwn, nextFoe, ~alpha, empties + 1);
    if (empties >= TABLE_CUTOFF_FROM) floor = max(floor, -Child.storedUpperBound(nextOwn, nextFoe));
    if (floor > alpha) return floor;
    end = MoveList.add(end, square, flips, Child.rank(nextOwn, nextFoe, Bits.of(square), odd));
  }
  let best = NO_SCORE;
  for (let next = list; next < end && best <= alpha; next += MOVE_BYTES) {
    const move = MoveList.pick(next, end);
    const nextOwn = foe ^ move.flips;
    const nextFoe = own ^ move.flips ^ Bits.of(move.square);
    const nextOdd = odd ^ Parity.quadrantOf(move.square);
    if (empties - 1 > LAST_MOVES_EMPTIES)
      best = max(best, -solveNearEnd(nextOwn, nextFoe, ~alpha, empties - 1, nextOdd));
    else best = max(best, -solveLastMoves(nextOwn, nextFoe, ~alpha, empties - 1, nextOdd));
  }
  entry.key = key;
  entry.lower = i16(best > alpha ? best : -64);
  entry.upper = i16(best > alpha ? 64 : best);
  return best;
}
