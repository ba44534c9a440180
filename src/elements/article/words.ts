import type { Count, Side } from '../../engine/notation.js';
import type { PlayedMove } from '../../engine/replay.js';
import { playerName } from '../board/speech.js';
import type { BoardState } from '../board/state.js';
import type { BoardText } from '../board/texts.js';

/** What is needed to name the players. */
export type PlayerNameSources = Pick<BoardState, 'context' | 'edition'>;

/** Who had to pass after a placement, if anybody. */
export function describePass(text: BoardText, players: PlayerNameSources, step?: PlayedMove): string | undefined {
  if (!step?.passed) return undefined;
  if (step.passed === players.context.you) return text('boardYouPassed');
  return text('boardPassed', { name: playerName(text, players, step.passed) });
}

/** A final count as a result: the winner, if any, and the larger number first. */
export function describeFinalCount({ black, white }: Count): { winner?: Side; first: number; second: number } {
  const winner = black === white ? undefined : black > white ? 'black' : 'white';
  return { winner, first: Math.max(black, white), second: Math.min(black, white) };
}
