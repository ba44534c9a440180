// Splits a line into its words, and plays them.
import type { GameBuilder } from './builder.js';
import { ANNOTATIONS } from './game.js';
import { squareIndexOfWord } from './rules.js';
import { countSquares, isProse, PASS_PATTERN, SIDE_NAME_PATTERN } from './words.js';

/** What stands among moves but is not one: a comment, a variation, an annotation or a field. */
export interface NonMoveToken {
  /** How many squares stand before it on its line. */
  place: number;
  /** Adds it to the game, once those squares are played. */
  apply(): void;
}

export interface MoveText {
  /** The line without its asides. */
  text: string;
  words: string[];
  asides?: NonMoveToken[];
}

/** Results, scores, PGN's numeric marks, and words for the sides and the outcome. */
const NOISE = new RegExp(
  String.raw`\b(1/2[-–]1/2|\d\d? ?[-–—:] ?\d\d?\b(?!\.)|\d+手目?)|(?<![a-zß])(${SIDE_NAME_PATTERN}|wins|resigns)(?![a-zß])|[黒白]|([$+]|\s-)\d[\d.]*|^moves? ?\d*:`,
  'gi',
);
/** Japanese needs no space before or after a move. */
const WORDS = /\d+[.):…]|[\u3041-\ud7ff]+|(?:(?![\u3041-\ud7ff])[\p{L}\p{M}\d])+|--+|@@/gu;
const NUMBER = /^\d+[.):…]$/;
/** One move of several that are run together, or all that is left where there is none. */
const PARTS = /([a-h][1-8]|(pass|pa|ps)(?=[a-h]\d|p|$))(?!\d)|.+/gi;
/** Squares and move numbers alone, as nearly every line of an archive has them. */
const PLAIN = /^(?:[a-h][1-8](?!\d)|\d\d?\. | )*$/i;

export const isPlainMoveLine = (line: string): boolean => PLAIN.test(line);

/** The words and move numbers of a line, with moves that were run together set apart. */
function tokensOf(line: string): string[] {
  const words: string[] = line.replace(NOISE, ' ').match(WORDS) ?? [];
  // A bare number could be a mistyped move, unless the line is numbered that way.
  const hasBareNumbers = /^#?\d+[^\d.):…]/.test(line);
  return words.flatMap((word, index) => {
    if (hasBareNumbers && +word && words[index + 1]) return `${parseInt(word)}.`;
    if (word.startsWith('---')) return [];
    return PASS_PATTERN.test(word) || isProse(word) ? word : (word.match(PARTS) ?? []);
  });
}

export const splitIntoWords = (line: string): string[] =>
  isPlainMoveLine(line) ? (line.match(/[a-h]\d/gi) ?? []) : tokensOf(line).filter((token) => !NUMBER.test(token));

export const isSquareWord = (word: string): boolean => squareIndexOfWord(word) !== undefined;

/** Whether a line is a title, a date or a remark. A numbered line never is, nor one small word before moves. */
export function isRemarkLine(line: string, words: string[]): boolean {
  if (/^\d\d?\.(?!\d)/.test(line)) return false;
  if (!countSquares(line)) return words.some(isProse) || /\d{4}|\d\/\d/.test(line);
  return words.some(isProse) && !countSquares(words[0].slice(0, 2)) && !/^\p{Ll}+ [a-h]\d/u.test(line);
}

/** The `!`, `?` and `$1` in a part of a line that has `place` squares before it. */
export function annotationsIn(builder: GameBuilder, text: string, place = 0): NonMoveToken[] {
  if (!/[!?$]/.test(text)) return [];
  const asides: NonMoveToken[] = [];
  for (const [token] of text.matchAll(/[a-h][1-8]|(?<!\p{L}[!?\s]{0,9})[!?]{1,2}(?![!?])|\$[1-6]\b/giu)) {
    const annotation = token.startsWith('$') ? ANNOTATIONS[+token[1] - 1] : ANNOTATIONS.find((each) => each === token);
    if (annotation) asides.push({ place, apply: () => builder.annotate(annotation) });
    else place++;
  }
  return asides;
}

/** The number in front of a word, or in front of the move before it, as a list numbered by pairs has it. */
function shownNumber(previousText: string, { text, words }: MoveText, index: number): number | undefined {
  const tokens = tokensOf(text);
  let occurrence = words.slice(0, index + 1).filter((word) => word === words[index]).length;
  const at = tokens.findIndex((token) => token === words[index] && !--occurrence);
  const before = at < 0 ? [] : [...tokensOf(previousText), ...tokens.slice(0, at)].slice(-2);
  return parseInt(before.findLast((token) => NUMBER.test(token)) ?? '') || undefined;
}

/** Plays a line's words, with each aside after its move. Once the game is over, a score or a remark may follow. */
export function playMoveWords(builder: GameBuilder, line: MoveText): void {
  const { words, asides = [] } = line;
  const { lastMoveText, errorIndex } = builder;
  let [index, played, next] = [0, 0, 0];
  const numberOfMove = (): number | undefined => shownNumber(lastMoveText, line, index);
  for (; index < words.length; index++) {
    const word = words[index];
    while (next < asides.length && asides[next].place <= played) asides[next++].apply();
    builder.errorIndex = errorIndex;
    builder.shownNumber = numberOfMove;
    if (!builder.state.turn && isProse(word)) break;
    if (builder.state.turn || !(+word >= 0)) builder.play(word);
    if (isSquareWord(word)) played++;
  }
  builder.shownNumber = undefined;
  while (next < asides.length) asides[next++].apply();
  if (line.text.trim()) builder.lastMoveText = line.text;
}

/** Plays a text that has only moves, such as a table's cell. */
export const playMoveText = (builder: GameBuilder, text: string): void =>
  playMoveWords(builder, { text, words: splitIntoWords(text), asides: annotationsIn(builder, text) });
