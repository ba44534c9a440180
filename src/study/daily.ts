// A date's puzzle is the same in every release, so nothing here may change: not a weight, and not the order of the rolls.
// It depends only on the rules, exact results, and the seeded random numbers that also fix `chooseMove`.
import {
  bitsOutParameter,
  boardAfterMove,
  boardAfterPass,
  countBits,
  findFlips,
  hasBit,
  legalMoveIndexes,
  type Bitboard,
} from '../engine/bitboard.js';
import { quoteForError, SQUARES } from '../engine/notation.js';
import { Position } from '../engine/position.js';
import { seededRandomInt, type RandomInt } from '../engine/random.js';
import type { PausableWork } from '../engine/search.js';
import { runInTimeSlices } from '../runtime/slices.js';
import { countEmptyBits, outcomeOfMove, toBitboard } from './solver.js';

const DAY_MS = 86_400_000;
const MONDAY_EMPTIES = 4;
const MIN_MOVES = 3;

/** Each corner, the square diagonal to it, and its two neighbours on the edges. */
const CORNERS = [
  [0, 9, 1, 8],
  [7, 14, 6, 15],
  [56, 49, 48, 57],
  [63, 54, 55, 62],
];

const isCorner = (move: number): boolean => CORNERS.some(([corner]) => corner === move);

/** A club player's habits: take corners, give none, keep away from empty ones, and leave few replies. */
function moveScore(board: Bitboard, move: number): number {
  const replies = legalMoveIndexes(boardAfterMove(board, move));
  let total = -2 * replies.length - 30 * replies.filter(isCorner).length;
  for (const [corner, diagonal, ...beside] of CORNERS) {
    if (hasBit(board[0] | board[2], board[1] | board[3], corner)) continue;
    if (move === corner) total += 40;
    else if (move === diagonal) total -= 20;
    else if (beside.includes(move)) total -= 5;
  }
  return total;
}

/** The roll outweighs two replies or so, which is enough to make every game its own. */
function sensibleMove(board: Bitboard, moves: number[], roll: RandomInt): number {
  const moveScores = moves.map((move) => moveScore(board, move) + roll(6));
  return moves[moveScores.indexOf(Math.max(...moveScores))];
}

/** The moves of a game that stops with so many empty squares, or where it ends, and the board for whoever is next. */
function playUntil(empties: number, roll: RandomInt): { moves: number[]; board: Bitboard } {
  const moves: number[] = [];
  let board = toBitboard(Position.start);
  for (;;) {
    if (!legalMoveIndexes(board).length) board = boardAfterPass(board);
    const legal = legalMoveIndexes(board);
    if (!legal.length || countEmptyBits(board) === empties) return { moves, board };
    const move = sensibleMove(board, legal, roll);
    moves.push(move);
    board = boardAfterMove(board, move);
  }
}

/** Whether exactly one of three moves or more wins, and it is neither a corner nor among those that flip most. */
function* isPuzzle(board: Bitboard): PausableWork<boolean> {
  const moves = legalMoveIndexes(board);
  if (moves.length < MIN_MOVES) return false;
  const flips = moves.map((move) => {
    findFlips(...board, move);
    return countBits(bitsOutParameter[0], bitsOutParameter[1]);
  });
  let wins = 0;
  for (const [index, move] of moves.entries()) {
    if ((yield* outcomeOfMove(board, move)) < 1) continue;
    if (++wins > 1 || isCorner(move) || flips[index] === Math.max(...flips)) return false;
  }
  return wins === 1;
}

/** The game that leads to a date's puzzle, as indexes of squares. */
function* dailyGame(date: string): PausableWork<number[]> {
  const time = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) : NaN;
  // `Date.parse` takes 30 February for a day in March.
  if (Number.isNaN(time) || new Date(time).toISOString().slice(0, 10) !== date) {
    throw new RangeError(`${quoteForError(date)} is not a date: use one such as 2027-03-01`);
  }
  const daysSinceMonday = (new Date(time).getUTCDay() + 6) % 7;
  for (let game = 0; ; game++) {
    const { moves, board } = playUntil(MONDAY_EMPTIES + daysSinceMonday, seededRandomInt(time / DAY_MS, game));
    if (yield* isPuzzle(board)) return moves;
    yield;
  }
}

/**
 * The puzzle of a date, the same on every device and in every release. The side to move has three moves or more.
 * Exactly one wins, and it is neither a corner nor among those that flip most. Monday's has 4 empty squares, and
 * Sunday's 10. Rejects with a RangeError for anything but a date written as `2027-03-01`.
 *
 * @example
 * const position = await dailyPuzzle('2027-03-01');
 */
export async function dailyPuzzle(date: string): Promise<Position> {
  const moves = await runInTimeSlices(dailyGame(date));
  return moves.reduce((position, move) => position.play(SQUARES[move]), Position.start);
}
