// Takes one line from a text, and separates its comments and variations from its moves.
import { endOfBrackets, failAtBracket, readBrackets } from './brackets.js';
import type { GameBuilder } from './builder.js';
import { GameFileError } from './error.js';
import { annotationsIn, splitIntoWords, type NonMoveToken } from './moves.js';
import { toHalfWidth } from './typography.js';
import { countSquares, isProse, MAX_LINE_LENGTH } from './words.js';

export interface ScannedLine {
  text: string;
  asides: NonMoveToken[];
}

/** The end of a line, the start of a PGN tag or an SGF game, a link, a bracket, or what may open a remark. */
const MARKS =
  /\r\n?|\n|$|\[\w+\s+["“”„«″]|\(\s*;\s*\w+\s*\[|https?:\/\/\S+|\/\/|(?<!:-?)[(（]|(?<![:;]-?|(?<!\w)\d{1,3})[)）]|[{｛}｝;#%]/gi;
export const REST_OF_LINE = /[^\r\n]*/y;
const SGF_MOVE = /\b[BW]\[[a-h][a-h1-8][\]/]/i;

/** The parts of a link that open like a transcript. */
const transcriptsIn = (link: string): string =>
  link
    .replace(/%2[0c]|\+/gi, ' ')
    .split(/[/?&=#]/)
    .filter((part) => /^(d3|c4|f5|e6)(\W?[a-h][1-8]|$)|^([a-h][1-8]){8}/i.test(part))
    .join(' ');

/** Whether a text begins with moves, and has no words before its first bracket. */
function isMoves(text: string): boolean {
  const words = splitIntoWords(text.split(/[{(]/, 1)[0].trim());
  return /^\s*(\d|[a-z]\d)/i.test(text) && !words.some(isProse);
}

/** Outside PGN the same marks also stand between moves, and "#1" is a number. */
function opensRemark(before: string, mark: string, rest: string): boolean {
  if (mark === '#' && /^\d/.test(rest)) return false;
  if (!before.trim()) return true;
  if (mark !== ';') return /\s/.test(before.slice(-1) + rest.slice(0, 1));
  return /^\s*(?!pass?\b|p[as]\b|[a-h][a-h\d]\b|\p{L}\d)\p{L}/iu.test(rest) && !/;\s*[a-h][1-8]\b/i.test(rest);
}

/** Reads `;`, `#`, `%` or `//`. Returns what it adds to the line's text. */
function takeRemark(
  builder: GameBuilder,
  mark: string,
  before: string,
  isPgn: boolean,
  add: (text: string) => void,
): string {
  const [rest] = builder.text.slice(builder.index, builder.index + 80).split(/[\r\n]/);
  // PGN's `;` begins a comment, but people type "f7; g7", and an author's moves are never dropped.
  const isSeparator = isMoves(rest) && (builder.isStrict || (mark === ';' && isPgn && /\S$/.test(before)));
  if (isSeparator) return ' ';
  if (mark === ';' && isPgn) add(builder.take(REST_OF_LINE)?.[0] ?? '');
  else if (opensRemark(before, mark, rest)) builder.take(REST_OF_LINE);
  else return mark;
  return '';
}

/** Reads up to the end of the line, of a comment that runs past it, or of what stands before a tag. */
export function takeLine(builder: GameBuilder, dialect: 'pgn' | 'loose'): ScannedLine {
  const { text: source, index: start } = builder;
  const isPgn = dialect === 'pgn';
  const asides: NonMoveToken[] = [];
  let text = '';
  let place = 0;
  const addComment = (comment: string): unknown => asides.push({ place, apply: () => builder.comment(comment) });
  builder.errorIndex = start;
  for (let from = start, match; (match = builder.take(MARKS)); from = builder.index) {
    const { 0: mark, index } = match;
    if (text.length + index - from > MAX_LINE_LENGTH) {
      if (!builder.games.length && !/^\W*\w\d/.test(source.slice(start, start + 80)))
        throw new GameFileError('no-game');
      builder.failMove('bad-move', source.slice(start, start + 80));
    }
    const piece = toHalfWidth(source.slice(from, index));
    text += piece;
    asides.push(...annotationsIn(builder, piece, place));
    if (/^[\r\n]|^$/.test(mark)) break;
    place += countSquares(piece);
    if (/^[[(]./s.test(mark)) {
      // Another format begins here, unless it has already declined.
      if (index > start) builder.index = index;
      break;
    } else if (/^h/i.test(mark)) text += ` ${transcriptsIn(mark.slice(0, MAX_LINE_LENGTH))} `;
    else if (/[)）}｝]/.test(mark)) {
      // A title may be a list's item, such as "a) Openings".
      if (isPgn || /[}｝]/.test(mark) || /[a-h][1-8]\W*$/i.test(text)) failAtBracket(builder, 'unopened', index);
      text += ' ';
    } else if (/[({（｛]/.test(mark)) {
      builder.index = endOfBrackets(builder, index);
      asides.push({ place, apply: () => readBrackets(builder, index, isPgn) });
      text += ' ';
      if (!/[\r\n]/.test(source.slice(index, builder.index))) continue;
      builder.take(/[ \t]*(\r\n?|\n)/y);
      break;
    } else text += takeRemark(builder, mark, text, isPgn, addComment);
  }
  // SGF or GGF that has lost a bracket would be skipped as a remark.
  const whole = source.slice(start, builder.index);
  if (whole.includes('[') && SGF_MOVE.test(whole.replace(/\{[^}]*\}/g, ''))) builder.fail('damaged', whole);
  return { text: text.trim(), asides };
}
