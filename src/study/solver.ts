// Perfect play to the end of the game, from the rules alone. It needs neither WebAssembly nor a worker, and shares nothing
// with the levels' search, which a release may tune.
import {
  afterMove,
  afterPass,
  type Bitboard,
  findMoves,
  foundBits,
  movesOn,
  readBoard,
  countBits,
} from '../engine/bitboard.js';
import { squareIndex, type Count, type Square } from '../engine/notation.js';
import type { Position } from '../engine/position.js';
import type { PausableWork } from '../engine/search.js';

/** The most empty squares that are solved at once on a slow phone. Each further one takes about three times as long. */
export const MAX_EMPTIES = 12;

/** From this many empty squares up, sorting the moves saves more than it costs, and the solver pauses. */
const SORT_EMPTIES = 5;

/** Beyond every margin. */
const LIMIT = 65;

/** -1 for a loss, 0 for a draw and 1 for a win. */
export type WinDrawLoss = -1 | 0 | 1;

export const emptiesOn = (board: Bitboard): number => 64 - countBits(board[0] | board[2], board[1] | board[3]);

export const boardOf = (position: Position): Bitboard => readBoard(String(position));

export const emptiesIn = (position: Position): number => emptiesOn(boardOf(position));

const mobility = (board: Bitboard): number => (findMoves(...board) ? countBits(foundBits[0], foundBits[1]) : 0);

/** The mover's final margin: exact between `alpha` and `beta`, and otherwise a bound. */
function* margin(board: Bitboard, alpha: number, beta: number): PausableWork<number> {
  const boards = movesOn(board).map((move) => afterMove(board, move));
  if (!boards.length) {
    if (!mobility(afterPass(board))) return countBits(board[0], board[1]) - countBits(board[2], board[3]);
    boards.push(afterPass(board));
  }
  if (emptiesOn(board) >= SORT_EMPTIES) {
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
  return (-Math.sign(yield* margin(afterMove(board, move), -1, 1)) | 0) as WinDrawLoss;
}

export const solveMove = (position: Position, square: Square): PausableWork<WinDrawLoss> =>
  outcomeOfMove(boardOf(position), squareIndex(square));

/** Every move that leads to the best final margin, from a1 along the rows. */
export function* perfectMoves(position: Position): PausableWork<Square[]> {
  let best = -LIMIT;
  let moves: Square[] = [];
  for (const square of position.legalMoves()) {
    // Margins are whole numbers, so a window that opens one below the best tells a tie from a worse move.
    const score = -(yield* margin(afterMove(boardOf(position), squareIndex(square)), -LIMIT, 1 - best));
    if (score > best) [best, moves] = [score, []];
    if (score === best) moves.push(square);
  }
  return moves;
}

/** The pieces that each side ends with, when both play perfectly. */
export function* finalCount(position: Position): PausableWork<Count> {
  while (position.turn) position = position.play((yield* perfectMoves(position))[0]);
  return position.count();
}
