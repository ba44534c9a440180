// Perfect play to the end of the game, from the rules alone. It needs neither WebAssembly nor a worker, and shares nothing
// with the levels' search, which a release may tune.
import {
  bitsOutParameter,
  boardAfterMove,
  boardAfterPass,
  countBits,
  findMoves,
  legalMoveIndexes,
  parseBitboard,
  type Bitboard,
} from '../engine/bitboard.js';
import { squareIndex, type Count, type Square } from '../engine/notation.js';
import type { Position } from '../engine/position.js';
import type { PausableWork } from '../engine/search.js';

/** The most empty squares that are solved at once on a slow phone. Each further one takes about three times as long. */
export const MAX_SOLVER_EMPTIES = 12;

/** From this many empty squares up, sorting the moves saves more than it costs, and the solver pauses. */
const SORT_EMPTIES = 5;

/** Beyond every margin. */
const LIMIT = 65;

/** -1 for a loss, 0 for a draw and 1 for a win. */
export type WinDrawLoss = -1 | 0 | 1;

export const countEmptyBits = (board: Bitboard): number => 64 - countBits(board[0] | board[2], board[1] | board[3]);

export const toBitboard = (position: Position): Bitboard => parseBitboard(String(position));

const mobility = (board: Bitboard): number =>
  findMoves(...board) ? countBits(bitsOutParameter[0], bitsOutParameter[1]) : 0;

/** The mover's final margin: exact between `alpha` and `beta`, and otherwise a bound. */
function* margin(board: Bitboard, alpha: number, beta: number): PausableWork<number> {
  const boards = legalMoveIndexes(board).map((move) => boardAfterMove(board, move));
  if (!boards.length) {
    if (!mobility(boardAfterPass(board))) return countBits(board[0], board[1]) - countBits(board[2], board[3]);
    boards.push(boardAfterPass(board));
  }
  if (countEmptyBits(board) >= SORT_EMPTIES) {
    boards.sort((a, b) => mobility(a) - mobility(b));
    yield;
  }
  for (const next of boards) {
    alpha = Math.max(alpha, -(yield* margin(next, -beta | 0, -alpha | 0)) | 0);
    if (alpha >= beta) break;
  }
  return alpha;
}

/** How the game ends for whoever makes a move. */
export function* outcomeOfMove(board: Bitboard, move: number): PausableWork<WinDrawLoss> {
  return (-Math.sign(yield* margin(boardAfterMove(board, move), -1, 1)) | 0) as WinDrawLoss;
}

export const solveMove = (position: Position, square: Square): PausableWork<WinDrawLoss> =>
  outcomeOfMove(toBitboard(position), squareIndex(square));

/** Every move that leads to the best final margin, from a1 along the rows. */
export function* perfectMoves(position: Position): PausableWork<Square[]> {
  let best = -LIMIT;
  let moves: Square[] = [];
  for (const square of position.legalMoves()) {
    // Margins are whole numbers, so a window that opens one below the best tells a tie from a worse move.
    const score = -(yield* margin(boardAfterMove(toBitboard(position), squareIndex(square)), -LIMIT, 1 - best));
    if (score > best) [best, moves] = [score, []];
    if (score === best) moves.push(square);
  }
  return moves;
}

/** The pieces that each side ends with, when both play perfectly. */
export function* perfectPlayCount(position: Position): PausableWork<Count> {
  while (position.turn) position = position.play((yield* perfectMoves(position))[0]);
  return position.count();
}
