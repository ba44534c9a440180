// An archive holds millions of moves, so they are checked on bare bitboards, without a `Position` for each.
import {
  bitsOutParameter,
  boardAfterMove,
  boardAfterPass,
  findMoves,
  hasBit,
  parseBitboard,
  type Bitboard,
} from '../engine/bitboard.js';
import { otherSide, type Side } from '../engine/notation.js';
import { Position } from '../engine/position.js';

export interface RulesState {
  board: Bitboard;
  /** Whose pieces come first in `board`. */
  side: Side;
  turn: Side | null;
  /** The mover's legal squares. */
  legalLow: number;
  legalHigh: number;
}

const [SMALL_A, DIGIT_1, CASE_BIT] = [97, 49, 32];

/** A square's place in `SQUARES`, in either case. */
export function squareIndexOfWord(word: string): number | undefined {
  const column = (word.charCodeAt(0) | CASE_BIT) - SMALL_A;
  const row = word.charCodeAt(1) - DIGIT_1;
  return word.length === 2 && !((column | row) & ~7) ? row * 8 + column : undefined;
}

function withTurn(board: Bitboard, side: Side): RulesState {
  if (findMoves(...board))
    return { board, side, turn: side, legalLow: bitsOutParameter[0], legalHigh: bitsOutParameter[1] };
  const passed = boardAfterPass(board);
  const turn = findMoves(...passed) ? otherSide(side) : null;
  return { board: passed, side: otherSide(side), turn, legalLow: bitsOutParameter[0], legalHigh: bitsOutParameter[1] };
}

export const toRulesState = (position: Position): RulesState =>
  withTurn(parseBitboard(String(position)), position.turn ?? 'black');

/** The state after a word, if that is a legal move. */
export function rulesStateAfter(
  { board, turn, legalLow, legalHigh }: RulesState,
  word: string,
): RulesState | undefined {
  const index = squareIndexOfWord(word);
  if (!turn || index === undefined || !hasBit(legalLow, legalHigh, index)) return undefined;
  return withTurn(boardAfterMove(board, index), otherSide(turn));
}

/** Some programs, and many wooden boards, begin with black on d4 and e5. */
export const MIRRORED_START = Position.parse(`${'-'.repeat(27)}XO------OX${'-'.repeat(27)} X`);
/** Fewer legal moves from there are more likely a mistake. */
export const MIN_MOVES_TO_ASSUME_MIRRORED_START = 3;

export const START_STATE = toRulesState(Position.start);
export const MIRRORED_START_STATE = toRulesState(MIRRORED_START);
