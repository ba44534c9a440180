import type { Square } from '../engine/notation.js';

/** Something drawn on a board, as plain data. */
export interface Mark {
  /**
   * - `star`, `cross` and `tick` fill an empty square. On a piece they are a ring with a badge.
   * - `reply` is a move that the opponent has, and `exposed` a flipped piece that touches an empty square.
   * - `region` squares that touch, diagonals included, are drawn as one region, with its size.
   */
  shape: 'ring' | 'label' | 'plate' | 'arrow' | 'star' | 'cross' | 'tick' | 'reply' | 'exposed' | 'region';
  /** An arrow starts here. */
  square: Square;
  /** Where an arrow points. */
  to?: Square;
  /** The characters of a `label` or a `plate`. */
  label?: string;
  /** A PGN colour other than green. It is kept for other programs: the board draws every mark in one colour. */
  colour?: 'R' | 'Y' | 'B';
  /** The words that a screen reader says for it, in place of the board's own. */
  name?: string;
}

/** The most marks on one position. */
export const MAX_MARKS = 256;
