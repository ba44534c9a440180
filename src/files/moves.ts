// Splits a line into its words, and plays them.
import type { GameBuilder } from './builder.js';
import { indexOfWord } from './rules.js';
import type { Comment } from './scan.js';
import { countSquares, isProse, PASS, SIDE } from './words.js';

/** Results, scores, PGN's numeric marks, and words for the sides and the outcome. */
const NOISE = new RegExp(
  String.raw`\b(1/2-1/2|\d\d? ?[-–:] ?\d\d?\b(?!\.)|\d+手目?)|(?<![a-zß])(${SIDE}|wins|resigns)(?![a-zß])|[黒白]|([$+]|\s-)\d[\d.]*|^moves? ?\d*:`,
  'gi',
);
/** Japanese needs no space before or after a move. */
const WORDS = /\d+[.):]|[\u3041-\ud7ff]+|(?:(?![\u3041-\ud7ff])[\p{L}\p{M}\d])+|--+|@@/gu;
/** One move of several that are run together, or all that is left where there is none. */
const PARTS = /([a-h][1-8]|(pass|pa|ps)(?=[a-h]\d|p|$))(?!\d)|.+/gi;
/** Squares and move numbers alone, as nearly every line of an archive has them. */
const PLAIN = /^(?:[a-h][1-8](?!\d)|\d\d?\. | )*$/i;

export const isPlain = (line: string): boolean => PLAIN.test(line);

/** The words of a line without its numbering, and with moves that were run together set apart. */
export function wordsOf(line: string): string[] {
  if (isPlain(line)) return line.match(/[a-h]\d/gi) ?? [];
  const words: string[] = line.replace(NOISE, ' ').match(WORDS) ?? [];
  // A bare number could be a mistyped move, unless the line is numbered that way.
  const hasBareNumbers = /^#?\d+[^\d.):]/.test(line);
  return words.flatMap((word, index) => {
    if (/^\d+[.):]$|^---/.test(word) || (hasBareNumbers && +word && words[index + 1])) return [];
    return PASS.test(word) || isProse(word) ? word : (word.match(PARTS) ?? []);
  });
}

export const isSquareWord = (word: string): boolean => indexOfWord(word) !== undefined;

/** Whether a line is a title, a date or a remark. A numbered line never is, nor one small word before moves. */
export function isRemark(line: string, words: string[]): boolean {
  if (/^\d\d?\.(?!\d)/.test(line)) return false;
  if (!countSquares(line)) return words.some(isProse) || /\d{4}|\d\/\d/.test(line);
  return words.some(isProse) && !countSquares(words[0].slice(0, 2)) && !/^\p{Ll}+ [a-h]\d/u.test(line);
}

/** Plays a line's words, with each comment after its move. Once the game is over, a score or a remark may follow. */
export function playWords(builder: GameBuilder, words: string[], comments: Comment[] = []): void {
  let played = 0;
  let next = 0;
  for (const word of words) {
    while (next < comments.length && comments[next].place <= played) builder.comment(comments[next++].text);
    if (!builder.state.turn && isProse(word)) break;
    if (builder.state.turn || !(+word >= 0)) builder.play(word);
    if (isSquareWord(word)) played++;
  }
  for (const { text } of comments.slice(next)) builder.comment(text);
}
