import type { Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { PASS, type Recorder } from './recorder.js';

/** Results, scores, clock times, PGN's numeric marks, and the names of the sides. */
const NOISE = /\b(1[/⁄]2-1[/⁄]2|\d\d?\s?[-–:]\s?\d\d?\b(?!\.))|[$+]\d[\d.]*|\b(black|white)\b/gi;
const WORDS = /\d+[.):]|[\p{L}\d]+|-{2,}|@@/gu;
/** One move of several that are run together, or all that is left where there is none. */
const PARTS = /[a-h][1-8](?!\d)|pass|p[as](?=[a-h]\d|p|$)|.+/gi;
const SQUARE = /^[a-h][1-8]$/i;
/** A word that no slip of the finger makes of a move. */
const PROSE = /^\D{3}|[^ -~]/;

/** How many of the squares can be played in turn. */
function countLegal(position: Position, squares: string[]): number {
  let count = 0;
  for (const word of squares) {
    const square = word.toLowerCase() as Square;
    if (!position.flips(square).length) break;
    position = position.play(square);
    count++;
  }
  return count;
}

/**
 * Reads a line of moves, and says whether it was one: if not, it is a title or a remark.
 *
 * @param proof How many moves must be legal from the opening position for the line to begin another game.
 */
export function readMoves(recorder: Recorder, line: string, proof: number): boolean {
  const isNumber = (word: string): boolean => /^\d+[.):]?$/.test(word);
  let words = (line.replace(NOISE, ' ').match(WORDS) ?? []).flatMap((word) =>
    word.startsWith('---') ? [] : PASS.test(word) ? word : word.match(PARTS)!,
  );
  const squares = words.filter((word) => SQUARE.test(word));
  const isProse = (word: string): boolean => PROSE.test(word) && !PASS.test(word);
  const inPlay = recorder.game?.moves.length && recorder.position.turn;
  const first = words.findIndex((word) => SQUARE.test(word));
  const lead = first < 0 ? words : words.slice(0, first);
  const numbered = /^\s*\d/.test(line);

  if (lead.some(isProse)) {
    // In the middle of a list, a numbered line or one with a square is a move gone wrong.
    const inList = inPlay && proof > 2 && (first >= 0 || /^\s*\d+\.\s/.test(line));
    if (!inList && squares.length < 2) return false;
    if (!inList || countLegal(Position.start, squares) > 1) {
      words = words.slice(first);
      proof = 1;
    }
  } else if (first < 0 && (!inPlay || words.every(isNumber)) && !/^\s*([a-z]\d+|\d\d)\s*$/i.test(line)) return false;

  if (recorder.game && squares.length) {
    const number = numbered ? parseInt(words[0]) : NaN;
    if (number === 1 && recorder.game.moves.length && !line.includes('..')) recorder.end();
    else if (!recorder.position.turn || !(number > 1)) {
      const afresh = countLegal(Position.start, squares);
      const winsTie = proof < 3 && recorder.game.moves.length ? 1 : 0;
      const enough = afresh >= (recorder.position.turn ? proof : 1);
      if (enough && afresh + winsTie > countLegal(recorder.position, squares)) recorder.end();
    }
  }

  for (const word of words) {
    const skip = isNumber(word)
      ? /\D/.test(word) || (numbered && (words.length > 1 || !inPlay)) || !recorder.position.turn
      : !recorder.position.turn && isProse(word);
    if (!skip) recorder.play(word);
  }
  return true;
}
