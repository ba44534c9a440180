// A board with each move's number on its square, as magazines and score sheets have it.
import { SQUARES } from '../../engine/notation.js';
import { beginGameFromCells } from '../board.js';
import type { FormatReader, GameBuilder } from '../builder.js';
import { toHalfWidth } from '../typography.js';
import { stripBorders } from './board-text.js';

const LINE = /([^\r\n]{0,200})(\r\n?|\n|$)/y;
const FRAME = /^[-+=\s\u2500-\u257f]*$/;
const NUMBER = /^(0?[1-9]|[1-6]\d)$/;
const EMPTY = /^([-–—._·・+]*|00?)$/;
const BLACK = /^(##?|[x*b●⚫@]{1,2})$/i;
const WHITE = /^(\(\)|[ow○◯⚪]{1,2})$/i;
const CENTRE = [27, 28, 35, 36];

const isCell = (cell: string): boolean => [NUMBER, EMPTY, BLACK, WHITE].some((kind) => kind.test(cell));

/** The eight cells of a row, without its number on either side. */
function cellsIn(line: string, row: number): string[] | undefined {
  const separator = /[|\u2502,;]/.exec(line)?.[0] ?? (line.includes('\t') ? '\t' : /\s+/);
  const inner = separator === '\t' ? line : line.trim().replace(/^[|\u2502]|[|\u2502]$/g, '');
  let cells = inner.split(separator).map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
  const isMiddle = row === 4 || row === 5;
  // Spaces alone cannot show that the centre was left blank.
  const isShort = isMiddle && typeof separator !== 'string' && cells.every((cell) => NUMBER.test(cell));
  const width = isShort ? 6 : 8;
  if (cells.length > width && cells[0] === String(row)) cells = cells.slice(1);
  if (cells.slice(width).some((cell) => cell && cell !== String(row))) return undefined;
  cells = cells.slice(0, width);
  if (isShort) cells.splice(3, 0, '', '');
  return cells.length === 8 && cells.every(isCell) ? cells : undefined;
}

/** Takes eight rows, and gives each cell with the offset of its row. */
function takeCells(builder: GameBuilder): { cell: string; offset: number }[] | undefined {
  const cells = [];
  for (let count = 0; cells.length < 64 && count < 24; count++) {
    const offset = builder.index;
    const line = builder.take(LINE)?.[1];
    if (line === undefined) return undefined;
    const row = cellsIn(stripBorders(toHalfWidth(line)), cells.length / 8 + 1);
    if (row) cells.push(...row.map((cell) => ({ cell, offset })));
    else if (!count || !FRAME.test(stripBorders(line))) return undefined;
  }
  return cells.length === 64 && cells.some(({ cell }) => NUMBER.test(cell)) ? cells : undefined;
}

function read(builder: GameBuilder): undefined {
  const cells = takeCells(builder) ?? [];
  const board = cells.map(({ cell }) => (BLACK.test(cell) ? 'X' : WHITE.test(cell) ? 'O' : '-'));
  const moves = cells
    .flatMap(({ cell, offset }, index) => (NUMBER.test(cell) ? { number: +cell, square: SQUARES[index], offset } : []))
    .sort((one, other) => one.number - other.number);
  const pieces = board.filter((mark) => mark !== '-').length;
  if (board.every((mark, index) => mark === '-' || CENTRE.includes(index))) {
    builder.end();
    // Without the centre, the first moves tell which way round it was.
    if (pieces) beginGameFromCells(builder, board.join(''), 'X');
    else builder.begin();
  } else {
    // A later diagram of a game goes on counting, and says by that who is to move.
    beginGameFromCells(builder, board.join(''), moves[0].number !== pieces - 3 ? '' : 'OX'[moves[0].number % 2]);
  }
  moves.forEach(({ number, square, offset }, index) => {
    builder.errorIndex = offset;
    builder.shownNumber = (): number => moves[0].number + index;
    if (number !== moves[0].number + index) builder.failMove('illegal-move', `${square} (${number})`);
    builder.play(square);
  });
  builder.shownNumber = undefined;
  builder.end();
}

export const gridReader: FormatReader = {
  opens(builder) {
    if (!builder.peek(/[^\r\nac-np-vyz]{7,200}(?![^\r\n])|[^\r\n]{0,40}[<>:=]/iy)) return false;
    const start = builder.index;
    const cells = takeCells(builder);
    builder.index = start;
    return cells;
  },
  read,
};
