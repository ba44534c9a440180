// Null-window search to the end of the game. Scores are in whole pieces.
import { Bits, CORNERS, flipsOf, movesOf } from './bits';
import { PIECE } from './evaluation';
import { LAST_MOVES, lastMoves, NO_SCORE, Parity } from './last-moves';
import { predict, rankMove } from './midgame';
import { MOVE_BYTES, MoveList } from './move-list';
import { passFeatures, playFeatures } from './patterns';
import { finalScore, Run } from './state';
import { NO_MOVE, remember, slotFor, Table } from './table';

/** The certainty at which nothing is cut on a prediction, so that the score is exact. */
export const CERTAIN = 3;
const END_LEVEL = 64;
/** Up to this many empty squares, the evaluation costs more than it saves. */
const NEAR_END = 10;
// The numbers of empty squares from which each technique pays.
const KNOWN_CUT_FROM = 12;
const SELECTIVE_FROM = 12;
const RANK_BY_SEARCH_FROM = 16;
// ProbCut's margin at the lowest certainty, and what each step up adds.
const MARGIN = 170;
const MARGIN_PER_CERTAINTY = 120;
// What each reply, and each empty square beside the mover's pieces, adds to a move's rank beside its evaluation.
const REPLY_COST = 128;
const FRONTIER_COST = 32;
// What takes from a move's rank near the end, where a reply adds 12.
const CORNER_LIKING = 3;
const PARITY_LIKING = 4;

let certainty = CERTAIN;

export function setCertainty(value: i32): void {
  certainty = value;
}

class Rank {
  /** Moves that leave the fewest replies are the quickest to prove. A corner counts twice. */
  @inline static replies(own: u64, foe: u64): i32 {
    const replies = Bits.moves(own, foe);
    return Bits.count(replies) + Bits.count(replies & CORNERS);
  }

  /** The empty squares that may become replies. */
  @inline static frontier(own: u64, foe: u64): i32 {
    return Bits.count(Bits.around(foe) & ~(own | foe));
  }
}

function nearEnd(own: u64, foe: u64, alpha: i32, empties: i32, odd: u64): i32 {
  if (empties <= LAST_MOVES) return lastMoves(own, foe, alpha, empties, odd);
  Run.nodes++;
  let moves = movesOf(own, foe);
  if (!moves) return movesOf(foe, own) ? -nearEnd(foe, own, ~alpha, empties, odd) : finalScore(own, foe);

  const key = Table.keyOf(own, foe);
  const entry = Table.near(key);
  if (entry.key === key) {
    if (entry.lower > alpha) return entry.lower;
    if (entry.upper <= alpha) return entry.upper;
  }

  const list = MoveList.at(empties);
  let end = list;
  for (; moves; moves &= moves - 1) {
    const square = Bits.first(moves);
    const placed = Bits.of(square);
    const flips = Bits.flips(square, own, foe);
    const nextFoe = own ^ flips ^ placed;
    const frontier = Rank.frontier(foe ^ flips, nextFoe);
    const liking = CORNER_LIKING * i32((placed & CORNERS) !== 0) + PARITY_LIKING * i32((placed & odd) !== 0);
    end = MoveList.add(end, square, flips, 12 * Rank.replies(foe ^ flips, nextFoe) + 2 * frontier - liking);
  }
  let best = NO_SCORE;
  for (let next = list; next < end && best <= alpha; next += MOVE_BYTES) {
    const move = MoveList.pick(next, end);
    const nextFoe = own ^ move.flips ^ Bits.of(move.square);
    best = max(best, -nearEnd(foe ^ move.flips, nextFoe, ~alpha, empties - 1, odd ^ Parity.quadrantOf(move.square)));
  }
  entry.key = key;
  entry.lower = i16(best > alpha ? best : -64);
  entry.upper = i16(best > alpha ? 64 : best);
  return best;
}

/** Looks for a move whose outcome is in the table, and is above `alpha`. Gives that outcome, or NO_SCORE. */
function knownCut(own: u64, foe: u64, alpha: i32, moves: u64, level: i32): i32 {
  for (; moves; moves &= moves - 1) {
    const flips = flipsOf(Bits.first(moves), own, foe);
    const key = Table.keyOf(foe ^ flips, own ^ flips ^ (moves & (0 - moves)));
    const entry = slotFor(key);
    if (entry.key === key && i32(entry.level) >= level && -entry.upper > alpha * PIECE) return -entry.upper / PIECE;
  }
  return NO_SCORE;
}

/** Tells on which side of `alpha` the score lies, and gives a bound on that side. */
export function probe(own: u64, foe: u64, alpha: i32, empties: i32): i32 {
  const isRoot = empties === Run.rootEmpties;
  if (empties <= NEAR_END && empties > 3 && !isRoot) return nearEnd(own, foe, alpha, empties, Parity.odd(~(own | foe)));
  Run.nodes++;
  if (Run.isOutOfTime()) return 0;
  let moves = movesOf(own, foe);
  if (!moves) {
    if (!movesOf(foe, own)) return finalScore(own, foe);
    passFeatures(empties);
    const passed = -probe(foe, own, ~alpha, empties);
    passFeatures(empties);
    return passed;
  }

  const key = Table.keyOf(own, foe);
  const isSelective = certainty < CERTAIN && empties >= SELECTIVE_FROM;
  const level = END_LEVEL + (isSelective ? certainty : CERTAIN);
  const entry = slotFor(key);
  const known = entry.key === key ? i32(entry.move) : NO_MOVE;
  if (!isRoot) {
    if (entry.key === key && i32(entry.level) >= level) {
      if (entry.lower > alpha * PIECE) return entry.lower / PIECE;
      if (entry.upper <= alpha * PIECE) return entry.upper / PIECE;
    }
    const cut = empties >= KNOWN_CUT_FROM ? knownCut(own, foe, alpha, moves, level) : NO_SCORE;
    if (cut !== NO_SCORE) return cut;
    if (isSelective) {
      const depth = (((empties - 10) >> 2) << 1) + (empties & 1);
      const side = predict(
        own,
        foe,
        empties,
        alpha * PIECE + PIECE / 2,
        depth,
        MARGIN + certainty * MARGIN_PER_CERTAINTY,
      );
      if (side) return side > 0 ? alpha + 1 : alpha;
    }
  }

  const list = MoveList.at(empties);
  let end = list;
  if (known !== NO_MOVE) {
    end = MoveList.add(end, known, flipsOf(known, own, foe), 0);
    moves ^= Bits.of(known);
  }
  let best = NO_SCORE;
  let bestSquare = NO_MOVE;
  for (let next = list; best <= alpha && (next < end || moves); next += MOVE_BYTES) {
    if (next === end) {
      const rankDepth = moves & (moves - 1) ? max((empties - RANK_BY_SEARCH_FROM + 3) / 3, 0) : 0;
      for (; moves; moves &= moves - 1) {
        const square = Bits.first(moves);
        const flips = flipsOf(square, own, foe);
        const nextOwn = foe ^ flips;
        const nextFoe = own ^ flips ^ Bits.of(square);
        const breadth = REPLY_COST * Rank.replies(nextOwn, nextFoe) + FRONTIER_COST * Rank.frontier(nextOwn, nextFoe);
        const outlook = rankMove(own, foe, empties, square, flips, alpha * PIECE, rankDepth);
        end = MoveList.add(end, square, flips, outlook + breadth);
      }
    }
    const move = MoveList.pick(next, end);
    const square = move.square;
    if (empties > NEAR_END + 1 || empties <= 4) playFeatures(empties, square, move.flips);
    const score = -probe(foe ^ move.flips, own ^ move.flips ^ Bits.of(square), ~alpha, empties - 1);
    if (Run.isStopped) return 0;
    if (score > best) {
      best = score;
      bestSquare = square;
    }
  }
  if (isRoot && best > alpha) Run.move = bestSquare;
  remember(key, level, empties - 8, alpha * PIECE, (alpha + 1) * PIECE, best * PIECE, bestSquare);
  return best;
}
