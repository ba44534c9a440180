import type { Side, Square } from '../../engine/notation.js';
import type { BOARD_TEXTS } from '../../i18n/en/board.js';
import type { Translate } from '../../i18n/text.js';
import { EDITIONS, type Edition } from '../../model/editions.js';
import { appendAuthorMarks } from './mark-words.js';
import type { BoardState } from './state.js';
import { isOnlyGeneralTextOverridden, type BoardText } from './texts.js';

const GEMS = { black: 'ruby', white: 'sapphire' } as const;

/** What an edition calls a side. */
export const sideName = (text: Translate<typeof BOARD_TEXTS>, edition: Edition, side: Side): string =>
  text(EDITIONS[edition].pieces === 'gems' ? GEMS[side] : side);

/** Whose a piece is. The colours change hands each round, so they name it only where nobody is "you". */
export function pieceOwnerName(text: BoardText, { context, edition }: BoardState, side: Side): string {
  if (!context.you || isOnlyGeneralTextOverridden(text, 'cellEmpty', 'pieceYours'))
    return sideName(text, edition, side);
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
export function appendSquareMarks(text: BoardText, state: BoardState, square: Square, words: string): string {
  let cell = words;
  if (square === state.lastMove) cell = text('cellLastMove', { cell });
  if (square === state.hint) cell = text('cellHint', { cell });
  return appendAuthorMarks(text, cell, square, state.marks);
}

function contents(text: BoardText, state: BoardState, square: Square): string {
  const side = state.position.at(square);
  if (side) return text('cellPiece', { square, side: pieceOwnerName(text, state, side) });
  if (!state.legal.includes(square)) return text('cellEmpty', { square });
  // The count goes as digits: it is only ever spoken, and a page's first formatted number is slow to load.
  return text('cellLegal', { square, count: String(state.position.flips(square).length) });
}

export const cellAriaLabel = (text: BoardText, state: BoardState, square: Square): string =>
  appendSquareMarks(text, state, square, contents(text, state, square));
