import { SQUARES, type Square } from '../../engine/notation.js';
import type { BoardTopic } from './reports.js';

/** A square moves the focus there. */
export type KeyCommand = Square | BoardTopic | 'rules' | 'select' | 'next' | 'previous';

const NON_LATIN = /^[^ -~\p{sc=Latin}]/u;

/** The key in lower case. Its physical place is used where the layout has no Latin letters, or digits only with Shift. */
function keyName({ key, code, shiftKey }: KeyboardEvent): string {
  const byPlace = code.startsWith('Digit')
    ? !shiftKey && !/\d/.test(key)
    : code.startsWith('Key') && NON_LATIN.test(key);
  return (byPlace ? code.slice(-1) : key).toLowerCase();
}

/** Reads a key pressed on a square. Gives undefined for a key that belongs to the page or the browser. */
export function commandForKey(event: KeyboardEvent, from: Square): KeyCommand | undefined {
  if (event.altKey || event.metaKey) return undefined;
  const key = keyName(event);
  if (event.ctrlKey) return key === 'home' ? 'a1' : key === 'end' ? 'h8' : undefined;

  const [column, row] = from;
  const index = SQUARES.indexOf(from);
  if (/^[a-h]$/.test(key)) return (key + row) as Square;
  if (/^[1-8]$/.test(key)) return (column + key) as Square;
  const commands: Partial<Record<string, string>> = {
    arrowleft: column === 'a' ? from : SQUARES[index - 1],
    arrowright: column === 'h' ? from : SQUARES[index + 1],
    arrowup: SQUARES[index - 8] ?? from,
    arrowdown: SQUARES[index + 8] ?? from,
    home: `a${row}`,
    end: `h${row}`,
    enter: 'select',
    ' ': 'select',
    m: event.shiftKey ? 'previous' : 'next',
    l: 'last',
    s: 'score',
    r: 'row',
    v: 'column',
    x: 'diagonals',
    o: 'overview',
    w: 'whatIf',
    '?': 'rules',
    '؟': 'rules',
  };
  return commands[key] as KeyCommand | undefined;
}

/** The legal move after or before a square, along the rows and round again. */
export function nextLegalSquare(legal: readonly Square[], from: Square, way: 'next' | 'previous'): Square | undefined {
  const ahead = (square: Square): number => SQUARES.indexOf(square) - SQUARES.indexOf(from);
  return way === 'next'
    ? (legal.find((square) => ahead(square) > 0) ?? legal[0])
    : (legal.findLast((square) => ahead(square) < 0) ?? legal.at(-1));
}
