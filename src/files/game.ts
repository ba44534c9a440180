import type { Square } from '../engine/notation.js';
import type { Position } from '../engine/position.js';
import type { Mark } from '../model/marks.js';

/** In the order of PGN's `$1` to `$6`. */
export const ANNOTATIONS = ['!', '?', '!!', '??', '!?', '?!'] as const;

/** A writer's opinion of a move. */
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

/** What a file may say about a game, in its own words. */
export interface GameDetails {
  /** The players' names. */
  black?: string;
  white?: string;
  event?: string;
  place?: string;
  date?: string;
  /** Only where the board does not show it, as after a resignation. Black comes first in `1-0` and `33-31`. */
  result?: string;
  /** How many of the first moves were dealt and not chosen: 8 in a game marked XOT. */
  randomMoves?: number;
}

/** A game as a file holds it. A position alone is a game with no moves. */
export interface Game extends MoveList, GameDetails {
  start: Position;
}

/** The games of a file. `skipped` counts those left out: of another board size or variant, or without moves. */
export type GameList = Game[] & { readonly skipped: number };
