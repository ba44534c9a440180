import {
  bitsOutParameter,
  boardAfterMove,
  countBits,
  findFlips,
  findMoves,
  legalMoveIndexes,
  type Bitboard,
} from './bitboard.js';
import type { EvaluationFunction } from './evaluation.js';

/** Above every estimate. A won game scores this plus its margin. */
export const WIN_SCORE = 10_000;
const LIMIT = 2 * WIN_SCORE;

/** Work that pauses now and then, so that a caller on the main thread can spread it over short tasks. */
export type PausableWork<Result> = Generator<void, Result, void>;

/** From this depth up, sorting the moves by their estimates saves more than it costs. */
const SORT_DEPTH = 3;
/** From this depth up, the search pauses between moves. */
const PAUSE_DEPTH = 5;

/** Pairs of halves, in the order to try their squares: corners, most others, then the neighbours of corners. */
const SQUARE_ORDER = Int32Array.of(0x81, 0x81000000, 0xffff3c3c, 0x3c3cffff, 0xc342, 0x42c30000);

/** The latest move to refute a line at each depth, which is likely to refute its siblings too. It only saves time. */
const killers = new Int8Array(64);

/** Alpha-beta near the leaves, where nearly all the time goes: it allocates nothing. */
function searchLeaves(
  ownLow: number,
  ownHigh: number,
  foeLow: number,
  foeHigh: number,
  depth: number,
  alpha: number,
  beta: number,
  evaluate: EvaluationFunction,
): number {
  if (!findMoves(ownLow, ownHigh, foeLow, foeHigh)) {
    if (findMoves(foeLow, foeHigh, ownLow, ownHigh)) {
      return -searchLeaves(foeLow, foeHigh, ownLow, ownHigh, depth, -beta | 0, -alpha | 0, evaluate) | 0;
    }
    const margin = countBits(ownLow, ownHigh) - countBits(foeLow, foeHigh);
    return Math.sign(margin) * WIN_SCORE + margin;
  }
  if (!depth) return evaluate(ownLow, ownHigh, foeLow, foeHigh);

  let movesLow = bitsOutParameter[0];
  let movesHigh = bitsOutParameter[1];
  let best = -LIMIT;
  const killer = killers[depth];
  for (let group = -1; movesLow | movesHigh; group++) {
    const inHigh = group < 0 ? killer >> 5 : group & 1;
    let moves = (inHigh ? movesHigh : movesLow) & (group < 0 ? 1 << killer : SQUARE_ORDER[group]);
    if (inHigh) movesHigh ^= moves;
    else movesLow ^= moves;
    for (; moves; moves &= moves - 1) {
      const bit = moves & -moves;
      const index = 31 - Math.clz32(bit) + 32 * inHigh;
      findFlips(ownLow, ownHigh, foeLow, foeHigh, index);
      const low = ownLow | bitsOutParameter[0] | (inHigh ? 0 : bit);
      const high = ownHigh | bitsOutParameter[1] | (inHigh ? bit : 0);
      const floor = Math.max(alpha, best);
      const reply = searchLeaves(foeLow & ~low, foeHigh & ~high, low, high, depth - 1, -beta | 0, -floor | 0, evaluate);
      best = Math.max(best, -reply | 0);
      if (best >= beta) {
        killers[depth] = index;
        return best;
      }
    }
  }
  return best;
}

/** The boards after each move, likeliest first. */
const successors = (
  board: Bitboard,
  evaluate: EvaluationFunction,
): { move: number; next: Bitboard; estimate: number }[] =>
  legalMoveIndexes(board)
    .map((move) => {
      const next = boardAfterMove(board, move);
      return { move, next, estimate: evaluate(...next) };
    })
    .sort((a, b) => a.estimate - b.estimate);

/** A board's minimax score for its mover: exact between `alpha` and `beta`, and otherwise a bound. */
function* search(
  board: Bitboard,
  depth: number,
  alpha: number,
  beta: number,
  evaluate: EvaluationFunction,
): PausableWork<number> {
  if (depth < SORT_DEPTH || !findMoves(...board)) return searchLeaves(...board, depth, alpha, beta, evaluate);
  let best = -LIMIT;
  for (const { next } of successors(board, evaluate)) {
    best = Math.max(best, -(yield* search(next, depth - 1, -beta | 0, -Math.max(alpha, best) | 0, evaluate)) | 0);
    if (best >= beta) break;
    if (depth >= PAUSE_DEPTH) yield;
  }
  return best;
}

/** Every move that has the best minimax score, ascending. Depth counts placements: a pass uses none. */
export function* bestMoves(board: Bitboard, depth: number, evaluate: EvaluationFunction): PausableWork<number[]> {
  let best = -LIMIT;
  let moves: number[] = [];
  for (const { move, next } of successors(board, evaluate)) {
    // Scores are whole numbers, so a window that opens one below the best tells a tie from a worse move.
    const score = -(yield* search(next, depth - 1, -LIMIT, 1 - best, evaluate)) | 0;
    if (score > best) [best, moves] = [score, []];
    if (score === best) moves.push(move);
  }
  return moves.sort((a, b) => a - b);
}
