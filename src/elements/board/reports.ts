// The spoken reports that a board's keys and Board in words ask for.
import { CORNERS, type Side, type Square } from '../../engine/notation.js';
import { columnReport, diagonalsReport, wholeBoardReport, rowReport } from './lines.js';
import { spokenCell, playerName, sideName, withMarks } from './speech.js';
import type { Placement } from './placement.js';
import { listOf, prefersGeneral, type BoardText } from './texts.js';
import type { BoardState } from './state.js';

/** The game's moves, or else the one move that the board saw made. */
export const placements = ({ context, placement }: BoardState): readonly Placement[] =>
  context.moves ?? (placement ? [placement] : []);

/** A move with the squares that it flipped, and whether it took a corner. */
export function placementReport(
  text: BoardText,
  state: Pick<BoardState, 'context' | 'edition'>,
  move: Placement,
): string {
  const { side, square } = move;
  const flipped = move.flipped.join(', ');
  const isYours = side === state.context.you;
  const name = isYours ? sideName(text, state.edition, side) : playerName(text, state, side);
  const played =
    isYours && !prefersGeneral(text, 'boardLastMove', 'boardYourLastMove')
      ? text('boardYourLastMove', { square, flipped })
      : text('boardLastMove', { side: name, square, flipped });
  return CORNERS.includes(square) ? `${played} ${text('cornerTaken')}` : played;
}

function lastMove(text: BoardText, state: BoardState): string {
  const move = placements(state).at(-1);
  if (!move) return state.lastMove ? spokenCell(text, state, state.lastMove) : text('boardNoLastMove');
  return placementReport(text, state, move);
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
export function effectOf(text: BoardText, state: BoardState, square: Square): string {
  const flips = text('moveFlips', { flipped: listOf(text, state.position.flips(square)) });
  return withMarks(text, state, square, CORNERS.includes(square) ? text('moveCorner', { flips }) : flips);
}

function whatIf(text: BoardText, state: BoardState, square: Square): string {
  if (state.legal.includes(square)) return text('moveHere', { square, effect: effectOf(text, state, square) });
  if (state.position.at(square)) return spokenCell(text, state, square);
  return state.legal.length ? text('moveFlipsNothing', { square }) : text('boardNoLegalMove');
}

const REPORTS = {
  last: lastMove,
  score,
  overview: wholeBoardReport,
  row: rowReport,
  column: columnReport,
  diagonals: diagonalsReport,
  whatIf,
};

export type ReportTopic = keyof typeof REPORTS;

/** `square` is where the person is, which only some topics need. */
export const report = (text: BoardText, state: BoardState, topic: ReportTopic, square: Square): string =>
  REPORTS[topic](text, state, square);
