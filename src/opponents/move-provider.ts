import type { Square } from '../engine/notation.js';

/** What an opponent is told. It is plain data, since it may cross into another bundle. */
export interface MoveRequest {
  /** A position string, in which the game is not over. */
  position: string;
  transcript: string;
  /** The round's seed. */
  seed: number;
  /** The round's level, if its mode has levels. */
  level?: number;
  /** Aborts once the answer is no longer wanted. */
  signal: AbortSignal;
}

/** Chooses an opponent's moves, or a hint. Its answers are checked before they are played. */
export interface MoveProvider {
  move(turn: MoveRequest): Promise<Square>;
  /** Its move is played as soon as it comes, without the usual pause. */
  keepsOwnTime?: boolean;
  /** Chooses the hints against it, in place of the engine. */
  adviser?: MoveProvider;
}
