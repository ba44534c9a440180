import type { Square } from './engine/notation.js';

/** All that the game knows of the coach, which arrives through the registry. Private: hosts never see it. */
export interface Coach {
  /** Master's move in a position string. */
  think(position: string, seed: number, signal: AbortSignal): Promise<Square>;
}
