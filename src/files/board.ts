import { Position } from '../engine/position.js';
import type { GameBuilder } from './builder.js';
import { withPlainDashes } from './typography.js';

/** Rows from the eighth to the first, with digits for empty squares, then the side to move. */
export const FEN_PATTERN =
  /^((?:[p\d]{1,10}\/){3,9}[p\d]{1,10})(?:\s+([bw])\b(?:\s+-\s+-(?:\s+\d+\s+\d+\b)?)?|(?!\S))/i;

const marks = (text: string): string =>
  text
    .replace(/[x*b●]/gi, 'X')
    .replace(/[ow○]/gi, 'O')
    .replace(/[._·]/g, '-');

/**
 * Begins a game from 64 cells. The first character of `turn` names the side to move; it may be left out where the
 * board leaves no doubt. Returns whether that side has to pass.
 */
export function beginGameFromCells(builder: GameBuilder, cells: string, turn = ''): boolean {
  builder.end();
  const board = marks(cells);
  if (!/^[XO-]{64}$/.test(board)) {
    builder.fail([16, 36, 100].includes(board.length) ? 'board-size' : 'bad-position', cells);
  }
  const black = Position.parse(`${board} X`);
  const white = Position.parse(`${board} O`);
  const side = marks(turn)[0];
  if (side !== 'X' && side !== 'O' && black.turn !== white.turn && String(black) !== String(Position.start)) {
    builder.fail('no-turn', cells);
  }
  const start = side === 'O' ? white : black;
  builder.begin(start);
  return start.turn === { X: 'white', O: 'black' }[side];
}

/** Begins a game from the value of a tag: Edax's FEN, or the cells and then the side to move. */
export function beginGameFromTag(builder: GameBuilder, value: string): boolean {
  builder.end();
  if (value.length > 1000) builder.fail('bad-position', value);
  const fen = FEN_PATTERN.exec(value.trim());
  if (fen) {
    // In Edax, as in chess, the small letter is black's.
    const cells = fen[1].replace(/p/g, 'X').replace(/P/g, 'O');
    const rows = cells.replace(/\d+/g, (empties) => '-'.repeat(Math.min(+empties, 10))).split('/');
    if (rows.some((row) => row.length !== rows.length)) builder.fail('bad-position', value);
    if (rows.length !== 8) builder.fail('board-size', value);
    return beginGameFromCells(builder, rows.reverse().join(''), fen[2]);
  }
  const text = withPlainDashes(value).replace(/\s/g, '');
  if (/k.*\//i.test(text.slice(0, 80))) builder.fail('other-game', value);
  return beginGameFromCells(builder, text.slice(0, -1) || '?', text.slice(-1));
}

/** The same, but an author must name a side that can move: the moves would otherwise go to the wrong players. */
export function beginGameFromTypedBoard(builder: GameBuilder, value: string): void {
  if (beginGameFromTag(builder, value) && builder.isStrict) builder.fail('wrong-turn', value);
}
