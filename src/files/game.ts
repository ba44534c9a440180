import type { Square } from '../engine/notation.js';
import type { Position } from '../engine/position.js';

/** A game as a file holds it. Passes are left out, and a position alone is a game with no moves. */
export interface Game {
  start: Position;
  moves: Square[];
  /** The players' names, where the file has them. */
  black?: string;
  white?: string;
  /** By step: 0 is before the first move, and 3 is after the third. */
  comments?: Record<number, string>;
}
