import { SQUARES, type Square } from '../../engine/notation.js';

export type Topic = 'last' | 'score' | 'rules';

/** What a key asks of the board: to go to a square, or one of these. */
export type Command = Square | Topic | 'row' | 'select' | 'next' | 'previous';

const COMMANDS: Partial<Record<string, Command>> = {
  enter: 'select',
  ' ': 'select',
  l: 'last',
  s: 'score',
  r: 'row',
  '?': 'rules',
  '؟': 'rules',
};

const NON_LATIN = /^[^\p{ASCII}\p{Script=Latin}]/u;

/** The key in lower case. Its place stands in where the layout has no Latin letters, or digits only with Shift. */
function keyName({ key, code, shiftKey }: KeyboardEvent): string {
  const byPlace = code.startsWith('Digit')
    ? !shiftKey && !/\d/.test(key)
    : code.startsWith('Key') && NON_LATIN.test(key);
  return (byPlace ? code.slice(-1) : key).toLowerCase();
}

/** Reads a key pressed on a square. Gives undefined for a key that belongs to the page or the browser. */
export function commandFor(event: KeyboardEvent, from: Square): Command | undefined {
  if (event.altKey || event.metaKey) return undefined;
  const key = keyName(event);
  if (event.ctrlKey) return key === 'home' ? 'a1' : key === 'end' ? 'h8' : undefined;

  const [column, row] = from;
  const index = SQUARES.indexOf(from);
  if (/^[a-h]$/.test(key)) return (key + row) as Square;
  if (/^[1-8]$/.test(key)) return (column + key) as Square;
  switch (key) {
    case 'arrowleft':
      return column === 'a' ? from : SQUARES[index - 1];
    case 'arrowright':
      return column === 'h' ? from : SQUARES[index + 1];
    case 'arrowup':
      return SQUARES[index - 8] ?? from;
    case 'arrowdown':
      return SQUARES[index + 8] ?? from;
    case 'home':
      return `a${row}` as Square;
    case 'end':
      return `h${row}` as Square;
    case 'm':
      return event.shiftKey ? 'previous' : 'next';
    default:
      return COMMANDS[key];
  }
}

/** The legal move after or before a square, along the rows and round again. */
export function nearestMove(legal: readonly Square[], from: Square, way: 'next' | 'previous'): Square | undefined {
  const ahead = (square: Square): number => SQUARES.indexOf(square) - SQUARES.indexOf(from);
  return way === 'next'
    ? (legal.find((square) => ahead(square) > 0) ?? legal[0])
    : (legal.findLast((square) => ahead(square) < 0) ?? legal.at(-1));
}
