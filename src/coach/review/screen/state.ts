// The review's state, as the stack of screens keeps it.
import type { Square } from '../../../engine/notation.js';
import { Position } from '../../../engine/position.js';
import type { Game } from '../../../files/game.js';
import type { ReviewedGame } from '../../../plugins/coach-contract.js';
import { asRecord } from '../../../runtime/fields.js';
import { buildMoveTree } from '../../../study/tree.js';

/** A page over the summary. A `number` is that of a move of the game. */
export type ReviewPageState =
  | { name: 'steps' | 'question'; number: number }
  | { name: 'answer'; number: number; from: 'lesson' | 'steps'; found?: Square };

export interface ReviewState extends ReviewedGame {
  page?: ReviewPageState;
}

export function serializeGame({ start, ...rest }: Game): ReviewedGame['game'] {
  return String(start) === String(Position.start) ? rest : { ...rest, start: String(start) };
}

/** Undefined for what is no legal game. */
export function deserializeGame(written: unknown): Game | undefined {
  const { start, ...rest } = asRecord(written) as NonNullable<ReviewedGame['game']>;
  try {
    const game = { ...rest, start: start ? Position.parse(start) : Position.start };
    buildMoveTree(game);
    return game;
  } catch {
    return undefined;
  }
}
