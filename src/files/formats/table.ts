// CSV and its kin: a game in each row, or a move in each row, among any other columns.
import { beginGameFromTag } from '../board.js';
import type { FormatReader, GameBuilder } from '../builder.js';
import { detailName, isSide, setDetail } from '../details.js';
import { isSquareWord, playMoveText } from '../moves.js';
import { toHalfWidth } from '../typography.js';
import { countSquares, isMovesLabel, MAX_LINE_LENGTH, PASS_PATTERN } from '../words.js';

const DELIMITERS = ['\t', ',', ';', '|'];
/** For each delimiter: a cell, quoted or bare, and what ends it. */
const CELLS = new Map(
  DELIMITERS.map((mark) => [
    mark,
    new RegExp(
      String.raw`(?: {0,9}"((?:[^"]|""){0,${MAX_LINE_LENGTH}})" {0,9}|([^${mark}\r\n]{0,${MAX_LINE_LENGTH}}))([${mark}]|\r\n?|\n|$)`,
      'y',
    ),
  ]),
);
const EMPTY_ROWS = /[\s,;|]*[\r\n]/y;
const MAX_COLUMNS = 500;
const START_COLUMN = /^(start|initial|position|fen|board)/i;
const GAME_COLUMN = /^(game|match)/i;
const TRANSCRIPT = /^\W{0,2}(1\. ?)?[a-h][1-8](\W{0,4}(\d+\. ?|pass|p[as])?\W{0,4}[a-h][1-8]){2}/i;
/** What an empty row or a row of totals has in the column of moves. */
const NO_MOVES = /^(\P{L}*|n\/?a|nan|null|none|(grand )?(total|sum).*)$/iu;
const BOARD = /^([-xo*._]{8}[ /]?){8}|^([p\d]+\/){7}/i;

interface Table {
  delimiter: string;
  header: string[];
  /** The column of the moves. */
  column: number;
  isMovePerRow: boolean;
}

function takeRow(builder: GameBuilder, delimiter: string): string[] | undefined {
  const start = builder.index;
  const cells = [];
  for (let match; cells.length < MAX_COLUMNS && (match = builder.take(CELLS.get(delimiter) as RegExp));) {
    cells.push(toHalfWidth(match.at(1)?.replaceAll('""', '"') ?? match[2]).trim());
    if (builder.index - start > 10 * MAX_LINE_LENGTH) break;
    if (match[3] !== delimiter) return cells;
  }
  builder.index = start;
  return undefined;
}

/** The column with the longest transcript: another may hold just the opening. */
function transcriptColumn(row: string[]): number {
  const lengths = row.map((cell) => (TRANSCRIPT.test(cell) ? countSquares(cell) : 0));
  return lengths.some(Boolean) ? lengths.indexOf(Math.max(...lengths)) : -1;
}

/** A row without a header, unless it is rather a list of moves, or a caption and its moves. */
function asBareRow(row: string[], delimiter: string): Table | undefined {
  const column = transcriptColumn(row);
  if (column < 0 || /^\w{1,2}\d|^[a-h]\d/i.test(row.at(column + 1)?.replace(/^\d+/, '') ?? '')) return undefined;
  const others = row.filter((cell, index) => cell && index !== column);
  if (others.some((cell) => BOARD.test(cell)) || row.slice(0, column).some((cell) => TRANSCRIPT.test(cell))) {
    return undefined;
  }
  const isLong = countSquares(row[column]) >= 20 || /^([a-h][1-8]){3}/i.test(row[column]);
  const hasColumns = others.length > 1 || /^[-+]?\d/.test(others[0] ?? '');
  const isList = others.some(isSquareWord) && others.every((cell) => countSquares(cell));
  const isBare = !/[[({]/.test(row[column]);
  return isLong && isBare && hasColumns && !isList ? { delimiter, header: [], column, isMovePerRow: false } : undefined;
}

function asHeaded(header: string[], row: string[], delimiter: string): Table | undefined {
  const isNamed = (name: string): boolean => isMovesLabel(name) || /^(square|coord)/i.test(name);
  const named = header.flatMap((name, index) => (isNamed(name) && countSquares(row[index] ?? '') ? index : []));
  const longest = transcriptColumn(row.map((cell, index) => (detailName(header[index] ?? '') ? '' : cell)));
  const column = longest >= 0 ? longest : (named.at(0) ?? -1);
  // A title with a comma may stand over a list of moves, and a score sheet has a column of them for each side.
  const hasOtherCell = row.some((cell, index) => index !== column && cell && !/^([a-h][1-8]\W*)+$/i.test(cell));
  const isExact = named.includes(column) && column === header.length - 1 && !header.some((name) => name.includes(' '));
  if (column < 0 || (longest < 0 && named.length > 1) || !(hasOtherCell || isExact)) return undefined;
  if (Math.abs(row.length - header.length) > (named.length ? 1 : 0)) return undefined;
  return { delimiter, header, column, isMovePerRow: isSquareWord(row[column]) && !/s$/i.test(header[column]) };
}

const isHeader = (row: string[]): boolean => row.some((name) => isMovesLabel(name) || isSide(detailName(name)));

/** The first row with moves says which column holds them. Under a clear header, rows without any may come before it. */
function takeHeaded(builder: GameBuilder, header: string[], delimiter: string): Table | undefined {
  for (;;) {
    const row = takeRow(builder, delimiter) ?? [];
    const table = row.length > 1 ? asHeaded(header, row, delimiter) : undefined;
    const isWithoutMoves = row.length > 1 && !isHeader(row) && !row.some((cell) => /^([a-h][1-8]\W*){4}/i.test(cell));
    if (table || !isWithoutMoves || !isHeader(header)) return table;
    builder.take(EMPTY_ROWS);
  }
}

/** The table at the index, if there is one. The index moves to its first row of moves. */
function takeTable(builder: GameBuilder): Table | undefined {
  const start = builder.index;
  const line = builder.peek(/[^\r\n]{0,2000}/y)?.[0] ?? '';
  if (/^\s*([#%;]|\/\/)\s|^\s*[({]/.test(line)) return undefined;
  for (const delimiter of DELIMITERS.filter((each) => line.includes(each))) {
    builder.index = start;
    const first = takeRow(builder, delimiter) ?? [];
    if (first.length < 2) continue;
    if (first.some((cell) => TRANSCRIPT.test(cell) || isSquareWord(cell))) {
      builder.index = start;
      const table = asBareRow(first, delimiter);
      if (table) return table;
    } else if (first.filter(Boolean).length > 1) {
      // Empty rows, or the rule of a table in Markdown.
      builder.take(/([-:|,;\t ]{0,999}[\r\n]){0,9}/y);
      const rowStart = builder.index;
      const table = takeHeaded(builder, first, delimiter);
      builder.index = rowStart;
      if (table) return table;
    }
  }
  builder.index = start;
  return undefined;
}

function beginRow(builder: GameBuilder, header: string[], row: string[]): void {
  builder.end();
  header.forEach((name, index) => {
    const detail = detailName(name);
    // A column named after a side may hold its count.
    if (!/^\d\d?$/.test(row[index])) setDetail(builder.details, detail, row[index]);
  });
  const start = row.find((cell, index) => START_COLUMN.test(header[index] ?? '') && BOARD.test(cell));
  if (start) beginGameFromTag(builder, start);
  else builder.begin();
}

function* read(builder: GameBuilder): Iterable<void> {
  const { delimiter, header, column, isMovePerRow } = takeTable(builder) as Table;
  const gameColumn = header.findIndex((name, index) => index !== column && GAME_COLUMN.test(name));
  let gameKey: string | undefined;
  do {
    builder.take(EMPTY_ROWS);
    const start = (builder.errorIndex = builder.index);
    const row = takeRow(builder, delimiter) ?? [];
    if (row.length < 2 && row[0] !== '') {
      builder.index = start;
      break;
    }
    // A name with a comma and no quotes pushes the columns along.
    const moved = row.length === header.length ? -1 : transcriptColumn(row);
    const cell = row.at(moved < 0 ? column : moved) ?? '';
    if (!(NO_MOVES.test(cell) || cell === header[column]) || (isMovePerRow && PASS_PATTERN.test(cell))) {
      const key = row[gameColumn] ?? '';
      if (!isMovePerRow || key !== gameKey) beginRow(builder, moved < 0 ? header : [], row);
      gameKey = key;
      playMoveText(builder, cell);
    } else if (row.some((other) => TRANSCRIPT.test(other) && countSquares(other) >= 20)) {
      builder.end();
      builder.failMove('bad-move', cell || row.join(delimiter));
    }
    yield;
  } while (header.length && builder.index < builder.text.length);
  if (header.length) builder.end();
}

export const tableReader: FormatReader = {
  opens(builder) {
    const start = builder.index;
    const found = takeTable(builder);
    builder.index = start;
    return found;
  },
  read,
};
