import type { Level } from '../../engine/levels.js';
import type { Square } from '../../engine/notation.js';

/** A position string, and whose move is wanted in it: a level's, or Hint's. */
export interface SearchRequest {
  position: string;
  level: Level | 'hint';
  seed: number;
}

/** Searches in a worker, or in slices on the main thread. */
export interface MoveSearch {
  /** Resolves to a legal move. Rejects only when `signal` aborts, or the worker is stopped. */
  findMove(request: SearchRequest, signal: AbortSignal): Promise<Square>;
}
