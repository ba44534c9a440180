// A board as eight rows. Moves may follow it.
import type { FormatReader, GameBuilder } from '../builder.js';
import {
  beginGameFromDiagram,
  BORDER_PATTERN,
  LINE_PATTERN,
  parseDiagramRow,
  parseSideToMove,
  peekLine,
  stripBorders,
  UNDERLINE_PATTERN,
} from './board-text.js';

const LETTERS = /^(\W+)a(\W{1,3})b\2c\2d\2e\2f\2g\2h\b/i;
const CENTRE = [27, 28, 35, 36];

interface Rows {
  cells: string;
  turn?: string;
  /** A row of the wrong length. */
  badRow?: string;
}

/** Takes rows in which every cell has a character, and what they say of the side to move. */
function takeFullRows(builder: GameBuilder): Rows {
  let cells = '';
  let turn: string | undefined;
  for (let count = 0; cells.length < 64 && count < 40 && builder.index < builder.text.length; count++) {
    const line = peekLine(builder);
    const row = parseDiagramRow(line);
    // The side to move may follow the last row, as it follows a position on one line.
    if (cells.length === 56 && row?.length === 9 && /^\s*\S{8} [xo]\s*$/i.test(line)) {
      builder.take(LINE_PATTERN);
      return { cells: cells + row.slice(0, 8), turn: row[8] };
    }
    if (row && row.length !== 8) return { cells, badRow: line };
    if (!row && !BORDER_PATTERN.test(stripBorders(line))) break;
    cells += row ?? '';
    // A row with one piece is not a side's mark on a line of its own.
    if (/[a-z]{3}|番/i.test(line)) turn ??= parseSideToMove(line);
    builder.take(LINE_PATTERN);
  }
  return { cells, turn };
}

/** Takes numbered rows whose empty squares are blank, as a console prints them. The letters above give the columns. */
function takeAlignedRows(builder: GameBuilder): Rows | undefined {
  const [, margin = '', gap = ''] = LETTERS.exec(peekLine(builder)) ?? [];
  if (!gap) return undefined;
  const stride = gap.length + 1;
  const rowPattern = new RegExp(String.raw`^(?:[-xo*._·●○ ][ |\u2502]{${gap.length}}){8}`, 'i');
  let [cells, beside] = ['', ''];
  builder.take(LINE_PATTERN);
  for (let count = 0; cells.length < 64 && count < 24; count++) {
    const line = peekLine(builder).padEnd(margin.length + 8 * stride);
    builder.take(LINE_PATTERN);
    if (BORDER_PATTERN.test(line)) continue;
    const [row] = rowPattern.exec(line.slice(margin.length)) ?? [];
    if (!row || line.slice(0, margin.length).replace(/[\s|>\u2502]/g, '') !== `${cells.length / 8 + 1}`)
      return undefined;
    cells += Array.from({ length: 8 }, (_, column) => row[column * stride]).join('');
    beside += `${line.slice(margin.length + row.length)}\n`;
  }
  if (cells.length < 64 || !cells.includes(' ') || CENTRE.some((index) => cells[index] === ' ')) return undefined;
  // Zebra puts the piece of the side to move in brackets.
  const bracketed = beside.match(/(?<=\()[xo*](?=\))/gi) ?? [];
  const named = beside.split('\n').map((line) => (/[a-z]{3} /i.test(line.trim()) ? parseSideToMove(line) : undefined));
  return { cells: cells.replaceAll(' ', '-'), turn: bracketed.length === 1 ? bracketed[0] : named.find(Boolean) };
}

/** The diagram at the index, if there is one. The index moves past it. */
function takeRows(builder: GameBuilder): Rows | undefined {
  const start = builder.index;
  const aligned = takeAlignedRows(builder);
  if (aligned) return aligned;
  builder.index = start;
  const rows = parseDiagramRow(peekLine(builder)) ? takeFullRows(builder) : undefined;
  // An empty row alone is a rule under a title.
  return rows && (!UNDERLINE_PATTERN.test(rows.cells) || (rows.badRow && !rows.cells)) ? rows : undefined;
}

/** Eight rows, with or without coordinates and borders. */
export const diagramReader: FormatReader = {
  opens(builder) {
    const start = builder.index;
    const rows = takeRows(builder);
    builder.index = start;
    return rows;
  },
  read(builder) {
    const start = builder.index;
    const { cells, turn, badRow } = takeRows(builder) as Rows;
    builder.end();
    if (badRow) {
      builder.errorIndex = builder.index;
      const isBoard = [4, 6, 10, 17, 37, 101].includes(parseDiagramRow(badRow)?.length ?? 0);
      builder.fail(isBoard ? 'board-size' : 'bad-position', badRow);
    }
    builder.take(/\s{0,9}\W{0,9}a\W*b\W*c\W*d\W*e\W*f\W*g\W*h\b[ |]*/iy);
    beginGameFromDiagram(builder, start, cells, turn);
    return undefined;
  },
};
