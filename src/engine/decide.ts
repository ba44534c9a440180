// How each level decides. This is all that the worker holds, so it works on position strings and checks nothing.
import { afterMove, type Bitboard, hasBit, movesOn, readBoard, countBits } from './bitboard.js';
import { evaluateByMobility, evaluateByPieces, evaluateByStructure, CORNERS_HIGH, CORNERS_LOW } from './evaluation.js';
import { type Square, SQUARES } from './notation.js';
import { type Dice, pick, seededDice } from './random.js';
import { bestMoves, type PausableWork } from './search.js';

/** A computer opponent. `easy`, `medium` and `hard` are the Nook's; `casual` and `thoughtful` are the Arcade's. */
export type Level = 'easy' | 'medium' | 'hard' | 'casual' | 'thoughtful';

const SHALLOW_DEPTH = 3;
const HARD_DEPTH = 6;
const PERFECT_FROM_EMPTIES = 8;
const SLIP_ODDS = 10;

const isCorner = (move: number): boolean => hasBit(CORNERS_LOW, CORNERS_HIGH, move);

const isEnding = ([ownLow, ownHigh, foeLow, foeHigh]: Bitboard): boolean =>
  countBits(~(ownLow | foeLow), ~(ownHigh | foeHigh)) <= PERFECT_FROM_EMPTIES;

const strongestMoves = (board: Bitboard): PausableWork<number[]> =>
  bestMoves(board, isEnding(board) ? PERFECT_FROM_EMPTIES : HARD_DEPTH, evaluateByStructure);

/** For each level, the moves among which it draws lots. An empty list stands for every legal move. */
export const MOVE_FINDERS_BY_LEVEL: Record<Level, (board: Bitboard, roll: Dice) => number[] | PausableWork<number[]>> =
  {
    easy(board, roll) {
      const wantsCorner = roll(2) === 0;
      return movesOn(board).filter((move) => isCorner(move) === wantsCorner);
    },

    medium: (board) => bestMoves(board, SHALLOW_DEPTH, evaluateByPieces),

    hard(board, roll) {
      const slipping = !isEnding(board) && roll(SLIP_ODDS) === 0;
      const slips = slipping ? movesOn(board).filter((move) => !movesOn(afterMove(board, move)).some(isCorner)) : [];
      return slips.length ? slips : strongestMoves(board);
    },

    casual(board) {
      const legal = movesOn(board);
      const moves = legal.some(isCorner) ? legal.filter(isCorner) : legal;
      const piecesLeft = moves.map((move) => afterMove(board, move)).map(([low, high]) => countBits(low, high));
      return moves.filter((_, index) => piecesLeft[index] === Math.min(...piecesLeft));
    },

    thoughtful: (board) => bestMoves(board, SHALLOW_DEPTH, evaluateByMobility),
  };

/** Chooses the move of a level, or Hint's, in a position string as `Position` writes it. The game must not be over. */
export function* decide(position: string, level: Level | 'hint', seed: number): PausableWork<Square> {
  const board = readBoard(position);
  const roll = seededDice(level === 'hint' ? 0 : seed, ...board);
  const candidates = level === 'hint' ? strongestMoves(board) : MOVE_FINDERS_BY_LEVEL[level](board, roll);
  const moves = Array.isArray(candidates) ? candidates : yield* candidates;
  return SQUARES[pick(moves.length ? moves : movesOn(board), roll)];
}
