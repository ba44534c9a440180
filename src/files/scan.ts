// Takes one line from a text, without its comments and variations.
import { GameFileError } from './error.js';
import type { GameBuilder } from './builder.js';
import { countSquares } from './words.js';

/** No game needs a longer line, and patterns would be slow on one. */
export const MAX_LINE = 10_000;
/** The same for a comment, a variation or a value. */
export const MAX_ASIDE = 200_000;

export interface Comment {
  /** How many squares stand before it on its line. */
  place: number;
  text: string;
}

export interface ScannedLine {
  text: string;
  comments: Comment[];
}

/** The end of a line, the start of a PGN tag or an SGF game, a link, or what may open a comment or a variation. */
const MARKS = /\r\n?|\n|$|\[\w+\s+["“”„«″]|\(\s*;\s*\w+\s*\[|https?:\/\/\S+|\/\/|(?<!:-?)[(（]|[{｛;#%]/gi;
export const REST_OF_LINE = /[^\r\n]*/y;

/** Full-width letters and digits, and other spaces, become plain ones. */
export const toHalfWidth = (text: string): string =>
  text.replace(/[！-～\xa0\u3000]+/g, (wide) => wide.normalize('NFKC'));

/** The parts of a link that open like a transcript. */
const transcriptsIn = (link: string): string =>
  link
    .replace(/%2[0c]|\+/gi, ' ')
    .split(/[/?&=#]/)
    .filter((part) => /^(d3|c4|f5|e6)(\W?[a-h][1-8]|$)|^([a-h][1-8]){8}/i.test(part))
    .join(' ');

/** Outside PGN the same marks also stand between moves, and "#1" is a number. */
function opensRemark(before: string, mark: string, rest: string): boolean {
  if (mark === '#' && /^\d/.test(rest)) return false;
  if (!before.trim()) return true;
  if (mark !== ';') return /\s/.test(before.slice(-1) + rest.slice(0, 1));
  return /^\s*(?!pass?\b|p[as]\b|[a-h][a-h\d]\b|\p{L}\d)\p{L}/iu.test(rest) && !/;\s*[a-h][1-8]\b/i.test(rest);
}

/** Gives what is inside the comment or variation that opens at `start`, and moves the index past it. */
function takeAside(builder: GameBuilder, start: number): string {
  const text = builder.text.slice(start, start + MAX_ASIDE);
  let depth = 0;
  for (const { 0: bracket, index } of text.matchAll(/[{｛][^}｝]*[}｝]?|[(（)）]/g)) {
    if (/^[(（]/.test(bracket)) depth++;
    else if (/^[)）]/.test(bracket)) depth--;
    else if (!/[}｝]/.test(bracket)) break;
    if (depth) continue;
    builder.index = start + index + bracket.length;
    return text.slice(1, index + bracket.length - 1);
  }
  return builder.fail('unclosed', text[0]);
}

/** Reads up to the end of the line, of a comment that runs past it, or of what stands before a tag. */
export function takeLine(builder: GameBuilder, dialect: 'pgn' | 'loose'): ScannedLine {
  const { text: source, index: start } = builder;
  const comments: Comment[] = [];
  let text = '';
  let place = 0;
  builder.errorIndex = start;
  for (let from = start, match; (match = builder.take(MARKS)); from = builder.index) {
    const { 0: mark, index } = match;
    if (text.length + index - from > MAX_LINE || builder.index - start > 2 * MAX_ASIDE) {
      if (!builder.games.length && !/^\W*\w\d/.test(source.slice(start, start + 80)))
        throw new GameFileError('no-game');
      builder.failMove('bad-move', source.slice(start, start + 80));
    }
    const piece = toHalfWidth(source.slice(from, index));
    text += piece;
    if (/^[\r\n]|^$/.test(mark)) break;
    place += countSquares(piece);
    if (/^[[(]./s.test(mark)) {
      // Another format begins here, unless it has already declined.
      if (index > start) builder.index = index;
      break;
    } else if (/^h/i.test(mark)) text += ` ${transcriptsIn(mark.slice(0, MAX_LINE))} `;
    else if (/[({（｛]/.test(mark)) {
      const aside = takeAside(builder, index);
      if (/[{｛]/.test(mark)) comments.push({ place, text: aside });
      text += ' ';
      if (!/[\r\n]/.test(aside)) continue;
      builder.take(/[ \t]*(\r\n?|\n)/y);
      break;
    } else if (mark === ';' && dialect === 'pgn') {
      comments.push({ place, text: builder.take(REST_OF_LINE)?.[0].slice(0, MAX_ASIDE) ?? '' });
    } else {
      const [rest] = source.slice(builder.index, builder.index + 80).split(/[\r\n]/);
      if (opensRemark(text, mark, rest)) builder.take(REST_OF_LINE);
      else text += mark;
    }
  }
  return { text: text.trim(), comments };
}
