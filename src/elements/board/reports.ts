// The spoken reports that a board's keys and Board in words ask for.
import { CORNERS, type Side, type Square } from '../../engine/notation.js';
import { describeColumn, describeDiagonals, describeRow, describeWholeBoard } from './lines.js';
import type { Placement } from './placement.js';
import { appendSquareMarks, cellAriaLabel, playerName, sideName } from './speech.js';
import type { BoardState } from './state.js';
import { formatList, isOnlyGeneralTextOverridden, type BoardText } from './texts.js';

/** The game's moves, or else the one move that the board saw made. */
export const knownPlacements = ({ context, placement }: BoardState): readonly Placement[] =>
  context.moves ?? (placement ? [placement] : []);

/** A move with the squares that it flipped, and whether it took a corner. */
export function describePlacement(
  text: BoardText,
  state: Pick<BoardState, 'context' | 'edition'>,
  move: Placement,
): string {
  const { side, square } = move;
  const flipped = move.flipped.join(', ');
  const isYours = side === state.context.you;
  const name = isYours ? sideName(text, state.edition, side) : playerName(text, state, side);
  const played =
    isYours && !isOnlyGeneralTextOverridden(text, 'boardLastMove', 'boardYourLastMove')
      ? text('boardYourLastMove', { square, flipped })
      : text('boardLastMove', { side: name, square, flipped });
  return CORNERS.includes(square) ? `${played} ${text('cornerTaken')}` : played;
}

function lastMove(text: BoardText, state: BoardState): string {
  const move = knownPlacements(state).at(-1);
  if (!move) return state.lastMove ? cellAriaLabel(text, state, state.lastMove) : text('boardNoLastMove');
  return describePlacement(text, state, move);
}

function standing(text: BoardText, state: BoardState): string {
  const { position, context } = state;
  const name = (side: Side): string => playerName(text, state, side);
  const { black: blackCount, white: whiteCount } = position.count();
  const counts = text('score', { black: name('black'), blackCount, white: name('white'), whiteCount });
  if (!position.turn) return `${counts} ${text('nobodyCanMove')}`;
  const turn = position.turn === context.you ? text('boardYourTurn') : text('sideTurn', { side: name(position.turn) });
  return `${counts} ${turn}`;
}

function score(text: BoardText, state: BoardState): string {
  const words = state.context.standing ?? standing(text, state);
  return state.legal.length ? `${words} ${text('legalMoves', { squares: state.legal.join(', ') })}` : words;
}

/** "flips e2 and f2, takes a corner", and then the square's marks. */
export function describeMoveEffect(text: BoardText, state: BoardState, square: Square): string {
  const flips = text('moveFlips', { flipped: formatList(text, state.position.flips(square)) });
  return appendSquareMarks(text, state, square, CORNERS.includes(square) ? text('moveCorner', { flips }) : flips);
}

function whatIf(text: BoardText, state: BoardState, square: Square): string {
  if (state.legal.includes(square))
    return text('moveHere', { square, effect: describeMoveEffect(text, state, square) });
  if (state.position.at(square)) return cellAriaLabel(text, state, square);
  return state.legal.length ? text('moveFlipsNothing', { square }) : text('boardNoLegalMove');
}

const REPORTS = {
  last: lastMove,
  score,
  overview: describeWholeBoard,
  row: describeRow,
  column: describeColumn,
  diagonals: describeDiagonals,
  whatIf,
};

export type BoardTopic = keyof typeof REPORTS;

/** `square` is where the person is, which only some topics need. */
export const describeBoardTopic = (text: BoardText, state: BoardState, topic: BoardTopic, square: Square): string =>
  REPORTS[topic](text, state, square);
