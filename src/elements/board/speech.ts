import type { Side, Square } from '../../engine/notation.js';
import type { BOARD_TEXTS } from '../../i18n/en/board.js';
import type { Translate } from '../../i18n/text.js';
import { EDITIONS, type Edition } from '../../model/editions.js';
import { withMarksOn } from './mark-words.js';
import { prefersGeneral, type BoardText } from './texts.js';
import type { BoardState } from './state.js';

const GEMS = { black: 'ruby', white: 'sapphire' } as const;

/** What an edition calls a side. */
export const sideName = (text: Translate<typeof BOARD_TEXTS>, edition: Edition, side: Side): string =>
  text(EDITIONS[edition].pieces === 'gems' ? GEMS[side] : side);

/** Whose a piece is. The colours change hands each round, so they name it only where nobody is "you". */
export function ownerName(text: BoardText, { context, edition }: BoardState, side: Side): string {
  if (!context.you || prefersGeneral(text, 'cellEmpty', 'pieceYours')) return sideName(text, edition, side);
  return text(side === context.you ? 'pieceYours' : 'pieceTheirs');
}

export function playerName(
  text: BoardText,
  { context, edition }: Pick<BoardState, 'context' | 'edition'>,
  side: Side,
): string {
  return context.names?.[side] || (side === context.you ? text('boardYou') : sideName(text, edition, side));
}

/** Adds a square's marks to some words about it. */
export function withMarks(text: BoardText, state: BoardState, square: Square, words: string): string {
  let cell = words;
  if (square === state.lastMove) cell = text('cellLastMove', { cell });
  if (square === state.hint) cell = text('cellHint', { cell });
  return withMarksOn(text, cell, square, state.marks);
}

function contents(text: BoardText, state: BoardState, square: Square): string {
  const side = state.position.at(square);
  if (side) return text('cellPiece', { square, side: ownerName(text, state, side) });
  if (!state.legal.includes(square)) return text('cellEmpty', { square });
  // The count goes as digits: it is only ever spoken, and a page's first formatted number is slow to load.
  return text('cellLegal', { square, count: String(state.position.flips(square).length) });
}

export const spokenCell = (text: BoardText, state: BoardState, square: Square): string =>
  withMarks(text, state, square, contents(text, state, square));
