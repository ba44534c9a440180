import type { PUZZLE_TEXTS } from '../../i18n/en/puzzle.js';
import type { Square } from '../../engine/notation.js';
import type { Translate } from '../../i18n/text.js';
import type { Puzzle, PuzzleNews } from '../../study/puzzle.js';
import type { Note } from '../board/notes.js';

/** The verdict on a move while it is on the board, and afterwards a cross for each wrong one. */
export function notesOf(text: Translate<typeof PUZZLE_TEXTS>, puzzle: Puzzle, news?: PuzzleNews): Note[] {
  const tick = (square: Square): Note => ({ square, shape: 'tick', name: text('puzzleCellRight') });
  const cross = (square: Square): Note => ({ square, shape: 'cross', name: text('puzzleCellWrong') });
  if (news?.kind === 'judged') return [(news.correct ? tick : cross)(news.square)];
  if (news?.kind === 'right' && puzzle.isSolved) return [tick(news.move.square)];
  return puzzle.isBusy ? [] : puzzle.wrongMoves.map(cross);
}
