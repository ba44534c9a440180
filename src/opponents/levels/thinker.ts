import type { Level } from '../../engine/levels.js';
import type { Square } from '../../engine/notation.js';

/** A position string, and who is to choose in it: a level, or Hint's search. */
export interface Question {
  position: string;
  level: Level | 'hint';
  seed: number;
}

/** Whatever chooses moves away from the caller's turn of the event loop. */
export interface Thinker {
  /** Resolves to a legal move. Rejects only when `signal` aborts, or the thinker is stopped. */
  think(question: Question, signal: AbortSignal): Promise<Square>;
}
