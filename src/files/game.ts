import type { Square } from '../engine/notation.js';
import type { Position } from '../engine/position.js';
import type { Mark } from '../model/marks.js';

export type Annotation = '!' | '?' | '!!' | '??' | '!?' | '?!';

/**
 * The moves of a game or of a variation, without passes. The other fields are keyed by step: 0 is before the first of
 * these moves, and 3 is the third.
 */
export interface MoveList {
  moves: Square[];
  comments?: Record<number, string>;
  marks?: Record<number, Mark[]>;
  annotations?: Record<number, Annotation>;
  /** The lines that could replace a move. */
  variations?: Record<number, MoveList[]>;
}

/** A game as a file holds it. A position alone is a game with no moves. */
export interface Game extends MoveList {
  start: Position;
  /** The players' names, where the file has them. */
  black?: string;
  white?: string;
}
