// Principal variation search to a depth, made selective by ProbCut.
import { Bits, CORNERS } from './bits';
import { evaluate, evaluateAfter, INFINITE_SCORE, SCORE_UNITS_PER_PIECE } from './evaluation';
import { flipsOf } from './flips';
import { MOVE_BYTES, MoveList } from './move-list';
import { movesOf } from './moves';
import { updateFeaturesForMove, updateFeaturesForPass } from './patterns';
import { finalScore, SearchState } from './state';
import { findTableSlot, NO_MOVE, storeEntry, TranspositionTable } from './table';

/** The squares beside a corner, which are seldom best. */
const BESIDE_CORNERS: u64 = 0x42c300000000c342;
const TABLE_DEPTH = 3;
/** ProbCut's margin: a base, and more as the board fills and for each move that the shallow search is short by. */
const MARGIN = 64;
const MARGIN_PER_16_PIECES = 14;
const MARGIN_PER_MOVE = 4;
/** Near the leaves the evaluation alone decides, with a wider margin. This saves half of all evaluations. */
const LEAF_MARGIN = 48;
const LEAF_MARGIN_PER_MOVE = 16;
/** What each reply adds to a move's rank. */
const REPLY_COST = 8;

/**
 * ProbCut: asks a shallow search whether a deeper one would fall outside a null window by more than `margin`.
 * Gives 1 for above, -1 for below, and 0 when it is too close to call.
 */
export function probCut(own: u64, foe: u64, empties: i32, alpha: i32, depth: i32, margin: i32): i32 {
  const guess = evaluate(own, foe, empties);
  const high = alpha + margin;
  const low = alpha - margin;
  if (guess > alpha && high < 62 * SCORE_UNITS_PER_PIECE) {
    return i32((depth ? search(own, foe, empties, high, high + 1, depth) : guess) > high);
  }
  if (guess <= alpha && low > -62 * SCORE_UNITS_PER_PIECE) {
    return -i32((depth ? search(own, foe, empties, low, low + 1, depth) : guess) <= low);
  }
  return 0;
}

/** How well the other side stands after a move, by a search of `depth`. A move far below `alpha` needs no exact rank. */
export function rankMove(own: u64, foe: u64, empties: i32, square: i32, flips: u64, alpha: i32, depth: i32): i32 {
  if (!depth) {
    SearchState.nodes++;
    return evaluateAfter(own, foe, empties, square, flips);
  }
  updateFeaturesForMove(empties, square, flips);
  return search(
    foe ^ flips,
    own ^ flips ^ Bits.of(square),
    empties - 1,
    -INFINITE_SCORE,
    min(8 * SCORE_UNITS_PER_PIECE - alpha, INFINITE_SCORE),
    depth,
  );
}

function bestLeaf(own: u64, foe: u64, empties: i32, moves: u64, beta: i32): i32 {
  let best = -INFINITE_SCORE;
  while (moves && best < beta) {
    const likely = moves & CORNERS ? moves & CORNERS : moves & ~BESIDE_CORNERS;
    const square = Bits.first(likely ? likely : moves);
    const flips = flipsOf(square, own, foe);
    moves ^= Bits.of(square);
    SearchState.nodes++;
    best = max(best, -evaluateAfter(own, foe, empties, square, flips));
  }
  return best;
}

export function search(own: u64, foe: u64, empties: i32, alpha: i32, beta: i32, depth: i32): i32 {
  SearchState.nodes++;
  if (!depth) return evaluate(own, foe, empties);
  let moves = movesOf(own, foe);
  if (!moves) {
    if (!movesOf(foe, own)) return finalScore(own, foe) * SCORE_UNITS_PER_PIECE;
    updateFeaturesForPass(empties);
    const passed = -search(foe, own, empties, -beta, -alpha, depth);
    updateFeaturesForPass(empties);
    return passed;
  }
  const isRoot = empties === SearchState.rootEmpties;
  const isWide = beta > alpha + 1;
  const margin = MARGIN + ((MARGIN_PER_16_PIECES * (60 - empties)) >> 4);
  if (depth < TABLE_DEPTH && !isWide && !isRoot) {
    const side = probCut(own, foe, empties, alpha, 0, margin + LEAF_MARGIN + LEAF_MARGIN_PER_MOVE * depth);
    if (side) return side > 0 ? beta : alpha;
  }
  if (depth === 1 && !isRoot) return bestLeaf(own, foe, empties, moves, beta);
  if (SearchState.isOutOfTime()) return 0;

  const key = TranspositionTable.keyOf(own, foe);
  let tableMove = NO_MOVE;
  if (depth >= TABLE_DEPTH) {
    const entry = findTableSlot(key);
    if (entry.key === key) {
      tableMove = entry.move;
      if (i32(entry.level) >= depth && !isRoot) {
        if (entry.lower >= beta || entry.lower === entry.upper) return entry.lower;
        if (entry.upper <= alpha) return entry.upper;
      }
    }
    if (!isWide) {
      const shallow = ((depth >> 2) << 1) + (depth & 1);
      const side = probCut(own, foe, empties, alpha, shallow, margin + MARGIN_PER_MOVE * (depth - shallow));
      if (side) return side > 0 ? beta : alpha;
    }
  }

  const list = MoveList.at(empties);
  let end = list;
  if (tableMove !== NO_MOVE) {
    end = MoveList.add(end, tableMove, flipsOf(tableMove, own, foe), 0);
    moves ^= Bits.of(tableMove);
  }
  let best = -INFINITE_SCORE;
  let bestSquare = NO_MOVE;
  for (let next = list; best < beta && (next < end || moves); next += MOVE_BYTES) {
    // The table's move often settles the node, so the others are ranked only once it has not.
    if (next === end) {
      const rankDepth = depth >= 14 ? 2 : depth >= 10 || (isWide && depth >= 5) ? 1 : 0;
      for (; moves; moves &= moves - 1) {
        const square = Bits.first(moves);
        const flips = flipsOf(square, own, foe);
        let rank = rankMove(own, foe, empties, square, flips, alpha, rankDepth);
        if (depth >= 3) rank += REPLY_COST * Bits.count(movesOf(foe ^ flips, own ^ flips ^ Bits.of(square)));
        end = MoveList.add(end, square, flips, rank);
      }
    }
    const move = MoveList.pick(next, end);
    const square = move.square;
    const nextOwn = foe ^ move.flips;
    const nextFoe = own ^ move.flips ^ Bits.of(square);
    const floor = max(alpha, best);
    updateFeaturesForMove(empties, square, move.flips);
    let score = next === list ? floor + 1 : -search(nextOwn, nextFoe, empties - 1, -floor - 1, -floor, depth - 1);
    if (next === list || (score > floor && score < beta)) {
      score = -search(nextOwn, nextFoe, empties - 1, -beta, -floor, depth - 1);
    }
    if (SearchState.isStopped) return 0;
    if (score > best) {
      best = score;
      bestSquare = square;
      if (isRoot && score > alpha) SearchState.move = square;
    }
  }
  if (depth >= TABLE_DEPTH) storeEntry(key, depth, depth, alpha, beta, best, bestSquare);
  return best;
}
