import { GameFileError, MAX_GAMES } from './error.js';
import type { ReadSteps } from './read.js';

/** Each of these stands at most once for each game or variation. */
const SIGNS = [
  // SGF's next game or branch, the end of PGN's tags, JSON's moves, and a variation.
  /\)\s{0,9}\(\s{0,9};|"\]\s{0,9}[\da-h{]|"moves"\s?:|\((\d\d?\.{1,3} ?)?[a-h][1-8]/gi,
  // A first move with its number, or a first move and a legal reply at the start of a line or a cell.
  /(?<![\d(])1\. ?[c-f][3-6]|^(.{0,99}[,;|\t"])?(f5 ?[df][46]|e6 ?[df][46]|d3 ?[ce][35]|c4 ?[ce][35])/gim,
];
const CHUNK = 262_144;

/** Refuses a text with far too many games, in a fraction of the time that reading up to the limit would take. */
export function* refuseTooManyGames(text: string): ReadSteps<void> {
  for (const sign of text.length > MAX_GAMES ? SIGNS : []) {
    for (let start = 0, count = 0; start < text.length;) {
      const chunk = text.slice(start, start + CHUNK);
      // Whole lines, since a game that is cut in two would not be counted.
      const length = chunk.lastIndexOf('\n') + 1 || chunk.length;
      count += chunk.slice(0, length).match(sign)?.length ?? 0;
      start += length;
      if (count > MAX_GAMES) throw new GameFileError('too-many');
      yield 0;
    }
  }
}
