// How each level decides. This is all that the worker holds, so it works on position strings and checks nothing.
import { boardAfterMove, countBits, hasBit, legalMoveIndexes, parseBitboard, type Bitboard } from './bitboard.js';
import {
  CORNER_MASK_HIGH,
  CORNER_MASK_LOW,
  evaluateByMobility,
  evaluateByPieces,
  evaluateByStructure,
} from './evaluation.js';
import { SQUARES, type Square } from './notation.js';
import { pickRandom, seededRandomInt, type RandomInt } from './random.js';
import { bestMoves, type PausableWork } from './search.js';

/** A computer opponent. `easy`, `medium` and `hard` are the Nook's; `casual` and `thoughtful` are the Arcade's. */
export type Level = 'easy' | 'medium' | 'hard' | 'casual' | 'thoughtful';

const SHALLOW_DEPTH = 3;
const HARD_DEPTH = 6;
const PERFECT_FROM_EMPTIES = 8;
const SLIP_ODDS = 10;

const isCorner = (move: number): boolean => hasBit(CORNER_MASK_LOW, CORNER_MASK_HIGH, move);

const isEnding = ([ownLow, ownHigh, foeLow, foeHigh]: Bitboard): boolean =>
  countBits(~(ownLow | foeLow), ~(ownHigh | foeHigh)) <= PERFECT_FROM_EMPTIES;

const strongestMoves = (board: Bitboard): PausableWork<number[]> =>
  bestMoves(board, isEnding(board) ? PERFECT_FROM_EMPTIES : HARD_DEPTH, evaluateByStructure);

/** For each level, the moves among which it draws lots. An empty list stands for every legal move. */
export const MOVE_FINDERS_BY_LEVEL: Record<
  Level,
  (board: Bitboard, roll: RandomInt) => number[] | PausableWork<number[]>
> = {
  easy(board, roll) {
    const wantsCorner = roll(2) === 0;
    return legalMoveIndexes(board).filter((move) => isCorner(move) === wantsCorner);
  },

  medium: (board) => bestMoves(board, SHALLOW_DEPTH, evaluateByPieces),

  hard(board, roll) {
    const slipping = !isEnding(board) && roll(SLIP_ODDS) === 0;
    const slips = slipping
      ? legalMoveIndexes(board).filter((move) => !legalMoveIndexes(boardAfterMove(board, move)).some(isCorner))
      : [];
    return slips.length ? slips : strongestMoves(board);
  },

  casual(board) {
    const legal = legalMoveIndexes(board);
    const moves = legal.some(isCorner) ? legal.filter(isCorner) : legal;
    const piecesLeft = moves.map((move) => boardAfterMove(board, move)).map(([low, high]) => countBits(low, high));
    return moves.filter((_, index) => piecesLeft[index] === Math.min(...piecesLeft));
  },

  thoughtful: (board) => bestMoves(board, SHALLOW_DEPTH, evaluateByMobility),
};

/** Chooses the move of a level, or Hint's, in a position string as `Position` writes it. The game must not be over. */
export function* chooseLevelMove(position: string, level: Level | 'hint', seed: number): PausableWork<Square> {
  const board = parseBitboard(position);
  const roll = seededRandomInt(level === 'hint' ? 0 : seed, ...board);
  const candidates = level === 'hint' ? strongestMoves(board) : MOVE_FINDERS_BY_LEVEL[level](board, roll);
  const moves = Array.isArray(candidates) ? candidates : yield* candidates;
  return SQUARES[pickRandom(moves.length ? moves : legalMoveIndexes(board), roll)];
}
