// Rows, columns, diagonals and the whole board, read in runs. Empty squares go unsaid: each run names its own.
import { CORNERS, SQUARES, type Square } from '../../engine/notation.js';
import { describeMarks } from './mark-words.js';
import { cellAriaLabel, pieceOwnerName } from './speech.js';
import type { BoardState } from './state.js';
import { formatList, isOnlyGeneralTextOverridden, type BoardText } from './texts.js';

export const SQUARES_BY_ROW = Array.from({ length: 8 }, (_, row) => SQUARES.slice(row * 8, row * 8 + 8));

const columnOf = (square: Square): string => square[0];
const rowOf = (square: Square): string => square[1];

/** Groups neighbours that have the same key. */
function runsOf<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): { key: Key; run: Item[] }[] {
  const runs: { key: Key; run: Item[] }[] = [];
  for (const item of items) {
    const key = keyOf(item);
    const last = runs.at(-1);
    if (last && last.key === key) last.run.push(item);
    else runs.push({ key, run: [item] });
  }
  return runs;
}

/** "d", "d and e" or "d to f". */
const span = (text: BoardText, names: string[]): string =>
  names.length > 2 ? text('listRange', { first: names[0], last: names[names.length - 1] }) : formatList(text, names);

/** "d and e yours, f theirs", or nothing for an empty line. */
function pieces(
  text: BoardText,
  state: BoardState,
  line: readonly Square[],
  nameOf: (square: Square) => string,
): string {
  return runsOf(line, (square) => state.position.at(square))
    .flatMap(({ key: side, run }) =>
      side ? text('boardRun', { squares: span(text, run.map(nameOf)), side: pieceOwnerName(text, state, side) }) : [],
    )
    .join(', ');
}

export function describeRow(text: BoardText, state: BoardState, [, row]: Square): string {
  const line = SQUARES_BY_ROW[Number(row) - 1];
  // A host who translated the row but not its runs is better served by whole cells.
  if (isOnlyGeneralTextOverridden(text, 'cellEmpty', 'boardRowEmpty')) {
    return text('boardRow', { row, cells: line.map((square) => cellAriaLabel(text, state, square)).join('; ') });
  }
  const cells = pieces(text, state, line, columnOf);
  return cells ? text('boardRow', { row, cells }) : text('boardRowEmpty', { row });
}

export function describeColumn(text: BoardText, state: BoardState, [column]: Square): string {
  const line = SQUARES.filter((square) => columnOf(square) === column);
  const cells = pieces(text, state, line, rowOf);
  return cells ? text('boardColumn', { column, cells }) : text('boardColumnEmpty', { column });
}

/** Each from its left end. A corner is on one diagonal only. */
export function describeDiagonals(text: BoardText, state: BoardState, through: Square): string {
  const apart = (square: Square, axis: number): number => square.charCodeAt(axis) - through.charCodeAt(axis);
  return [1, -1]
    .map((slope) => SQUARES.filter((square) => apart(square, 1) === slope * apart(square, 0)).sort())
    .filter((line) => line.length > 1)
    .map((line) => {
      const ends = { first: line[0], last: line[line.length - 1] };
      const cells = pieces(text, state, line, String);
      return cells ? text('boardDiagonal', { ...ends, cells }) : text('boardDiagonalEmpty', ends);
    })
    .join(' ');
}

function cornersReport(text: BoardText, state: BoardState): string {
  const taken = (['black', 'white'] as const).flatMap((side) => {
    const held = CORNERS.filter((square) => state.position.at(square) === side);
    return held.length
      ? text('boardRun', { squares: formatList(text, held), side: pieceOwnerName(text, state, side) })
      : [];
  });
  return taken.length ? text('boardCorners', { cells: taken.join(', ') }) : text('boardCornersEmpty');
}

/** The corners, then every row, then the marks. Empty rows that adjoin are said together. */
export function describeWholeBoard(text: BoardText, state: BoardState): string {
  const rows = runsOf(SQUARES_BY_ROW, (row) => row.every((square) => !state.position.at(square))).flatMap(
    ({ key: isEmpty, run }) => {
      const starts = run.map(([start]) => start);
      if (isEmpty && run.length > 1) return text('boardRowsEmpty', { rows: span(text, starts.map(rowOf)) });
      return starts.map((start) => describeRow(text, state, start));
    },
  );
  return [cornersReport(text, state), ...rows, describeMarks(text, state.marks)].join(' ').trim();
}
