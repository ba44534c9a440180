// The board's reports, and what only the sheet tells. It is kept apart, since the board also ships alone.
import { opponent } from '../../engine/notation.js';
import { placements, report } from '../board/reports.js';
import { playerName } from '../board/speech.js';
import type { Scene } from '../board/view.js';
import type { WordsText } from './texts.js';

export type Question = 'last' | 'score' | 'overview' | 'history';

function history(text: WordsText, scene: Scene): string {
  const moves = placements(scene).map(({ side, square }) => `${playerName(text, scene, side)} ${square}`);
  return moves.length ? text('wordsMoves', { moves: moves.join(', ') }) : text('wordsNoMoves');
}

/** Why the side that moved last is to move again, if it is. */
function pass(text: WordsText, scene: Scene): string[] {
  const { turn } = scene.position;
  if (!turn || turn !== placements(scene).at(-1)?.side) return [];
  const name = playerName(text, scene, opponent(turn));
  return [opponent(turn) === scene.story.you ? text('boardYouPassed') : text('boardPassed', { name })];
}

export function answer(text: WordsText, scene: Scene, question: Question): string {
  if (question === 'history') return history(text, scene);
  const told = report(text, scene, question, 'a1');
  return question === 'last' ? [told, ...pass(text, scene)].join(' ') : told;
}

/** Heads the list of moves on offer. A finished game has its result there. */
export function offerHeading(text: WordsText, scene: Scene): string {
  const { turn } = scene.position;
  const count = scene.legal.length;
  if (!turn) return answer(text, scene, 'score');
  if (!count) return text('boardNoLegalMove');
  const name = playerName(text, scene, turn);
  return turn === scene.story.you ? text('wordsYourMoves', { count }) : text('wordsTheirMoves', { name, count });
}
