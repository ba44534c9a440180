import type { Square } from '../../engine/notation.js';
import type { PUZZLE_TEXTS } from '../../i18n/en/puzzle.js';
import type { Translate } from '../../i18n/text.js';
import type { Mark } from '../../model/marks.js';
import type { PuzzleSession } from './session.js';

/** The verdict on a move while it is on the board, and afterwards a cross for each wrong one. */
function verdictMarks(text: Translate<typeof PUZZLE_TEXTS>, { puzzle, lastEvent: event }: PuzzleSession): Mark[] {
  const tick = (square: Square): Mark => ({ square, shape: 'tick', name: text('puzzleCellRight') });
  const cross = (square: Square): Mark => ({ square, shape: 'cross', name: text('puzzleCellWrong') });
  if (event?.kind === 'judged') return [(event.correct ? tick : cross)(event.square)];
  if (event?.kind === 'refuted') return [cross(event.move.square)];
  if (event?.kind === 'right' && puzzle.isSolved) return [tick(event.move.square)];
  return puzzle.isBusy ? [] : puzzle.wrongMoves.map(cross);
}

export const authorsMarks = ({ nodes }: PuzzleSession): Mark[] => nodes.flatMap(({ marks }) => marks ?? []);

export const puzzleMarks = (text: Translate<typeof PUZZLE_TEXTS>, session: PuzzleSession): Mark[] => [
  ...authorsMarks(session),
  ...verdictMarks(text, session),
];
