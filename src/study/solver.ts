// Perfect play to the end of the game, on the levels' own search. It needs neither the coach nor a worker.
import { afterMove, type Board, findMoves, found, readBoard, size } from '../engine/bitboard.js';
import type { Evaluation } from '../engine/evaluation.js';
import { indexOf, SQUARES, type Count, type Square } from '../engine/notation.js';
import type { Position } from '../engine/position.js';
import { bestMoves, search, type Steps } from '../engine/search.js';

/** The most empty squares that are solved at once on a slow phone. Each further one takes about three times as long. */
export const MAX_EMPTIES = 12;

/** -1 for a loss, 0 for a draw and 1 for a win. */
export type Outcome = -1 | 0 | 1;

/** It only puts first the moves that leave the fewest replies: a search to the end estimates nothing. */
const byReplies: Evaluation = (ownLow, ownHigh, foeLow, foeHigh) => {
  findMoves(ownLow, ownHigh, foeLow, foeHigh);
  return size(found[0], found[1]);
};

export const emptiesOn = (board: Board): number => 64 - size(board[0] | board[2], board[1] | board[3]);

export const boardOf = (position: Position): Board => readBoard(String(position));

export const emptiesIn = (position: Position): number => emptiesOn(boardOf(position));

/** How the game ends for whoever makes a move. */
export function* outcomeOfMove(board: Board, move: number): Steps<Outcome> {
  const next = afterMove(board, move);
  return (-Math.sign(yield* search(next, emptiesOn(next), -1, 1, byReplies)) | 0) as Outcome;
}

export const outcomeOf = (position: Position, square: Square): Steps<Outcome> =>
  outcomeOfMove(boardOf(position), indexOf(square));

/** Every move that leads to the best final margin, from a1 along the rows. */
export function* perfectMoves(position: Position): Steps<Square[]> {
  const board = boardOf(position);
  return (yield* bestMoves(board, emptiesOn(board), byReplies)).map((index) => SQUARES[index]);
}

/** The pieces that each side ends with, when both play perfectly. */
export function* finalCount(position: Position): Steps<Count> {
  while (position.turn) position = position.play((yield* perfectMoves(position))[0]);
  return position.count();
}
