// Null-window search to the end of the game. Scores are in whole pieces.
import { Bits, CORNERS } from './bits';
import { SCORE_UNITS_PER_PIECE } from './evaluation';
import { Flips, flipsOf } from './flips';
import { NO_SCORE, Parity } from './last-moves';
import { probCut, rankMove } from './midgame';
import { Move, MOVE_BYTES, MoveList } from './move-list';
import { Moves, movesOf } from './moves';
import { isNearEnd, solveNearEnd } from './near-end';
import { updateFeaturesForMove, updateFeaturesForPass } from './patterns';
import { Stability } from './stability';
import { finalScore, SearchState } from './state';
import { NO_MOVE, storeEntry, TranspositionTable } from './table';

/** The certainty at which nothing is cut on a prediction, so that the score is exact. */
export const FULL_CERTAINTY = 3;
const END_LEVEL = 64;
// The numbers of empty squares from which each technique pays.
const TABLE_CUTOFF_FROM = 12;
const SELECTIVE_FROM = 12;
const RANK_BY_SEARCH_FROM = 18;
// ProbCut's margin at the lowest certainty, and what each step up adds.
const MARGIN = 170;
const MARGIN_PER_CERTAINTY = 120;
// What adds to a move's rank beside its evaluation: each reply, each that takes a corner, and each empty square beside
// the mover's pieces.
const REPLY_COST = 96;
const CORNER_REPLY_COST = 64;
const FRONTIER_COST = 32;
/** A move this much broader than the narrowest is ranked last with no search. The margin grows with the empty squares. */
const BREADTH_MARGIN = 100;
const BREADTH_MARGIN_PER_EMPTY = 100;
const UNSEARCHED = 1 << 16;

let certainty = FULL_CERTAINTY;

export function setCertainty(value: i32): void {
  certainty = value;
}

/** How much choice a move leaves the other side, given the position after it. Narrow lines are the quickest to prove. */
function breadthOf(own: u64, foe: u64): i32 {
  const replies = Moves.of(own, foe);
  return (
    REPLY_COST * Bits.count(replies) +
    CORNER_REPLY_COST * Bits.count(replies & CORNERS) +
    FRONTIER_COST * Bits.frontier(foe, own)
  );
}

/** Adds `moves` to a list from `first` on, ranked by their breadth and a shallow search. Gives the list's new end. */
function addRanked(first: usize, own: u64, foe: u64, empties: i32, moves: u64, alpha: i32): usize {
  let end = first;
  let narrowest = UNSEARCHED;
  let secondNarrowest = UNSEARCHED;
  for (; moves; moves &= moves - 1) {
    const square = Bits.first(moves);
    const flips = Flips.of(square, own, foe);
    const breadth = breadthOf(foe ^ flips, own ^ flips ^ Bits.of(square));
    end = MoveList.add(end, square, flips, breadth);
    secondNarrowest = min(secondNarrowest, max(narrowest, breadth));
    narrowest = min(narrowest, breadth);
  }
  // The evaluation is slow, so it is spent only on moves that are narrow enough to come first.
  const widest = narrowest + BREADTH_MARGIN + BREADTH_MARGIN_PER_EMPTY * (empties - 11);
  if (secondNarrowest > widest) return end;
  const depth = max((empties - RANK_BY_SEARCH_FROM + 3) / 3, 0);
  for (let at = first; at < end; at += MOVE_BYTES) {
    const move = changetype<Move>(at);
    move.rank +=
      move.rank > widest
        ? UNSEARCHED
        : rankMove(own, foe, empties, move.square, move.flips, alpha * SCORE_UNITS_PER_PIECE, depth);
  }
  return end;
}

/** Looks for a move whose outcome is in the table, and is above `alpha`. Gives that outcome, or NO_SCORE. */
function tableCutoff(own: u64, foe: u64, alpha: i32, empties: i32, moves: u64, level: i32): i32 {
  for (; moves; moves &= moves - 1) {
    const flips = flipsOf(Bits.first(moves), own, foe);
    const key = TranspositionTable.keyOfEnding(foe ^ flips, own ^ flips ^ (moves & (0 - moves)), empties - 1);
    const entry = TranspositionTable.find(key);
    if (entry.key === key && i32(entry.level) >= level && -entry.upper > alpha * SCORE_UNITS_PER_PIECE)
      return -entry.upper / SCORE_UNITS_PER_PIECE;
  }
  return NO_SCORE;
}

/** Tells on which side of `alpha` the score lies, and gives a bound on that side. */
export function probeEndgame(own: u64, foe: u64, alpha: i32, empties: i32): i32 {
  const isRoot = empties === SearchState.rootEmpties;
  if (isNearEnd(empties) && !isRoot) return solveNearEnd(own, foe, alpha, empties, Parity.odd(~(own | foe)));
  SearchState.nodes++;
  if (SearchState.isOutOfTime()) return 0;
  const upperBound = Stability.upperBound(own, foe, alpha, empties);
  if (upperBound <= alpha && !isRoot) return upperBound;
  let moves = movesOf(own, foe);
  if (!moves) {
    if (!movesOf(foe, own)) return finalScore(own, foe);
    updateFeaturesForPass(empties);
    const passed = -probeEndgame(foe, own, ~alpha, empties);
    updateFeaturesForPass(empties);
    return passed;
  }

  const key = TranspositionTable.keyOfEnding(own, foe, empties);
  const isSelective = certainty < FULL_CERTAINTY && empties >= SELECTIVE_FROM;
  const level = END_LEVEL + (isSelective ? certainty : FULL_CERTAINTY);
  const entry = TranspositionTable.find(key);
  const tableMove = entry.key === key ? i32(entry.move) : NO_MOVE;
  if (!isRoot) {
    if (entry.key === key && i32(entry.level) >= level) {
      if (entry.lower > alpha * SCORE_UNITS_PER_PIECE) return entry.lower / SCORE_UNITS_PER_PIECE;
      if (entry.upper <= alpha * SCORE_UNITS_PER_PIECE) return entry.upper / SCORE_UNITS_PER_PIECE;
    }
    const cut = empties >= TABLE_CUTOFF_FROM ? tableCutoff(own, foe, alpha, empties, moves, level) : NO_SCORE;
    if (cut !== NO_SCORE) return cut;
    if (isSelective) {
      const depth = (((empties - 10) >> 2) << 1) + (empties & 1);
      const side = probCut(
        own,
        foe,
        empties,
        alpha * SCORE_UNITS_PER_PIECE + SCORE_UNITS_PER_PIECE / 2,
        depth,
        MARGIN + certainty * MARGIN_PER_CERTAINTY,
      );
      if (side) return side > 0 ? alpha + 1 : alpha;
    }
  }

  const list = MoveList.at(empties);
  let end = list;
  if (tableMove !== NO_MOVE) {
    end = MoveList.add(end, tableMove, flipsOf(tableMove, own, foe), 0);
    moves ^= Bits.of(tableMove);
  }
  let best = NO_SCORE;
  let bestSquare = NO_MOVE;
  for (let next = list; best <= alpha && (next < end || moves); next += MOVE_BYTES) {
    if (next === end) {
      end = addRanked(end, own, foe, empties, moves, alpha);
      moves = 0;
    }
    const move = MoveList.pick(next, end);
    const square = move.square;
    if (!isNearEnd(empties - 1)) updateFeaturesForMove(empties, square, move.flips);
    const score = -probeEndgame(foe ^ move.flips, own ^ move.flips ^ Bits.of(square), ~alpha, empties - 1);
    if (SearchState.isStopped) return 0;
    if (score > best) {
      best = score;
      bestSquare = square;
    }
  }
  if (isRoot && best > alpha) SearchState.move = bestSquare;
  storeEntry(
    key,
    level,
    empties - 8,
    alpha * SCORE_UNITS_PER_PIECE,
    (alpha + 1) * SCORE_UNITS_PER_PIECE,
    best * SCORE_UNITS_PER_PIECE,
    bestSquare,
  );
  return best;
}
