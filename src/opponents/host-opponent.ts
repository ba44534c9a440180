import type { Square } from '../engine/notation.js';
import type { MoveProvider } from './move-provider.js';

/** A host's own opponent: another engine, or a person far away. It may take any time. */
export interface Opponent {
  /** Shown and spoken as text. Another object with the same name continues the round. */
  name: string;
  /** `position` is a position string. `signal` aborts once the answer is no longer wanted. */
  move(turn: { position: string; transcript: string; signal: AbortSignal }): Promise<Square>;
}

export const wrapHostOpponent = (opponent: Opponent): MoveProvider => ({
  keepsOwnTime: true,
  move: ({ position, transcript, signal }) => opponent.move({ position, transcript, signal }),
});
