import { SQUARES, type Side, type Square } from '../../engine/notation.js';
import type { BOARD_TEXTS } from '../../i18n/en/board.js';
import type { Translate } from '../../i18n/text.js';
import type { Edition } from '../../model/editions.js';
import type { Topic } from './keys.js';
import type { View } from './view.js';

type BoardText = Translate<typeof BOARD_TEXTS>;

/** What an edition calls a side. */
export const sideName = (text: BoardText, edition: Edition, side: Side): string =>
  text(edition === 'arcade' ? side : side === 'black' ? 'ruby' : 'sapphire');

export function cellName(text: BoardText, view: View, square: Square): string {
  const side = view.position.at(square);
  // The count goes as digits: it is only ever spoken, and a page's first formatted number is slow to load.
  let cell = side
    ? text('cellPiece', { square, side: sideName(text, view.edition, side) })
    : view.legal.includes(square)
      ? text('cellLegal', { square, count: String(view.position.flips(square).length) })
      : text('cellEmpty', { square });
  if (square === view.lastMove) cell = text('cellLastMove', { cell });
  if (square === view.hint) cell = text('cellHint', { cell });
  for (const { name, label } of view.notes.filter((note) => note.square === square)) {
    if (name) cell = text('cellNote', { cell, note: name });
    else cell = label ? text('cellLabel', { cell, label }) : text('cellRinged', { cell });
  }
  return cell;
}

export function rowReading(text: BoardText, view: View, [, row]: Square): string {
  const cells = SQUARES.filter((square) => square.endsWith(row)).map((square) => cellName(text, view, square));
  return text('boardRow', { row, cells: cells.join('; ') });
}

/** What a board that stands alone can tell. Inside a game, the game knows more. */
export function answer(text: BoardText, view: View, topic: Topic): string {
  const { position, placement, lastMove } = view;
  const name = (side: Side): string => sideName(text, view.edition, side);
  if (topic === 'rules') return text('boardKeys');
  if (topic === 'last') {
    if (!placement) return lastMove ? cellName(text, view, lastMove) : text('boardNoLastMove');
    const { side, square, flipped } = placement;
    return text('boardLastMove', { side: name(side), square, flipped: flipped.join(', ') });
  }
  const { black: blackCount, white: whiteCount } = position.count();
  const next = position.turn
    ? `${text('sideTurn', { side: name(position.turn) })} ${text('legalMoves', { squares: position.legalMoves().join(', ') })}`
    : text('nobodyCanMove');
  return `${text('score', { black: name('black'), blackCount, white: name('white'), whiteCount })} ${next}`;
}
