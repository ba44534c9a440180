import { afterMove, type Board, has, movesOn, readBoard, size } from './bitboard.js';
import { byMobility, byPieces, byStructure, CORNERS_HIGH, CORNERS_LOW } from './evaluation.js';
import { quote, type Square, SQUARES } from './notation.js';
import { Position } from './position.js';
import { type Dice, pick, seededDice } from './random.js';
import { bestMoves, finish, type Steps } from './search.js';

/** A computer opponent. `easy`, `medium` and `hard` are the Nook's; `casual` and `thoughtful` are the Arcade's. */
export type Level = 'easy' | 'medium' | 'hard' | 'casual' | 'thoughtful';

const SHALLOW_DEPTH = 3;
const HARD_DEPTH = 6;
const PERFECT_FROM_EMPTIES = 8;
const SLIP_ODDS = 10;

const isCorner = (move: number): boolean => has(CORNERS_LOW, CORNERS_HIGH, move);

const isEnding = ([ownLow, ownHigh, foeLow, foeHigh]: Board): boolean =>
  size(~(ownLow | foeLow), ~(ownHigh | foeHigh)) <= PERFECT_FROM_EMPTIES;

const strongestMoves = (board: Board): Steps<number[]> =>
  bestMoves(board, isEnding(board) ? PERFECT_FROM_EMPTIES : HARD_DEPTH, byStructure);

/** For each level, the moves among which it draws lots. An empty list stands for every legal move. */
const CANDIDATES: Record<Level, (board: Board, roll: Dice) => number[] | Steps<number[]>> = {
  easy(board, roll) {
    const wantsCorner = roll(2) === 0;
    return movesOn(board).filter((move) => isCorner(move) === wantsCorner);
  },

  medium: (board) => bestMoves(board, SHALLOW_DEPTH, byPieces),

  hard(board, roll) {
    const slipping = !isEnding(board) && roll(SLIP_ODDS) === 0;
    const slips = slipping ? movesOn(board).filter((move) => !movesOn(afterMove(board, move)).some(isCorner)) : [];
    return slips.length ? slips : strongestMoves(board);
  },

  casual(board) {
    const legal = movesOn(board);
    const moves = legal.some(isCorner) ? legal.filter(isCorner) : legal;
    const piecesLeft = moves.map((move) => afterMove(board, move)).map(([low, high]) => size(low, high));
    return moves.filter((_, index) => piecesLeft[index] === Math.min(...piecesLeft));
  },

  thoughtful: (board) => bestMoves(board, SHALLOW_DEPTH, byMobility),
};

/** Reads a position through its string, because it may come from another bundle's class. */
function boardToMove(position: Position | string): Board {
  const parsed = Position.parse(String(position));
  if (!parsed.turn) throw new RangeError(`There is no move in ${quote(String(parsed))}: the game is over`);
  return readBoard(String(parsed));
}

/**
 * `chooseMove`, or for `hint` `bestMove`, in short steps.
 *
 * @internal
 */
export function* decide(position: Position | string, level: Level | 'hint', seed: number): Steps<Square> {
  const board = boardToMove(position);
  const roll = seededDice(level === 'hint' ? 0 : seed, ...board);
  const candidates = level === 'hint' ? strongestMoves(board) : CANDIDATES[level](board, roll);
  const moves = Array.isArray(candidates) ? candidates : yield* candidates;
  return SQUARES[pick(moves.length ? moves : movesOn(board), roll)];
}

/**
 * The move that a level plays. The same position, level and seed always give the same move, on any device.
 *
 * - `easy` plays at random, and takes a corner half the time that it can.
 * - `medium` looks three placements ahead and counts pieces, a corner as nine.
 * - `hard` plays as {@link bestMove}, but with more than eight squares empty, one move in ten is a random one that
 *   offers no corner.
 * - `casual` takes a corner if it can, then turns as many pieces as it can.
 * - `thoughtful` looks three placements ahead and weighs mobility, corners and the squares beside them.
 *
 * @param seed Any integer. With the position, it decides every tie and every random move.
 * @throws RangeError if the game is over, the level is unknown or the seed is not an integer.
 */
export function chooseMove(position: Position, level: Level, seed: number): Square {
  if (!Object.hasOwn(CANDIDATES, level)) {
    throw new RangeError(`${quote(level)} is not a level: use ${Object.keys(CANDIDATES).join(', ')}`);
  }
  if (!Number.isInteger(seed)) throw new RangeError(`${quote(seed)} is not a seed: use an integer`);
  return finish(decide(position, level, seed));
}

/**
 * The move that Hint shows: the best by a search six placements deep, and perfect from eight empty squares.
 * A position always gives the same move.
 *
 * @throws RangeError if the game is over.
 */
export function bestMove(position: Position): Square {
  return finish(decide(position, 'hint', 0));
}
