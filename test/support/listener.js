// Parses what the board says in English. It shares no code with the board, so it checks that the words are enough.
import { nameOf } from './array-rules.js';

const SQUARES = Array.from({ length: 64 }, (_, index) => nameOf(index));

function must(match, words) {
  if (!match) throw new Error(`Cannot understand "${words}"`);
  return match;
}

/** The places in a line that "d", "d and e" or "d to f" stand for. */
function placesOf(span, names) {
  const [, first, joint, last = first] = must(/^(\w+)(?: (and|to) (\w+))?$/.exec(span), span);
  const [from, to] = [names.indexOf(first), names.indexOf(last)];
  must(from >= 0 && to >= from && (joint !== 'and' || to === from + 1), span);
  return Array.from({ length: to - from + 1 }, (_, step) => from + step);
}

/** A line's cells from its runs. `sides` gives 1 or -1 for each word for an owner. */
export function parseRuns(runs, names, sides) {
  const cells = names.map(() => 0);
  for (const run of runs ? runs.split(', ') : []) {
    const [, span, owner] = must(/^(.+) (\w+)$/.exec(run), run);
    for (const place of placesOf(span, names)) cells[place] = must(sides[owner], run);
  }
  return cells;
}

/** The 64 cells from an overview. It throws unless each row is told once, and the corners agree with the rows. */
export function parseOverview(words, sides) {
  const [corners, ...sentences] = words.replace(/\.$/, '').split('. ');
  const rows = sentences.flatMap((sentence) => {
    const [, span, runs] = must(/^Rows? (.+?)(?: empty|: (.+))$/.exec(sentence), sentence);
    return placesOf(span, [...'12345678']).map((row) => ({ row, cells: parseRuns(runs, [...'abcdefgh'], sides) }));
  });
  must(rows.map(({ row }) => row).join('') === '01234567', words);
  const cells = rows.flatMap((row) => row.cells);

  const [, held = ''] = must(/^Corners(?: empty|: (.+))$/.exec(corners), corners);
  const ownerOf = (square) => sides[new RegExp(`${square}.*? (${Object.keys(sides).join('|')})`).exec(held)?.[1]] ?? 0;
  for (const corner of [0, 7, 56, 63]) must(ownerOf(SQUARES[corner]) === cells[corner], corners);
  return cells;
}

/** Every square that some words name, in order. */
export const parseSquares = (words) => words.match(/\b[a-h][1-8]\b/g) ?? [];
