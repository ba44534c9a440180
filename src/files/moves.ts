import type { Square } from '../engine/notation.js';
import { Position } from '../engine/position.js';
import { PASS, type Recorder } from './recorder.js';

/** Results, scores, PGN's numeric marks, and words for the sides and the outcome. */
const NOISE = /\b(1\/2-1\/2|\d\d? ?[-–:] ?\d\d?\b(?!\.)|black|white|wins|resigns)|[$+]\d[\d.]*/gi;
const WORDS = /\d+[.):]|[\p{L}\p{M}\d]+|--+|@@/gu;
/** One move of several that are run together, or all that is left where there is none. */
const PARTS = /([a-h][1-8]|(pass|pa|ps)(?=[a-h]\d|p|$))(?!\d)|.+/gi;
export const SQUARE = /[a-h][1-8]/gi;

/** Whether a word is one that no slip of the finger makes of a move. */
const isProse = (word: string): boolean => /^[\p{L}\p{M}]{3,}$|[\u3000-\ud7ff]/u.test(word) && !PASS.test(word);

/** How many of the squares can be played in turn. Eight are enough to tell one game from another. */
function countLegal(position: Position, squares: Square[]): number {
  let count = 0;
  while (count < 8 && squares[count] && position.flips(squares[count]).length)
    position = position.play(squares[count++]);
  return count;
}

/**
 * Reads a line of moves, and says whether it was one: if not, it is a title or a remark.
 *
 * @param proof How many moves must be legal from the opening position for the line to begin another game.
 */
export function readMoves(recorder: Recorder, line: string, proof: number): boolean {
  const words: string[] = line.replace(NOISE, ' ').match(WORDS) ?? [];
  const squares = (line.toLowerCase().match(SQUARE) ?? []) as Square[];
  const { position, game } = recorder;
  const inPlay = game?.moves.length && position.turn;
  const first = words.findIndex((word) => word.match(SQUARE));

  if (words.some(isProse) && !/^[\W\d]*[a-h][1-8]/i.test(line)) {
    // During a game, any two of these signs make the line a move gone wrong.
    const signs = [proof > 2, first >= 0, /^\d+\. /.test(line)];
    if (!inPlay || signs.filter(Boolean).length < 2) {
      if (squares.length < 2) return false;
      words.splice(0, first);
    }
  } else if (first < 0 && (!inPlay || /\d{4}|\d\/\d/.test(line))) return false;

  if (/^\d/.test(line)) proof = parseInt(line) === 1 ? 1 : 3;
  const afresh = game ? countLegal(Position.start, squares) : 0;
  const winsTie = inPlay && proof < 3 ? 1 : 0;
  if (afresh >= (position.turn ? proof : 1) && afresh + winsTie > countLegal(position, squares)) recorder.end();

  words.forEach((word, index) => {
    // A bare number could be a mistyped move, unless the line is numbered that way.
    const isMoveNumber = /^\d+[.):]$/.test(word) || (+word && words[index + 1] && /^\d+[^\d.):]/.test(line));
    const isAfterword = !recorder.position.turn && (+word >= 0 || isProse(word));
    if (isMoveNumber || isAfterword || word.startsWith('---')) return;
    for (const part of (!PASS.test(word) && word.match(PARTS)) || [word]) recorder.play(part);
  });
  return true;
}
