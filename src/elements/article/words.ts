import type { Count, Side } from '../../engine/notation.js';
import type { Step } from '../../engine/replay.js';
import { playerName } from '../board/speech.js';
import type { BoardText } from '../board/texts.js';
import type { Scene } from '../board/view.js';

/** What it takes to name the players. */
export type Cast = Pick<Scene, 'story' | 'edition'>;

/** Who had to pass after a placement, if anybody. */
export function passWords(text: BoardText, cast: Cast, step?: Step): string | undefined {
  if (!step?.passed) return undefined;
  if (step.passed === cast.story.you) return text('boardYouPassed');
  return text('boardPassed', { name: playerName(text, cast, step.passed) });
}

/** A count as a result is told: the winner, if any, and the larger number first. */
export function resultOf({ black, white }: Count): { winner?: Side; first: number; second: number } {
  const winner = black === white ? undefined : black > white ? 'black' : 'white';
  return { winner, first: Math.max(black, white), second: Math.min(black, white) };
}
